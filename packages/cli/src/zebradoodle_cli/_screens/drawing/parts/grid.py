"""A part that is rows of tiles and, beside them, the tiles whose marks were not true."""

from typing import NamedTuple

from zebradoodle.documents import LineView
from zebradoodle_cli._language import say
from zebradoodle_cli._screens.drawing.canvas import Canvas
from zebradoodle_cli._screens.drawing.game_rows import line_row
from zebradoodle_cli._screens.drawing.palette import mark_face
from zebradoodle_cli._screens.drawing.rows import (
    Row,
    RowPlan,
    RowShape,
    draw_headings,
    draw_row,
    fitted_plan,
)
from zebradoodle_cli._screens.drawing.tiles import SMALL, TINY, TileSize

_GUTTER = 4


class GridBlock(NamedTuple):
    shape: RowShape
    rows: tuple[Row, ...]
    truths: tuple[Row, ...]  # one for each row, or none

    def height(self, width: int, size: TileSize) -> int:
        return max(0, self._plan(width, size).down(len(self.rows))) + bool(self.truths)

    def draw(self, canvas: Canvas, size: TileSize, centred: bool) -> None:
        plan, top = self._plan(canvas.width, size), bool(self.truths)
        width = 2 * plan.across + _GUTTER if self.truths else plan.across
        left = (canvas.width - width) // 2 if centred else 0
        beside = left + plan.across + _GUTTER
        if self.truths:
            canvas.write(left, 0, say("As shown"), canvas.palette.muted)
            canvas.write(beside, 0, say("The truth"), canvas.palette.muted)
        draw_headings(canvas, left, top, plan)
        for x, rows in ((left, self.rows), (beside, self.truths)):
            for at, row in enumerate(rows):
                draw_row(canvas, x, top + plan.above + at * plan.pitch, plan, row)

    def _plan(self, width: int, size: TileSize) -> RowPlan:
        room = (width - _GUTTER) // 2 if self.truths else width
        return fitted_plan(self.shape, (size, SMALL, TINY), room)


def grid_block(lines: list[LineView], shape: RowShape) -> GridBlock:
    lied = any(line["truth"] not in (None, line["marks"]) for line in lines)
    return GridBlock(shape, tuple(map(line_row, lines)), tuple(map(_truth, lines)) if lied else ())


def _truth(line: LineView) -> Row:
    tiles = zip(line["tiles"], line["marks"], line["truth"] or line["marks"], strict=True)
    return Row(
        tuple(
            ("", "empty") if true == shown else (tile, mark_face(true))
            for tile, shown, true in tiles
        )
    )
