"""The player's own arrangement of the Latin keys."""

import string
from collections.abc import Sequence

from zebradoodle._rules.scripts import Row

LAYOUTS = {
    "azerty": ("AZERTYUIOP", "QSDFGHJKLM", "WXCVBN"),
    "qwertz": ("QWERTZUIOP", "ASDFGHJKL", "YXCVBNM"),
    "dvorak": ("PYFGCRL", "AOEUIDHTNS", "QJKXBMWVZ"),
    "alphabetical": ("ABCDEFGHI", "JKLMNOPQRS", "TUVWXYZ"),
}
_LATIN = frozenset(string.ascii_uppercase)


def arranged(rows: Sequence[Row], layout: str) -> list[Row]:
    """`rows` in `layout`, if three of them hold A to Z. Other keys stay in their rows."""
    latin = [index for index, row in enumerate(rows) if _LATIN.intersection(row)]
    result = list(rows)
    if layout in LAYOUTS and len(latin) == 3 and not _LATIN.difference(*rows):
        for index, keys in zip(latin, LAYOUTS[layout], strict=True):
            row = (*keys, *(key for key in rows[index] if key not in _LATIN))
            result[index] = "".join(row) if isinstance(rows[index], str) else row
    return result
