"""Putting right-to-left text in the order that it is seen, with its letters joined.

Only some terminals do this themselves. So the app does it for all, and stops them from doing it
again. One line of a game needs only a small part of Unicode's algorithm: no text is nested.
"""

import re
import unicodedata
from functools import cache
from itertools import pairwise

_KINDS = {"R": "R", "AL": "R", "L": "L", "EN": "D", "AN": "D"}
# From a right-to-left letter to the last such letter, or number after it, before other letters.
_RUN = re.compile(r"R(?:[^L]*R)?(?: D+)?")
_NUMBER = re.compile(r"D+(?:\.D+)*")
_MIRRORED = str.maketrans("()[]{}<>«»", ")(][}{><»«")


def is_right_to_left(cluster: str) -> bool:
    return cluster >= "\u0590" and _kind(cluster) == "R"


def in_visual_order(clusters: list[str]) -> list[str]:
    """`clusters` from left to right. A line with no left-to-right letter turns as a whole."""
    kinds = "".join(map(_kind, clusters))
    if "R" not in kinds:
        return clusters
    shown = _joined(clusters)
    if "L" in kinds:
        runs = [match.span() for match in _RUN.finditer(kinds)]
    else:
        runs = [(len(kinds) - len(kinds.lstrip()), len(kinds.rstrip()))]
    for start, end in runs:
        for number in _NUMBER.finditer(kinds, start, end):
            digits = slice(*number.span())
            shown[digits] = shown[digits][::-1]
        shown[start:end] = [cluster.translate(_MIRRORED) for cluster in shown[start:end][::-1]]
    return shown


def _kind(cluster: str) -> str:
    if cluster == " ":
        return " "
    return _KINDS.get(unicodedata.bidirectional(cluster[0]), ".")


def _joined(clusters: list[str]) -> list[str]:
    """Arabic letters in the forms that they take beside their neighbours."""
    forms = [_forms().get(cluster[0], {}) for cluster in clusters]
    links = [False, *("initial" in a and "final" in b for a, b in pairwise(forms)), False]
    names = {(True, True): "medial", (True, False): "final", (False, True): "initial"}
    return [
        own.get(names.get(sides, ""), cluster[0]) + cluster[1:]
        for cluster, own, sides in zip(clusters, forms, pairwise(links), strict=True)
    ]


@cache
def _forms() -> dict[str, dict[str, str]]:
    """Each Arabic letter's presentation forms, by Unicode's name for their place in a word."""
    forms: dict[str, dict[str, str]] = {}
    for char in map(chr, [*range(0xFB50, 0xFBE8), *range(0xFBFC, 0xFC00), *range(0xFE80, 0xFEF5)]):
        match unicodedata.decomposition(char).split():
            case [place, letter]:
                forms.setdefault(chr(int(letter, 16)), {})[place.strip("<>")] = char
    return forms
