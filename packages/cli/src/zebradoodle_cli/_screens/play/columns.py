"""A scene's parts in one column or, where lists follow tiles or a picture, in two."""

from zebradoodle_cli._language import say
from zebradoodle_cli._screens.drawing import tiles
from zebradoodle_cli._screens.drawing.canvas import Box, Canvas
from zebradoodle_cli._screens.drawing.chrome import Action
from zebradoodle_cli._screens.drawing.parts import Block, Stack
from zebradoodle_cli._screens.drawing.parts.items import ItemsBlock
from zebradoodle_cli._screens.drawing.parts.picture import Figure
from zebradoodle_cli._screens.drawing.parts.table import TableBlock
from zebradoodle_cli._screens.drawing.parts.tiles import TilesBlock
from zebradoodle_cli._screens.screen import Scroller

_SIZES = (tiles.MEDIUM, tiles.SPACED, tiles.SMALL)
_WIDEST_ALONE, _LEAST_FOR_TWO, _LEAST_FIRST = 78, 66, 26
_PAGE, _AIR = 5, 3


class Columns:
    """Each scrolls if it must. The first keeps the tiles' cursor in sight whenever that moves."""

    def __init__(self) -> None:
        self._scrollers = (Scroller(), Scroller())
        self._columns: list[tuple[Stack, tiles.TileSize, int]] = []  # each with its width
        self._cursor: int | None = None

    def arrange(self, stack: Stack, width: int, height: int) -> int:
        """Returns the lines that it takes, which is no more than `height`."""
        self._columns = []
        for column, across in _split(stack, width):
            is_roomy = column.height(across - 1, tiles.LARGE) + _AIR <= height
            sizes = (tiles.LARGE,) if is_roomy else _SIZES
            self._columns.append((*column.fitted(sizes, across - 1, height), across))
        heights = (column.height(across - 1, size) for column, size, across in self._columns)
        return min(height, max(heights))

    def draw(self, canvas: Canvas) -> None:
        x = (canvas.width - sum(width for _, _, width in self._columns)) // 2
        for scroller, (stack, size, width) in zip(self._scrollers, self._columns, strict=False):
            self._follow_cursor(scroller, stack, width - 1, size, canvas.height)
            height = stack.height(width - 1, size)
            is_first = scroller is self._scrollers[0]
            # A list grows downwards, from the top.
            room = canvas.height if is_first else min(height, canvas.height)
            page = scroller.page(canvas.part(Box(x, 0, width, room)), height)
            stack.draw(page.part(Box(0, 0, width - 1, height)), size, centred=is_first)
            x += width

    def scroll(self, rows: int) -> None:
        for scroller in self._scrollers:
            scroller.scroll(rows)

    def actions(self) -> list[Action]:
        hidden = any(scroller.hidden for scroller in self._scrollers[: len(self._columns)])
        return [
            Action(("pageup",), lambda: self.scroll(-_PAGE), say("scroll") if hidden else ""),
            Action(("pagedown",), lambda: self.scroll(_PAGE)),
            Action(("up",), lambda: self.scroll(-1)),
            Action(("down",), lambda: self.scroll(1)),
        ]

    def _follow_cursor(
        self, scroller: Scroller, stack: Stack, width: int, size: tiles.TileSize, room: int
    ) -> None:
        for at, block in enumerate(stack.blocks):
            if isinstance(block, TilesBlock) and block.cursor not in (None, self._cursor):
                self._cursor, plan = block.cursor, block.plan(width, size)
                box = plan.boxes[block.cursor or 0]
                end = Stack(stack.blocks[: at + 1]).height(width, size) - plan.down + box.y
                scroller.bring(end - 1 if box.y > 1 else 0, end + box.height, room)


def _split(stack: Stack, width: int) -> list[tuple[Stack, int]]:
    blocks, alone = stack.blocks, [(stack, min(width, _WIDEST_ALONE))]
    lead = next((at for at, b in enumerate(blocks) if isinstance(b, TilesBlock | Figure)), None)
    if lead is None or width < _LEAST_FOR_TWO:
        return alone
    lists = (at for at, block in enumerate(blocks) if at > lead and _is_list(block))
    if (at := next(lists, None)) is None:
        return alone
    first, second = blocks[:at], blocks[at:]
    tables = [block.across + 1 for block in second if isinstance(block, TableBlock)]
    left = width - max(width // 2, *tables, 0)
    grids = [b.plan(width, tiles.SMALL).across + 1 for b in first if isinstance(b, TilesBlock)]
    if left < max(_LEAST_FIRST, *grids, 0) or any(isinstance(b, TilesBlock) for b in second):
        return alone
    return [(Stack(first), left), (Stack(second), width - left)]


def _is_list(block: Block) -> bool:
    """Whether it is a table or a list that shows something."""
    return (
        isinstance(block, ItemsBlock | TableBlock) and block.height(_WIDEST_ALONE, tiles.SMALL) > 0
    )
