"""Chooses Hive's words, which have up to seven different letters, and its puzzles."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence, Set
from itertools import combinations

from wordlists import english, labels
from wordlists.lexicon import Lexicon

_WORDS = range(20, 56)
_IDEAL_WORDS = 32
_MOST_INFLECTED = 0.3
_WELL_KNOWN = 5.6


def build(lexicon: Lexicon) -> Iterator[tuple[str, list[str]]]:
    """Yield the name and lines of each file."""
    allowed = labels.words("english/allowed") | labels.words("hive/counted")
    known = {*lexicon.playable, *lexicon.levels, *allowed}
    legal = {word for word in known if len(word) >= 4 and len(set(word)) <= 7}
    fit = english.inoffensive(legal, lexicon) - labels.words("english/unfamiliar")
    fit -= labels.words("hive/not-counted")
    bases = {word for word in fit if word in allowed or english.is_fair(word, lexicon)}
    everyday = bases | {word for word in fit if english.is_everyday(word, bases, lexicon)}
    everyday |= fit & labels.words("english/suggest-only")
    # The English lists have the rarer words up to their own length.
    rare = {word for word in legal - everyday if len(word) > english.LENGTHS[-1]}
    pangrams = {word for word in bases if english.familiarity(word, lexicon) >= _WELL_KNOWN}
    yield "everyday.txt.gz", [word.upper() for word in everyday]
    yield "rare.txt.gz", [word.upper() for word in rare]
    yield "hives.txt", [letters.upper() for letters in _hives(everyday, pangrams)]


def _hives(everyday: Set[str], pangrams: Set[str]) -> Iterator[str]:
    """One puzzle for each set of letters that makes a good one. An S would only add plurals."""
    by_letters = defaultdict(list)
    for word in everyday:
        by_letters[_letters(word)].append(word)
    for letters in set(map(_letters, pangrams)):
        if len(letters) == 7 and "s" not in letters:
            words = _spelt_from(letters, by_letters)
            hives = {centre: [word for word in words if centre in word] for centre in letters}
            if good := [centre for centre in letters if _is_good(hives[centre])]:
                centre = min(good, key=lambda centre: abs(len(hives[centre]) - _IDEAL_WORDS))
                yield centre + letters.replace(centre, "")


def _letters(word: str) -> str:
    return "".join(sorted(set(word)))


def _spelt_from(letters: str, by_letters: Mapping[str, Sequence[str]]) -> list[str]:
    subsets = ("".join(some) for size in range(1, 8) for some in combinations(letters, size))
    return [word for subset in subsets for word in by_letters.get(subset, ())]


def _is_good(words: Sequence[str]) -> bool:
    """Enough to find, and not mostly one ending put on every verb."""
    inflected = sum(word.endswith(("ed", "ing")) for word in words)
    return len(words) in _WORDS and inflected <= _MOST_INFLECTED * len(words)
