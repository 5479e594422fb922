"""Choosing who plays, and adding, renaming and removing players."""

from functools import partial

from zebradoodle_cli._language import say
from zebradoodle_cli._private import PlayerSummary
from zebradoodle_cli._screens.context import Context
from zebradoodle_cli._screens.drawing.canvas import Box, Canvas
from zebradoodle_cli._screens.drawing.chrome import (
    Action,
    choosing,
    draw_choice,
    draw_header,
    going_back,
)
from zebradoodle_cli._screens.drawing.text import clipped, columns
from zebradoodle_cli._screens.screen import Page
from zebradoodle_cli._screens.steps import Ask, Confirm, Message, Next, PlayAs


class PlayersPage(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._players = context.service.players
        self._everyone: list[PlayerSummary] = []
        self._id = context.service.player_id  # The choice is kept by id, since renaming reorders.
        self._removed: str | None = None

    @property
    def _at(self) -> int:
        return next((at for at, each in enumerate(self._everyone) if each["id"] == self._id), 0)

    def refresh(self) -> bool:
        before, self._everyone = self._everyone, self._players.all()
        return before != self._everyone

    def actions(self) -> list[Action]:
        player = self._everyone[self._at]
        about = say(
            "Each player has their own games, streaks and settings. "
            "A name has up to {limit} characters.",
            limit=self._players.MAX_NAME,
        )
        renaming = Ask(
            say("Rename"), about, {say("Name"): player["name"]}, partial(self._rename, player)
        )
        return [
            Action(("enter", " "), lambda: PlayAs(player["id"]), say("play as")),
            *[Action(("u",), self._undo, say("undo"))] * bool(self._removed),
            Action(
                ("a",),
                lambda: Ask(say("Add a player"), about, {say("Name"): ""}, self._add),
                say("add"),
            ),
            Action(("r",), lambda: renaming, say("rename")),
            *[Action(("x",), partial(self._offer, player), say("remove"))]
            * (not player["default"]),
            *choosing(self._step),
            going_back(),
        ]

    def draw_page(self, canvas: Canvas) -> None:
        draw_header(canvas, say("Players"), say("Who is playing?"))
        body, palette = self.body(canvas, 60), canvas.palette
        page = self.scrolled(body, max(body.height, len(self._everyone)), keep=self._at)
        now = say("playing now") + " "
        for y, player in enumerate(self._everyone):
            draw_choice(
                page, y, clipped(player["name"], page.width - columns(now) - 3), y == self._at
            )
            if player["id"] == self.context.service.player_id:
                page.right(y, now, palette.muted)
            page.on_click(Box(0, y, page.width, 1), partial(PlayAs, player["id"]))

    def _step(self, step: int) -> None:
        self._id = self._everyone[(self._at + step) % len(self._everyone)]["id"]

    def _add(self, name: str) -> None:
        self._id = self._players.add(name)["id"]

    def _rename(self, player: PlayerSummary, name: str) -> None:
        self._players.rename(player["id"], name)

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
        self._id, self._removed = player["id"], None
        self.refresh()
        return Message(say("{name} is back.", name=player["name"]))
