"""The backups of the save, any of which can be restored."""

from functools import partial

from zebradoodle_cli._private import count
from zebradoodle_cli._screens.context import Context
from zebradoodle_cli._screens.drawing.canvas import Box, Canvas
from zebradoodle_cli._screens.drawing.captions import long_date
from zebradoodle_cli._screens.drawing.chrome import Action, draw_header
from zebradoodle_cli._screens.drawing.text import clipped, wrapped
from zebradoodle_cli._screens.screen import Page
from zebradoodle_cli._screens.steps import Confirm, Go, Message, Next

_NONE_YET = "There is no backup yet. One is made after you finish a game."
_MERGING = "Its games are added to yours. Games that you have played since then stay."


class BackupsPage(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        # Read once, so that the list can't move under the player's choice.
        self._backups = context.service.saves.backups()
        self._error = context.service.saves.backup_error()
        self._at = 0

    def actions(self) -> list[Action]:
        choosing = [
            Action(("enter",), lambda: self._offer(self._at), "restore"),
            Action(("down",), lambda: self._step(1), "choose", "↑↓"),
            Action(("up",), lambda: self._step(-1)),
        ]
        leave = Action(("escape", "q"), lambda: Go.BACK, "back")
        return [*(choosing if self._backups else []), leave]

    def draw_page(self, canvas: Canvas) -> None:
        draw_header(canvas, "Backups", "Newest first")
        body, palette = self.body(canvas, 68), canvas.palette
        notes = [(line, palette.bad) for line in wrapped(self._error or "", body.width, 3)]
        about = _MERGING if self._backups else _NONE_YET
        notes += [(line, palette.muted) for line in wrapped(about, body.width)]
        for y, (line, style) in enumerate(notes):
            body.write(0, y, line, style)
        below = body.part(Box(0, len(notes) + 1, body.width, body.height - len(notes) - 1))
        page = self.scrolled(below, max(below.height, len(self._backups)), keep=self._at)
        for y, backup in enumerate(self._backups):
            games = count(backup["games"], "game")
            line = f"{long_date(backup['date']):<16}{games:>12}   {backup['label']}"
            chosen = y == self._at
            page.write(0, y, "▸" * chosen, palette.good)
            page.write(2, y, clipped(line, page.width - 2), palette.strong if chosen else None)
            page.on_click(Box(0, y, page.width, 1), partial(self._offer, y))

    def _step(self, step: int) -> None:
        self._at = (self._at + step) % len(self._backups)

    def _offer(self, at: int) -> Next:
        self._at = at
        question = f"Restore the backup of {long_date(self._backups[at]['date'])}?"
        return Confirm(question, _MERGING, "yes, restore it", self._restore)

    def _restore(self) -> Next:
        name = self._backups[self._at]["name"]
        outcome = self.context.service.saves.restore(name)
        if name == self.context.undo:
            self.context.undo = None
        return [Go.HOME, Message(outcome)]
