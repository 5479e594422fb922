"""Playing a puzzle of any kind through the engine, to see that it draws, repeats and resumes."""

import datetime as dt
import json
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import combinations, islice
from typing import Any, NamedTuple, TypeVar

from zebradoodle._errors import Refusal
from zebradoodle._game import engine
from zebradoodle._game.chance import Chance, digest
from zebradoodle._game.drawing_problems import checked_drawing
from zebradoodle._game.engine import Play
from zebradoodle._game.history import FIRST_DAY
from zebradoodle._game.marks import SQUARES
from zebradoodle._game.puzzle import Hint, Puzzle
from zebradoodle._guessing.mode import Mode
from zebradoodle._wording import excerpt

WATCHED_TURNS = 6
_DAYS = 5
_MOST_HINTS = 1000
_SECONDS = 0.5
_NO_RESUME = (
    "A game won't resume: the same moves gave another result, so a rule keeps state, "
    "changes the old state, or depends on the time, chance or the order of a set"
)

_T = TypeVar("_T")
Strategy = Callable[[Any, Play], Iterable[str]]
"""The moves to try in a mode's game. The first that is not refused is played."""


class ProblemError(Exception):
    """A problem after which it is no use to check further."""


class Run(NamedTuple):
    """Digests of what a mode dealt, and of what its first daily showed after `moves`."""

    deals: str
    moves: Sequence[str]
    shown: str


def play_dailies(
    mode: Puzzle, strategies: Sequence[Strategy], most: int = _DAYS
) -> tuple[Run, list[Play]]:
    """A run for other processes to repeat, and each game as it was at each turn."""
    starts = first_games(mode)
    compare(replay(mode, starts), replay(mode, first_games(mode)))
    _check_marks(mode, shown(mode, starts[0])["legend"])
    # Each game is begun afresh, since the one before may have changed its first state.
    each_day = (
        [turn for way in strategies for turn in _watched(mode, engine.begin(mode, s.answers), way)]
        for s in starts
    )
    days = list(while_quick(islice(each_day, most)))
    run = replay(mode, starts, max((game.own_moves for game in days[0]), key=len)[:WATCHED_TURNS])
    return run, [game for day in days for game in day]


def chances(mode: Puzzle) -> list[Chance]:
    dates = (FIRST_DAY + dt.timedelta(day) for day in range(_DAYS))
    return [*(Chance.of_daily(mode.name, date) for date in dates), Chance("check")]


def first_games(mode: Puzzle) -> list[Play]:
    return [engine.begin(mode, mode.deal(chance)) for chance in chances(mode)]


def replay(mode: Puzzle, starts: Sequence[Play], moves: Sequence[str] = ()) -> Run:
    deals = json.dumps([(start.answers, start.moves) for start in starts])
    game = engine.resume(mode, starts[0]._replace(moves=(*starts[0].moves, *moves)))
    scene = json.dumps(shown(mode, game), sort_keys=True)
    return Run(digest(deals).hex(), moves, digest(scene).hex())


def compare(run: Run, again: Run) -> None:
    if run.deals != again.deals:
        raise ProblemError(
            "The daily differs between runs: a deal and its opening must not depend on "
            "the time, the order of a set, or chance of their own"
        )
    if run.shown != again.shown:
        raise ProblemError(_NO_RESUME)


def walk(mode: Puzzle, game: Play, strategy: Strategy) -> Iterator[Play]:
    """The game after each move, until it is closed or `strategy` has no move."""
    while game.open:
        tries = (tried(mode, game, move) for move in strategy(mode, game))
        if not (after := next(filter(None, tries), None)):
            return
        yield (game := after)


def tried(mode: Puzzle, game: Play, move: str) -> Play | None:
    with suppress(Refusal):
        return engine.play(mode, game, move)
    return None


def while_quick(games: Iterable[_T], patience: int = 1) -> Iterator[_T]:
    """As many of `games` as a moment's work gives, so that a slow mode keeps nobody waiting."""
    deadline = time.process_time() + _SECONDS * patience
    for game in games:
        yield game
        if time.process_time() > deadline:
            return


def hints(mode: Puzzle, game: Play) -> list[str]:
    if not hasattr(mode, "hint"):
        return []
    hint = mode.hint(game.state)
    if not isinstance(hint, Hint) or not all(isinstance(text, str) for text in hint):
        raise ProblemError(f"hint() must return a Hint of two strings, not {hint!r}")
    return [hint.move]


def _watched(mode: Puzzle, game: Play, strategy: Strategy) -> list[Play]:
    """A game at each turn. Its first turns are each played twice, and with hints all are."""
    hinted = strategy is hints and hasattr(mode, "hint")
    turns, steps = [game], islice(walk(mode, game, strategy), _MOST_HINTS)
    for _ in range(_MOST_HINTS if hinted else WATCHED_TURNS):
        before = _trace(mode, game)
        _check_hint(mode, game)
        after = next(steps, None)
        shown(mode, engine.give_up(mode, game))
        if _trace(mode, game) != before:
            raise ProblemError(f"A move changes the old state {when(game)}. Return a new one")
        if after is None:
            break
        if not _repeats(mode, game, after):
            raise ProblemError(_NO_RESUME)
        turns.append(game := after)
    if shown(mode, engine.resume(mode, game._replace(result=None))) != shown(mode, game):
        raise ProblemError(_NO_RESUME)
    if hinted and game.status != "won":
        outcome = "lost" if game.result else "still going"
        raise ProblemError(f"Hints don't lead to a win: the game is {outcome} {when(game)}")
    turns += steps
    _check_ends(mode, turns[-1], strategy)
    return turns


def _check_ends(mode: Puzzle, game: Play, strategy: Strategy) -> None:
    """Draw the scenes that may follow a game's last move."""
    if game.offer:
        game = engine.play(mode, game, engine.PLAY_ON)
        for after in islice(walk(mode, game, strategy), 2):
            shown(mode, after)
    shown(mode, game)
    if mode.time_limit and game.open:
        shown(mode, engine.time_up(mode, game))
    shown(mode, engine.give_up(mode, game))


def _repeats(mode: Puzzle, game: Play, after: Play) -> bool:
    first = shown(mode, after)
    # This move has been played once, so to fail now is one more way to differ.
    with suppress(Exception):
        return shown(mode, engine.play(mode, game, after.moves[-1])) == first
    return False


def _check_hint(mode: Puzzle, game: Play) -> None:
    for move in hints(mode, game) if game.open else ():
        try:
            engine.play(mode, game, move)
        except Refusal as refusal:
            reason = f"A hint offers {move}, which is refused {when(game)}: {refusal}"
            raise ProblemError(reason) from None


def _trace(mode: Puzzle, game: Play) -> object:
    """What tells whether a state was changed, even where its scene does not show that."""
    return shown(mode, game), repr(game.state)


def _check_marks(mode: Puzzle, legend: Sequence[dict[str, str]]) -> None:
    # A mode may have more marks than there are colours.
    looks = ["sign", "square", "letter", *(["colour"] if len(legend) <= len(SQUARES) else [])]
    if not isinstance(mode, Mode):
        looks = ["sign"]  # It writes its own share text, and `solve` does not know it.
    for one, other in combinations(legend, 2):
        if same := [look for look in looks if one[look].strip() == other[look].strip()]:
            raise ProblemError(
                f"The marks {one['name']} and {other['name']} can't be told apart: "
                f"they have the same {' and '.join(same)}"
            )


def shown(mode: Puzzle, game: Play) -> dict[str, Any]:
    scene = {**checked_drawing(mode, game.state), "result": mode.result(game.state)}
    return dict(json.loads(json.dumps(scene), object_hook=_less_sets))


def _less_sets(part: dict[str, Any]) -> dict[str, Any]:
    """The order of these tiles means nothing, so it may differ between runs."""
    return {key: part[key] for key in part if key not in ("unplaced", "possible")}


def when(game: Play) -> str:
    moves = [*game.moves[:3], "…", *game.moves[-3:]] if len(game.moves) > 7 else game.moves
    puzzle = f"in the puzzle {excerpt(', '.join(game.answers[:4]), 80)}"
    return f"{puzzle}, after {', '.join(moves)}" if moves else f"{puzzle}, at the start"
