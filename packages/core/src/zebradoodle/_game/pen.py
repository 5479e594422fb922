"""Turns a scene into a drawing, with its text made safe to show."""

import base64
import re
from collections.abc import Iterable, Mapping, Sequence
from string import ascii_uppercase

from zebradoodle._errors import ProtocolError
from zebradoodle._game.chance import digest
from zebradoodle._game.drawing import (
    LANGUAGE_TAG,
    MAX_WIDTH,
    BoardsView,
    ButtonView,
    CellView,
    Drawing,
    EndingView,
    GridView,
    InputView,
    LineView,
    PartView,
    TilesView,
    TileView,
)
from zebradoodle._game.inputs import Button, Input, Order, Swap, TextBox, Typing
from zebradoodle._game.marks import UNMARKED, Cell, legend
from zebradoodle._game.scene import (
    Boards,
    Covered,
    Ending,
    Grid,
    Items,
    Line,
    Meter,
    Outline,
    Part,
    Picture,
    Scene,
    Table,
    Text,
    Tile,
    Tiles,
)
from zebradoodle._messages import gestures as say
from zebradoodle._messages import translatable
from zebradoodle._wording import excerpt, printable

_TYPE = say.TYPE()
_RIGHT_TO_LEFT = "\u200f"
_MAX_PICTURE = 500_000
_PICTURE_TYPES = {
    "png": rb"\x89PNG",
    "jpeg": rb"\xff\xd8",
    "gif": rb"GIF8",
    "webp": rb"(?s)RIFF....WEBP",
    "svg+xml": rb"(?s).{0,2000}?<svg",
}


def draw(scene: Scene, marks: Sequence[str]) -> Drawing:
    """`marks` are the mode's. `drawing_problem` says whether the result holds together."""
    if not isinstance(scene, Scene):
        raise ProtocolError(f"scene() must return a Scene, not {excerpt(repr(scene))}")
    parts = list(map(_part, scene.parts))
    by_place = any(part["kind"] == "tiles" and part["by_place"] for part in parts)
    return {
        "prompt": _said(scene.prompt) if scene.prompt else None,
        "parts": parts,
        "input": _input(scene.input, by_place) if scene.input else None,
        "notice": _said(scene.notice),
        "wrong": bool(scene.wrong),
        "buttons": list(map(_button, scene.buttons)),
        "ending": _ending(scene.ending) if scene.ending else None,
        "legend": legend(marks if scene.marks is None else scene.marks),
        "direction": scene.direction,
    }


def _input(given: Input, by_place: bool) -> InputView:
    if not isinstance(given, Input):
        raise ProtocolError(f"{excerpt(repr(given))} is not an input of a scene")
    label, separator = _said(given.label), " " if by_place else ", "
    naming = say.BY_PLACE if by_place else say.BY_NAME
    match given:
        case Typing():
            return {"kind": "typing", "label": label, "how": _TYPE, "keys": _keys(given.keys)}
        case TextBox():
            return {
                "kind": "text_box",
                "label": label,
                "how": _TYPE,
                "extra_keys": _tiles(given.keys),
                "completions_id": digest("\n".join(sorted(given.completions))).hex()[:8],
            }
        case Swap():
            how = say.SWAP(naming=naming())
            return {"kind": "swap", "label": label, "how": how, "separator": separator}
        case Order():
            how = say.ORDER(naming=naming())
            return {"kind": "order", "label": label, "how": how, "separator": separator}
    count, most = int(given.count), int(given.most or given.count)
    actions = list(map(_button, given.actions))
    if most == 1:
        how = say.PICK_PLACE() if by_place else say.PICK_ONE()
    else:
        how = (say.PICK if most == count else say.PICK_SOME)(
            least=count, most=most, naming=naming()
        )
    return {
        "kind": "pick",
        "label": label,
        "how": say.THEN(how=how, moves=[each["move"] for each in actions]) if actions else how,
        "separator": separator,
        "count": count,
        "most": most,
        "actions": actions,
    }


def _button(button: Button) -> ButtonView:
    return {"label": _said(button.label), "move": printable(button.move)}


def _ending(ending: Ending) -> EndingView:
    return {
        "verdict": _said(ending.verdict),
        "parts": list(map(_part, ending.parts)),
        "headline": _said(ending.headline),
        "score": printable(ending.score),
        "squares": list(map(_squares, ending.squares)),
    }


def _part(part: Part) -> PartView:
    match part:
        case Meter():
            total = None if part.total is None else int(part.total)
            value, label = int(part.value), _said(part.label)
            return {"kind": "meter", "value": value, "label": label, "total": total}
        case Boards():
            return _boards(part)
        case Text():
            return {"kind": "text", "text": _said(part.text), "mark": str(part.mark)}
        case Grid():
            return _grid(part, 0)
        case Tiles():
            return _tile_rows(part)
        case Table():
            rows = [list(map(_cell, row)) for row in part.rows]
            return {"kind": "table", "rows": rows, "columns": list(map(_said, part.columns))}
        case Items():
            items = list(map(_cell, part.items))
            return {"kind": "items", "items": items, "label": _said(part.label)}
        case Outline():
            shapes = [[[round(x), round(y)] for x, y in shape] for shape in part.shapes]
            return {"kind": "outline", "shapes": shapes, "alt": _said(part.alt)}
        case Picture():
            return {"kind": "picture", "url": _data_url(part.data), "alt": _said(part.alt)}
        case Covered():
            if part.language and not re.fullmatch(LANGUAGE_TAG, part.language):
                raise ProtocolError("a language is a lower-case tag, such as de or pt-br")
            return {"kind": "covered", "text": printable(part.text), "language": part.language}
    raise ProtocolError(f"{excerpt(repr(part))} is not a part of a scene")


def _tile_rows(tiles: Tiles) -> TilesView:
    def drawn(tile: Tile | str, column: int, row: int) -> TileView:
        tile = Tile(tile) if isinstance(tile, str) else tile
        if tiles.by_place and column >= len(ascii_uppercase):
            raise ProtocolError("Tiles that are named by place have up to 26 columns")
        name = tile.name or (f"{ascii_uppercase[column]}{row}" if tiles.by_place else tile.text)
        return {
            "text": printable(tile.text),
            "mark": str(tile.mark),
            "name": str(printable(name)),  # not a message, which would be translated
            "note": printable(tile.note),
            "locked": bool(tile.locked),
            "region": printable(tile.region),
        }

    rows = [
        [None if tile is None else drawn(tile, column, number) for column, tile in enumerate(row)]
        for number, row in enumerate(tiles.rows, 1)
    ]
    by_place, shuffle = bool(tiles.by_place), bool(tiles.shuffle)
    return {"kind": "tiles", "rows": rows, "by_place": by_place, "shuffle": shuffle}


def _cell(cell: Cell | str) -> CellView:
    """Its text may be a player's own, so only a message is translated."""
    cell = Cell(cell) if isinstance(cell, str) else cell
    return {"text": printable(cell.text), "mark": str(cell.mark)}


def _data_url(data: bytes) -> str:
    if isinstance(data, bytes) and len(data) <= _MAX_PICTURE:
        for kind, start in _PICTURE_TYPES.items():
            if re.match(start, data):
                return f"data:image/{kind};base64,{base64.b64encode(data).decode()}"
    raise ProtocolError("a Picture is the bytes of a PNG, JPEG, GIF, WebP or SVG, up to 500 KB")


def _boards(boards: Boards) -> BoardsView:
    if not (boards.grids and 0 < boards.width <= MAX_WIDTH):
        raise ProtocolError(f"Boards needs a grid, and a width of 1 to {MAX_WIDTH}")
    return {
        "kind": "boards",
        "grids": [_grid(grid, boards.width) for grid in boards.grids],
        "width": boards.width,
        "height": boards.height,
        "same_width": boards.same_width,
        "given": _places(map(boards.given.get, range(boards.width))),
        "total": boards.total or len(boards.grids),
        "note": _said(boards.note),
        "just_solved": _said(boards.just_solved),
        "cheer": bool(boards.cheer),
    }


def _grid(grid: Grid, width: int) -> GridView:
    known = grid.known
    if not all(url.startswith("https://") for url in grid.links.values()):
        raise ProtocolError("a link must begin with https://")
    return {
        "kind": "grid",
        "lines": list(map(_line, grid.lines)),
        "columns": list(map(_said, grid.columns)),
        "number": grid.number,
        "state": grid.state,
        "keys": _keys(known.keys),
        "placed": _places([*known.placed, *[None] * width][:width]),
        "unplaced": _tiles(known.unplaced),
        "possible": list(map(_tiles, known.possible)),
        "answer": grid.answer and printable(grid.answer),
        "note": grid.note and printable(grid.note),
        "links": [{"word": printable(w), "url": printable(u)} for w, u in grid.links.items()],
    }


def _line(line: Line) -> LineView:
    tiles = _tiles(line.tiles)
    return {
        "text": printable(line.text) or "".join(tiles),
        "tiles": tiles,
        # Plain strings, so that a view prints as its JSON does.
        "marks": list(map(str, line.marks)) or [UNMARKED] * len(tiles),
        "cells": [{"text": _said(cell.text), "mark": str(cell.mark)} for cell in line.cells],
        "truth": list(map(str, line.truth)) or None,
    }


def _keys(keys: Mapping[str, str]) -> dict[str, str]:
    return dict(zip(_tiles(list(keys)), map(str, keys.values()), strict=True))


def _said(text: str) -> str:
    return translatable(printable(text))


def _tiles(tiles: Sequence[str]) -> list[str]:
    return list(tiles) if "".join(tiles).isprintable() else list(map(printable, tiles))


def _places(tiles: Iterable[str | None]) -> list[str | None]:
    return [tile and printable(tile) for tile in tiles]


def _squares(line: str) -> str:
    """The right-to-left mark stays, since it keeps a row of squares in its order."""
    return _RIGHT_TO_LEFT.join(map(printable, line.split(_RIGHT_TO_LEFT)))
