"""The settings that both front ends offer."""

import re
from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple, TypedDict, cast, get_args

from zebradoodle._alphabets.keyboards import QWERTY, Row
from zebradoodle._game.puzzle import NAME_PATTERN, Difficulty
from zebradoodle._messages import Message, message
from zebradoodle._messages import settings as say

Place = Literal["pinned", "listed", "hidden"]
"""Where a player has put a mode on the home screen."""

# A mode's place is kept as a setting of its own, so that an import merges them one by one.
PLACE_PREFIX = "mode:"

LAYOUTS = {
    "azerty": ("AZERTYUIOP", "QSDFGHJKLM", "WXCVBN"),
    "qwertz": ("QWERTZUIOP", "ASDFGHJKL", "YXCVBNM"),
    "dvorak": ("PYFGCRL", "AOEUIDHTNS", "QJKXBMWVZ"),
    "alphabetical": ("ABCDEFGHI", "JKLMNOPQRS", "TUVWXYZ"),
}
_LATIN = frozenset("".join(QWERTY))


class Settings(TypedDict):
    difficulty: Difficulty
    palette: Literal["standard", "colour-blind"]
    theme: Literal["system", "light", "dark"]
    motion: Literal["on", "off"]
    keyboard: Literal["qwerty", "azerty", "qwertz", "dvorak", "alphabetical"]
    language: str  # a code, or "auto" for that of the browser or the system


class Setting(NamedTuple):
    label: str
    about: str
    choices: Mapping[str, str]
    """Each value with its label. The first is the default."""


SETTINGS = {
    "difficulty": Setting(
        message("Difficulty"),
        message(
            "Hard: keep greens in place and reuse every find. Ultra: fit every clue. "
            "A game's first guess fixes it."
        ),
        {"normal": message("Normal"), "hard": message("Hard"), "ultra": message("Ultra")},
    ),
    "palette": Setting(
        message("Palette"),
        message("The colour-blind palette marks tiles in orange and blue."),
        {"standard": message("Standard"), "colour-blind": message("Colour-blind")},
    ),
    "theme": Setting(
        message("Theme"),
        message("Light or dark, or as your system has it."),
        {"system": message("System"), "light": message("Light"), "dark": message("Dark")},
    ),
    "motion": Setting(
        message("Motion"),
        message("Tiles that turn, rows that shake, and confetti."),
        {"on": message("On"), "off": message("Off")},
    ),
    "keyboard": Setting(
        message("Keyboard"),
        message("How A to Z are laid out on screen."),
        {name: name.upper() for name in ("qwerty", *LAYOUTS)}
        | {"dvorak": "Dvorak", "alphabetical": message("Alphabetical")},
    ),
    # Its other choices are whatever catalogues are installed.
    "language": Setting(
        message("Language"),
        message("The language of menus and messages, not of the words."),
        {"auto": message("Automatic")},
    ),
}


def with_defaults(chosen: Mapping[str, str]) -> Settings:
    """`chosen` holds only values that `setting_problem` has passed."""
    values = {name: chosen.get(name, next(iter(s.choices))) for name, s in SETTINGS.items()}
    return cast(Settings, values)


def place_of(chosen: Mapping[str, str], mode_name: str) -> Place:
    return cast(Place, chosen.get(PLACE_PREFIX + mode_name, "listed"))


def setting_problem(name: str, value: str) -> Message | None:
    prefix, mode_name = name[: len(PLACE_PREFIX)], name[len(PLACE_PREFIX) :]
    if name == "language" and re.fullmatch("[a-z]{2,3}(_[A-Za-z0-9]{2,4}){0,2}", value):
        return None
    if prefix == PLACE_PREFIX and re.fullmatch(NAME_PATTERN, mode_name):
        choices = list(get_args(Place))
    elif name in SETTINGS:
        choices = list(SETTINGS[name].choices)
    else:
        return say.NO_SUCH_SETTING(names=list(SETTINGS))
    return None if value in choices else say.NO_SUCH_VALUE(name=name, values=choices)


def arranged(rows: Sequence[Row], layout: str) -> list[Row]:
    """`rows` in `layout`, if three of them hold A to Z. Other keys stay in their rows."""
    latin = [index for index, row in enumerate(rows) if _LATIN.intersection(row)]
    result = list(rows)
    if layout in LAYOUTS and len(latin) == 3 and not _LATIN.difference(*rows):
        for index, keys in zip(latin, LAYOUTS[layout], strict=True):
            row = (*keys, *(key for key in rows[index] if key not in _LATIN))
            result[index] = "".join(row) if isinstance(rows[index], str) else row
    return result
