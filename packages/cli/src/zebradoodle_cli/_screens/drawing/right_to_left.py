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
_LEFT_TO_RIGHT = re.compile(r"(?:D+\.?)*L(?:[^R]*[LD])?|D+(?:\.D+)*")
_MIRRORED = str.maketrans("()[]{}<>«»", ")(][}{><»«")


def is_right_to_left(cluster: str) -> bool:
    return cluster >= "\u0590" and _kind(cluster) == "R"


def in_visual_order(clusters: list[str], right_to_left: bool = False) -> list[str]:
    """`clusters` from left to right.

    A line turns as a whole if it has no left-to-right letter, or if it is in a `right_to_left`
    language. The words and numbers within it that run the other way keep their own order.
    """
    kinds = "".join(map(_kind, clusters))
    if "R" not in kinds:
        return clusters
    shown = _joined(clusters)
    if "L" in kinds and not right_to_left:
        runs = [match.span() for match in _RUN.finditer(kinds)]
    else:
        runs = [(len(kinds) - len(kinds.lstrip()), len(kinds.rstrip()))]
    for start, end in runs:
        # What is turned twice is as it was.
        for kept in _LEFT_TO_RIGHT.finditer(kinds, start, end):
            _turn(shown, *kept.span())
        _turn(shown, start, end)
    return shown


def _turn(clusters: list[str], start: int, end: int) -> None:
    clusters[start:end] = [each.translate(_MIRRORED) for each in clusters[start:end][::-1]]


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
