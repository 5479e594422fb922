"""Choosing who plays, and adding, renaming and removing players."""

from collections.abc import Callable
from functools import partial

from zebradoodle_cli._language import say
from zebradoodle_cli._private import PlayerSummary
from zebradoodle_cli._screens.context import Context
from zebradoodle_cli._screens.drawing.canvas import Canvas
from zebradoodle_cli._screens.drawing.chrome import Action, draw_header
from zebradoodle_cli._screens.pages.form import FormPage
from zebradoodle_cli._screens.screen import ChoicePage
from zebradoodle_cli._screens.steps import Confirm, Message, Next, PlayAs


class PlayersPage(ChoicePage):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._players = context.service.players
        self._removed: str | None = None
        self._read(context.service.player_id)

    def refresh(self) -> bool:
        before = self._everyone
        self._read(before[self.at]["id"])
        return before != self._everyone

    def rows(self) -> list[list[str]]:
        now = {self.context.service.player_id: say("playing now")}
        return [[player["name"], now.get(player["id"], "")] for player in self._everyone]

    def actions(self) -> list[Action]:
        player = self._everyone[self.at]
        adding = partial(self._ask_name, say("Add a player"), "", self._add)
        renaming = partial(self._ask_name, say("Rename"), player["name"], self._rename)
        return self.choosing(
            say("play as"),
            *[Action(("u",), self._undo, say("undo"))] * bool(self._removed),
            Action(("a",), adding, say("add")),
            Action(("r",), renaming, say("rename")),
            *[Action(("x",), partial(self._offer, player), say("remove"))]
            * (not player["default"]),
        )

    def draw_page(self, canvas: Canvas) -> None:
        draw_header(canvas, say("Players"), say("Who is playing?"))
        self.draw_rows(self.body(canvas, 60))

    def take(self, at: int) -> Next:
        return PlayAs(self._everyone[at]["id"])

    def _read(self, chosen: str) -> None:
        """The choice is kept by id, since renaming reorders."""
        self._everyone: list[PlayerSummary] = self._players.all()
        self.at = next((at for at, each in enumerate(self._everyone) if each["id"] == chosen), 0)

    def _ask_name(self, title: str, name: str, submit: Callable[[str], None]) -> Next:
        about = say(
            "Each player has their own games, streaks and settings. "
            "A name has up to {limit} characters.",
            limit=self._players.MAX_NAME,
        )
        return FormPage(self.context, title, about, {say("Name"): name}, submit)

    def _add(self, name: str) -> None:
        self._read(self._players.add(name)["id"])

    def _rename(self, name: str) -> None:
        self._players.rename(self._everyone[self.at]["id"], name)

    def _offer(self, player: PlayerSummary) -> Next:
        if player["id"] == self.context.service.player_id:
            return Message(say("Play as someone else first."))
        detail = say(
            "{name} will go, with their games and streaks. It can be undone.", name=player["name"]
        )
        return Confirm(
            say("Remove this player?"), detail, say("yes, remove"), partial(self._remove, player)
        )

    def _remove(self, player: PlayerSummary) -> Next:
        self._removed = self._players.remove(player["id"])["id"]
        self.refresh()
        return Message(say("Removed {name}. Press {key} to undo it.", name=player["name"], key="U"))

    def _undo(self) -> Next:
        player = self._players.restore(self._removed or "")
        self._removed = None
        self._read(player["id"])
        return Message(say("{name} is back.", name=player["name"]))
