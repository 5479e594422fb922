"""Drawing boards, each with its rows of tiles."""

from collections.abc import Callable
from functools import partial

from zebradoodle_cli._language import say
from zebradoodle_cli._screens.drawing.canvas import Box, Canvas
from zebradoodle_cli._screens.drawing.captions import solved_in
from zebradoodle_cli._screens.drawing.chrome import draw_scrollbar
from zebradoodle_cli._screens.drawing.palette import mark_face
from zebradoodle_cli._screens.drawing.rows import (
    Row,
    RowPlan,
    draw_headings,
    draw_part,
    draw_row,
    parts,
    plan_row,
)
from zebradoodle_cli._screens.drawing.text import clipped, columns
from zebradoodle_cli._screens.drawing.tiles import TINY
from zebradoodle_cli._screens.play.typing.frame import Frame, is_unsolved, most_rows
from zebradoodle_cli._screens.play.typing.layout import Layout

_MOST_UNFOLDED = 4


def draw_boards(
    canvas: Canvas, layout: Layout, frame: Frame, rows: int, focus_on: Callable[[int], None]
) -> int:
    """Returns how many rows of the fullest board did not fit."""
    hidden, plan = 0, layout.row
    for index, box in zip(_in_view(layout, frame), layout.boards, strict=False):
        canvas.on_click(box, partial(focus_on, index))
        labelled = frame.boards["total"] > 1
        if labelled:
            _draw_label(canvas.part(box), frame, index)
        draw_headings(canvas, box.x, box.y + labelled, plan)
        above = labelled + plan.above
        box = box._replace(y=box.y + above, height=box.height - above)
        hidden = max(hidden, _draw_board(canvas, box, layout, frame, index, rows))
    return hidden


def draw_unplaced(canvas: Canvas, x: int, y: int, tiles: list[str], room: int) -> None:
    """The tiles that a board has somewhere, as many as fit."""
    style = canvas.palette.faces[mark_face("present")].style
    canvas.write(x, y, clipped("".join(tiles), room), style)


def _in_view(layout: Layout, frame: Frame) -> list[int]:
    """Every board that the view shows, or else the page of open ones that the focus is on."""
    grids, room = frame.settled["grids"], len(layout.boards)
    if room >= len(grids):
        return list(range(len(grids)))
    over = not frame.open and frame.turned == 1
    wanted = [at for at, grid in enumerate(grids) if over or is_unsolved(grid) or at == frame.focus]
    start = max(0, min(wanted.index(frame.focus) // room * room, len(wanted) - room))
    return wanted[start : start + room]


def _draw_label(canvas: Canvas, frame: Frame, index: int) -> None:
    palette, board = canvas.palette, frame.settled["grids"][index]
    focused = index == frame.focus
    rule, style = ("━", palette.text) if focused else ("─", palette.faint)
    canvas.write(0, 0, rule * canvas.width, style)
    # Above tiny tiles, a few letters would be taken for a guess.
    roomy = canvas.width > 2 * frame.boards["width"]
    number = f" {board['number']} " if roomy else str(board["number"])
    x = canvas.write(0, 0, number, palette.chosen if focused else palette.muted)
    room = canvas.width - x - 1
    if board["state"] == "solved":
        text = f" ✓ {solved_in(len(board['lines']))}"
        canvas.right(0, text if columns(text) <= room else "✓", palette.good)
    elif answer := board["answer"]:
        canvas.right(0, f" {answer}" if columns(answer) < room else "✗", palette.bad)
    elif roomy and 0 < (width := columns("".join(board["unplaced"]))) <= room:
        canvas.write(canvas.width - width - 1, 0, " ")
        draw_unplaced(canvas, canvas.width - width, 0, board["unplaced"], room)


def _draw_board(
    canvas: Canvas, box: Box, layout: Layout, frame: Frame, index: int, slots: int
) -> int:
    boards, plan, state = frame.boards, layout.row, frame.settled["grids"][index]["state"]
    room = (box.height + plan.leading) // plan.pitch
    blank = Row([("", "empty")] * boards["width"], [("", "empty")] * len(plan.cells))
    # Each row is the number of a turn, or None for the input row. Only those in sight are built.
    rows: list[int | None] = []
    if state != "locked":
        rows += range(len(boards["grids"][index]["lines"]))
    latest = most_rows(boards) - 1
    many = boards["total"] > _MOST_UNFOLDED
    if state == "solved" and many and index != frame.focus and frame.open:
        rows = rows[-1:]
    takes_input = frame.takes_input(index) and state != "locked"
    if takes_input and not (layout.overview and len(rows) >= room):
        rows.append(None)

    def row_of(turn: int | None) -> Row:
        if turn is None:
            return frame.input_row(index)._replace(cells=blank.cells)
        return frame.played_row(index, turn)

    def draw_turn(x: int, y: int, plan: RowPlan, turn: int | None) -> None:
        draw_row(canvas, x, y, plan, row := row_of(turn))
        if turn is None or plan.shape.as_text:
            return
        for place, (box, tile) in enumerate(zip(plan.tiles, row.tiles, strict=False)):
            if box:
                target = f"board:{boards['grids'][index]['number']}:{turn}:{place}"
                frame.notes.attach(canvas, box._replace(x=x + box.x, y=y + box.y), target, tile)

    # Parts that follow a board must stay in line with its last row.
    if (
        len(rows) > room
        and not layout.below.height
        and (places := _in_columns(box, plan, len(rows)))
    ):
        for (x, y), turn in zip(places, rows, strict=True):
            draw_turn(x, y, plan_row(plan.shape, TINY), turn)
        return 0

    hidden = max(0, len(rows) - room)
    # However far back the player looks, the latest guess and the input row stay.
    pinned = min(room, 2 if None in rows[-1:] else 1)
    first = max(0, hidden - frame.scroll)
    numbers = [*range(first, first + room - pinned), *range(hidden + room - pinned, hidden + room)]
    for line, number in enumerate(numbers[:slots] if not hidden else numbers):
        y = box.y + line * plan.pitch
        if number >= len(rows):
            if state != "solved" or boards["total"] == 1:
                draw_row(canvas, box.x, y, plan, blank)
        elif (turn := rows[number]) == latest and (frame.turned < 1 or frame.hop is not None):
            _draw_moving(canvas, box.x, y, plan, row_of(turn), frame)
        else:
            draw_turn(box.x + frame.sway * (turn is None), y, plan, turn)
    bar = canvas.part(box._replace(x=box.x + box.width, width=1))
    draw_scrollbar(bar, 0, first, room, len(rows))
    if state == "locked":
        text = f" {say('locked')} "
        text = text if columns(text) <= box.width else "#"
        canvas.part(box).centre(min(box.height, plan.down(slots)) // 2, text, canvas.palette.muted)
    return hidden


def _in_columns(box: Box, plan: RowPlan, rows: int) -> list[tuple[int, int]]:
    """Where a long history goes as columns of tiny tiles, if it fits that way."""
    across = plan_row(plan.shape, TINY).across
    count = -(-rows // box.height)
    if count < 2 or plan.cells or count * (across + 2) - 2 > box.width:
        return []
    step = (box.width - across) // (count - 1)
    return [(box.x + at // box.height * step, box.y + at % box.height) for at in range(rows)]


def _draw_moving(canvas: Canvas, x: int, y: int, plan: RowPlan, row: Row, frame: Frame) -> None:
    """The row that turns, and that hops if it wins."""
    tall, pieces = plan.size.height > 1, parts(plan, row)
    turning = int(frame.turned * len(pieces))
    hopping = None if frame.hop is None else int(frame.hop * len(pieces))
    for place, (box, tile) in enumerate(pieces):
        if tall and place == turning:
            box = box._replace(y=box.y + box.height // 2, height=1)
        elif place == hopping:
            box, tile = box._replace(y=box.y - tall), tile if tall else (tile[0], "typed")
        draw_part(canvas, x, y, plan, box, tile)
