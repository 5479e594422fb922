"""Typing a free line of text. If the scene has tiles, a click on one types it."""

from functools import partial

from zebradoodle_cli._language import say, worded
from zebradoodle_cli._reading import completions, folded
from zebradoodle_cli._screens.drawing.canvas import Box, Canvas
from zebradoodle_cli._screens.drawing.chrome import Action, choosing, ctrl_name
from zebradoodle_cli._screens.drawing.text import clipped, columns
from zebradoodle_cli._screens.drawing.text_field import TextField
from zebradoodle_cli._screens.play.tiles.stage import TilesStage
from zebradoodle_cli._screens.steps import Message

_LONGEST, _FIELD_WIDTH = 200, 44


class TextBoxStage(TilesStage):
    """`chosen` is among the completions."""

    field_height = 2

    def begin(self) -> None:
        super().begin()
        self._fill(self.context.drafts.get(self.view["id"], ""))

    def deal(self) -> None:
        super().deal()
        self._names = self.context.player.keyboard(self.view["id"])["completions"]

    def offer(self, move: str) -> None:
        self._fill(move)

    def moves(self) -> list[Action]:
        found = self._completions()
        completing = [
            Action(("tab",), lambda: self._fill(found[0]), say("complete")),
            *choosing(self.choose),
        ]
        submitting = Action(("enter",), self._enter, say("submit"))
        return [submitting, *(completing if found else []), *self._field.actions()]

    def chosen_button(self) -> None:
        return None

    def help(self) -> dict[str, str]:
        completing = {"Tab": say("Complete the name. ↑ and ↓ choose among the matches.")}
        keys = completing if self._names else {}
        return {**keys, ctrl_name("U"): say("Clear the row."), **super().help()}

    def type(self, text: str) -> None:
        self._field.type(text)

    def paste(self, text: str) -> None:
        self._field.type(" ".join(text.split()))

    def click(self, place: int) -> None:
        if not self.tiles[place]["locked"]:
            self.type(self.tiles[place]["text"])

    def leave(self) -> None:
        self.context.drafts[self.view["id"]] = self._field.text

    def draw_field(self, canvas: Canvas) -> None:
        palette, field = canvas.palette, canvas.column(_FIELD_WIDTH).in_reading_order()
        x = field.write(self.animation.sway(), 0, "› ", palette.good)
        self._field.draw(field, x, 0)
        if (given := self.view["scene"]["input"]) and not self._field.text:
            label = worded(given["label"] or given["how"])
            field.write(x + 2, 0, clipped(label, field.width - x - 2), palette.muted)
        if not (found := self._completions()):
            field.write(0, 1, "─" * field.width, palette.faint)
            return
        x = min((canvas.width - field.width) // 2, max(0, canvas.width - columns(found[0]) - 2))
        for name in found:
            if name is not found[0] and x + columns(name) + 2 > canvas.width:
                canvas.write(x, 1, "…", palette.muted)
                break
            canvas.on_click(Box(x, 1, columns(name) + 2, 1), partial(self._play, name))
            x = canvas.write(x, 1, f" {name} ", palette.chosen if name is found[0] else None) + 1

    def _fill(self, text: str) -> None:
        self._field = TextField(text, _LONGEST, lambda _: self.choose(-self.chosen))
        self.chosen = 0

    def _completions(self) -> list[str]:
        """From the chosen one on. There are none for a name that is whole, and begins no other."""
        found = completions(self._names, self._field.text, self.view)
        if list(map(folded, found)) == [folded(self._field.text)] or not found:
            return []
        at = self.chosen % len(found)
        return found[at:] + found[:at]

    def _enter(self) -> Message | None:
        """The start of a name is completed, if the mode does not take it as it is."""
        text, found = self._field.text.strip(), self._completions()
        if found and self.chosen:
            return self._play(found[0])
        refusal = self._play(text) if text else None
        if refusal and found and folded(text) not in map(folded, self._names):
            self.animation.stop()
            self._fill(found[0])
            return None
        return refusal

    def _play(self, text: str) -> Message | None:
        """A refused name stays, to be mended. A word of a few tiles is quicker to type again."""
        refusal = self.play(text)
        self._fill(text if refusal and not self.tiles else "")
        return refusal
