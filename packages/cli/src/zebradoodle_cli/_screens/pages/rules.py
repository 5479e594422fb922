"""How to play a mode, and the keys of the screen that asked."""

from zebradoodle_cli._language import say, worded
from zebradoodle_cli._screens.context import Context
from zebradoodle_cli._screens.drawing import tiles
from zebradoodle_cli._screens.drawing.canvas import Box, Canvas
from zebradoodle_cli._screens.drawing.chrome import Action, draw_header, going_back
from zebradoodle_cli._screens.drawing.game_rows import lines_shape, looks_of
from zebradoodle_cli._screens.drawing.palette import mark_face
from zebradoodle_cli._screens.drawing.parts.grid import grid_block
from zebradoodle_cli._screens.drawing.text import columns
from zebradoodle_cli._screens.screen import Page

_LABEL_WIDTH = 8


class RulesPage(Page):
    """The legend and the example come first, since they are what a player looks up in a game."""

    def __init__(
        self, context: Context, mode: str, keys: dict[str, str], lesson: bool = False
    ) -> None:
        super().__init__(context)
        self._card = worded(self.player.rules(mode, lesson=lesson))
        self.looks = looks_of(self._card["marks"])
        self._keys = keys

    def actions(self) -> list[Action]:
        return [*self.scrolling(), going_back("enter", "f1")]

    def draw_page(self, canvas: Canvas) -> None:
        draw_header(canvas, self._card["title"], say("How to play"))
        self.draw_scrolled(self.body(canvas, 76), self._draw_rules)

    def _draw_rules(self, canvas: Canvas) -> int:
        card, palette = self._card, canvas.palette
        first, *rest = card["rules"]
        y = canvas.paragraph(0, 0, first) + 1
        if example := card["example"]:
            shape = lines_shape([example], card["columns"], card["direction"], card["marks"])
            shape = shape._replace(
                spaces=tuple(at for at, tile in enumerate(example["tiles"]) if tile == " "),
                as_text=bool(example["cells"]) and set(example["marks"]) == {"unmarked"},
            )
            row = grid_block([example], shape)
            height = row.height(canvas.width, tiles.MEDIUM)
            row.draw(canvas.part(Box(0, y, canvas.width, height)), tiles.MEDIUM, centred=False)
            y = canvas.paragraph(0, y + height, example["note"]) + 1
        samples = card["samples"]
        size = tiles.SMALL.holding(tiles.symbol_width(samples.values()))
        for entry in card["marks"]:
            face = mark_face(entry["name"])
            sample = samples.get(entry["name"], "•")
            tiles.draw_tile(canvas, 0, y, size, (sample, face))
            y = canvas.paragraph(_LABEL_WIDTH, y, entry["meaning"])
        y += bool(card["marks"])
        for rule in rest:
            canvas.write(0, y, "•", palette.muted)
            y = canvas.paragraph(2, y, rule)
        y += 1
        indent = max(_LABEL_WIDTH - 1, *map(columns, self._keys)) + 1
        for key, meaning in self._keys.items():
            canvas.write(0, y, key, palette.strong)
            y = canvas.paragraph(indent, y, meaning, palette.muted)
        return y
