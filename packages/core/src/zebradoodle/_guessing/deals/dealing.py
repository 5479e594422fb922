"""Which answers a puzzle gets.

Dailies are dealt like cards: a mode goes through its whole list before any answer returns.
Every order comes from SHA-256, so it is the same everywhere, and must never change.
"""

from __future__ import annotations

import datetime as dt
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache, lru_cache, partial
from itertools import chain, islice
from typing import TYPE_CHECKING

from zebradoodle._errors import ProtocolError, ZebradoodleError
from zebradoodle._game.chance import Chance, digest, drawn
from zebradoodle._game.history import daily_number
from zebradoodle._guessing.deals import decks, edits
from zebradoodle._guessing.deals.decks import Shape, playable, shape_of, shuffled
from zebradoodle._guessing.dictionary import spelling_refusal, tile_noun, word_refusal
from zebradoodle._guessing.position import Setup
from zebradoodle._messages import Message
from zebradoodle._messages import play as say
from zebradoodle._wording import excerpt, printable

if TYPE_CHECKING:
    from zebradoodle._guessing.mode import Mode

Answers = tuple[str, ...]

MAX_PROMPT = 300
# Each pass reshuffles only within these parts of the list, so that an answer
# dealt at the end of one pass cannot return at the start of the next.
_PARTS = 4


def mode_on(mode: Mode, date: dt.date) -> Mode:
    """`mode` with the answers of `date`, if its `WordList` adds or retires some."""
    edition_on = getattr(mode.dictionary, "_edition_on", None)
    if edition_on is None or (words := edition_on(date)) is mode.dictionary:
        return mode
    modes: dict[object, Mode] = mode._rulebook.remembered
    if words not in modes:
        modes[words] = mode.model_copy(update={"dictionary": words})
    return modes[words]


def is_retired(mode: Mode, answers: Iterable[str]) -> bool:
    """Whether a mode that `mode_on` gave has retired any of `answers`."""
    is_edition = getattr(mode.dictionary, "_shuffled_as", None) is not None
    return is_edition and not set(answers).issubset(mode.dictionary.answers)


def daily_answers(mode: Mode, date: dt.date) -> Answers:
    """The answers of `date`, for a mode from a plugin. A word list has `ListModes.daily`."""
    if not decks.is_listed(mode):
        return seeded_answers(mode, Chance.of_daily(mode.name, date).seed)
    mode = mode_on(mode, date)
    base = getattr(mode.dictionary, "_shuffled_as", None)
    return Shuffle(mode, mode.name, base).answers(daily_number(date) - 1)


class Shuffle:
    """The endless deal that `seed` gives.

    With a `base`, the deal is that of those earlier answers, as far as it can be: see `edits`.
    """

    def __init__(self, mode: Mode, seed: str, base: Iterable[str] | None = None) -> None:
        self._mode, self._seed, self._has_base = mode, seed, base is not None
        self._now = decks.decks(mode)
        self._decks = self._now if base is None else decks.decks_of(mode, base)
        self._slots = _slots(mode, self._decks)
        self._shapes = {shape for shape, _ in self._slots}
        self._answers = set(chain(*self._now.values()))
        self._swaps = cache(partial(edits.by_shape, self._decks, self._now, _needed(mode), seed))

    def answers(self, place: int) -> Answers:
        """The puzzle at `place`, from 0."""
        mode, seed = self._mode, self._seed
        passes, today = divmod(place, len(self._slots))
        # Other widths are dealt from only if today's has too few sound entries.
        next_up: dict[Shape, int] = {}
        while len(next_up) < len(self._shapes):
            shape, index = self._slots[today % len(self._slots)]
            next_up.setdefault(shape, index * _needed(mode))
            today += 1
        hands = (self._cards(shape, passes, start) for shape, start in next_up.items())
        # If none of the base's decks can fill a puzzle any more, the new ones must.
        spare = (
            playable(mode, shuffled(deck, f"{seed}|{place}"), shape)
            for shape, deck in self._now.items()
        )
        return _first_full(mode, chain(hands, spare if self._has_base else ()))

    def _cards(self, shape: Shape, passes: int, start: int) -> Iterator[str]:
        mode = self._mode
        cards = _daily_cards(mode, self._seed, self._decks[shape], passes, start)
        if not self._has_base:
            return playable(mode, cards, shape)
        swaps = self._swaps(passes)
        swapped = filter(self._answers.__contains__, (swaps.get(card, card) for card in cards))
        # A lone answer may have taken the place of one of another width.
        return playable(mode, swapped, shape if _needed(mode) > 1 else None)


def seeded_answers(mode: Mode, seed: str, split: Chance | None = None) -> Answers:
    """The puzzle of `seed`, in time that does not grow with the dictionary.

    With a `split`, it has only the answers which that allows.
    """
    if not decks.is_listed(mode):
        cards = playable(mode, decks.numbered(mode, seed), None)
        return _first_full(mode, [filter(split.allows, cards) if split else cards])
    by_shape = list(decks.decks(mode).items())
    if len(by_shape) > 1:
        # A deck is chosen as often as it has cards, and the next stand by.
        card = int.from_bytes(digest(seed)) % sum(len(deck) for _, deck in by_shape)
        while (card := card - len(by_shape[0][1])) >= 0:
            by_shape.append(by_shape.pop(0))
    for shape, deck in by_shape:
        cards = playable(mode, drawn(deck, seed), shape)
        if answers := _hand(mode, in_split(mode, deck, cards, split) if split else cards):
            return answers
    raise _too_few(mode)


def in_split(mode: Mode, deck: Sequence[str], cards: Iterable[str], split: Chance) -> Iterator[str]:
    """Those of a deck's `cards` that `split` allows."""
    # The usual share for tests would be too few for one puzzle of a thousand boards.
    return filter(partial(split.allows, halves=_needed(mode) > len(deck) // 10), cards)


def chosen_answers(mode: Mode, typed: Sequence[str]) -> Answers:
    """The answers that someone typed, if they make a puzzle."""
    if not mode.game.fixed_answers:
        if not typed:
            return seeded_answers(mode, "")
        raise ZebradoodleError(say.NO_CHOSEN_ANSWERS(title=mode.title))
    if len(typed) != (needed := _needed(mode)):
        raise ZebradoodleError(say.ANSWER_COUNT(title=mode.title, count=needed, given=len(typed)))
    alphabet = mode._rulebook.alphabet
    answers = tuple(map(alphabet.read, typed))
    for index, answer in enumerate(answers):
        shown = excerpt(alphabet.show(answer))
        if reason := word_refusal(mode.dictionary, answer):
            reason = spelling_refusal(alphabet, answer) or _width_refusal(mode, answer) or reason
            raise ZebradoodleError(say.BAD_ANSWER(answer=shown, reason=reason))
        if answer in answers[:index]:
            raise ZebradoodleError(say.REPEATED_ANSWER(answer=shown))
        if shape_of(mode, answer) != shape_of(mode, answers[0]):
            first = alphabet.show(answers[0])
            raise ZebradoodleError(say.UNEVEN_ANSWERS(first=first, answer=shown))
    if sorted(_hand(mode, iter(answers))) != sorted(answers):
        words = [alphabet.show(answer) for answer in answers]
        raise ZebradoodleError(say.NOT_DEALT_TOGETHER(title=mode.title, answers=words))
    return answers


def parted_answers(mode: Mode, typed: Sequence[str]) -> list[str]:
    """Answers as a person types them: parted by commas or spaces, which one may also hold."""
    needed, text = _needed(mode), " ".join(typed)
    by_comma = [part for part in ",".join(typed).replace("\n", ",").split(",") if part.strip()]
    by_space = text.replace(",", " ").split()
    if needed > 1:
        return next((parts for parts in (list(typed), by_comma) if len(parts) == needed), by_space)

    def legal(word: str) -> bool:
        return not word_refusal(mode.dictionary, mode._rulebook.alphabet.read(word))

    # "12 + 35 = 47" is one answer, but "crane robin" is one too many.
    return by_space if not legal(text) and all(map(legal, by_space)) else [text]


def spare_answers(
    mode: Mode,
    answers: Answers,
    seed: str,
    order: Callable[[Sequence[str], str], Iterable[str]] = drawn,
) -> Iterator[str]:
    """The mode's other answers of the same shape, in the `order` that `seed` gives."""
    shape = shape_of(mode, answers[0])
    if decks.is_listed(mode):
        cards = order(decks.decks(mode).get(shape, []), seed)
    else:
        cards = decks.numbered(mode, seed)
    yield from playable(mode, cards, shape, answers)


def setup_of(mode: Mode, answers: Answers) -> Setup:
    """What the mode's game makes of `answers`, which are taken to be sound."""
    book = mode._rulebook
    tiles = book.tiles(answers[0])
    width = len(tiles) if book.same_width else max(decks.widest_guess(mode), len(tiles))
    given = given_tiles(mode, answers)
    if book.usual_game:
        return Setup(answers, book.budget, width, given)
    prompt = mode.game.prompt(mode, answers)
    if prompt is not None and not (isinstance(prompt, str) and len(prompt) <= MAX_PROMPT):
        raise ProtocolError(f"prompt() must return up to {MAX_PROMPT} characters, or None")
    prompt = printable(prompt) if prompt else None
    return Setup(answers, book.budget, width, given, _opening(mode, answers), prompt)


def given_tiles(mode: Mode, answers: Answers) -> dict[int, str]:
    """The tiles that are shown from the start, gaps included, by place."""
    book = mode._rulebook
    given = {} if book.usual_game else _given(mode, answers)
    if gaps := book.same_width and book.alphabet.gaps:
        given |= {place: tile for place, tile in enumerate(book.tiles(answers[0])) if tile in gaps}
    return given


def seeded_setup(mode: Mode, seed: str) -> Setup:
    return setup_of(mode, seeded_answers(mode, seed))


def _needed(mode: Mode) -> int:
    return mode._rulebook.hidden_words


def _slots(mode: Mode, by_shape: Mapping[Shape, Sequence[str]]) -> list[tuple[Shape, int]]:
    """The shape and place in its deck of each puzzle in a pass, with the shapes spread evenly."""
    puzzles = {shape: len(deck) // _needed(mode) for shape, deck in by_shape.items()}
    slots = [(shape, index) for shape, total in puzzles.items() for index in range(total)]
    if not slots:
        raise _too_few(mode)
    return sorted(slots, key=lambda slot: (slot[1] + 0.5) / puzzles[slot[0]])


def _daily_cards(
    mode: Mode, seed: str, deck: Sequence[str], passes: int, start: int
) -> Iterator[str]:
    cards = _from_card(seed, deck, passes, start)
    if not mode._rulebook.own_deal:
        return cards
    # A game that passes over cards would otherwise take tomorrow's answers.
    others = drawn(deck, f"{mode.name}|{passes}|{start}")
    return chain(islice(cards, _needed(mode)), others)


def _from_card(seed: str, deck: Sequence[str], passes: int, start: int) -> Iterator[str]:
    """One pass through `deck`, from card `start` and round again to it."""
    order = _shuffled(tuple(deck), seed)
    ends = [len(order) * part // _PARTS for part in range(_PARTS + 1)]
    for part in chain(range(_PARTS), range(_PARTS)):
        cards = order[ends[part] : ends[part + 1]]
        if start < len(cards):
            yield from _shuffled(cards, f"{seed}|{passes}")[start:]
        start = max(0, start - len(cards))


# A site deals a year of dailies, one after another.
@lru_cache(maxsize=16)
def _shuffled(cards: tuple[str, ...], seed: str) -> tuple[str, ...]:
    return tuple(shuffled(cards, seed))


def _first_full(mode: Mode, hands: Iterable[Iterator[str]]) -> Answers:
    for cards in hands:
        if answers := _hand(mode, cards):
            return answers
    raise _too_few(mode)


def _hand(mode: Mode, cards: Iterator[str]) -> tuple[str, ...]:
    """One puzzle's answers, or none if `cards` run out."""
    needed = _needed(mode)
    if mode._rulebook.own_deal:
        try:
            dealt = mode.game.deal(mode, cards)
        except StopIteration:
            return ()
        rule = "deal() must give distinct legal words of one width"
        if len(answers := _legal_words(mode, dealt, None, rule)) > needed:
            raise ProtocolError(f"deal() gave {len(answers)} answers for {needed}")
    else:
        answers = tuple(islice(cards, needed))
    return answers if len(answers) == needed else ()


def _opening(mode: Mode, answers: tuple[str, ...]) -> tuple[str, ...]:
    shape = shape_of(mode, answers[0])
    # This order costs more, but it is the one that released dailies opened with.
    spare = spare_answers(mode, answers, "|".join(answers), shuffled)
    rule = f"opening() must give distinct legal guesses, {shape[0] or 'any number of'} symbols wide"
    return _legal_words(mode, mode.game.opening(mode, answers, spare), shape, rule)


def _legal_words(mode: Mode, words: object, shape: Shape | None, rule: str) -> tuple[str, ...]:
    given = list(words) if isinstance(words, Iterable) else [words]
    legal = tuple(playable(mode, [word for word in given if isinstance(word, str)], shape))
    if len(legal) < len(given):
        raise ProtocolError(rule)
    return legal


def _given(mode: Mode, answers: tuple[str, ...]) -> dict[int, str]:
    given = mode.game.given(mode, answers)
    words = [dict(enumerate(mode._rulebook.tiles(answer))).items() for answer in answers]
    if not isinstance(given, Mapping) or not all(given.items() <= word for word in words):
        raise ProtocolError("given() must map places, from 0, to tiles that every answer has there")
    return dict(given)


def _width_refusal(mode: Mode, word: str) -> Message | None:
    """Why `word` is of no width that the mode deals, where it deals only one."""
    if not mode.same_width or not decks.is_listed(mode):
        return None
    widths, typed = {width for width, _ in decks.decks(mode)}, len(mode._rulebook.tiles(word))
    if len(widths) != 1 or typed in widths:
        return None
    (width,) = widths
    templates = say.TOO_SHORT if typed < width else say.TOO_LONG
    return templates[tile_noun(mode._rulebook.alphabet)](count=width, typed=typed)


def _too_few(mode: Mode) -> ZebradoodleError:
    """Where an answer is to blame, such as one that is too long, it is named."""
    for answer in mode.dictionary.answers if decks.is_listed(mode) else ():
        if reason := word_refusal(mode.dictionary, mode.dictionary.alphabet.read(answer)):
            return ZebradoodleError(say.BAD_ANSWER(answer=excerpt(answer), reason=reason))
    return ZebradoodleError(say.TOO_FEW_ANSWERS(title=mode.title, count=_needed(mode)))
