from collections.abc import Iterator, Sequence

from zebradoodle import Game, Mode, hookimpl
from zebradoodle_modes import english


class TwoPlayed(Game):
    def opening(self, mode: Mode, answers: Sequence[str], spare: Iterator[str]) -> list[str]:
        return [next(spare), next(spare)]


@hookimpl
def zebradoodle_modes() -> list[Mode]:
    about = (
        "Four words at once. Two guesses are already played: save the game with the other seven."
    )
    return [
        Mode(
            name="rescue",
            boards=4,
            budget=9,
            dictionary=english(5),
            game=TwoPlayed(),
            description=about,
        )
    ]
