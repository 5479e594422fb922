"""The backups of the save, any of which can be restored."""

from zebradoodle_cli._language import date_text, say, worded
from zebradoodle_cli._screens.context import Context
from zebradoodle_cli._screens.drawing.canvas import Box, Canvas
from zebradoodle_cli._screens.drawing.chrome import Action, draw_header
from zebradoodle_cli._screens.screen import ChoicePage
from zebradoodle_cli._screens.steps import Confirm, Go, Next


class BackupsPage(ChoicePage):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        # Read once, so that the list can't move under the player's choice.
        self._backups = context.service.saves.backups()
        self._error = context.service.saves.backup_error()

    def rows(self) -> list[list[str]]:
        return [
            [
                date_text(backup["date"]),
                say("{count:,} game", "{count:,} games", count=backup["games"]),
                worded(backup["label"]),
            ]
            for backup in self._backups
        ]

    def actions(self) -> list[Action]:
        return self.choosing(say("restore"))

    def draw_page(self, canvas: Canvas) -> None:
        draw_header(canvas, say("Backups"), say("Newest first"))
        body, palette = self.body(canvas, 68), canvas.palette
        y = body.paragraph(0, 0, worded(self._error) or "", palette.bad, 3)
        about = _merging() if self._backups else say("There is no backup yet.")
        y = body.paragraph(0, y, about, palette.muted) + 1
        self.draw_rows(body.part(Box(0, y, body.width, body.height - y)))

    def take(self, at: int) -> Next:
        self.at = at
        question = say("Restore the backup of {date}?", date=date_text(self._backups[at]["date"]))
        about = _merging()
        if self._backups[at]["reason"] in ("before-import", "before-restore"):
            about = say("What came in just after it is taken out. Games played since then stay.")
        return Confirm(question, about, say("yes, restore it"), self._restore)

    def _restore(self) -> Next:
        return [Go.HOME, self.context.restore(self._backups[self.at]["name"])]


def _merging() -> str:
    return say("Its games are added to yours. Games that you have played since then stay.")
