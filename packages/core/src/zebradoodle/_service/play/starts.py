"""Which game a request to play means: how to find it if it is saved, and deal it if not."""

import datetime as dt
import os
import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from zebradoodle._errors import ZebradoodleError
from zebradoodle._game import engine
from zebradoodle._game.blame import blamed_on
from zebradoodle._game.chance import Chance
from zebradoodle._game.engine import Play
from zebradoodle._game.history import FIRST_DAY, Origin, SavedGame
from zebradoodle._game.puzzle import Difficulty, Puzzle
from zebradoodle._guessing.deals import dealing
from zebradoodle._guessing.mode import Mode
from zebradoodle._lists.any_word import is_open_to_any
from zebradoodle._lists.mode import ListModes
from zebradoodle._messages import lists as say_of_lists
from zebradoodle._messages import play as say
from zebradoodle._service.catalogue import Catalogue, mode_on
from zebradoodle._service.play import challenges
from zebradoodle._service.play.challenge_codes import read_challenge
from zebradoodle._service.play.chosen import chosen_answers
from zebradoodle._storage import games
from zebradoodle._storage.database import Connection
from zebradoodle._wording import excerpt


class Start(NamedTuple):
    """A game to play: how to `find` it in the save, and how to `begin` it if it is not there."""

    mode: Puzzle
    origin: Origin
    begin: Callable[[], Play]
    find: Callable[[Connection], SavedGame | None] = lambda _: None
    date: dt.date | None = None
    id: str | None = None
    edition: float | None = None
    """In a word list, the `made` of the edition that `mode` is."""
    lesson: str = ""

    def deal(self, now: dt.datetime, difficulty: Difficulty) -> SavedGame:
        with blamed_on(self.mode.name):
            play = self.begin()
        game = SavedGame(self.id or token(), self.mode.name, self.origin, self.date, play, now)
        return replace(game, edition=self.edition or 0, lesson=self.lesson).at(difficulty)

    def is_outdated(self, game: SavedGame) -> bool:
        """Whether `game` was only opened, and came from words that have since been changed."""
        if game.began or game.hints or self.origin == "custom":
            return False
        if self.edition is not None:
            return game.edition != self.edition
        return isinstance(self.mode, Mode) and dealing.is_retired(self.mode, game.play.answers)


class Asked(NamedTuple):
    """The arguments of `Player.start` that say which game is meant."""

    mode: str | None
    kind: str
    date: dt.date | str | None
    answers: Sequence[str] | None
    seed: int | str | None
    challenge: str | None
    fresh: bool


def choose(modes: Catalogue, asked: Asked, today: dt.date) -> Start:
    """A date, answers, a seed or a challenge says more than `kind`, and so comes first."""
    mode_name, kind, date, answers, seed, challenge, fresh = asked
    if kind not in ("daily", "archive", "practice", "custom"):
        raise ZebradoodleError(say.BAD_KIND())
    chosen = [value for value in (answers, seed, challenge) if value is not None]
    if date is not None and (chosen or kind in ("practice", "custom")):
        raise ZebradoodleError(say.UNDATED())
    if len(chosen) > 1:
        raise ZebradoodleError(say.ONE_PUZZLE())
    if challenge is not None:
        return of_challenge(modes, mode_name, challenge, today)
    if mode_name is None:
        raise ZebradoodleError(say.NEEDS_MODE())
    mode = modes.get(mode_name)
    if is_open_to_any(mode):
        # It has no words of its own, so "Play again" after its challenge leads to the first mode.
        mode = modes.all()[0]
    mode, _, made = _current(modes, mode, today)
    if answers is not None:
        typed = listed(answers)
        return Start(
            mode, "custom", lambda: engine.begin(mode, chosen_answers(mode, typed)), edition=made
        )
    if seed is not None:
        chance = Chance(seed_text(seed))
        return Start(mode, "custom", lambda: engine.begin(mode, mode.deal(chance)), edition=made)
    if kind == "practice":
        return practice(modes, mode, today, token(), fresh)
    if kind == "custom":
        raise ZebradoodleError(say.NEEDS_CHALLENGE())
    if kind == "archive" and date is None:
        raise ZebradoodleError(say.NEEDS_DATE())
    return dated(modes, mode, today if date is None else read_date(date), today)


def of_opened(modes: Catalogue, game: SavedGame, today: dt.date) -> Start | None:
    """For a dated game that was only opened, what its date would start now, if anything."""
    if game.began or not game.date or game.date > today:
        return None
    has_puzzle = modes.schedule(game.mode).has_puzzle(game.date)
    return dated(modes, modes.get(game.mode), game.date, today) if has_puzzle else None


def listed(words: Iterable[str]) -> list[str]:
    """A lone word may be given as a string."""
    return [words] if isinstance(words, str) else list(map(str, words))


def seed_text(seed: int | str) -> str:
    """7 and "7" are one seed, since a command line can't tell them apart."""
    if isinstance(seed, str):
        return seed
    # NumPy's integers have __index__ too.
    if isinstance(seed, bool) or not hasattr(seed, "__index__"):
        raise ZebradoodleError(say.BAD_SEED(text=excerpt(repr(seed))))
    return str(int(seed))


def read_date(date: dt.date | str) -> dt.date:
    """A date, the day of a datetime, or YYYY-MM-DD and no other form that Python would take."""
    if isinstance(date, dt.date):
        return dt.date(date.year, date.month, date.day)
    try:
        if re.fullmatch(r"\d{4}-\d\d-\d\d", str(date).strip(), re.ASCII):
            return dt.date.fromisoformat(date.strip())
    except ValueError:
        pass
    raise ZebradoodleError(say.BAD_DATE(text=excerpt(str(date))))


def token() -> str:
    """Random text, for an id or a seed."""
    return os.urandom(12).hex()


def _current(
    modes: Catalogue, mode: Puzzle, today: dt.date
) -> tuple[Puzzle, ListModes | None, float | None]:
    """A list is read once, since an update between two reads would part a game from its edition."""
    if own := modes.list_modes(mode.name):
        return own.current(today), own, own.own.current(today).made
    return mode, None, None


def practice(modes: Catalogue, mode: Puzzle, today: dt.date, seed: str, fresh: bool) -> Start:
    mode, own, made = _current(modes, mode, today)
    now = mode if own else mode_on(mode, today)

    def begin() -> Play:
        chance = Chance(seed)
        return engine.begin(now, own.practice(chance, today) if own else now.deal(chance))

    return Start(now, "practice", begin, lambda db: _open_practice(db, now, fresh), edition=made)


def _open_practice(db: Connection, mode: Puzzle, fresh: bool) -> SavedGame | None:
    game = games.open_practice(db, mode.name)
    # A game with no guess is as good as new, and a second tap must not deal a third.
    return None if game and fresh and game.began else game


def dated(modes: Catalogue, mode: Puzzle, date: dt.date, today: dt.date) -> Start:
    if date > today:
        raise ZebradoodleError(say.FUTURE_DATE(date=date, today=today))
    if date < FIRST_DAY:
        early = say.EARLY_CLOCK if date == today else say.EARLY_DATE
        raise ZebradoodleError(early(date=date, first=FIRST_DAY))
    own = modes.list_modes(mode.name)
    then = own.mode(own.own.on(date)) if own else mode_on(mode, date)
    if own and not own.schedule.has_puzzle(date):
        following = own.schedule.next_puzzle(date)
        none = say_of_lists.NO_PUZZLE if following else say_of_lists.NO_MORE_PUZZLES
        raise ZebradoodleError(none(title=mode.title, date=date, next=following))

    def begin() -> Play:
        answers = own.daily(date) if own else then.deal(Chance.of_daily(mode.name, date))
        return engine.begin(then, answers)

    return Start(
        then,
        "dated",
        begin,
        lambda db: games.on_date(db, mode.name, date, today),
        date,
        edition=own.own.on(date).made if own else None,
    )


def of_challenge(
    modes: Catalogue, asked: str | None, code: str, today: dt.date, game_id: str | None = None
) -> Start:
    challenge = read_challenge(code)
    mode, _, made = _current(modes, challenges.mode_for(modes, challenge), today)
    if asked is not None and asked.strip().lower() not in (challenge.mode, mode.name):
        ours = modes.get(asked).name
        raise ZebradoodleError(say.OTHER_CHALLENGE(theirs=excerpt(challenge.mode), ours=ours))
    game_id = game_id or challenges.game_id(mode, challenge)
    return Start(
        mode,
        "custom",
        lambda: challenges.begin(mode, challenge),
        lambda db: games.get(db, game_id),
        id=game_id,
        edition=made,
    )
