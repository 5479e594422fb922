"""Which lesson a request means, and how a list's lessons stand."""

import datetime as dt
from collections.abc import Sequence
from typing import TypedDict

from zebradoodle._errors import NotFoundError, ZebradoodleError, check_type
from zebradoodle._game import engine
from zebradoodle._game.blame import blamed_on
from zebradoodle._game.chance import Chance
from zebradoodle._game.history import SavedGame
from zebradoodle._lists.lessons import MAX_WORDS
from zebradoodle._lists.mode import ListModes
from zebradoodle._lists.table import set_called
from zebradoodle._messages import lessons as say
from zebradoodle._service.play.starts import Start, token
from zebradoodle._storage import games
from zebradoodle._storage.database import Connection
from zebradoodle._wording import excerpt


class Lesson(TypedDict):
    """A set, as a lesson to choose."""

    set: str  # for `start`; empty if it has no name
    title: str
    words: int
    current: bool
    under_way: bool
    about: str  # those three in words, with the last score


def start(
    own: ListModes, offered: Sequence[str], asked: str | bool, today: dt.date, fresh: bool
) -> Start:
    """The lesson of the set that is `asked` for by name, or of the current one."""
    edition = own.own.current(today)
    lessons = own.lessons(edition)
    if asked is True or (asked == "" and "" not in offered):
        current = lessons.current(today)
        name = current if current in offered else offered[-1]
    else:
        check_type(asked, str, "A lesson's set")
        if (found := set_called(str(asked), offered)) is None:
            names = [name or say.ALL_WORDS() for name in offered]
            error = say.NO_SUCH_SET(title=edition.title, name=excerpt(str(asked)), names=names)
            raise NotFoundError(error)
        name = found
    if len(lessons.sets[name]) > MAX_WORDS:
        raise ZebradoodleError(say.TOO_LONG(limit=MAX_WORDS, title=edition.title))
    with blamed_on(own.own.name):
        mode = lessons.puzzle(name)

    def find(db: Connection) -> SavedGame | None:
        game = _open(games.lessons(db, mode.name, only_open=True), name)
        return None if game and fresh and game.began else game

    return Start(
        mode,
        "lesson",
        lambda: engine.begin(mode, mode.deal(Chance(token()))),
        find,
        edition=edition.made,
        lesson=name,
    )


def choices(
    own: ListModes, offered: Sequence[str], played: Sequence[SavedGame], today: dt.date
) -> list[Lesson]:
    """`played` are the player's lessons of the list, latest first."""
    lessons = own.lessons(own.own.current(today))
    several, current_set = len(lessons.sets) > 1, lessons.current(today)

    def choice(name: str) -> Lesson:
        words, current = len(lessons.game.answers(lessons.sets[name])), name == current_set
        under_way = bool((game := _open(played, name)) and game.began)
        results = (game.play.result for game in played if game.lesson == name)
        parts = [say.WORDS(count=words), *([say.CURRENT()] if current and several else [])]
        if under_way:
            parts.append(say.UNDER_WAY())
        elif last := next(filter(None, results), None):
            parts.append(say.LAST_TIME(score=last.score, best=last.best or words))
        return {
            "set": name,
            "title": name or (say.OTHER_WORDS() if several else say.ALL_WORDS()),
            "words": words,
            "current": current,
            "under_way": under_way,
            "about": say.ABOUT(parts=parts),
        }

    return list(map(choice, offered))


def _open(played: Sequence[SavedGame], name: str) -> SavedGame | None:
    return next((game for game in played if game.lesson == name and not game.finished), None)
