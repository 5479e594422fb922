"""The usual reading of the three usual marks. It is true only of some modes: see `proof`."""

from collections.abc import Sequence

from zebradoodle._rules.game import Known
from zebradoodle._rules.marks import Mark, Row, Tiles

_ABSENT, _PRESENT, _CORRECT = Mark


def usual_reading(guesses: Sequence[Tiles], rows: Sequence[Row], width: int) -> Known:
    """The best mark of each key, the tile known for each place, and those known to be elsewhere."""
    keys: dict[str, str] = {}
    placed: list[str | None] = [None] * width
    least: dict[str, int] = {}
    otherwise_marked = set()
    for guess, row in zip(guesses, rows, strict=False):
        found: list[str] = []
        for place, tile in enumerate(guess):
            mark = row[place]
            if mark is _ABSENT:
                keys.setdefault(tile, _ABSENT)
            elif mark is _CORRECT or mark is _PRESENT:
                found.append(tile)
                if (copies := found.count(tile)) > least.get(tile, 0):
                    least[tile] = copies
                if mark is _CORRECT:
                    placed[place] = tile
                if keys.get(tile) is not _CORRECT:
                    keys[tile] = mark
            else:
                otherwise_marked.add(tile)
    # One copy may be absent while another has a mark that we can't read.
    for tile in otherwise_marked.difference(least):
        keys.pop(tile, None)
    unplaced = [tile for tile, copies in least.items() for _ in range(copies - placed.count(tile))]
    return Known(keys, placed, unplaced)


def holds(known: Known, word: Tiles) -> bool:
    """Whether `word` has the tiles that `known` says the answer has."""
    return (
        all(tile in (None, own) for tile, own in zip(known.placed, word, strict=False))
        and all(own in tiles for tiles, own in zip(known.possible, word, strict=False))
        and all(tuple(word).count(tile) >= copies(known, tile) for tile in known.unplaced)
    )


def copies(known: Known, tile: str) -> int:
    """How many of `tile` the answer is known to have."""
    return [*known.placed, *known.unplaced].count(tile)
