import pytest

from tests.support.puzzles import puzzles  # noqa: F401
from zebradoodle import modes
from zebradoodle.testing import check_mode

NAMES = ["between", "countries", "groups", "hive", "ladder", "lineup", "sprint", "waffle"]


@pytest.mark.slow
@pytest.mark.usefixtures("puzzles")
@pytest.mark.parametrize("name", NAMES)
def test_each_passes_the_checks_with_no_note(name, capsys):
    check_mode(modes()[name])
    assert capsys.readouterr().out == ""
