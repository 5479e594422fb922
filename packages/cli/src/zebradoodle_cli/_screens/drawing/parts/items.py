"""A part that is a list of short texts, which wraps."""

from dataclasses import dataclass

from zebradoodle.documents import ItemsView, SceneView
from zebradoodle_cli._language import worded
from zebradoodle_cli._screens.drawing.parts.text import Line, LinesBlock, across, shown_cell
from zebradoodle_cli._screens.drawing.text import wrapped
from zebradoodle_cli._screens.drawing.tiles import Tile, TileSize

_GAP = ("  ", "")


@dataclass(frozen=True)
class ItemsBlock(LinesBlock):
    label: str
    items: tuple[Tile, ...]

    def lines(self, width: int, size: TileSize) -> list[Line]:
        lines: list[Line] = []
        for text, face in self.items:
            for piece in wrapped(text, width - 2):
                item = (f" {piece} " if face else piece, face)
                if lines and across([*lines[-1], _GAP, item]) <= width:
                    lines[-1] += [_GAP, item]
                else:
                    lines.append([item])
        return [[(text, "aside")] for text in wrapped(self.label, width)] + lines


def items_block(part: ItemsView, scene: SceneView) -> ItemsBlock:
    return ItemsBlock(worded(part["label"]), tuple(shown_cell(i, scene) for i in part["items"]))
