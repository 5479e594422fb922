from zebradoodle_birds import Scout

from zebradoodle.testing import check_plugin


def test_nothing_would_spoil_a_game():
    check_plugin("zebradoodle_birds")


def test_the_scout_is_the_bird_that_shares_most_letters():
    spare = iter(["FINCH", "HERON", "EGRET"])
    assert Scout().opening(None, ["CRANE", "ROBIN"], spare) == ["HERON"]
