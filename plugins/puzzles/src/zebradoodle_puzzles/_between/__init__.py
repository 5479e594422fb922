"""After Betweenle: close in on a word by its place in the dictionary."""

from collections.abc import Sequence

from zebradoodle import Chance, Hint, Puzzle, Refusal, Result, Scene, hookimpl, message
from zebradoodle_puzzles._between.bounds import BUDGET, WORDS, Search, best_guess
from zebradoodle_puzzles._between.scene import EARLIER, LATER, scene_of
from zebradoodle_puzzles._stock import one_of


class Between(Puzzle):
    def deal(self, chance: Chance) -> Sequence[str]:
        return [one_of(WORDS.answers, chance, self.name)]

    def chosen(self, answers: Sequence[str]) -> Sequence[str]:
        words = list(map(WORDS.alphabet.read, answers))
        if len(words) != 1 or WORDS.refusal(words[0]):
            raise Refusal(message("Give one word of five letters"))
        return words

    def start(self, answers: Sequence[str]) -> Search:
        return Search(answers[0])

    def read(self, state: Search, text: str) -> str:
        return WORDS.alphabet.read(text)

    def move(self, state: Search, move: str) -> Search:
        if len(move) != 5:
            raise Refusal(message("Give one word of five letters"))
        if reason := WORDS.refusal(move):
            raise Refusal(reason)
        if move <= state.low:
            raise Refusal(message("The word comes after {word}", word=state.low))
        if move >= state.high:
            raise Refusal(message("The word comes before {word}", word=state.high))
        return state._replace(guesses=(*state.guesses, move))

    def give_up(self, state: Search) -> Search:
        return state._replace(gave_up=True)

    def result(self, state: Search) -> Result | None:
        won, spent = state.answer in state.guesses, len(state.guesses)
        return Result(won, spent, best=1) if won or spent >= BUDGET or state.gave_up else None

    def hint(self, state: Search) -> Hint:
        start = state.next_start()
        nudge = message("The word starts with {letters}.", letters=start)
        return Hint(nudge, best_guess(state, start))

    def scene(self, state: Search) -> Scene:
        return scene_of(state, self.result(state))


@hookimpl
def zebradoodle_modes() -> list[Puzzle]:
    return [
        Between(
            name="between",
            description="Find a five-letter word by its place in the dictionary.",
            rules=[
                "Each guess tells you whether the word comes before it or after it. You have 14.",
                "Guess between the two bounds. Each says how near the word is, "
                "counting all the words that you could guess.",
            ],
            tags=["betweenle", "alphabet"],
            marks=[LATER, EARLIER],
            unit="guesses",
            play_on=True,
        )
    ]
