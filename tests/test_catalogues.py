"""Our catalogues have every text, and `python -m translations` keeps a translator's work."""

import importlib
import pkgutil
import runpy
import sys
from pathlib import Path

import pytest
from babel.messages.pofile import read_po

from tests.support.packs import install
from translations import catalogues
from translations.extraction import template_for
from zebradoodle import _messages

SOURCES = catalogues.sources_by_folder()
GERMAN = r"""# By Ada.
msgid ""
msgstr ""
"Last-Translator: Ada\n"
"X-Language-Name: Deutsch\n"
"Content-Type: text/plain; charset=UTF-8\n"

# Not "Piepmatz".
#: birds.py
msgid "Bird"
msgstr "Vogel"

# Or "Horst"?
#: birds.py
#, fuzzy
msgid "Nest"
msgstr "Gelege"

"""


@pytest.fixture
def translate(tmp_path, monkeypatch, capsys):
    """Run the tool on a package with these texts. Returns what it prints."""

    def run(*texts, code="de"):
        (tmp_path / "birds.py").write_text("".join(f"message({text!r})\n" for text in texts))
        monkeypatch.setattr(sys, "argv", ["translations", code, "--package", str(tmp_path)])
        with pytest.raises(SystemExit):
            runpy.run_module("translations", run_name="__main__")
        return capsys.readouterr().out

    return run


@pytest.fixture
def german(tmp_path):
    (path := tmp_path / "locale/de.po").parent.mkdir()
    path.write_text(GERMAN)
    return path


@pytest.mark.slow
@pytest.mark.parametrize("folder", SOURCES, ids=lambda folder: folder.parent.name)
def test_each_catalogue_is_whole(folder, tmp_path, monkeypatch):
    packs = [path.name for path in catalogues.ROOT.glob("plugins/*") if (path / "src").is_dir()]
    install(packs, tmp_path / "packs", monkeypatch)
    template = template_for(SOURCES[folder])
    assert {path.stem for path in folder.glob("*.po")} >= {"ar", "de", "es", "fr"}
    for path in folder.glob("*.po"):
        assert list(catalogues.problems(path, template)) == [], path.name


def test_each_sentence_of_core_is_found():
    """A text that is put together, as with +, can't be read from the source."""
    found = template_for([Path(_messages.__file__).parent])
    for module in pkgutil.iter_modules(_messages.__path__, "zebradoodle._messages."):
        for value in vars(importlib.import_module(module.name)).values():
            if isinstance(value, _messages.Template) and " " in value.text:
                assert value.text in found


def test_comments_headers_and_unsure_entries_are_kept(translate, german):
    assert "3 texts, 2 to do" in translate("Bird", "Nest", "Egg")
    assert german.read_text() == GERMAN + '#: birds.py\nmsgid "Egg"\nmsgstr ""\n\n'


def test_the_work_on_a_text_that_goes_away_is_there_when_it_returns(translate, german):
    for _ in range(2):
        assert "1 texts, 1 to do" in translate("Egg")
        assert '#~ msgstr "Gelege"' in german.read_text()
    translate("Bird", "Nest")
    assert german.read_text() == GERMAN


def test_a_mark_is_found_though_no_installed_mode_has_it(translate, german):
    (german.parents[1] / "marks.py").write_text('CustomMark("too-far", "It has flown")')
    translate()
    assert 'msgid "too far"' in german.read_text()
    assert 'msgid "It has flown"' in german.read_text()


def test_a_catalogue_that_is_not_valid_is_named_and_left_alone(translate, german):
    german.write_text(broken := GERMAN.replace('msgstr "Vogel"', 'msgtsr "Vogel"'))
    assert "de.po is not valid" in translate("Bird")
    assert german.read_text() == broken


@pytest.mark.parametrize(
    ("code", "name", "plurals"),
    [("sr_Latn", "Srpski (latinica)", 3), ("zh_Hans", "中文 (简体)", 1)],
)
def test_a_new_catalogue_has_its_name_and_its_plurals(translate, tmp_path, code, name, plurals):
    translate("Bird", code=code)
    text = (tmp_path / f"locale/{code}.po").read_text("utf-8")
    assert f"X-Language-Name: {name}" in text
    assert read_po(text.splitlines()).num_plurals == plurals


@pytest.mark.parametrize(
    ("translation", "problem"),
    [
        ("", "not translated"),
        ("Schon geraten", "its values differ"),
        ("{wort} ist schon geraten", "its values differ"),
        ("{guess} ist schon geraten", "0 to do"),
    ],
)
def test_a_missing_text_or_value_is_found(translate, german, translation, problem):
    german.write_text(f'msgid "Already guessed {{guess}}"\nmsgstr "{translation}"\n')
    assert problem in translate("Already guessed {guess}")
