"""Advice on a game played elsewhere, whose clues may have been copied wrongly."""

from collections.abc import Sequence
from dataclasses import replace

from zebradoodle._coach import wording
from zebradoodle._coach.advice import SUGGESTIONS, Adviser
from zebradoodle._coach.advisers import Advisers
from zebradoodle._coach.notation import TypedBoard, given_by, read_game, written
from zebradoodle._coach.results import Candidates, Regret, Solution
from zebradoodle._coach.situation import Situation
from zebradoodle._errors import ZebradoodleError
from zebradoodle._game.puzzle import Difficulty
from zebradoodle._guessing import playing
from zebradoodle._guessing.deals import decks
from zebradoodle._guessing.deals.dealing import given_tiles
from zebradoodle._guessing.dictionary import word_refusal
from zebradoodle._guessing.display import Display
from zebradoodle._guessing.mode import Mode
from zebradoodle._guessing.position import Position, Setup
from zebradoodle._guessing.rows import solves
from zebradoodle._guessing.rules import Board, Clues, first_rows
from zebradoodle._messages import Message
from zebradoodle._messages import coach as say
from zebradoodle._messages.play import GAME_OVER
from zebradoodle._wording import excerpt


def solve(
    advisers: Advisers, rows: Sequence[str], difficulty: Difficulty, *, off_list: bool
) -> Solution:
    """What remains after `rows`, as a person types them, and what to play."""
    situation, typed = _read(advisers, rows, difficulty, off_list)
    adviser, left = advisers.of(situation), situation.turns
    boards = [
        _candidates(adviser, b, off_list) if b.numbers or not situation.played else None
        for b in typed
    ]
    offers = adviser.guesses(situation, SUGGESTIONS) if situation.boards and left != 0 else []
    suggestions = sorted(
        (adviser.suggestion(guess, situation) for guess in offers),
        key=lambda it: -it.chance if left == 1 else it.expected_left,
    )
    lines = wording.board_lines(boards)
    if situation.boards and not suggestions:
        lines.append(say.NO_TURNS() if left == 0 else say.NO_OFFER())
    remaining = sum(board.remaining for board in boards if board)
    return Solution(remaining, tuple(suggestions), tuple(boards), left, tuple(lines))


def regret(advisers: Advisers, rows: Sequence[str], typed: str, difficulty: Difficulty) -> Regret:
    """What the guess that was `typed` costs, if it is played after `rows`."""
    mode, guess = advisers.mode, advisers.mode.dictionary.alphabet.read(typed)
    if not (reason := word_refusal(mode.dictionary, guess)):
        situation, _ = _read(advisers, rows, difficulty, False, guess)
        adviser = advisers.of(situation)
        if not (reason := _refusal(mode, situation, guess)):
            return advisers.judge(adviser, quick=False).regret(situation, guess)
    raise ZebradoodleError(
        say.CANNOT_PLAY(guess=excerpt(wording.shown(mode, guess)), reason=reason)
    )


def _refusal(mode: Mode, situation: Situation, guess: str) -> Message | None:
    if not situation.boards or situation.turns == 0:
        return GAME_OVER()
    setup = Setup((), None, situation.width, dict(situation.given), difficulty=situation.difficulty)
    boards = tuple(Board("", clues.rows, done=False) for clues in situation.boards)
    position = Position(setup, situation.played, boards, Display(), {}, False)
    return playing.refusal(mode, position, guess)


def _read(
    advisers: Advisers, rows: Sequence[str], difficulty: Difficulty, off_list: bool, *later: str
) -> tuple[Situation, list[TypedBoard]]:
    """With no row, a `later` guess tells the width. It raises if the rows can't all be true."""
    mode = advisers.mode
    guesses, typed = read_game(advisers, rows)
    in_play = [b.clues for b in typed if not b.solved and (b.numbers or not guesses)]
    left = max(0, mode.budget - len(guesses)) if mode.budget else None
    first = next(iter((*guesses, *later)), None)
    width = len(mode.dictionary.alphabet.split(first)) if first else _usual_width(mode)
    width = width if mode.same_width else decks.widest_guess(mode)
    given = given_by(mode, first) if first else ()
    situation = Situation(width, given, tuple(in_play), guesses, left, difficulty, off_list)
    adviser = advisers.of(situation)
    for number, board in enumerate(typed, 1):
        if not _possible(adviser, board.clues):
            conflict = _conflict(adviser, board)
            on_board = say.CONFLICT_ON_BOARD(conflict=conflict, board=number)
            raise ZebradoodleError(on_board if mode.boards > 1 else conflict)
    return situation, typed


def _usual_width(mode: Mode) -> int:
    by_shape, alphabet = decks.decks(mode), mode.dictionary.alphabet
    if not by_shape:
        raise ZebradoodleError(say.NO_ANSWERS(title=mode.title))
    answer = alphabet.read(next(iter(by_shape.values()))[0])
    gaps = alphabet.gaps and mode.same_width
    if gaps or mode.answers_per_board > 1 or given_tiles(mode, (answer,)):
        raise ZebradoodleError(say.NEEDS_A_ROW(title=mode.title))
    return max(by_shape, key=lambda shape: len(by_shape[shape]))[0]


def _candidates(adviser: Adviser, board: TypedBoard, off_list: bool) -> Candidates:
    mode, clues = adviser.mode, board.clues
    if board.solved:
        word = wording.shown(mode, clues.guesses[-1])
        return Candidates(1, (word,), solved=True, fitting=1, text=say.SOLVED(word=word))
    found = adviser.candidates(clues, off_list)
    names = wording.naming(mode, found, adviser.likeliest(clues, off_list)) if clues.rows else None
    others = found.fitting - found.remaining
    parts = [wording.count_of(mode, found), say.OTHERS_FIT(count=others) if others else None, names]
    return replace(found, text=wording.sentences(parts))


def _possible(adviser: Adviser, clues: Clues) -> bool:
    if not clues.rows or len(adviser.belief(clues, off_list=False).words):
        return True
    # The other game's answer may be a word that we do not list.
    mode = adviser.mode
    won = solves(clues.rows[-1]) and mode.answers_per_board == 1
    return won and bool(mode.game.fits(mode, clues.guesses[-1:], clues))


def _conflict(adviser: Adviser, board: TypedBoard) -> Message:
    """Name the first row that leaves nothing, and the earlier row that it contradicts."""
    mode, clues, numbers = adviser.mode, board.clues, board.numbers
    names = [f"{wording.shown(mode, guess)}:{written(mode, row)}" for guess, row in clues]
    end = next(n for n in range(len(names)) if not _possible(adviser, first_rows(clues, n + 1)))

    def possible(*turns: int) -> bool:
        guesses, rows = (clues.guesses[n] for n in turns), (clues.rows[n] for n in turns)
        return _possible(adviser, Clues(tuple(guesses), tuple(rows)))

    culprit = {"number": numbers[end], "row": names[end]}
    # A row that depends on those before it can't be judged without them.
    if not end or (adviser.lexicon.plain and not possible(end)):
        return say.ROW_IMPOSSIBLE(**culprit)
    for turn in range(end) if adviser.lexicon.plain else ():
        if not possible(turn, end):
            return say.ROWS_CONFLICT(**culprit, other=numbers[turn], other_row=names[turn])
    return say.ROWS_ALL_CONFLICT(**culprit)
