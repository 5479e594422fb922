"""How to play a mode, in words that both front ends show."""

import heapq
from hashlib import sha256
from itertools import permutations

from zebradoodle._rules.dictionary import tile_noun, word_refusal
from zebradoodle._rules.marks import Mark, score
from zebradoodle._rules.mode import Mode
from zebradoodle._service.documents import Example, RuleCard
from zebradoodle._wording import count, ordinal

_SAMPLE = 60
# In a list any shorter, an example would give away too many of its answers.
_LONG_ENOUGH = 200


def rule_card(mode: Mode) -> RuleCard:
    noun = tile_noun(mode.dictionary.alphabet)
    goal = "Find the answer" if mode.boards == 1 else f"Solve all {mode.boards} boards"
    limit = f"in {count(mode.budget, 'guess')}" if mode.budget else "in as few guesses as you can"
    rules = [
        mode.description,
        f"{goal} {limit}. After each guess, the tiles show how close it was.",
        "" if mode.scorer is score else "This mode has its own twist on the usual marks.",
        "A refused guess costs nothing. There is a new daily at midnight.",
    ]
    return {
        "name": mode.name,
        "title": mode.title,
        "rules": [rule for rule in rules if rule],
        "legend": {
            Mark.CORRECT: f"The right {noun} in the right place",
            Mark.PRESENT: "In the answer, but somewhere else",
            Mark.ABSENT: "Not in the answer, or no more of it",
        },
        "example": _example(*_pair(mode)),
        "present_colour": mode.present_colour,
    }


def _pair(mode: Mode) -> tuple[str, str]:
    """A guess and an answer that show all three marks, and a repeat that is marked only once."""
    dictionary = mode.dictionary
    if len(dictionary.answers) >= _LONG_ENOUGH:
        sample = heapq.nsmallest(
            _SAMPLE, dictionary.answers, key=lambda word: sha256(word.encode()).digest()
        )
        words = [
            w for w in map(dictionary.alphabet.read, sample) if not word_refusal(dictionary, w)
        ]
        for guess, answer in permutations(words, 2):
            telling = len(guess) == len(answer) and len(set(score(guess, answer))) == len(Mark)
            if telling and _surplus(guess, answer):
                return guess, answer
    return "EERIE", "EATER"


def _surplus(guess: str, answer: str) -> str | None:
    return next((s for s in guess if 0 < answer.count(s) < guess.count(s)), None)


def _example(guess: str, answer: str) -> Example:
    marks = score(guess, answer)
    symbol = str(_surplus(guess, answer))
    spare = max(p for p, mark in enumerate(marks) if guess[p] == symbol and mark is Mark.ABSENT)
    copies = {1: "once", 2: "twice"}.get(answer.count(symbol), f"{answer.count(symbol)} times")
    note = (
        f"If the answer is {answer}, it has {symbol} only {copies}, "
        f"so the {symbol} on the {ordinal(spare + 1)} tile is marked absent."
    )
    return {"guess": guess, "answer": answer, "marks": marks, "note": note}
