"""What happens next. A screen returns one of these, and the navigator carries it out."""

from collections.abc import Callable
from enum import Enum, auto
from typing import Literal, NamedTuple, TypeAlias

from zebradoodle.documents import View

Tone: TypeAlias = Literal["news", "aside", "good", "bad"]


class Go(Enum):
    """The steps that need no details."""

    BACK = auto()
    HOME = auto()
    OUT_OF_GAME = auto()  # to wherever the game was opened from
    QUIT = auto()


class Message(NamedTuple):
    """Say something until the next key."""

    text: str
    tone: Tone = "news"


class Press(NamedTuple):
    """Act as if this key had been pressed."""

    key: str


class Opens:
    """The base of a screen. One that is returned opens over the rest."""


class ShowGame(NamedTuple):
    """Open a game, in place of any that is open."""

    view: View


class Confirm(NamedTuple):
    """Ask `question`, and call `act` only after a yes."""

    question: str
    detail: str
    yes: str  # the label of that answer
    act: "Act"


class PlayAs(NamedTuple):
    """Start again from Home, as another player."""

    player_id: str


Step: TypeAlias = Go | Message | Press | Opens | ShowGame | Confirm | PlayAs
Next: TypeAlias = Step | Callable[[], "Next"] | list["Next"] | None
Act: TypeAlias = Callable[[], Next]
