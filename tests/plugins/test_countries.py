import pytest

from tests.support.puzzles import a_year_of, hinted_moves, part, played, puzzles, refusal  # noqa: F401
from zebradoodle import Translator, ZebradoodleError, deal

pytestmark = pytest.mark.usefixtures("puzzles")


def of(country):
    return deal("countries", answers=[country])


def last_row(view):
    return [cell["text"] for cell in part(view, "table")["rows"][-1]]


@pytest.mark.parametrize(
    ("guess", "answer", "kilometres", "direction"),
    [
        ("Spain", "Germany", 1600, "↗ north-east"),
        ("Egypt", "South Africa", 6200, "↓ south"),
        ("Fiji", "Samoa", 1100, "→ east"),
        ("United States", "Japan", 9800, "← west"),
    ],
)
def test_a_wrong_guess_shows_the_distance_and_direction(guess, answer, kilometres, direction):
    name, distance, shown = last_row(of(answer).play(guess).view())
    assert (name, shown) == (guess, direction)
    assert int(distance.removesuffix(" km").replace(",", "")) == pytest.approx(kilometres, rel=0.1)


@pytest.mark.parametrize(
    ("country", "names"),
    [
        ("United States", "usa|U.S.A.|the United States of America|États-Unis|estados unidos"),
        ("Côte d'Ivoire", "ivory coast|cote divoire|Côte d’Ivoire|Elfenbeinküste"),
        ("Türkiye", "turkey|TURKIYE|Türkei|تركيا"),
        ("Germany", "Deutschland|ألمانيا|المانيا"),
        ("St. Lucia", "saint lucia|st lucia"),
        ("Bosnia and Herzegovina", "bosnia|Bosnia & Herzegovina|bosnia-herzegovina"),
        ("United Kingdom", "england|Scotland|Wales|Northern Ireland|Angleterre"),
        ("Democratic Republic of the Congo", "DRC|congo-kinshasa"),
    ],
)
def test_the_usual_other_names_are_accepted(country, names):
    for name in names.split("|"):
        view = of(country).play(name).view()
        assert (view["status"], view["answers"]) == ("won", [country]), name


def test_a_name_that_is_unknown_unclear_or_repeated_costs_nothing():
    game = of("Peru").play("Holland")
    assert "already tried Netherlands" in refusal(game, "netherlands")
    assert refusal(game, "frnace").endswith("Spelt like: France")
    assert refusal(game, "congo").count("Congo") == refusal(game, "korea").count("Korea") == 2
    assert refusal(game, "?") == "Not a country's name"
    with pytest.raises(ZebradoodleError, match="Not a country"):
        of("Atlantis")


def test_six_wrong_guesses_lose_and_the_player_may_go_on():
    game = played(of("Peru"), ["Japan", "Spain", "Cuba", "Brazil", "Chile", "Bolivia"])
    view = game.view()
    assert (view["status"], view["answers"]) == ("lost", ["Peru"])
    assert view["share"].splitlines()[-1] == "🟩🟩🟩🟩🟨↖️"
    assert not played(game, [":on", "peru"]).view()["open"]


def test_only_the_shapes_differ_between_two_countries_scenes():
    scenes = [of(name).view()["scene"] for name in ("Peru", "Japan")]
    shapes = [scene["parts"][1].pop("shapes") for scene in scenes]
    assert shapes[0] != shapes[1]
    assert scenes[0] == scenes[1]


@pytest.mark.parametrize("name", ["Russia", "France", "United States", "Chile", "Norway"])
def test_neither_far_islands_nor_the_date_line_shrink_an_outline(name):
    xs, ys = zip(*part(of(name).view(), "outline")["shapes"][0], strict=True)
    assert max(max(xs) - min(xs), max(ys) - min(ys)) > 800


@pytest.mark.slow
@pytest.mark.parametrize(
    ("language", "germany"),
    [("en", "Germany"), ("ar", "ألمانيا"), ("de", "Deutschland"), ("es", "Alemania"),
     ("fr", "Allemagne")],
)  # fmt: skip
def test_names_are_shown_in_the_players_language_and_each_is_accepted(player, language, germany):
    translate = Translator(language)
    assert last_row(translate(of("Peru").play("Germany").view()))[0] == germany
    names = player.keyboard(player.start("countries")["id"])["completions"]
    for name, shown in zip(names, translate(names), strict=True):
        assert of(name).play(shown).status == "won", shown


def test_a_hint_names_the_country_in_the_players_language(player):
    game = player.start("countries", answers=["Germany"])["id"]
    player.hint(game)
    hint = Translator("de")(player.hint(game))
    assert (hint["text"], hint["guess"]) == ("Versuch es mit Deutschland.", "Germany")


@pytest.mark.slow
def test_dailies_go_through_every_country_and_a_hint_wins_at_once():
    year = list(a_year_of("countries"))
    stock = set(year)
    assert len(set(year[: len(stock)])) == len(stock) > 170
    for answers in stock:
        assert hinted_moves("countries", answers) == list(answers)
        assert sum(map(len, part(of(*answers).view(), "outline")["shapes"])) > 15
