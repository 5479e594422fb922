"""The lists page, and challenges with any word."""

import json

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.web.browser.tab import PHONE

pytestmark = [pytest.mark.browser, pytest.mark.slow]


def choose(tab, name, data):
    file = {"name": name, "mimeType": "text/plain", "buffer": data}
    expect(tab.page.locator("#editor")).to_be_visible()
    tab.page.locator("[name=file]").set_input_files(file)


def test_a_list_is_previewed_added_updated_and_removed(tab, player):
    page, preview = tab.open("lists").page, tab.page.locator("#preview")
    choose(
        tab,
        "Week 1.csv",
        "Red group,Blue group\ncat,kapı\ndog,ağaç\nhen,x\nox,kuş\nant,<b>\nelk,şey".encode(
            "cp1254"
        ),
    )
    page.get_by_label("Encoding").select_option("windows-1254")
    page.get_by_label("Column 1", exact=True).select_option("ignore")
    page.get_by_label("Column 2", exact=True).select_option("word")
    expect(page.get_by_label("Line 3, column 2")).to_have_value("ağaç")
    expect(preview.locator(".left-out td")).to_contain_text(["4", "x"])
    assert len(player.modes()) == 4
    tab.click("Add the list")
    tab.click("Update")
    expect(page.get_by_label("Title")).to_have_value("Week 1")
    expect(page.locator("[name=budget]")).to_have_attribute("placeholder", "6")
    page.get_by_label("words themselves").fill("zebra: a striped horse")
    page.get_by_label("Title").fill("Week 2")
    tab.click("Update the list")
    tab.click("Play Week 2")
    tab.expect_status("playing")
    tab.guess("zebra")
    expect(tab.result).to_contain_text("a striped horse")
    tab.open("lists").click("Words and calendar")
    tab.click("Change the file or options")
    expect(page.get_by_label("Title")).to_have_value("Week 2")
    tab.click("Remove")
    tab.click("Remove it")
    expect(page.locator("#own")).to_contain_text("Removed Week 2")
    assert len(player.modes()) == 4


def test_pasted_cells_are_asked_about_and_corrected_on_a_phone(new_tab, audit, cli):
    tab = new_tab(PHONE).open("lists")
    page = tab.page
    page.get_by_label("words themselves").fill("Fruit:\napple\tlemon\ngrape\ttigre\n")
    audit(tab, ".question button")
    tab.click("Each column has words")
    expect(page.locator("#preview")).to_contain_text("4 words")
    page.get_by_label("Line 3, column 2").fill("tiger")
    page.get_by_label("Line 1, column 1").fill("fruit")
    tab.click("Put it back")
    expect(page.locator("#preview")).to_contain_text("5 words")
    page.get_by_text("Rules").click()
    page.get_by_label("Boards").fill("0")
    expect(page.locator("#preview .problem")).to_be_visible()
    page.get_by_label("Boards").fill("1")
    page.get_by_label("Title").fill("Mixed")
    tab.click("Add the list")
    expect(page.locator("#own")).to_contain_text("Mixed")
    words = json.loads(cli("lists", "show", "mixed", "--json").stdout)["words"]
    assert sorted(words) == ["APPLE", "FRUIT", "GRAPE", "LEMON", "TIGER"]


def test_the_form_marks_unshown_lines_and_offers_only_the_games_rules(tab):
    page = tab.open("lists").page
    words = "\n".join(f"{letter}at" for letter in "bcdefghjklmnp")
    choose(tab, "Term.txt", f"Week 1\n{words}\nWeek 2\ndog".encode())
    expect(page.locator(".sheet [data-gap] th")).to_have_text(["12", "15"])
    page.get_by_text("Rules").click()
    page.get_by_role("radio", name="Spell").check()
    expect(page.get_by_label("Boards")).to_be_hidden()
    expect(page.get_by_label("Allow hints")).to_be_visible()
    page.get_by_role("radio", name="Guess the word").check()
    expect(page.get_by_label("Boards")).to_be_visible()


def test_pictures_are_chosen_with_the_file_that_names_them(tab, tmp_path):
    page = tab.open("lists").page
    choose(tab, "Cats.csv", b"word,picture\nlion,photos/Lion.jpg\npuma,puma.png\n")
    expect(page.locator(".left-out tbody tr")).to_have_count(2)
    for name in ("lion.jpg", "puma.png"):
        Image.new("RGB", (900, 600), "orange").save(tmp_path / name)
    page.get_by_label("The pictures that cells name").set_input_files(
        [tmp_path / "lion.jpg", tmp_path / "puma.png"]
    )
    expect(page.locator(".left-out")).to_have_count(0)
    expect(page.locator(".sheet canvas")).to_have_count(2)


def test_a_name_is_a_challenge_with_a_clue(tab):
    page = tab.open("challenge").page
    page.get_by_label("Answer").fill("Maximilian")
    page.get_by_label("any word").check()
    page.get_by_label("Clue").fill("Your brother")
    tab.click("Make the link")
    tab.click("Try it yourself")
    tab.expect_status("playing")
    expect(page.get_by_text("Your brother").first).to_be_visible()
    tab.guess("maximilian")
    tab.expect_status("won")


def test_a_challenge_link_works_without_its_list(tab, tmp_path, cli):
    teacher, words = tmp_path / "teacher", tmp_path / "week.txt"
    words.write_text("zorbl")
    cli("lists", "add", "week", words, "--title", "Week 3", home=teacher)
    code = cli("challenge", "week", "zorbl", home=teacher).stdout.split()[0]
    tab.open(f"play/week?challenge={code}").guess("zorbl")
    expect(tab.result).to_contain_text("ZORBL")
