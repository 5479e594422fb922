"""A worked example of a mode's rows, from its own rules and words."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice, permutations
from typing import NamedTuple

from zebradoodle._alphabets.alphabet import unknown
from zebradoodle._alphabets.characters import is_tile
from zebradoodle._errors import ZebradoodleError
from zebradoodle._game.blame import blamed_on
from zebradoodle._game.marks import UNMARKED, Cell, Mark
from zebradoodle._guessing import playing
from zebradoodle._guessing.deals import decks
from zebradoodle._guessing.deals.dealing import seeded_answers, seeded_setup, spare_answers
from zebradoodle._guessing.deals.sampling import sample_guesses
from zebradoodle._guessing.dictionary import tile_noun
from zebradoodle._guessing.display import Display
from zebradoodle._guessing.mode import Mode
from zebradoodle._guessing.rows import Row, marks_of, solves
from zebradoodle._guessing.rulebook import once_per_mode
from zebradoodle._guessing.rules import Clues, next_board
from zebradoodle._messages import rules as say

_SAMPLE = 60
_PUZZLES = 6
_GUESSES = 12
# How far to look for legal guesses, in a game that refuses most words.
_SEARCH = 1000
# In a list any shorter, an example would give away too many of its answers.
_LONG_ENOUGH = 200


class WorkedExample(NamedTuple):
    guess: str
    answers: tuple[str, ...]
    row: Row
    note: str


@once_per_mode
def worked_example(mode: Mode) -> WorkedExample | None:
    """None if the mode's rules let no example be found."""
    book = mode._rulebook
    with suppress(ZebradoodleError), blamed_on(mode.name):
        given = seeded_setup(mode, "example").given.values()
        free = book.allows_answer and all(tile in book.alphabet.gaps for tile in given)
        usual = book.usual_marks and free and mode.answers_per_board == 1
        return _usual(mode) if usual else _own(mode)
    return None


def _usual(mode: Mode) -> WorkedExample | None:
    """A guess and an answer that show all three marks, and a repeat that is marked only once."""
    book = mode._rulebook
    words: list[str] = []
    if not decks.is_listed(mode) or len(mode.dictionary.answers) >= _LONG_ENOUGH:
        spare = spare_answers(mode, seeded_answers(mode, "example"), "example")
        words = list(islice(spare, _SAMPLE))
    for guess, answer in [*permutations(words, 2), *_made_up(mode)]:
        tiles, hidden = book.tiles(guess), book.tiles(answer)
        if len(tiles) != len(hidden):
            continue
        row = book.row(guess, answer)
        for place, tile in enumerate(tiles):
            if row[place] is Mark.ABSENT and hidden.count(tile) == 1 and len(set(row)) == len(Mark):
                shown = book.alphabet.show(answer)
                note = say.EXAMPLE_REPEAT(answer=shown, tile=tile, place=place + 1)
                return WorkedExample(guess, (answer,), row, note)
    return _own(mode)


def _made_up(mode: Mode) -> Iterator[tuple[str, str]]:
    """A pair that gives no answer away, in the mode's own keys."""
    alphabet = mode._rulebook.alphabet
    if unknown(alphabet, "GEESE" + "SHAKE") is None:
        yield "GEESE", "SHAKE"
    elif len(keys := [key for key in alphabet.keys if is_tile(key)]) >= 4:
        a, b, c, d = keys[:4]
        yield a + b + a + c, a + c + d + b


def _own(mode: Mode) -> WorkedExample | None:
    """The most varied of some first rows, and of those the shortest."""
    found = _first_rows(mode)
    best = max(found, key=lambda one: (_variety(one[2]), -len(one[2])), default=None)
    if best is None:
        return None
    guess, answers, row = best
    alphabet = mode.dictionary.alphabet
    show = alphabet.show
    note = say.EXAMPLE(count=len(answers), answers=list(map(show, answers)), guess=show(guess))
    true = mode.game.revealed(mode, answers, Clues((guess,), (row,)))
    pairs = zip(marks_of(row), true[0], strict=False) if true and not isinstance(true, str) else ()
    bent = [(place, mark) for place, (shown, mark) in enumerate(pairs, 1) if shown != mark]
    if len(bent) == len(answers) == 1:
        ((place, mark),) = bent
        note = say.EXAMPLE_BENT(
            answer=show(answers[0]),
            guess=show(guess),
            tile=alphabet.split(guess)[place - 1],
            place=place,
            meaning=_true_meaning(mode, str(mark)),
        )
    return WorkedExample(guess, answers, row, note)


def _true_meaning(mode: Mode, mark: str) -> str:
    """A mode whose marks can be false may hedge what the usual three mean."""
    noun = tile_noun(mode.dictionary.alphabet)
    legend = Display().legend(noun) + Display(marks=tuple(mode.marks)).legend(noun)
    return next(entry["meaning"] for entry in legend if entry["name"] == mark)


def _first_rows(mode: Mode) -> Iterator[tuple[str, tuple[str, ...], Row]]:
    replayed = mode._rulebook.replays
    for number in range(_PUZZLES):
        start = playing.begin(mode, seeded_setup(mode, f"example {number}"))
        words = islice(sample_guesses(mode, start.setup, f"example {number}"), _SEARCH)
        legal = (word for word in words if not playing.refusal(mode, start, word))
        for guess in islice(legal, 2 if replayed else _GUESSES):
            if replayed:
                after = playing.play(mode, start, guess)
                hidden, rows = after.hidden()[0], after.boards[0].rows
            else:
                hidden, clues = start.hidden()[0], start.clues(start.boards[0])
                rows = next_board(mode.game, mode, hidden, clues, guess).rows
            if rows and not solves(rows[-1]):
                yield guess, hidden, rows[-1]


def _variety(row: Sequence[str | Cell]) -> int:
    """How many different things a row says. A count of none says least."""
    cells = [part for part in row if isinstance(part, Cell)]
    marks = {part.mark if isinstance(part, Cell) else part for part in row} - {UNMARKED}
    return 2 * len(marks) + len({cell.text for cell in cells} - {"0", ""})
