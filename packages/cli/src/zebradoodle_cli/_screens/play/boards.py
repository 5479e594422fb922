"""Drawing boards, each with its rows of tiles."""

from collections.abc import Callable
from functools import partial

from zebradoodle_cli._screens.drawing.canvas import Box, Canvas
from zebradoodle_cli._screens.drawing.chrome import draw_scrollbar
from zebradoodle_cli._screens.drawing.text import clipped, columns
from zebradoodle_cli._screens.drawing.tiles import (
    TINY,
    Tile,
    TileSize,
    draw_tile,
    draw_tiles,
    symbol_width,
)
from zebradoodle_cli._screens.play.frame import Frame, is_open
from zebradoodle_cli._screens.play.layout import Layout

_MOST_UNFOLDED = 4


def draw_boards(
    canvas: Canvas, layout: Layout, frame: Frame, rows: int, focus_on: Callable[[int], None]
) -> int:
    """Returns how many rows of the fullest board did not fit."""
    hidden = 0
    for index, box in zip(_in_view(layout, frame), layout.boards, strict=False):
        canvas.on_click(box, partial(focus_on, index))
        if len(frame.view["boards"]) > 1:
            _draw_label(canvas.part(box), frame, index)
            box = box._replace(y=box.y + 1, height=box.height - 1)
        hidden = max(hidden, _draw_board(canvas, box, layout, frame, index, rows))
    return hidden


def draw_unplaced(canvas: Canvas, x: int, y: int, symbols: list[str], room: int) -> None:
    """The symbols that a board has somewhere, as many as fit."""
    text = "".join(symbols)
    canvas.write(x, y, clipped(text, room), canvas.palette.faces["present"].style)


def _in_view(layout: Layout, frame: Frame) -> list[int]:
    """Every board, or else the page of open boards that the focus is on."""
    boards = frame.settled["boards"]
    if len(layout.boards) == len(boards):
        return list(range(len(boards)))
    over = frame.settled["status"] != "playing"
    wanted = [at for at, board in enumerate(boards) if over or is_open(board) or at == frame.focus]
    room = len(layout.boards)
    start = max(0, min(wanted.index(frame.focus) // room * room, len(wanted) - room))
    return wanted[start : start + room]


def _draw_label(canvas: Canvas, frame: Frame, index: int) -> None:
    palette, board = canvas.palette, frame.settled["boards"][index]
    focused = index == frame.focus
    rule, style = ("━", palette.text) if focused else ("─", palette.faint)
    canvas.write(0, 0, rule * canvas.width, style)
    # Above tiny tiles, a few symbols would be taken for a guess.
    roomy = canvas.width > 2 * frame.view["width"]
    number = f" {index + 1} " if roomy else str(index + 1)
    x = canvas.write(0, 0, number, palette.chosen if focused else palette.muted)
    room = canvas.width - x - 1
    if board["solved"]:
        turns = len(board["rows"])
        canvas.right(0, f" ✓ in {turns}" if room > 8 else "✓", palette.good)
    elif board["answer"]:
        fits = columns(board["answer"]) < room
        canvas.right(0, f" {board['answer']}" if fits else "✗", palette.bad)
    elif roomy and 0 < (width := columns("".join(board["unplaced"]))) <= room:
        canvas.write(canvas.width - width - 1, 0, " ")
        draw_unplaced(canvas, canvas.width - width, 0, board["unplaced"], room)


def _draw_board(
    canvas: Canvas, box: Box, layout: Layout, frame: Frame, index: int, slots: int
) -> int:
    view, size = frame.view, layout.size
    board = frame.settled["boards"][index]
    room = (box.height + size.leading) // (size.height + size.leading)
    blank: list[Tile] = [("", "empty")] * view["width"]
    rows = [] if board["locked"] else frame.history(index)
    latest = len(rows) - 1 if len(rows) == len(view["guesses"]) else None
    many = len(view["boards"]) > _MOST_UNFOLDED
    if board["solved"] and many and index != frame.focus and view["status"] == "playing":
        rows, latest = rows[-1:], None
    entry = len(rows) if frame.takes_input(index) and not board["locked"] else None
    if entry is not None and not (layout.overview and entry >= room):
        rows.append(frame.input_row(index))
    if len(rows) > room and _draw_in_columns(canvas.part(box), rows, view["width"]):
        return 0

    hidden = max(0, len(rows) - room)
    # However far back the player looks, the latest guess and the input row stay.
    pinned = 2 if entry is not None and len(rows) > entry else 1
    first = max(0, hidden - frame.scroll)
    numbers = [*range(first, first + room - pinned), *range(hidden + room - pinned, hidden + room)]
    for line, number in enumerate(numbers[:slots] if not hidden else numbers):
        y = box.y + line * (size.height + size.leading)
        if number >= len(rows):
            if not board["solved"] or len(view["boards"]) == 1:
                draw_tiles(canvas, box.x, y, size, blank)
        elif number == latest:
            _draw_latest(canvas, box.x, y, size, rows[number], frame)
        else:
            draw_tiles(canvas, box.x + frame.sway * (number == entry), y, size, rows[number])
    bar = canvas.part(box._replace(x=box.x + box.width, width=1))
    draw_scrollbar(bar, 0, first, room, len(rows))
    if board["locked"]:
        text = " locked " if box.width > 8 else "lock"
        canvas.part(box).centre(min(box.height, size.down(slots)) // 2, text, canvas.palette.muted)
    return hidden


def _draw_in_columns(canvas: Canvas, rows: list[list[Tile]], width: int) -> bool:
    """Draw a long history in columns of tiny tiles, if it fits that way."""
    size = TINY.holding(symbol_width(symbol for row in rows for symbol, _ in row))
    count = -(-len(rows) // canvas.height)
    if count < 2 or count * (size.across(width) + 2) - 2 > canvas.width:
        return False
    step = (canvas.width - size.across(width)) // (count - 1)
    for number, row in enumerate(rows):
        draw_tiles(canvas, number // canvas.height * step, number % canvas.height, size, row)
    return True


def _draw_latest(
    canvas: Canvas, x: int, y: int, size: TileSize, row: list[Tile], frame: Frame
) -> None:
    """The row that turns, and that hops if it wins."""
    tall = size.height > 1
    turning = int(frame.turned * len(row))
    hopping = None if frame.hop is None else int(frame.hop * len(row))
    for place, tile in enumerate(row):
        left = x + place * (size.width + size.gap)
        if tall and place == turning:
            draw_tile(canvas, left, y + size.height // 2, TileSize(size.width, 1), tile)
        elif place == hopping:
            draw_tile(canvas, left, y - tall, size, tile if tall else (tile[0], "typed"))
        else:
            draw_tile(canvas, left, y, size, tile)
