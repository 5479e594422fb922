"""Writing the characters on which terminals disagree, so that they can't move their neighbours.

A cluster of several code points may take fewer columns than it was given, and a right-to-left
letter may be reordered. Each is written at its own column, and the cursor is then put after it.
"""

import io
from functools import lru_cache

from prompt_toolkit.data_structures import Size
from prompt_toolkit.layout.screen import Char, Screen
from prompt_toolkit.output import ColorDepth
from prompt_toolkit.output.vt100 import Vt100_Output
from prompt_toolkit.styles import Style

from zebradoodle_cli._screens.drawing.right_to_left import is_right_to_left

# ECMA-48's switch for a terminal's own reordering.
KEEP_ORDER, REORDER = "\x1b[8l", "\x1b[8h"
# Where that switch is unknown, or tmux is in between, this mark ends each letter's run.
_LEFT_TO_RIGHT_MARK = "\u200e"


def place_row(screen: Screen, y: int, row: list[Char], depth: ColorDepth) -> None:
    """Put `row` on line `y` of `screen`."""
    line = screen.data_buffer[y]
    line.update(enumerate(row))
    for x, cell in enumerate(row):
        if not cell.char.isascii() and (text := _to_place(cell.char)):
            line[x] = _stand_in(cell.char, cell.style, cell.width)
            start, end = f"\x1b[{x + 1}G", f"\x1b[{x + cell.width + 1}G"
            blank = _style_codes(cell.style, depth) + " " * cell.width
            screen.zero_width_escapes[y][x] = blank + start + text + end


@lru_cache(maxsize=4096)
def _to_place(cluster: str) -> str | None:
    if is_right_to_left(cluster):
        return cluster + _LEFT_TO_RIGHT_MARK
    return cluster if len(cluster) > 1 else None


@lru_cache(maxsize=4096)
def _stand_in(cluster: str, style: str, width: int) -> Char:
    """A cell that writes nothing. Its class makes the renderer see when the cluster changes."""
    cell = Char("", f"{style} class:{cluster.encode(errors='replace').hex()}")
    cell.width = width
    return cell


@lru_cache(maxsize=256)
def _style_codes(style: str, depth: ColorDepth) -> str:
    codes = io.StringIO()
    output = Vt100_Output(codes, lambda: Size(0, 0))
    output.set_attributes(Style([]).get_attrs_for_style_str(style), depth)
    output.flush()
    return codes.getvalue()
