"""Play for programs: games as values, with no file of the player's."""

import datetime as dt
import math
import sys
from collections.abc import Sequence
from functools import lru_cache
from numbers import Real
from typing import NamedTuple, Self

from zebradoodle._errors import ZebradoodleError, check_type
from zebradoodle._game import engine
from zebradoodle._game.blame import blame, blamed_on
from zebradoodle._game.chance import Chance, Split
from zebradoodle._game.engine import Play, Status
from zebradoodle._game.history import FIRST_DAY, Kind
from zebradoodle._game.puzzle import Difficulty, Puzzle
from zebradoodle._game.reward import reward
from zebradoodle._guessing.mode import Mode
from zebradoodle._lists.schedule import every_day
from zebradoodle._messages import play as say
from zebradoodle._plugins import packs
from zebradoodle._plugins.loading import Plugins
from zebradoodle._present import for_agents
from zebradoodle._present.view import Occasion, View, view_of
from zebradoodle._service.catalogue import declared_modes, mode_on
from zebradoodle._service.play import starts
from zebradoodle._service.play.chosen import chosen_answers
from zebradoodle._service.play.hints import can_hint
from zebradoodle._wording import excerpt


class _Origin(NamedTuple):
    """`mode` is the `declared` one with the words of `words_on`, since a list may add some."""

    declared: Puzzle
    mode: Puzzle
    kind: Kind
    words_on: dt.date | None

    @property
    def date(self) -> dt.date | None:
        return None if self.kind == "practice" else self.words_on


class GameState:
    """A game at one moment. It never changes: playing gives a new one. `deal` makes the first."""

    __slots__ = ("_game", "_origin")

    def __init__(self, origin: _Origin, game: Play) -> None:
        self._origin = origin
        self._game = game

    @property
    def status(self) -> Status:
        """`playing`, `won` or `lost`."""
        return self._game.status

    @property
    def open(self) -> bool:
        """Whether a move is still accepted, as it may be after a win."""
        return self._game.open

    @property
    def reward(self) -> float | None:
        """None until there is a result. Then 0 for a loss, and over 0.5 up to 1 for a win."""
        mode, game = self._origin.mode, self._game
        least = game.preset + 1 if isinstance(mode, Mode) else 0
        return game.result and reward(game.result, mode.more_is_better, least)

    @property
    def instructions(self) -> str:
        """The rules and the form of a move, which are the same for every game of the mode."""
        mode = self._origin.declared
        with blamed_on(mode.name):
            states = [mode.start(tuple(mode.deal(Chance(seed)))) for seed in "12"]
            return for_agents.instructions(mode, list(map(mode.scene, states)))

    def text(self) -> str:
        """What a player sees, as plain text with no colour."""
        return for_agents.screen_text(self.view())

    def play(self, guess: str, *, at: float = 0) -> "GameState":
        """The game after a move, which is read as if typed. Raises `Refusal` if it is refused.

        In a timed game, `at` is how many seconds have gone by since the first move.
        """
        if not isinstance(guess, str):
            check_type(guess, str, "A guess")
        if at != 0 and not (isinstance(at, Real) and math.isfinite(at)):
            raise ZebradoodleError(say.BAD_TIME(text=excerpt(repr(at))))
        try:
            game = engine.play(self._origin.mode, self._game, guess, float(at))
        except (Exception, SystemExit) as error:
            blame(self._origin.mode.name, error)
        return GameState(self._origin, game)

    def give_up(self) -> "GameState":
        """The game closed, as lost unless it was won, so that its view shows the answers."""
        with blamed_on(self._origin.mode.name):
            return GameState(self._origin, engine.give_up(self._origin.mode, self._game))

    def view(self) -> View:
        """What a player may see, as `play --json` prints it. Its `id` is empty."""
        mode, game, date = self._origin.mode, self._game, self._origin.date
        number = every_day(mode.first_day).number(date) if date else None
        with blamed_on(mode.name):
            hinted = can_hint(mode, game)
            occasion = Occasion(mode.name, "", self._origin.kind, date, number, can_hint=hinted)
            return view_of(mode, game, occasion)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, GameState) and self._key() == other._key()

    def __hash__(self) -> int:
        return hash(self._key())

    def __repr__(self) -> str:
        return f"<GameState {self._origin.mode.name} {self.status} {list(self._game.moves)}>"

    def __reduce__(self) -> tuple[object, ...]:
        """A pickle holds the answers and the moves, and only the name of an installed mode."""
        mode, _, kind, words_on = self._origin
        named = mode.name if _installed(*sys.path).get(mode.name) is mode else mode
        return _unpickled, (named, kind, words_on, self._game._replace(state=None))

    def __deepcopy__(self, _memo: object = None) -> Self:
        return self

    __copy__ = __deepcopy__

    def _key(self) -> tuple[object, ...]:
        origin = self._origin
        return origin.mode.name, self._game._replace(state=None), origin.kind, origin.date


def modes() -> dict[str, Puzzle]:
    """The installed modes by name. A player's word lists are not among them: see `Player`.

    Plugins are loaded once, and again if `sys.path` changes.
    """
    return dict(_installed(*sys.path))


def deal(
    mode: Puzzle | str,
    *,
    seed: int | str | None = None,
    answers: Sequence[str] | None = None,
    date: dt.date | None = None,
    difficulty: Difficulty = "normal",
    split: Split | None = None,
) -> GameState:
    """A new game: that of a `seed`, of chosen `answers` or of a `date`, or else a random one.

    A seed gives the same puzzle on every machine. Where a mode does not offer `difficulty`,
    the game has the nearest that is easier. A `split`, train or test, deals from answers that
    the other never does.
    """
    if isinstance(mode, str) or not isinstance(mode, Puzzle):
        mode = _named(mode)
    if (seed is not None) + (answers is not None) + (date is not None) > 1:
        raise ZebradoodleError(say.ONE_PUZZLE())
    if split is not None and (split not in ("train", "test") or (answers, date) != (None, None)):
        raise ZebradoodleError(say.BAD_SPLIT())
    try:
        if seed is not None:
            origin = _Origin(mode, mode, "custom", None)
            dealt = engine.dealt_from(mode, starts.seed_text(seed), split)
        elif answers is not None:
            origin = _Origin(mode, mode, "custom", None)
            dealt = chosen_answers(mode, starts.listed(answers))
        elif date is not None:
            if (date := starts.read_date(date)) < FIRST_DAY:
                raise ZebradoodleError(say.EARLY_DATE(date=date, first=FIRST_DAY))
            origin = _origin(mode, "daily" if date == dt.date.today() else "archive", date)
            dealt = origin.mode.deal(Chance.of_daily(mode.name, date))
        else:
            origin = _origin(mode, "practice", dt.date.today())
            dealt = engine.dealt_from(origin.mode, starts.token(), split)
        game = engine.begin(origin.mode, dealt)
        if difficulty != "normal":
            game = engine.at_level(origin.mode, game, difficulty)
    except (Exception, SystemExit) as error:
        blame(mode.name, error)
    return GameState(origin, game)


def _origin(mode: Puzzle, kind: Kind, words_on: dt.date | None) -> _Origin:
    return _Origin(mode, mode_on(mode, words_on) if words_on else mode, kind, words_on)


def _unpickled(mode: Puzzle | str, kind: Kind, words_on: dt.date | None, saved: Play) -> GameState:
    origin = _origin(_named(mode) if isinstance(mode, str) else mode, kind, words_on)
    with blamed_on(origin.mode.name):
        game = engine.resume(origin.mode, saved)
    if game.state is None or game.moves != saved.moves:
        raise ZebradoodleError(f"{origin.mode.title} has changed since this game was pickled")
    return GameState(origin, game)


def _named(name: str) -> Puzzle:
    check_type(name, str, "A mode's name")
    installed = _installed(*sys.path)
    if mode := installed.get(name.strip().lower()):
        return mode
    raise packs.no_such_mode(name, list(installed), packs.absent_from(Plugins().loaded))


@lru_cache(maxsize=1)
def _installed(*_search_path: str) -> dict[str, Puzzle]:
    return declared_modes(Plugins().loaded)
