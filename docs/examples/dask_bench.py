"""Benchmark a strategy on a Dask cluster: `python dask_bench.py SCHEDULER_ADDRESS`.

Each worker needs Zebradoodle and the modes' plugins. The strategy is sent to it.
"""

import sys

from distributed import Client

from zebradoodle import modes, score
from zebradoodle.coach import bench


def first_that_fits(view):
    rows = next(board["rows"] for board in view["boards"] if not board["solved"])
    clues = list(zip(view["guesses"], rows, strict=True))
    words = modes()[view["mode"]].dictionary.answers
    return next(word for word in words if all(list(score(g, word)) == row for g, row in clues))


def compare(client, names, games):
    return bench(names, first_that_fits, games=games, split="test", executor=client.get_executor())


if __name__ == "__main__":
    with Client(sys.argv[1]) as client:
        for name, result in compare(client, ["wordle", "quordle"], games=400).items():
            print(name, result.reward, result.reward_interval, "coach:", result.coach.reward)
