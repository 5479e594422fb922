"""The on-screen keyboard: the shapes that it can take, and drawing one."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from zebradoodle._service.documents import BoardView
from zebradoodle_cli._screens.drawing.canvas import Box, Canvas, Span
from zebradoodle_cli._screens.drawing.text import columns
from zebradoodle_cli._screens.drawing.tiles import MEDIUM, SPACED, TileSize, draw_tile, symbol_width
from zebradoodle_cli._screens.play.scene import Scene, is_open

MORE_KEYS = "c-k"
_LABELS = {"enter": "Enter", "backspace": "Del", MORE_KEYS: "More"}
_PIPS = {"correct": "█", "present": "▒", "absent": "·", "key": " "}
_SIZES = (MEDIUM, MEDIUM._replace(width=3), SPACED, TileSize(3, 1, 1))
_PAGE_ROWS = 3
_KEYPAD_ROW = 5

Rows = tuple[tuple[str, ...], ...]


class Keys(NamedTuple):
    """A keyboard's shape. With `across`, a key has a pip for each board, so many to a row."""

    pages: tuple[Rows, ...]
    size: TileSize
    across: int = 0
    pip_rows: int = 0
    lid: bool = False  # half a row above a key with pips, which centres its symbol

    @property
    def width(self) -> int:
        return max(self.row_width(row) for page in self.pages for row in page)

    @property
    def height(self) -> int:
        return self.size.down(len(self.pages[0])) + len(self.pages[0]) * (self.pip_rows + self.lid)

    def key_width(self, key: str) -> int:
        if key not in _LABELS:
            return self.size.width
        return len(_LABELS[key]) + 2 * (self.size.width > 4 or self.size.height > 1)

    def row_width(self, row: Sequence[str]) -> int:
        return sum(self.key_width(key) + self.size.gap for key in row) - self.size.gap


def keys_per_board(rows: Sequence[str], boards: int, across: int) -> Iterator[Keys]:
    """Keyboards whose pips are laid out as the boards are, the roomiest first."""
    down = -(-boards // across)
    if boards > 1 and down <= 2:
        width = across * -(-(symbol_width("".join(rows)) + 2) // across)
        if width < 7:
            yield Keys((_with_controls(rows),), TileSize(2 * width, 1, 2), across, down, lid=True)
        for gap in (2, 1):
            yield Keys((_with_controls(rows),), TileSize(width, 1, gap), across, down)


def keypads(rows: Sequence[str]) -> Iterator[Keys]:
    """A small alphabet as a narrow block of tall keys, to stand beside a wide board."""
    if len("".join(rows)) <= _KEYPAD_ROW * 3:
        lines = [tuple(line) for row in rows for line in _chunks(row, _KEYPAD_ROW)]
        for size in _SIZES[:2]:
            yield Keys(
                ((*lines, ("enter", "backspace")),), size.holding(symbol_width("".join(rows)))
            )


def keys_for_one_board(rows: Sequence[str], width: int) -> Iterator[Keys]:
    """Keyboards that show one board, the roomiest first. The last fits `width`, by paging."""
    symbols = "".join(rows)
    wide = symbol_width(symbols)
    for size in _SIZES:
        yield Keys((_with_controls(rows),), size.holding(wide))
    for size in (_SIZES[-1].holding(wide), TileSize(wide, 1, 1)):
        lines = _chunks(symbols, (width - len(" Enter Del")) // (size.width + size.gap))
        yield Keys((_with_controls(lines),), size)
    lines = _chunks(symbols, (width - len(" Enter Del More")) // (wide + 1))
    if len(lines) > _PAGE_ROWS:
        pages = [lines[at : at + _PAGE_ROWS] for at in range(0, len(lines), _PAGE_ROWS)]
        yield Keys(tuple(_with_controls(page, MORE_KEYS) for page in pages), size)


def draw_keyboard(
    canvas: Canvas, keys: Keys, page: int, scene: Scene, press: Callable[[str], None]
) -> None:
    boards = scene.settled["boards"]
    # Filled keys in rows that touch would run together.
    bare = "bare " * (keys.height == len(keys.pages[0]) > 1)
    y = int(keys.lid)
    for row in keys.pages[page % len(keys.pages)]:
        x = (canvas.width - keys.row_width(row)) // 2
        for key in row:
            size = keys.size._replace(width=keys.key_width(key))
            if keys.across:
                _draw_split_key(canvas.part(Box(x, y - 1, size.width, 4)), keys, key, boards)
            else:
                mark = boards[scene.focus]["keys"].get(key, "key")
                face = {"absent": f"{bare}spent", "key": f"{bare}key"}.get(mark, mark)
                draw_tile(canvas, x, y, size, (_LABELS.get(key, key), face))
            canvas.on_click(Box(x, y, size.width, size.height + keys.pip_rows), partial(press, key))
            x += size.width + size.gap
        y += keys.size.height + keys.size.leading + keys.pip_rows + keys.lid


def _draw_split_key(canvas: Canvas, keys: Keys, key: str, boards: list[BoardView]) -> None:
    """On rows for its lid, its symbol and its pips."""
    width, across = canvas.width, keys.across
    tried = any(key in board["keys"] for board in boards if is_open(board))
    marks = [
        board["keys"].get(key, "key") if is_open(board) else "absent" if tried else "key"
        for board in boards
    ]
    face = "spent" if set(marks) == {"absent"} else "key"
    if keys.lid and canvas.palette.faces[face].fill:
        canvas.write(0, 0, "▄" * width, canvas.palette.faces[face].edge)
    draw_tile(canvas, 0, 1, TileSize(width, 1), (_LABELS.get(key, key), face))
    for x in range(width):
        column = marks[x * across // width :: across]
        for y, span in enumerate(_pips(canvas, column, len(boards) > across), 2):
            canvas.write(x, y, *span)


def _pips(canvas: Canvas, marks: list[str], two_rows: bool) -> list[Span]:
    """One column of a key's pips. Half blocks leave a gap above the next row of keys."""
    palette = canvas.palette
    if not palette.coloured:
        return [(_PIPS[mark], palette.text) for mark in marks]
    faces = [palette.faces["spent" if mark == "absent" else mark] for mark in marks]
    if not two_rows:
        return [("▀" if faces[0].fill else " ", faces[0].edge)]
    top, bottom = faces[0], faces[-1] if len(faces) > 1 else palette.faces["spent"]
    if top.fill:
        return [("▀", f"{top.edge} bg:{bottom.fill}" if bottom.fill else top.edge)]
    return [("▄" if bottom.fill else " ", bottom.edge)]


def _with_controls(rows: Sequence[str], *more: str) -> Rows:
    keys = [tuple(row) for row in rows]
    # They go where most keyboards have them, unless that row is already the longest.
    at = len(keys) - 1
    if columns(rows[at]) == max(map(columns, rows)):
        at = min(reversed(range(len(keys))), key=lambda row: len(keys[row]))
    keys[at] = ("enter", *keys[at], "backspace", *more)
    return tuple(keys)


def _chunks(symbols: str, size: int) -> list[str]:
    size = max(1, size)
    return [symbols[at : at + size] for at in range(0, len(symbols), size)]
