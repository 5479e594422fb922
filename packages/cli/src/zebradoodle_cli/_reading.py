"""What the screens and line mode both read from a view or from stats."""

import unicodedata
from collections.abc import Iterable, Sequence
from itertools import groupby

from zebradoodle.documents import BoardView, Figures, MarkEntry, View
from zebradoodle_cli._language import say, worded

_SHORTEST_RANGE = 4


def is_open(board: BoardView) -> bool:
    """Whether guesses are played on `board` in the player's sight."""
    return not (board["solved"] or board["locked"])


def shows_all(view: View) -> bool:
    """False if there are so many boards that only some come with their rows."""
    return len(view["shown"]) == len(view["boards"])


def newly_solved(view: View, before: View) -> list[int]:
    """The numbers of the boards that were solved since `before`."""
    pairs = enumerate(zip(view["boards"], before["boards"], strict=True), 1)
    return [number for number, (now, then) in pairs if now["solved"] and not then["solved"]]


def stopped_counting(view: View, before: View) -> bool:
    """Whether midnight has turned a daily into a game from the archive."""
    return (before["kind"], view["kind"]) == ("daily", "archive")


def is_part(key: str) -> bool:
    """Whether `key` types only a part of a tile, such as a vowel sign."""
    return unicodedata.category(key[0])[0] == "M"


def key_label(key: str) -> str:
    """A part needs something to stand on."""
    return "◌" + key if is_part(key) else key


def written(view: View, turn: int) -> str:
    """A guess as running text, with the accents that its tiles show."""
    guess, faces = view["guesses"][turn], "".join(view["faces"][turn])
    return faces if len(faces) == len(guess) else guess  # Korean is shorter once composed.


def mark_labels(legend: Iterable[MarkEntry]) -> dict[str, str]:
    """What to call each mark. A winning row may be correct though the legend lacks that."""
    own = {entry["name"]: worded(entry["label"]).replace("_", " ") for entry in legend}
    return {"correct": say("correct")} | own


def too_late() -> str:
    return say("It is past midnight, so a win will not count for your streak.")


def guesses_text(number: int) -> str:
    return say("{count:,} guess", "{count:,} guesses", count=number)


def budget_text(budget: int | None) -> str:
    return guesses_text(budget) if budget else say("no limit on guesses")


def boards_text(number: int) -> str:
    return say("{count:,} board", "{count:,} boards", count=number)


def percent_won(figures: Figures) -> int:
    """A half is rounded up, as the pages do. Some game must have been played."""
    return (200 * figures["won"] + figures["played"]) // (2 * figures["played"])


def longest_win(figures: Figures) -> int | None:
    """The record, in a mode where more guesses are better."""
    return max(
        (int(turns) for turns, wins in figures["distribution"].items() if wins), default=None
    )


def completions(words: Iterable[str], typed: str, view: View) -> list[str]:
    """The unplayed `words` that begin with `typed` or, if there is none, that hold it."""
    words = [word for word in words if typed and typed in word and word not in view["guesses"]]
    return [word for word in words if word.startswith(typed)] or words


def ranges(tiles: Sequence[str]) -> list[tuple[str, ...]]:
    """`tiles` one by one, but for runs such as F to M, which come as their two ends."""
    if any(len(tile) > 1 for tile in tiles):
        return [(tile,) for tile in tiles]
    found: list[tuple[str, ...]] = []
    for _, group in groupby(enumerate(sorted(tiles)), lambda pair: ord(pair[1]) - pair[0]):
        run = [tile for _, tile in group]
        found += [(run[0], run[-1])] if len(run) >= _SHORTEST_RANGE else [(t,) for t in run]
    return found
