import pytest
from hypothesis import given
from hypothesis import strategies as st

from zebradoodle import Alphabet
from zebradoodle._rules.alphabet import spellings
from zebradoodle._rules.scripts import QWERTY
from zebradoodle._rules.settings import LAYOUTS, arranged


@pytest.mark.parametrize(
    ("words", "typed", "symbols"),
    [
        (["crane"], "  cR an\te\r\n", "CRANE"),
        (["crane"], "\ufeffｃｒａｎｅ", "CRANE"),
        (["café"], "cafe\u0301", "CAFÉ"),
        (["straße"], "straße", "STRAßE"),
        (["straße"], "STRAẞE", "STRAßE"),
        (["kız", "kil"], "iıİI", "İIİI"),
        (["año"], "an\u0303o", "AÑO"),
        (["λογος"], "λογος", "ΛΟΓΟΣ"),
        (["ねこ"], "ねこ", "ねこ"),
        (["crane"], "éß", "éß"),
    ],
)
def test_typed_text_becomes_one_symbol_a_tile(words, typed, symbols):
    assert Alphabet.of(words).read(typed) == symbols


def test_folds_work_in_either_case():
    assert Alphabet(["ANÑ"], folds={"á": "A"}).read("áÁñn") == "AAÑN"


def test_worked_out_keys_give_nothing_away():
    assert Alphabet.of(["abba"]).rows == QWERTY
    assert Alphabet.of(["año"]).rows == (*QWERTY, "Ñ")
    assert Alphabet.of(["11"]).rows == ("1234567890",)
    assert [len(Alphabet.of([word]).symbols) for word in ("кот", "και", "שלום")] == [32, 24, 27]
    assert Alphabet.of(["ねこ"]).rows == ("こね",)


@pytest.mark.parametrize(
    ("rows", "folds", "field"), [(["A\x07"], {}, "rows"), (["A"], {"é": "E"}, "folds")]
)
def test_an_alphabet_that_could_not_be_typed_is_refused(rows, folds, field):
    with pytest.raises(ValueError, match=field):
        Alphabet(rows, folds)


@given(st.lists(st.text(st.characters(categories=["Ll", "Lu"], max_codepoint=0x58F), min_size=1)))
def test_a_worked_out_alphabet_spells_its_words_and_a_screen_agrees(words):
    alphabet = Alphabet.of(words)
    for word in words:
        assert set(alphabet.read(word)) <= set(alphabet.symbols)
        assert alphabet.read(alphabet.read(word)) == alphabet.read(word)
    assert all(alphabet.read(char) == symbol for char, symbol in spellings(alphabet).items())


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_layout_moves_keys_and_loses_none(layout):
    rows = ["QWERTYUIOP", "ASDFGHJKLÑ", "ZXCVBNM"]
    moved = arranged(rows, layout)
    assert moved != rows
    assert sorted("".join(moved)) == sorted("".join(rows))
    assert arranged(["123", "+-"], layout) == ["123", "+-"]
