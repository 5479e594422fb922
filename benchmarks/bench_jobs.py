"""How `zebradoodle bench --jobs` scales with this machine's cores.

    python benchmarks/bench_jobs.py [--games N] [--rounds N]

A strategy in plain Python plays Quordle, and then the coach does. Times are for the whole command,
and the job counts take turns. The peer is a loop of arithmetic shared among as many processes,
which shows what the machine can give at the moment. Run it with nothing else running.
"""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

STRATEGY = """
from zebradoodle import modes, score

WORDS = modes()["quordle"].dictionary.answers

def guess(view):
    rows = next(board["rows"] for board in view["boards"] if not board["solved"])
    clues = list(zip(view["guesses"], rows))
    fitting = [w for w in WORDS if all(list(score(g, w)) == row for g, row in clues)]
    return max(fitting[:25], key=lambda guess: len({score(guess, w) for w in fitting[:200]}))
"""
STEPS = 4 * 10**7


def together(commands: list[list[str]]) -> tuple[float, bytes]:
    """The seconds that they take side by side, and what they print."""
    start = time.perf_counter()
    children = [subprocess.Popen(command, stdout=subprocess.PIPE) for command in commands]
    output = b"".join(child.communicate()[0] for child in children)
    if any(child.returncode for child in children):
        sys.exit(f"{commands[0]} failed")
    return time.perf_counter() - start, output


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--games", type=int, default=600)
    parser.add_argument("--rounds", type=int, default=3)
    options, cores = parser.parse_args(), os.cpu_count() or 1
    counts = sorted({cores, *(2**power for power in range(cores.bit_length()))})
    ours, peer, outputs = {n: [] for n in counts}, {n: [] for n in counts}, set()
    with tempfile.TemporaryDirectory() as home:
        os.environ["ZEBRADOODLE_HOME"] = home
        Path(home, "mine.py").write_text(STRATEGY)
        bench = [sys.executable, "-m", "zebradoodle", "bench", "quordle", "--json"]
        bench += ["--games", str(options.games), "--strategy", f"{Path(home, 'mine.py')}:guess"]
        for jobs in counts * options.rounds:
            seconds, output = together([[*bench, "--jobs", str(jobs)]])
            ours[jobs].append(seconds)
            outputs.add(output)
            loop = [sys.executable, "-c", f"for n in range({STEPS // jobs}): n * n"]
            peer[jobs].append(together([loop] * jobs)[0])
    print("Jobs  Seconds  Speed-up  The peer's")
    for jobs in counts:
        gains = [statistics.median(it[1]) / statistics.median(it[jobs]) for it in (ours, peer)]
        print(f"{jobs:4} {statistics.median(ours[jobs]):8.1f} {gains[0]:9.2f} {gains[1]:11.2f}")
    print("The figures are", "the same in every run" if len(outputs) == 1 else "NOT THE SAME")


if __name__ == "__main__":
    main()
