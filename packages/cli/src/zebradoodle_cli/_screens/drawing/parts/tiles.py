"""A part that is tiles to act on: letters in a grid, or words and names in as many as fit."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from string import ascii_uppercase
from typing import NamedTuple

from zebradoodle.documents import SceneView, TilesView, TileView
from zebradoodle_cli._language import worded
from zebradoodle_cli._screens.drawing.canvas import Box, Canvas
from zebradoodle_cli._screens.drawing.game_rows import has_signs
from zebradoodle_cli._screens.drawing.palette import mark_face
from zebradoodle_cli._screens.drawing.text import clipped, columns, wrapped
from zebradoodle_cli._screens.drawing.tiles import MEDIUM, SMALL, TINY, TileSize, draw_tile

FULL_WIDTH = 63
"""What a row of words spreads to, so that tiles keep their size as long words leave."""
_WIDEST_LETTER, _WIDEST_SPREAD = 2, 31
_MOST_LINES = 2  # of a text in a row of several


class Shown(NamedTuple):
    text: str
    note: str
    face: str
    region: str = ""


class Plan(NamedTuple):
    """Where the tiles go, in reading order. Cursors have a column on either side."""

    size: TileSize
    boxes: tuple[Box, ...]
    lines: tuple[tuple[str, ...], ...]  # of each tile's text, and then any note
    labels: tuple[tuple[int, int, str], ...]  # the names of columns and rows, and regions' edges
    across: int
    down: int


@dataclass(frozen=True)
class TilesBlock:
    """`finish` is given each tile as it is drawn, by its place in reading order."""

    rows: tuple[tuple[Shown | None, ...], ...]
    by_place: bool
    signed: bool
    right_to_left: bool
    numbered: bool = False  # its rows, if it is one column
    cursor: int | None = field(default=None, compare=False)
    finish: Callable[[Canvas, int, Box], None] | None = field(default=None, compare=False)

    @property
    def tiles(self) -> list[Shown]:
        return [tile for row in self.rows for tile in row if tile]

    def plan(self, width: int, size: TileSize) -> Plan:
        return _plan(self, width, size)

    def height(self, width: int, size: TileSize) -> int:
        return self.plan(width, size).down

    def draw(self, canvas: Canvas, size: TileSize, centred: bool) -> None:
        plan = self.plan(canvas.width, size)
        left = (canvas.width - plan.across) // 2 if centred else -1
        if plan.across > canvas.width:  # It slides, to keep the cursor in sight.
            spare = canvas.width // 2 - plan.boxes[self.cursor or 0].x
            left = max(canvas.width - plan.across, min(0, spare))
        canvas, left = canvas.left_to_right(left, plan.across)
        for x, y, label in plan.labels:
            canvas.write(left + x, y, label, canvas.palette.muted)
        boxes = [box._replace(x=left + box.x) for box in plan.boxes]
        for at, (tile, box, lines) in enumerate(zip(self.tiles, boxes, plan.lines, strict=True)):
            size = plan.size._replace(height=box.height)
            if at == self.cursor and tile.face == "unmarked":
                tile = tile._replace(face="input")
            draw_tile(canvas, box.x, box.y, size, ("\n".join(lines), tile.face))
            if tile.note:
                style = f"{canvas.palette.faces[tile.face].style} nobold nounderline italic"
                y = box.y + (box.height + len(lines)) // 2 - 1
                note = tile.note if lines[-1].endswith(tile.note) else lines[-1]
                end = (box.width - columns(lines[-1])) // 2 + columns(lines[-1])
                canvas.write(box.x + end - columns(note), y, note, style)
            if at == self.cursor:
                draw_cursor(canvas, box)
            if self.finish:
                self.finish(canvas, at, box)


def tiles_block(part: TilesView, scene: SceneView) -> TilesBlock:
    rows = tuple(tuple(tile and shown_tile(tile) for tile in row) for row in part["rows"])
    marks = {tile["mark"] for row in part["rows"] for tile in row if tile and tile["text"]}
    signed = has_signs(entry for entry in scene["legend"] if entry["name"] in marks)
    return TilesBlock(rows, part["by_place"], signed, scene["direction"] == "rtl")


def shown_tile(tile: TileView) -> Shown:
    text, note = worded(tile["text"]), worded(tile["note"])
    if tile["mark"] != "unmarked":
        return Shown(text, note, mark_face(tile["mark"]), tile["region"])
    if tile["locked"]:
        return Shown(text, note, "locked", tile["region"])
    return Shown(text or "·", note, "unmarked", tile["region"])


def draw_cursor(canvas: Canvas, box: Box) -> None:
    """On either side, where it hides nothing of the tile's mark."""
    for y in range(box.y, box.y + box.height):
        ends = "┏┓" if y == box.y else "┗┛" if y == box.y + box.height - 1 else "┃┃"
        ends = "▸◂" if box.height == 1 else ends
        canvas.write(box.x - 1, y, ends[0], canvas.palette.strong)
        canvas.write(box.x + box.width, y, ends[1], canvas.palette.strong)


@lru_cache(maxsize=32)
def _plan(block: TilesBlock, width: int, size: TileSize) -> Plan:
    rows, tiles = block.rows, block.tiles
    margin = len(str(len(rows))) + 1 if block.by_place or block.numbered else 0
    count, room = max(map(len, rows), default=0) or 1, width - margin - 1
    widest = max((columns(tile.text) for tile in tiles), default=1) or 1
    noted = max((columns(tile.note) for tile in tiles), default=0)
    if widest <= _WIDEST_LETTER:
        sizes = [size, MEDIUM if size.height > 1 else size, SMALL._replace(leading=size.leading)]
        options = [each.holding(widest)._replace(gap=each.gap or 1) for each in sizes]
        options.append(TINY.holding(widest + block.signed)._replace(gap=1))
        size = next((each for each in options if each.across(count) < room), options[-1])
        inner = widest
        size = size._replace(width=max(size.width, min(noted + 2, room // count - size.gap)))
    else:
        padding = 2 + 2 * block.signed
        if not block.by_place and all(map(all, rows)):
            count = _columns_for([tile.text for tile in tiles], count, room, padding)
            rows = tuple(row[at : at + count] for row in rows for at in range(0, len(row), count))
        spread = min((FULL_WIDTH + 1) // count - 1, _WIDEST_SPREAD)
        wanted = max(max(widest, noted) + padding + 2, spread)
        joined = [tile._replace(text=" · ".join(filter(None, tile[:2])), note="") for tile in tiles]
        longest = max(columns(tile.text) for tile in joined) + padding + 2
        if (
            count == size.height == 1
            and not block.signed
            and len(rows) == len(tiles)
            and longest < room
        ):
            # In a list of low tiles, a note stands beside its text.
            rows, wanted = tuple((tile,) for tile in joined), max(wanted, longest)
        size = MEDIUM if size.height > 1 else size._replace(gap=1)
        size = size._replace(width=max(3, min(wanted, room // count - 1)))
        inner = max(1, size.width - padding)

    across = size.across(count)
    boxes: list[Box] = []
    lines: list[tuple[str, ...]] = []
    labels: list[tuple[int, int, str]] = []
    y = int(block.by_place)

    def column(start: int, at: int) -> int:
        x = start + at * (size.width + size.gap)
        return margin + 1 + (across - x - size.width if block.right_to_left else x)

    for number, row in enumerate(rows, 1):
        if not any(row):
            y += bool(boxes)
            continue
        texts = _row_lines(row, inner, size.width - 2 if size.height > 1 else size.width)
        height = len(texts[0]) + size.height - 1
        start = 0 if block.by_place else (across - size.across(len(row))) // 2
        tops = _edges(rows[max(0, number - 2)], row)
        y += bool(tops and not size.leading)
        labels += [(column(start, at), y - 1, "─" * size.width) for at in tops]
        for at in _edges(row, row[1:]):
            x = max(column(start, at), column(start, at + 1)) - 1
            labels += [(x, y + line, "│") for line in range(height)]
        for at, tile in enumerate(row):
            if tile:
                boxes.append(Box(column(start, at), y, size.width, height))
                lines.append(texts[at])
        if block.by_place or (block.numbered and count == 1):
            labels.append((0, y + (height - 1) // 2, f"{number:>{margin - 1}}"))
        y += height + size.leading
    if block.by_place:
        middle = (size.width - 1) // 2
        labels += [(column(0, at) + middle, 0, ascii_uppercase[at]) for at in range(count)]
    down = y - size.leading if boxes else 0
    return Plan(size, tuple(boxes), tuple(lines), tuple(labels), across + margin + 2, down)


def _edges(tiles: Sequence[Shown | None], neighbours: Sequence[Shown | None]) -> list[int]:
    pairs = enumerate(zip(tiles, neighbours, strict=False))
    return [at for at, (one, other) in pairs if one and other and one.region != other.region]


def _columns_for(texts: Sequence[str], most: int, room: int, padding: int) -> int:
    """The most columns that divide a row evenly, and in which no word is broken."""
    longest = max(columns(word) for text in texts for word in text.split() or [""])
    for count in range(most, 1, -1):
        inner = room // count - 1 - padding
        is_even = most % count == 0 or most > 6
        heights = (len(wrapped(text, inner)) for text in texts)
        if is_even and longest <= inner and max(heights) <= _MOST_LINES:
            return count
    return 1


def _row_lines(row: Sequence[Shown | None], inner: int, room: int) -> list[tuple[str, ...]]:
    """As many lines for each tile of the row. If any has a note, the last is for that."""
    texts = [wrapped(tile.text, inner) if tile else [] for tile in row]
    height = max(1, *map(len, texts))
    notes = [[clipped(tile.note, room) if tile else ""] for tile in row]
    if not any(tile and tile.note for tile in row):
        notes = [[] for _ in row]
    return [
        (*text, *[""] * (height - len(text)), *note)
        for text, note in zip(texts, notes, strict=True)
    ]
