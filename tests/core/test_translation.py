import datetime as dt

import pytest

from tests.support import made_up_language
from tests.support.made_up_language import english_in
from zebradoodle import Refusal, Translator, ZebradoodleError, deal, message
from zebradoodle._messages import formats

PLUGIN = """
    from zebradoodle import Mode, WordList, hookimpl

    @hookimpl
    def zebradoodle_modes():
        return [Mode(name="pets", boards=1, budget=6, dictionary=WordList(["cat", "dog"]),
                     description="Find a pet.")]
"""
POLISH = r"""
msgid ""
msgstr ""
"X-Language-Name: Polski\n"
"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && "
"(n%100<10 || n%100>=20) ? 1 : 2);\n"

msgid "Find a pet."
msgstr "Znajdź "
"\"zwierzę\"."

msgid "{count:,} cat"
msgid_plural "{count:,} cats"
msgstr[0] "{count:,} kot"
msgstr[1] "{count:,} koty"
msgstr[2] "{count:,} kotów"

msgid "12,345.6"
msgstr "12.345,6"

msgid "Hello, {name}"
msgstr "Cześć, {imie}"

#, fuzzy
msgid "Unsure"
msgstr "Niepewne"

#~ msgid "Gone"
#~ msgstr "Nie ma"
"""


@pytest.fixture
def polish(add_plugin):
    folder = add_plugin("pets", PLUGIN) / "locale"
    folder.mkdir()
    (folder / "pl.po").write_text(POLISH, encoding="utf-8", newline="\r\n")
    return Translator("tlh", "pl_PL.UTF-8")


@pytest.mark.parametrize(("count", "text"), [(1, "1 kot"), (22, "22 koty"), (1012, "1.012 kotów")])
def test_plurals_and_numbers_follow_the_language(polish, count, text):
    assert polish(message("{count:,} cat", "{count:,} cats", count=count)) == text


def test_a_plugin_brings_its_own_catalogue(polish, service):
    assert polish(service.player.rules("pets"))["rules"][0] == 'Znajdź "zwierzę".'
    assert service.player.rules("pets")["rules"][0] == "Find a pet."


def test_what_is_missing_unsure_or_broken_stays_in_english(polish):
    english = [message("Unsure"), message("Gone"), message("Hello, {name}", name="Ana")]
    assert polish(english) == ["Unsure", "Gone", "Hello, Ana"]


def test_a_regions_catalogue_comes_before_its_languages(add_plugin):
    folder = add_plugin("pets", PLUGIN) / "locale"
    folder.mkdir()
    both = 'msgid "Screen"\nmsgstr "Ecrã"\n\nmsgid "Word"\nmsgstr "Palavra"\n'
    (folder / "pt.po").write_text(both, encoding="utf-8")
    (folder / "pt_BR.po").write_text('msgid "Screen"\nmsgstr "Tela"\n', encoding="utf-8")
    assert Translator("pt-BR")([message("Screen"), message("Word")]) == ["Tela", "Palavra"]


def test_a_slip_in_a_pattern_or_a_plural_rule_leaves_the_english(add_plugin):
    folder = add_plugin("pets", PLUGIN) / "locale"
    folder.mkdir()
    slips = {
        formats.MONTHS: "styczeń luty marzec",
        formats.DATE: "{dzień} {month} {year}",
        formats.AND: "{first} i {last",
    }
    entries = [f'msgid "{english.text}"\nmsgstr "{text}"' for english, text in slips.items()]
    (folder / "pl.po").write_text("\n\n".join(entries), encoding="utf-8")
    (folder / "cs.po").write_text(POLISH.replace("n%10>=2", "n%0>=2"), encoding="utf-8")
    polish, czech = Translator("pl"), Translator("cs")
    assert polish.date("2026-12-25") == "25 December 2026"
    assert polish(message("{pets:and}", pets=["cat", "dog"])) == "cat and dog"
    assert czech(message("{count:,} cat", "{count:,} cats", count=2)) == "2 cats"


def test_a_players_own_text_is_never_translated(polish):
    assert polish({"definition": "Find a pet."}) == {"definition": "Find a pet."}


def test_the_environment_comes_first_then_the_setting_then_the_system(polish, service, monkeypatch):
    player = service.player
    monkeypatch.delenv("LANGUAGE")
    monkeypatch.setenv("LC_ALL", "pl_PL.UTF-8")
    assert player.language() == "pl"
    monkeypatch.setenv("LC_ALL", "en_GB.UTF-8")
    assert player.language() == "en"
    player.settings(language="pl")
    assert player.language() == "pl"
    monkeypatch.setenv("ZEBRADOODLE_LANGUAGE", "en")
    assert player.language() == "en"
    assert player.setting_choices()["language"]["choices"]["pl"] == "Polski"
    with pytest.raises(ZebradoodleError, match="language must be one of"):
        player.settings(language="tlh")


@pytest.mark.slow
def test_a_refusal_is_worded_whole_and_its_error_stays_english(add_plugin):
    made_up_language.install(add_plugin)
    translate = Translator(made_up_language.CODE)
    with pytest.raises(Refusal) as raised:
        deal("wordle", answers=["crane"], difficulty="hard").play("brick").play("slate")
    assert str(raised.value) == "Hard mode: 2nd letter must be R"
    assert english_in(translate(raised.value), ["nd"]) == []
    assert translate.date(dt.date(2026, 3, 2)) == "2 Màrch 2026"


def test_an_equation_keeps_its_direction_in_an_arabic_page(service):
    card = service.player.rules("nerdle")
    assert "\u20663+2*5=13\u2069" in Translator("ar", isolate=True)(card)["rules"][0]
    assert "\u2066" not in Translator("ar")(card)["rules"][0]
