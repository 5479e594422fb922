"""Checking every word of a mode's dictionary."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence

from zebradoodle._rules.alphabet import Alphabet
from zebradoodle._rules.dictionary import Dictionary, definition, word_refusal
from zebradoodle._rules.mode import Mode
from zebradoodle._wording import count, excerpt

_SHOWN = 3


def word_faults(mode: Mode) -> list[str]:
    dictionary = mode.dictionary
    if not isinstance(dictionary.alphabet, Alphabet):
        return [f"alphabet must be an Alphabet, not {type(dictionary.alphabet).__name__}"]
    lists = {name: getattr(dictionary, name, ()) for name in ("guesses", "suggestions")}
    lists["answers"] = dictionary.answers
    if shapeless := [name for name, words in lists.items() if not _is_words(words)]:
        return [f"{name} must be a list of strings" for name in shapeless]
    read = dictionary.alphabet.read
    answers = sorted({read(word) for word in lists["answers"]})
    others = sorted({read(word) for word in {*lists["guesses"], *lists["suggestions"]}})
    faults = [
        *_keyless(dictionary.alphabet, [*answers, *others]),
        *_illegal(dictionary, answers, "An answer is not a legal guess"),
        *_too_few(mode, answers),
    ]
    faults = faults or list(_illegal(dictionary, others, "A listed guess is refused"))
    # A game hides a definition that raises, so only here can its author learn of it.
    for answer in answers:
        definition(dictionary, answer)
    return faults


def _is_words(words: object) -> bool:
    if not isinstance(words, Collection) or isinstance(words, str):
        return False
    return all(isinstance(word, str) for word in words)


def _keyless(alphabet: Alphabet, words: Sequence[str]) -> Iterator[str]:
    if missing := sorted(set("".join(words)).difference(alphabet.symbols)):
        uses = [(symbol, next(word for word in words if symbol in word)) for symbol in missing]
        yield _some("A symbol has no key", [f"“{excerpt(s)}” in {excerpt(w)}" for s, w in uses])


def _illegal(dictionary: Dictionary, words: Sequence[str], fault: str) -> Iterator[str]:
    keys = set(dictionary.alphabet.symbols)
    reasons = ((word, word_refusal(dictionary, word)) for word in words if keys.issuperset(word))
    if refused := [f"“{excerpt(word)}” ({reason})" for word, reason in reasons if reason]:
        yield _some(fault, refused)


def _too_few(mode: Mode, answers: Sequence[str]) -> Iterator[str]:
    fault = f"Too few answers for {count(mode.boards, 'board')}"
    widths = defaultdict(list)
    for answer in answers:
        widths[len(answer)].append(excerpt(answer))
    if not widths:
        yield f"{fault}: there are none"
    for width, words in sorted(widths.items()):
        if len(words) < mode.boards:
            yield _some(f"{fault}, only {len(words)} of length {width}", words)


def _some(fault: str, cases: Sequence[str]) -> str:
    more = f", and {len(cases) - _SHOWN:,} more" if len(cases) > _SHOWN else ""
    return f"{fault}: {', '.join(cases[:_SHOWN])}{more}"
