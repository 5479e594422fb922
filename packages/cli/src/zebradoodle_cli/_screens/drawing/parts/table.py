"""A part that is rows of texts in columns. Rows that each have one mark are bands."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate, zip_longest
from typing import NamedTuple

from zebradoodle.documents import CellView, SceneView, TableView
from zebradoodle_cli._language import worded
from zebradoodle_cli._screens.drawing.canvas import Box, Canvas
from zebradoodle_cli._screens.drawing.parts.text import draw_band, shown_cell
from zebradoodle_cli._screens.drawing.parts.tiles import FULL_WIDTH
from zebradoodle_cli._screens.drawing.text import columns, wrapped
from zebradoodle_cli._screens.drawing.tiles import Tile, TileSize


class TableBlock(NamedTuple):
    headings: tuple[Tile, ...]
    rows: tuple[tuple[Tile, ...], ...]

    @property
    def across(self) -> int:
        """The columns that it takes, if nothing has to wrap."""
        return sum(_natural_widths(self))

    @property
    def is_bands(self) -> bool:
        """Whether each row is a marked label and text. They stand in for tiles, in their size."""
        looks = [{face for _, face in row} for row in self.rows]
        is_short = all(len(row) <= 2 for row in self.rows)
        return not self.headings and is_short and all(len(f) == 1 and all(f) for f in looks)

    def height(self, width: int, size: TileSize) -> int:
        return max((box.y + box.height for box, _ in _placed(self, width, size)), default=0)

    def draw(self, canvas: Canvas, size: TileSize, centred: bool) -> None:
        placed = _placed(self, canvas.width, size)
        across = max(box.x + box.width for box, _ in placed)
        left = (canvas.width - across) // 2 if centred else 0
        canvas, left = canvas.left_to_right(left, across)
        for at, (box, (text, face)) in enumerate(placed):
            lines = [*wrapped(text, max(1, box.width - 2)), *[""] * box.height][: box.height]
            for y, line in enumerate(lines, box.y):
                if face:
                    draw_band(canvas, left + box.x, y, box.width, (line, face))
                else:
                    style = canvas.palette.muted if at < len(self.headings) else None
                    canvas.write(left + box.x + 1, y, line, style)


def table_block(part: TableView, scene: SceneView) -> TableBlock:
    def row(cells: Sequence[CellView]) -> Iterator[Tile]:
        """A band of one mark needs its sign only once."""
        is_band = len({cell["mark"] for cell in cells}) == 1 and not part["columns"]
        for at, cell in enumerate(cells):
            text, face = shown_cell(cell, scene)
            yield worded(cell["text"]) if at and is_band else text, face

    headings = tuple((worded(heading), "") for heading in part["columns"])
    return TableBlock(headings, tuple(tuple(row(cells)) for cells in part["rows"] if cells))


def _natural_widths(table: TableBlock) -> list[int]:
    by_column = zip_longest(table.headings, *table.rows, fillvalue=("", ""))
    return [max(columns(text) for text, _ in cells) + 2 for cells in by_column]


@lru_cache(maxsize=32)
def _placed(table: TableBlock, width: int, size: TileSize) -> list[tuple[Box, Tile]]:
    """Each heading and cell with its box. The widest columns give way first."""
    widths = _natural_widths(table)
    is_marked = any(face for row in table.rows for _, face in row)
    while widths and sum(widths) > width and max(widths) > 3:
        widths[widths.index(max(widths))] -= 1
    leading = is_marked and size.height + size.leading > 1
    placed: list[tuple[Box, Tile]] = []
    y = 0
    for row in filter(None, [table.headings, *table.rows]):
        if table.is_bands:
            for cell in row:
                room = min(width, FULL_WIDTH)
                placed.append((Box(0, y, room, len(wrapped(cell[0], room - 2)) or 1), cell))
                y += placed[-1][0].height
            y += leading
            continue
        cells = list(zip(row, accumulate(widths, initial=0), widths, strict=False))
        height = max(len(wrapped(text, max(1, room - 2))) or 1 for (text, _), _, room in cells)
        placed += [(Box(x, y, room, height), cell) for cell, x, room in cells]
        y += height + (leading and row is not table.headings)
    return placed
