"""Chooses the English guesses, answers and suggestions, and weighs them."""

import math
from collections.abc import Iterator, Set

from wordlists import labels, weights
from wordlists.definitions import define
from wordlists.inflections import stems
from wordlists.lexicon import Lexicon
from wordlists.sources import BuildError

LENGTHS = range(4, 9)

_LEVEL_PENALTY = {10: -1.0, 20: -1.0, 35: 0.0, 40: 0.0, 50: 1.0, 55: 1.5, 60: 2.0}
_NAME_PENALTY = 0.75
_FAMILIAR = 4.5
# What is assumed of a word that the counts, or SCOWL's levels, leave out.
_UNCOUNTED = 3.5
_UNLEVELLED_PENALTY = 2.5
# The counts are of British spellings.
_BRITISH = (("or", "our"), ("er", "re"), ("ize", "ise"), ("yze", "yse"), ("ense", "ence"))
_ENDINGS = ("s", "ed", "ing", "er", "est")


def build(lexicon: Lexicon) -> Iterator[tuple[str, list[str]]]:
    """Yield the name and lines of each English file."""
    allowed = labels.words("english/allowed")
    suggest_only = labels.words("english/suggest-only")
    known = {*lexicon.playable, *lexicon.levels, *allowed, *labels.words("english/extra-guesses")}
    legal = {word for word in known if len(word) in LENGTHS}
    fit = inoffensive(legal, lexicon) - labels.words("english/unfamiliar")
    answers = ({word for word in fit if is_fair(word, lexicon)} | allowed) - suggest_only
    everyday = {word for word in fit if is_everyday(word, answers, lexicon)}
    suggestions = (everyday | suggest_only) - answers
    definitions = _definitions(answers, lexicon)
    weighed = _weights(legal, answers, lexicon)
    for length in LENGTHS:
        for name, words in (
            ("answers", answers),
            ("guesses", legal - answers),
            ("suggestions", suggestions),
        ):
            yield f"{name}-{length}.txt", [w.upper() for w in words if len(w) == length]
        rows = [f"{w.upper()}\t{definitions[w]}" for w in answers if len(w) == length]
        yield f"definitions-{length}.tsv", rows
        rows = [f"{w.upper()}\t{weight}" for w, weight in weighed.items() if len(w) == length]
        yield f"weights-{length}.tsv", rows


def is_form_of(word: str, bases: Set[str]) -> bool:
    """Is ``word`` one of ``bases``, or one of them with a regular ending?"""
    return word in bases or any(stem in bases for end in _ENDINGS for stem in stems(word, end))


def is_fair(word: str, lexicon: Lexicon) -> bool:
    """Is ``word`` familiar, and more than another word with an ending on it?"""
    if word not in lexicon.playable or familiarity(word, lexicon) < _FAMILIAR:
        return False
    if _has_stem(word, "s", lexicon) or _has_stem(word, "ed", lexicon):
        return False
    senses = lexicon.senses.get(word, ())
    if _has_stem(word, "ing", lexicon):
        return sum(sense.uses for sense in senses if sense.part == "n.") >= 3
    if _has_stem(word, "er", lexicon) or _has_stem(word, "est", lexicon):
        return any(s.part == "n." for s in senses) and familiarity(word, lexicon) >= _FAMILIAR + 1
    return bool(senses)


def is_everyday(word: str, answers: Set[str], lexicon: Lexicon) -> bool:
    """Would a player know ``word``? It may be inflected."""
    if word not in lexicon.playable or word not in lexicon.levels:
        return False
    if familiarity(word, lexicon) >= _FAMILIAR:
        return True
    return lexicon.levels[word] <= 50 and word in lexicon.counts and is_form_of(word, answers)


def familiarity(word: str, lexicon: Lexicon) -> float:
    """Return log10 of the word's count, less a penalty for a high level or for being a name."""
    spellings = {word, *(word.replace(american, british) for american, british in _BRITISH)}
    count = lexicon.counts.get(word) or max(lexicon.counts.get(s, 0) for s in spellings)
    if not count or word not in lexicon.levels:
        return -math.inf
    penalty = _LEVEL_PENALTY[lexicon.levels[word]] + _NAME_PENALTY * (word in lexicon.names)
    return math.log10(count) - penalty


def _weights(legal: Set[str], answers: Set[str], lexicon: Lexicon) -> dict[str, int]:
    mild, never = labels.words("english/last-resort"), labels.words("english/never-offered")
    coarse = labels.words("english/offensive") - mild
    polite, unfamiliar = inoffensive(legal, lexicon), labels.words("english/unfamiliar")

    def weight(word: str) -> int:
        if word in mild:
            return weights.last_resort(likelihood(word))
        if word not in polite:
            is_mild = is_form_of(word, mild) and not is_form_of(word, coarse)
            return weights.last_resort(likelihood(word)) if is_mild else weights.NEVER_OFFERED
        if word not in answers and is_form_of(word, never):
            return weights.NEVER_OFFERED
        return likelihood(word)

    def likelihood(word: str) -> int:
        score = familiarity(word, lexicon)
        if score == -math.inf:
            # The count of a word such as TEXAS is that of the name.
            counted = word in lexicon.counts and word not in lexicon.names
            count = math.log10(lexicon.counts[word]) if counted else _UNCOUNTED
            penalty = _LEVEL_PENALTY.get(lexicon.levels.get(word, 0), _UNLEVELLED_PENALTY)
            score = count - penalty
        if word in unfamiliar:
            score = min(score, _FAMILIAR - 0.5)
        endings = [ending for ending in _ENDINGS if _has_stem(word, ending, lexicon)]
        return weights.weight(score - _FAMILIAR, endings, is_answer=word in answers)

    return {word: found for word in legal if (found := weight(word)) != weights.UNLISTED}


def _has_stem(word: str, ending: str, lexicon: Lexicon) -> bool:
    return any(len(stem) > 2 and stem in lexicon.levels for stem in stems(word, ending))


def inoffensive(words: Set[str], lexicon: Lexicon) -> set[str]:
    harmless = labels.words("english/harmless") | labels.words("english/allowed")
    slurs = {word for word, senses in lexicon.senses.items() if senses[0].offensive}
    offensive = {*lexicon.flagged, *slurs, *labels.words("english/offensive")} - harmless
    return {word for word in words if word in harmless or not is_form_of(word, offensive)}


def _definitions(answers: Set[str], lexicon: Lexicon) -> dict[str, str]:
    written = labels.definitions()
    found = {w: written.get(w) or define(w, lexicon.senses.get(w, ())) or "" for w in answers}
    if missing := sorted(word for word, definition in found.items() if not definition):
        raise BuildError(f"english/definitions.tsv needs a line for: {' '.join(missing)}")
    return found
