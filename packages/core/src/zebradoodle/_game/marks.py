"""Marks: what a tile or a cell says, and how it looks with colour and without."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from functools import cache, cached_property
from typing import Literal, Self

from typing_extensions import TypedDict

from zebradoodle._messages import rules as say
from zebradoodle._messages import translatable
from zebradoodle._wording import printable

Colour = Literal["green", "yellow", "orange", "red", "blue", "purple", "brown", "grey", "white"]

# A closed set, so that each front end can give every colour a readable shade in every theme.
SQUARES: dict[Colour, str] = {
    "green": "🟩",
    "yellow": "🟨",
    "orange": "🟧",
    "red": "🟥",
    "blue": "🟦",
    "purple": "🟪",
    "brown": "🟫",
    "grey": "⬛",
    "white": "⬜",
}
MAX_MARKS = 12
UNMARKED = "unmarked"
"""Stands for a mark on a tile or cell that says nothing."""


class Mark(StrEnum):
    """The three marks that every player knows."""

    ABSENT = "absent"
    PRESENT = "present"
    CORRECT = "correct"


_USUAL: dict[str, tuple[Colour, str, str]] = {
    Mark.CORRECT: ("green", "✓", "G"),
    Mark.PRESENT: ("yellow", "~", "Y"),
    Mark.ABSENT: ("grey", "", "B"),
}


@dataclass(frozen=True)
class Cell:
    """A short text beside a row's tiles, such as a count or an attribute of the guess.

    `share` stands for the cell in share text. By default that is the mark's square, since the
    text could give the answer away.
    """

    text: str
    mark: str = UNMARKED
    share: str | None = None


class DeclaredMark(TypedDict):
    name: str
    meaning: str
    colour: Colour
    sign: str  # tells the mark apart without colour; empty for at most one mark
    square: str  # for share text
    letter: str  # for `solve`


class MarkEntry(DeclaredMark):
    """One line of a legend."""

    label: str  # the name in the player's language, for a screen reader


class CustomMark(str):
    """A mark of a mode's own. It is a string, equal to its name.

    `sign` is one character that tells the mark apart without colour. `square` stands for it in
    share text, and is by default a square of its colour. `letter` stands for it in `solve`, and
    is by default its name's first. A mark named correct, present or absent looks as usual,
    but for what is given here.
    """

    _entry: DeclaredMark

    def __new__(
        cls,
        name: str,
        meaning: str = "",
        *,
        colour: Colour | None = None,
        sign: str | None = None,
        square: str | None = None,
        letter: str | None = None,
    ) -> Self:
        name = str(name)
        usual = _USUAL.get(name, (None, None, name[:1]))
        colour, sign = colour or usual[0], usual[1] if sign is None else sign
        letter = (letter or usual[2]).upper()
        if not re.fullmatch("[a-z][a-z0-9_-]{0,23}", name) or name == UNMARKED:
            raise ValueError(f"name: use up to 24 of a-z, 0-9, - and _, not {name!r}")
        if not 0 < len(meaning) <= 200:
            raise ValueError(f"meaning: say what {name} means, in up to 200 characters")
        if colour not in SQUARES:
            raise ValueError(f"colour: use one of {', '.join(SQUARES)}, not {colour!r}")
        if sign is None or len(sign) > 1 or not sign.isprintable():
            raise ValueError(f"sign: give {name} one character, to tell it apart without colour")
        if square is not None and (not 0 < len(square) <= 8 or printable(square) != square):
            raise ValueError(f"square: give {name} one emoji, or a few characters")
        if not re.fullmatch("[A-Z]", letter):
            raise ValueError(f"letter: give {name} one of A to Z")
        mark = super().__new__(cls, name)
        mark._entry = {
            "name": name,
            "meaning": printable(meaning),
            "colour": colour,
            "sign": sign,
            "square": square or SQUARES[colour],
            "letter": letter,
        }
        return mark

    def __getnewargs_ex__(self) -> tuple[tuple[()], DeclaredMark]:
        """Lets a mark be copied and pickled."""
        return (), self._entry

    @cached_property
    def _in_legend(self) -> MarkEntry:
        words = translatable(re.sub("[-_]", " ", self))
        label = say.LABELS[self]() if self in say.LABELS else words
        return {**self._entry, "meaning": translatable(self._entry["meaning"]), "label": label}


def explained(mark: str, noun: str = "letter", present_colour: Colour = "yellow") -> CustomMark:
    """`mark` with its meaning and look. A `Mark` gets the usual ones."""
    return mark if isinstance(mark, CustomMark) else _usual(mark, noun, present_colour)


@cache
def _usual(mark: str, noun: str, present_colour: Colour) -> CustomMark:
    if mark == Mark.PRESENT:
        return CustomMark(mark, say.PRESENT(), colour=present_colour)
    return CustomMark(mark, say.CORRECT[noun]() if mark == Mark.CORRECT else say.ABSENT())


def legend(marks: Iterable[str]) -> list[MarkEntry]:
    return [explained(mark)._in_legend.copy() for mark in marks]


def canonical_names(marks: Iterable[str]) -> dict[str, str]:
    """What a row holds for each name. The usual three are always members of `Mark`."""
    return {mark: Mark(mark) if mark in _USUAL else mark for mark in marks}
