"""What every screen shares: the save, the terminal, and what lasts for one run."""

from collections.abc import Callable
from typing import Protocol, TypeVar

from prompt_toolkit.output import ColorDepth

from zebradoodle import ZebradoodleError
from zebradoodle.documents import Settings
from zebradoodle_cli._language import say, speak_to
from zebradoodle_cli._private import Service
from zebradoodle_cli._screens.steps import Message, Next

_Result = TypeVar("_Result")


class Host(Protocol):
    """What the screens need of a terminal."""

    depth: ColorDepth
    light: bool

    def now(self) -> float: ...

    def quit(self) -> None: ...

    def copy(self, text: str) -> None: ...

    def in_background(
        self, work: Callable[[], _Result], done: Callable[[_Result | ZebradoodleError], Next]
    ) -> None:
        """Call `work` off the screen's thread, and give `done` its result or its error."""


class Context:
    """Each screen is given the same one."""

    def __init__(self, service: Service, host: Host, saving: bool = True) -> None:
        self.player = service.player
        self.service = service  # for what is not public, such as backups and other players
        self.host = host
        self.saving = saving  # false under --no-save
        self.settings: Settings  # The navigator reads them before the first frame.
        self.shares: dict[str, str] = {}  # by game, for those finished in this run
        self.drafts: dict[str, str] = {}  # by game, what is typed and not yet entered
        self.undo: str | None = None  # the backup that undoes this run's latest clearing

    def play_as(self, player_id: str) -> None:
        """Screens that are open keep the player that they were made with."""
        self.service = self.service.players.service(player_id)
        self.player, self.drafts, self.undo = self.service.player, {}, None

    def player_name(self) -> str | None:
        """The player's name, if the computer has others too."""
        return self.service.name_among_others() if self.saving else None

    def restore(self, backup: str) -> Message:
        """Bring back a backup, with its settings."""
        outcome = self.service.saves.restore(backup)["message"]
        if backup == self.undo:
            self.undo = None
        self.settings = self.player.settings()
        speak_to(self.player)
        return Message(outcome)

    def share(self, key: str, text: str | None) -> Message | None:
        """Copy a share text, and keep it to print at the end."""
        if not text:
            return None
        self.shares[key] = text
        self.host.copy(text)
        return Message(say("Copied. It will also be on screen when you quit."))
