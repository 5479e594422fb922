"""How likely each English word is to be the answer of a game that someone else has set.

The figures follow from how such games are set: among words that everyone knows, one is about as
likely as another, and plurals and past tenses are avoided. No game's answers were fitted.
"""

import math

UNLISTED = 1
"""What a dictionary assumes of a word that has no weight, so the files leave these out."""
NEVER_OFFERED = 0

_MOST = 1000
_LEAST_FOR_AN_ANSWER = 700
# A tenfold count makes a rare word about seven times as likely.
_STEEPNESS = 2.0
# Those who set games avoid words that may hurt or embarrass, much as we do.
_LAST_RESORT_SHARE = 0.05
_ENDING_SHARES = {"s": 0.01, "ed": 0.05, "ing": 0.5, "er": 0.5, "est": 0.5}


def weight(familiarity: float, endings: list[str], *, is_answer: bool) -> int:
    """`familiarity` is 0 for a word that half of all players know, and rises by 1 a tenfold."""
    known = _MOST / (1 + math.exp(-_STEEPNESS * familiarity))
    if is_answer:
        return round(max(known, _LEAST_FOR_AN_ANSWER))
    return max(UNLISTED, round(known * min((_ENDING_SHARES[end] for end in endings), default=1)))


def last_resort(usual: int) -> int:
    """The weight of a word that the coach holds back. A dictionary marks it by a minus sign."""
    return -max(UNLISTED, round(usual * _LAST_RESORT_SHARE))
