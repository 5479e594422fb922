"""After Spelling Bee: make words from seven letters, always with the one in the centre."""

from collections import Counter
from collections.abc import Sequence

from zebradoodle import Chance, Hint, Puzzle, Refusal, Result, Scene, hookimpl, message
from zebradoodle_puzzles._hive.comb import HIVES, SHORTEST, WINNING, Comb, points, unknown, words_of
from zebradoodle_puzzles._hive.scene import CENTRE, FULL, scene_of
from zebradoodle_puzzles._stock import one_of


class Hive(Puzzle):
    def deal(self, chance: Chance) -> Sequence[str]:
        return [one_of(HIVES.answers, chance, self.name)]

    def chosen(self, answers: Sequence[str]) -> Sequence[str]:
        letters = HIVES.alphabet.read("".join(answers))
        if len(letters) != 7 or len(set(letters).intersection(HIVES.alphabet.keys)) != 7:
            raise Refusal(message("Give seven different letters, with the centre first"))
        if not words_of(letters):
            raise Refusal(message("No everyday word can be made from those letters"))
        return [letters]

    def start(self, answers: Sequence[str]) -> Comb:
        return Comb(answers[0], words_of(answers[0]))

    def read(self, state: Comb, text: str) -> str:
        return HIVES.alphabet.read(text)

    def move(self, state: Comb, move: str) -> Comb:
        if stray := [letter for letter in move if letter not in state.letters]:
            raise Refusal(message("{letter} is not in the hive", letter=stray[0]))
        if len(move) < SHORTEST:
            raise Refusal(message("Too short: a word needs four letters or more"))
        if state.letters[0] not in move:
            raise Refusal(message("Use the centre letter, {letter}", letter=state.letters[0]))
        if move in state.played:
            raise Refusal(message("Already found {word}", word=move))
        if move not in state.words and (reason := unknown(move)):
            raise Refusal(reason)
        return state._replace(played=(*state.played, move))

    def give_up(self, state: Comb) -> Comb:
        return state._replace(gave_up=True)

    def result(self, state: Comb) -> Result | None:
        won = state.score >= state.points_for(WINNING)
        going = bool(state.left) and not state.gave_up
        return Result(won, state.score, state.total, open=going) if won or state.gave_up else None

    def hint(self, state: Comb) -> Hint:
        counts = Counter((word[0], len(word)) for word in state.left)
        left = [f"{letter}{size} ×{count}" for (letter, size), count in sorted(counts.items())]
        nudge = message("Words left, by first letter and length: {counts:list}", counts=left)
        return Hint(nudge, max(state.left, key=points))

    def secrets(self, state: Comb) -> list[str]:
        return state.left

    def scene(self, state: Comb) -> Scene:
        return scene_of(state, self.result(state))


@hookimpl
def zebradoodle_modes() -> list[Puzzle]:
    return [
        Hive(
            name="hive",
            description="Make words from seven letters, always using the one in the centre.",
            rules=[
                "A word has four letters or more, and may use a letter again.",
                "Four letters score 1 point, and a longer word scores its length. "
                "A word with all seven letters gets 7 more.",
                "Only everyday words count. You win at 70% of their points, "
                "and can go on until you have them all.",
            ],
            tags=["spelling bee", "anagrams"],
            marks=[CENTRE, FULL],
            unit="points",
            more_is_better=True,
        )
    ]
