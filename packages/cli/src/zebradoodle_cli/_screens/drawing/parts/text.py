"""What the parts that are made of text share, and the one that is only a text."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from zebradoodle.documents import CellView, SceneView
from zebradoodle_cli._language import worded
from zebradoodle_cli._screens.drawing.canvas import Canvas
from zebradoodle_cli._screens.drawing.game_rows import looks_of
from zebradoodle_cli._screens.drawing.palette import mark_face, shown_sign
from zebradoodle_cli._screens.drawing.text import centred, columns, wrapped
from zebradoodle_cli._screens.drawing.tiles import Tile, TileSize

Line = list[Tile]
"""Texts side by side. Each has a face, whose sides replace its outer spaces, or else a role."""


class LinesBlock(ABC):
    is_mirrored = True  # in a right-to-left language

    @abstractmethod
    def lines(self, width: int, size: TileSize) -> list[Line]: ...

    def height(self, width: int, size: TileSize) -> int:
        return len(self.lines(width, size))

    def draw(self, canvas: Canvas, size: TileSize, centred: bool) -> None:
        palette = canvas.palette
        roles = {"aside": palette.muted, "cross": palette.bad, "missed": palette.chosen}
        for y, line in enumerate(self.lines(canvas.width, size)):
            page, x = canvas, (canvas.width - across(line)) // 2 if centred else 0
            if not self.is_mirrored:
                page, x = canvas.left_to_right(x, across(line))
            for text, look in line:
                if face := palette.faces.get(look):
                    x = page.write(x, y, face.sides[0] + text[1:-1] + face.sides[1], face.style)
                else:
                    x = page.write(x, y, text, roles.get(look))


@dataclass(frozen=True)
class TextBlock(LinesBlock):
    text: str
    face: str = ""

    def lines(self, width: int, size: TileSize) -> list[Line]:
        if not self.face:
            return [[(line, "")] for line in wrapped(self.text, width)]
        lines = wrapped(self.text, width - 2)
        return [[(centred(line, max(map(columns, lines)) + 2), self.face)] for line in lines]


def across(line: Line) -> int:
    return sum(columns(text) for text, _ in line)


def shown_cell(cell: CellView, scene: SceneView) -> Tile:
    """Its text with its mark's sign. Without a mark, it has no face."""
    if cell["mark"] == "unmarked":
        return worded(cell["text"]), ""
    signs = [shown_sign(look) for look in looks_of(scene["legend"]) if look.name == cell["mark"]]
    return " ".join([*signs, worded(cell["text"])]).strip(), mark_face(cell["mark"])
