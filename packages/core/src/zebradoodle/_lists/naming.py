"""A list's name from its title, and its title from its name."""

import re
import unicodedata
from hashlib import sha256

from zebradoodle._wording import normalize

_LONGEST = 40


def title_for(name: str) -> str:
    return " ".join(map(str.capitalize, re.split("[-_]+", name))).strip()


def names_for(title: str) -> tuple[str, str]:
    """The usual name for a list called `title`, and one that no other title has."""
    letters = normalize("NFKD", title.strip().casefold())
    letters = "".join(char for char in letters if not unicodedata.combining(char))
    name = "-".join(re.findall("[a-z0-9]+", re.sub("['’]", "", letters)))
    tag = sha256(letters.encode(errors="replace")).hexdigest()[:6]
    unique = f"{name[:30].strip('-') or 'list'}-{tag}"
    # Titles in other scripts must not all come to one name.
    is_latin = name and not any(char.isalpha() and not char.isascii() for char in letters)
    return name[:_LONGEST].strip("-") if is_latin else unique, unique
