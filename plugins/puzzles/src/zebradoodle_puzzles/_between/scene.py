"""How the search looks: the row to type in, between its two bounds."""

from zebradoodle import (
    Boards,
    Cell,
    CustomMark,
    Ending,
    Grid,
    Items,
    Line,
    Mark,
    Meter,
    Part,
    Result,
    Scene,
    Text,
    Typing,
    message,
)
from zebradoodle_puzzles._between.bounds import BUDGET, WORDS, Search, within

LATER = CustomMark("later", "The word comes later in the dictionary", colour="blue", sign="↓")
EARLIER = CustomMark(
    "earlier", "The word comes earlier in the dictionary", colour="orange", sign="↑"
)


def scene_of(search: Search, result: Result | None) -> Scene:
    turn = len(search.guesses) + 1
    typing = Typing(WORDS.alphabet, message("Guess {number}", number=turn))
    parts = _parts(
        search, [Line(search.answer, [Mark.CORRECT] * 5)] if result and result.won else []
    )
    opening = message("Guess any word, to learn if the answer comes before or after it")
    prompt = "" if search.guesses or result else opening
    ending = result and _ending(search, result)
    return Scene(parts, typing, prompt=prompt, notice=_notice(search), ending=ending)


def _parts(search: Search, middle: list[Line]) -> list[Part]:
    spent = len(search.guesses)
    solved = search.answer in search.guesses
    board = Grid(middle, state="solved" if solved else "missed" if middle else "open")
    return [
        Meter(spent, message("guesses"), BUDGET if spent <= BUDGET else None),
        *_nearness(search, search.low),
        Grid([Line(search.low)]),
        Boards([board], 5, height=1),
        Grid([Line(search.high)]),
        *_nearness(search, search.high),
    ]


def _nearness(search: Search, bound: str) -> list[Text]:
    if not search.guesses or search.answer in search.guesses:
        return []
    count = within(bound, search.answer)
    if bound < search.answer:
        return [Text(message("Up to {count:,} words after {word}", count=count, word=bound), LATER)]
    return [Text(message("Up to {count:,} words before {word}", count=count, word=bound), EARLIER)]


def _notice(search: Search) -> str:
    if not search.guesses or search.gave_up or search.answer in search.guesses:
        return ""
    if (last := search.guesses[-1]) < search.answer:
        return message("The word comes after {word}", word=last)
    return message("The word comes before {word}", word=last)


def _ending(search: Search, result: Result) -> Ending:
    answer = search.answer
    marks = [
        LATER if w < answer else EARLIER if w > answer else Mark.CORRECT for w in search.guesses
    ]
    signs: dict[str, str] = {LATER: "⬇️", EARLIER: "⬆️", Mark.CORRECT: "🟩"}
    squares = [signs[mark] for mark in marks[:BUDGET]]
    if result.won:
        verdict = message(
            "You found {word} in {count} guess.",
            "You found {word} in {count} guesses.",
            word=answer,
            count=result.score,
        )
    else:
        verdict = message("The word was {word}.", word=answer)
    found = _parts(search, [Line(answer, [Mark.CORRECT] * 5 if result.won else ())])
    parts: list[Part] = [part for part in found if not isinstance(part, Text)]
    if meaning := WORDS.define(answer):
        parts.append(Text(f"{answer}: {meaning}"))
    if search.guesses:
        parts.append(Items(list(map(Cell, search.guesses, marks)), message("Your guesses")))
    return Ending(
        verdict,
        parts,
        score=f"{result.score if result.won else 'X'}/{BUDGET}",
        squares=["".join(squares[start : start + 7]) for start in range(0, len(squares), 7)],
    )
