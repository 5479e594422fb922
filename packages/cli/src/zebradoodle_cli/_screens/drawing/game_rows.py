"""The rows of a game or an example, and their shape, as a scene gives them."""

from collections.abc import Iterable, Sequence
from itertools import zip_longest

from zebradoodle.documents import BoardsView, LineView, MarkEntry, SceneView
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


def line_row(line: LineView) -> Row:
    return Row(
        tuple(zip(line["tiles"], map(mark_face, line["marks"]), strict=True)),
        tuple((worded(cell["text"]), mark_face(cell["mark"])) for cell in line["cells"]),
    )


def boards_in(scene: SceneView) -> BoardsView | None:
    return next((part for part in scene["parts"] if part["kind"] == "boards"), None)


def lines_shape(
    lines: Sequence[LineView], headings: list[str], direction: str, legend: list[MarkEntry]
) -> RowShape:
    """One that holds all of `lines`."""
    texts = ([worded(cell["text"]) for cell in line["cells"]] for line in lines if line["cells"])
    by_column = zip_longest([""] * len(headings), *texts, fillvalue="")
    return RowShape(
        max((len(line["tiles"]) for line in lines), default=0) or 1,
        symbol_width({tile for line in lines for tile in line["tiles"]}),
        cells=tuple(max(1, *map(columns, set(column))) for column in by_column),
        headings=tuple(map(worded, headings)),
        right_to_left=direction == "rtl",
        signed=has_signs(legend),
    )


def boards_shape(boards: BoardsView, scene: SceneView) -> RowShape:
    lines = [line for grid in boards["grids"] for line in grid["lines"]]
    shape = lines_shape(lines, boards["grids"][0]["columns"], scene["direction"], scene["legend"])
    shape = shape._replace(width=boards["width"])
    if boards["same_width"] or not shape.cells:
        gaps = tuple(at for at, tile in enumerate(boards["given"]) if tile == " ")
        return shape._replace(spaces=gaps)
    growing = any(grid["state"] == "open" for grid in boards["grids"])
    least = _USUAL_TEXT if growing and len(shape.cells) <= _MOST_WIDENED else 1
    return shape._replace(cells=tuple(max(width, least) for width in shape.cells), as_text=True)
