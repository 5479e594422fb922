"""The countries: their names, where they are, and their outlines."""

import gzip
import unicodedata
from difflib import get_close_matches
from functools import cache
from importlib.resources import files
from itertools import accumulate
from math import acos, atan2, cos, degrees, log, pi, radians, sin, tan
from typing import NamedTuple

from zebradoodle import Refusal, message
from zebradoodle_puzzles._stock import lines_of

EARTH_KM = 6371
# How a name may be spelt without being another: "St" is "Saint", and "the" is optional.
_WORDS = {"st": "saint", "ste": "sainte", "the": "", "and": ""}
_LETTERS = str.maketrans("ةى-&", "هي  ")


class Country(NamedTuple):
    name: str
    dealt: bool
    latitude: float
    longitude: float
    """Of the outline's centre, in radians."""
    other_names: tuple[str, ...]

    @property
    def shown(self) -> str:
        """The name, which `locale` has in the other languages."""
        return message(self.name)

    def kilometres_to(self, other: "Country") -> float:
        here, there, east = self.latitude, other.latitude, other.longitude - self.longitude
        return EARTH_KM * acos(min(1, sin(here) * sin(there) + cos(here) * cos(there) * cos(east)))

    def direction_to(self, other: "Country") -> int:
        """In eighths of a turn from north, as on a wall map, and the shorter way round."""
        east = (other.longitude - self.longitude + pi) % (2 * pi) - pi
        north = log(tan(pi / 4 + other.latitude / 2) / tan(pi / 4 + self.latitude / 2))
        return round(degrees(atan2(east, north)) / 45) % 8


@cache
def countries() -> list[Country]:
    rows = (line.split("\t") for line in lines_of("_countries/countries.tsv"))
    return [
        Country(name, use == "answer", radians(float(north)), radians(float(east)), tuple(others))
        for name, use, north, east, *others in rows
    ]


def country(text: str) -> Country:
    """The country that `text` names, or a `Refusal` with those that it may have meant."""
    known, key = _by_name(), _key(text[:100])
    if key in known:
        return known[key]
    near = [name for name in known if len(key) > 3 and key in name]
    near = near or get_close_matches(key, known, cutoff=0.75)
    if meant := [each.shown for each in dict.fromkeys(map(known.__getitem__, near))]:
        raise Refusal(message("Not a country's name. Spelt like: {names:list}", names=meant[:3]))
    raise Refusal(message("Not a country's name"))


@cache
def shapes(name: str) -> list[list[tuple[int, int]]]:
    packed = files(__package__).joinpath("outlines.tsv.gz").read_bytes()
    rows = (line.split("\t") for line in gzip.decompress(packed).decode().splitlines())
    steps = [list(map(int, shape.split())) for row in rows if row[0] == name for shape in row[1:]]
    return [list(zip(accumulate(each[::2]), accumulate(each[1::2]), strict=True)) for each in steps]


@cache
def _by_name() -> dict[str, Country]:
    return {_key(name): each for each in countries() for name in (each.name, *each.other_names)}


def _key(name: str) -> str:
    """A name without its case, accents, punctuation, spaces or articles."""
    text = unicodedata.normalize("NFKD", name.upper().casefold()).translate(_LETTERS)
    words = ("".join(filter(str.isalpha, word)) for word in text.split())
    return "".join(_WORDS.get(word, word).removeprefix("ال") for word in words)
