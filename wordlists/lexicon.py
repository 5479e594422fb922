"""What the sources say about each English word."""

import json
from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass
from pathlib import Path

from wordlists import scowl, sources, wordnet

_AMERICAN = ("english-words", "american-words")
_NAMES = ("english-upper", "american-upper", "english-proper-names", "american-proper-names")
_COUNTS = "symspellpy/frequency_dictionary_en_82_765.txt"


@dataclass(frozen=True)
class Lexicon:
    """Every word in it is lower case."""

    playable: Set[str]
    """The word-game list, which has no names or abbreviations."""
    levels: Mapping[str, int]
    """SCOWL's level, up to 60, for American spellings."""
    counts: Mapping[str, int]
    names: Set[str]
    """Words that are also written with a capital."""
    flagged: Set[str]
    """Words that a profanity filter rejects."""
    senses: Mapping[str, Sequence[wordnet.Sense]]


def load(cache: Path) -> Lexicon:
    playable = set(json.loads(sources.ENGLISH_WORDS.read(cache, "index.json")))
    polite = set(sources.WORD_LIST.read(cache, "words.txt").decode().split())
    rows = map(str.split, sources.SYMSPELLPY.read(cache, _COUNTS).decode("utf-8-sig").splitlines())
    return Lexicon(
        playable=playable,
        levels={w: level for w, level in scowl.levels(_AMERICAN, 60).items() if w.islower()},
        counts={word: int(count) for word, count in rows},
        names={name.lower() for name in scowl.levels(_NAMES, 50)},
        flagged=(playable - polite) | sources.offensive_words(cache, "index.js"),
        senses=wordnet.load(),
    )
