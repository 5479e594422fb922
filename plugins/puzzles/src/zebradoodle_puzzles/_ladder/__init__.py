"""After Weaver, and Lewis Carroll's Doublets: from one word to another, a letter at a time."""

from collections.abc import Sequence
from typing import NamedTuple

from zebradoodle import (
    Boards,
    Chance,
    CustomMark,
    Ending,
    Grid,
    Hint,
    Line,
    Meter,
    Part,
    Puzzle,
    Refusal,
    Result,
    Scene,
    Text,
    Typing,
    hookimpl,
    message,
)
from zebradoodle_puzzles._ladder.routes import WORDS, fair_pair, shortest

MATCH = CustomMark("correct", "The same letter as the word to reach has there")


class Climb(NamedTuple):
    words: tuple[str, ...]
    end: str
    best: list[str]
    gave_up: bool = False


class Ladder(Puzzle):
    def deal(self, chance: Chance) -> Sequence[str]:
        return fair_pair(chance)

    def chosen(self, answers: Sequence[str]) -> Sequence[str]:
        words = [word.strip().upper() for word in answers]
        if len(words) != 2 or any(map(WORDS.refusal, words)) or not shortest(*words):
            raise Refusal(message("Give two words of four letters that a ladder can join"))
        return words

    def start(self, answers: Sequence[str]) -> Climb:
        start, end = answers
        return Climb((start,), end, shortest(start, end))

    def read(self, state: Climb, text: str) -> str:
        return WORDS.alphabet.read(text)

    def move(self, state: Climb, move: str) -> Climb:
        last = state.words[-1]
        if len(move) != len(last) or sum(map(str.__ne__, move, last)) != 1:
            raise Refusal(message("Change just one letter of {word}", word=last))
        if reason := WORDS.refusal(move):
            raise Refusal(reason)
        return state._replace(words=(*state.words, move))

    def give_up(self, state: Climb) -> Climb:
        return state._replace(gave_up=True)

    def result(self, state: Climb) -> Result | None:
        won = state.words[-1] == state.end
        return Result(won, len(state.words) - 1, len(state.best)) if won or state.gave_up else None

    def hint(self, state: Climb) -> Hint:
        last = state.words[-1]
        way = shortest(last, state.end)
        place = next(n for n, letter in enumerate(way[0], 1) if letter != last[n - 1])
        return Hint(message("Change the {place:ordinal} letter.", place=place), way[0])

    def secrets(self, state: Climb) -> list[str]:
        return state.best[:-1]

    def scene(self, state: Climb) -> Scene:
        steps, result = len(state.words) - 1, self.result(state)
        lines = [Line(word, _marks(word, state.end)) for word in state.words]
        won = bool(result and result.won)
        parts: list[Part] = [
            Meter(steps, message("step", "steps", count=steps)),
            Boards([Grid(lines, state="solved" if won else "missed" if result else "open")], 4),
            *([] if won else [Grid([Line(state.end)])]),
        ]
        prompt = message("From {start} to {end}", start=state.words[0], end=state.end)
        typing = Typing(WORDS.alphabet, message("Step {number}", number=steps + 1))
        return Scene(parts, typing, prompt=prompt, ending=result and _ending(state, result, parts))


def _marks(word: str, end: str) -> list[str]:
    return [MATCH if own == wanted else "unmarked" for own, wanted in zip(word, end, strict=True)]


def _ending(state: Climb, result: Result, parts: list[Part]) -> Ending:
    squares = [
        "".join("🟩" if mark == MATCH else "⬜" for mark in _marks(word, state.end))
        for word in state.words[1:]
    ]
    score = message("{count} step", "{count} steps", count=result.score) if result.won else "X"
    if result.won and result.score == result.best:
        verdict = message("You took {steps}, and no ladder is shorter.", steps=score)
        return Ending(verdict, headline=message("Perfect!"), score=score, squares=squares)
    if result.won:
        verdict = message(
            "You took {steps}. It can be done in {best}.", steps=score, best=result.best
        )
    else:
        verdict = message("You gave up. It can be done in {best}.", best=result.best)
    best = Text(message("A shortest ladder: {words:list}", words=[state.words[0], *state.best]))
    return Ending(verdict, [*parts, best], score=score, squares=squares)


@hookimpl
def zebradoodle_modes() -> list[Puzzle]:
    return [
        Ladder(
            name="ladder",
            description="Go from one word to another, changing one letter at each step.",
            rules=[
                "Each step must be a word: COLD, CORD, CARD, WARD, WARM.",
                "Take as few steps as you can. There is no limit, and you can undo a step.",
            ],
            tags=["weaver"],
            marks=[MATCH],
            unit="steps",
            undo=True,
        )
    ]
