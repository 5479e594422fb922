"""A few lines of text to fill in."""

from collections.abc import Callable
from functools import partial

from zebradoodle_cli._language import say
from zebradoodle_cli._screens.context import Context
from zebradoodle_cli._screens.drawing.canvas import Box, Canvas
from zebradoodle_cli._screens.drawing.chrome import Action, draw_choice, draw_header
from zebradoodle_cli._screens.drawing.text import columns, wrapped
from zebradoodle_cli._screens.drawing.text_field import TextField
from zebradoodle_cli._screens.screen import Page
from zebradoodle_cli._screens.steps import Go, Next

_LONGEST = 200


class FormPage(Page):
    """It stays open, with what was typed, if the answers are refused."""

    def __init__(
        self,
        context: Context,
        title: str,
        about: str,
        fields: dict[str, str],
        submit: Callable[..., Next],
    ) -> None:
        """`fields` gives each label the text that it starts with. `submit` is given the texts."""
        super().__init__(context)
        self._title, self._about, self._labels, self._take = title, about, list(fields), submit
        self._fields = [TextField(text, _LONGEST) for text in fields.values()]
        self._at = 0

    def actions(self) -> list[Action]:
        several = len(self._fields) > 1
        last = self._at == len(self._fields) - 1
        onward = partial(self._choose, self._at + 1)
        return [
            Action(
                ("enter",), self._submit if last else onward, say("save") if last else say("next")
            ),
            Action(("down", "tab"), onward, say("field") * several, "↑↓"),
            Action(("up", "s-tab"), lambda: self._choose(self._at - 1)),
            *self._fields[self._at].actions(),
            Action(("escape",), lambda: Go.BACK, say("cancel")),
        ]

    def type(self, text: str) -> None:
        self._fields[self._at].type(text)

    def paste(self, text: str) -> None:
        self.type(text)

    def draw_page(self, canvas: Canvas) -> None:
        draw_header(canvas, self._title)
        body, palette = self.body(canvas, 64), canvas.palette
        top = len(wrapped(self._about, body.width - 1)) + 1
        page = self.scrolled(body, max(body.height, top + len(self._fields)), keep=top + self._at)
        page.paragraph(0, 0, self._about, palette.muted)
        x = max(map(columns, self._labels)) + 4
        for at, (label, field) in enumerate(zip(self._labels, self._fields, strict=True)):
            chosen, y = at == self._at, top + at
            draw_choice(page, y, label, chosen)
            if chosen:
                field.draw(page, x, y)
            else:
                page.write(x, y, field.text, palette.strong)
            page.on_click(Box(0, y, page.width, 1), partial(self._choose, at))

    def _choose(self, at: int) -> None:
        self._at = at % len(self._fields)

    def _submit(self) -> Next:
        return [Go.BACK, self._take(*(field.text for field in self._fields))]
