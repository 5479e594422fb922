"""Play for programs: games as values, with no file of the player's."""

import datetime as dt
import sys
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from zebradoodle._errors import NotFoundError, Refusal, ZebradoodleError, check_type
from zebradoodle._messages import play as say
from zebradoodle._plugins.blame import blame, blamed_on
from zebradoodle._plugins.loading import Plugins
from zebradoodle._rules import dealing, engine
from zebradoodle._rules.history import Kind
from zebradoodle._rules.mode import Mode
from zebradoodle._rules.position import Difficulty, Position, Status
from zebradoodle._rules.proof import checked_difficulty, nearest_difficulty
from zebradoodle._service import starts
from zebradoodle._service.catalogue import declared_modes
from zebradoodle._service.documents import View
from zebradoodle._service.view import draw
from zebradoodle._wording import excerpt


class GameState:
    """A game at one moment. It never changes: playing gives a new one. `deal` makes the first."""

    __slots__ = ("_date", "_kind", "_mode", "_position")

    def __init__(self, mode: Mode, position: Position, kind: Kind, date: dt.date | None) -> None:
        self._mode = mode
        self._position = position
        self._kind = kind
        self._date = date

    @property
    def status(self) -> Status:
        """`playing`, `won` or `lost`."""
        return self._position.status

    def play(self, guess: str) -> "GameState":
        """The game after `guess`, which is read as if typed. Raises `Refusal` if it is refused."""
        mode, position = self._mode, self._position
        check_type(guess, str, "A guess")
        try:
            word, reason = engine.judge(mode, position, guess)
            if reason:
                raise Refusal(reason)
            return GameState(mode, engine.play(mode, position, word), self._kind, self._date)
        except (Exception, SystemExit) as error:
            blame(mode.name, error)

    def give_up(self) -> "GameState":
        """The game as lost, so that its view shows the answers."""
        return GameState(self._mode, engine.give_up(self._position), self._kind, self._date)

    def view(self) -> View:
        """What a player may see, as `play --json` prints it. Its `id` is empty."""
        mode = self._mode
        with blamed_on(mode.name):
            return draw(mode, self._position, kind=self._kind, date=self._date)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, GameState) and self._key() == other._key()

    def __hash__(self) -> int:
        return hash(self._key())

    def __repr__(self) -> str:
        return f"<GameState {self._mode.name} {self.status} {list(self._position.guesses)}>"

    def _key(self) -> tuple[object, ...]:
        return self._mode.name, self._position, self._kind, self._date


def modes() -> dict[str, Mode]:
    """The installed modes by name. A player's word lists are not among them: see `Player`.

    Plugins are loaded once, and again if `sys.path` changes.
    """
    return dict(_installed(*sys.path))


def deal(
    mode: Mode | str,
    *,
    seed: int | str | None = None,
    answers: Sequence[str] | None = None,
    date: dt.date | None = None,
    difficulty: Difficulty = "normal",
) -> GameState:
    """A new game: that of a `seed`, of chosen `answers` or of a `date`, or else a random one.

    A seed gives the same puzzle on every machine. Where a mode does not offer `difficulty`,
    the game has the nearest that is easier.
    """
    if not isinstance(mode, Mode):
        mode = _named(mode)
    if (seed is not None) + (answers is not None) + (date is not None) > 1:
        raise ZebradoodleError(say.ONE_PUZZLE())
    kind: Kind = "custom"
    try:
        if seed is not None:
            puzzle = dealing.seeded_puzzle(mode, starts.seed_text(seed))
        elif answers is not None:
            puzzle = dealing.custom_puzzle(mode, starts.listed(answers))
        elif date is not None:
            if (date := starts.read_date(date)) < dealing.FIRST_DAY:
                raise ZebradoodleError(say.EARLY_DATE(date=date, first=dealing.FIRST_DAY))
            kind = "daily" if date == dt.date.today() else "archive"
            mode = dealing.mode_on(mode, date)
            puzzle = dealing.daily_puzzle(mode, date)
        else:
            mode = dealing.mode_on(mode, dt.date.today())
            kind, puzzle = "practice", dealing.seeded_puzzle(mode, starts.token())
        if difficulty != "normal":
            offered = nearest_difficulty(mode, checked_difficulty(difficulty))
            puzzle = replace(puzzle, difficulty=offered)
        return GameState(mode, starts.first_position(mode, puzzle), kind, date)
    except (Exception, SystemExit) as error:
        blame(mode.name, error)


def _named(name: str) -> Mode:
    check_type(name, str, "A mode's name")
    installed = _installed(*sys.path)
    if mode := installed.get(name.strip().lower()):
        return mode
    raise NotFoundError(say.NO_SUCH_MODE(name=excerpt(name), names=list(installed)))


@lru_cache(maxsize=1)
def _installed(*_search_path: str) -> dict[str, Mode]:
    return declared_modes(Plugins().loaded)
