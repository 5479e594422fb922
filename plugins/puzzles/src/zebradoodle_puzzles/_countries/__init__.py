"""After Worldle: name a country from its outline."""

from collections.abc import Sequence

from zebradoodle import Chance, Hint, Puzzle, Refusal, Result, Scene, hookimpl, message
from zebradoodle_puzzles._countries.atlas import countries, country
from zebradoodle_puzzles._countries.scene import FOUND, GUESSES, Search, scene_of
from zebradoodle_puzzles._stock import one_of


class Countries(Puzzle):
    def deal(self, chance: Chance) -> Sequence[str]:
        return [one_of([each.name for each in countries() if each.dealt], chance, "countries")]

    def chosen(self, answers: Sequence[str]) -> Sequence[str]:
        if len(answers) != 1:
            raise Refusal(message("Give one country"))
        return [country(answers[0]).name]

    def start(self, answers: Sequence[str]) -> Search:
        return Search(country(answers[0]))

    def move(self, state: Search, move: str) -> Search:
        guess = country(move)
        if guess in state.guesses:
            raise Refusal(message("You have already tried {name}", name=guess.shown))
        return state._replace(guesses=(*state.guesses, guess))

    def give_up(self, state: Search) -> Search:
        return state._replace(gave_up=True)

    def result(self, state: Search) -> Result | None:
        won, count = state.answer in state.guesses, len(state.guesses)
        return Result(won, count, best=1) if won or count >= GUESSES or state.gave_up else None

    def hint(self, state: Search) -> Hint:
        answer = state.answer
        # A name that holds the answer's, as South Sudan does, would be no gentle hint.
        others = [
            each
            for each in countries()
            if each.dealt and each not in state.guesses and answer.name not in each.name
        ]
        near = min(others or [answer], key=answer.kilometres_to)
        return Hint(message("Look at the map around {name}.", name=near.shown), answer.shown)

    def scene(self, state: Search) -> Scene:
        return scene_of(state, self.result(state))


@hookimpl
def zebradoodle_modes() -> list[Puzzle]:
    return [
        Countries(
            name="countries",
            description="Name a country from its outline, in six guesses.",
            rules=[
                "A wrong guess shows the distance and the direction to the answer.",
                "Distances are from centre to centre, so even a neighbour is some way off.",
                "North is up. Far islands and overseas lands are left out.",
            ],
            tags=["worldle", "geography"],
            marks=[FOUND],
            unit="guesses",
            play_on=True,
        )
    ]
