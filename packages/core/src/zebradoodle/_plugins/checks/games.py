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

WATCHED_TURNS = 6
_DAYS = 5
_MOST_HINTS = 1000
_SECONDS = 0.5
_NO_RESUME = (
    "A game won't resume: the same moves gave another result, so a rule keeps state, "
    "changes the old state, or depends on chance or the order of a set"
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
) -> tuple[Run, bool]:
    """A run for other processes to repeat, and whether any game was won."""
    starts = first_games(mode)
    compare(replay(mode, starts), replay(mode, first_games(mode)))
    _check_marks(_shown(mode, starts[0])["legend"])
    # Each game is begun afresh, since the one before may have changed its first state.
    days = (
        [_watched(mode, engine.begin(mode, s.answers), way) for way in strategies] for s in starts
    )
    ends = list(while_quick(islice(days, most)))
    run = replay(mode, starts, max((end.own_moves for end in ends[0]), key=len)[:WATCHED_TURNS])
    return run, any(end.status == "won" for day in ends for end in day)


def first_games(mode: Puzzle) -> list[Play]:
    chances = [Chance.of_daily(mode.name, FIRST_DAY + dt.timedelta(day)) for day in range(_DAYS)]
    return [engine.begin(mode, mode.deal(chance)) for chance in [*chances, Chance("check")]]


def replay(mode: Puzzle, starts: Sequence[Play], moves: Sequence[str] = ()) -> Run:
    deals = json.dumps([(start.answers, start.moves) for start in starts])
    game = engine.resume(mode, starts[0]._replace(moves=(*starts[0].moves, *moves)))
    shown = json.dumps(_shown(mode, game), sort_keys=True)
    return Run(digest(deals).hex(), moves, digest(shown).hex())


def compare(run: Run, again: Run) -> None:
    if run.deals != again.deals:
        raise ProblemError(
            "The daily differs between runs: a deal and its opening must not depend on "
            "the time, the order of a set, or chance of their own"
        )
    if run.shown != again.shown:
        raise ProblemError(_NO_RESUME)


def walk(mode: Puzzle, game: Play, strategy: Strategy) -> Iterator[Play]:
    """The game after each move, until it has a result or `strategy` has no move."""
    while game.result is None:
        tries = (tried(mode, game, move) for move in strategy(mode, game))
        if not (after := next(filter(None, tries), None)):
            return
        yield (game := after)


def tried(mode: Puzzle, game: Play, move: str) -> Play | None:
    with suppress(Refusal):
        return engine.play(mode, game, move)
    return None


def while_quick(games: Iterable[_T]) -> Iterator[_T]:
    """As many of `games` as a moment's work gives, so that a slow mode keeps nobody waiting."""
    deadline = time.process_time() + _SECONDS
    for game in games:
        yield game
        if time.process_time() > deadline:
            return


def any_moves(mode: Puzzle, game: Play) -> list[str]:
    """Nonsense, which must not crash a game, and then what might be a move."""
    buttons = [button.move for button in mode.scene(game.state).buttons]
    moves = Chance(str(game.moves)).shuffled([*buttons, *game.answers])
    moves = ["", "?", *(move for move in moves if move != engine.UNDO)]
    return moves if len(game.own_moves) < WATCHED_TURNS else []


def hints(mode: Puzzle, game: Play) -> list[str]:
    if not hasattr(mode, "hint"):
        return []
    if not isinstance(hint := mode.hint(game.state), Hint):
        raise ProblemError(f"hint() must return a Hint, not {hint!r}")
    return [hint.move]


def _watched(mode: Puzzle, game: Play, strategy: Strategy) -> Play:
    """The end of a game, whose first turns are each played twice. With hints, all are."""
    hinted = strategy is hints and hasattr(mode, "hint")
    steps = walk(mode, game, strategy)
    for _ in range(_MOST_HINTS if hinted else WATCHED_TURNS):
        shown = _shown(mode, game)
        refused = next(_refused_offers(mode, game, shown), None) if game.open else None
        after = next(steps, None)
        if _shown(mode, game) != shown:
            raise ProblemError(f"A move changes the old state {_when(game)}. Return a new one")
        if refused:
            raise ProblemError(refused)
        if after is None:
            break
        if not _repeats(mode, game, after):
            raise ProblemError(_NO_RESUME)
        game = after
    if _shown(mode, engine.resume(mode, game._replace(result=None))) != _shown(mode, game):
        raise ProblemError(_NO_RESUME)
    if hinted and game.status != "won":
        outcome = "lost" if game.result else "still going"
        raise ProblemError(f"Hints don't lead to a win: the game is {outcome} {_when(game)}")
    *_, end = game, *steps
    _shown(mode, engine.give_up(mode, end))
    return end


def _repeats(mode: Puzzle, game: Play, after: Play) -> bool:
    shown = _shown(mode, after)
    # This move has been played once, so to fail now is one more way to differ.
    with suppress(Exception):
        return _shown(mode, engine.play(mode, game, after.moves[-1])) == shown
    return False


def _refused_offers(mode: Puzzle, game: Play, shown: dict[str, Any]) -> Iterator[str]:
    offers = [(f"The button “{each['label']}”", each["move"]) for each in shown["buttons"]]
    for source, move in [*offers, *(("A hint", move) for move in hints(mode, game))]:
        try:
            engine.play(mode, game, move)
        except Refusal as refusal:
            yield f"{source} offers {move}, which is refused {_when(game)}: {refusal}"


def _check_marks(legend: Sequence[dict[str, str]]) -> None:
    # A mode may have more marks than there are colours.
    looks = ["sign", "square", "letter", *(["colour"] if len(legend) <= len(SQUARES) else [])]
    for one, other in combinations(legend, 2):
        if same := [look for look in looks if one[look].strip() == other[look].strip()]:
            raise ProblemError(
                f"The marks {one['name']} and {other['name']} can't be told apart: "
                f"they have the same {' and '.join(same)}"
            )


def _shown(mode: Puzzle, game: Play) -> dict[str, Any]:
    shown = {**checked_drawing(mode, game.state), "result": mode.result(game.state)}
    return dict(json.loads(json.dumps(shown), object_hook=_less_sets))


def _less_sets(part: dict[str, Any]) -> dict[str, Any]:
    """The order of these tiles means nothing, so it may differ between runs."""
    return {key: part[key] for key in part if key not in ("unplaced", "possible")}


def _when(game: Play) -> str:
    moves = [*game.moves[:3], "…", *game.moves[-3:]] if len(game.moves) > 7 else game.moves
    puzzle = f"in the puzzle {', '.join(game.answers[:4])}"
    return f"{puzzle}, after {', '.join(moves)}" if moves else f"{puzzle}, at the start"
