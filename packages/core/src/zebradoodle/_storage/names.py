"""Players' names: which are allowed, and when two are too alike to tell apart."""

import re
import unicodedata

from zebradoodle._messages import Message
from zebradoodle._messages import players as say
from zebradoodle._wording import excerpt, normalize, printable

MAX_NAME = 40
DEFAULT_NAME = "default"
"""Always means the default player, who may be given another name as well."""

# These draw nothing: joiners, variation selectors, fillers and the blank Braille cell.
_INVISIBLE = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200c\u200d\u2800\u3164\ufe00-\ufe0f\uffa0"
    "\U000e0100-\U000e01ef]"
)
# Cyrillic, Greek and other signs that are drawn as a Latin letter or an ASCII sign is.
_TWINS = {
    "AАΑ", "BВΒ", "CС", "EЕΕ", "HНΗ", "IІΙӀ", "JЈ", "KКΚ", "MМΜ", "NΝ", "OОΟ", "PРΡ", "SЅ",
    "TТΤ", "XХΧ", "YУҮΥ", "ZΖ", "aаɑα", "cс", "dԁ", "eе", "gɡ", "hһ", "iіıι", "jјϳ", "lӏ",
    "oоοօ", "pрρ", "qԛ", "sѕ", "vν", "wԝ", "xх", "yу", "'’‘ʼ`", "-‐‒–—−",
}  # fmt: skip
_TO_LATIN = {ord(twin): twins[0] for twins in _TWINS for twin in twins}
# Alike in many fonts, but only in this case: "Ian" looks like "lan", and not like "Lan".
_BY_SHAPE = str.maketrans("I1|0", "lllO")
# What people leave out when they type a name: accents, strokes, spaces and punctuation.
_LEFT_OUT = re.compile("[\u0300-\u036f .'-]")
_UNSTROKED = str.maketrans("øłđ", "old")


def tidy(name: str) -> str:
    """`name` as it is kept and shown."""
    return normalize("NFC", " ".join(name.split()))


def name_problem(name: str) -> Message | None:
    """Why a tidy `name` can't be a player's."""
    if len(name) > MAX_NAME:
        return say.NAME_TOO_LONG(limit=MAX_NAME, count=len(name))
    if printable(name) != name:
        return say.NAME_UNPRINTABLE(name=excerpt(name))
    if all(unicodedata.category(char)[0] in "MZ" for char in _visible(name)):
        return say.NAME_EMPTY()
    return None


def lookup_key(name: str) -> str:
    """The same for every way to type one player's name: "Ana", "ANA" and " ana"."""
    return normalize("NFC", tidy(name).casefold())


def look_alike(one: str, other: str) -> bool:
    """Whether a reader could take one name for the other."""
    return any(a == b for a, b in zip(_shapes(one), _shapes(other), strict=True))


def are_similar(one: str, other: str) -> bool:
    """Whether two names may be one person's, as Zoe and Zoë may."""
    return _bare(one) == _bare(other) or look_alike(one, other)


def _bare(name: str) -> str:
    return _LEFT_OUT.sub("", _shapes(name)[0]).translate(_UNSTROKED)


def _shapes(name: str) -> tuple[str, str, str]:
    plain = _visible(name)
    latin = plain.translate(_TO_LATIN)
    return plain.casefold().translate(_TO_LATIN), latin.casefold(), latin.translate(_BY_SHAPE)


def _visible(name: str) -> str:
    return " ".join(_INVISIBLE.sub("", normalize("NFKD", name)).split())
