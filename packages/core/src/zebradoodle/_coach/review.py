"""Grading each guess of a finished game against what was known when it was played."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import accumulate
from statistics import fmean

from zebradoodle._coach import wording
from zebradoodle._coach.advisers import Advisers
from zebradoodle._coach.budget import OutOfTimeError
from zebradoodle._coach.forecast import Forecast
from zebradoodle._coach.regret import share_of_best
from zebradoodle._coach.results import Candidates, Grade, Regret, Review
from zebradoodle._coach.situation import situation_of
from zebradoodle._errors import ZebradoodleError
from zebradoodle._guessing import playing
from zebradoodle._guessing.difficulty import difficulty_refusal
from zebradoodle._guessing.position import Position
from zebradoodle._messages import Message
from zebradoodle._messages import coach as say

_WORDS_SHOWN = 12
# The coach's own game is cut short here, in a mode with no budget.
_MOST_TURNS = 100
# A regret under this would be shown as 0.00.
_SLIGHT = 0.005


def review(advisers: Advisers, end: Position, *, off_list: bool) -> Review:
    """Grade the guesses that led to `end`. Counts are those that hints would have given."""
    mode = advisers.mode
    start = playing.begin(mode, end.setup._replace(opening=()))
    positions = list(accumulate(end.guesses, lambda p, g: playing.play(mode, p, g), initial=start))
    turns = [
        _Turn(advisers, positions, turn, preset=turn < len(end.setup.opening), off_list=off_list)
        for turn in range(len(end.guesses))
    ]
    grades = [turn.grade() for turn in turns]
    skill, luck = _mean(grade.skill for grade in grades), _mean(grade.luck for grade in grades)
    verdicts = [
        _figures(skill, luck),
        _verdict([(g, turn.found_an_answer) for g, turn in zip(grades, turns, strict=True)]),
        *(
            say.UNLISTED_ANSWER(word=wording.shown(mode, answer))
            for answer in end.setup.answers
            if mode.dictionary.refusal(answer)
        ),
    ]
    if end.gave_up and end.setup.budget and skill is not None:
        verdicts.append(say.GAVE_UP(count=end.setup.budget - len(end.guesses)))
    own = _coachs_game(advisers, end, off_list)
    words = tuple(wording.shown(mode, guess) for guess in own.guesses)
    return Review(
        tuple(grades), skill, luck, wording.sentences(verdicts), words, own.status == "won"
    )


class _Turn:
    """One guess, between the positions before and after it."""

    def __init__(
        self,
        advisers: Advisers,
        positions: Sequence[Position],
        turn: int,
        *,
        preset: bool,
        off_list: bool,
    ) -> None:
        self._mode, self._advisers, self._preset = advisers.mode, advisers, preset
        self._earlier, self._before, self._after = (
            positions[max(0, turn + step)] for step in (-1, 0, 1)
        )
        self._guess, self._boards = self._after.guesses[-1], self._before.open_boards()
        self._situation = situation_of(self._mode, self._before, off_list=off_list)
        self._adviser = advisers.of(self._situation)
        self._solved = [board for board in self._boards if self._after.boards[board].solved]
        self.found_an_answer = bool(self._solved) or self._guess in self._after.setup.answers

    def grade(self) -> Grade:
        mode, situation = self._mode, self._situation
        left, words, naming = self._left()
        grade = Grade(
            wording.shown(mode, self._guess),
            before=self._remaining_before(),
            after=sum(board.remaining for board in left if board),
            skill=None,
            luck=None,
            coach=None,
            left=wording.sentences([self._left_text(left), naming]),
            words=tuple(wording.shown(mode, word) for word in words[:_WORDS_SHOWN]),
        )
        if self._preset:
            return replace(grade, why=say.PRESET())
        forecasts = self._adviser.forecasts(self._guess, situation)
        played = [forecast for forecast in forecasts if forecast]
        if not played:
            return replace(grade, why=say.WHY_NONE(), notes=self._notes(None))
        coach = next(iter(self._adviser.guesses(situation)), None)
        # Known answers may be played in any order.
        if any(forecast.chance > 1 - 1e-9 for forecast in played):
            named = (self._adviser.likeliest(c, situation.off_list) for c in situation.boards)
            coach = self._guess if any(self._guess in words for words in named) else coach
        regret = self._advisers.judge(self._adviser, quick=True).regret(situation, self._guess)
        return replace(
            grade,
            skill=round(100 * share_of_best(self._adviser, situation, self._guess)),
            luck=self._luck(forecasts),
            coach=coach and wording.shown(mode, coach),
            regret=regret,
            why=self._why(regret, coach),
            notes=self._notes(coach),
        )

    def _remaining_before(self) -> int:
        off_list, boards = self._situation.off_list, self._situation.boards
        return sum(len(self._adviser.belief(clues, off_list).counted) for clues in boards)

    def _left(self) -> tuple[list[Candidates | None], list[str], Message | None]:
        """What fits each board that the guess left unsolved, and words of the nearest to done."""
        after, off_list = self._after, self._situation.off_list
        clues = {b: after.clues(after.boards[b]) for b in self._boards if b not in self._solved}
        adviser = self._advisers.of(replace(self._situation, boards=tuple(clues.values())))
        found = {board: adviser.candidates(it, off_list) for board, it in clues.items()}
        left = [found.get(board) for board in range(len(after.boards))]
        if not found:
            return left, [], None
        nearest = min(found, key=lambda board: found[board].remaining)
        words = adviser.likeliest(clues[nearest], off_list)
        naming = wording.every_word(self._mode, found[nearest])
        if naming and len(found) > 1:
            naming = say.ON_BOARD(board=nearest + 1, text=naming)
        return left, words, naming

    def _left_text(self, left: Sequence[Candidates | None]) -> Message:
        parts = []
        if self._solved:
            numbers = [board + 1 for board in self._solved]
            several = say.SOLVED_BOARD(boards=numbers, count=len(numbers))
            parts.append(several if len(left) > 1 else say.SOLVED_IT())
        if any(left):
            parts.append(wording.count_of_all(self._mode, left, brief=True))
        return wording.sentences(parts)

    def _luck(self, forecasts: Sequence[Forecast | None]) -> int | None:
        if not self._mode.game.fixed_answers:
            return None
        lucks, situation = [], self._situation
        for board, clues, forecast in zip(self._boards, situation.boards, forecasts, strict=True):
            if forecast and board in self._solved:
                lucks.append(forecast.luck(0))
            elif forecast:
                after = self._after.clues(self._after.boards[board])
                kept = self._adviser.kept(clues, after, situation.off_list)
                # If nothing that was believed still fits, there were no odds to beat.
                lucks.append(forecast.luck(kept) if kept else None)
        return _mean(lucks)

    def _why(self, regret: Regret, coach: str | None) -> Message:
        if regret < _SLIGHT:
            cost = say.BEST() if regret.exact and not regret else say.NEARLY_BEST()
        else:
            cost = (say.COST if regret.exact else say.COST_ABOUT)(regret=float(regret))
        if coach is None or coach == self._guess:
            return wording.sentences([cost, say.WHY_SAME() if coach else say.WHY_NONE()])
        return wording.sentences([cost, say.WHY_OTHER(word=wording.spelt(self._mode, coach))])

    def _notes(self, coach: str | None) -> tuple[Message, ...]:
        mode, notes = self._mode, []
        if began := [b + 1 for b in self._boards if self._earlier.boards[b].locked]:
            notes.append(say.BOARD_BEGAN(boards=began, count=len(began)))
        if mode.dictionary.refusal(self._guess):
            notes.append(say.UNLISTED_GUESS(word=wording.shown(mode, self._guess)))
        # With several boards in play, no guess can keep to the clues of them all.
        if len(self._boards) == 1 and coach != self._guess and not self.found_an_answer:
            ultra = self._advisers.mode.at_level(self._before, "ultra")
            if refusal := difficulty_refusal(mode, ultra, self._guess):
                notes.append(say.IGNORED_CLUE(reason=refusal.values["reason"]))
        return tuple(notes)


def _figures(skill: int | None, luck: int | None) -> Message:
    if skill is None:
        return say.NOTHING_TO_GRADE()
    return say.SKILL(skill=skill) if luck is None else say.SKILL_AND_LUCK(skill=skill, luck=luck)


def _verdict(turns: Sequence[tuple[Grade, bool]]) -> Message | None:
    """The guess with most to gain, which is the one with the most regret."""
    graded = [grade for grade, _ in turns if grade.skill is not None]
    if weak := [
        (g, f)
        for g, f in turns
        if g.coach not in (None, g.guess) and g.regret and g.regret >= _SLIGHT
    ]:
        weakest, found = max(weak, key=lambda turn: turn[0].regret or 0)
        template = say.MOST_TO_GAIN_THOUGH_RIGHT if found else say.MOST_TO_GAIN
        return template(coach=weakest.coach, guess=weakest.guess)
    if graded and all(grade.coach for grade in graded):
        return say.AS_GOOD(count=len(graded))
    return None


def _coachs_game(advisers: Advisers, end: Position, off_list: bool) -> Position:
    """The same puzzle, played by following every hint."""
    mode = advisers.mode
    position = playing.begin(mode, end.setup)
    while position.status == "playing" and len(position.guesses) < _MOST_TURNS:
        situation = situation_of(mode, position, off_list=off_list)
        try:
            guesses = advisers.of(situation).guesses(situation)
        except OutOfTimeError:
            raise
        except ZebradoodleError:
            break
        if not guesses or playing.refusal(mode, position, guesses[0]):
            break
        position = playing.play(mode, position, guesses[0])
    return position


def _mean(figures: Iterable[float | None]) -> int | None:
    known = [figure for figure in figures if figure is not None]
    return round(fmean(known)) if known else None
