from pathlib import Path

from zebradoodle import Game, Mode, WordList, hookimpl
from zebradoodle_modes import english


def ordinary_words():
    return [word for length in (4, 5, 6) for word in english(length).guesses]


class Scout(Game):
    def opening(self, mode, answers, spare):
        letters = set("".join(answers))
        return [max(spare, key=lambda bird: len(letters.intersection(bird)))]


@hookimpl
def zebradoodle_modes():
    return [
        Mode(
            name="birds",
            boards=2,
            budget=7,
            dictionary=WordList(Path(__file__).parent / "birds.txt", guesses=ordinary_words),
            game=Scout(),
            description="Two birds at once. A third has flown ahead as your first guess.",
        )
    ]
