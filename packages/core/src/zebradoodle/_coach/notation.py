"""Reading a game played elsewhere, from rows such as `salet:BBYBG`."""

from collections.abc import Sequence

from zebradoodle._coach.coachable import has_own_play
from zebradoodle._errors import ZebradoodleError
from zebradoodle._rules.alphabet import tidy
from zebradoodle._rules.dictionary import spelling_refusal
from zebradoodle._rules.marks import Mark, Row, solves
from zebradoodle._rules.mode import MAX_BUDGET, Mode
from zebradoodle._wording import count, excerpt

_SPELLINGS = {
    # Orange and blue are the colour-blind squares; purple is Nerdle's.
    Mark.CORRECT: "Gg🟩🟧",
    Mark.PRESENT: "YyPp🟨🟦🟪",
    Mark.ABSENT: "BbXx-_.–—⬛⬜",
}
_MARKS = {char: mark for mark, chars in _SPELLINGS.items() for char in chars}
_EMOJI_STYLES = dict.fromkeys((0xFE0E, 0xFE0F))

#: A guess, and its row on each board. None where a board is solved or out of view.
Turn = tuple[str, tuple[Row | None, ...]]


def read_turns(mode: Mode, rows: Sequence[str]) -> list[Turn]:
    """A guess need not be in the mode's list, since the other game has a list of its own."""
    if len(rows) > MAX_BUDGET:
        raise ZebradoodleError(f"A game has at most {MAX_BUDGET:,} rows")
    turns: list[Turn] = []
    unsolved = list(range(mode.boards))
    for number, text in enumerate(rows, 1):
        try:
            guess, marks = _turn(mode, text, unsolved)
            if turns and len(guess) != len(turns[0][0]):
                raise ValueError(f"the guess must be as long as {turns[0][0]}")
        except ValueError as error:
            raise ZebradoodleError(f"Row {number} ({excerpt(text)}): {error}") from None
        turns.append((guess, marks))
        unsolved = [board for board in unsolved if not solves(marks[board] or (Mark.ABSENT,))]
    return turns


def _turn(mode: Mode, text: str, unsolved: list[int]) -> Turn:
    if not unsolved:
        raise ValueError("the game was already won")
    typed, _, marks = text.rpartition(":")
    if not (guess := mode.dictionary.alphabet.read(typed)):
        raise ValueError("write a guess, a colon and its marks, like salet:BBYBG")
    if reason := spelling_refusal(mode.dictionary.alphabet, guess):
        raise ValueError(reason)
    sets = tidy(marks).translate(_EMOJI_STYLES).split(",")
    if len(sets) not in (mode.boards, len(unsolved)):
        needed = count(len(unsolved), "set")
        raise ValueError(f"give {needed} of marks, one for each unsolved board, not {len(sets)}")
    given = dict(
        zip(range(mode.boards) if len(sets) == mode.boards else unsolved, sets, strict=True)
    )
    # Only a game with its own rules can keep a board out of view.
    seen = [b for b in unsolved if given[b] or not has_own_play(mode)] or unsolved
    return guess, tuple(_row(given[b], guess) if b in seen else None for b in range(mode.boards))


def _row(text: str, guess: str) -> Row:
    for char in text:
        if char not in _MARKS:
            raise ValueError(f"“{char}” is not a mark: use G for correct, Y for present, B or -")
    if len(text) != len(guess):
        raise ValueError(f"{excerpt(guess)} needs {count(len(guess), 'mark')}, not {len(text)}")
    return tuple(_MARKS[char] for char in text)
