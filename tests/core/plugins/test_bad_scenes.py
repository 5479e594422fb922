"""A puzzle that raises, or gives a scene of the wrong types, spoils no save."""

import dataclasses

import pytest

from tests.support.playing import exported
from zebradoodle import (
    Boards,
    Button,
    Cell,
    CustomMark,
    Ending,
    Grid,
    Items,
    Known,
    Line,
    Meter,
    Outline,
    Pick,
    Picture,
    Puzzle,
    Result,
    Scene,
    Table,
    Text,
    TextBox,
    Tile,
    Tiles,
    Typing,
    ZebradoodleError,
    deal,
)
from zebradoodle_modes import english

GRID = Grid([Line("AB", cells=[Cell("1")])], known=Known())
PARTS = [
    Text("A"), Meter(1, "A"), Boards([GRID], 2), Tiles([[Tile("A")]]), Table([[Cell("A")]]),
    Items(["A"]), Outline([[(0, 0), (9.5, 9), (0, 9)]], "A"), Picture(b"<svg/>", "A"),
]  # fmt: skip
SCENES = [
    Scene(PARTS, Pick(), buttons=[Button("A", "A")], ending=Ending("A")),
    Scene([Boards([Grid([])], 2)], Typing(english(5).alphabet)),
    Scene([], TextBox()),
]


class Showing(Puzzle):
    """After a move, its scene is `second`, which is raised if it is an error."""

    second: object = None

    def deal(self, chance):
        return ["A"]

    def start(self, answers):
        return 0

    def move(self, state, move):
        return state + 1

    def result(self, state):
        return Result(True, state) if state > 1 else None

    def scene(self, state):
        if state and isinstance(self.second, BaseException):
            raise self.second
        return self.second if state else SCENES[0]


def spoilt(value, wrong):
    """`value` with each of its fields, at any depth, made `wrong` in turn."""
    if isinstance(value, list):
        for at, each in enumerate(value):
            yield from (
                [*value[:at], bad, *value[at + 1 :]] for bad in [wrong, *spoilt(each, wrong)]
            )
    elif dataclasses.is_dataclass(value) and type(value).__name__ != "Alphabet":
        for field in dataclasses.fields(value):
            if field.type is not bool:
                for bad in [wrong, *spoilt(getattr(value, field.name), wrong)]:
                    yield dataclasses.replace(value, **{field.name: bad})


@pytest.mark.parametrize(
    "wrong", [object(), 1.5, [object()], {1: 2j}], ids=["object", "float", "list", "dict"]
)
def test_a_wrong_type_anywhere_is_named_with_the_mode_and_the_field(wrong):
    scenes = [bad for scene in SCENES for bad in spoilt(scene, wrong)]
    assert len(scenes) > 100
    for scene in scenes:
        with pytest.raises(ZebradoodleError, match=r"broken.*\w+\.\w+ must be "):
            deal(Showing(name="broken", second=scene)).play("A").view()


@pytest.mark.parametrize(
    ("second", "cause"),
    [
        (None, "must return a Scene, not None"),
        (Scene([Text(5)]), "Text.text must be str, not 5"),
        (Scene([Items("OAK")]), r"Items.items must be list\[Cell \| str\], not 'OAK'"),
        (Scene([Picture("bird.png", "A bird")]), "Picture.data must be bytes"),
        (Scene([Picture(b"<script>", "A bird")]), "PNG, JPEG"),
        (KeyError("oak"), "KeyError: 'oak'"),
        (SystemExit(3), r"exit\(3\)"),
    ],
)
def test_the_move_is_not_saved(player, add_modes, second, cause):
    add_modes(Showing(name="broken", second=second))
    game = player.start("broken")["id"]
    player.give_up(player.start("wordle")["id"])
    before = exported()
    with pytest.raises(ZebradoodleError, match=f"broken.*{cause}"):
        player.guess(game, "A")
    assert (exported(), player.view(game)["guesses"]) == (before, [])


@pytest.mark.parametrize("name", ["start", "move"])
def test_a_function_that_returns_nothing_is_the_one_named(name):
    mode = type("Forgetful", (Showing,), {name: lambda *_: None})(name="forgetful")
    with pytest.raises(ZebradoodleError, match=rf"{name}\(\) must return"):
        deal(mode).play("a")


def test_a_colour_that_is_not_on_offer_is_named():
    with pytest.raises(ValueError, match=r"colour: use one of green, .*, not 'pink'"):
        CustomMark("green", "Go", colour="pink")
