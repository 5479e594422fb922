"""Playing a mode's first dailies, to see that they can be won and replayed."""

import datetime as dt
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby, islice

from zebradoodle._rules import engine
from zebradoodle._rules.dealing import FIRST_DAY, custom_puzzle, daily_puzzle
from zebradoodle._rules.engine import Position, Puzzle
from zebradoodle._rules.game import Board
from zebradoodle._rules.mode import Mode
from zebradoodle._wording import count

UNSTEADY_DAILY = (
    "The daily differs between runs: the answers and the opening must not depend on "
    "chance, the time or the order of a set"
)
NO_RESUME = (
    "A game won't resume: the same guesses gave another result, so play() or the scorer "
    "keeps state or depends on chance"
)
_DAYS = 5
_WRONG_GUESSES = 4
_PATIENCE = 200


@dataclass(frozen=True)
class Trial:
    """What one run made of a mode. Every run must make the same of the same `guesses`."""

    dailies: list[Puzzle]
    guesses: tuple[str, ...]
    boards: list[tuple[Board, ...]]
    """After each of the guesses."""


def play_faults(mode: Mode) -> tuple[list[str], Trial | None]:
    dailies = _dailies(mode)
    if dailies != _dailies(mode):
        return [UNSTEADY_DAILY], None
    for puzzle in [*dailies, *_one_of_each_width(mode)]:
        if fault := _unwinnable(mode, puzzle):
            return [fault], None
    positions = _play_out(mode, dailies[0], _wrong_guesses(mode, dailies[0]))
    trial = Trial(dailies, positions[-1].guesses, [position.boards for position in positions])
    if replay(mode, trial.guesses) != trial:
        return [NO_RESUME], None
    return [], trial


def replay(mode: Mode, guesses: Sequence[str]) -> Trial:
    """Play the first daily from its last turn back, which only a game with no state survives."""
    dailies = _dailies(mode)
    turns = range(len(guesses), len(dailies[0].opening) - 1, -1)
    puzzles = [replace(dailies[0], opening=tuple(guesses[:turn])) for turn in turns]
    return Trial(dailies, tuple(guesses), [_cold(mode, puzzle) for puzzle in puzzles][::-1])


def _cold(mode: Mode, puzzle: Puzzle) -> tuple[Board, ...]:
    # These turns have been played once, so to fail now is one more way to differ.
    try:
        return engine.begin(mode, puzzle).boards
    except Exception:
        return ()


def _dailies(mode: Mode) -> list[Puzzle]:
    return [daily_puzzle(mode, FIRST_DAY + dt.timedelta(day)) for day in range(_DAYS)]


def _one_of_each_width(mode: Mode) -> list[Puzzle]:
    if not mode.game.fixed_answers:
        return []
    decks = groupby(sorted(_answers(mode), key=len), key=len)
    return [custom_puzzle(mode, list(islice(deck, mode.boards))) for _, deck in decks]


def _unwinnable(mode: Mode, puzzle: Puzzle) -> str | None:
    end = _play_out(mode, puzzle)[-1]
    if end.status != "won":
        return f"A game cannot be won: {_obstacle(mode, end)}"
    if end.guesses == puzzle.opening:
        return "The opening guesses win the game"
    # Against a game that moves its answers, a better line may exist than the one played here.
    fewest = len(end.guesses) if mode.game.fixed_answers else len(puzzle.opening) + mode.boards
    if mode.budget is not None and mode.budget < fewest:
        return f"The budget of {mode.budget} cannot win: that takes {count(fewest, 'guess')}"
    return None


def _obstacle(mode: Mode, position: Position) -> str:
    answer = _next_answer(position)
    if answer is None:
        return "every unsolved board stays locked"
    if answer in position.guesses:
        return f"guessing {answer} does not solve its own board"
    if reason := engine.refusal(mode, position, answer):
        return f"the answer {answer} is refused ({reason})"
    return f"it is still going after {count(len(position.guesses), 'guess')}"


def _play_out(mode: Mode, puzzle: Puzzle, first: Sequence[str] = ()) -> list[Position]:
    """Each position, with no budget, of a player who guesses `first` and then sees the answers."""
    positions = [engine.begin(mode, replace(puzzle, budget=None))]
    waiting = iter(first)
    for _ in range(_PATIENCE):
        guess = next(waiting, None) or _next_answer(positions[-1])
        if guess is None or engine.refusal(mode, positions[-1], guess):
            break
        positions.append(engine.play(mode, positions[-1], guess))
    return positions


def _next_answer(position: Position) -> str | None:
    return next((b.answer for b in position.boards if not b.solved and not b.locked), None)


def _wrong_guesses(mode: Mode, puzzle: Puzzle) -> list[str]:
    used = {*puzzle.answers, *puzzle.opening}
    unused = (word for word in _answers(mode) if len(word) == puzzle.width and word not in used)
    return list(islice(unused, _WRONG_GUESSES))


def _answers(mode: Mode) -> list[str]:
    return sorted(set(map(mode.dictionary.alphabet.read, mode.dictionary.answers)))
