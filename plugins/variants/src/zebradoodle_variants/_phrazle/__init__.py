"""After Phrazle, by Solitaired: a saying, with a fourth mark for a letter of another word."""

from collections import Counter

from zebradoodle import Clues, CustomMark, Game, Known, Mark, Mode, Row, hookimpl
from zebradoodle_variants._phrazle.sayings import Sayings

PRESENT = CustomMark("present", "In this word, but somewhere else")
ELSEWHERE = CustomMark("elsewhere", "In another word of the saying", colour="purple", sign="↔")
ABSENT = CustomMark("absent", "Not in the saying, or no more of it")
BEST_FIRST = [Mark.CORRECT, PRESENT, ELSEWHERE, ABSENT]


def by_word(guess: str, answer: str) -> Row:
    """Exact matches use their letters up first, then matches within a word, then the rest."""
    marks: list[str] = [Mark.CORRECT] * len(guess)
    missed = [place for place, letter in enumerate(guess) if letter != answer[place]]
    unused = Counter((answer.count(" ", 0, place), answer[place]) for place in missed)
    for place in missed:
        own = answer.count(" ", 0, place), guess[place]
        marks[place] = PRESENT if unused[own] else ABSENT
        unused -= Counter([own])
    spare = [letter for _, letter in unused.elements()]
    for place in missed:
        if marks[place] == ABSENT and guess[place] in spare:
            spare.remove(guess[place])
            marks[place] = ELSEWHERE
    return tuple(marks)


class FourMarks(Game):
    def known(self, mode: Mode, clues: Clues) -> Known:
        keys: dict[str, str] = {}
        placed: dict[int, str] = {}
        found: Counter[str] = Counter()
        for guess, row in clues:
            marked = [(at, tile, str(row[at])) for at, tile in enumerate(guess) if tile != " "]
            for _, tile, mark in marked:
                keys[tile] = min(mark, keys.get(tile, mark), key=BEST_FIRST.index)
            placed |= {at: tile for at, tile, mark in marked if mark == Mark.CORRECT}
            found |= Counter(tile for _, tile, mark in marked if mark != ABSENT)
        places = [placed.get(at) for at in range(max(map(len, clues.guesses), default=0))]
        return Known(keys, places, list((found - Counter(placed.values())).elements()))


@hookimpl
def zebradoodle_modes() -> list[Mode]:
    return [
        Mode(
            name="phrazle",
            budget=6,
            dictionary=Sayings(),
            scorer=by_word,
            game=FourMarks(),
            description="An everyday saying of two to five words, with its gaps shown.",
            rules=["Any words of the right lengths make a guess. The spaces are put in for you."],
            marks=BEST_FIRST,
        )
    ]
