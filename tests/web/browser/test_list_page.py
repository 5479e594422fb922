"""One list's page: its table and its calendar."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.web.browser.tab import PHONE

pytestmark = [pytest.mark.browser, pytest.mark.slow]

TERM = "word,meaning,week\nant,an insect,Week 1\nbea,it stings,Week 1\ndog,,Week 2\nelk,,Week 2"


def test_a_word_and_a_date_are_edited_on_a_phone(new_tab, cli, audit):
    cli("lists", "add", "term", "-", "--days", "mon,tue", input=TERM)
    tab = new_tab(PHONE).open("list?name=term")
    tab.tolerate("status of 400")
    page = tab.page
    table, dialog = page.locator("#table"), page.get_by_role("dialog")
    answers = page.locator("#days td:last-child")
    audit(tab, "#days table")
    tab.click("bea")
    dialog.get_by_label("word").fill("b")
    tab.press("Enter")
    expect(dialog).to_contain_text("fewer than 2 tiles")
    dialog.get_by_label("word").fill("bee")
    dialog.get_by_label("meaning").fill("<b>it stings</b>")
    dialog.get_by_label("Next day").fill("2026-03-02")
    tab.click("Save")
    expect(answers).to_contain_text(["bee", "ant", "dog", "elk"])
    expect(table.get_by_role("button", name="bee")).to_be_focused()
    expect(table).to_contain_text("<b>it stings</b>")
    tab.click("Mon 9 Mar")
    tab.click("No puzzle on this day")
    expect(answers.nth(2)).to_have_text("No puzzle")
    tab.click("Add a row")
    dialog.get_by_label("word").fill("fox")
    tab.click("Save")
    tab.click("elk")
    tab.click("Remove the row")
    expect(table).not_to_contain_text("elk")
    tab.click("Undo the last change")
    expect(table).to_contain_text("elk")
    with page.expect_download() as download:
        tab.click("Download CSV")
    assert "fox,,Week 2" in Path(download.value.path()).read_text("utf-8-sig")
    assert "how it was already" in cli("lists", "update", "term", download.value.path()).stdout
