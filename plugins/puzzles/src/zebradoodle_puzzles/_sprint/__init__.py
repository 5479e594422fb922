"""Wordle against the clock: each word is a round of the usual guessing game."""

from collections.abc import Sequence

from zebradoodle import Chance, Puzzle, Refusal, Result, Scene, hookimpl, message
from zebradoodle_puzzles._sprint.rounds import SECONDS, WORDLE, WORDS, Run
from zebradoodle_puzzles._sprint.scene import scene_of
from zebradoodle_puzzles._stock import one_of

DEALT = 60
"""One word for every five seconds."""


class Sprint(Puzzle):
    def deal(self, chance: Chance) -> Sequence[str]:
        pool, words = chance.pool(WORDS.answers), [one_of(WORDS.answers, chance, self.name)]
        while len(words) < DEALT:
            if (word := chance.choice(pool)) not in words:
                words.append(word)
        return words

    def chosen(self, answers: Sequence[str]) -> Sequence[str]:
        if not answers:
            raise Refusal(message("Give one or more words of five letters"))
        return [WORDLE.chosen([answer])[0] for answer in answers]

    def start(self, answers: Sequence[str]) -> Run:
        return Run(tuple(answers), (WORDLE.start(answers[:1]),))

    def read(self, state: Run, text: str) -> str:
        return WORDLE.read(state.rounds[-1], text)

    def move(self, state: Run, move: str) -> Run:
        rounds = (*state.rounds[:-1], WORDLE.move(state.rounds[-1], move))
        if WORDLE.result(rounds[-1]) and len(rounds) < len(state.words):
            rounds += (WORDLE.start([state.words[len(rounds)]]),)
        return state._replace(rounds=rounds)

    def at_time(self, state: Run, seconds: float) -> Run:
        return state._replace(seconds=seconds)

    def give_up(self, state: Run) -> Run:
        return state._replace(stopped=True)

    def result(self, state: Run) -> Result | None:
        solved = sum(result.won for result in state.results)
        going = not state.stopped and len(state.results) < len(state.words)
        return Result(solved > 0, solved, open=going) if solved or not going else None

    def secrets(self, state: Run) -> Sequence[str]:
        return state.words[len(state.results) :]

    def scene(self, state: Run) -> Scene:
        return scene_of(state, self.result(state))


@hookimpl
def zebradoodle_modes() -> list[Puzzle]:
    return [
        Sprint(
            name="sprint",
            description="Solve as many five-letter words as you can in five minutes.",
            rules=[
                "Each word has six guesses. If you miss it, it is shown, and the next one starts.",
                "The clock starts at your first guess, and runs on if you leave.",
                "One solved word wins.",
            ],
            tags=["wordle", "timed"],
            marks=WORDLE.marks,
            unit="words",
            more_is_better=True,
            time_limit=SECONDS,
        )
    ]
