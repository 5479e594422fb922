"""Finding legal words that fit, for a dictionary that has a rule in place of a list."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice, pairwise

from zebradoodle._coach.budget import timed
from zebradoodle._coach.situation import Situation, with_given
from zebradoodle._game.marks import Mark
from zebradoodle._guessing.deals import decks
from zebradoodle._guessing.mode import Mode
from zebradoodle._guessing.rulebook import once_per_mode
from zebradoodle._guessing.rules import Clues

_MOST_STEPS = 300_000
_MOST_WORDS = 500
_SAMPLED = 1000
_MOST_TRIED = 3000


def sampled_answers(mode: Mode, situation: Situation) -> list[str]:
    """Some answers of a dictionary that numbers them, which are shaped like this puzzle's."""
    split, words = mode.dictionary.alphabet.split, _sample(mode)
    words = [word for word in words if not mode.same_width or len(split(word)) == situation.width]
    return with_given(mode, words, situation.given)


def words_that_may_fit(mode: Mode, situation: Situation, clues: Clues) -> Iterator[str]:
    """Some words that fit, where the answers are numbered. Those like the answers come first."""
    sample, fits = sampled_answers(mode, situation), timed(mode.game.fits)
    searches: list[Iterator[str]] = [iter(sample)]
    if mode.same_width and mode._rulebook.usual_marks:
        searches += [_spelt_out(mode, clues, situation.width, like) for like in (sample, ())]
    for words in searches:
        fitting = (word for word in islice(words, _MOST_TRIED) if fits(mode, (word,), clues))
        if first := next(fitting, None):
            yield first
            yield from islice(fitting, _MOST_WORDS - 1)
            return


def unlisted_words(mode: Mode, clues: Clues, width: int) -> list[str]:
    """Some or all of the legal words that would give these rows of the usual marks."""
    return list(islice(_spelt_out(mode, clues, width, ()), _MOST_WORDS))


@once_per_mode
def _sample(mode: Mode) -> list[str]:
    words = map(mode.dictionary.alphabet.read, islice(decks.numbered(mode, ""), _SAMPLED))
    return [word for word in dict.fromkeys(words) if not mode.dictionary.refusal(word)]


def _spelt_out(mode: Mode, clues: Clues, width: int, like: Sequence[str]) -> Iterator[str]:
    """If there are words to be `like`, a tile keeps to its places, counts and neighbours there."""
    alphabet = mode.dictionary.alphabet
    places = [list(alphabet.keys) for _ in range(width)]
    least: Counter[str] = Counter()
    most: dict[str, int] = {}
    examples = list(map(alphabet.split, like))
    pairs = {pair for tiles in examples for pair in pairwise(("", *tiles))}
    if examples:
        places = [
            [key for key, _ in Counter(it).most_common()] for it in zip(*examples, strict=True)
        ]
        counts = {key: [tiles.count(key) for tiles in examples] for key in alphabet.keys}
        least.update({key: min(times) for key, times in counts.items()})
        most = {key: max(times) for key, times in counts.items()}
    for guess, row in clues:
        marked = list(zip(alphabet.split(guess), row, strict=True))
        found = Counter(tile for tile, mark in marked if mark != Mark.ABSENT)
        least |= found
        most |= {tile: found[tile] for tile, mark in marked if mark == Mark.ABSENT}
        for place, (tile, mark) in enumerate(marked):
            places[place] = [
                key for key in places[place] if (key == tile) == (mark == Mark.CORRECT)
            ]
    used: dict[str, int] = dict.fromkeys(alphabet.keys, 0)

    def steps(start: str, last: str, place: int, owed: int) -> Iterator[str | None]:
        """Each whole word, and None for each step towards one, so that all work is counted."""
        yield start if place == width else None
        for key in places[place] if place < width else ():
            still_owed = owed - (used[key] < least[key])
            follows = not pairs or (last, key) in pairs
            if follows and used[key] < most.get(key, width) and still_owed < width - place:
                used[key] += 1
                yield from steps(start + key, key, place + 1, still_owed)
                used[key] -= 1

    spelt = filter(None, islice(steps("", "", 0, least.total()), _MOST_STEPS))
    refusal = timed(mode.dictionary.refusal)
    yield from (word for word in spelt if not refusal(word))
