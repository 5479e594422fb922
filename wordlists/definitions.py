"""Turns WordNet senses into one short line."""

import re
from collections import defaultdict
from collections.abc import Sequence

from wordlists.wordnet import Sense

LIMIT = 109

# A harmless word is not explained by a sense like these, though WordNet does not mark them.
_UNSUITABLE = re.compile(
    r"\b(sex|sexual\w*|homosexual\w*|intercourse|copulat\w+|prostitut\w+|whore\w*|penis|genital\w*"
    r"|masturbat\w+|orgasm|erotic\w*|promiscuous|effeminate|retarded|negro\w*|subnormal"
    r"|street names?|heroin|cocaine|marijuana|feces|defecat\w+|testicles?|raped?|slaves?"
    r"|mentally irregular|eskimos?|gypsy|gypsies|buttocks|anus|vagina|breasts|lewd|seduc\w+"
    r"|fuck\w*|shit\w*|bitch\w*|bastards?|gay|horny|primarily \w+ sense)\b",
    re.IGNORECASE,
)
_ASIDE = re.compile(r"\s*\([^()]*\)")
_REMARK = re.compile(r"(especially|used (of|as|to|in|especially|chiefly)|native to|often|-)")
_PREAMBLE = re.compile(r"^(an )?(informal|slang) (terms?|names?) for ")
# An animal or plant is explained as itself, in preference to what is made of it.
_PRODUCT = re.compile(r"\b(wood|flesh|fur) of\b")
_CLAUSE = re.compile(
    r",? (?=(?:especially|usually|typically|often|sometimes|such as|as in|as by|as if|so as"
    r"|in order|but|e\.g\.|i\.e\.)\b)|: | ?-- ?"
)
_PHRASE = re.compile(
    r",? (?=(?:that|which|who|whose|where|when|while|having|with|used|consisting|containing"
    r"|characterized|resulting|made|in which|by which|on which|from which|for|by|from|in|and)\b)"
)
# A cut after one of these would leave the sentence hanging.
_UNFINISHED = re.compile(
    r"\b(a|an|the|and|or|of|to|in|on|at|by|for|from|with|as|is|are|be|that|which|who|not|but"
    r"|so|such|than|more|its|usually|especially|often|typically|used|made|\w+ed|\w+ing|\w+ly)$"
)


def define(word: str, senses: Sequence[Sense]) -> str | None:
    """Give the best suitable sense of each of the word's two commonest parts of speech.

    The second is left out if it is little used, only repeats the word, or does not fit.
    """
    by_part = defaultdict(list)
    for sense in senses:
        if not sense.offensive and not _UNSUITABLE.search(plain(sense.gloss)):
            by_part[sense.part].append(sense)
    if not by_part:
        return None
    main, *others = sorted(by_part.values(), key=_uses, reverse=True)
    line = _best(main)
    if others and _uses(others[0]) * 10 >= _uses(main) - 5:
        second = _best(others[0])
        if word not in second and len(both := f"{line}; {second}") <= LIMIT:
            return both
    return shorten(line, LIMIT)


def _uses(senses: Sequence[Sense]) -> int:
    return sum(sense.uses for sense in senses)


def _best(senses: Sequence[Sense]) -> str:
    """WordNet orders the senses it has seen used. The order of the rest means little."""
    best = senses[0]
    if not best.uses:
        best = min(senses, key=lambda s: (bool(_PRODUCT.search(s.gloss)), not s.usual_name))
    return f"{best.part} {plain(best.gloss)}"


def plain(gloss: str) -> str:
    """Return a gloss's first statement, without asides. A very short one keeps the next too."""
    text = gloss.partition('"')[0].replace("`", "'")
    while _ASIDE.search(text):
        text = _ASIDE.sub("", text)
    pieces = (" ".join(piece.split()) for piece in text.partition("(")[0].split(";"))
    statements = [s for piece in pieces if (s := piece.removesuffix("e.g.").strip(" ,:"))]
    first, *rest = [s for s in statements if not _REMARK.match(s)] or statements or [""]
    first = _PREAMBLE.sub("", first)
    if rest and len(first) < 25 and len(longer := f"{first}, {rest[0]}") <= 80:
        return longer
    return first


def shorten(text: str, limit: int) -> str | None:
    """Cut ``text`` at the last clause, or else phrase, that fits; `None` if none does."""
    if len(text) <= limit:
        return text
    for boundary in (_CLAUSE, _PHRASE):
        for match in reversed(list(boundary.finditer(text))):
            kept = text[: match.start()].rstrip(",")
            if limit // 4 <= len(kept) <= limit and not _UNFINISHED.search(kept):
                return kept
    return None
