"""What happens next. A screen returns one of these, and the navigator carries it out."""

from collections.abc import Callable
from enum import Enum, auto
from typing import Literal, NamedTuple, TypeAlias

from zebradoodle.documents import Lesson, View

Tone: TypeAlias = Literal["news", "aside", "good", "bad"]


class Go(Enum):
    """The steps that need no details."""

    BACK = auto()
    HOME = auto()
    OUT_OF_GAME = auto()  # to wherever the game was opened from
    BACKUPS = auto()
    PLAYERS = auto()
    QUIT = auto()


class Message(NamedTuple):
    """Say something until the next key."""

    text: str
    tone: Tone = "news"


class Press(NamedTuple):
    """Act as if this key had been pressed."""

    key: str


class ShowGame(NamedTuple):
    view: View


class ShowResult(NamedTuple):
    view: View


class ShowReview(NamedTuple):
    view: View


class ShowLessons(NamedTuple):
    mode: str
    lessons: list[Lesson]


class ShowStats(NamedTuple):
    mode: str


class ShowResults(NamedTuple):
    mode: str


class ShowRules(NamedTuple):
    mode: str
    keys: dict[str, str] | None = None  # those of the game that they are opened from
    lesson: bool = False


class ShowSettings(NamedTuple):
    view: View | None = None  # the game that they are opened from


class Confirm(NamedTuple):
    """Ask `question`, and call `act` only after a yes."""

    question: str
    detail: str
    yes: str  # the label of that answer
    act: "Act"


class Ask(NamedTuple):
    """Have `fields` filled in, and call `submit` with their texts."""

    title: str
    about: str
    fields: dict[str, str]  # each label, with the text that it starts with
    submit: Callable[..., "Next"]


class PlayAs(NamedTuple):
    """Start again from Home, as another player."""

    player_id: str


_Show: TypeAlias = ShowGame | ShowResult | ShowReview | ShowStats | ShowRules | ShowSettings
Step: TypeAlias = Go | Message | Press | Confirm | Ask | PlayAs | ShowResults | ShowLessons | _Show
Next: TypeAlias = Step | Callable[[], "Next"] | list["Next"] | None
Act: TypeAlias = Callable[[], Next]
