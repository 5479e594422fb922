"""What a mode's marks mean and look like."""

import re
from collections.abc import Iterable
from typing import Literal, NamedTuple, Self, TypedDict

from zebradoodle._messages import rules as say
from zebradoodle._messages import translatable
from zebradoodle._rules.marks import UNMARKED, Mark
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
_USUAL: dict[str, tuple[Colour, str, str]] = {
    Mark.CORRECT: ("green", "✓", "G"),
    Mark.PRESENT: ("yellow", "~", "Y"),
    Mark.ABSENT: ("grey", "", "B"),
}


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
            raise ValueError(f"colour: give {name} one of {', '.join(SQUARES)}")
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


class Display(NamedTuple):
    """What it takes to draw a game. It is saved with the game, which can outlive its mode."""

    title: str = ""
    """Empty in a game from the first save format."""
    marks: tuple[str, ...] = (Mark.CORRECT, Mark.PRESENT, Mark.ABSENT)
    present_colour: Colour = "yellow"
    columns: tuple[str, ...] = ()
    direction: Literal["ltr", "rtl"] = "ltr"
    same_width: bool = True
    more_is_better: bool = False

    def names(self) -> set[str]:
        """Every mark that a row may hold. A winning row of cells has correct tiles in any mode."""
        return {*self.marks, Mark.CORRECT, UNMARKED}

    def legend(self, noun: str = "symbol") -> list[MarkEntry]:
        entries = [_entry(mark, self.present_colour, noun) for mark in self.marks]
        return [
            {**entry, "meaning": translatable(entry["meaning"]), "label": _label(entry["name"])}
            for entry in entries
        ]


def canonical_names(marks: Iterable[str]) -> dict[str, str]:
    """What a row holds for each name. The usual three are always members of `Mark`."""
    return {mark: Mark(mark) if mark in _USUAL else mark for mark in marks}


def _label(name: str) -> str:
    return say.LABELS[name]() if name in say.LABELS else translatable(name)


def _entry(mark: str, present_colour: Colour, noun: str) -> DeclaredMark:
    if isinstance(mark, CustomMark):
        return mark._entry.copy()
    colour, sign, letter = _USUAL[mark]
    colour = present_colour if mark == Mark.PRESENT else colour
    meaning = {Mark.CORRECT: say.CORRECT[noun], Mark.PRESENT: say.PRESENT}.get(
        Mark(mark), say.ABSENT
    )
    return {
        "name": str(mark),
        "meaning": meaning(),
        "colour": colour,
        "sign": sign,
        "square": SQUARES[colour],
        "letter": letter,
    }
