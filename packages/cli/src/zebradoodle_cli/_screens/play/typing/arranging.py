"""Choosing a layout, from the number of boards, their width and the window.

A grid shows every board whole. If none fits, an overview gives a line to what is known of each
board, and beside it go the histories of as many as there is room for. Each function here yields
the layouts of its kind that fit, the best first.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product

from zebradoodle_cli._screens.drawing import tiles
from zebradoodle_cli._screens.drawing.canvas import Box
from zebradoodle_cli._screens.drawing.parts import Stack
from zebradoodle_cli._screens.drawing.rows import RowPlan, plan_row
from zebradoodle_cli._screens.play.typing import key_layouts as keyboards
from zebradoodle_cli._screens.play.typing.key_layouts import Keys
from zebradoodle_cli._screens.play.typing.layout import Layout, Overview, Shape

_ROOMY = (tiles.HUGE, tiles.LARGE, tiles.MEDIUM, tiles.SQUARE, tiles.SPACED, tiles.SMALL)
_LINED = tiles.SMALL._replace(leading=1)
_MOST_TINY_BOARDS = 8  # Any more are easier to read in an overview.
_MOST_SCROLLED_BOARDS = 4
_LEAST_ROWS = 4
_GUTTER = 3


@lru_cache(maxsize=16)
def arrange(shape: Shape, width: int, height: int) -> Layout | None:
    """The best layout for the room below the header, or None if it is too small."""
    layout = next(_Room(shape, width, height).layouts(), None)
    if not (layout and shape.above.blocks):
        return layout
    # The room for all the other parts was left under the board, which now moves down into it.
    (board,), below = layout.boards, layout.below
    over = _lines_for(shape.above, layout.row, below.width)
    return layout._replace(
        above=below._replace(y=board.y, height=over),
        boards=(board._replace(y=board.y + over),),
        below=below._replace(y=below.y + over, height=below.height - over),
    )


def _lines_for(stack: Stack, plan: RowPlan, width: int) -> int:
    """For parts next to the boards, in tiles of the same size."""
    height = stack.height(width, plan.size)
    return height and plan.leading + height


class _Room:
    def __init__(self, shape: Shape, width: int, height: int) -> None:
        self.shape, self.width, self.height = shape, width, height
        self.keys = shape.keys, shape.labels
        self.roomy = [plan_row(shape.row, size) for size in _ROOMY]
        self.small, self.tiny = self.roomy[-1], plan_row(shape.row, tiles.TINY)
        self.wrapped = [plan_row(shape.row, size, width - 2) for size in (tiles.SMALL, tiles.TINY)]
        self.plain = keyboards.for_one_board(*self.keys, width, height)

    def layouts(self) -> Iterator[Layout]:
        boards, rows = self.shape.boards, self.shape.rows
        if boards == 1:
            yield from self._lone_board()
        yield from self._grids(self.roomy, boards, rows)
        if boards <= _MOST_TINY_BOARDS:
            yield from self._grids([self.tiny], boards, rows)
        if boards <= _MOST_SCROLLED_BOARDS:
            yield from self._scrolling(boards)
        if boards > 1:
            yield from self._overviews()
            yield from self._scrolling(1)

    def _below(self, plan: RowPlan, width: int) -> int:
        return sum(_lines_for(parts, plan, width) for parts in (self.shape.above, self.shape.below))

    def _lone_board(self) -> Iterator[Layout]:
        """Large tiles matter most, and then keys whose rows do not touch."""
        shape, tall = self.shape, [keys for keys in self.plain if keys.size.height > 1]
        for plan, keys in product(self.roomy[:3], tall[:1]):
            height = plan.down(shape.rows) + self._below(plan, self.width)
            if height + keys.height + 3 <= self.height:
                yield from self._grid(plan, keys, 1, 1, shape.rows)
        large, tall = self.roomy[2], [*tall, *keyboards.keypads(*self.keys)]
        yield from self._side_by_side(large, tall)
        stacked = self._grids(self.roomy[:4], 1, shape.rows)
        yield from (layout for layout in stacked if not layout.keys.reflowed)
        spaced = plan_row(shape.row, tiles.SPACED)
        yield from self._side_by_side(spaced, [*tall, *keyboards.lined(*self.keys)])
        lined = plan_row(shape.row, _LINED)
        yield from self._grids([spaced, lined, self.wrapped[0]], 1, shape.rows)

    def _side_by_side(self, plan: RowPlan, options: list[Keys]) -> Iterator[Layout]:
        for keys in options:
            width, under = plan.across, self._below(plan, plan.across)
            height = plan.down(self.shape.rows) + under
            spare = self.width - width - keys.width
            if spare >= 2 * _GUTTER and max(height, keys.height + 4) <= self.height:
                gutter = min(8, (spare + 4) // 3)
                board = Box(
                    (spare - gutter) // 2, (self.height - height) // 2, width, height - under
                )
                below = board._replace(y=board.y + board.height, height=under)
                y = (self.height - keys.height) // 2
                keyboard = Box(board.x + width + gutter, y, keys.width, keys.height)
                margin = min(gutter, board.x)
                message = Box(keyboard.x - margin, y + keys.height + 1, keys.width + 2 * margin, 1)
                yield Layout(plan, (board,), 1, keys, keyboard, message, below)

    def _scrolling(self, boards: int) -> Iterator[Layout]:
        for plan in (self.small, self.tiny, *self.wrapped):
            for rows in range(min(self.shape.rows, self.height), _LEAST_ROWS - 1, -1):
                yield from self._grids([plan], boards, rows)

    def _grids(self, plans: list[RowPlan], boards: int, rows: int) -> Iterator[Layout]:
        # Even rows of boards come before ragged ones, and few rows before many.
        counts = sorted(range(boards, 0, -1), key=lambda across: boards % across > 0)
        for split, plan, across in product((True, False), plans, counts):
            if across * plan.across <= self.width:
                options = keyboards.per_board(*self.keys, boards, across) if split else self.plain
                for keys in options:
                    yield from self._grid(plan, keys, boards, across, rows)

    def _grid(
        self, plan: RowPlan, keys: Keys, boards: int, across: int, rows: int
    ) -> Iterator[Layout]:
        width = plan.across
        height = plan.down(rows) + (self.shape.boards > 1)  # Each of several has a label.
        gutter = min(plan.size.gap + 4, (self.width - across * width) // (across + 1) + 1)
        grid_width = across * (width + gutter) - gutter
        down = -(-boards // across)
        step = height + (down * (height + 1) + keys.height <= self.height)
        under = self._below(plan, self.width)
        grid_height = (down - 1) * step + height + under
        spare = self.height - grid_height - 1 - keys.height
        cramped = spare < 2 * keys.lid or (across > 1 and gutter < plan.size.gap + 2)
        if cramped or max(grid_width, keys.width) > self.width:
            return
        pause = int(spare > 2)
        x, y = (self.width - grid_width) // 2, (spare + 1) // 2 - pause
        boxes = tuple(
            Box(x + at % across * (width + gutter), y + at // across * step, width, height)
            for at in range(boards)
        )
        keyboard = Box(0, y + grid_height + 1 + pause, self.width, keys.height)
        below = Box(0, y + grid_height - under, self.width, under)
        yield Layout(plan, boxes, across, keys, keyboard, _above(keyboard), below)

    def _overviews(self) -> Iterator[Layout]:
        """Those with a line for every board, and then those with a page of lines."""
        small, tiny = self.small, self.tiny
        row = self.shape.row
        known = row._replace(cells=(), headings=(), signed=False)
        sizes = (_LINED, tiles.SMALL, tiles.TINY._replace(leading=1), tiles.TINY)
        lines = [plan_row(known, size) for size in sizes]
        entries = [plan_row(known, size) for size in (tiles.MEDIUM, tiles.SMALL, tiles.TINY)]
        styles = [
            *product([False], (small, tiny), lines),
            *product([True], (small, tiny), lines[-1:]),
        ]
        for paged, plan, line in styles:
            room = self.width - plan.across - _GUTTER - 1
            found = [
                fit
                for keys in keyboards.for_one_board(*self.keys, room, self.height)
                for entry in entries
                for fit in self._overview(plan, line, entry, keys, room)
                if paged or fit[0] == self.shape.boards
            ]
            yield from (layout for _, layout in sorted(found, key=_drawbacks))

    def _overview(
        self, plan: RowPlan, line: RowPlan, entry: RowPlan, keys: Keys, room: int
    ) -> Iterator[tuple[int, Layout]]:
        """With `room` columns for all but one history. Also gives how many lines are in view."""
        shape = self.shape
        spare = min(shape.row.width, 6) * shape.row.symbol
        line_width = shape.digits + 2 + line.across + spare + 2
        under = self._below(plan, self.width)
        below, free = entry.height + keys.height + 2, self.height - under
        down = (free - below + line.leading) // (1 + line.leading)
        if down < 2 or max(line_width, keys.width, entry.across) > room:
            return
        across = min(max(-(-shape.boards // down), keys.width // line_width), room // line_width)
        down = min(down, -(-shape.boards // across))
        left = max(across * line_width, keys.width, entry.across)
        step = plan.across + _GUTTER
        histories = min(shape.boards, (self.width - left - 1) // step)
        used = line.down(down) + below
        height = min(free, max(used + 2, plan.down(shape.rows) + 1))
        x, y = (self.width - left - histories * step) // 2, (free - height) // 2

        keyboard = Box(x, y + height - keys.height, left, keys.height)
        lines_at = x + (left - across * line_width) // 2, y + (height - used + 1) // 2
        lines = Box(*lines_at, across * line_width, line.down(down) + 1)
        row = Box(x, keyboard.y - 1 - entry.height, left, entry.height)
        overview = Overview(
            lines, line, shape.digits + 2, across, down, line_width, spare, row, entry
        )
        boxes = tuple(
            Box(x + left + 2 + at * step, y, step - _GUTTER, height) for at in range(histories)
        )
        foot = Box(0, y + height, self.width, under)
        layout = Layout(plan, boxes, across, keys, keyboard, _above(keyboard), foot, overview)
        yield min(shape.boards, across * down), layout


def _drawbacks(fit: tuple[int, Layout]) -> tuple[int, ...]:
    """Of an overview, the worst first."""
    lines, layout = fit
    keys = layout.keys
    return keys.reflowed, -lines, keys.size.width < 3, keys.crowded, -len(layout.boards)


def _above(box: Box) -> Box:
    return box._replace(y=box.y - 1, height=1)
