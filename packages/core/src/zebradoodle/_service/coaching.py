"""The coach, as the front ends ask for it. NumPy loads with the first real question."""

import threading
from collections.abc import Sequence
from pathlib import Path

from zebradoodle._coach.coach import ModeCoach
from zebradoodle._coach.results import Candidates, Grade, Suggestion
from zebradoodle._coach.word_files import MAX_BYTES, File, with_words
from zebradoodle._errors import ZebradoodleError
from zebradoodle._lists.any_word import coach_refusal
from zebradoodle._plugins.blame import blamed_on
from zebradoodle._rules.history import SavedGame
from zebradoodle._rules.mode import Mode
from zebradoodle._service.documents import Hint, Review, ReviewedGuess
from zebradoodle._service.games import Games
from zebradoodle._wording import count

# A coach holds megabytes of tables, and a server may have a thousand lists.
_WARM_MODES = 6


class Coaching:
    MAX_BYTES = MAX_BYTES

    def __init__(self, games: Games, cache: Path | None) -> None:
        self._games = games
        self._cache = cache
        self._coaches: dict[str, ModeCoach] = {}
        self._noting = threading.Lock()
        self._choosing = threading.Lock()

    def unavailable(self, mode_name: str) -> str | None:
        """Why the mode cannot be coached, or None if it can."""
        coach = self._coach(self._games.modes.get(mode_name))
        try:
            return coach.unavailable
        except ZebradoodleError as error:
            return str(error)

    def hint(self, game_id: str, step: int | None = None) -> Hint:
        """A turn's first hint counts the answers that remain. Later ones also offer a guess.

        With a `step`, that step is given however often it is asked for.
        """
        mode, game = self._games.load(game_id)
        if reason := coach_refusal(mode, over=False):
            raise ZebradoodleError(reason)
        coach = self._coach(mode)
        if not game.finished:
            # A hint that cannot be given must not mark the game as hinted.
            coach.candidates(game.position)
        with self._noting:
            _, game = self._games.load(game_id)
            step = step or min(2, _steps_taken(game) + 1)
            while game.finished or _steps_taken(game) < step:
                game = self._games.note_hint(game_id)
        boards = coach.candidates(game.position)
        suggestion = coach.suggestion(game.position) if step > 1 else None
        return {
            "step": step,
            "remaining": [board.remaining if board else None for board in boards],
            "guess": suggestion.guess if suggestion else None,
            "text": _remaining(boards, step > 1) + (f" {_offer(suggestion)}" if step > 1 else ""),
        }

    def review(self, game_id: str) -> Review:
        mode, game = self._games.load(game_id)
        if not game.finished:
            raise ZebradoodleError("A game can be reviewed once it is over")
        if reason := coach_refusal(mode, over=True):
            raise ZebradoodleError(reason)
        review = self._coach(mode).review(game.position)
        return {
            "id": game.id,
            "title": mode.title,
            "guesses": list(map(_reviewed, review.grades)),
            "skill": review.skill,
            "luck": review.luck,
            "summary": _summary(review.grades, review.skill, review.luck),
        }

    def of(
        self, mode_name: str, answers: File | None = None, guesses: File | None = None
    ) -> ModeCoach:
        """For `solve` and `bench`: a mode's coach, on the mode's own words or on files."""
        mode = self._games.modes.get(mode_name)
        if answers is None and guesses is None:
            return self._coach(mode)
        with blamed_on(mode.name):
            return ModeCoach(with_words(mode, answers, guesses), self._cache)

    def _coach(self, mode: Mode) -> ModeCoach:
        with self._choosing:
            coach = self._coaches.pop(mode.name, None)
            # A word list that was updated is a new mode under the old name.
            if coach is None or coach.mode is not mode:
                coach = ModeCoach(mode, self._cache)
            self._coaches[mode.name] = coach
            if len(self._coaches) > _WARM_MODES:
                del self._coaches[next(iter(self._coaches))]
        return coach


def _steps_taken(game: SavedGame) -> int:
    return game.hints.count(len(game.position.guesses))


def _remaining(boards: Sequence[Candidates | None], brief: bool) -> str:
    shown = {number: board for number, board in enumerate(boards, 1) if board}
    if not shown:
        return "No board is in view."
    if len(shown) > 1:
        number = min(shown, key=lambda number: shown[number].remaining)
        total = count(sum(board.remaining for board in shown.values()), "answer")
        least = shown[number].remaining
        tied = sum(board.remaining == least for board in shown.values())
        which = f"board {number} has" if tied == 1 else f"{tied} boards have"
        fewest = f"{which} the fewest, {least:,}"
        return f"{total} remain on {len(shown)} boards{'' if brief else f'; {fewest}'}."
    ((number, board),) = shown.items()
    place = f" on board {number}" if len(boards) > 1 else ""
    if not board.remaining:
        return f"No word that the coach knows fits{place}."
    verb = "remains" if board.remaining == 1 else "remain"
    return f"{count(board.remaining, 'answer' if board.listed else 'rarer word')} {verb}{place}."


def _offer(suggestion: Suggestion | None) -> str:
    if suggestion is None:
        return "The coach has no everyday word to offer."
    if suggestion.possible:
        return f"Try {suggestion.guess}."
    return f"Try {suggestion.guess} to narrow things down."


def _reviewed(grade: Grade) -> ReviewedGuess:
    return {
        "guess": grade.guess,
        "before": grade.before,
        "after": grade.after,
        "skill": grade.skill,
        "luck": grade.luck,
        "coach": grade.coach,
    }


def _summary(grades: Sequence[Grade], skill: int | None, luck: int | None) -> str:
    graded = [grade for grade in grades if grade.skill is not None]
    if not graded:
        return "There is no guess to grade."
    figures = f"Skill {skill}" if luck is None else f"Skill {skill}, luck {luck}"
    weakest = min(graded, key=lambda grade: grade.skill or 0)
    if weakest.skill == 100 or weakest.coach is None:
        return (
            f"{figures}. The coach could not have done better." if skill == 100 else f"{figures}."
        )
    return f"{figures}. Most to gain: {weakest.coach} in place of {weakest.guess}."
