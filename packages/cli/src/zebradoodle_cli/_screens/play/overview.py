"""What is known of every board, a line for each, and the one input row that goes with them."""

from collections.abc import Callable
from functools import partial

from zebradoodle_cli._screens.drawing.canvas import Box, Canvas
from zebradoodle_cli._screens.drawing.tiles import Tile, TileSize, draw_tiles
from zebradoodle_cli._screens.play.boards import draw_unplaced
from zebradoodle_cli._screens.play.frame import Frame
from zebradoodle_cli._screens.play.layout import NUMBER_WIDTH, Overview


def draw_overview(
    canvas: Canvas, overview: Overview, frame: Frame, focus_on: Callable[[int], None]
) -> None:
    _draw_entry(canvas.part(overview.entry), overview.entry_size, frame)
    canvas = canvas.part(overview.box)
    total, room = len(frame.view["boards"]), overview.across * overview.down
    first = frame.focus // room * room
    shown = range(first, min(total, first + room))
    for index in shown:
        down, across = divmod(index - first, overview.across)
        box = Box(
            across * overview.line_width, down * (1 + overview.size.leading), overview.line_width, 1
        )
        _draw_line(canvas.part(box), overview, frame, index)
        canvas.on_click(box, partial(focus_on, index))
    if total > room:
        text = f"{first + 1}–{shown.stop} of {total}"
        canvas.centre(canvas.height - 1, text, canvas.palette.muted)


def _draw_entry(canvas: Canvas, size: TileSize, frame: Frame) -> None:
    """The input row or, once the game is over, its last guess."""
    view = frame.view
    if view["status"] == "playing":
        row = frame.input_row(frame.focus)
    else:
        row = [(symbol, "input") for guess in view["guesses"][-1:] for symbol in guess]
    x = (canvas.width - size.across(view["width"])) // 2
    draw_tiles(canvas, x + frame.sway, 0, size, row)


def _draw_line(canvas: Canvas, overview: Overview, frame: Frame, index: int) -> None:
    palette, board = canvas.palette, frame.settled["boards"][index]
    style = palette.faint if board["solved"] else palette.muted
    if index == frame.focus:
        style = palette.chosen
    canvas.write(0, 0, f"{index + 1:>2} ", style)
    width = overview.size.across(frame.view["width"])
    after = NUMBER_WIDTH + width + 1
    if board["solved"]:
        turns = f" in {len(board['rows'])}" if overview.size.width > 2 else ""
        spans = [
            ("✓ ", palette.good),
            (board["answer"] or "", palette.muted),
            (turns, palette.faint),
        ]
        canvas.spans(NUMBER_WIDTH, 0, spans)
    elif board["answer"]:
        canvas.write(NUMBER_WIDTH, 0, f"✗ {board['answer']}", palette.bad)
    elif board["locked"]:
        canvas.write(NUMBER_WIDTH, 0, "locked", palette.faint)
    else:
        known: list[Tile] = [(s, "correct") if s else ("", "empty") for s in board["placed"]]
        draw_tiles(canvas, NUMBER_WIDTH, 0, overview.size, known)
        draw_unplaced(canvas, after, 0, board["unplaced"], overview.spare)
