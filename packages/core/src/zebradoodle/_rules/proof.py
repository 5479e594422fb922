"""What a mode's rows prove, and so which keys are coloured and which difficulties are offered.

A mode with rows of its own may keep, bend or break the usual meaning of the marks. Trial games
find out which. They are the same for every puzzle, so the result says nothing of an answer.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from typing import NamedTuple, get_args

from zebradoodle._errors import ProtocolError, ZebradoodleError
from zebradoodle._logs import log
from zebradoodle._messages.play import BAD_DIFFICULTY
from zebradoodle._rules.clues import holds, usual_reading
from zebradoodle._rules.dealing import seeded_puzzle
from zebradoodle._rules.game import Clues, Known, by_board, rule
from zebradoodle._rules.marks import Mark, solves
from zebradoodle._rules.mode import Mode
from zebradoodle._rules.position import Difficulty
from zebradoodle._rules.sampling import sample_guesses
from zebradoodle._wording import excerpt

_GUESSES = 6
_GAMES = 30
# A game with its own `play` may search its whole dictionary at each guess.
_REPLAYED_GAMES = 6
_PATH_GAMES = 2


class Trust(NamedTuple):
    """Which parts of the usual reading are true of a mode, and which difficulties can be kept."""

    keys: bool
    placed: bool
    unplaced: bool
    hard: bool
    ultra: bool
    possible: bool = False
    """Whether the mode's own reading says which tiles a place may hold."""


class Trial(NamedTuple):
    """One board of a trial game, short of any row that solves it."""

    answers: tuple[str, ...]
    clues: Clues
    width: int


def known(mode: Mode, clues: Clues, width: int) -> Known:
    """What `clues` prove: by the mode's own reading, or by as much of the usual one as is true."""
    if (own := _own_reading(mode, clues)) is not None:
        return own
    trust = trust_in(mode)
    if not (trust.keys or trust.placed or trust.unplaced):
        return Known()
    usual = _usual_reading(mode, clues, width)
    if trust.keys and trust.unplaced:
        return usual
    return Known(
        usual.keys if trust.keys else {},
        usual.placed if trust.placed else (),
        usual.unplaced if trust.unplaced else (),
    )


def difficulties(mode: Mode) -> list[Difficulty]:
    """Those that mean something in `mode`, easiest first."""
    return ["normal", *(d for d in ("hard", "ultra") if _offers(mode, d))]


def checked_difficulty(difficulty: Difficulty) -> Difficulty:
    """`difficulty` as a caller gave it, or an error if there is no such thing."""
    if difficulty not in get_args(Difficulty):
        raise ZebradoodleError(BAD_DIFFICULTY(text=excerpt(repr(difficulty))))
    return difficulty


def nearest_difficulty(mode: Mode, wanted: Difficulty) -> Difficulty:
    """`wanted`, or else the hardest below it that the mode offers."""
    if wanted == "normal" or _offers(mode, wanted):
        return wanted
    return "hard" if _offers(mode, "hard") else "normal"


def answer_can_be_played(mode: Mode) -> bool:
    """False in a game such as a word ladder, where knowing the answer is not enough to guess it.

    Keeping to the clues could leave no move there, and the coach knows nothing of paths.
    """
    book = mode._rulebook
    return "refusal" not in book.changed or book.remember(_answer_can_be_played)


def trust_in(mode: Mode) -> Trust:
    """What trial games show of `mode`. They are played once, and only if it has its own rows."""
    return mode._rulebook.remember(_tried)


def trials(mode: Mode, games: int) -> Iterator[Trial]:
    """Boards after guesses picked blindly. The same ones in every process."""
    for number in range(games):
        puzzle = seeded_puzzle(mode, f"trial {number}")
        guesses = tuple(islice(sample_guesses(mode, puzzle, f"guesses {number}"), _GUESSES))
        boards = mode.game.play(mode, puzzle.answers, guesses)
        for board, hidden in zip(
            boards, by_board(puzzle.answers, mode.answers_per_board), strict=True
        ):
            answers = hidden if len(hidden) > 1 else (board.answer,)
            checked = (
                mode._rulebook.checked(row, guess, answers)
                for guess, row in zip(guesses, board.rows, strict=False)
            )
            rows = tuple(checked)
            # A mode may let a near miss win, such as 3+1 for 1+3. That row proves nothing further.
            turns = next((turn for turn, row in enumerate(rows) if solves(row)), len(rows))
            for turn in sorted({min(1, turns), turns}):
                clues = Clues(guesses[:turn], rows[:turn], puzzle.prompt)
                yield Trial(answers, clues, puzzle.width)


def trust_after(mode: Mode, tried: Sequence[Trial]) -> Trust:
    """What holds on every one of these boards."""
    tiles = mode._rulebook.tiles
    keys = placed = unplaced = True
    own_holds, own_binds = True, False
    any_placed = any_unplaced = any_possible = False
    for answers, clues, width in tried:
        hidden = [tiles(answer) for answer in answers]
        usual = _usual_reading(mode, clues, width)
        keys &= _keys_hold(usual, hidden)
        placed &= all(holds(Known(placed=usual.placed), answer) for answer in hidden)
        unplaced &= all(holds(usual, answer) for answer in hidden)
        if (own := _own_reading(mode, clues)) is None:
            any_placed |= any(usual.placed)
            any_unplaced |= any(usual.unplaced)
        else:
            own_holds &= all(holds(own, answer) for answer in hidden)
            own_binds |= any([*own.placed, *own.unplaced, *own.possible])
            any_possible |= any(own.possible)
    fits = rule(mode.game, "fits")
    # A guess is one word, so it can't be asked to be the two answers of a board.
    ultra = mode.answers_per_board == 1 and all(fits(mode, t.answers, t.clues) for t in tried)
    placed, unplaced = placed and mode.same_width, unplaced and mode.same_width
    hard = (own_binds and own_holds) or (any_placed and placed) or (any_unplaced and unplaced)
    return Trust(keys, placed, unplaced, hard and mode.same_width, ultra, any_possible)


def _tried(mode: Mode) -> Trust:
    book = mode._rulebook
    if book.usual_rows and mode.answers_per_board == 1 and not book.changed & {"fits", "known"}:
        return Trust(True, True, True, True, True)
    games = _REPLAYED_GAMES if "play" in book.changed else _GAMES
    try:
        return trust_after(mode, list(trials(mode, max(2, games // mode.boards))))
    except (Exception, SystemExit):
        # Blind guesses may be ones that the mode would have refused, so it is not to blame.
        log.debug("The trial games of %s failed", mode.name, exc_info=True)
        return Trust(False, False, False, False, False)


def _offers(mode: Mode, difficulty: Difficulty) -> bool:
    wanted = difficulty in mode.difficulties
    return wanted and answer_can_be_played(mode) and bool(getattr(trust_in(mode), difficulty))


def _answer_can_be_played(mode: Mode) -> bool:
    refusal = mode.game.refusal
    with suppress(Exception, SystemExit):
        tried = trials(mode, _PATH_GAMES)
        return not any(refusal(mode, answer, t.clues) for t in tried for answer in t.answers)
    return False


def _usual_reading(mode: Mode, clues: Clues, width: int) -> Known:
    book = mode._rulebook
    guesses = [book.tiles(guess) for guess in clues.guesses]
    usual = usual_reading(guesses, clues.rows, max([width, *map(len, guesses)]))
    if gaps := book.alphabet.gaps:
        return replace(usual, keys={key: m for key, m in usual.keys.items() if key not in gaps})
    return usual


def _own_reading(mode: Mode, clues: Clues) -> Known | None:
    if "known" not in mode._rulebook.changed:
        return None
    own = mode.game.known(mode, clues)
    if not isinstance(own, Known | None):
        raise ProtocolError(f"known() must return a Known or None, not {own!r}")
    if own and (strange := set(own.keys.values()).difference(mode.marks, [Mark.CORRECT])):
        raise ProtocolError(f"known() gave a key {strange.pop()!r}, which is not among the marks")
    return own


def _keys_hold(usual: Known, hidden: Sequence[Sequence[str]]) -> bool:
    tiles = {tile for answer in hidden for tile in answer}
    spots = {spot for answer in hidden for spot in enumerate(answer)}
    return all((mark is Mark.ABSENT) != (key in tiles) for key, mark in usual.keys.items()) and all(
        spot in spots for spot in enumerate(usual.placed) if spot[1]
    )
