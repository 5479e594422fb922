"""Bytes and time of visits to a static site, beside a page that only starts Pyodide.

    python benchmarks/site.py [--site DIR] [--runs 5] [--megabits 20] [--browsers A,B] [--next-page]

Both are served on loopback, gzipped as GitHub Pages would. A visit lasts from asking for the page
until a guess typed at once has been marked, or for the peer until Python has worked out 1 + 1.
Runs are interleaved, each in a new browser profile, and the median is shown. WebKit's driver keeps
no profile, so it has no later visit. Changes of page are then timed with all the browsers open,
taking turns, so that any other load on the machine falls on each alike.
"""

import argparse
import datetime as dt
import gzip
import itertools
import shutil
import statistics
import sys
import tempfile
import threading
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from playwright.sync_api import sync_playwright

from zebradoodle._service import Service
from zebradoodle_web._site import downloads
from zebradoodle_web._site.build import build_site
from zebradoodle_web._site.folder import write_files

sys.path.append(str(Path(__file__).parents[1]))
from tests.support.browsers import ENTER, Browser, firefox, webkit

# How many changes of page are timed for each run.
PAGES = 5
# Each visit plays another day, so that it has a new game to deal and to store.
FIRST_DAY = dt.date(2025, 1, 1)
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


@contextmanager
def chromium(profile: Path) -> Iterator[Browser]:
    with sync_playwright() as playwright:
        context = playwright.chromium.launch_persistent_context(
            profile, executable_path=shutil.which("chromium"), args=["--disable-gpu"]
        )
        page = context.pages[0]
        yield Browser(
            page.goto,
            lambda script: page.evaluate(f"() => {{ {script} }}"),
            lambda text: page.keyboard.type(text.replace(ENTER, "\n")),
        )
        context.close()


Visit = Callable[[Browser, str], None]
BROWSERS = {"chromium": chromium, "firefox": firefox, "webkit": webkit}


def play(window: Browser, address: str) -> None:
    window.open(f"{address}/site/play/wordle/?date={FIRST_DAY + dt.timedelta(next(DAYS) % 300)}")
    window.guess("crane")
    window.wait_for("document.querySelector('.played') !== null")


def bare(window: Browser, address: str) -> None:
    window.open(f"{address}/bare/")
    window.wait_for("document.title === '2'")


def timed(window: Browser, host: Host, visit: Visit, rest: float) -> tuple[float, int]:
    host.sent, began = 0, time.perf_counter()
    visit(window, f"http://127.0.0.1:{host.server_port}")
    took = time.perf_counter() - began
    # What is fetched afterwards, for use offline, counts too.
    time.sleep(rest)
    return took, host.sent


def visits(browser: str, host: Host, visit: Visit) -> Iterator[tuple[str, tuple[float, int]]]:
    names = ["first visit"] if browser == "webkit" else ["first visit", "later visit"]
    # WebKit may leave a dead mount in its profile.
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        for name in names:
            with BROWSERS[browser](Path(profile)) as window:
                time.sleep(1)
                yield name, timed(window, host, visit, 5 if name == "first visit" else 0.5)


def next_pages(browsers: list[str], host: Host, turns: int) -> dict[str, list[float]]:
    times = defaultdict(list)
    with ExitStack() as stack:
        windows = {}
        for browser in browsers:
            profile = Path(stack.enter_context(tempfile.TemporaryDirectory()))
            windows[browser] = stack.enter_context(BROWSERS[browser](profile))
            timed(windows[browser], host, play, 5)
        for _, browser in itertools.product(range(turns), browsers):
            times[browser].append(timed(windows[browser], host, play, 0.3)[0])
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--site", type=Path, help="a built site; by default, one is built")
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--megabits", type=float, default=20)
    parser.add_argument("--browsers", default="firefox,webkit", help="to run beside Chromium")
    parser.add_argument("--next-page", action="store_true", help="time only changes of page")
    options = parser.parse_args()
    browsers = list(dict.fromkeys(["chromium", *filter(None, options.browsers.split(","))]))
    results = defaultdict(list)
    with tempfile.TemporaryDirectory() as scratch:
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
        for _ in range(0 if options.next_page else options.runs):
            for browser, visit in itertools.product(browsers, (play, bare)):
                for name, result in visits(browser, host, visit):
                    results[browser, name, visit].append(result)
        pages = next_pages(browsers, host, PAGES * options.runs)
    if results:
        print(f"{'':<22}  site s  bare s  × bare  site MB  bare MB")
    for browser, name in dict.fromkeys(key[:2] for key in results):
        (took, sent), (bare_took, bare_sent) = (
            map(statistics.median, zip(*results[browser, name, visit], strict=True))
            for visit in (play, bare)
        )
        print(
            f"{browser:<10}{name:<12}{took:>8.2f}{bare_took:>8.2f}{took / bare_took:>8.2f}"
            f"{sent / 1e6:>9.2f}{bare_sent / 1e6:>9.2f}"
        )
    print(f"{'':<22}  site s  × Chromium")
    for browser, times in pages.items():
        took, peer = statistics.median(times), statistics.median(pages["chromium"])
        print(f"{browser:<10}{'next page':<12}{took:>8.2f}{took / peer:>12.2f}")


if __name__ == "__main__":
    main()
