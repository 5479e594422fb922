"""Bytes and time of visits to a static site, beside a page that only starts Pyodide.

    python benchmarks/site.py [--site DIR] [--runs 5] [--megabits 20]

Both are served on loopback, gzipped as GitHub Pages would. A visit lasts from asking for the page
until a guess typed at once has been marked, or for the peer until Python has worked out 1 + 1.
Runs are interleaved, each in a new browser profile, and the median is shown.
"""

import argparse
import gzip
import itertools
import shutil
import statistics
import tempfile
import threading
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from playwright.sync_api import Page, Playwright, sync_playwright

from zebradoodle._service import Service
from zebradoodle_web._site import downloads
from zebradoodle_web._site.build import build_site
from zebradoodle_web._site.folder import write_files

# Each visit plays another day, so that it has a new game to deal and to store.
DAYS = itertools.count()
BARE = {
    "index.html": b"""<!doctype html><link rel=icon href=data:,><script>
new Worker("worker.js", {type: "module"}).onmessage = ({data}) => (document.title = data);
</script>""",
    "worker.js": b"""import {loadPyodide} from "./pyodide.mjs";
postMessage((await loadPyodide()).runPython("1 + 1"));""",
}


class Host(ThreadingHTTPServer):
    """Counts what it sends, down one line of so many `megabits` a second."""

    request_queue_size = 64

    def __init__(self, folder: Path, megabits: float) -> None:
        super().__init__(("127.0.0.1", 0), partial(Handler, directory=str(folder)))
        self.sent = 0
        self._megabits = megabits
        self._line = threading.Lock()

    def carry(self, size: int) -> None:
        with self._line:
            self.sent += size
            time.sleep(size * 8 / 1e6 / self._megabits)


class Handler(SimpleHTTPRequestHandler):
    server: Host

    def do_GET(self) -> None:
        path = Path(self.translate_path(self.path))
        path = path / "index.html" if path.is_dir() else path
        unchanged = "If-None-Match" in self.headers
        body = b"" if unchanged else as_sent(path)
        self.send_response(304 if unchanged else 200)
        self.send_header("Content-Type", self.guess_type(path))
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "max-age=600")
        self.send_header("ETag", '"1"')
        if path.suffix != ".pack":
            self.send_header("Content-Encoding", "gzip")
        self.end_headers()
        for start in range(0, len(body), 2**16):
            self.server.carry(len(chunk := body[start : start + 2**16]))
            self.wfile.write(chunk)

    def log_message(self, format: str, *args: Any) -> None:
        pass


@cache
def as_sent(path: Path) -> bytes:
    return path.read_bytes() if path.suffix == ".pack" else gzip.compress(path.read_bytes(), 6)


def play(page: Page, address: str) -> None:
    page.goto(f"{address}/site/play/wordle/?date=2025-01-0{next(DAYS) % 9 + 1}")
    page.keyboard.type("aahed\n")
    page.wait_for_selector(".played")


def bare(page: Page, address: str) -> None:
    page.goto(f"{address}/bare/")
    page.wait_for_function("document.title === '2'")


def visits(
    playwright: Playwright, host: Host, visit: Callable[[Page, str], None]
) -> Iterator[tuple[str, float, int]]:
    address = f"http://127.0.0.1:{host.server_port}"
    with tempfile.TemporaryDirectory() as profile:
        for session in (["first visit"], ["later visit", "next page"]):
            browser = playwright.chromium.launch_persistent_context(
                profile, executable_path=shutil.which("chromium"), args=["--disable-gpu"]
            )
            page = browser.pages[0]
            page.set_default_timeout(120_000)
            for name in session:
                page.wait_for_timeout(1000)
                host.sent, began = 0, time.perf_counter()
                visit(page, address)
                took = time.perf_counter() - began
                # What is fetched afterwards, for use offline, counts too.
                page.wait_for_timeout(5000 if name == "first visit" else 500)
                yield name, took, host.sent
            browser.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--site", type=Path, help="a built site; by default, one is built")
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--megabits", type=float, default=20)
    options = parser.parse_args()
    results = defaultdict(list)
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        www = Path(scratch, "www")
        write_files(www / "bare", downloads.runtime() | BARE)
        if options.site:
            shutil.copytree(options.site, www / "site")
        else:
            modes = ["wordle", "quordle", "sedecordle", "nerdle"]
            build_site(Service(Path(scratch, "home")), www / "site", modes)
        for path in filter(Path.is_file, www.rglob("*")):
            as_sent(path)
        host = Host(www, options.megabits)
        threading.Thread(target=host.serve_forever, daemon=True).start()
        for _ in range(options.runs):
            for visit in (play, bare):
                for name, took, sent in visits(playwright, host, visit):
                    results[name, visit].append((took, sent))
    print(f"{'':<12}{'site s':>8}{'bare s':>8}{'ratio':>7}{'site MB':>9}{'bare MB':>9}")
    for name in dict.fromkeys(name for name, _ in results):
        (took, sent), (bare_took, bare_sent) = (
            map(statistics.median, zip(*results[name, visit], strict=True))
            for visit in (play, bare)
        )
        print(
            f"{name:<12}{took:>8.2f}{bare_took:>8.2f}{took / bare_took:>7.2f}"
            f"{sent / 1e6:>9.2f}{bare_sent / 1e6:>9.2f}"
        )


if __name__ == "__main__":
    main()
