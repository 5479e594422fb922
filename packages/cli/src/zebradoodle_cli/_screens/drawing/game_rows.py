"""The rows of a game or an example, and their shape, as the documents give them."""

from collections.abc import Iterable, Sequence
from itertools import zip_longest

from zebradoodle.documents import CellView, MarkEntry, View
from zebradoodle_cli._language import worded
from zebradoodle_cli._screens.drawing.palette import Looks, MarkLook, mark_face, shown_sign
from zebradoodle_cli._screens.drawing.rows import Row, RowShape
from zebradoodle_cli._screens.drawing.text import columns
from zebradoodle_cli._screens.drawing.tiles import symbol_width

# A cell's text is not known until it is played, and the board should not jump about.
_USUAL_TEXT, _MOST_WIDENED = 9, 4


def looks_of(legend: Iterable[MarkEntry]) -> Looks:
    return tuple(MarkLook(entry["name"], entry["colour"], entry["sign"]) for entry in legend)


def has_signs(legend: Iterable[MarkEntry]) -> bool:
    """Whether any of these marks is not one of the usual three."""
    return any(map(shown_sign, looks_of(legend)))


def marked_row(faces: Sequence[str], marks: Sequence[str], cells: Iterable[CellView] = ()) -> Row:
    return Row(
        list(zip(faces, map(mark_face, marks), strict=True)),
        [(worded(cell["text"]), mark_face(cell["mark"])) for cell in cells],
    )


def played_row(view: View, index: int, turn: int) -> Row:
    """The row of guess number `turn`, from 0, on the board at `index`."""
    board = view["boards"][index]
    return marked_row(view["faces"][turn], board["rows"][turn], board["cells"][turn])


def cell_widths(headings: Sequence[str], rows: Iterable[Sequence[CellView]]) -> tuple[int, ...]:
    """The columns that each cell's text needs."""
    texts = zip_longest(
        [""] * len(headings), *([worded(c["text"]) for c in row] for row in rows), fillvalue=""
    )
    return tuple(max(1, *map(columns, set(column))) for column in texts)


def shape_of(view: View, symbol: int = 1) -> RowShape:
    """`symbol` is the least number of columns to allow for a tile's text."""
    tiles = {face for faces in view["faces"] for face in faces}
    rows = (row for index in view["shown"] for row in view["boards"][index]["cells"] if row)
    cells = cell_widths(view["columns"], rows)
    as_text = bool(cells) and not view["same_width"]
    if as_text and view["status"] == "playing" and len(cells) <= _MOST_WIDENED:
        cells = tuple(max(width, _USUAL_TEXT) for width in cells)
    return RowShape(
        view["width"],
        max(symbol, symbol_width(tiles)),
        () if as_text else tuple(at for at, tile in enumerate(view["given"]) if tile == " "),
        cells,
        tuple(map(worded, view["columns"])),
        view["direction"] == "rtl",
        has_signs(view["legend"]),
        as_text,
    )
