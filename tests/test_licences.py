"""Each distribution's metadata names the licences of its words, and not only of its code."""

import re
from pathlib import Path

import pytest
from hatchling.metadata.core import ProjectMetadata
from hatchling.plugin.manager import PluginManager

from tests.support.packs import PACKS

ROOT = Path(__file__).parents[1]
# What a notice says, and the licence that this calls for.
LICENCES = {
    r"^scowl ": "LicenseRef-SCOWL",
    r"^wordnet-base ": "LicenseRef-WordNet",
    r"^wspanish ": "LicenseRef-Public-Domain",
    r"^symspellpy ": "CC-BY-3.0",
    r"^wordfreq ": "CC-BY-SA-4.0",
    r"^hunspell-ru ": "LicenseRef-Lebedev",
}


@pytest.mark.parametrize("project", [ROOT, *PACKS], ids=["main", *(pack.name for pack in PACKS)])
def test_the_licence_field_has_those_of_the_words(project):
    sources = [ROOT / "packages", *PACKS] if project == ROOT else [project]
    paths = [path for folder in sources for path in folder.rglob("NOTICE.txt")]
    notices = "\n".join(path.read_text("utf-8") for path in paths)
    needed = {name for sign, name in LICENCES.items() if re.search(sign, notices, re.MULTILINE)}
    needed.update(re.findall(r"passed on under (\S+)\.$", notices, re.MULTILINE))
    expression = ProjectMetadata(str(project), PluginManager()).core.license_expression
    assert bool(needed) == bool(notices)
    assert {"MIT", *needed} <= set(expression.split(" AND "))
