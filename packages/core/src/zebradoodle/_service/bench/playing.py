"""One game of a benchmark, played by the coach, by a mode's hints or by anyone's strategy."""

import zlib
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

from zebradoodle._coach.bench_player import BenchPlayer
from zebradoodle._coach.coach import ModeCoach
from zebradoodle._coach.coachable import why_uncoachable
from zebradoodle._coach.figures import Played
from zebradoodle._errors import Refusal
from zebradoodle._game import engine
from zebradoodle._game.blame import blamed_on
from zebradoodle._game.chance import Split
from zebradoodle._game.engine import Play
from zebradoodle._game.puzzle import Difficulty, Puzzle
from zebradoodle._guessing.mode import MAX_BUDGET, Mode
from zebradoodle._messages.play import NO_HINTS
from zebradoodle._present.for_agents import screen_text
from zebradoodle._present.view import Occasion, refused, view_of
from zebradoodle._service.bench.strategy_process import BrokeOffError, StrategyProcess
from zebradoodle._service.play.game_state import deal
from zebradoodle._service.play.hints import can_hint, own_hint
from zebradoodle._wording import excerpt

MOST_REFUSALS = 20
GIVE_UP = ":give-up"

#: Given a game, and why the last move was refused if it was, it returns a move or gives up.
Mover = Callable[[Play, Refusal | None], str | None]
#: Makes the mover for the game of a seed.
Contestant = Callable[[int], Mover]


class Terms(NamedTuple):
    """What all the games of a run share."""

    split: Split | None
    difficulty: Difficulty
    opener: str | None


def why_no_coach(mode: Puzzle) -> str | None:
    """Why nobody but a strategy can play `mode`, or None."""
    if isinstance(mode, Mode):
        return why_uncoachable(mode, hinting=True)
    return None if hasattr(mode, "hint") else NO_HINTS(title=mode.title)


def coach_of(mode: Puzzle) -> Contestant:
    """The search where it applies, and otherwise the hints."""
    if not isinstance(mode, Mode):
        return lambda _: lambda game, _: own_hint(mode, game, 2)["guess"]
    if not why_uncoachable(mode):
        player = BenchPlayer(mode)
        return lambda _: player.mover()
    coach = ModeCoach(mode)
    return lambda _: lambda game, _: coach.hint(game.state, offer=True, off_list=False).guess


def strategy_of(mode: Puzzle, process: StrategyProcess) -> Contestant:
    """A refused move comes back as the next view's `error`, as it does under `play --json`."""
    instructions = deal(mode, seed=0).instructions

    def for_game(seed: int) -> Mover:
        # Only a game's first move reseeds, and not to a number from which to deal the game again.
        seeds = iter([zlib.crc32(f"{mode.name} {seed}".encode())])

        def move(game: Play, refusal: Refusal | None) -> str:
            view = view_of(mode, game, Occasion(mode.name, can_hint=can_hint(mode, game)))
            view = refused(view, refusal) if refusal else view
            told = {**view, "text": screen_text(view), "instructions": instructions}
            return process.ask(told, next(seeds, None))

        return move

    return for_game


def play(mode: Puzzle, seed: int, terms: Terms, mover: Mover) -> Played:
    """The game of `seed`. No clock runs, so that a busy computer gets the same result."""
    with blamed_on(mode.name):
        game, refusals, turns = _dealt(mode, seed, terms), list[Refusal](), 0
        with suppress(Refusal):
            game = engine.play(mode, game, terms.opener) if terms.opener else game
        try:
            while game.open:
                if turns == MAX_BUDGET:
                    raise BrokeOffError(f"It was stopped after {MAX_BUDGET:,} moves")
                if len(refusals) == MOST_REFUSALS:
                    last = excerpt(refusals[-1].message, 120)
                    raise BrokeOffError(f"{MOST_REFUSALS} guesses in a row were refused: {last}")
                move = mover(game, refusals[-1] if refusals else None)
                if move is None or move.strip().lower() == GIVE_UP:
                    break
                try:
                    game, refusals, turns = engine.play(mode, game, move), [], turns + 1
                except Refusal as refusal:
                    refusals.append(refusal)
        except BrokeOffError as error:
            return Played.of(mode, seed, game, str(error))
        return Played.of(mode, seed, game)


def replay(mode: Puzzle, seed: int, terms: Terms, moves: Sequence[str]) -> Played:
    """The game after `moves`. Raises `Refusal` if they can't be played."""
    with blamed_on(mode.name):
        game = _dealt(mode, seed, terms)
        for move in moves:
            game = engine.play(mode, game, move)
        return Played.of(mode, seed, game)


def _dealt(mode: Puzzle, seed: int, terms: Terms) -> Play:
    game = engine.begin(mode, engine.dealt_from(mode, str(seed), terms.split))
    return engine.at_level(mode, game, terms.difficulty)
