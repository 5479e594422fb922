"""A puzzle and its moves give a game. Nothing here knows what a move or a state means."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import chain, repeat
from typing import Any, Literal, NamedTuple, get_args

from zebradoodle._errors import ProtocolError, Refusal, ZebradoodleError
from zebradoodle._game.chance import Chance, Split
from zebradoodle._game.puzzle import Difficulty, Puzzle, Result
from zebradoodle._messages import code_of, translatable
from zebradoodle._messages import play as say
from zebradoodle._wording import excerpt, printable

Status = Literal["playing", "won", "lost"]

UNDO = ":undo"
PLAY_ON = ":on"
MAX_MOVES = 10_000
MAX_TEXT = 1000
"""The most characters in a move or an answer."""
_MOST_DEALS = 200
_LEVELS = get_args(Difficulty)


class Play(NamedTuple):
    """A game at one moment. The first `preset` of its `moves` came with the puzzle."""

    answers: tuple[str, ...]
    state: Any
    moves: tuple[str, ...] = ()
    result: Result | None = None
    preset: int = 0
    difficulty: Difficulty = "normal"
    gave_up: bool = False
    times: tuple[float, ...] = ()
    """In a timed game, the seconds at each of the player's moves, and then at the limit."""
    offer: bool = False
    """Whether it is lost, and the player has yet to choose whether to play on."""
    lost_after: int | None = None
    """In a game that was played on, how many moves it had when it was lost."""

    @property
    def status(self) -> Status:
        return status_of(self.result)

    @property
    def open(self) -> bool:
        """Whether a move is still accepted."""
        return self.result is None or self.result.open

    @property
    def timed_out(self) -> bool:
        return len(self.times) > len(self.own_moves)

    @property
    def own_moves(self) -> tuple[str, ...]:
        return self.moves[self.preset :]


def status_of(result: Result | None) -> Status:
    if result is None:
        return "playing"
    return "won" if result.won else "lost"


def begin(mode: Puzzle, dealt: Sequence[str]) -> Play:
    """The game before its first move."""
    answers = tuple(dealt)
    if isinstance(dealt, str) or not answers or not all(map(_is_line, answers)):
        raise ProtocolError(f"answers must be a list of short lines of text, not {dealt!r}")
    if (state := mode.start(answers)) is None:
        raise ProtocolError("start() must return a state, not None")
    if mode.result(state) is not None:
        raise ProtocolError("the game is over before its first move")
    preset = tuple(mode.preset(state))
    return Play(answers, state, preset, None, len(preset))


def dealt_from(mode: Puzzle, seed: str, split: Split | None) -> Sequence[str]:
    """The answers of `seed`. A mode that takes no heed of the split deals until they are in it."""
    for attempt in range(_MOST_DEALS):
        chance = Chance(f"{seed}|{attempt}" if attempt else seed, split=split)
        answers = mode.deal(chance)
        if split is None or chance.pooled or chance.allows(" ".join(answers)):
            return answers
    raise ZebradoodleError(say.NO_SPLIT(title=mode.title))


def nearest_level(mode: Puzzle, wanted: Difficulty) -> Difficulty:
    """`wanted`, or else the hardest below it that the mode offers."""
    rank = _LEVELS.index(checked_level(wanted))
    return [level for level in mode.levels() if _LEVELS.index(level) <= rank][-1]


def checked_level(difficulty: Difficulty) -> Difficulty:
    """`difficulty` as a caller gave it, or an error if there is no such thing."""
    if difficulty not in _LEVELS:
        raise ZebradoodleError(say.BAD_DIFFICULTY(text=excerpt(repr(difficulty))))
    return difficulty


def at_level(mode: Puzzle, game: Play, wanted: Difficulty) -> Play:
    """A game with no move yet, at the nearest difficulty that its mode offers."""
    level = nearest_level(mode, wanted)
    return game._replace(state=mode.at_level(game.state, level), difficulty=level)


def play(mode: Puzzle, game: Play, text: str, at: float = 0) -> Play:
    """The game after a line of `text`. Raises `Refusal` if that can't be played.

    A timed game is told `at` how many seconds after its first move.
    """
    answers, state, moves, before, preset, difficulty, _, times, offer, lost_after = game
    if before and not before.open:
        if offer and text.strip().lower() == PLAY_ON:
            return _played_on(mode, game)
        raise Refusal(say.GAME_OVER())
    if mode.time_limit:
        if is_late(mode, game, at):
            return time_up(mode, game)
        # A clock that is put back gives no time back.
        times = (*times, max([0, *times[-1:], at]))
        state = mode.at_time(state, times[-1])
    if mode.undo and text.strip().lower() == UNDO:
        return _undone(mode, game)
    move = mode.read(state, text)
    try:
        state = mode.move(state, move)
    except Refusal as refusal:
        if code_of(refusal.message, ""):
            raise
        raise Refusal(say.AGAINST_THE_RULES(reason=translatable(refusal.message))) from None
    if state is None:
        raise ProtocolError("move() must return the next state, not None")
    if not _is_line(move) or len(moves) >= MAX_MOVES:
        raise Refusal(say.NOT_A_MOVE())
    result = mode.result(state)
    if before and lost_after is not None:
        result = before._replace(open=not (result and result.won))
    elif result is not None or before:
        result = _settled(result, before)
        lost = not (result.won or result.open)
        offer = lost and mode.play_on and mode.after_loss(state) is not None
    moves = (*moves, move)
    return Play._make(
        (answers, state, moves, result, preset, difficulty, False, times, offer, lost_after)
    )


def give_up(mode: Puzzle, game: Play) -> Play:
    """The game closed: as lost, unless it had been won. This also declines to play on."""
    if not game.open:
        return game._replace(offer=False) if game.offer else game
    state = mode.give_up(game.state)
    own = mode.result(state) if game.lost_after is None else None
    result = _settled(own, game.result or Result(False, len(game.moves)))
    return game._replace(state=state, result=result._replace(open=False), gave_up=True)


def is_late(mode: Puzzle, game: Play, at: float) -> bool:
    return mode.time_limit is not None and game.open and at > mode.time_limit


def time_up(mode: Puzzle, game: Play) -> Play:
    limit = mode.time_limit or 0
    state = mode.at_time(game.state, limit)
    return give_up(mode, game._replace(state=state, times=(*game.times, limit)))


def resume(mode: Puzzle, saved: Play) -> Play:
    """A game that was saved with no state, after its moves again.

    A mode may have changed since. Moves that it now refuses are left out of a game in hand.
    A closed game that it no longer leads to is returned as it was, with no state.
    """
    try:
        game = _replayed(mode, saved, len(saved.moves))
    except Refusal:
        if saved.open:
            raise
        return saved
    if saved.timed_out:
        game = time_up(mode, game)
    elif saved.gave_up or (game.offer and not saved.offer):
        game = give_up(mode, game)
    if not saved.open:
        return game if (game.moves, game.result) == (saved.moves, saved.result) else saved
    return game._replace(result=_settled(game.result, saved.result)) if saved.result else game


def can_undo(mode: Puzzle, game: Play) -> bool:
    return mode.undo and game.result is None and bool(game.own_moves)


def _undone(mode: Puzzle, game: Play) -> Play:
    if not can_undo(mode, game):
        raise Refusal(say.NOTHING_TO_UNDO())
    return _replayed(mode, game, len(game.moves) - 1)


def _played_on(mode: Puzzle, game: Play) -> Play:
    assert game.result is not None
    state, result = mode.after_loss(game.state), game.result._replace(open=True)
    return game._replace(state=state, result=result, offer=False, lost_after=len(game.moves))


def _replayed(mode: Puzzle, saved: Play, count: int) -> Play:
    """The game after the first `count` of its moves."""
    game = at_level(mode, begin(mode, saved.answers), saved.difficulty)
    for move, at in zip(
        saved.moves[saved.preset : count], chain(saved.times, repeat(0)), strict=False
    ):
        with suppress(Refusal):
            game = play(mode, game, move, at)
        if game.offer and saved.lost_after is not None:
            game = _played_on(mode, game)
    return game


def _settled(result: Result | None, before: Result | None) -> Result:
    """Whether a game was won is decided once."""
    if not isinstance(result := result or before, Result):
        raise ProtocolError(f"result() must return a Result or None, not {result!r}")
    if not all(isinstance(n, int) and 0 <= n < 10**9 for n in (result.score, result.best or 0)):
        raise ProtocolError(f"a score must be a whole number from 0, unlike in {result!r}")
    return result._replace(won=bool((before or result).won), open=bool(result.open))


def _is_line(text: object) -> bool:
    if not (isinstance(text, str) and 0 < len(text) <= MAX_TEXT):
        return False
    return text.isprintable() or printable(text) == text
