"""After Kilordle, by jonesnxt: a thousand words, none of which need be typed whole."""

from collections.abc import Sequence

from zebradoodle import Clues, Game, Mark, Mode, hookimpl
from zebradoodle_modes import english


class EveryPlace(Game):
    def solved(self, mode: Mode, answers: Sequence[str], clues: Clues) -> bool:
        return all(Mark.CORRECT in place for place in zip(*clues.rows, strict=True))


@hookimpl
def zebradoodle_modes() -> list[Mode]:
    return [
        Mode(
            name="kilordle",
            boards=1000,
            budget=1005,
            dictionary=english(5),
            game=EveryPlace(),
            description="A thousand words at once. Get each letter right in any row.",
            rules=[
                "A board is done once each of its five places has been correct in some row.",
                "The boards that are nearest to done are shown first.",
            ],
            difficulties=[],  # Nearly any guess fits one of so many boards.
        )
    ]
