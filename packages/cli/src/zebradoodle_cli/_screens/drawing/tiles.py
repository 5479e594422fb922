"""Tiles, in every size from a single cell up."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from zebradoodle_cli._screens.drawing.canvas import Canvas, Span
from zebradoodle_cli._screens.drawing.palette import Face
from zebradoodle_cli._screens.drawing.text import centred, clipped, columns

Tile = tuple[str, str]  # its text or "", and the name of its face


class TileSize(NamedTuple):
    width: int
    height: int
    gap: int = 0  # columns between tiles
    leading: int = 0  # rows between tiles
    rim: str = ""  # corners, top, bottom and sides, in blocks that fill a part of their cell

    def across(self, tiles: int) -> int:
        return tiles * (self.width + self.gap) - self.gap

    def down(self, rows: int) -> int:
        return rows * (self.height + self.leading) - self.leading

    def holding(self, symbol_width: int) -> "TileSize":
        """This size, for symbols that take `symbol_width` columns."""
        return self._replace(width=self.width + symbol_width - 1)


_HALVES, _QUARTERS = "▄▄▀▀▄▀  ", "▗▖▝▘▄▀▐▌"
HUGE = TileSize(9, 5, 2, rim=_HALVES)
LARGE = TileSize(7, 3, 2, 1)
MEDIUM = TileSize(5, 3, 1, rim=_HALVES)
SQUARE = TileSize(5, 3, rim=_QUARTERS)
SPACED = TileSize(3, 1, 1, 1)
SMALL = TileSize(3, 1)
TINY = TileSize(1, 1)


def symbol_width(symbols: Iterable[str]) -> int:
    return max(map(columns, symbols), default=1) or 1


def draw_tile(canvas: Canvas, x: int, y: int, size: TileSize, tile: Tile) -> None:
    symbol, face = tile
    canvas, x = canvas.left_to_right(x, size.width)
    for down, line in enumerate(_lines(size, symbol, canvas.palette.faces[face])):
        canvas.spans(x, y + down, line)


def draw_tiles(canvas: Canvas, x: int, y: int, size: TileSize, tiles: Sequence[Tile]) -> None:
    canvas, x = canvas.left_to_right(x, size.across(len(tiles)))
    for place, tile in enumerate(tiles):
        draw_tile(canvas, x + place * (size.width + size.gap), y, size, tile)


@lru_cache(maxsize=2048)
def _lines(size: TileSize, symbol: str, face: Face) -> list[list[Span]]:
    """A symbol may have several lines. A tile has a rim if it has room for more than those."""
    if not symbol:
        symbol, face = face.sign, face._replace(sign="")
    symbol, *more = symbol.split("\n")
    if size.height == 1 + len(more):
        texts = [_label(symbol, face, face.sides, size.width), *more]
        return [_padded(text, size.width, face) for text in texts]
    inner = size.width - 2
    if face.frame:
        rim = face.frame[:4] + face.frame[4] * 2 + face.frame[5] * 2
    else:
        rim = size.rim or " " * 8
    left, right = ((c, face.edge if c != " " or face.frame else _plain(face)) for c in rim[6:])
    ends = face.edge if face.frame or size.rim else _plain(face)
    # A frame stands in for brackets, but not for the blanks that mark a letter as untyped.
    sides = face.sides if "_" in face.sides else "  "
    blank = [""] * ((size.height - 3 - len(more)) // 2)
    texts = [*blank, symbol and _label(symbol, face, sides, inner), *more, *blank]
    return [
        [(rim[0] + rim[4] * inner + rim[1], ends)],
        *([left, *_padded(text, inner, face), right] for text in texts),
        [(rim[2] + rim[5] * inner + rim[3], ends)],
    ]


def _label(symbol: str, face: Face, sides: str, room: int) -> str:
    """`symbol` with its mark's sign and its `sides`, as far as they fit."""
    symbol, sign = symbol or face.blank, face.sign
    left, right = sides[0].strip(), sides[1].strip()
    labels = []
    if sign and room > 4:
        labels.append(f"{left}{symbol} {sign}{right}")
    # The space keeps a letter in the middle of its tile.
    labels += [f"{left or ' ' * bool(sign)}{symbol}{sign}{right}", f"{symbol}{sign}"]
    fitting = (label for label in labels if columns(label) <= room)
    return next(fitting, None) or clipped(symbol, room)


def _padded(text: str, width: int, face: Face) -> list[Span]:
    """`text` in the middle of `width`, with any line under or through it kept off the spaces."""
    line = centred(text, width)
    before, text, after = line.partition(line.strip()) if line.strip() else (line, "", "")
    spans = [(before, _plain(face)), (text, face.style), (after, _plain(face))]
    return [span for span in spans if span[0]]


def _plain(face: Face) -> str:
    return face.style.replace("underline", "").replace("strike", "")
