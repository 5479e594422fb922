"""A part that is a line of text, and how any text shows a mark."""

from typing import NamedTuple

from zebradoodle.documents import CellView, SceneView
from zebradoodle_cli._language import worded
from zebradoodle_cli._screens.drawing.canvas import Canvas
from zebradoodle_cli._screens.drawing.game_rows import looks_of
from zebradoodle_cli._screens.drawing.palette import mark_face, shown_sign
from zebradoodle_cli._screens.drawing.text import centred, columns, wrapped
from zebradoodle_cli._screens.drawing.tiles import Tile, TileSize


class TextBlock(NamedTuple):
    text: str
    face: str = ""

    def height(self, width: int, size: TileSize) -> int:
        return len(self._lines(width))

    def draw(self, canvas: Canvas, size: TileSize, centred: bool) -> None:
        lines = self._lines(canvas.width)
        widest = max(map(columns, lines), default=0)
        for y, line in enumerate(lines):
            width = widest + 2 if self.face else columns(line)
            x = (canvas.width - width) // 2 if centred else 0
            draw_band(canvas, x, y, width, (line, self.face))

    def _lines(self, width: int) -> list[str]:
        return wrapped(self.text, width - 2 if self.face else width)


def shown_cell(cell: CellView, scene: SceneView) -> Tile:
    """Its text with its mark's sign. Without a mark, it has no face."""
    if cell["mark"] == "unmarked":
        return worded(cell["text"]), ""
    signs = [shown_sign(look) for look in looks_of(scene["legend"]) if look.name == cell["mark"]]
    return " ".join([*signs, worded(cell["text"])]).strip(), mark_face(cell["mark"])


def draw_band(canvas: Canvas, x: int, y: int, width: int, cell: Tile) -> None:
    """One line of `cell`, in the middle of `width` columns of its face."""
    text, face = cell
    if not face:
        canvas.write(x, y, centred(text, width))
        return
    look = canvas.palette.faces[face]
    canvas.write(x, y, look.sides[0] + centred(text, width - 2) + look.sides[1], look.style)
