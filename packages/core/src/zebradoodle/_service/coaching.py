"""The coach, as the front ends ask for it. Importing this loads NumPy."""

import threading
from collections.abc import Callable, Sequence
from typing import cast

from zebradoodle._coach import wording
from zebradoodle._coach.coach import ModeCoach
from zebradoodle._coach.coachable import guessing_mode
from zebradoodle._coach.hinting import Advice
from zebradoodle._coach.results import BlankRow, Grade
from zebradoodle._coach.word_files import MAX_BYTES, File, with_words
from zebradoodle._errors import NotFoundError, ZebradoodleError
from zebradoodle._game.blame import blamed_on
from zebradoodle._game.history import SavedGame
from zebradoodle._game.puzzle import Difficulty
from zebradoodle._guessing.deals.dealing import parted_answers
from zebradoodle._guessing.mode import Mode
from zebradoodle._guessing.position import Position
from zebradoodle._lists.any_word import is_open_to_any
from zebradoodle._messages import Message
from zebradoodle._messages import coach as say
from zebradoodle._messages.lists import NO_COACH
from zebradoodle._messages.play import NONE_FINISHED, NONE_FINISHED_OF
from zebradoodle._present.view import Occasion, View, view_of
from zebradoodle._service.documents import Hint, Review, ReviewedGuess
from zebradoodle._service.play.starts import read_date
from zebradoodle._service.service import Service
from zebradoodle._storage import games

# A coach holds megabytes of tables, and a server may have a thousand lists.
_WARM_MODES = 6


class Coaching:
    """Hints, reviews and advice for one player."""

    MAX_BYTES = MAX_BYTES

    def __init__(self, service: Service) -> None:
        self._service, self._modes, self._cache = service, service.modes, service.cache
        self._coaches: dict[str, ModeCoach] = {}
        self._choosing = threading.Lock()
        if service is not service.default and service.cache:
            # Everyone shares the warm coaches.
            shared = service.default.coach
            self._coaches, self._choosing = shared._coaches, shared._choosing

    def hint(
        self, mode: Mode, game: SavedGame, step: int, progress: Callable[[float], object] | None
    ) -> Hint:
        """Step 1 counts the answers that remain, and step 2 also offers a guess."""
        position, off_list = game.play.state, _is_off_list(game)
        advice = self._coach(mode).hint(
            position, offer=step > 1, off_list=off_list, progress=progress
        )
        found = dict(zip(position.open_boards(), advice.boards, strict=True))
        boards = [found.get(board) for board in range(len(position.boards))]
        if advice.counted:
            count = wording.count_of_all(mode, boards, brief=step > 1)
        else:
            most = max(board.remaining for board in advice.boards)
            count = say.SOME_FIT(count=most) if most else say.NONE_FOUND()
        offer = _offer(mode, advice) if step > 1 else None
        return {
            "step": step,
            "remaining": [board.remaining if board else None for board in boards],
            "guess": advice.guess and wording.shown(mode, advice.guess),
            "text": wording.sentences(
                [count, offer, say.OUT_OF_TIME() if advice.hurried else None]
            ),
        }

    def review(self, game_id: str) -> Review:
        """The grades of a finished game."""
        mode, game = self._service.player._load(game_id)
        if not game.finished:
            raise ZebradoodleError(say.NOT_OVER())
        mode = guessing_mode(mode)
        view = self._service.player.view(game_id)
        return _review(self._coach(mode), game.play.state, view, _is_off_list(game))

    def finished(self, mode_name: str | None, date: str | None = None) -> str:
        """The id of the last finished game, or of the one that counts for a mode's `date`."""
        read, today = self._service.database.read, self._service.today()
        modes = self._modes.all() if mode_name is None else [self._modes.get(mode_name)]
        if mode_name is None or date is None:
            game = read(games.last_finished, [mode.name for mode in modes])
            none = NONE_FINISHED_OF(title=modes[0].title) if mode_name else NONE_FINISHED()
        else:
            game = read(games.on_date, modes[0].name, day := read_date(date), today)
            none = say.NONE_ON_DATE(title=modes[0].title, date=day)
        if game is None or not game.finished:
            raise NotFoundError(none)
        return game.id

    def review_played(
        self,
        mode_name: str,
        answers: Sequence[str],
        guesses: Sequence[str],
        difficulty: Difficulty = "normal",
    ) -> Review:
        """The grades of a game played elsewhere. Each of `guesses` may hold several, as typed."""
        coach = self._helping(mode_name)
        with blamed_on(coach.mode.name):
            answers = parted_answers(coach.mode, answers)
        game = coach.rebuild(answers, guesses, difficulty, whole=True)
        with blamed_on(coach.mode.name):
            view = view_of(coach.mode, game, Occasion(coach.mode.name, can_hint=True))
        return _review(coach, game.state, view, off_list=True)

    def solve(
        self, mode_name: str, rows: Sequence[str], difficulty: Difficulty
    ) -> dict[str, object]:
        """Advice on a game played elsewhere, in sentences for a page."""
        solution = self._helping(mode_name).solve(rows, difficulty)
        offers = [
            {"guess": it.guess, "text": wording.prospects(it, solution.turns)}
            for it in solution.suggestions
        ]
        return {"remaining": solution.remaining, "lines": [*solution.lines], "suggestions": offers}

    def blank_row(self, mode_name: str, rows: Sequence[str], guess: str) -> BlankRow:
        """What a page needs to let a player mark `guess` by hand, after `rows`."""
        return self._helping(mode_name).blank_row(rows, guess)

    def of(
        self, mode_name: str, answers: File | None = None, guesses: File | None = None
    ) -> ModeCoach:
        """For `solve` and `bench`: a mode's coach, on the mode's own words or on files."""
        mode = guessing_mode(self._modes.get(mode_name))
        if answers is None and guesses is None:
            return self._coach(mode)
        with blamed_on(mode.name):
            mode = with_words(mode, answers, guesses)
        return ModeCoach(mode, self._cache, exact=answers is not None)

    def _helping(self, mode_name: str) -> ModeCoach:
        """A list that gives no hints must not give its words away by another road."""
        mode = guessing_mode(self._modes.get(mode_name))
        self._modes.require_hints(mode)
        return self._coach(mode).elsewhere

    def _coach(self, mode: Mode) -> ModeCoach:
        if is_open_to_any(mode):
            raise ZebradoodleError(NO_COACH())
        with self._choosing:
            coach = self._coaches.pop(mode.name, None)
            # A word list that was updated is a new mode under the old name.
            if coach is None or coach.mode is not mode:
                coach = ModeCoach(mode, self._cache)
            self._coaches[mode.name] = coach
            if len(self._coaches) > _WARM_MODES:
                del self._coaches[next(iter(self._coaches))]
        return coach


def _is_off_list(game: SavedGame) -> bool:
    """Whether someone chose the answers. The player knows that much."""
    return game.origin == "custom"


def _review(coach: ModeCoach, end: Position, view: View, off_list: bool) -> Review:
    review = coach.review(end, off_list=off_list)
    words = review.coach_guesses
    ending = say.COACH_WON if review.coach_won else say.COACH_LOST
    return {
        "id": view["id"],
        "title": coach.mode.title,
        "guesses": list(map(_reviewed, review.grades)),
        "skill": review.skill,
        "luck": review.luck,
        "summary": review.summary,
        "coach_guesses": list(words),
        "coach_won": review.coach_won,
        "coach_text": ending(count=len(words), words=words) if words else say.WHY_NONE(),
        "key": say.REVIEW_KEY(),
        "view": view,
    }


def _offer(mode: Mode, advice: Advice) -> Message:
    if advice.guess is None:
        return say.NO_OFFER()
    return (say.TRY_PROBE if advice.is_probe else say.TRY)(word=wording.spelt(mode, advice.guess))


def _reviewed(grade: Grade) -> ReviewedGuess:
    regret = grade.regret
    plain = {"words": list(grade.words), "notes": list(grade.notes)}
    cost = {
        "regret": None if regret is None else float(regret),
        "exact": regret is not None and regret.exact,
    }
    return cast("ReviewedGuess", vars(grade) | plain | cost)
