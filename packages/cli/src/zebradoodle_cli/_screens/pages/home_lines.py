"""Drawing the lines of Home's list. Columns give way as the window narrows."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Literal, NamedTuple

from zebradoodle.documents import Card
from zebradoodle_cli._language import say, worded
from zebradoodle_cli._reading import boards_text
from zebradoodle_cli._screens.drawing.canvas import Box, Canvas
from zebradoodle_cli._screens.drawing.chrome import draw_choice
from zebradoodle_cli._screens.drawing.palette import Palette
from zebradoodle_cli._screens.drawing.text import clipped, columns
from zebradoodle_cli._screens.pages.home_list import Heading, HiddenModes, ModeList
from zebradoodle_cli._screens.steps import Next

Kind = Literal["lesson", "daily", "practice"]
_LEAST_TITLE = 12
_GUTTER = 2


class _Widths(NamedTuple):
    """The columns that each part needs, with the gutter after it."""

    title: int
    boards: int
    state: int
    streak: int
    buttons: int


def kinds_of(card: Card) -> list[Kind]:
    """Its buttons."""
    return ["lesson", "daily", "practice"] if card["lessons"] else ["daily", "practice"]


def draw_lines(
    canvas: Canvas, modes: ModeList, pitch: int, kind: Kind, play: Callable[[str, Kind], Next]
) -> None:
    """A line on every `pitch` rows. `kind` is the game that Enter starts in the chosen mode."""
    palette, chosen = canvas.palette, modes.chosen
    widths = _widths([choice for choice in modes.choices if isinstance(choice, dict)], palette)
    for at, line in enumerate(modes.lines):
        if not canvas.shows(at * pitch):
            continue
        box = Box(0, at * pitch, canvas.width - 1, 1)
        if isinstance(line, Heading):
            x = canvas.write(0, box.y, clipped(worded(line.text), box.width - 2), palette.muted)
            canvas.write(x + 1, box.y, "─" * (box.width - x - 1), palette.faint)
        elif isinstance(line, HiddenModes):
            text = say("{count:,} hidden mode", "{count:,} hidden modes", count=line.total)
            draw_choice(canvas, box.y, f"{text}…", line is chosen)
            canvas.on_click(box, modes.unfold)
        else:
            canvas.on_click(box, partial(modes.choose, line["name"]))
            own_kind = kind if line is chosen else None
            _draw_mode(canvas.part(box), line, own_kind, widths, partial(play, line["name"]))


def _widths(cards: Sequence[Card], palette: Palette) -> _Widths:
    """They are measured, since they depend on the language."""
    parts = [
        {card["title"] for card in cards},
        set(map(boards_text, {card["boards"] or 1 for card in cards})),
        {" ".join(_state(card, palette)[:2]) for card in cards},
        set(map(_streak, cards)),
        {"   ".join(_labels(card)) for card in cards},
    ]
    return _Widths(*(max(map(columns, texts), default=0) + _GUTTER for texts in parts))


def _draw_mode(
    canvas: Canvas, card: Card, chosen: str | None, widths: _Widths, play: Callable[[Kind], Next]
) -> None:
    """`chosen` is the kind of game that Enter starts, if this is the line that it acts on."""
    palette = canvas.palette
    _draw_buttons(canvas, card, chosen, play)
    x = canvas.width - widths.buttons
    if x - widths.streak - widths.state >= _LEAST_TITLE:
        x -= widths.streak
        canvas.write(x, 0, _streak(card))
    sign, state, style = _state(card, palette)
    roomy = x - widths.state >= _LEAST_TITLE
    x -= widths.state if roomy else 2
    canvas.spans(x, 0, [(sign, style), (f" {state}" * roomy, style)])
    if x - widths.boards >= widths.title + 2:
        x -= widths.boards
        canvas.write(x, 0, boards_text(card["boards"]) if card["guessing"] else "", palette.muted)
    draw_choice(canvas, 0, clipped(card["title"], x - 3), bool(chosen))
    if chosen and (length := x - columns(card["title"]) - 4) > 3:
        canvas.write(x - length - 1, 0, "·" * length, palette.faint)  # It leads the eye across.


def _draw_buttons(
    canvas: Canvas, card: Card, chosen: str | None, play: Callable[[Kind], Next]
) -> None:
    """At the right edge."""
    palette, labels = canvas.palette, _labels(card)
    x = canvas.width - sum(columns(label) + 3 for label in labels) + 1
    for kind, label in zip(kinds_of(card), labels, strict=True):
        under_way = kind == "practice" and card["practising"]
        style = palette.chosen if kind == chosen else palette.text if chosen else palette.muted
        text = f" {label}{'…' if under_way else ' '}"
        x = canvas.button(x, 0, text, style, partial(play, kind)) + 1


def _labels(card: Card) -> list[str]:
    names = {"lesson": say("Lesson"), "daily": say("Daily"), "practice": say("Practice")}
    return [names[kind] for kind in kinds_of(card)]


def _streak(card: Card) -> str:
    text = say("streak {days:,}", days=card["streak"]) if card["streak"] else ""
    return text + "*" * card["carried"]


def _state(card: Card, palette: Palette) -> tuple[str, str, str]:
    """Today's daily as a sign and in words, and their style."""
    turns = str(card["turns"] if card["score"] is None else card["score"])
    if card["guessing"]:
        turns += f"/{card['budget'] or '∞'}"
    match card["state"]:
        case "none":
            return "–", say("none today"), palette.muted
        case "new":
            return "○", say("not started"), palette.muted
        case "playing":
            return "◐", turns if card["guessing"] else say("under way"), palette.strong
        case "won" if card["more_is_better"] and card["guessing"]:
            return "✓", say("lasted {turns}", turns=card["turns"]), palette.good
        case "won":
            return "✓", say("won {turns}", turns=turns), palette.good
    return "✗", say("lost"), palette.bad
