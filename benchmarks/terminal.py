"""The full-screen app: its first frame, a key's redraw, a guess on many boards, and its memory.

    python benchmarks/terminal.py [--only PART] [--peer PATH/TO/wordlemini] [--rounds N]

Each program runs on an 80×24 pty, with every pack under plugins/ on its path. The floor imports
the libraries that the app does, and draws one word. Each game starts as a new daily. Rounds are
interleaved, so that a busy machine slows them all alike, and processor time is given beside the
clock's. Install the peer in an environment of its own. Memory and processor time are read from
/proc, and so need Linux.
"""

import argparse
import os
import re
import shutil
import statistics
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

import pexpect

from zebradoodle import Player, deal, modes
from zebradoodle_cli._screens.device.colours import BACKGROUND_QUERY

sys.path.append(str(Path(__file__).parents[1]))
from tests.support.packs import PACKS, pack_paths

FLOOR = """
import importlib.metadata, sqlite3, click, pluggy
from pydantic import BaseModel, Field
from prompt_toolkit import Application
from prompt_toolkit.layout import FormattedTextControl, Layout, Window
Application(Layout(Window(FormattedTextControl("floor"))), full_screen=True).run()
"""
# What the installed command runs.
OURS = [sys.executable, "-c", "from zebradoodle_cli import _main; _main()"]
KEYS = 200
# Every frame ends by taking the cursor home and resetting the style.
END_OF_FRAME = re.compile(r"\x1b\[\d*A(\r|\x1b\[\d*D)\x1b\[0m")


def spawn(command, home):
    environment = os.environ | {"TERM": "xterm-256color", "COLORTERM": "truecolor"}
    environment |= {"HOME": home, "ZEBRADOODLE_HOME": f"{home}/save"}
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


def processor_seconds(child):
    """Of its main thread, which does all that a frame waits for."""
    return int(Path(f"/proc/{child.pid}/schedstat").read_text().split()[0]) / 1e9


def first_frame(command, last_word, home):
    shutil.rmtree(f"{home}/save", ignore_errors=True)
    Player(home=f"{home}/save").settings(motion="off")
    began = time.perf_counter()
    with closing(spawn(command, home)) as child:
        child.expect_exact(last_word)
        return time.perf_counter() - began, processor_seconds(child), peak_megabytes(child)


def report(title, runs, peer):
    """Each of `runs` is a list of seconds, processor seconds and megabytes, one for each round."""
    print(f"\n{title:28}{'median':>9}{'× ' + peer:>20}{'processor':>11}{'×':>6}{'peak':>9}")
    for name, results in runs.items():
        pairs = list(zip(results, runs[peer], strict=True))
        clock, processor = (statistics.median(run[at] for run in results) * 1000 for at in (0, 1))
        ratios = [
            statistics.median(ours[at] / theirs[at] for ours, theirs in pairs) for at in (0, 1)
        ]
        memory = max(run[2] for run in results)
        print(
            f"{name:28}{clock:6.0f} ms{ratios[0]:20.2f}{processor:8.0f} ms{ratios[1]:6.2f}"
            f"{memory:6.0f} MB"
        )


def compare_starts(programs, rounds, home):
    runs = {name: [] for name in programs}
    for _ in range(rounds + 1):
        for name, (command, last_word) in programs.items():
            runs[name].append(first_frame(command, last_word, home))
    runs = {name: results[1:] for name, results in runs.items()}
    report(f"First frame, {len(modes())} modes", runs, "floor")
    games = ("play wordle", "play maxi-nerdle")
    report("A daily too large to list", {name: runs[name] for name in games}, games[0])


def fill(home, mode, turns):
    """Play so many wrong guesses in today's daily. Returns the next."""
    shutil.rmtree(home, ignore_errors=True)
    player = Player(home=home)
    player.settings(motion="off")
    view = player.start(mode)
    answers = {b["answer"] for b in deal(mode, date=view["date"]).give_up().view()["boards"]}
    wrong = [word for word in modes()[mode].dictionary.answers if word not in answers]
    *played, following = wrong[:: len(wrong) // (turns + 1)][: turns + 1]
    for word in played:
        player.guess(view["id"], word)
    return following


def time_frame(child, key):
    began, spent = time.perf_counter(), processor_seconds(child)
    child.send(key)
    child.expect(END_OF_FRAME)
    seconds = time.perf_counter() - began
    time.sleep(0.02)  # The kernel brings the processor time up to date when the thread sleeps.
    return seconds, processor_seconds(child) - spent, peak_megabytes(child)


def compare_guesses(rounds, home):
    """From writing Enter to reading the last byte of the frame with the guess marked and saved."""
    games = {"Sedecordle's 10th": ("sedecordle", 9), "Kilordle's 100th": ("kilordle", 99)}
    words = {mode: fill(f"{home}/{mode}", mode, turns) for mode, turns in games.values()}
    guesses, letters = {name: [] for name in games}, {name: [] for name in games}
    for _ in range(rounds):
        for name, (mode, turns) in games.items():
            shutil.rmtree(f"{home}/save", ignore_errors=True)
            shutil.copytree(f"{home}/{mode}", f"{home}/save")
            with closing(spawn([*OURS, "play", mode], home)) as child:
                child.expect_exact(BACKGROUND_QUERY)  # It follows the first frame.
                letters[name].append([time_frame(child, key) for key in words[mode]][2])
                guesses[name].append(time_frame(child, "\r"))
            assert len(Player(home=f"{home}/save").start(mode)["guesses"]) == turns + 1
    report("A guess", guesses, next(iter(games)))
    report("A letter of that guess", letters, next(iter(games)))


def time_keys(home):
    """From writing a key to reading the last byte of its frame."""
    fill(f"{home}/save", "sedecordle", 20)
    keys = {"type or erase": "a\x7f", "change board": "\t", "finish a row": "e\x7f"}
    print(f"\n{'Key, full Sedecordle':22}{'median':>9}{'95%':>9}{'× 60 Hz':>9}")
    with closing(spawn([*OURS, "play", "sedecordle"], home)) as child:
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
    parser.add_argument("--only", choices=["starts", "keys", "guesses"])
    options = parser.parse_args()
    programs = {
        "floor": ([sys.executable, "-c", FLOOR], "floor"),
        "home": (OURS, "quit"),
        "home, in German": (["env", "ZEBRADOODLE_LANGUAGE=de", *OURS], "Ende"),
        "play wordle": ([*OURS, "play", "wordle"], "back"),
        "play wordle, in German": (
            ["env", "ZEBRADOODLE_LANGUAGE=de", *OURS, "play", "wordle"],
            "Esc",
        ),
        "play sedecordle": ([*OURS, "play", "sedecordle"], "back"),
        "play maxi-nerdle": ([*OURS, "play", "maxi-nerdle"], "back"),
    }
    if options.peer:
        programs["wordlemini"] = ([options.peer], "Quit")
    with tempfile.TemporaryDirectory() as home:
        Path(home, "Documents").mkdir()
        paths = pack_paths(Path(home, "packs"), PACKS)
        sys.path += paths
        os.environ["PYTHONPATH"] = os.pathsep.join(paths)
        if options.only in (None, "starts"):
            compare_starts(programs, options.rounds, home)
        if options.only in (None, "keys"):
            time_keys(home)
        if options.only in (None, "guesses"):
            compare_guesses(options.rounds, home)


if __name__ == "__main__":
    main()
