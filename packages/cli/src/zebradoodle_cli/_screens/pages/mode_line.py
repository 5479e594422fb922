"""One mode's line on the home screen. Columns give way as the window narrows."""

from collections.abc import Callable
from functools import partial
from typing import Literal

from zebradoodle.documents import Card
from zebradoodle_cli._private import count
from zebradoodle_cli._screens.drawing.canvas import Box, Canvas, Span
from zebradoodle_cli._screens.drawing.palette import Palette
from zebradoodle_cli._screens.drawing.text import clipped
from zebradoodle_cli._screens.steps import Next

Kind = Literal["daily", "practice"]
KINDS: tuple[Kind, ...] = ("daily", "practice")
_BUTTONS, _STREAK, _STATE, _BOARDS = 18, 12, 15, 14
_LEAST_TITLE = 12


def draw_mode_line(
    canvas: Canvas, card: Card, chosen: str | None, longest: int, play: Callable[[Kind], Next]
) -> None:
    """`chosen` is the kind of game that Enter starts, if this is the line that it acts on."""
    palette = canvas.palette
    x = canvas.width - _BUTTONS
    _draw_buttons(canvas.part(Box(x, 0, _BUTTONS, 1)), card, chosen, play)
    if x - _STREAK - _STATE >= _LEAST_TITLE:
        x -= _STREAK
        if card["streak"]:
            canvas.spans(x, 0, [("streak ", palette.muted), (str(card["streak"]), palette.strong)])
    state, style = _state(card, palette)
    roomy = x - _STATE >= _LEAST_TITLE
    x -= _STATE if roomy else 2
    canvas.write(x, 0, state if roomy else state[0], style)
    if x - _BOARDS >= longest + 4:
        x -= _BOARDS
        canvas.write(x, 0, count(card["boards"], "board"), palette.muted)
    canvas.write(0, 0, "▸" if chosen else "", palette.good)
    canvas.write(2, 0, clipped(card["title"], x - 3), palette.strong if chosen else palette.text)


def _draw_buttons(
    canvas: Canvas, card: Card, chosen: str | None, play: Callable[[Kind], Next]
) -> None:
    palette, x = canvas.palette, 0
    for kind in KINDS:
        under_way = kind == "practice" and card["practising"]
        style = palette.chosen if kind == chosen else palette.text if chosen else palette.muted
        end = canvas.write(x, 0, f" {kind.capitalize()}{'…' if under_way else ' '}", style)
        canvas.on_click(Box(x, 0, end - x, 1), partial(play, kind))
        x = end + 1


def _state(card: Card, palette: Palette) -> Span:
    turns = f"{card['turns']}/{card['budget'] or '∞'}"
    won = f"✓ lasted {card['turns']}" if card["more_is_better"] else f"✓ won {turns}"
    return {
        "none": ("– none today", palette.muted),
        "new": ("○ not started", palette.muted),
        "playing": (f"◐ {turns}", palette.strong),
        "won": (won, palette.good),
        "lost": ("✗ lost", palette.bad),
    }[card["state"]]
