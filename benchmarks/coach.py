"""The coach against proven totals and against doddle, on the original game's lists.

    python -m venv peer && peer/bin/pip install doddle "numpy<2"
    python benchmarks/coach.py ANSWERS GUESSES --proven OPENERS --peer peer/bin/python [ROW ...]

ANSWERS and GUESSES hold one word a line. OPENERS holds lines such as "salet 7920", best
first; github.com/alex1770/wordle publishes all three. With no ROW, every row runs. Times are
for a whole new process with an empty data folder, unless a row says otherwise. Unix only.
The last three rows need the packs in plugins/ installed.
"""

import argparse
import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

HERE = Path(__file__).parent
Options = argparse.Namespace

# The same question as doddle's: the best of all legal guesses, not only the everyday ones.
SECOND_GUESS = """
import json, pathlib, sys
from zebradoodle import Mode, WordList
from zebradoodle.coach import Coach
answers, guesses = map(pathlib.Path, sys.argv[1:])
words = WordList(answers, guesses, suggestions=guesses)
solution = Coach(Mode(name="w", boards=1, budget=6, dictionary=words)).solve("salet:BBYBG")
print(json.dumps({"guess": solution.suggestions[0].guess}))
"""


@dataclass(frozen=True)
class Run:
    output: Any
    seconds: float
    cpu: float
    megabytes: float

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s ({self.cpu:.2f} s CPU), {self.megabytes:.0f} MB"


def run(*command: object) -> Run:
    with tempfile.TemporaryDirectory() as home:
        environment = os.environ | {"ZEBRADOODLE_HOME": home}
        start = time.perf_counter()
        with subprocess.Popen(map(str, command), stdout=subprocess.PIPE, env=environment) as child:
            assert child.stdout
            output = child.stdout.read()
            _, status, usage = os.wait4(child.pid, 0)
        seconds = time.perf_counter() - start
    if status:
        sys.exit(f"{command} failed")
    peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6
    return Run(json.loads(output), seconds, usage.ru_utime + usage.ru_stime, peak)


def ours(*arguments: object) -> Run:
    return run(sys.executable, "-m", "zebradoodle", *arguments, "--json")


def lists(options: Options) -> list[object]:
    return ["--answers", options.answers, "--guesses", options.guesses]


def bench(label: str, *arguments: object) -> Run:
    result = ours("bench", *arguments)
    line = "{opener}, total {total}, mean {mean}, worst {worst}, won {won} of {games}"
    print(f"{label}: {line.format(**result.output)}; {result}")
    return result


def salet(options: Options) -> None:
    bench("From SALET", "wordle", *lists(options), "--opener", "salet")


def openers(options: Options) -> None:
    if not options.proven:
        print("Other openers: skipped, as there is no --proven file")
        return
    proven = [line.split() for line in options.proven.read_text().splitlines()[:500]]
    sample, matched = random.Random(0).sample(proven, options.openers), 0
    for opener, least in sample:
        total = ours("bench", "wordle", *lists(options), "--opener", opener).output["total"]
        matched += total == int(least)
        if total != int(least):
            print(f"  {opener}: {total}, against a proven {least}")
    print(f"Other openers: {matched} of {len(sample)} reach the proven total")


def unaided(options: Options) -> None:
    bench("No opener given", "wordle", *lists(options))


def hard(options: Options) -> None:
    bench("Hard, from SALET", "wordle", *lists(options), "--hard", "--opener", "salet")
    bench("Hard, no opener given", "wordle", *lists(options), "--hard")


def second(options: Options) -> None:
    contenders: dict[str, Callable[[], Run]] = {
        "the library": lambda: run(sys.executable, "-c", SECOND_GUESS, *lists(options)[1::2]),
        "the command": lambda: ours("solve", "wordle", "salet:BBYBG", *lists(options)),
    }
    if options.peer:
        contenders["doddle"] = lambda: run(options.peer, HERE / "coach_doddle.py")
    rounds = [{name: start() for name, start in contenders.items()} for _ in range(5)]
    for name in contenders:
        middle = sorted((runs[name] for runs in rounds), key=lambda it: it.seconds)[2]
        line = f"Second guess, {name}: {middle}"
        if options.peer and name != "doddle":
            ratio = statistics.median(it["doddle"].seconds / it[name].seconds for it in rounds)
            line += f"; {ratio:.1f} times as fast as doddle"
        print(line)


def many_boards(options: Options, mode: str, boards: int) -> None:
    each = bench(mode.title(), mode, *lists(options), "--games", 2000).seconds / 2000
    if options.peer:
        peer = run(options.peer, HERE / "coach_doddle.py", boards, options.peer_games).output
        print(
            f"  doddle, {options.peer_games} games, start-up not counted: mean {peer['mean']:.2f},"
            f" {peer['seconds']:.2f} s a game to our {each:.4f}: {peer['seconds'] / each:.0f} times"
        )


def nerdle(options: Options) -> None:
    bench("Nerdle", "nerdle")


def play(options: Options) -> None:
    for mode in ("wordle", "quordle", "sedecordle", "nerdle"):
        figures = run(sys.executable, HERE / "coach_play.py", mode).output
        print(f"In play, {mode}, in ms: {', '.join(f'{k} {v}' for k, v in figures.items())}")


def outside(options: Options) -> None:
    result = run(sys.executable, HERE / "coach_outside.py", options.answers)
    print(f"Following solve, told nothing of the answers: {result.output}; {result}")


def mastermind(options: Options) -> None:
    codes, words = bench("Mastermind", "mastermind"), bench("Wordle, on our words", "wordle")
    print(f"  Mastermind takes {codes.cpu / words.cpu:.1f} times Wordle's CPU time")


def bulls(options: Options) -> None:
    codes = run(sys.executable, HERE / "coach_bulls.py")
    print(f"Bulls and Cows: total {codes.output['total']}; {codes}")
    words = bench("Wordle, on our words", "wordle")
    print(f"  Bulls and Cows takes {codes.cpu / words.cpu:.1f} times Wordle's CPU time")


def sampled(options: Options, names: list[str]) -> None:
    for name in names:
        print(f"{name}: {run(sys.executable, HERE / 'coach_hints.py', name, options.games).output}")
        sys.stdout.flush()


def variants(options: Options) -> None:
    sampled(options, ["peaks", "fibble", "motus", "xordle", "elements", "mastermind"])
    sampled(options, ["antiwordle", "kilordle", "maxi-nerdle"])


def languages(options: Options) -> None:
    names = [mode["name"] for mode in ours("modes").output]
    sampled(options, [name for name in names if name.startswith("wordle-") or name == "palabra"])


def tenfold(options: Options) -> None:
    """Made-up words, whose letters are as common in each place as the real list's."""
    real = [path.read_text().split() for path in (options.answers, options.guesses)]
    chance, words = random.Random(0), dict[str, None]()
    while len(words) < 10 * len(real[1]):
        words["".join(chance.choice(real[1])[place] for place in range(5))] = None
    with tempfile.TemporaryDirectory() as folder:
        large = Options(answers=Path(folder, "answers"), guesses=Path(folder, "guesses"))
        large.answers.write_text("\n".join(list(words)[: 10 * len(real[0])]))
        large.guesses.write_text("\n".join(words))
        print(f"Ten times the lists, opener: {ours('solve', 'wordle', *lists(large))}")
        print(f"  after a poor guess: {ours('solve', 'wordle', 'fuzzy:BBBBB', *lists(large))}")
        bench("  every answer", "wordle", *lists(large))


ROWS: dict[str, Callable[[Options], None]] = {
    "salet": salet,
    "openers": openers,
    "unaided": unaided,
    "hard": hard,
    "second": second,
    "quordle": lambda options: many_boards(options, "quordle", 4),
    "sedecordle": lambda options: many_boards(options, "sedecordle", 16),
    "nerdle": nerdle,
    "play": play,
    "tenfold": tenfold,
    "outside": outside,
    "bulls": bulls,
    "mastermind": mastermind,
    "variants": variants,
    "languages": languages,
}


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("answers", type=Path)
    parser.add_argument("guesses", type=Path)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=", ".join(ROWS))
    parser.add_argument("--proven", type=Path, help="openers and their least totals")
    parser.add_argument("--openers", type=int, default=40, help="how many of its first 500 to try")
    parser.add_argument("--peer", help="a Python that has doddle")
    parser.add_argument("--peer-games", type=int, default=20)
    parser.add_argument("--games", type=int, default=50, help="for each variant and language")
    options = parser.parse_intermixed_args()
    if unknown := set(options.rows) - set(ROWS):
        parser.error(f"no such row: {', '.join(sorted(unknown))}")
    for row in options.rows or ROWS:
        ROWS[row](options)
        sys.stdout.flush()


if __name__ == "__main__":
    main()
