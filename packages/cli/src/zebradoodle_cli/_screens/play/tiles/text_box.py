"""Typing a free line of text. If the scene has tiles, a click on one types it."""

import re
import unicodedata
from functools import partial
from math import ceil

from zebradoodle.documents import CoveredView
from zebradoodle_cli._language import say, worded
from zebradoodle_cli._reading import folded
from zebradoodle_cli._screens.drawing.canvas import Box, Canvas
from zebradoodle_cli._screens.drawing.chrome import Action, choosing, ctrl_name
from zebradoodle_cli._screens.drawing.parts import Stack
from zebradoodle_cli._screens.drawing.parts.text import TextBlock
from zebradoodle_cli._screens.drawing.text import clipped, clusters, columns
from zebradoodle_cli._screens.drawing.text_field import TextField
from zebradoodle_cli._screens.play.tiles.stage import TilesStage
from zebradoodle_cli._screens.steps import Message
from zebradoodle_cli._voice import speak

_LONGEST, _FIELD_WIDTH = 200, 44
_KEYS_ON_A_LINE = 12
_COVER = "#" * 8


class TextBoxStage(TilesStage):
    draws_prompt = True  # as the question, next to its answer

    def begin(self) -> None:
        super().begin()
        self._fill(self.context.drafts.get(self.view["id"], ""))

    def deal(self) -> None:
        super().deal()
        self._names = self.context.player.keyboard(self.view["id"])["completions"]
        given = self.view["scene"]["input"]
        self._keys = given["extra_keys"] if given and given["kind"] == "text_box" else []
        self.field_height = 2 + ceil(len(self._keys) / _KEYS_ON_A_LINE)
        self._heard = self._speak()
        self._looking = not self._heard

    def stack(self) -> Stack:
        lines = [worded(self.view["prompt"]) or ""]
        if (covered := self._covered()) and self._looking and not self._field.text:
            lines += [say("Look at it. It is covered when you type."), covered["text"]]
        elif covered:
            lines += [
                say("Listen, then spell it.") if self._heard else say("Now spell it."),
                _COVER,
            ]
        return Stack((*super().stack().blocks, *map(TextBlock, filter(None, lines))))

    def offer(self, move: str) -> None:
        self._fill(move)

    def moves(self) -> list[Action]:
        found = self._completions()
        completing = [
            Action(("tab",), lambda: self._fill(found[0]), say("complete")),
            *choosing(self.choose),
        ]
        submitting = Action(("enter",), self._enter, say("submit"))
        if found:
            helping = completing
        else:
            helping = [Action(("tab",), self._next_accent, say("accent"))] * bool(self._keys)
        if self._covered():
            helping += [Action(("c-r",), self._hear, say("hear"))] * self._heard
            helping.append(Action(("c-k",), self._look, say("show")))
        return [submitting, *helping, *self._field.actions()]

    def chosen_button(self) -> None:
        return None

    def help(self) -> dict[str, str]:
        completing = {"Tab": say("Complete the name. ↑ and ↓ choose among the matches.")}
        accenting = {"Tab": say("Give the last letter its next accent.")} if self._keys else {}
        keys = completing if self._names else accenting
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
        for at, key in enumerate(self._keys):
            line, place = divmod(at, _KEYS_ON_A_LINE)
            field.write(3 * place + 2, 2 + line, key, palette.strong)
            field.on_click(Box(3 * place + 1, 2 + line, 3, 1), partial(self.type, key))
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

    def _covered(self) -> CoveredView | None:
        return next((p for p in self.view["scene"]["parts"] if p["kind"] == "covered"), None)

    def _speak(self) -> bool:
        covered = self._covered()
        return bool(covered and speak(covered["text"], covered["language"]))

    def _hear(self) -> None:
        self._speak()

    def _look(self) -> None:
        self._looking = True
        self._fill("")

    def _next_accent(self) -> None:
        """The letter before the cursor goes round its forms, as in e, è, é and e again."""
        last = "".join(clusters(self._field.document.text_before_cursor)[-1:])
        bare = _base(last.lower())
        forms = [bare, *(key for key in self._keys if _base(key) == bare)]
        if last and last.lower() in forms:
            form = forms[(forms.index(last.lower()) + 1) % len(forms)]
            self._field.delete_before_cursor(len(last))
            self.type(form.upper() if last.isupper() and len(form.upper()) == len(form) else form)

    def _fill(self, text: str) -> None:
        self._field = TextField(text, _LONGEST)

    def _completions(self) -> list[str]:
        return self.completions(self._names, self._field.text)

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


def _base(letter: str) -> str:
    """Unicode's name for a letter tells its base even where it has no accent: ø, ß, œ."""
    name = unicodedata.name(letter[0], "") if letter else ""
    latin = re.match(r"LATIN SMALL \w+ (?:SHARP |DOTLESS )?(\w)", name)
    return latin[1].lower() if latin else unicodedata.normalize("NFD", letter)[:1]
