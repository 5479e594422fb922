"""Anyone's words and names as tiles: checking them, mixing them, and finding them in a move."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import TypeVar

from zebradoodle import Chance, Refusal, message

LONGEST = 150
_T = TypeVar("_T")
_COMMAS = "[,،，、]"
# Emoji and Persian are spelt with these.
_JOINERS = "[\u200c\u200d]"


def tidy(text: str) -> str:
    """`text` as one short line, or a `Refusal`."""
    text = " ".join(text.split())
    if not text:
        raise Refusal(message("One of the answers is blank"))
    if not re.sub(_JOINERS, "", text).isprintable():
        raise Refusal(message("{name} has a character that can't be shown", name=ascii(text[:40])))
    if len(text) > LONGEST:
        start = text[:40]
        raise Refusal(message("{start}… has over {most} characters", start=start, most=LONGEST))
    return text


def check_distinct(names: Sequence[str]) -> None:
    """Raise `Refusal` unless a move can tell each of `names` from the others."""
    keys = list(map(exact, names))
    for name, key in zip(names, keys, strict=True):
        if not key:
            raise Refusal(message("One of the answers is blank"))
        if keys.count(key) > 1:
            raise Refusal(message("{name} is there twice", name=name))


def in_a_move(name: str) -> str:
    """A move parts names by commas, so a name goes without its own."""
    return " ".join(re.sub(_COMMAS, " ", name).split())


def mixed(names: Sequence[str], gives_away: Callable[[list[str]], bool]) -> tuple[str, ...]:
    """`names` in an order that does not depend on the one they came in."""
    names = sorted(names)
    chance = Chance("|".join(names))
    while gives_away(order := chance.shuffled(names)):
        pass
    return tuple(order)


def named(move: str, names: Sequence[str], count: int, wrong_count: str) -> tuple[str, ...]:
    """The `count` different `names` that a move lists. Accents may be left out."""
    pieces = re.split(_COMMAS if re.search(_COMMAS, move) else " ", move)
    pieces = [piece.strip() for piece in pieces if piece.strip()]
    plain = list(map(unaccented, names))
    known = {key: name for key, name in zip(plain, names, strict=True) if plain.count(key) == 1}
    known |= {exact(name): name for name in names}
    if readings := list(_readings(pieces, known, count)):
        found = max(readings, key=lambda reading: len(set(reading)))
        check_distinct(found)
        return found
    unknown = [piece for piece in pieces if exact(piece) not in known]
    if unknown and len(pieces) == count:
        raise Refusal(message("{name} is not on the board", name=unknown[0][:LONGEST]))
    raise Refusal(wrong_count)


def by_spelling(named_things: Iterable[tuple[str, _T]]) -> dict[str, _T]:
    """For `find`. A looser spelling that two names share finds neither."""
    names: dict[str, _T] = {}
    for name, thing in named_things:
        names.setdefault(exact(name), thing)
    loose = Counter(map(_bare, names))
    return {_bare(name): thing for name, thing in names.items() if loose[_bare(name)] == 1} | names


def find(text: str, spellings: Mapping[str, _T]) -> _T | None:
    """The thing that `text` names, perhaps without its accents, spaces or punctuation."""
    return spellings.get(exact(text)) or spellings.get(_bare(text) or text)


def _bare(name: str) -> str:
    plain = unaccented(unicodedata.normalize("NFKC", name))
    return "".join(char for char in plain if unicodedata.category(char)[0] not in "PZ")


def _readings(pieces: list[str], known: Mapping[str, str], count: int) -> Iterator[tuple[str, ...]]:
    """A name that is typed with its own commas is in several pieces."""
    if not (pieces or count):
        yield ()
    for end in range(1, min(len(pieces), LONGEST) + 1 if count else 0):
        if name := known.get(exact(" ".join(pieces[:end]))):
            yield from ((name, *rest) for rest in _readings(pieces[end:], known, count - 1))


def exact(name: str) -> str:
    # By way of capitals, as a move comes, so that a dotless ı finds itself.
    return unicodedata.normalize("NFD", in_a_move(name).upper().casefold()).replace("’", "'")


def unaccented(name: str) -> str:
    return "".join(char for char in exact(name) if not unicodedata.combining(char))
