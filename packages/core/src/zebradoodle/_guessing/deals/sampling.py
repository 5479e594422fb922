"""Guesses for games that nobody plays: worked examples and `plugins check`."""

from collections.abc import Iterator
from itertools import chain, islice

from zebradoodle._game.chance import drawn
from zebradoodle._guessing.deals import decks
from zebradoodle._guessing.deals.dealing import spare_answers
from zebradoodle._guessing.mode import Mode
from zebradoodle._guessing.position import Setup
from zebradoodle._guessing.rulebook import once_per_mode

_PHRASES = 12
# How many answers to try, since few may keep the given tiles.
_SEARCH = 500


def sample_guesses(mode: Mode, setup: Setup, seed: str) -> Iterator[str]:
    """Wrong guesses that the dictionary allows and that keep the given tiles, in `seed`'s order.

    The game's own `refusal` is not asked.
    """
    tiles, given = mode._rulebook.tiles, setup.given.items()
    spare = islice(spare_answers(mode, setup.answers, seed), _SEARCH)
    seen = set(setup.answers)
    for word in chain(_phrases(mode, setup, seed), spare, _other_guesses(mode, setup, seed)):
        if word not in seen and given <= dict(enumerate(tiles(word))).items():
            seen.add(word)
            yield word


def _phrases(mode: Mode, setup: Setup, seed: str) -> Iterator[str]:
    """Words of the answers, put together anew. Few other answers have their gaps in place."""
    if " " not in setup.given.values() or not decks.is_listed(mode):
        return
    words = _words_by_width(mode)
    widths = [len(mode._rulebook.tiles(part)) for part in setup.answers[0].split()]
    if words.keys() >= set(widths):
        draws = [drawn(words[width], f"{seed}|{place}") for place, width in enumerate(widths)]
        # A width with one word, such as A, must not end the supply.
        columns = [list(islice(draw, _PHRASES)) for draw in draws]
        phrases = (" ".join(c[turn % len(c)] for c in columns) for turn in range(_PHRASES))
        yield from decks.playable(mode, phrases, None)


@once_per_mode
def _words_by_width(mode: Mode) -> dict[int, list[str]]:
    book = mode._rulebook
    answers = map(book.alphabet.read, mode.dictionary.answers)
    found: dict[int, list[str]] = {}
    for word in sorted({word for answer in answers for word in answer.split()}):
        found.setdefault(len(book.tiles(word)), []).append(word)
    return found


def _other_guesses(mode: Mode, setup: Setup, seed: str) -> Iterator[str]:
    """A short list of answers may come with many more guesses."""
    cards = drawn(_listed_guesses(mode), seed)
    yield from decks.playable(mode, cards, decks.shape_of(mode, setup.answers[0]))


@once_per_mode
def _listed_guesses(mode: Mode) -> list[str]:
    return sorted(getattr(mode.dictionary, "guesses", ()))
