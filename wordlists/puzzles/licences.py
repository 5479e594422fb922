"""Writes the credits and licence texts that ship beside the facts and the outlines."""

import importlib.metadata
from pathlib import Path

from wordlists import sources
from wordlists.notices import section, wordnet_licence


def countries(cache: Path) -> str:
    return _notice(
        section(
            sources.WORLD_ATLAS,
            "Outlines, which are joined, projected and simplified here. Made with Natural Earth, "
            "https://www.naturalearthdata.com, which is in the public domain.",
            sources.WORLD_ATLAS.read(cache, "LICENSE").decode(),
        ),
        _country_names(),
    )


def lineup(cache: Path) -> str:
    return _notice(
        section(
            sources.FACTBOOK,
            "Countries' areas, highest points and populations.",
            "The CIA's World Factbook is in the public domain.",
        ),
        section(
            sources.GEONAMES,
            "Where cities are. The figures are rounded here, and distances worked out from them.",
            "The data is by GeoNames, https://www.geonames.org, under CC BY 4.0,\n"
            "https://creativecommons.org/licenses/by/4.0/.",
        ),
        section(sources.MENDELEEV, "The elements.", sources.MENDELEEV.licence(cache)),
        section(
            sources.NUTRIENTS,
            "Foods. By the US Department of Agriculture, Agricultural Research Service: National "
            "Nutrient Database for Standard Reference, Release 28.",
            "The data is in the public domain.",
        ),
        section(sources.WORDNET, "Years of birth. By Princeton University.", wordnet_licence()),
        _country_names(),
    )


def _country_names() -> str:
    licence = importlib.metadata.distribution("babel").locate_file(
        "babel/locale-data/LICENSE.unicode"
    )
    credit = "Countries' names, from the Unicode Common Locale Data Repository."
    return section(sources.BABEL, credit, Path(str(licence)).read_text(encoding="utf-8"))


def _notice(*sections: str) -> str:
    preface = "This data was selected and adapted from the sources below. A model chose the things."
    return "\n\n\n".join([preface, *sections]) + "\n"
