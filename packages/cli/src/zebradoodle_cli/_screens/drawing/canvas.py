"""A grid of styled cells, and the places on it that can be clicked."""

from collections.abc import Iterable
from copy import copy
from functools import lru_cache
from typing import Literal, NamedTuple

from prompt_toolkit.layout.screen import Char

from zebradoodle_cli._language import is_right_to_left
from zebradoodle_cli._private import printable
from zebradoodle_cli._screens.drawing.palette import Palette
from zebradoodle_cli._screens.drawing.right_to_left import in_visual_order
from zebradoodle_cli._screens.drawing.text import cluster_columns, clusters, columns, wrapped
from zebradoodle_cli._screens.steps import Act

Span = tuple[str, str]  # text, and its style
Gesture = Literal["click", "right click", "drag", "drop"]

_TURNED_SIGNS = {"▸": "◂", "‹": "›", "›": "‹", "→": "←"}


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int


class Canvas:
    """Whatever falls outside is cut off, so no window is too small to draw on."""

    def __init__(self, width: int, height: int, palette: Palette) -> None:
        self.width, self.height = width, height
        self.palette = palette
        self._blank = _cell(" ", palette.text)
        self.cells = [[self._blank] * width for _ in range(height)]
        self._x = self._y = 0
        self._mirrored = False
        self._columns, self._rows = range(width), range(height)
        self._targets: list[tuple[Gesture, range, range, Act]] = []

    def part(self, box: Box, scroll: int = 0) -> "Canvas":
        """A canvas for `box` of this one, with its first `scroll` rows out of sight."""
        part = copy(self)
        part.width, part.height = box.width, box.height
        part._x, part._y = self._left(box.x, box.width), self._y + box.y - scroll
        part._columns, part._rows = self._visible(box)
        return part

    def column(self, width: int) -> "Canvas":
        """The middle `width` columns, or as many as leave a margin."""
        width = min(width, self.width - 2)
        return self.part(Box((self.width - width) // 2, 0, width, self.height))

    def in_reading_order(self) -> "Canvas":
        """This canvas, with columns counted from the right in a language that is read that way."""
        if not is_right_to_left():
            return self
        mirrored = copy(self)
        mirrored._mirrored = True
        return mirrored

    def left_to_right(self, x: int, width: int) -> tuple["Canvas", int]:
        """A canvas and a column for `width` columns at `x` that must never be mirrored."""
        if not self._mirrored:
            return self, x
        plain = copy(self)
        plain._mirrored = False
        return plain, self.width - x - width

    def write(self, x: int, y: int, text: str, style: str | None = None) -> int:
        """Returns the column after the text."""
        text = _mirrored(text) if self._mirrored else text
        cells = _cells(text, self.palette.text if style is None else style, is_right_to_left())
        if self._y + y in self._rows:
            row, left = self.cells[self._y + y], self._left(x, len(cells))
            start = max(left, self._columns.start)
            stop = min(left + len(cells), self._columns.stop)
            if start < stop:
                _blank_out(row, start)
                _blank_out(row, stop)
                shown = list(cells)
                _blank_out(shown, start - left)
                _blank_out(shown, stop - left)
                row[start:stop] = shown[start - left : stop - left]
        return x + len(cells)

    def spans(self, x: int, y: int, spans: Iterable[Span]) -> int:
        for text, style in spans:
            x = self.write(x, y, text, style)
        return x

    def centre(self, y: int, text: str, style: str | None = None) -> None:
        self.write((self.width - columns(text)) // 2, y, text, style)

    def right(self, y: int, text: str, style: str | None = None) -> None:
        self.write(self.width - columns(text), y, text, style)

    def paragraph(
        self, x: int, y: int, text: str, style: str | None = None, most: int | None = None
    ) -> int:
        """Wrapped at the edge, on at `most` so many lines. Returns the line after it."""
        lines = wrapped(text, self.width - x, most)
        for row, line in enumerate(lines, y):
            self.write(x, row, line, style)
        return y + len(lines)

    def centred_paragraph(
        self, y: int, text: str, style: str | None = None, most: int | None = None
    ) -> int:
        lines = wrapped(text, self.width, most)
        for row, line in enumerate(lines, y):
            self.centre(row, line, style)
        return y + len(lines)

    def button(self, x: int, y: int, text: str, style: str | None, act: Act) -> int:
        """Text that can be clicked. Returns the column after it."""
        self.on_click(Box(x, y, columns(text), 1), act)
        return self.write(x, y, text, style)

    def shows(self, y: int) -> bool:
        """Whether line `y` is in sight, and so worth drawing."""
        return self._y + y in self._rows

    def is_blank(self, x: int, y: int) -> bool:
        x, y = self._left(x, 1), self._y + y
        return x in self._columns and y in self._rows and self.cells[y][x] is self._blank

    def on_screen(self, box: Box) -> Box:
        return box._replace(x=self._left(box.x, box.width), y=self._y + box.y)

    def on(self, gesture: Gesture, box: Box, act: Act) -> None:
        self._targets.append((gesture, *self._visible(box), act))

    def on_click(self, box: Box, act: Act) -> None:
        self.on("click", box, act)

    def target(self, gesture: Gesture, x: int, y: int) -> Act | None:
        hits = (t for t in reversed(self._targets) if t[0] == gesture and x in t[1] and y in t[2])
        return next((hit[3] for hit in hits), None)

    def _left(self, x: int, width: int) -> int:
        return self._x + (self.width - x - width if self._mirrored else x)

    def _visible(self, box: Box) -> tuple[range, range]:
        x, y = self._left(box.x, box.width), self._y + box.y
        return (
            range(max(x, self._columns.start), min(x + box.width, self._columns.stop)),
            range(max(y, self._rows.start), min(y + box.height, self._rows.stop)),
        )


def _mirrored(text: str) -> str:
    """With its padding on the other side. A lone arrow points the other way."""
    if not (inner := text.strip()):
        return text
    before, _, after = text.partition(inner)
    return after + _TURNED_SIGNS.get(inner, inner) + before


@lru_cache(maxsize=8192)
def _cell(cluster: str, style: str) -> Char:
    cell = Char(cluster, style)
    cell.width = cluster_columns(cluster)
    return cell


@lru_cache(maxsize=4096)
def _cells(text: str, style: str, right_to_left: bool) -> tuple[Char, ...]:
    """One cell for each column. Empty ones stand behind a character that takes several."""
    cells: list[Char] = []
    # The text is already broken into lines, and prompt_toolkit would underline these spaces.
    text = text.replace("\u00a0", " ").replace("\u202f", " ")
    for cluster in clusters(in_visual_order(printable(text), right_to_left)):
        cell = _cell(cluster, style)
        cells += [cell, *[_cell("", style)] * cell.width][: cell.width]
    return tuple(cells)


def _blank_out(row: list[Char], seam: int) -> None:
    """Blank the character that lies across `seam`, which is about to be cut there."""
    if seam < len(row) and not row[seam].char:
        start = next(x for x in range(seam, -1, -1) if row[x].char)
        width = row[start].width
        row[start : start + width] = [_cell(" ", row[start].style)] * width
