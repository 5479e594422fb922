"""The alphabet that a list's words call for, and the shapes that it gives them."""

from collections.abc import Sequence

from zebradoodle._alphabets.alphabet import Alphabet, for_release_2, widened
from zebradoodle._alphabets.characters import capital, is_symbol
from zebradoodle._guessing.deals.decks import Shape
from zebradoodle._lists.own_list import Edition
from zebradoodle._lists.table import Words

CONVENTIONS = 3
"""The release whose conventions give a new list its tiles. A stored list keeps its own."""


def alphabet_for(
    texts: Sequence[str], borrowed: Alphabet | None = None, conventions: int = CONVENTIONS
) -> Alphabet:
    """The alphabet of a language, with keys for whatever else `texts` hold, or their script's."""
    if conventions == 1:
        # A separator keeps a letter from joining the last one of the word before.
        return Alphabet.of([f"{text}\0" for text in texts])
    text = "\n".join(texts)
    # Plain words say no more about an alphabet than their letters do, and may be very many.
    plain = text.isascii() and text.replace("\n", "").isalpha()
    for_script = for_release_2 if conventions == 2 else Alphabet.for_script
    own = for_script(set(text) - {"\n"} if plain else texts)
    if borrowed is None:
        return own
    gaps = "".join(gap for gap in own.gaps if gap not in borrowed.keys)
    borrowed = widened(borrowed, (), gaps)
    typed = "".join(borrowed.read(char) for char in set(text))
    return widened(borrowed, [capital(char) for char in typed if is_symbol(char)])


def edition_alphabet(edition: Edition, words: Words, borrowed: Alphabet | None) -> Alphabet:
    return alphabet_for([*words.entries, *words.guesses], borrowed, edition.conventions)


def shape(alphabet: Alphabet, word: str) -> Shape:
    """A word's width, and its gaps. The words of one puzzle are alike in both."""
    tiles = alphabet.split(word)
    if not alphabet.gaps or word.isalpha():
        return len(tiles), ()
    return len(tiles), tuple(pair for pair in enumerate(tiles) if pair[1] in alphabet.gaps)


def reads_alike(edition: Edition, words: Words) -> bool:
    """Whether today's conventions give an edition's words the tiles that they have."""
    texts = [*words.entries, *words.guesses]
    then, now = edition_alphabet(edition, words, None), alphabet_for(texts)
    return all(now.split(now.read(word)) == then.split(word) for word in texts)
