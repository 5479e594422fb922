"""One mode's line on the home screen. Columns give way as the window narrows."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Literal, NamedTuple

from zebradoodle.documents import Card
from zebradoodle_cli._language import say
from zebradoodle_cli._reading import boards_text
from zebradoodle_cli._screens.drawing.canvas import Box, Canvas, Span
from zebradoodle_cli._screens.drawing.palette import Palette
from zebradoodle_cli._screens.drawing.text import clipped, columns
from zebradoodle_cli._screens.steps import Next

Kind = Literal["daily", "practice"]
KINDS: tuple[Kind, ...] = ("daily", "practice")
_LEAST_TITLE = 12
_GUTTER = 2


class Widths(NamedTuple):
    """The columns that each part needs, with the gutter after it."""

    title: int
    boards: int
    state: int
    streak: int


def widths_of(cards: Sequence[Card], palette: Palette) -> Widths:
    """They are measured, since they depend on the language."""
    parts = [
        {card["title"] for card in cards},
        set(map(boards_text, {card["boards"] for card in cards})),
        {_state(card, palette)[0] for card in cards},
        set(map(_streak, cards)),
    ]
    return Widths(*(max(map(columns, texts), default=0) + _GUTTER for texts in parts))


def draw_mode_line(
    canvas: Canvas, card: Card, chosen: str | None, widths: Widths, play: Callable[[Kind], Next]
) -> None:
    """`chosen` is the kind of game that Enter starts, if this is the line that it acts on."""
    palette = canvas.palette
    x = _draw_buttons(canvas, card, chosen, play)
    if x - widths.streak - widths.state >= _LEAST_TITLE:
        x -= widths.streak
        canvas.write(x, 0, _streak(card))
    state, style = _state(card, palette)
    roomy = x - widths.state >= _LEAST_TITLE
    x -= widths.state if roomy else 2
    canvas.write(x, 0, state if roomy else state[0], style)
    if x - widths.boards >= widths.title + 2:
        x -= widths.boards
        canvas.write(x, 0, boards_text(card["boards"]), palette.muted)
    canvas.write(0, 0, "▸" if chosen else "", palette.good)
    canvas.write(2, 0, clipped(card["title"], x - 3), palette.strong if chosen else palette.text)
    if chosen and (length := x - columns(card["title"]) - 4) > 3:
        canvas.write(x - length - 1, 0, "·" * length, palette.faint)  # It leads the eye across.


def _draw_buttons(
    canvas: Canvas, card: Card, chosen: str | None, play: Callable[[Kind], Next]
) -> int:
    """At the right edge. Returns the column where they begin."""
    palette, labels = canvas.palette, [say("Daily"), say("Practice")]
    x = start = canvas.width - sum(columns(label) + 3 for label in labels) + 1
    for kind, label in zip(KINDS, labels, strict=True):
        under_way = kind == "practice" and card["practising"]
        style = palette.chosen if kind == chosen else palette.text if chosen else palette.muted
        end = canvas.write(x, 0, f" {label}{'…' if under_way else ' '}", style)
        canvas.on_click(Box(x, 0, end - x, 1), partial(play, kind))
        x = end + 1
    return start


def _streak(card: Card) -> str:
    return say("streak {days:,}", days=card["streak"]) if card["streak"] else ""


def _state(card: Card, palette: Palette) -> Span:
    turns = f"{card['turns']}/{card['budget'] or '∞'}"
    match card["state"]:
        case "none":
            return f"– {say('none today')}", palette.muted
        case "new":
            return f"○ {say('not started')}", palette.muted
        case "playing":
            return f"◐ {turns}", palette.strong
        case "won" if card["more_is_better"]:
            return f"✓ {say('lasted {turns}', turns=card['turns'])}", palette.good
        case "won":
            return f"✓ {say('won {turns}', turns=turns)}", palette.good
    return f"✗ {say('lost')}", palette.bad
