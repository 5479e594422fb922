"""After Antiwordle (antiwordle.com): every clue binds you, until only the answer is left."""

from zebradoodle import Clues, CustomMark, Game, Mark, Mode, hookimpl
from zebradoodle_modes import english

PLACES = ["1st", "2nd", "3rd", "4th", "5th"]


class Bound(Game):
    def refusal(self, mode: Mode, guess: str, clues: Clues) -> str | None:
        for earlier, row in clues:
            found = [tile for tile, mark in zip(earlier, row, strict=True) if mark != Mark.ABSENT]
            for place, tile, mark, own in zip(PLACES, earlier, row, guess, strict=True):
                if mark == Mark.CORRECT and own != tile:
                    return f"{place} letter must be {tile}"
                if tile in guess and tile not in found:
                    return f"{tile} is not in the word, so you can't use it again"
                if guess.count(tile) < (times := found.count(tile)):
                    return f"Guess must contain {' and '.join(tile * times)}"
        return None


@hookimpl
def zebradoodle_modes() -> list[Mode]:
    return [
        Mode(
            name="antiwordle",
            boards=1,
            budget=None,
            dictionary=english(5),
            game=Bound(),
            description="Avoid the word for as long as you can. The game ends when you guess it.",
            rules=[
                "A guess must keep each correct letter in place, and use each present one again.",
                "It may not use a letter that is known not to be in the word.",
            ],
            marks=[
                CustomMark("correct", "In the right place, where it must now stay", colour="red"),
                CustomMark("present", "In the word but somewhere else, so you must use it again"),
                Mark.ABSENT,
            ],
            more_is_better=True,
            difficulties=["ultra"],  # The game itself asks more than hard mode does.
        )
    ]
