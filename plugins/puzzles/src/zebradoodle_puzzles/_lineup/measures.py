"""What things are ordered by, and how far apart two values must be for a fair puzzle."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from functools import cache

from zebradoodle import Chance, message
from zebradoodle_puzzles._stock import lines_of


@dataclass(frozen=True)
class Measure:
    """`key` names its facts. Two values differ by `gap` at least, and by the factor `ratio`."""

    key: str
    text: str
    show: Callable[[float], str]
    _: KW_ONLY
    gap: float = 0
    ratio: float = 0
    rising: bool = False

    @property
    def facts(self) -> dict[str, float]:
        return _facts()[self.key]

    def comes_before(self, one: float, other: float) -> bool:
        return one < other if self.rising else one > other

    def six(self, chance: Chance) -> list[str]:
        """Six things in their true order, no two of them close."""
        facts, things = self.facts, list[str]()
        while len(things) < 6:
            things = []
            for thing in chance.shuffled(list(facts)):
                if all(self._apart(facts[thing], facts[other]) for other in things):
                    things.append(thing)
        return sorted(things[:6], key=facts.__getitem__, reverse=not self.rising)

    def _apart(self, one: float, other: float) -> bool:
        low, high = sorted([one, other])
        return high - low >= self.gap and (not self.ratio or high >= low * self.ratio)


@cache
def _facts() -> dict[str, dict[str, float]]:
    facts: dict[str, dict[str, float]] = defaultdict(dict)
    for key, thing, value in (line.split("\t") for line in lines_of("_lineup/facts.tsv")):
        facts[key][thing] = float(value)
    return facts


def _in(unit: str, places: int = 0) -> Callable[[float], str]:
    """A number with the player's own separators, and then a symbol that needs no translating."""
    return lambda value: message(f"{{value:,.{places}f}}{unit}", value=value)


def _year(value: float) -> str:
    if value < 0:
        return message("{year} BC", year=int(-value))
    return message("AD {year}", year=int(value)) if value < 1000 else str(int(value))


def _latitude(value: float) -> str:
    degrees = round(abs(value))
    return message("{n}° north", n=degrees) if value > 0 else message("{n}° south", n=degrees)


def _longitude(value: float) -> str:
    degrees = round(abs(value))
    return message("{n}° east", n=degrees) if value > 0 else message("{n}° west", n=degrees)


def _millions(value: float) -> str:
    return message("{value:,.1f} million", value=value / 1e6)


def _by_birth(key: str, text: str) -> Measure:
    return Measure(key, text, _year, gap=12, rising=True)


def _by_distance(key: str, text: str) -> Measure:
    return Measure(key, text, _in(" km"), gap=300, ratio=1.15, rising=True)


# Dailies take these in turn, so like ones are kept apart.
MEASURES = [
    Measure("area", message("Countries by area, largest first"), _in(" km²"), ratio=1.3),
    _by_birth("writers", message("Writers by birth, earliest first")),
    Measure(
        "calories",
        message("Foods by calories in 100 g, most first"),
        _in(" kcal"),
        gap=15,
        ratio=1.35,
    ),
    Measure("latitude", message("Cities from north to south"), _latitude, gap=3),
    Measure("density", message("Elements by density, densest first"), _in(" g/cm³", 1), ratio=1.15),
    _by_birth("leaders", message("Rulers and leaders by birth, earliest first")),
    Measure("population", message("Countries by population, largest first"), _millions, ratio=1.35),
    _by_distance("from-london", message("Cities by distance from London, nearest first")),
    _by_birth("musicians", message("Composers and musicians by birth, earliest first")),
    Measure(
        "protein",
        message("Foods by protein in 100 g, most first"),
        _in(" g", 1),
        gap=1.5,
        ratio=1.35,
    ),
    Measure(
        "summit",
        message("Countries by their highest point, highest first"),
        _in(" m"),
        gap=300,
        ratio=1.15,
    ),
    _by_birth("scientists", message("Scientists and inventors by birth, earliest first")),
    Measure(
        "longitude",
        message("Cities from west to east, starting at the date line"),
        _longitude,
        gap=5,
        rising=True,
    ),
    Measure(
        "atomic-number",
        message("Elements by atomic number, lowest first"),
        _in(""),
        gap=3,
        rising=True,
    ),
    _by_birth("artists", message("Artists by birth, earliest first")),
    _by_distance("from-new-york", message("Cities by distance from New York, nearest first")),
    Measure("melting", message("Elements by melting point, highest first"), _in(" °C"), gap=100),
    Measure("fat", message("Foods by fat in 100 g, most first"), _in(" g", 1), gap=2, ratio=1.4),
    _by_birth("people", message("Famous people by birth, earliest first")),
]
