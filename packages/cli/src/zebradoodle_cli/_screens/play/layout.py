"""Where everything goes, from the number of boards, their width and the window.

A grid shows every board whole. If none fits, an overview gives a line to what is known of each
board, and beside it go the histories of as many as there is room for.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from zebradoodle_cli._screens.drawing import tiles
from zebradoodle_cli._screens.drawing.canvas import Box
from zebradoodle_cli._screens.drawing.tiles import TileSize
from zebradoodle_cli._screens.play.keyboard import Keys, keypads, keys_for_one_board, keys_per_board

_ROOMY = (tiles.HUGE, tiles.LARGE, tiles.MEDIUM, tiles.SQUARE, tiles.SPACED, tiles.SMALL)
_MOST_TINY_BOARDS = 8  # Any more are easier to read in an overview.
_LEAST_ROWS = 3
NUMBER_WIDTH = 4


class Shape(NamedTuple):
    boards: int
    width: int
    rows: int  # to leave room for, on each board
    keys: tuple[str, ...]


class Cards(NamedTuple):
    """The overview's lines, one for each board."""

    box: Box
    size: TileSize
    across: int
    down: int
    width: int
    spare: int  # columns for the symbols whose place is not known


class Layout(NamedTuple):
    size: TileSize
    boards: tuple[Box, ...]  # in an overview, fewer than there are boards
    across: int
    keys: Keys
    keyboard: Box
    message: Box
    cards: Cards | None = None
    entry: tuple[Box, TileSize] | None = None  # an overview's one input row


@lru_cache(maxsize=16)
def arrange(shape: Shape, width: int, height: int) -> Layout | None:
    """The best layout for the room below the header, or None if it is too small."""
    return next(_layouts(shape, width, height), None)


def _layouts(shape: Shape, width: int, height: int) -> Iterator[Layout]:
    wide = tiles.symbol_width("".join(shape.keys))
    roomy = [size.holding(wide) for size in _ROOMY]
    small, tiny = roomy[-1], tiles.TINY.holding(wide)
    plain = list(keys_for_one_board(shape.keys, width))
    # Even rows of boards come before ragged ones, and few rows before many.
    counts = sorted(range(shape.boards, 0, -1), key=lambda across: shape.boards % across > 0)

    def grids(sizes: list[TileSize], rows: int) -> Iterator[Layout]:
        for split, size, across in product((True, False), sizes, counts):
            for keys in keys_per_board(shape.keys, shape.boards, across) if split else plain:
                yield from _grid(shape._replace(rows=rows), size, across, keys, width, height)

    if shape.boards == 1:
        yield from _lone_board(shape, roomy[:3], plain, width, height)
    yield from grids(roomy, shape.rows)
    if 1 < shape.boards <= _MOST_TINY_BOARDS:
        yield from grids([tiny], shape.rows)
    if shape.boards > 4:
        yield from _overviews(shape, small, tiny, width, height)
    for size, rows in product((small, tiny), range(min(shape.rows, height), _LEAST_ROWS - 1, -1)):
        yield from grids([size], rows)
    yield from _overviews(shape, small, tiny, width, height)


def _lone_board(
    shape: Shape, sizes: list[TileSize], keyboards: list[Keys], width: int, height: int
) -> Iterator[Layout]:
    """Large tiles and tall keys: one above the other or, in a low window, side by side."""
    tall = [keys for keys in keyboards if keys.size.height > 1]
    for size in sizes:
        yield from _grid(shape, size, 1, tall[0], width, height - 2)
    size = sizes[-1]
    board_width, board_height = size.across(shape.width), size.down(shape.rows)
    for keys in (*tall, *keypads(shape.keys)):
        spare = width - board_width - keys.width
        if spare >= 6 and max(board_height, keys.height + 4) <= height:
            gutter = min(8, (spare + 4) // 3)
            board = Box(
                (spare - gutter) // 2, (height - board_height) // 2, board_width, board_height
            )
            x, y = board.x + board_width + gutter, (height - keys.height) // 2
            keyboard = Box(x, y, keys.width, keys.height)
            yield Layout(
                size, (board,), 1, keys, keyboard, _from(keyboard, keys.height + 1, height)
            )


def _from(keyboard: Box, row: int, height: int) -> Box:
    """Room for a message, from a `row` of the keyboard down."""
    return keyboard._replace(y=keyboard.y + row, height=height - keyboard.y - row)


def _grid(
    shape: Shape, size: TileSize, across: int, keys: Keys, width: int, height: int
) -> Iterator[Layout]:
    down = -(-shape.boards // across)
    board_width = size.across(shape.width)
    board_height = size.down(shape.rows) + (shape.boards > 1)
    gutter = min(size.gap + 4, (width - across * board_width) // (across + 1) + 1)
    grid_width = across * (board_width + gutter) - gutter
    grid_height = down * (board_height + 1) - 1
    spare = height - grid_height - 1 - keys.height
    if (
        spare < 2 * keys.lid
        or max(grid_width, keys.width) > width
        or (across > 1 and gutter < size.gap + 2)
    ):
        return
    pause = spare // 3 > 0
    x, y = (width - grid_width) // 2, (spare - 2 * pause + 1) // 2
    boxes = tuple(
        Box(
            x + board % across * (board_width + gutter),
            y + board // across * (board_height + 1),
            board_width,
            board_height,
        )
        for board in range(shape.boards)
    )
    keyboard = Box(0, y + grid_height + 1 + pause, width, keys.height)
    yield Layout(size, boxes, across, keys, keyboard, _from(keyboard, -1, height))


def _overviews(
    shape: Shape, small: TileSize, tiny: TileSize, width: int, height: int
) -> Iterator[Layout]:
    """Those that show every board's line, and then those that show a page of them."""
    entries = [tiles.MEDIUM.holding(tiny.width), small, tiny]
    lines = [small._replace(leading=1), small, tiny._replace(leading=1), tiny]
    for paged, size, line in product((False, True), (small, tiny), lines):
        panel = size.across(shape.width) + 3
        room = width - panel - 1
        if paged and line != tiny:
            continue
        for keys, entry in product(keys_for_one_board(shape.keys, room), entries):
            spare = min(shape.width, 6) * tiny.width
            card = NUMBER_WIDTH + line.across(shape.width) + 1 + spare + 1
            rows = height - keys.height - entry.height - 2
            down = (rows + line.leading) // (1 + line.leading)
            if down < 2 or max(card, keys.width, entry.across(shape.width)) > room:
                continue
            across = -(-shape.boards // down)
            if across * card > room and not paged:
                continue
            # Width that the keyboard needs anyway may as well hold cards.
            across = min(max(across, keys.width // card), room // card, shape.boards)
            down = min(down, -(-shape.boards // across))
            left = max(across * card, keys.width, entry.across(shape.width))
            panels = min(shape.boards, (width - left - 1) // panel)
            margin = (width - left - panels * panel) // 2
            used = line.down(down) + entry.height + keys.height + 2
            tall = min(height, max(used + 2, shape.rows + 1))
            top, slack = (height - tall) // 2, tall - used
            cards_box = Box(
                margin + (left - across * card) // 2,
                top + (slack + 1) // 2,
                across * card,
                line.down(down) + 1,
            )
            keyboard = Box(margin, top + tall - keys.height, left, keys.height)
            yield Layout(
                size,
                tuple(
                    Box(margin + left + 2 + at * panel, top, panel - 3, tall)
                    for at in range(panels)
                ),
                across,
                keys,
                keyboard,
                _from(keyboard, -1, height),
                Cards(cards_box, line, across, down, card, spare),
                (Box(margin, keyboard.y - 1 - entry.height, left, entry.height), entry),
            )
