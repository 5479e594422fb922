"""Rows of text, in columns."""

import unicodedata
from collections.abc import Iterator, Sequence

from wcwidth import ljust, rjust, width


def table(rows: Sequence[Sequence[str]], sides: str) -> Iterator[str]:
    """Lines in which each column keeps to its side: "<" for left and ">" for right."""
    widths = [max(map(width, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        cells = []
        for text, side, room in zip(row, sides, widths, strict=True):
            # A mark after right-to-left text keeps the next cells from joining it, in reverse.
            end = "\u200e" * any(unicodedata.bidirectional(char) in ("R", "AL") for char in text)
            cells.append((ljust if side == "<" else rjust)(text + end, room))
        yield "  ".join(cells).rstrip()
