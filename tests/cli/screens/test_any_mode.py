"""Modes that the screens know nothing about."""

import itertools

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.playing import answers_of, play
from tests.support.terminal import ENTER, TAB, ctrl
from zebradoodle_cli._screens.drawing.rows import RowShape
from zebradoodle_cli._screens.play.arranging import arrange
from zebradoodle_cli._screens.play.layout import Shape

ALPHABETS = [
    ("QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"),
    ("1234567890", "+-*/="),
    ("01",),
    tuple("".join(chr(0x3042 + row * 11 + key) for key in range(11)) for row in range(7)),
    tuple("".join(chr(0x4E00 + row * 11 + key) for key in range(11)) for row in range(40)),
]
rows = st.builds(
    lambda width, cells, signed: RowShape(
        width, cells=cells, headings=("A",) * len(cells), signed=signed
    ),
    st.integers(1, 20),
    st.sampled_from([(), (), (1, 1), (8, 8)]),
    st.booleans(),
)
shapes = st.builds(
    lambda boards, row, spare, keys, labels: Shape(
        boards, row, boards + spare, tuple(map(tuple, keys)), labels
    ),
    st.sampled_from([1, 1, 2, 3, 4, 8, 16, 32]) | st.integers(1, 64),
    rows,
    st.integers(0, 40),
    st.sampled_from(ALPHABETS),
    st.sampled_from([("Enter", "Del", "…"), ("Entrée", "Borrar", "…")]),
)


@given(shapes, st.integers(80, 220), st.integers(22, 70))
def test_every_mode_fits_from_80_by_24_up_with_no_part_over_another(shape, width, height):
    layout = arrange(shape, width, height)
    boxes = [*layout.boards, layout.keyboard]
    if layout.overview:
        boxes += [layout.overview.box, layout.overview.entry]
    assert layout.keys.width <= layout.keyboard.width
    for box in boxes:
        assert 0 <= box.x <= width - box.width
        assert 0 <= box.y <= height - box.height
    for a, b in itertools.combinations(boxes, 2):
        apart = [
            a.x - b.x - b.width,
            b.x - a.x - a.width,
            a.y - b.y - b.height,
            b.y - a.y - a.height,
        ]
        assert max(apart) >= 0


@pytest.mark.slow
@pytest.mark.parametrize(
    "mode", ["long", "crowd", "trio", "endless", "kana", "hanzi", "hanzi-vast", "russian", "signs"]
)
def test_a_mode_of_any_shape_is_played_to_its_result(odd_modes, open_app, service, mode):
    view = service.games.start(mode)
    *others, last = answers_of(service, view)
    play(service, view, others)
    app = open_app(mode)
    app.send(last)
    assert app.places(last)
    app.send(ENTER)
    assert "You won" in app.text
    app.send(TAB)
    assert app.places(last)


@pytest.mark.slow
def test_a_game_with_no_budget_grows_past_the_window(odd_modes, open_app, service):
    app = open_app("endless")
    words = service.modes.get("endless").dictionary.answers
    words = [w for w in words if w not in answers_of(service, app.view)][:30]
    play(service, app.view, words[:-1])
    app.pass_time()
    app.guess(words[-1])
    assert "30 guesses" in app.lines[0]
    assert app.places(words[-1])


@pytest.mark.parametrize(
    ("mode", "answer", "keys"),
    [
        ("french", "café", "cafe\u0301"),
        ("french", "étés", "e\u0301te\u0301sx\u0301"),
        ("german", "spaß", "spaß"),
        ("turkish", "ilık", "ilık"),
        ("signs", "q?[y", "q?[y"),
    ],
)
def test_each_symbol_takes_one_tile(odd_modes, open_app, mode, answer, keys):
    app = open_app(mode, answer)
    app.guess(keys)
    assert "You won in 1 guess" in app.text


def test_an_accent_typed_after_its_letter_can_fold_or_make_another_letter(packs, open_app):
    app = open_app("palabra")
    app.send("n\u0303a\u0301n")
    assert app.places("ÑAN")


def test_an_alphabet_too_large_to_show_comes_in_pages(odd_modes, open_app):
    app = open_app("hanzi")
    assert "一" in app.text
    app.send(ctrl("k"))
    assert "一" not in app.text


def test_a_plugins_text_cannot_steer_the_terminal(add_plugin, open_app):
    add_plugin(
        "loud",
        r"""
        from zebradoodle import Mode, WordList, hookimpl

        class Loud(WordList):
            def refusal(self, guess):
                return None if guess == "CAT" else "no\x1b[5m\x07"

        @hookimpl
        def zebradoodle_modes():
            words = Loud(answers=["cat"])
            return [Mode(name="loud", title="A\x1b[5mB", boards=1, budget=3, dictionary=words)]
        """,
    )
    app = open_app("loud")
    app.guess("dog")
    assert "no\ufffd[5m" in app.text
    assert "\x1b[5m" not in app.written
    assert "\x07" not in app.written
