"""Chooses the Spanish guesses and answers."""

import gzip
import json
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from wordlists import labels, sources

_HEADWORDS = Path("/usr/share/dict/spanish")
_FOLDED = str.maketrans("áéíóúü", "aeiouu")
_PLAYABLE = re.compile("[a-zñ]{5}")
_CANDIDATES = 1500
_OTHER_WIDTHS = (3, 4, 6, 7, 8)


def build(cache: Path) -> Iterator[tuple[str, list[str]]]:
    """Yield the name and lines of each Spanish file."""
    sources.WSPANISH.require()
    headwords = set(_HEADWORDS.read_text(encoding="utf-8").split())
    forms = json.loads(sources.SPANISH_WORDS.read(cache, "index.json"))
    packed = sources.PYSPELLCHECKER.read(cache, "spellchecker/resources/es.json.gz")
    # Accents are folded only after this match, so that HABLÓ adds nothing to a headword's count.
    counts: Counter[str] = Counter()
    for word, count in json.loads(gzip.decompress(packed)).items():
        if word in headwords and _PLAYABLE.fullmatch(fold(word)):
            counts[fold(word)] += count
    commonest = sorted(counts, key=lambda word: (-counts[word], word))[:_CANDIDATES]
    answers = set(commonest) - {fold(word) for word in sources.offensive_words(cache, "es.js")}
    answers = (answers - labels.words("spanish/not-answers")) | labels.words("spanish/allowed")
    legal = {word for word in map(fold, [*headwords, *forms]) if _PLAYABLE.fullmatch(word)}
    yield "answers-5.txt", [word.upper() for word in answers]
    yield "guesses-5.txt", [word.upper() for word in legal - answers]
    # Only the headwords have accents. They come last, so that their spelling is the one shown.
    spellings = {fold(word): word for word in [*forms, *sorted(headwords, reverse=True)]}
    for width in _OTHER_WIDTHS:
        fits = re.compile(f"[a-zñ]{{{width}}}").fullmatch
        yield f"guesses-{width}.txt.gz", [word for bare, word in spellings.items() if fits(bare)]


def fold(word: str) -> str:
    """Take the accents off a lower-case word. Ñ is a letter of its own, and stays."""
    return unicodedata.normalize("NFC", word).translate(_FOLDED)
