"""Asking before something that can't be taken back."""

from zebradoodle_cli._language import labelled, say
from zebradoodle_cli._screens.context import Context
from zebradoodle_cli._screens.drawing.canvas import Box, Canvas
from zebradoodle_cli._screens.drawing.chrome import Action
from zebradoodle_cli._screens.drawing.text import columns, wrapped
from zebradoodle_cli._screens.screen import Screen
from zebradoodle_cli._screens.steps import Confirm, Go, Message, Next


class QuestionPage(Screen):
    """A box over the screen that asked. Enter says no, since it may be the key that asked."""

    def __init__(self, context: Context, confirm: Confirm, beneath: Screen) -> None:
        super().__init__(context)
        self._confirm, self._beneath = confirm, beneath
        self.looks = beneath.looks

    def actions(self) -> list[Action]:
        return [
            Action(("y",), self._agree, self._confirm.yes),
            Action(("n", "escape", "enter"), lambda: Go.BACK, say("no")),
        ]

    def draw(self, canvas: Canvas, message: Message | None) -> None:
        self._beneath.draw(canvas, message)
        canvas.on_click(Box(0, 0, canvas.width, canvas.height), lambda: Go.BACK)
        palette, canvas = canvas.palette, canvas.column(58)
        inner = canvas.width - 2
        detail = [(line, palette.text) for line in wrapped(self._confirm.detail, inner - 4)]
        question = [(line, palette.strong) for line in wrapped(self._confirm.question, inner - 4)]
        gap = ("", palette.text)
        lines = [gap, *question, gap, *detail, gap, gap, gap]
        top = (canvas.height - len(lines)) // 2
        canvas.write(0, top - 1, f"╭{'─' * inner}╮")
        for y, (line, style) in enumerate(lines, top):
            canvas.write(0, y, f"│{' ' * inner}│")
            canvas.centre(y, line, style)
        canvas.write(0, top + len(lines), f"╰{'─' * inner}╯")
        canvas = canvas.in_reading_order()
        labels = [f" {labelled(action.key_name, action.label)} " for action in self.actions()]
        x, y = (canvas.width - columns("   ".join(labels))) // 2, top + len(lines) - 2
        for label, action in zip(labels, self.actions(), strict=True):
            x = canvas.button(x, y, label, palette.chosen, action.run) + 3

    def _agree(self) -> Next:
        return [Go.BACK, self._confirm.act]
