"""What is known of every board, a line for each, and the one input row that goes with them."""

from collections.abc import Callable
from functools import partial

from zebradoodle_cli._language import say
from zebradoodle_cli._reading import is_open
from zebradoodle_cli._screens.drawing.canvas import Box, Canvas
from zebradoodle_cli._screens.drawing.captions import solved_in
from zebradoodle_cli._screens.drawing.palette import mark_face
from zebradoodle_cli._screens.drawing.rows import Row, RowPlan, draw_row
from zebradoodle_cli._screens.play.boards import draw_unplaced
from zebradoodle_cli._screens.play.frame import Frame
from zebradoodle_cli._screens.play.layout import Overview


def draw_overview(
    canvas: Canvas, overview: Overview, frame: Frame, focus_on: Callable[[int], None]
) -> None:
    _draw_entry(canvas.part(overview.entry), overview.entry_row, frame)
    canvas = canvas.part(overview.box)
    order = frame.settled["shown"]
    total, room = len(order), overview.across * overview.down
    first = order.index(frame.focus) // room * room
    for at, index in enumerate(order[first : first + room]):
        down, across = divmod(at, overview.across)
        box = Box(across * overview.line_width, down * overview.line.pitch, overview.line_width, 1)
        _draw_line(canvas.part(box), overview, frame, index)
        canvas.on_click(box, partial(focus_on, index))
    if total > room:
        text = say(
            "{first}–{last} of {total}", first=first + 1, last=min(total, first + room), total=total
        )
        canvas.centre(canvas.height - 1, text, canvas.palette.muted)
    elif (left := sum(map(is_open, frame.settled["boards"]))) > total:
        text = say("The {shown} nearest to done, of {left:,} left", shown=total, left=left)
        canvas.centre(canvas.height - 1, text, canvas.palette.muted)


def _draw_entry(canvas: Canvas, plan: RowPlan, frame: Frame) -> None:
    """The input row or, once the game is over, its last guess."""
    view = frame.view
    if view["status"] == "playing":
        row = frame.input_row(frame.focus)
    else:
        row = Row([(face, "input") for faces in view["faces"][-1:] for face in faces])
    x = (canvas.width - plan.across) // 2
    draw_row(canvas, x + frame.sway, 0, plan, row)


def _draw_line(canvas: Canvas, overview: Overview, frame: Frame, index: int) -> None:
    palette, board = canvas.palette, frame.settled["boards"][index]
    style = palette.faint if board["solved"] else palette.muted
    if index == frame.focus:
        style = palette.chosen
    x = overview.number_width
    canvas.write(0, 0, f"{index + 1:>{x - 2}} ", style)
    if board["solved"]:
        turns = f" {solved_in(len(board['rows']))}" if overview.line.size.width > 2 else ""
        spans = [
            ("✓ ", palette.good),
            (board["spelling"] or "", palette.muted),
            (turns, palette.faint),
        ]
        canvas.spans(x, 0, spans)
    elif board["answer"]:
        canvas.write(x, 0, f"✗ {board['spelling']}", palette.bad)
    elif board["locked"]:
        canvas.write(x, 0, say("locked"), palette.faint)
    else:
        known = [
            (tile, mark_face("correct")) if tile else ("", "empty") for tile in board["placed"]
        ]
        draw_row(canvas, x, 0, overview.line, Row(known))
        draw_unplaced(canvas, x + overview.line.across + 1, 0, board["unplaced"], overview.spare)
