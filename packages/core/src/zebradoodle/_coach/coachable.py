"""Whether the coach can be right about a mode, and what else it needs to know of its rules.

In the coach, only this module, `lexicon` and `unlisted` read a mode's rulebook.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from zebradoodle._coach.situation import with_given
from zebradoodle._errors import PluginError, ZebradoodleError
from zebradoodle._game.blame import blamed_on
from zebradoodle._game.marks import MarkEntry
from zebradoodle._game.puzzle import Puzzle
from zebradoodle._guessing.deals import decks
from zebradoodle._guessing.dictionary import tile_noun
from zebradoodle._guessing.mode import Mode
from zebradoodle._guessing.position import MOST_SHOWN, Position
from zebradoodle._guessing.rows import Row, has_cells
from zebradoodle._guessing.rulebook import once_per_mode
from zebradoodle._guessing.rules import Clues, first_rows, next_row
from zebradoodle._messages import Message
from zebradoodle._messages import coach as say

_MOST_PAIRED = 4000


def guessing_mode(mode: Puzzle) -> Mode:
    """`mode`, if it is of the one family that the coach knows."""
    if not isinstance(mode, Mode):
        raise ZebradoodleError(say.OTHER_GOAL(title=mode.title))
    return mode


def why_uncoachable(
    mode: Mode, position: Position | None = None, *, hinting: bool = False
) -> str | None:
    """Why `mode`, or this game of it, cannot be coached, or None if it can. It loads no NumPy.

    More modes can be given hints than can be solved or reviewed.
    """
    try:
        with _trying(mode):
            reason = _beyond_hints(mode) if hinting else _beyond_the_search(mode)
            if reason or position is None:
                return reason
            return _no_such_answers(mode, position) or _mismatch(mode, position)
    except ZebradoodleError as error:
        return error.message


@contextmanager
def coaching(
    mode: Mode, position: Position | None = None, *, hinting: bool = False
) -> Iterator[None]:
    """Round the coach's work. It raises if `mode`, or this game of it, cannot be coached."""
    if reason := why_uncoachable(mode, position, hinting=hinting):
        raise ZebradoodleError(reason)
    with _trying(mode):
        yield


def deals_in_turn(mode: Mode) -> bool:
    """Whether any of the listed answers make a puzzle, one to a board."""
    own_deal = mode._rulebook.own_deal or type(mode).deal is not Mode.deal
    return decks.is_listed(mode) and not own_deal and mode.answers_per_board == 1


def plans_whole_games(mode: Puzzle) -> bool:
    """Whether one search serves all the games of a benchmark."""
    alone = isinstance(mode, Mode) and mode.boards == mode.answers_per_board == 1
    return alone and not why_uncoachable(guessing_mode(mode))


def searches_for_hints(mode: Mode) -> bool:
    """Whether the goal is the search's: to name each answer soon."""
    few = mode.boards <= MOST_SHOWN
    return not mode.more_is_better and (few or mode._rulebook.solved_by_last_row)


def plays_own_boards(mode: Mode) -> bool:
    """Whether the mode may move its answers, or keep a board out of view."""
    return mode._rulebook.replays


def rows_have_cells(mode: Mode) -> bool:
    """Whether a row is more than a mark for each tile."""
    if mode._rulebook.usual_rows or not (deck := next(iter(decks.decks(mode).values()), None)):
        return False
    return has_cells(winning_row(mode, mode.dictionary.alphabet.read(deck[0])))


def winning_row(mode: Mode, word: str) -> Row:
    """The row that `word` gets as a first guess, if it is the answer."""
    return next_row(mode.game, mode, word, (word,) * mode.answers_per_board, Clues())


def legend_of(mode: Mode) -> list[MarkEntry]:
    return mode._rulebook.display.legend(tile_noun(mode.dictionary.alphabet))


@contextmanager
def _trying(mode: Mode) -> Iterator[None]:
    """The coach tries words that no game would, so what a mode raises then is not its failure."""
    try:
        with blamed_on(mode.name):
            yield
    except PluginError as error:
        raise ZebradoodleError(say.TRIAL_FAILED(title=mode.title)) from error


def _beyond_the_search(mode: Mode) -> Message | None:
    if not decks.is_listed(mode):
        return say.TOO_MANY_ANSWERS(title=mode.title)
    if mode.more_is_better:
        return say.OTHER_GOAL(title=mode.title)
    if mode.boards > MOST_SHOWN:
        return say.TOO_MANY_BOARDS(title=mode.title)
    return _beyond_hints(mode)


@once_per_mode
def _beyond_hints(mode: Mode) -> Message | None:
    book = mode._rulebook
    if book.own_goal or not book.allows_answer:
        return say.OTHER_GOAL(title=mode.title)
    if not decks.is_listed(mode) and (mode.answers_per_board > 1 or mode.boards > MOST_SHOWN):
        return say.TOO_MANY_ANSWERS(title=mode.title)
    # Such a rule could tell the coach what a riddle means.
    if book.reads_prompt:
        return say.RULES_READ_PROMPT(title=mode.title)
    if not book.honest_fits:
        return say.MARKS_DO_NOT_FOLLOW(title=mode.title)
    if mode.answers_per_board > 1:
        if book.hidden_words > 2 or not book.usual_marks:
            return say.TOO_MANY_HIDDEN(title=mode.title)
        if max(map(len, decks.decks(mode).values()), default=0) > _MOST_PAIRED:
            return say.TOO_MANY_ANSWERS(title=mode.title)
    return None


def _no_such_answers(mode: Mode, position: Position) -> Message | None:
    """A chosen answer, or one of a list that has changed, may be unlike all the mode's own."""
    if not decks.is_listed(mode):
        return None
    setup, read = position.setup, mode.dictionary.alphabet.read
    deck = decks.decks(mode).get(decks.shape_of(mode, setup.answers[0]), [])
    given = tuple(setup.given.items())
    if with_given(mode, list(map(read, deck)) if given else deck, given):
        return None
    return say.NO_SUCH_ANSWERS(title=mode.title)


def _mismatch(mode: Mode, position: Position) -> Message | None:
    book, fits = mode._rulebook, mode.game.fits
    if position.usual_rows and book.usual_rows and not book.own_fits:
        return None
    for board, hidden in zip(position.boards, position.hidden(), strict=True):
        # A mode may let a near miss win. The last row of a solved board is never reasoned from.
        clues = first_rows(position.clues(board), max(0, len(board.rows) - board.solved))
        if not fits(mode, hidden, clues):
            return say.MARKS_DO_NOT_FOLLOW(title=mode.title)
    return None
