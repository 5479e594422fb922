"""Hindi's marks. It has hundreds of tiles, so a guess is also told when only the letter fits."""

from collections.abc import Sequence

from zebradoodle import Clues, CustomMark, Game, Known, Mark, Mode, score

CORRECT = CustomMark(Mark.CORRECT, "The whole tile is right.")
NEAR = CustomMark(
    "near",
    "This tile begins with the right letter, but the rest is wrong.",
    colour="blue",
    sign="≈",
)
PRESENT = CustomMark(Mark.PRESENT, "This tile's first letter is elsewhere in the word.")
ABSENT = CustomMark(Mark.ABSENT, "The word has no more of this tile's first letter.")
MARKS = (CORRECT, NEAR, PRESENT, ABSENT)


def by_first_letter(guess: Sequence[str], answer: Sequence[str]) -> tuple[str, ...]:
    """The usual marks for the tiles' first letters. Only a whole tile is correct."""
    usual = score(*("".join(tile[0] for tile in word) for word in (guess, answer)))
    # The त of स्ते begins no tile, but its key must not turn grey.
    joined = "".join(tile[1:] for tile in answer)
    marks: list[str] = []
    for mark, tile, hidden in zip(usual, guess, answer, strict=True):
        if mark == Mark.CORRECT:
            marks.append(Mark.CORRECT if tile == hidden else NEAR)
        else:
            marks.append(Mark.PRESENT if tile[0] in joined else mark)
    return tuple(marks)


class LetterKeys(Game):
    """Colours the key of each tile's first letter."""

    def known(self, mode: Mode, clues: Clues) -> Known:
        keys: dict[str, str] = {}
        placed: dict[int, str | None] = {}
        for guess, row in clues:
            for place, tile in enumerate(mode.dictionary.alphabet.split(guess)):
                mark = str(row[place])
                keys[tile[0]] = min(mark, keys.get(tile[0], mark), key=MARKS.index)
                placed[place] = tile if mark == Mark.CORRECT else placed.get(place)
        return Known(keys, list(placed.values()))
