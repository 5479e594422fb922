"""What surrounds a screen: its title, its keys, and messages."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from zebradoodle_cli._language import is_right_to_left, say, worded
from zebradoodle_cli._screens.drawing.canvas import Canvas
from zebradoodle_cli._screens.drawing.captions import SEPARATOR
from zebradoodle_cli._screens.drawing.text import centred, clipped, columns, wrapped
from zebradoodle_cli._screens.steps import Act, Go, Message, Next


class Action(NamedTuple):
    """Something that `keys` do. With a label, it is listed at the foot, by its first key."""

    keys: tuple[str, ...]
    run: Act
    label: str = ""
    shown_as: str = ""

    @property
    def key_name(self) -> str:
        return self.shown_as or "".join(map(key_name, self.keys[:1]))


def key_name(key: str) -> str:
    """As the player's keyboard has it."""
    match key:
        case "enter":
            return say("Enter")
        case "escape":
            # Translators: a key, as keyboards show it.
            return say("Esc")
        case " ":
            # Translators: a key, as keyboards show it.
            return say("Space")
        case "pageup":
            # Translators: a key, as keyboards show it.
            return say("PgUp")
    return key.replace("c-", "^").title()


def ctrl_name(letter: str) -> str:
    return say("Ctrl+{key}", key=letter)


def going_back(*more_keys: str) -> Action:
    """The way out of a page."""
    return Action(("escape", "q", *more_keys), lambda: Go.BACK, say("back"))


def choosing(step: Callable[[int], Next]) -> list[Action]:
    """Up and down a list. `step` is given -1 or 1."""
    return [
        Action(("down",), lambda: step(1), say("choose"), "↑↓"),
        Action(("up",), lambda: step(-1)),
    ]


def sideways() -> tuple[str, str]:
    """The arrow keys that go back and forward along a line of a page."""
    return ("right", "left") if is_right_to_left() else ("left", "right")


def draw_choice(canvas: Canvas, y: int, text: str, chosen: bool) -> int:
    """The start of a line in a list. Returns the column after it."""
    canvas.write(0, y, "▸" * chosen, canvas.palette.good)
    return canvas.write(2, y, text, canvas.palette.strong if chosen else canvas.palette.text)


def draw_header(canvas: Canvas, title: str, detail: str = "", status: str = "") -> None:
    canvas, palette = canvas.in_reading_order(), canvas.palette
    room = canvas.width - columns(status) - 4
    x = canvas.write(1, 0, f" {clipped(title, room - 2)} ", palette.chosen)
    while SEPARATOR in detail and columns(detail) > room - x + 1:
        detail = detail.rpartition(SEPARATOR)[0]
    if room - x > 4:
        canvas.write(x + 1, 0, clipped(detail, room - x + 1), palette.muted)
    canvas.right(0, status + " ", palette.strong)


def draw_footer(canvas: Canvas, actions: Sequence[Action]) -> None:
    """As many actions as fit. The last, the way out, always does, and help is the last to go."""
    canvas = canvas.in_reading_order()
    listed = [action for action in actions if action.label]

    def width(gap: int) -> int:
        return sum(columns(f"{a.key_name} {a.label}") + gap for a in listed) - gap

    while len(listed) > 1 and width(2) > canvas.width:
        spare = [action for action in listed[1:-1] if "f1" not in action.keys]
        listed.remove(spare[-1] if spare else listed[-2])
    gap = 3 if width(3) <= canvas.width - 2 else 2
    x, y = (canvas.width - width(gap)) // 2, canvas.height - 1
    for action in listed:
        x = canvas.button(x, y, action.key_name, canvas.palette.strong, action.run)
        x = canvas.button(x, y, f" {action.label}", canvas.palette.muted, action.run) + gap


def message_lines(message: Message, canvas: Canvas) -> list[str]:
    return wrapped(worded(message.text), min(canvas.width - 4, 100), canvas.height)


def draw_message(canvas: Canvas, y: int, message: Message) -> None:
    """From row `y` down, over whatever is there, or from higher up if it is too long for that."""
    palette = canvas.palette
    style = {
        "news": palette.chosen,
        "aside": palette.muted,
        "good": palette.faces["correct"].style,
        "bad": palette.faces["refused"].style if palette.faces["refused"].fill else palette.bad,
    }[message.tone]
    lines = message_lines(message, canvas)
    width = max(map(columns, lines), default=0) + 2
    for row, line in enumerate(lines, min(y, canvas.height - len(lines))):
        canvas.centre(row, centred(line, width), style)


def draw_scrollbar(canvas: Canvas, x: int, first: int, shown: int, total: int) -> None:
    if total <= shown:
        return
    length = max(1, canvas.height * shown // total)
    top = round((canvas.height - length) * first / (total - shown))
    for y in range(canvas.height):
        held = top <= y < top + length
        canvas.write(
            x, y, "┃" if held else "│", canvas.palette.text if held else canvas.palette.faint
        )


def draw_too_small(canvas: Canvas) -> None:
    text = say("This window is too small. Enlarge it to go on: nothing is lost.")
    y = max(0, (canvas.height - len(wrapped(text, canvas.width))) // 2)
    canvas.centred_paragraph(y, text, canvas.palette.strong)
