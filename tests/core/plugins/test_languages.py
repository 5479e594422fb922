import gzip

import pytest

from tests.support.playing import play
from zebradoodle import Alphabet, Language, WordList, ZebradoodleError, language

WELSH = """
from pathlib import Path
from zebradoodle import *

@hookimpl
def zebradoodle_languages():
    keys = Alphabet([[*"ABCDEHIORTW", "CH"]], {{"â": "A"}})
    return [Language("cy", "Cymraeg", keys, Path({folder!r}), [3, 4])]
"""


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "answers-3.txt").write_text("tâd\n", "utf-8")
    (tmp_path / "guesses-3.txt.gz").write_bytes(gzip.compress(b"coch\nbach\n"))
    (tmp_path / "definitions-3.tsv").write_text("tad\tfather\n")
    return tmp_path


@pytest.fixture
def welsh(add_plugin, folder):
    add_plugin("welsh", WELSH.format(folder=str(folder)))


@pytest.mark.usefixtures("welsh")
def test_a_language_reads_the_files_of_a_width(service):
    words = service.modes.language("CY").words(3)
    assert (words.answers, words.guesses) == (("TAD",), ("BACH", "COCH", "TAD"))
    assert (words.define("TAD"), words.spelling("TAD")) == ("father", "tâd")
    assert language("cy").words(4).guesses == ()
    with pytest.raises(ValueError, match="only of 3, 4"):
        language("cy").words(5)


@pytest.mark.usefixtures("welsh")
def test_a_word_list_borrows_the_alphabet_with_the_guesses():
    words = WordList(["châr"], language("cy").words(3))
    assert words.alphabet.split(words.answers[0]) == ("CH", "A", "R")
    assert words.refusal("COCH") is None


def test_a_mode_borrows_from_a_plugin_that_loads_later(service, add_mode, welsh):
    add_mode("borrower", dictionary="language('cy').words(3)")
    view = service.games.start("borrower")
    assert play(service, view, ["tâd"])["status"] == "won"


def test_an_unknown_language_is_told_what_there_is(service, add_mode):
    add_mode("borrower", dictionary="language('cy').words(3)")
    (problem,) = service.modes.problems()
    assert "No plugin offers the language “cy”. The languages are: en." in problem
    with pytest.raises(ZebradoodleError, match="“xx”"):
        service.modes.language("xx")


def test_a_hook_that_gives_something_else_is_skipped(service, add_plugin):
    add_plugin("odd", "from zebradoodle import *\n@hookimpl\ndef zebradoodle_languages(): yield 1")
    assert "must give a list of Language, not int" in service.modes.problems()[0]
    assert "CRANE" in language("en").words(5).answers


def test_a_missing_folder_is_not_an_empty_language(tmp_path):
    lost = Language("cy", "Cymraeg", Alphabet(["A"]), tmp_path / "gone", [3])
    with pytest.raises(FileNotFoundError, match="Cymraeg words are missing"):
        lost.words(3).refusal("AAA")
