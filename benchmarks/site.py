"""Bytes and time of visits to a static site, beside a plain page and beside Pyodide alone.

    python benchmarks/site.py [--site DIR] [--runs 5] [--only first-row|python|next-page]

All is served on loopback, gzipped as GitHub Pages would, down one line that adds no latency. Runs
are interleaved, each in a new browser profile, and the median is shown.

The first row: in Chromium, at 4 Mbit/s and with the page's CPU slowed four times, a guess is typed
as soon as there are keys. The page's own clock tells when its row is marked. The peer is one page
and one script that marks a row, padded to as many bytes as the site had sent by then. It
draws no board or keyboard and stores nothing, so its time is nearly all the line's.

With Python: at 20 Mbit/s, a past daily is opened, which waits for Python. A visit lasts until a
guess typed at once has been marked, or for the peer until Python has worked out 1 + 1. WebKit's
driver keeps no profile, so it has no later visit.

Changes of page are timed with all the browsers open, taking turns, so that any other load on the
machine falls on each alike.
"""

import argparse
import base64
import datetime as dt
import gzip
import itertools
import random
import re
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

from playwright.sync_api import Browser as Chromium
from playwright.sync_api import sync_playwright

from zebradoodle._service import Service
from zebradoodle_web._site import downloads
from zebradoodle_web._site.brand import Brand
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
CHROMIUM = shutil.which("chromium-headless-shell") or shutil.which("chromium")
PYTHONS = re.compile(r"/engine/|/site/(engine-worker|python|pyodide|snapshot|data-folder)\.js")
FIRST_ROWS = ["wordle", "quordle", "sedecordle"]
PLAIN = """const add = (name, text) => Object.assign(
  document.body.appendChild(document.createElement("p")), {className: name, textContent: text});
let typed = "";
addEventListener("keydown", ({key}) => key === "Enter" ? add("played", typed) : (typed += key));
add("key", "A");
// """
STOPWATCH = """const drawn = (wanted) => new Promise((done) =>
  new MutationObserver((_, it) => document.querySelector(wanted) && done(it.disconnect()))
    .observe(document, {childList: true, subtree: true, attributeFilter: ["class"]}));
window.hasKeys = drawn(".key");
window.marked = drawn(".played").then(() => new Promise(requestAnimationFrame))
  .then(() => performance.now());"""


class Host(ThreadingHTTPServer):
    """Counts what it sends, down one line of so many `megabits` a second."""

    request_queue_size = 64

    def __init__(self, folder: Path, megabits: float) -> None:
        super().__init__(("127.0.0.1", 0), partial(Handler, directory=str(folder)))
        self.sent = 0
        self.early: dict[Path, int] = {}
        """The size of each file that was asked for, but for those of Python."""
        self.megabits = megabits
        self._line = threading.Lock()

    def carry(self, size: int) -> None:
        with self._line:
            self.sent += size
            time.sleep(size * 8 / 1e6 / self.megabits)


class Handler(SimpleHTTPRequestHandler):
    server: Host
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        path = Path(self.translate_path(self.path))
        path = path / "index.html" if path.is_dir() else path
        unchanged = "If-None-Match" in self.headers
        body = b"" if unchanged else as_sent(path)
        if not PYTHONS.search(self.path):
            self.server.early[path] = len(body)
        self.send_response(304 if unchanged else 200)
        self.send_header("Content-Type", self.guess_type(path))
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "max-age=600")
        self.send_header("ETag", '"1"')
        if path.suffix != ".pack":
            self.send_header("Content-Encoding", "gzip")
        self.end_headers()
        for start in range(0, len(body), 2**13):
            self.server.carry(len(chunk := body[start : start + 2**13]))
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
            profile, executable_path=CHROMIUM, args=["--disable-gpu"]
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


def first_row(browser: Chromium, host: Host, path: str) -> tuple[float, int]:
    with browser.new_context(reduced_motion="reduce") as context:
        page = context.new_page()
        page.add_init_script(STOPWATCH)
        context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
        host.early.clear()
        page.goto(f"http://127.0.0.1:{host.server_port}/{path}", wait_until="commit")
        page.evaluate("hasKeys")
        page.keyboard.type("crane\n")
        return page.evaluate("marked") / 1000, sum(host.early.values())


def first_rows(host: Host, www: Path, modes: list[str], runs: int) -> None:
    print(f"{'first row':<22}  site s plain s × plain  site KB")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=["--disable-gpu"])
        for mode in modes:
            # This run also tells the weight, and lets the browser settle.
            _, weight = first_row(browser, host, f"site/play/{mode}/")
            padding = base64.b64encode(random.randbytes(weight))
            page = b"<!doctype html><link rel=icon href=data:,><body><script src=a.js></script>"
            write_files(www / mode, {"index.html": page, "a.js": PLAIN.encode() + padding})
            pairs = [
                [first_row(browser, host, path)[0] for path in (f"site/play/{mode}/", f"{mode}/")]
                for _ in range(runs)
            ]
            took, plain = map(statistics.median, zip(*pairs, strict=True))
            print(f"{mode:<22}{took:>8.2f}{plain:>8.2f}{took / plain:>8.2f}{weight / 1e3:>9.0f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--site", type=Path, help="a built site; by default, one is built")
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--modes", default=",".join(FIRST_ROWS), help="whose first row is timed")
    parser.add_argument("--browsers", default="firefox,webkit", help="to run beside Chromium")
    parser.add_argument("--only", choices=["first-row", "python", "next-page"])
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
            build_site(Service(Path(scratch, "home")), www / "site", modes, Brand())
        for path in filter(Path.is_file, www.rglob("*")):
            as_sent(path)
        host = Host(www, 4)
        threading.Thread(target=host.serve_forever, daemon=True).start()
        if options.only in (None, "first-row"):
            first_rows(host, www, options.modes.split(","), options.runs)
        host.megabits = 20
        for _ in range(options.runs if options.only in (None, "python") else 0):
            for browser, visit in itertools.product(browsers, (play, bare)):
                for name, result in visits(browser, host, visit):
                    results[browser, name, visit].append(result)
        pages = {}
        if options.only in (None, "next-page"):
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
    if pages:
        print(f"{'':<22}  site s  × Chromium")
    for browser, times in pages.items():
        took, peer = statistics.median(times), statistics.median(pages["chromium"])
        print(f"{browser:<10}{'next page':<12}{took:>8.2f}{took / peer:>12.2f}")


if __name__ == "__main__":
    main()
