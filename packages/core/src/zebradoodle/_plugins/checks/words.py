"""Checking every word that a mode's dictionary lists."""

from collections.abc import Collection, Iterator, Sequence
from itertools import islice

from zebradoodle._alphabets.alphabet import Alphabet, unknown
from zebradoodle._guessing.deals import decks
from zebradoodle._guessing.dictionary import Dictionary, definition, word_refusal
from zebradoodle._guessing.mode import Mode
from zebradoodle._wording import count, excerpt

_SHOWN = 3
# How many answers of a dictionary that is not listed are tried.
_SAMPLE = 200


def word_problems(mode: Mode) -> list[str]:
    """Words that could not be typed, played or dealt."""
    dictionary, read = mode.dictionary, mode._rulebook.alphabet.read
    lists = {name: getattr(dictionary, name, ()) for name in ("guesses", "suggestions")}
    listed = decks.is_listed(mode)
    lists["answers"] = (
        dictionary.answers if listed else [*islice(decks.numbered(mode, ""), _SAMPLE)]
    )
    if shapeless := [name for name, words in lists.items() if not _is_words(words)]:
        return [f"{name} must be a list of strings" for name in shapeless]
    answers = sorted({read(word) for word in lists["answers"]})
    others = sorted({read(word) for word in {*lists["guesses"], *lists["suggestions"]}})
    problems = [
        *_keyless(dictionary.alphabet, [*answers, *others]),
        *_illegal(dictionary, answers, "An answer is not a legal guess"),
        *(_too_few(mode, answers) if listed or not answers else ()),
    ]
    problems = problems or list(_illegal(dictionary, others, "A listed guess is refused"))
    # A game hides a definition that raises, so only here can its author learn of it.
    for answer in answers:
        definition(dictionary, answer)
    return problems


def _is_words(words: object) -> bool:
    if not isinstance(words, Collection) or isinstance(words, str):
        return False
    return all(isinstance(word, str) for word in words)


def _keyless(alphabet: Alphabet, words: Sequence[str]) -> Iterator[str]:
    uses = {part: word for word in reversed(words) if (part := unknown(alphabet, word))}
    if cases := [f"“{excerpt(part)}” in {excerpt(uses[part])}" for part in sorted(uses)]:
        yield _some("A symbol has no key", cases)


def _illegal(dictionary: Dictionary, words: Sequence[str], problem: str) -> Iterator[str]:
    alphabet = dictionary.alphabet
    reasons = ((w, word_refusal(dictionary, w)) for w in words if not unknown(alphabet, w))
    if refused := [f"“{excerpt(word)}” ({reason})" for word, reason in reasons if reason]:
        yield _some(problem, refused)


def _too_few(mode: Mode, answers: Sequence[str]) -> Iterator[str]:
    each = mode.answers_per_board
    problem = f"Too few answers for {count(mode.boards, 'board')}"
    if each > 1:
        problem += f" of {each}"
    if not answers:
        yield f"{problem}: there are none"
    for (width, gaps), words in decks.decks_of(mode, answers).items():
        if len(words) < mode.boards * each:
            shape = f" of length {width}" if mode.same_width else ""
            shape += " with these gaps" if gaps else ""
            yield _some(f"{problem}, only {len(words)}{shape}", list(map(excerpt, words)))


def _some(problem: str, cases: Sequence[str]) -> str:
    more = f", and {len(cases) - _SHOWN:,} more" if len(cases) > _SHOWN else ""
    return f"{problem}: {', '.join(cases[:_SHOWN])}{more}"
