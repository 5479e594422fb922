"""How to play a mode, and the keys of the screen that asked."""

from zebradoodle_cli._language import say, worded
from zebradoodle_cli._screens.context import Context
from zebradoodle_cli._screens.drawing import tiles
from zebradoodle_cli._screens.drawing.canvas import Canvas
from zebradoodle_cli._screens.drawing.chrome import Action, draw_header, going_back
from zebradoodle_cli._screens.drawing.game_rows import (
    cell_widths,
    has_signs,
    looks_of,
    marked_row,
)
from zebradoodle_cli._screens.drawing.palette import mark_face
from zebradoodle_cli._screens.drawing.rows import RowShape, draw_headings, draw_row, fitted_plan
from zebradoodle_cli._screens.drawing.text import columns, wrapped
from zebradoodle_cli._screens.screen import Page

_LABEL_WIDTH = 8
_SIZES = (tiles.MEDIUM, tiles.SPACED, tiles.SMALL)


class RulesPage(Page):
    """The legend and the example come first, since they are what a player looks up in a game."""

    def __init__(
        self, context: Context, mode: str, keys: dict[str, str] | None, lesson: bool
    ) -> None:
        super().__init__(context)
        self._card = worded(self.player.rules(mode, lesson=lesson))
        self.looks = looks_of(self._card["marks"])
        self._keys = keys or _home_keys()

    def actions(self) -> list[Action]:
        return [*self.scrolling(), going_back("enter", "f1")]

    def draw_page(self, canvas: Canvas) -> None:
        draw_header(canvas, self._card["title"], say("How to play"))
        body = self.body(canvas, 76)
        width = body.width - 2
        height = self._draw_rules(Canvas(width, 0, canvas.palette), width)
        self._draw_rules(self.scrolled(body, height), width)

    def _draw_rules(self, canvas: Canvas, width: int) -> int:
        """Returns the rows taken."""
        card, palette = self._card, canvas.palette

        def paragraph(x: int, y: int, text: str, style: str | None = None) -> int:
            lines = wrapped(text, width - x)
            for row, line in enumerate(lines, y):
                canvas.write(x, row, line, style)
            return y + len(lines)

        first, *rest = card["rules"]
        y = paragraph(0, 0, first) + 1
        samples = card["samples"]
        if example := card["example"]:
            y = paragraph(0, self._draw_example(canvas, y, width), example["note"]) + 1
        size = tiles.SMALL.holding(tiles.symbol_width(samples.values()))
        for entry in card["marks"]:
            face = mark_face(entry["name"])
            sample = samples.get(entry["name"], "•")
            tiles.draw_tile(canvas, 0, y, size, (sample, face))
            y = paragraph(_LABEL_WIDTH, y, entry["meaning"])
        y += bool(card["marks"])
        for rule in rest:
            canvas.write(0, y, "•", palette.muted)
            y = paragraph(2, y, rule)
        y += 1
        indent = max(_LABEL_WIDTH - 1, *map(columns, self._keys)) + 1
        for key, meaning in self._keys.items():
            canvas.write(0, y, key, palette.strong)
            y = paragraph(indent, y, meaning, palette.muted)
        return y

    def _draw_example(self, canvas: Canvas, y: int, width: int) -> int:
        """Returns the line after it."""
        card, example = self._card, self._card["example"]
        if not example:
            return y
        faces, cells = example["tiles"], example["cells"]
        shape = RowShape(
            len(faces),
            tiles.symbol_width(faces),
            tuple(place for place, face in enumerate(faces) if face == " "),
            cell_widths(card["columns"], [cells]),
            tuple(card["columns"]),
            card["direction"] == "rtl",
            has_signs(card["marks"]),
            as_text=bool(cells) and set(example["marks"]) == {"unmarked"},
        )
        plan = fitted_plan(shape, _SIZES, width)
        draw_headings(canvas, 0, y, plan)
        draw_row(canvas, 0, y + plan.above, plan, marked_row(faces, example["marks"], cells))
        return y + plan.down(1)


def _home_keys() -> dict[str, str]:
    return {
        "D, P": say("Play the daily, or a practice puzzle."),
        "/": say("Search the modes."),
        "+": say("Pin this mode to the top of the list, or unpin it."),
        "-": say("Hide this mode, or show it again."),
        "S": say("Stats, and the dailies of past days."),
        "O": say("Settings."),
    }
