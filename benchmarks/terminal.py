"""The full-screen app: its first frame, a key's redraw, and its memory.

    python benchmarks/terminal.py [--peer PATH/TO/wordlemini] [--rounds N]

Each program runs on an 80×24 pty. The floor imports the libraries that the app does, and draws
one word. Rounds are interleaved, so that a busy machine slows them all alike. Install the peer
in an environment of its own. Peak memory is read from /proc, and so needs Linux.
"""

import argparse
import os
import re
import statistics
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

import pexpect

from zebradoodle._service import Service

FLOOR = """
import importlib.metadata, sqlite3, click, pluggy
from pydantic import BaseModel, Field
from prompt_toolkit import Application
from prompt_toolkit.layout import FormattedTextControl, Layout, Window
Application(Layout(Window(FormattedTextControl("floor"))), full_screen=True).run()
"""
OURS = [sys.executable, "-m", "zebradoodle"]
KEYS = 200
# Every frame ends by taking the cursor home and resetting the style.
END_OF_FRAME = re.compile(r"\x1b\[\d*A(\r|\x1b\[\d*D)\x1b\[0m")


def spawn(command, home):
    environment = os.environ | {"TERM": "xterm-256color", "COLORTERM": "truecolor"}
    environment |= {"HOME": home, "ZEBRADOODLE_HOME": home}
    # An installed program has its bytecode. The first round, which is not counted, writes it.
    environment |= {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": f"{home}/bytecode"}
    child = pexpect.spawn(
        command[0], command[1:], env=environment, dimensions=(24, 80), encoding="utf-8"
    )
    child.delaybeforesend = child.delayafterread = None
    return child


def peak_megabytes(child):
    status = Path(f"/proc/{child.pid}/status").read_text()
    return int(re.search(r"VmHWM:\s*(\d+)", status)[1]) / 1024


def first_frame(command, last_word, home):
    began = time.perf_counter()
    with closing(spawn(command, home)) as child:
        child.expect_exact(last_word)
        return time.perf_counter() - began, peak_megabytes(child)


def compare_starts(programs, rounds, home):
    runs = {name: [] for name in programs}
    for _ in range(rounds + 1):
        for name, (command, last_word) in programs.items():
            runs[name].append(first_frame(command, last_word, home))
    print(f"{'First frame':22}{'median':>9}{'least':>9}{'× floor':>9}{'peak':>9}")
    for name, (_warming, *results) in runs.items():
        times = [seconds * 1000 for seconds, _ in results]
        ratio = statistics.median(
            ours[0] / floor[0] for ours, floor in zip(results, runs["floor"][1:], strict=True)
        )
        memory = max(megabytes for _, megabytes in results)
        print(
            f"{name:22}{statistics.median(times):6.0f} ms{min(times):6.0f} ms"
            f"{ratio:9.2f}{memory:6.0f} MB"
        )


def fill_sedecordle(home):
    """A practice game with one guess left, and no board solved."""
    games = Service(Path(home)).games
    view = games.start("sedecordle", "practice")
    mode, game = games.load(view["id"])
    wrong = [word for word in mode.dictionary.answers if word not in game.position.puzzle.answers]
    for word in wrong[::97][: view["budget"] - 1]:
        games.guess(view["id"], word)


def time_keys(home):
    """From writing a key to reading the last byte of its frame."""
    fill_sedecordle(home)
    keys = {"type or erase": "a\x7f", "change board": "\t", "finish a row": "e\x7f"}
    print(f"\n{'Key, full Sedecordle':22}{'median':>9}{'95%':>9}{'× 60 Hz':>9}")
    with closing(spawn([*OURS, "play", "sedecordle", "--practice"], home)) as child:
        child.expect_exact("back")
        for name, cycle in keys.items():
            child.send("cran" if name == "finish a row" else "")
            child.expect(pexpect.TIMEOUT, timeout=0.5)
            child.expect(".*")
            times = []
            for number in range(KEYS):
                began = time.perf_counter()
                child.send(cycle[number % len(cycle)])
                child.expect(END_OF_FRAME)
                times.append((time.perf_counter() - began) * 1000)
                time.sleep(0.01)
            median, slow = statistics.median(times), statistics.quantiles(times, n=20)[-1]
            print(f"{name:22}{median:6.1f} ms{slow:6.1f} ms{median * 60 / 1000:9.2f}")
        print(f"\nPeak memory in play: {peak_megabytes(child):.0f} MB")


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--peer", help="the wordlemini program")
    parser.add_argument("--rounds", type=int, default=21)
    options = parser.parse_args()
    programs = {
        "floor": ([sys.executable, "-c", FLOOR], "floor"),
        "home": (OURS, "quit"),
        "play wordle": ([*OURS, "play", "wordle"], "back"),
        "play sedecordle": ([*OURS, "play", "sedecordle"], "back"),
    }
    if options.peer:
        programs["wordlemini"] = ([options.peer], "Quit")
    with tempfile.TemporaryDirectory() as home:
        Path(home, "Documents").mkdir()
        compare_starts(programs, options.rounds, home)
        time_keys(home)


if __name__ == "__main__":
    main()
