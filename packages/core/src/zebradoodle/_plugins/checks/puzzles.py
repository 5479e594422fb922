"""The checks of a puzzle that is not a guessing game."""

from collections.abc import Iterable
from functools import partial

from zebradoodle._game import engine
from zebradoodle._game.engine import Play
from zebradoodle._game.puzzle import Puzzle
from zebradoodle._plugins.checks import games
from zebradoodle._plugins.checks.clocks import without_clocks
from zebradoodle._plugins.checks.gestures import any_moves, check_gestures
from zebradoodle._plugins.checks.leaks import check_leaks

# A line of text may be anything, so these must be refused or played, and not crash.
_NONSENSE = ("", "?", "Z99", "0 0", ",")


def play_puzzle(mode: Puzzle) -> tuple[games.Run, list[Play], list[str]]:
    """A run for other processes to repeat, each turn that was played, and any notes."""
    starts = games.first_games(mode)
    with without_clocks(mode):
        games.replay(mode, [engine.begin(mode, mode.deal(games.chances(mode)[0]))])
    words = [answer for start in starts for answer in start.answers[:3]]
    run, turns = games.play_dailies(mode, [partial(any_moves, words=words), games.hints, _answers])
    for move in _NONSENSE:
        games.tried(mode, starts[0], move)
    with without_clocks(mode):
        for game in games.while_quick(
            game for game in turns if game.result or len(game.moves) == 1
        ):
            games.shown(mode, engine.resume(mode, game))
    check_leaks(mode, words)
    return run, turns, check_gestures(mode, turns)


def _answers(mode: Puzzle, game: Play) -> Iterable[str]:
    """The moves of a player who types the answers in turn."""
    return game.answers[len(game.own_moves) : games.WATCHED_TURNS]
