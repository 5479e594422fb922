"""Chooses Phrazle's guesses of the lengths that the English lists leave out."""

from collections.abc import Iterator

from wordlists import scowl

_LISTS = ("english-words", "american-words", "british-words")
_LONGEST = 12


def build() -> Iterator[tuple[str, list[str]]]:
    """Yield the name and lines of each file."""
    levels = {w.upper(): level for w, level in scowl.levels(_LISTS, 70).items() if w.islower()}
    # SCOWL lists every letter, and its plural, as a word.
    short = [word for word in levels if len(word) in (2, 3) and set(word) & set("AEIOUY")]
    yield "short.txt", ["A", "I", "O", *short]
    yield (
        "long.txt",
        [w for w, level in levels.items() if 8 < len(w) <= _LONGEST and level <= 60],
    )
