"""The coach playing whole games, free to use any legal guess."""

from collections.abc import Callable
from functools import cache, lru_cache, partial

from zebradoodle._coach.advisers import Advisers
from zebradoodle._coach.coachable import coaching, plays_own_boards
from zebradoodle._coach.lexicon import Lexicon
from zebradoodle._coach.search import Plan
from zebradoodle._coach.situation import Situation, situation_of
from zebradoodle._coach.strategy import THOROUGH, Strategy
from zebradoodle._errors import Refusal, ZebradoodleError
from zebradoodle._game.engine import Play
from zebradoodle._guessing.mode import Mode


class BenchPlayer:
    """Plays one mode's puzzles, and remembers what it has worked out."""

    def __init__(self, mode: Mode) -> None:
        self._mode = mode
        self._advisers = Advisers(mode, None, warm=None)
        self._strategy = cache(partial(Strategy, effort=THOROUGH))
        self._plan = lru_cache(1 << 15)(self._find_plan)

    def mover(self) -> Callable[[Play, Refusal | None], str | None]:
        """Gives the guesses of one game, which follow one plan for as long as it lasts."""
        mode, plan = self._mode, None

        def move(game: Play, refusal: Refusal | None) -> str | None:
            nonlocal plan
            if refusal:
                raise ZebradoodleError(f"{mode.title} refused a word that it lists: {refusal}")
            with coaching(mode, game.state if plays_own_boards(mode) else None):
                situation = situation_of(mode, game.state)
                lexicon = self._advisers.of(situation).lexicon
                plan = _branch(lexicon, plan, situation) or self._plan(situation)
                return lexicon.words[plan[0]] if plan else None

        return move

    def _find_plan(self, situation: Situation) -> Plan | None:
        adviser = self._advisers.of(situation)
        lexicon = adviser.lexicon
        if self._mode.answers_per_board > 1:
            return next(((lexicon.words.index(it), {}) for it in adviser.guesses(situation)), None)
        boards = [board for board in map(lexicon.candidates, situation.boards) if len(board)]
        pool = lexicon.playable(lexicon.everything, situation)
        return self._strategy(lexicon).plan(situation, boards, pool) if boards else None


def _branch(lexicon: Lexicon, plan: Plan | None, now: Situation) -> Plan | None:
    """The branch of the last turn's `plan` that the game took."""
    if not (plan and plan[1] and lexicon.mode.boards == 1 and now.boards):
        return None
    if not lexicon.foresees(now.difficulty) or not len(left := lexicon.candidates(*now.boards)):
        return None
    branch = plan[1].get(int(lexicon.table.column(now.played[-1], left[:1])[0]))
    # A shortcut that missed an exception to the mode's rule can plan a guess twice.
    return None if branch and lexicon.words[branch[0]] in now.played else branch
