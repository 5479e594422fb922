"""A few lines of text to fill in."""

from functools import partial

from zebradoodle_cli._language import say
from zebradoodle_cli._private import printable
from zebradoodle_cli._screens.context import Context
from zebradoodle_cli._screens.drawing.canvas import Box, Canvas
from zebradoodle_cli._screens.drawing.chrome import Action, draw_choice, draw_header
from zebradoodle_cli._screens.drawing.text import clusters, columns, wrapped
from zebradoodle_cli._screens.screen import Page
from zebradoodle_cli._screens.steps import Ask, Go, Next

_LONGEST = 200


class FormPage(Page):
    """It stays open, with what was typed, if the answers are refused."""

    def __init__(self, context: Context, ask: Ask) -> None:
        super().__init__(context)
        self._ask = ask
        self._values = list(ask.fields.values())
        self._at = 0

    def actions(self) -> list[Action]:
        several = len(self._values) > 1
        last = self._at == len(self._values) - 1
        onward = partial(self._choose, self._at + 1)
        return [
            Action(
                ("enter",), self._submit if last else onward, say("save") if last else say("next")
            ),
            Action(("down", "tab"), onward, say("field") * several, "↑↓"),
            Action(("up", "s-tab"), lambda: self._choose(self._at - 1)),
            Action(("backspace", "delete"), self._erase),
            Action(("c-u", "c-w"), lambda: self._set("")),
            Action(("escape",), lambda: Go.BACK, say("cancel")),
        ]

    def type(self, text: str) -> None:
        self._set((self._values[self._at] + text)[:_LONGEST])

    def paste(self, text: str) -> None:
        self.type(printable(text))

    def draw_page(self, canvas: Canvas) -> None:
        draw_header(canvas, self._ask.title)
        body, palette = self.body(canvas, 64), canvas.palette
        about = wrapped(self._ask.about, body.width - 1)
        top = len(about) + 1
        page = self.scrolled(body, max(body.height, top + len(self._values)), keep=top + self._at)
        for y, line in enumerate(about):
            page.write(0, y, line, palette.muted)
        x = max(map(columns, self._ask.fields)) + 4
        for at, (label, value) in enumerate(zip(self._ask.fields, self._values, strict=True)):
            chosen, y = at == self._at, top + at
            draw_choice(page, y, label, chosen)
            # The end of a long text is what is being typed.
            while value and columns(value) >= page.width - x:
                value = value[1:]
            page.spans(x, y, [(value, palette.strong), (" " * chosen, palette.chosen)])
            page.on_click(Box(0, y, page.width, 1), partial(self._choose, at))

    def _choose(self, at: int) -> None:
        self._at = at % len(self._values)

    def _set(self, text: str) -> None:
        self._values[self._at] = text

    def _erase(self) -> None:
        self._set("".join(clusters(self._values[self._at])[:-1]))

    def _submit(self) -> Next:
        return [Go.BACK, self._ask.submit(*self._values)]
