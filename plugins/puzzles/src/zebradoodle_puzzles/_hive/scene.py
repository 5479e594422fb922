"""How a hive looks: the comb, the rank and the words found."""

from collections.abc import Iterable

from zebradoodle import (
    Cell,
    CustomMark,
    Ending,
    Items,
    Meter,
    Part,
    Result,
    Scene,
    Text,
    TextBox,
    Tile,
    Tiles,
    message,
)
from zebradoodle_puzzles._hive.comb import WINNING, Comb, has_all_seven, points

CENTRE = CustomMark("centre", "The letter that every word must use", colour="yellow", sign="•")
FULL = CustomMark("all-seven", "A word with all seven letters", colour="purple", sign="★")

# Each starts at a percentage of all the points.
_RANKS = {
    0: message("Newcomer"),
    5: message("Scout"),
    15: message("Forager"),
    30: message("Builder"),
    50: message("Guard"),
    WINNING: message("Beekeeper"),
    100: message("Full hive"),
}


def scene_of(comb: Comb, result: Result | None) -> Scene:
    centre, ring = comb.letters[0], comb.letters[1:]
    rows: list[list[Tile | str]] = [
        [*ring[:2]],
        [ring[2], Tile(centre, CENTRE), ring[3]],
        [*ring[4:]],
    ]
    count, rare = len(comb.found), [word for word in comb.played if word not in comb.words]
    label = message("Found {count} of {total} words", count=count, total=len(comb.words))
    parts: list[Part] = [
        Meter(comb.score, message("point", "points", count=comb.total), comb.total),
        Text(_standing(comb)),
        Tiles(rows, shuffle=True),
        Items(_cells(comb.found), label),
        *([Items(sorted(rare), message("Rarer words, not counted"))] if rare else []),
    ]
    ending = result and _ending(comb, result, parts)
    return Scene(parts, TextBox(message("Your word")), notice=_notice(comb), ending=ending)


def _cells(words: Iterable[str]) -> list[Cell | str]:
    return [Cell(word, FULL) if has_all_seven(word) else word for word in sorted(words)]


def _reached(comb: Comb) -> list[str]:
    return [rank for percent, rank in _RANKS.items() if comb.score >= comb.points_for(percent)]


def _standing(comb: Comb) -> str:
    reached = _reached(comb)
    if not comb.left:
        return reached[-1]
    percent = list(_RANKS)[len(reached)]
    rank, count = reached[-1], comb.points_for(percent) - comb.score
    if percent == WINNING:
        return message(
            "{rank}: {count} point to win", "{rank}: {count} points to win", rank=rank, count=count
        )
    return message(
        "{rank}: {count} point to {next}",
        "{rank}: {count} points to {next}",
        rank=rank,
        count=count,
        next=_RANKS[percent],
    )


def _notice(comb: Comb) -> str:
    if not comb.played or comb.gave_up:
        return ""
    if (word := comb.played[-1]) not in comb.words:
        return message("{word} is a word, but only everyday ones count", word=word)
    if has_all_seven(word):
        return message("All seven letters! +{points}", points=points(word))
    return f"{word} +{points(word)}"


def _ending(comb: Comb, result: Result, parts: list[Part]) -> Ending:
    reached = _reached(comb)
    tenths, stars = 10 * comb.score // comb.total, sum(map(has_all_seven, comb.found))
    squares = [
        "🟨" * tenths + "⬜" * (10 - tenths),
        f"🐝 {len(comb.found)}/{len(comb.words)} " + "⭐" * stars,
    ]
    if result.open:
        verdict = message(
            "You have won. {count} word is still to find.",
            "You have won. {count} words are still to find.",
            count=len(comb.left),
        )
    elif comb.left:
        verdict = message("You scored {score} of {total}.", score=comb.score, total=comb.total)
        parts = [*parts, Items(_cells(comb.left), message("Not found"))]
    else:
        verdict = message("You found every word.")
    return Ending(
        verdict,
        [part for part in parts if not isinstance(part, Text)],
        headline=reached[-1],
        score=f"{comb.score}/{comb.total}",
        squares=[line.strip() for line in squares],
    )
