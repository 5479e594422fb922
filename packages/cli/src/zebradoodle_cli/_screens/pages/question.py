"""Asking before something that can't be taken back."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from zebradoodle_cli._screens.drawing.canvas import Box, Canvas
from zebradoodle_cli._screens.drawing.chrome import Action, Message
from zebradoodle_cli._screens.drawing.text import centred, wrapped
from zebradoodle_cli._screens.screen import Screen

if TYPE_CHECKING:
    from zebradoodle_cli._screens.navigator import Navigator


class QuestionPage(Screen):
    """A box over the screen that asked. Enter says no, since it may be the key that asked."""

    def __init__(
        self,
        navigator: "Navigator",
        question: str,
        detail: str,
        verb: str,
        act: Callable[[], object],
    ) -> None:
        super().__init__(navigator)
        self._beneath = navigator.screen
        self.present_colour = self._beneath.present_colour
        self._question, self._detail, self._verb, self._act = question, detail, verb, act

    def actions(self) -> list[Action]:
        return [
            Action(("y",), self._agree, f"yes, {self._verb}"),
            Action(("n", "escape", "enter"), self.navigator.back, "no"),
        ]

    def draw(self, canvas: Canvas, message: Message | None) -> None:
        self._beneath.draw(canvas, message)
        canvas.on_click(Box(0, 0, canvas.width, canvas.height), self.navigator.back)
        palette, canvas = canvas.palette, canvas.column(58)
        inner = canvas.width - 2
        detail = [(line, palette.text) for line in wrapped(self._detail, inner - 4)]
        gap = ("", palette.text)
        lines = [gap, (self._question, palette.strong), gap, *detail, gap, gap, gap]
        top = (canvas.height - len(lines)) // 2
        canvas.write(0, top - 1, f"╭{'─' * inner}╮")
        for y, (line, style) in enumerate(lines, top):
            canvas.spans(
                0, y, [("│", palette.text), (centred(line, inner), style), ("│", palette.text)]
            )
        canvas.write(0, top + len(lines), f"╰{'─' * inner}╯")
        labels = [f" {action.key_name}: {action.label} " for action in self.actions()]
        x, y = (canvas.width - len("   ".join(labels))) // 2, top + len(lines) - 2
        for label, action in zip(labels, self.actions(), strict=True):
            canvas.on_click(Box(x, y, len(label), 1), action.run)
            x = canvas.write(x, y, label, palette.chosen) + 3

    def _agree(self) -> None:
        self.navigator.back()
        self._act()
