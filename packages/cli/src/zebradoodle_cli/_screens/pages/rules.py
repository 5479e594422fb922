"""How to play a mode, and the keys of a game."""

from zebradoodle_cli._screens.context import Context
from zebradoodle_cli._screens.drawing import tiles
from zebradoodle_cli._screens.drawing.canvas import Canvas
from zebradoodle_cli._screens.drawing.chrome import Action, draw_header
from zebradoodle_cli._screens.drawing.text import wrapped
from zebradoodle_cli._screens.screen import Page
from zebradoodle_cli._screens.steps import (
    Go,
)

_KEYS = {
    "Ctrl+T": "A hint. Ask again to be offered a guess.",
    "Ctrl+U": "Clear the row.",
    "Ctrl+G": "Give up.",
    "F2": "Settings.",
    "Ctrl+C": "Quit. Every guess is already saved.",
}
_BOARD_KEYS = {
    "Tab": "The next unsolved board. Arrows or a click reach any board.",
}
_LABEL_WIDTH = 8


class RulesPage(Page):
    def __init__(self, context: Context, mode: str) -> None:
        super().__init__(context)
        self._card = self.service.modes.rule_card(mode)
        self._several = self.service.modes.get(mode).boards > 1
        self.present_colour = self._card["present_colour"]

    def actions(self) -> list[Action]:
        leave = Action(("escape", "enter", "q", "f1"), lambda: Go.BACK, "back")
        return [*self.scrolling(), leave]

    def draw_page(self, canvas: Canvas) -> None:
        draw_header(canvas, self._card["title"], "How to play")
        body = self.body(canvas, 76)
        height = self._draw_rules(Canvas(body.width - 2, 0, canvas.palette), body.width - 2)
        self._draw_rules(self.scrolled(body, height), body.width - 2)

    def _draw_rules(self, canvas: Canvas, width: int) -> int:
        """Returns the rows taken."""
        card, palette, example = self._card, canvas.palette, self._card["example"]

        def paragraph(x: int, y: int, text: str, style: str | None = None) -> int:
            lines = wrapped(text, width - x)
            for row, line in enumerate(lines, y):
                canvas.write(x, row, line, style)
            return y + len(lines)

        y = paragraph(0, 0, " ".join(card["rules"])) + 1
        wide = tiles.symbol_width(example["guess"])
        sizes = [size.holding(wide) for size in (tiles.MEDIUM, tiles.SMALL, tiles.TINY)]
        size = next((s for s in sizes if s.across(len(example["guess"])) <= width), sizes[-1])
        marked = list(zip(example["guess"], example["marks"], strict=True))
        tiles.draw_tiles(canvas, 0, y, size, marked)
        y = paragraph(0, y + size.height, example["note"]) + 1
        for mark, meaning in card["legend"].items():
            symbol = next((symbol for symbol, other in marked if other == mark), "")
            tiles.draw_tile(canvas, 0, y, sizes[1], (symbol, mark))
            y = paragraph(_LABEL_WIDTH, y, meaning)
        y += 1
        for key, meaning in ((_BOARD_KEYS if self._several else {}) | _KEYS).items():
            canvas.write(0, y, key, palette.strong)
            y = paragraph(_LABEL_WIDTH, y, meaning, palette.muted)
        return y
