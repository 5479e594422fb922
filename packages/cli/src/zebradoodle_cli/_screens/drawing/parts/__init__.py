"""The parts of a scene, from top to bottom. Each kind has a module, and a case in `_blocks`.

Meters stand in the header, and a covered text by its text box.
Boards that are being typed into are drawn by `play.typing`.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Protocol

from zebradoodle.documents import PartView, SceneView
from zebradoodle_cli._language import worded
from zebradoodle_cli._screens.drawing.canvas import Box, Canvas
from zebradoodle_cli._screens.drawing.game_rows import boards_shape, lines_shape
from zebradoodle_cli._screens.drawing.parts.answers import AnswersBlock
from zebradoodle_cli._screens.drawing.parts.grid import grid_block
from zebradoodle_cli._screens.drawing.parts.items import items_block
from zebradoodle_cli._screens.drawing.parts.picture import Figure, outline_block, picture_block
from zebradoodle_cli._screens.drawing.parts.table import table_block
from zebradoodle_cli._screens.drawing.parts.text import TextBlock, shown_cell
from zebradoodle_cli._screens.drawing.parts.tiles import tiles_block
from zebradoodle_cli._screens.drawing.tiles import TileSize

_TALLEST_FIGURE = 26


class Block(Protocol):
    """Something to draw at any width and size of tile. It is hashable, as layouts are cached."""

    def __hash__(self) -> int: ...

    def height(self, width: int, size: TileSize) -> int: ...

    def draw(self, canvas: Canvas, size: TileSize, centred: bool) -> None: ...


@dataclass(frozen=True)
class Stack:
    """Blocks with a line between them, but for lines of text that follow each other."""

    blocks: tuple[Block, ...]

    def height(self, width: int, size: TileSize) -> int:
        return max((box.y + box.height for _, box in self._placed(width, size)), default=0)

    def fitted(
        self, sizes: Sequence[TileSize], width: int, height: int
    ) -> tuple["Stack", TileSize]:
        """The first of `sizes` at which it fits, or else the last. Pictures grow into the rest."""
        size = next((size for size in sizes if self.height(width, size) <= height), sizes[-1])
        figures = sum(isinstance(block, Figure) for block in self.blocks)
        spare = max(0, height - 1 - self.height(width, size)) // (figures or 1)
        grown = (
            replace(block, rows=min(block.rows + spare, _TALLEST_FIGURE))
            if isinstance(block, Figure)
            else block
            for block in self.blocks
        )
        return Stack(tuple(grown)), size

    def draw(self, canvas: Canvas, size: TileSize, centred: bool = True) -> None:
        for block, box in self._placed(canvas.width, size):
            block.draw(canvas.part(box), size, centred)

    def _placed(self, width: int, size: TileSize) -> Iterator[tuple[Block, Box]]:
        end, after_text = -1, False
        for block in self.blocks:
            if height := block.height(width, size):
                is_text = isinstance(block, TextBlock)
                y = end if is_text and after_text else end + 1
                yield block, Box(0, y, width, height)
                end, after_text = y + height, is_text


def stack_of(parts: Iterable[PartView], scene: SceneView) -> Stack:
    return Stack(tuple(block for part in parts for block in _blocks(part, scene)))


def _blocks(part: PartView, scene: SceneView) -> list[Block]:
    match part["kind"]:
        case "meter" | "covered":
            return []
        case "text":
            return [TextBlock(*shown_cell(part, scene))]
        case "tiles":
            return [tiles_block(part, scene)]
        case "table":
            return [table_block(part, scene)]
        case "items":
            return [items_block(part, scene)]
        case "outline":
            return [outline_block(part)]
        case "picture":
            return [picture_block(part) or TextBlock(worded(part["alt"]))]
        case "grid":
            shape = lines_shape(part["lines"], part["columns"], scene["direction"], scene["legend"])
            return [grid_block(part["lines"], shape)]
        case "boards":
            # Of several boards, an answer says enough.
            grids, shape = part["grids"], boards_shape(part, scene)
            drawn = [grid for grid in grids if part["total"] == 1 or not grid["answer"]]
            answers: list[Block] = [AnswersBlock(part)] if any(g["answer"] for g in grids) else []
            return [
                *answers,
                *(grid_block(grid["lines"], shape) for grid in drawn if grid["lines"]),
            ]
