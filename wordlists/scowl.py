"""Reads SCOWL, which sorts words into levels from 10 (the commonest) to 95."""

from collections.abc import Iterable
from pathlib import Path

from wordlists.sources import SCOWL

_FOLDER = Path("/usr/share/dict/scowl")
_LEVELS = (10, 20, 35, 40, 50, 55, 60, 70, 80, 95)


def levels(lists: Iterable[str], limit: int) -> dict[str, int]:
    """Map each plain ASCII word in the named lists to its level, up to ``limit``."""
    SCOWL.require()
    found: dict[str, int] = {}
    for name in lists:
        for level in _LEVELS:
            path = _FOLDER / f"{name}.{level}"
            if level > limit or not path.exists():
                continue
            for word in path.read_text(encoding="utf-8").split():
                if word.isascii() and word.isalpha():
                    found[word] = min(level, found.get(word, level))
    return found
