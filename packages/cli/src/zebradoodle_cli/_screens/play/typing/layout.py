"""Where each part of a game goes."""

from typing import NamedTuple

from zebradoodle_cli._screens.drawing.canvas import Box
from zebradoodle_cli._screens.drawing.parts import Stack
from zebradoodle_cli._screens.drawing.rows import RowPlan, RowShape
from zebradoodle_cli._screens.play.typing.key_layouts import KeyRows, Keys, Labels


class Shape(NamedTuple):
    """All that a layout knows of a game."""

    boards: int
    row: RowShape
    rows: int  # to leave room for, on each board
    keys: KeyRows
    labels: Labels
    digits: int  # of the highest board's number
    above: Stack  # the parts that come before a lone board
    below: Stack  # the parts that follow the boards


class Overview(NamedTuple):
    """A line for each board, and one input row for them all."""

    box: Box
    line: RowPlan
    number_width: int
    across: int
    down: int
    line_width: int
    spare: int  # columns for the symbols whose place is not known
    entry: Box
    entry_row: RowPlan


class Layout(NamedTuple):
    row: RowPlan
    boards: tuple[Box, ...]  # fewer than there are boards, if they don't all fit
    across: int  # how far an arrow up or down moves the focus
    keys: Keys
    keyboard: Box
    message: Box  # its first row
    below: Box
    overview: Overview | None = None
    above: Box = Box(0, 0, 0, 0)
