"""A part that is rows of texts in columns. Rows that each have one mark are bands."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import zip_longest

from zebradoodle.documents import CellView, SceneView, TableView
from zebradoodle_cli._language import worded
from zebradoodle_cli._screens.drawing.parts.text import Line, LinesBlock, shown_cell
from zebradoodle_cli._screens.drawing.parts.tiles import FULL_WIDTH
from zebradoodle_cli._screens.drawing.text import centred, columns, wrapped
from zebradoodle_cli._screens.drawing.tiles import Tile, TileSize


@dataclass(frozen=True)
class TableBlock(LinesBlock):
    headings: tuple[Tile, ...]
    rows: tuple[tuple[Tile, ...], ...]
    is_mirrored = False

    @property
    def across(self) -> int:
        """The columns that it takes, if nothing has to wrap."""
        return sum(_widths(self, columns))

    @property
    def is_bands(self) -> bool:
        """Whether each row is a marked label and text. They stand in for tiles, in their size."""
        looks = [{face for _, face in row} for row in self.rows]
        is_short = all(len(row) <= 2 for row in self.rows)
        return not self.headings and is_short and all(len(f) == 1 and all(f) for f in looks)

    def lines(self, width: int, size: TileSize) -> list[Line]:
        return _lines(self, width, size)


def table_block(part: TableView, scene: SceneView) -> TableBlock:
    def row(cells: Sequence[CellView]) -> Iterator[Tile]:
        """A band of one mark needs its sign only once."""
        is_band = len({cell["mark"] for cell in cells}) == 1 and not part["columns"]
        for at, cell in enumerate(cells):
            text, face = shown_cell(cell, scene)
            yield worded(cell["text"]) if at and is_band else text, face

    headings = tuple((worded(heading), "aside") for heading in part["columns"])
    return TableBlock(headings, tuple(tuple(row(cells)) for cells in part["rows"] if cells))


def _longest_word(text: str) -> int:
    return max(map(columns, text.split(" ")))


def _widths(table: TableBlock, measure: Callable[[str], int]) -> list[int]:
    by_column = zip_longest(table.headings, *table.rows, fillvalue=("", ""))
    return [max(measure(text) for text, _ in cells) + 2 for cells in by_column]


@lru_cache(maxsize=32)
def _lines(table: TableBlock, width: int, size: TileSize) -> list[Line]:
    """The widest columns give way first, but no word is broken while another column can wrap."""
    widths, whole = _widths(table, columns), _widths(table, _longest_word)
    while widths and sum(widths) > width and max(widths) > 3:
        can_wrap = [at for at, room in enumerate(widths) if room > whole[at]]
        widths[max(can_wrap or range(len(widths)), key=lambda at: widths[at])] -= 1
    is_marked = any(face for row in table.rows for _, face in row)
    gap: list[Line] = [[]] if is_marked and size.height + size.leading > 1 else []
    lines = _row_lines(table.headings, widths) if table.headings else []
    for at, row in enumerate(table.rows):
        lines += gap if at else []
        if table.is_bands:
            lines += [line for cell in row for line in _row_lines([cell], [min(width, FULL_WIDTH)])]
        else:
            lines += _row_lines(row, widths)
    return lines


def _row_lines(row: Sequence[Tile], widths: list[int]) -> list[Line]:
    cells = list(zip([*row, *[("", "")] * len(widths)], widths, strict=False))
    texts = [wrapped(text, max(1, room - 2)) or [""] for (text, _), room in cells]
    return [
        [_padded(text, look, room) for text, ((_, look), room) in zip(line, cells, strict=True)]
        for line in zip_longest(*texts, fillvalue="")
    ]


def _padded(text: str, look: str, room: int) -> Tile:
    """A marked cell is centred on its colour. Any other keeps to the left."""
    if look in ("", "aside"):
        text += " " * (room - 2 - columns(text))
    return centred(text, room), look
