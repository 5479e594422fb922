"""A finished game as text to paste. It is the same in every language, for friends to compare."""

from collections.abc import Sequence

from zebradoodle._game.drawing import EndingView
from zebradoodle._game.history import Kind
from zebradoodle._game.marks import Mark, MarkEntry

_COLOUR_BLIND: dict[str, str] = {Mark.CORRECT: "🟧", Mark.PRESENT: "🟦"}


def share_text(
    title: str,
    ending: EndingView,
    legend: Sequence[MarkEntry],
    kind: Kind,
    number: int | None,
    *,
    hinted: bool,
    played_on: bool,
    colour_blind: bool,
) -> str:
    name = kind.replace("custom", "challenge") if number is None else f"{number:,}"
    heading = ["Zebradoodle", title, name, ending["score"]]
    if kind == "archive":
        heading.append("(archive)")
    if played_on:
        heading.append("(played on)")
    if hinted:
        heading.append("💡 hinted")
    squares = "\n".join(ending["squares"])
    if colour_blind:
        squares = for_the_colour_blind(squares, legend)
    return f"{' '.join(heading)}\n\n{squares}".rstrip()


def for_the_colour_blind(text: str, legend: Sequence[MarkEntry]) -> str:
    usual = {Mark.CORRECT: "🟩"} | {entry["name"]: entry["square"] for entry in legend}
    swapped = {name: _COLOUR_BLIND.get(name, square) for name, square in usual.items()}
    # A mode's own marks may be orange or blue already.
    if len(set(swapped.values())) < len(swapped):
        return text
    return text.translate({ord(usual[n]): swapped[n] for n in usual if len(usual[n]) == 1})
