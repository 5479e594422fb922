"""What hard and ultra ask of a guess."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal

from zebradoodle._rules.dictionary import tile_noun
from zebradoodle._rules.game import Board
from zebradoodle._rules.marks import Mark, Row, score
from zebradoodle._rules.mode import Mode
from zebradoodle._wording import ordinal

Difficulty = Literal["normal", "hard", "ultra"]


def difficulty_refusal(
    mode: Mode, difficulty: Difficulty, guesses: Sequence[str], boards: Sequence[Board], guess: str
) -> str | None:
    """Why `guess` satisfies no board that is unsolved and in view, or None."""
    if difficulty == "normal":
        return None
    noun = tile_noun(mode.dictionary.alphabet)

    def broken(clues: Sequence[tuple[str, Row]], word: str) -> str | None:
        return _hard(clues, word, noun) if difficulty == "hard" else _ultra(mode, clues, word, noun)

    reasons = {}
    for number, board in enumerate(boards, 1):
        if board.solved or board.locked:
            continue
        clues = list(zip(guesses, board.rows, strict=False))
        reason = broken(clues, guess)
        # A mode's own scorer or game can give a row that its answer breaks. That must not bind.
        if reason and broken(clues, board.answer):
            reason = broken([clue for clue in clues if not broken([clue], board.answer)], guess)
        if reason is None:
            return None
        reasons[number] = reason
    for number, reason in reasons.items():
        return reason if len(reasons) == 1 else f"Fits no board. Board {number}: {reason}"
    return None


def _hard(clues: Sequence[tuple[str, Row]], guess: str, noun: str) -> str | None:
    for earlier, row in clues:
        for place, mark in enumerate(row):
            if mark is Mark.CORRECT and guess[place] != earlier[place]:
                return f"{ordinal(place + 1)} {noun} must be {earlier[place]}"
    for earlier, row in clues:
        for symbol, least in _found(earlier, row).items():
            if guess.count(symbol) < least:
                return f"Guess must contain {symbol}{_times(least) if least > 1 else ''}"
    return None


def _ultra(mode: Mode, clues: Sequence[tuple[str, Row]], guess: str, noun: str) -> str | None:
    broken = [(earlier, row) for earlier, row in clues if tuple(mode.scorer(earlier, guess)) != row]
    if not broken:
        return None
    # Only the usual scorer's marks are known to mean what these reasons say.
    explained = mode.scorer is score and (
        _hard(broken, guess, noun) or _excess(broken, guess, noun)
    )
    return explained or f"Guess does not fit the marks of {broken[0][0]}"


def _excess(clues: Sequence[tuple[str, Row]], guess: str, noun: str) -> str | None:
    for earlier, row in clues:
        found = _found(earlier, row)
        for place, (symbol, mark) in enumerate(zip(earlier, row, strict=True)):
            if mark is Mark.ABSENT and guess.count(symbol) > found[symbol]:
                limit = f" more than{_times(found[symbol])}" if found[symbol] else ""
                return f"Guess can't contain {symbol}{limit}"
            if mark is not Mark.CORRECT and guess[place] == symbol:
                return f"{ordinal(place + 1)} {noun} can't be {symbol}"
    return None


def _found(guess: str, row: Row) -> Counter[str]:
    return Counter(s for s, mark in zip(guess, row, strict=True) if mark is not Mark.ABSENT)


def _times(number: int) -> str:
    return {1: " once", 2: " twice"}.get(number, f" {number} times")
