"""A part that is a list of short texts, which wraps."""

from functools import partial
from typing import NamedTuple

from zebradoodle.documents import ItemsView, SceneView
from zebradoodle_cli._language import worded
from zebradoodle_cli._screens.drawing.canvas import Canvas
from zebradoodle_cli._screens.drawing.parts.text import draw_band, shown_cell
from zebradoodle_cli._screens.drawing.text import columns, wrapped
from zebradoodle_cli._screens.drawing.tiles import Tile, TileSize

_GAP = 2


class ItemsBlock(NamedTuple):
    label: str
    items: tuple[Tile, ...]

    def height(self, width: int, size: TileSize) -> int:
        return len(wrapped(self.label, width)) + len(self._lines(width))

    def draw(self, canvas: Canvas, size: TileSize, centred: bool) -> None:
        write = canvas.centred_paragraph if centred else partial(canvas.paragraph, 0)
        top = write(0, self.label, canvas.palette.muted)
        for y, line in enumerate(self._lines(canvas.width), top):
            x = (canvas.width - _across(line)) // 2 if centred else 0
            for item in line:
                draw_band(canvas, x, y, _across([item]), item)
                x += _across([item]) + _GAP

    def _lines(self, width: int) -> list[list[Tile]]:
        lines: list[list[Tile]] = []
        for text, face in self.items:
            for piece in wrapped(text, width - 2):
                if not lines or _across([*lines[-1], (piece, face)]) > width:
                    lines.append([])
                lines[-1].append((piece, face))
        return lines


def items_block(part: ItemsView, scene: SceneView) -> ItemsBlock:
    return ItemsBlock(worded(part["label"]), tuple(shown_cell(i, scene) for i in part["items"]))


def _across(items: list[Tile]) -> int:
    return sum(columns(text) + 2 * bool(face) + _GAP for text, face in items) - _GAP
