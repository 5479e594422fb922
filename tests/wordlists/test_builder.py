import hashlib
import zipfile

import pytest

from wordlists.definitions import define, plain, shorten
from wordlists.english import is_everyday, is_fair, is_form_of
from wordlists.lexicon import Lexicon
from wordlists.sources import Archive, BuildError
from wordlists.spanish import fold
from wordlists.wordnet import Sense, read_sense


def lexicon(levels, count=10**6, names=()):
    return Lexicon(
        playable=set(levels),
        levels=levels,
        counts=dict.fromkeys(levels, count),
        names=set(names),
        flagged=set(),
        senses={word: [Sense("n.", "a thing")] for word in levels},
    )


@pytest.mark.parametrize(
    ("word", "base"),
    [
        ("cats", "cat"),
        ("boxes", "box"),
        ("flies", "fly"),
        ("wolves", "wolf"),
        ("quizzes", "quiz"),
        ("baked", "bake"),
        ("tried", "try"),
        ("hopping", "hop"),
        ("lying", "lie"),
        ("happiest", "happy"),
    ],
)
def test_regular_inflections_are_traced_to_their_base(word, base):
    assert is_form_of(word, {base})


@pytest.mark.parametrize(("word", "other"), [("brass", "bras"), ("cares", "car"), ("sing", "s")])
def test_a_lookalike_is_not_an_inflection(word, other):
    assert not is_form_of(word, {other})


def test_a_plural_is_everyday_but_not_a_fair_answer():
    words = lexicon({"boat": 10, "boats": 10})
    assert is_fair("boat", words)
    assert not is_fair("boats", words)
    assert is_everyday("boats", {"boat"}, words)


def test_a_high_level_or_being_a_name_counts_against_a_word():
    words = lexicon({"otter": 35, "smith": 35, "llano": 60}, count=10**5, names=["smith"])
    assert [word for word in words.levels if is_fair(word, words)] == ["otter"]


def test_a_gloss_loses_its_examples_and_asides():
    gloss = '(botany) a plant (such as ivy) that climbs up walls; "it grew"'
    assert plain(gloss) == "a plant that climbs up walls"


def test_a_very_short_gloss_keeps_its_next_statement():
    assert plain("not ever; at no time") == "not ever, at no time"


def test_long_text_is_cut_at_a_clause_or_not_at_all():
    assert shorten("n. a small boat, especially one with oars", 30) == "n. a small boat"
    assert shorten("n. a small flat open wooden river boat", 30) is None


def test_the_commoner_part_of_speech_is_defined_first():
    senses = [Sense("n.", "a quick run", uses=3), Sense("v.", "move fast", uses=9)]
    assert define("dash", senses) == "v. move fast; n. a quick run"


def test_a_second_sense_that_repeats_the_word_is_left_out():
    senses = [Sense("n.", "an emblem"), Sense("v.", "put a badge on")]
    assert define("badge", senses) == "n. an emblem"


def test_offensive_and_unsuitable_senses_are_skipped():
    senses = [Sense("n.", "an insult", offensive=True), Sense("n.", "street name for a drug")]
    assert define("spade", senses) is None
    assert define("spade", [*senses, Sense("n.", "a digging tool")]) == "n. a digging tool"


def test_a_usage_mark_applies_only_to_the_synonym_it_points_from():
    synset = "00000001 18 n 03 kind 0 unkind 0 Name 0 001 ;u 06717170 n 0201 | a person"
    assert not read_sense("kind", "n.", synset, 0).offensive
    assert read_sense("unkind", "n.", synset, 0).offensive
    assert read_sense("name", "n.", synset, 0) is None


@pytest.mark.parametrize(
    ("word", "folded"), [("árbol", "arbol"), ("cañón", "cañon"), ("nin\u0303ez", "niñez")]
)
def test_folding_drops_accents_and_keeps_enye(word, folded):
    assert fold(word) == folded


def test_a_cached_archive_is_read_only_if_it_matches_its_pin(tmp_path):
    path = tmp_path / "words-1.0-py3-none-any.whl"
    with zipfile.ZipFile(path, "w") as wheel:
        wheel.writestr("list.txt", "otter")
    digest = hashlib.sha256(path.read_bytes()).hexdigest()
    assert Archive("PyPI", "words", "1.0", digest).read(tmp_path, "list.txt") == b"otter"
    with pytest.raises(BuildError, match="does not match its pinned SHA-256"):
        Archive("PyPI", "words", "1.0", "0" * 64).read(tmp_path, "list.txt")
