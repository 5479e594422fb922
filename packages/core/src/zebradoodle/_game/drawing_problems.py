"""Whether a drawing holds together, be it from a plugin or from a file."""

from collections.abc import Iterator

from zebradoodle._errors import ProtocolError
from zebradoodle._game.drawing import Drawing, GridView, InputView, PartView, tiles_in
from zebradoodle._game.marks import UNMARKED, Mark
from zebradoodle._game.pen import draw
from zebradoodle._game.puzzle import Puzzle
from zebradoodle._game.scene import Scene
from zebradoodle._game.scene_types import check_types


def checked_drawing(mode: Puzzle, state: object) -> Drawing:
    """The scene of `state`. Raises `ProtocolError` if it can't be drawn."""
    if isinstance(scene := mode.scene(state), Scene):
        check_types(scene)
    drawing = draw(scene, mode.marks)
    if problem := drawing_problem(drawing):
        raise ProtocolError(problem)
    return drawing


def drawing_problem(drawing: Drawing) -> str | None:
    """The first thing that a front end could not draw, or no gesture could do."""
    return next(_problems(drawing), None)


def _problems(drawing: Drawing) -> Iterator[str]:
    parts, given, ending = drawing["parts"], drawing["input"], drawing["ending"]
    marks = set(given["keys"].values()) if given and given["kind"] == "typing" else set()
    for each in (parts, ending["parts"] if ending else []):
        kinds = [part["kind"] for part in each]
        if kinds.count("boards") > 1 or kinds.count("tiles") > 1:
            yield "a scene has at most one Boards, and one Tiles"
        for part in each:
            yield from _of_part(part)
            marks.update(_marks(part))
    marks -= {Mark.CORRECT, UNMARKED, *(entry["name"] for entry in drawing["legend"])}
    yield from (f"{mark!r} is not among the mode's marks" for mark in sorted(marks))
    # A finished game may have no tiles left.
    if given and not (ending and given["kind"] != "typing"):
        yield from _of_input(given, parts)


def _of_input(given: InputView, parts: list[PartView]) -> Iterator[str]:
    if given["kind"] == "typing" and not any(part["kind"] == "boards" for part in parts):
        yield "a scene with Typing needs Boards to type into"
    if given["kind"] == "typing" or given["kind"] == "text_box":
        return
    if not (tiles := tiles_in(parts)):
        yield "a scene with Pick, Swap or Order needs Tiles"
    if given["kind"] == "pick" and not 0 < given["count"] <= given["most"]:
        yield "Pick needs a count from 1, and no more than its most"
    names = [tile["name"] for tile in tiles if given["kind"] == "order" or not tile["locked"]]
    if not all(names):
        yield "a tile with no text needs a name, or Tiles that are by_place"
    several = given["kind"] != "pick" or given["most"] > 1
    if several and (mark := given["separator"][0]) in "".join(names):
        yield f"a tile's name can't hold {mark!r}, which parts the names in a move"


def _of_part(part: PartView) -> Iterator[str]:
    if part["kind"] == "boards":
        places = [part["given"], *(grid["placed"] for grid in part["grids"])]
        if any(len(each) != part["width"] for each in places):
            yield "Boards must know as many places as it is wide"
    if part["kind"] == "outline":
        points = [point for shape in part["shapes"] for point in shape]
        if not all(len(point) == 2 and 0 <= min(point) <= max(point) <= 1000 for point in points):
            yield "the points of an Outline are (x, y), from 0 to 1000"
    if part["kind"] == "picture" and not part["url"].startswith("data:image/"):
        yield "a picture must be held in the scene"
    for line in (line for grid in _grids(part) for line in grid["lines"]):
        if {len(line["marks"]), len(line["truth"] or line["marks"])} != {len(line["tiles"])}:
            yield f"the Line {line['text']} needs a mark for each tile, or none"


def _marks(part: PartView) -> Iterator[str]:
    if part["kind"] == "text":
        yield part["mark"]
    elif part["kind"] == "tiles" or part["kind"] == "table":
        yield from (each["mark"] for row in part["rows"] for each in row if each)
    elif part["kind"] == "items":
        yield from (item["mark"] for item in part["items"])
    for grid in _grids(part):
        yield from grid["keys"].values()
        for line in grid["lines"]:
            yield from (*line["marks"], *(line["truth"] or ()))
            yield from (cell["mark"] for cell in line["cells"])


def _grids(part: PartView) -> list[GridView]:
    if part["kind"] == "boards":
        return part["grids"]
    return [part] if part["kind"] == "grid" else []
