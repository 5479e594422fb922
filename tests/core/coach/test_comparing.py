"""`bench` from Python, on any executor."""

import json
import random
import runpy
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import stdev

import pytest

from tests.core.coach import games
from zebradoodle import ZebradoodleError, deal
from zebradoodle.coach import bench

EXAMPLE = Path(__file__).parents[3] / "docs" / "examples" / "dask_bench.py"


def read(path):
    return [json.loads(line) for line in path.read_text().splitlines()]


def test_the_interval_is_students(family):
    result = bench([family()], opener="clamp")["family"]
    margin = 2.447 * stdev([2] * 5 + [3, 4]) / 7**0.5
    assert result.mean_interval == pytest.approx((17 / 7 - margin, 17 / 7 + margin), abs=0.002)
    assert result.reward_interval[0] < result.reward < result.reward_interval[1]
    assert bench([family()], games=1)["family"].mean_interval is None


def test_the_splits_share_out_every_answer_and_transcripts_replay(tmp_path):
    mode, answers = games.headed(40), []
    for split in ("train", "test"):
        bench([mode], split=split, transcripts=tmp_path / split)
        for line in read(tmp_path / split):
            game = deal(mode, seed=line["seed"], split=split)
            for move in line["moves"]:
                game = game.play(move)
            assert game.reward == line["reward"]
            answers += line["answers"]
    assert sorted(answers) == sorted(mode.dictionary.answers)


@pytest.mark.slow
def test_a_function_that_draws_at_random_gets_the_same_figures_on_threads(family):
    words = family().dictionary.answers

    def anything(view):
        return random.choice(list(set(words) - set(view["guesses"])))

    alone = bench([family()], anything, games=21)
    with ThreadPoolExecutor(2) as threads:
        assert bench([family()], anything, games=21, executor=threads) == alone
    assert alone["family"].total > alone["family"].coach.total == 51


@pytest.mark.slow
def test_the_dask_example_gives_the_figures_of_one_process():
    from distributed import Client, LocalCluster

    example = runpy.run_path(str(EXAMPLE))
    local = {"host": "127.0.0.1", "dashboard_address": None, "threads_per_worker": 1}
    local["scheduler_kwargs"] = {"dashboard_address": "127.0.0.1:0"}
    with LocalCluster(n_workers=2, **local) as cluster, Client(cluster) as client:
        results = example["compare"](client, ["quordle"], games=6)
    assert results == bench(["quordle"], example["first_that_fits"], games=6, split="test")
    assert results["quordle"].won > 0


@pytest.mark.parametrize(
    ("modes", "options", "message"),
    [
        ([], {}, "one or more modes"),
        (["wordle", "wordle"], {}, "each once"),
        (["wordle"], {"split": "dev"}, "train"),
        (["wordle"], {"timeout": 0}, "over 0 seconds"),
        (["wordle"], {"strategy": 3}, "is a function"),
    ],
)
def test_bad_options_are_refused(modes, options, message):
    with pytest.raises(ZebradoodleError, match=message):
        bench(modes, **options)
