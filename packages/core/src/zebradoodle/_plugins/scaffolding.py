"""A new plugin's folder, which installs, plays and passes its test as it stands."""

import datetime as dt
import re
from collections.abc import Collection
from pathlib import Path
from string import Template

from zebradoodle._errors import ZebradoodleError
from zebradoodle._game.chance import FIRST_DAY
from zebradoodle._game.puzzle import NAME_PATTERN
from zebradoodle._plugins.installing import OUR_PACKAGES
from zebradoodle._wording import excerpt

_PYPROJECT = """\
[build-system]
requires = ["hatchling"]
build-backend = "hatchling.build"

[project]
name = "zebradoodle-$name"
version = "0.1.0"
description = "A mode for Zebradoodle"
requires-python = ">=3.11"
# Don't list Zebradoodle here. It loads the plugin, so it is already there.
dependencies = []

[project.entry-points.zebradoodle]
$name = "$module"

[tool.hatch.build.targets.wheel]
packages = ["src/$module"]

[tool.pytest.ini_options]
pythonpath = ["src"]
"""

_GUESSING = """\
import datetime as dt

from zebradoodle import Mode, WordList, hookimpl
from zebradoodle_modes import english

ANSWERS = ["crane", "eagle", "egret", "finch", "goose", "heron", "raven", "robin", "stork"]
FIRST_DAY = dt.date($today)  # Its daily is number 1.


@hookimpl
def zebradoodle_modes() -> list[Mode]:
    words = WordList(answers=ANSWERS, guesses=english(5))
    about = "Every answer is a bird."
    mode = Mode(
        name="$name",
        boards=1,
        budget=6,
        dictionary=words,
        description=about,
        first_day=FIRST_DAY,
    )
    return [mode]
"""

_PUZZLE = """\
import datetime as dt

import zebradoodle as zd

# The odd one, and then the three that belong together.
STOCK = [
    "OTTER CRANE HERON ROBIN",
    "CORAL MAPLE BIRCH CEDAR",
    "FLUTE VIOLA CELLO BANJO",
    "ONION LEMON MANGO PEACH",
    "BRASS IRON COPPER ZINC",
    "MOON MARS VENUS SATURN",
]
TRIES = 2
FIRST_DAY = dt.date($today)  # Its daily is number 1.


class OddOneOut(zd.Puzzle):
    # A state is the odd word, the four words, and the picks so far.
    def deal(self, chance):
        words = chance.choice(chance.pool(STOCK)).split()
        return [words[0], *chance.shuffled(words)]

    def start(self, answers):
        odd, *words = [answer.upper() for answer in answers]
        if odd not in words:
            raise zd.Refusal("Give the odd word, and then all the words")
        return odd, tuple(words), ()

    def move(self, state, move):
        odd, words, picks = state
        if move not in words or move in picks:
            raise zd.Refusal("Pick a word that you have not tried")
        return odd, words, (*picks, move)

    def result(self, state):
        odd, _, picks = state
        over = odd in picks or len(picks) == TRIES
        return zd.Result(odd in picks, len(picks)) if over else None

    def hint(self, state):
        odd, _, _ = state
        return zd.Hint(f"It ends in {odd[-1]}.", odd)

    def scene(self, state):
        odd, words, picks = state
        marks = {pick: "correct" if pick == odd else "absent" for pick in picks}
        tiles = [zd.Tile(word, marks.get(word, "unmarked"), locked=word in picks) for word in words]
        parts = [zd.Meter(len(picks), "tries", TRIES), zd.Tiles([tiles])]
        ending = zd.Ending(f"The odd one is {odd}.")
        return zd.Scene(parts, zd.Pick(label="Pick the odd one"), ending=ending)


@zd.hookimpl
def zebradoodle_modes() -> list[zd.Puzzle]:
    about = "Three words belong together. Pick the one that does not."
    marks = [zd.CustomMark("correct", "The odd one"), zd.CustomMark("absent", "One of the three")]
    mode = OddOneOut(
        name="$name", description=about, marks=marks, unit="tries", first_day=FIRST_DAY
    )
    return [mode]
"""

_MODULES = {"guessing": _GUESSING, "puzzle": _PUZZLE}

_TEST = """\
from zebradoodle.testing import check_plugin


def test_nothing_would_spoil_a_game():
    check_plugin("$module")
"""


def scaffold(folder: Path, kind: str, taken: Collection[str]) -> str:
    """Fill `folder`, and return the mode's name, which is the folder's."""
    given = folder.absolute().name
    name = re.sub("^zebradoodle[-_]", "", given.lower())
    module = f"zebradoodle_{re.sub('[-_]+', '_', name)}"
    if not re.fullmatch(NAME_PATTERN, name) or not name[-1].isalnum():
        raise ZebradoodleError(
            f"“{excerpt(given)}” can't name a mode. Use up to 40 of a-z, 0-9, - and _, "
            "starting and ending with a letter or digit."
        )
    if name in taken or module in OUR_PACKAGES:
        raise ZebradoodleError(f"The name {name} is taken. Choose another.")
    files = {
        "pyproject.toml": _PYPROJECT,
        f"src/{module}/__init__.py": _MODULES[kind],
        f"tests/test_{module}.py": _TEST,
    }
    today = max(dt.date.today(), FIRST_DAY)
    values = {"name": name, "module": module, "today": f"{today.year}, {today.month}, {today.day}"}
    try:
        if folder.exists() and (folder.is_file() or any(folder.iterdir())):
            raise ZebradoodleError(f"{folder} already exists, and is not an empty folder")
        for path, text in files.items():
            target = folder / path
            target.parent.mkdir(parents=True, exist_ok=True)
            target.write_text(Template(text).substitute(values), "utf-8")
    except OSError as error:
        raise ZebradoodleError(f"Can't write to {folder}: {error.strerror}") from error
    return name
