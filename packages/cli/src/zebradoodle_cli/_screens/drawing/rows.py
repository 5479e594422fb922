"""A guess's row: where its tiles and cells go, and drawing them there."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby, zip_longest
from typing import NamedTuple

from zebradoodle_cli._screens.drawing.canvas import Box, Canvas
from zebradoodle_cli._screens.drawing.text import clipped, columns
from zebradoodle_cli._screens.drawing.tiles import TINY, Tile, TileSize, draw_tile

_WIDEST = 999


class Row(NamedTuple):
    """Both are in reading order."""

    tiles: Sequence[Tile]
    cells: Sequence[Tile] = ()


class RowShape(NamedTuple):
    """What all the rows of a game have in common."""

    width: int  # in tiles
    symbol: int = 1  # columns for the widest tile's text
    spaces: tuple[int, ...] = ()  # the places between words
    cells: tuple[int, ...] = ()  # columns for each cell's text
    headings: tuple[str, ...] = ()
    right_to_left: bool = False
    signed: bool = False  # a tile needs room for its mark's sign
    as_text: bool = False  # the guess is one wide tile, since its cells say what matters


class RowPlan(NamedTuple):
    """A shape at one size. Boxes are measured from the row's top left, and a space has none."""

    shape: RowShape
    size: TileSize
    tiles: tuple[Box | None, ...]
    cells: tuple[Box, ...]
    across: int
    height: int
    leading: int  # lines between rows
    above: int  # lines for the headings

    @property
    def pitch(self) -> int:
        return self.height + self.leading

    def down(self, rows: int) -> int:
        return self.above + rows * self.pitch - self.leading


@lru_cache(maxsize=256)
def plan_row(shape: RowShape, size: TileSize, room: int | None = None) -> RowPlan:
    """With `room`, a row that is wider than that wraps, between words where it can."""
    bare = size.width == 1
    size = size.holding(shape.symbol + (bare and shape.signed))
    padding = 1 if bare else 4
    if shape.as_text:
        words = [[min(shape.width * shape.symbol + padding, room or _WIDEST)]]
    else:
        runs = groupby(range(shape.width), shape.spaces.__contains__)
        words = [[size.width for _ in run] for is_space, run in runs if not is_space]
    headed = zip_longest(shape.cells, map(columns, shape.headings), fillvalue=0)
    cells = [min(max(text + padding, heading + 1), room or _WIDEST) for text, heading in headed]
    between = size.gap + (1 if bare else 2)
    groups = [*((word, size.gap) for word in words), *([(cells, 1)] if cells else [])]
    boxes = [
        Box(x, line * size.height, width, size.height)
        for x, line, width in _flowed(groups, between, room)
    ]
    across = max(box.x + box.width for box in boxes)
    if shape.right_to_left:
        boxes = [box._replace(x=across - box.x - box.width) for box in boxes]
    placed = iter(boxes)
    places = range(1 if shape.as_text else shape.width)
    tiles = tuple(None if at in shape.spaces else next(placed) for at in places)
    lines = boxes[-1].y // size.height + 1
    leading = max(size.leading, lines > 1)
    above = len({box.y for box in boxes[-len(cells) :]}) if cells and shape.headings else 0
    return RowPlan(shape, size, tiles, tuple(placed), across, lines * size.height, leading, above)


def fitted_plan(shape: RowShape, sizes: Sequence[TileSize], room: int) -> RowPlan:
    """The first of `sizes` whose row fits `room`, or else the last one, wrapped."""
    plans = (plan_row(shape, size) for size in sizes)
    return next((p for p in plans if p.across <= room), None) or plan_row(shape, sizes[-1], room)


def _flowed(
    groups: list[tuple[list[int], int]], between: int, room: int | None
) -> Iterator[tuple[int, int, int]]:
    """The column, line and width of each thing in `groups` of widths, each with its own gap."""
    x = line = 0
    for widths, gap in groups:
        whole = sum(widths) + gap * (len(widths) - 1)
        for at, width in enumerate(widths):
            if x and room and x + (width if at else whole) > room:
                x, line = 0, line + 1
            yield x, line, width
            x += width + gap
        x += between - gap


def parts(plan: RowPlan, row: Row) -> list[tuple[Box, Tile]]:
    """Each tile and cell of `row` that is drawn, in reading order, with its box."""
    tiles = row.tiles
    if plan.shape.as_text and tiles:
        tiles = [("".join(text for text, _ in tiles), tiles[0][1])]
    found = [(box, tile) for box, tile in zip(plan.tiles, tiles, strict=False) if box]
    return [*found, *zip(plan.cells, row.cells, strict=False)]


def draw_part(canvas: Canvas, x: int, y: int, plan: RowPlan, box: Box, tile: Tile) -> None:
    """Draw one of the `parts` of the row whose top left is at `x` and `y`."""
    size = plan.size
    if (box.width, box.height) != size[:2]:
        size = size._replace(width=box.width, height=box.height)
    draw_tile(canvas, x + box.x, y + box.y, size, tile)


def draw_row(canvas: Canvas, x: int, y: int, plan: RowPlan, row: Row) -> None:
    canvas, x = canvas.left_to_right(x, plan.across)
    for box, tile in parts(plan, row):
        draw_part(canvas, x, y, plan, box, tile)
    if plan.shape.as_text and len({face for text, face in row.tiles if text}) > 1:
        _draw_own_marks(canvas, x, y, plan, row)


def draw_headings(canvas: Canvas, x: int, y: int, plan: RowPlan) -> None:
    """The cells' headings, on the `plan.above` lines from `y` down."""
    canvas, x = canvas.left_to_right(x, plan.across)
    for box, heading in zip(plan.cells, plan.shape.headings, strict=False):
        line = y + (box.y - plan.cells[0].y) // plan.size.height
        label = clipped(heading, box.width)
        canvas.part(Box(x + box.x, line, box.width, 1)).centre(0, label, canvas.palette.muted)


def _draw_own_marks(canvas: Canvas, x: int, y: int, plan: RowPlan, row: Row) -> None:
    """A guess that is drawn as text, where its letters have marks that differ."""
    if box := plan.tiles[0]:
        draw_part(canvas, x, y, plan, box, ("", "empty"))
        shape = RowShape(len(row.tiles), plan.shape.symbol, right_to_left=plan.shape.right_to_left)
        letters = plan_row(shape, TINY)
        left = x + box.x + (box.width - letters.across) // 2
        draw_row(canvas, left, y + box.height // 2, letters, Row(row.tiles))
