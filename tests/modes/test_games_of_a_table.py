"""Compare, clues, groups and order, each made from a spreadsheet."""

import io
import json

import pytest
from PIL import Image

CLUBS = """Club,Country,Founded,Capacity,Colours,Last title
1. FC Köln,Germany,1948,"50,000","Red, White",1978-04-29
Arsenal,England,1886,"60,704","Red, White",2004-04-25
Borussia Mönchengladbach,Germany,1900,"54,042","Black, White, Green",1977-05-21
Real Madrid,Spain,1902,"83,186",White,2024-05-04
Juventus,Italy,1897,"41,507","Black, White",2020-07-26
Paris Saint-Germain,France,1970,"47,929","Blue, Red",2025-04-05
AFC Ajax,Netherlands,1900,"55,865","White, Red",2022-05-11
Chelsea,England,1905,,Blue,2017-05-12
"""
GROUPS = {
    "Trees": "oak elm ash fir yew",
    "Fish": "cod eel ray bass",
    "Tools": "saw axe awl file",
    "Music": "drum flute harp bass",
    "Pets": "cat dog hen pig",
}


@pytest.fixture
def add(cli, tmp_path):
    def add(game, text):
        (tmp_path / "sheet.csv").write_text(text, encoding="utf-8")
        return cli("lists", "add", "mine", tmp_path / "sheet.csv", "--game", game)

    return add


def parts(view, kind):
    return [part for part in view["scene"]["parts"] if part["kind"] == kind]


def won_by_hints(player, view):
    while view["open"]:
        view = player.guess(view["id"], player.hint(view["id"], 2)["guess"])
        assert view["error"] is None
    assert view["status"] == "won"
    return view


def test_compare_says_higher_lower_and_partly_and_names_keep_their_spelling(add, player):
    add("compare", CLUBS)
    game = player.start("mine", answers=["afc ajax"])["id"]
    assert "not on the list" in player.guess(game, "Leeds")["error"]
    for name in ("1 fc koln", "JUVENTUS", "chelsea"):
        view = player.guess(game, name)
    (table,) = parts(view, "table")
    assert view["guesses"] == ["1. FC Köln", "Juventus", "Chelsea"]
    assert [[cell["mark"] for cell in row[1:]] for row in table["rows"]] == [
        ["different", "lower", "higher", "correct", "higher"],
        ["different", "higher", "higher", "partly", "higher"],
        ["different", "lower", "unmarked", "different", "higher"],
    ]
    assert "Ajax" not in json.dumps(view)
    assert "Borussia Mönchengladbach" in player.keyboard(game)["completions"]
    assert won_by_hints(player, view)["answers"] == ["AFC Ajax"]


def test_a_name_is_found_by_the_plain_form_of_its_characters(add, player):
    add("compare", "Film,Year\nAlien,1979\nAliens,1986\nAlien³,1992\n")
    game = player.start("mine", answers=["Alien"])["id"]
    assert player.guess(game, "alien 3")["guesses"] == ["Alien³"]


def test_each_miss_shows_one_more_clue_and_a_picture_is_one(add, player, tmp_path):
    Image.new("RGB", (8, 8)).save(picture := io.BytesIO(), "PNG")
    (tmp_path / "chairs.png").write_bytes(picture.getvalue())
    add("clues", "answer,clue 1,clue 2,picture,source\nCafé Müller,A dance,1978,chairs.png,notes\n")
    view = player.start("mine")
    assert ("A dance" in str(view), "1978" in str(view)) == (True, False)
    view = player.guess(view["id"], "swan lake")
    assert ("1978" in str(view), parts(view, "picture")) == (True, [])
    view = player.guess(view["id"], view["scene"]["buttons"][0]["move"])
    assert parts(view, "picture")[0]["url"].startswith("data:image/")
    assert not any(word in json.dumps(view["scene"]) for word in ("chairs", "Caf", '"notes"'))
    assert player.guess(view["id"], "cafe muller")["result"]["score"] == 3


def test_groups_never_deals_a_word_that_fits_two_of_them(add, player):
    rows = [f"{word},{group}" for group, words in GROUPS.items() for word in words.split()]
    add("groups", "\n".join(["word,group", *rows]))
    for seed in range(8):
        answers = won_by_hints(player, player.start("mine", seed=seed))["answers"]
        labels = [answer.partition(":")[0] for answer in answers]
        assert labels == [group for group in GROUPS if group in labels]
        assert not {"Fish", "Music"} <= set(labels)


def test_order_goes_by_the_first_column_of_numbers_and_deals_no_tie(add, player):
    add("order", CLUBS)
    for seed in range(8):
        view = player.start("mine", seed=seed)
        assert view["prompt"] == "Founded: the lowest or earliest first"
        years = won_by_hints(player, view)["answers"][7:]
        assert (years, len(years)) == (sorted(set(years)), 6)


@pytest.mark.parametrize("game", ["compare", "clues", "groups", "order"])
def test_a_table_that_lacks_the_columns_is_told_what_it_needs(add, game):
    result = add(game, "apple\nlemon\ngrape\n")
    assert (result.exit_code != 0, "It needs" in result.output) == (True, True)
