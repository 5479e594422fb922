"""Our catalogues have every text, keep its values, and read as gettext would read them."""

import pytest

from translations import catalogues
from translations.extraction import template_for
from zebradoodle._messages.po_file import printable_form, read_entries

SOURCES = catalogues.sources_by_folder()


@pytest.mark.slow
@pytest.mark.parametrize("folder", SOURCES, ids=lambda folder: folder.parent.name)
def test_each_catalogue_is_whole(folder, packs, languages):
    template = template_for(SOURCES[folder])
    assert {path.stem for path in folder.glob("*.po")} >= {"ar", "de", "es", "fr"}
    for path in folder.glob("*.po"):
        catalogue = catalogues.read(path)
        assert list(catalogues.problems(catalogue, template)) == [], path.name
        babels = {
            (entry.id[0] if entry.pluralizable else entry.id): entry.string
            for entry in catalogue
            if entry.id
        }
        ours = {text: entry.forms for text, entry in read_entries(path).items()}
        forms = {text: [s] if isinstance(s, str) else s for text, s in babels.items()}
        assert ours == {text: tuple(map(printable_form, each)) for text, each in forms.items()}


@pytest.mark.parametrize(
    ("translation", "problem"),
    [
        ("", "not translated"),
        ("Schon geraten", "its values differ"),
        ("{wort} ist schon geraten", "its values differ"),
        ("{guess} ist schon geraten", None),
    ],
)
def test_a_missing_text_or_value_is_found(translation, problem):
    template, catalogue = catalogues.Catalog(), catalogues.Catalog(locale="de")
    template.add("Already guessed {guess}")
    catalogue.add("Already guessed {guess}", translation)
    found = [line.partition(":")[0] for line in catalogues.problems(catalogue, template)]
    assert found == ([problem] if problem else [])
