"""Where each part of a game goes."""

from typing import NamedTuple

from zebradoodle_cli._screens.drawing.canvas import Box
from zebradoodle_cli._screens.drawing.tiles import TileSize
from zebradoodle_cli._screens.play.key_layouts import Keys

NUMBER_WIDTH = 4


class Shape(NamedTuple):
    """All that a layout knows of a game."""

    boards: int
    width: int
    rows: int  # to leave room for, on each board
    keys: tuple[str, ...]


class Overview(NamedTuple):
    """A line for each board, and one input row for them all."""

    box: Box
    size: TileSize
    across: int
    down: int
    line_width: int
    spare: int  # columns for the symbols whose place is not known
    entry: Box
    entry_size: TileSize


class Layout(NamedTuple):
    size: TileSize
    boards: tuple[Box, ...]  # fewer than there are boards, if they don't all fit
    across: int  # how far an arrow up or down moves the focus
    keys: Keys
    keyboard: Box
    message: Box  # its first row
    overview: Overview | None = None
