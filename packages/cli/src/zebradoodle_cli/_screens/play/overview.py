"""What is known of every board, a line for each, and the one input row that goes with them."""

from collections.abc import Callable
from functools import partial

from zebradoodle_cli._screens.drawing.canvas import Box, Canvas
from zebradoodle_cli._screens.drawing.tiles import Tile, TileSize, draw_tiles
from zebradoodle_cli._screens.play.boards import draw_unplaced
from zebradoodle_cli._screens.play.layout import NUMBER_WIDTH, Cards
from zebradoodle_cli._screens.play.scene import Scene


def draw_overview(
    canvas: Canvas, cards: Cards, scene: Scene, focus_on: Callable[[int], None]
) -> None:
    canvas = canvas.part(cards.box)
    total, room = len(scene.view["boards"]), cards.across * cards.down
    first = scene.focus // room * room
    shown = range(first, min(total, first + room))
    for index in shown:
        down, across = divmod(index - first, cards.across)
        box = Box(across * cards.width, down * (1 + cards.size.leading), cards.width, 1)
        _draw_card(canvas.part(box), cards, scene, index)
        canvas.on_click(box, partial(focus_on, index))
    if total > room:
        text = f"{first + 1}–{shown.stop} of {total}"
        canvas.centre(canvas.height - 1, text, canvas.palette.muted)


def draw_entry(canvas: Canvas, size: TileSize, scene: Scene) -> None:
    """The input row or, once the game is over, its last guess."""
    view = scene.view
    if view["status"] == "playing":
        row = scene.input_row(scene.focus)
    else:
        row = [(symbol, "input") for guess in view["guesses"][-1:] for symbol in guess]
    x = (canvas.width - size.across(view["width"])) // 2
    draw_tiles(canvas, x + scene.sway, 0, size, row)


def _draw_card(canvas: Canvas, cards: Cards, scene: Scene, index: int) -> None:
    palette, board = canvas.palette, scene.settled["boards"][index]
    style = palette.faint if board["solved"] else palette.muted
    if index == scene.focus:
        style = palette.chosen
    canvas.write(0, 0, f"{index + 1:>2} ", style)
    width = cards.size.across(scene.view["width"])
    after = NUMBER_WIDTH + width + 1
    if board["solved"]:
        turns = f" in {len(board['rows'])}" if cards.size.width > 2 else ""
        spans = [
            ("✓ ", palette.good),
            (board["answer"] or "", palette.muted),
            (turns, palette.faint),
        ]
        canvas.spans(NUMBER_WIDTH, 0, spans)
    elif board["answer"]:
        canvas.write(NUMBER_WIDTH, 0, f"✗ {board['answer']}", palette.bad)
    elif board["locked"]:
        canvas.write(NUMBER_WIDTH, 0, "locked", palette.faint)
    else:
        known: list[Tile] = [(s, "correct") if s else ("", "empty") for s in board["placed"]]
        draw_tiles(canvas, NUMBER_WIDTH, 0, cards.size, known)
        draw_unplaced(canvas, after, 0, board["unplaced"], cards.spare)
