"""Which answers a puzzle gets.

Dailies are dealt like cards: a mode goes through its whole list before any answer returns.
Every order comes from SHA-256, so it is the same everywhere, and must never change.
"""

import datetime as dt
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from hashlib import sha256
from itertools import chain, islice

from zebradoodle._errors import ZebradoodleError
from zebradoodle._rules.dictionary import word_refusal
from zebradoodle._rules.engine import Puzzle
from zebradoodle._rules.mode import Mode
from zebradoodle._wording import count, excerpt

FIRST_DAY = dt.date(2025, 1, 1)
# Each pass reshuffles only within these parts of the list, so that an answer
# dealt at the end of one pass cannot return at the start of the next.
_PARTS = 4


def daily_number(date: dt.date) -> int:
    return (date - FIRST_DAY).days + 1


def daily_puzzle(mode: Mode, date: dt.date) -> Puzzle:
    decks = _decks(mode)
    slots = _slots(mode, decks)
    passes, today = divmod(daily_number(date) - 1, len(slots))
    # Other widths are dealt from only if today's has too few sound entries.
    next_up: dict[int, int] = {}
    for width, index in chain(slots[today:], slots[:today]):
        next_up.setdefault(width, index * mode.boards)
    hands = (_from_card(mode, decks[width], passes, card) for width, card in next_up.items())
    return _first_full(mode, hands)


def practice_puzzle(mode: Mode, seed: str) -> Puzzle:
    decks = _decks(mode)
    slots = _slots(mode, decks)
    chosen, _ = slots[int.from_bytes(_digest(seed)) % len(slots)]
    widths = sorted(decks, key=lambda width: width != chosen)
    return _first_full(mode, (_shuffled(decks[width], seed) for width in widths))


def custom_puzzle(mode: Mode, typed: Sequence[str]) -> Puzzle:
    if not mode.game.fixed_answers:
        raise ZebradoodleError(f"{mode.title} picks its own answers, so they can't be chosen")
    if len(typed) != mode.boards:
        needed = count(mode.boards, "answer")
        raise ZebradoodleError(f"{mode.title} needs {needed}, one for each board, not {len(typed)}")
    answers = tuple(map(mode.dictionary.alphabet.read, typed))
    for index, answer in enumerate(answers):
        if reason := word_refusal(mode.dictionary, answer):
            raise ZebradoodleError(f"“{excerpt(answer)}” can't be an answer: {reason}")
        if answer in answers[:index]:
            raise ZebradoodleError(f"{answer} is given twice, and each board needs its own answer")
        if len(answer) != len(answers[0]):
            raise ZebradoodleError(f"{answers[0]} and {answer} must be of the same length")
    return _puzzle(mode, answers)


def _digest(text: str) -> bytes:
    return sha256(text.encode(errors="replace")).digest()


def _shuffled(words: Iterable[str], seed: str) -> list[str]:
    return sorted(words, key=lambda word: _digest(f"{seed}|{word}"))


def _decks(mode: Mode) -> dict[int, set[str]]:
    decks = defaultdict(set)
    for answer in mode.dictionary.answers:
        decks[len(answer)].add(answer)
    return dict(sorted(decks.items()))


def _slots(mode: Mode, decks: dict[int, set[str]]) -> list[tuple[int, int]]:
    """The width and place in its deck of each puzzle in a pass, with the widths spread evenly."""
    puzzles = {width: len(deck) // mode.boards for width, deck in decks.items()}
    slots = [(width, index) for width, total in puzzles.items() for index in range(total)]
    if not slots:
        raise _too_few(mode)
    return sorted(slots, key=lambda slot: (slot[1] + 0.5) / puzzles[slot[0]])


def _from_card(mode: Mode, deck: set[str], passes: int, start: int) -> Iterator[str]:
    """One pass through `deck`, from card `start` and round again to it."""
    order = _shuffled(deck, mode.name)
    ends = [len(order) * part // _PARTS for part in range(_PARTS + 1)]
    for part in chain(range(_PARTS), range(_PARTS)):
        cards = order[ends[part] : ends[part + 1]]
        if start < len(cards):
            yield from _shuffled(cards, f"{mode.name}|{passes}")[start:]
        start = max(0, start - len(cards))


def _sound(mode: Mode, cards: Iterable[str], taken: Iterable[str] = ()) -> Iterator[str]:
    """`cards` without repeats and corrupt entries, whose places the next in order take."""
    seen = set(taken)
    for card in cards:
        word = mode.dictionary.alphabet.read(card)
        if word not in seen and len(word) == len(card) and not word_refusal(mode.dictionary, word):
            seen.add(word)
            yield word


def _first_full(mode: Mode, hands: Iterable[Iterable[str]]) -> Puzzle:
    for cards in hands:
        answers = tuple(islice(_sound(mode, cards), mode.boards))
        if len(answers) == mode.boards:
            return _puzzle(mode, answers)
    raise _too_few(mode)


def _puzzle(mode: Mode, answers: tuple[str, ...]) -> Puzzle:
    width = len(answers[0])

    def spare() -> Iterator[str]:
        deck = _decks(mode).get(width, ())
        yield from _sound(mode, _shuffled(deck, "|".join(answers)), answers)

    opening = tuple(map(mode.dictionary.alphabet.read, mode.game.opening(mode, answers, spare())))
    if len(list(_sound(mode, opening))) < len(opening) or {*map(len, opening)} - {width}:
        raise ValueError(f"opening() must give distinct legal guesses, {width} symbols wide")
    return Puzzle(answers, mode.budget, opening)


def _too_few(mode: Mode) -> ZebradoodleError:
    return ZebradoodleError(
        f"{mode.title} can't be dealt: it needs {count(mode.boards, 'answer')} of one length, "
        "each a legal guess"
    )
