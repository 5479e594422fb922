"""Builds the names, centres and outlines of the countries."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

import numpy as np
from babel import Locale
from babel.core import get_global

from wordlists import labels
from wordlists.puzzles.outlines import Ring, outline
from wordlists.sources import BABEL, WORLD_ATLAS

LANGUAGES = ("ar", "de", "es", "fr")

# Natural Earth draws who holds the land. These parts go with the country that most maps show.
_PART_OF = {
    "Akrotiri": "CY",
    "Baikonur": "KZ",
    "Cyprus U.N. Buffer Zone": "CY",
    "Dhekelia": "CY",
    "Kosovo": "XK",
    "N. Cyprus": "CY",
    "Somaliland": "SO",
    "USNB Guantanamo Bay": "CU",
}
_TWO_COUNTRIES = "Congo"  # A player who says just this is asked which.
_UNPEOPLED = {"AQ", "UM"}
_CRIMEA = (34.3, 45.3)
_SOUTH_OF_MOROCCO = 27.66
# Without their farther islands these would be hard to know. In kilometres.
_REACH = {"BS": 150, "CV": 220, "GQ": 200, "KM": 90, "SB": 120, "ST": 160, "VU": 130}
# Svalbard would crowd the rest of Norway out.
_NORTH_EDGE = {"NO": 72}

Arcs = list[int]
"""Numbers of the lines that make a border. `~n` is line n, backwards."""


def build(cache: Path) -> Iterator[tuple[str, list[str]]]:
    BABEL.require()
    borders, names = _borders(cache, "10m"), english_names()
    # The finer map has no room for the Vatican, which the coarser one draws larger than it is.
    borders["VA"] = _borders(cache, "50m")["VA"]
    others, not_dealt = _other_names(), labels.words("countries/not-dealt")
    rows, drawings = [], []
    for code, rings in borders.items():
        name, drawn = names[code], outline(rings, _REACH.get(code, 0))
        known_as = [*(_name(code, each) for each in ("en", *LANGUAGES)), *others.get(code, ())]
        centre = f"{drawn.latitude:.2f}\t{drawn.longitude:.2f}"
        use = "guess" if code in not_dealt else "answer"
        rows.append("\t".join([name, use, centre, *sorted(set(known_as) - {name, _TWO_COUNTRIES})]))
        drawings.append("\t".join([name, *map(_steps, drawn.shapes)]))
    yield "countries.tsv", rows
    yield "outlines.tsv.gz", drawings
    for language in LANGUAGES:
        entries = {names[code]: _name(code, language) for code in borders}
        entries[""] = f"Language: {language}\\nContent-Type: text/plain; charset=UTF-8\\n"
        yield f"locale/{language}.po", [f'msgid "{a}"\nmsgstr "{b}"\n' for a, b in entries.items()]


def english_names() -> dict[str, str]:
    """By ISO code."""
    return {code: _name(code, "en") for code in map(str, Locale("en").territories)}


def _name(code: str, language: str) -> str:
    renamed = {(row[0], row[1]): row[2] for row in labels.rows("countries/shown")}
    name = renamed.get((code, language)) or str(Locale(language).territories[code])
    return name.replace(" & ", " and ").replace("’", "'") if language == "en" else name


def _other_names() -> dict[str, list[str]]:
    others = {code: names for code, *names in labels.rows("countries/other-names")}
    for code, language, _ in labels.rows("countries/shown"):
        others.setdefault(code, []).append(Locale(language).territories[code])
    return others


def _borders(cache: Path, detail: str) -> dict[str, list[Ring]]:
    atlas = json.loads(WORLD_ATLAS.read(cache, f"countries-{detail}.json"))
    scale, origin = atlas["transform"]["scale"], atlas["transform"]["translate"]
    lines = [np.cumsum(arc, axis=0) * scale + origin for arc in atlas["arcs"]]
    for line in lines:
        line[np.isclose(line[:, 0], 180), 0] = -180
    lines += [line[::-1] for line in reversed(lines)]
    arcs: dict[str, Arcs] = defaultdict(list)
    for area in atlas["objects"]["countries"]["geometries"]:
        [code] = get_global("territory_aliases").get(area.get("id"), [None])
        code = _PART_OF.get(area["properties"]["name"], code)
        for polygon in area["arcs"] if area["type"] == "MultiPolygon" else [area["arcs"]]:
            points = np.vstack([lines[arc] for arc in polygon[0]])
            owner = "UA" if np.linalg.norm(points.mean(axis=0) - _CRIMEA) < 1 else code
            if (
                owner
                and owner not in _UNPEOPLED
                and points[:, 1].min() < _NORTH_EDGE.get(owner, 90)
            ):
                arcs[owner] += [arc for ring in polygon for arc in ring]
    borders = {code: list(_joined(own, lines)) for code, own in arcs.items()}
    borders["MA"] = [ring[ring[:, 1] >= _SOUTH_OF_MOROCCO] for ring in borders["MA"]]
    return {
        code: drawable
        for code, rings in borders.items()
        if (drawable := [ring for ring in rings if len(np.unique(ring, axis=0)) > 2])
    }


def _joined(arcs: Arcs, lines: list[Ring]) -> Iterator[Ring]:
    """The rings that `arcs` make, less any line that two parts of the country share."""
    left = [lines[arc] for arc in (Counter(arcs) - Counter(~arc for arc in arcs)).elements()]
    while left:
        ring = left.pop(0)
        while (ring[0] != ring[-1]).any():
            following = next(n for n, line in enumerate(left) if (line[0] == ring[-1]).all())
            ring = np.vstack([ring, left.pop(following)[1:]])
        yield ring[:-1]


def _steps(shape: list[tuple[int, int]]) -> str:
    """Each point as a step from the last, which packs far better."""
    return " ".join(f"{x - a} {y - b}" for (a, b), (x, y) in pairwise([(0, 0), *shape]))
