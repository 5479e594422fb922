"""A lesson on a phone."""

import pytest
from playwright.sync_api import expect

from tests.support.lists import Lists
from tests.web.browser.tab import PHONE

WEEKS = "word,clue,week\nélève,pupil,Week 1\nchat,,Week 1\nchien,,Week 2\nlapin,,Week 2"
VOICES = """
    window.spoken = [];
    window.SpeechSynthesisUtterance = class extends EventTarget {
        constructor(text) { super(); this.text = text; }
    };
    speechSynthesis.speak = ({ text, voice }) => spoken.push(`${voice.name}: ${text}`);
    speechSynthesis.getVoices = () => [
        { name: "online", lang: "fr-FR", localService: false },
        { name: "English", lang: "en-GB", localService: true },
        { name: "own", lang: "fr_CA", localService: location.search.endsWith("2") },
    ];
"""


def test_a_word_is_asked_by_its_clue_or_covered_or_in_the_devices_own_voice(home, new_tab, audit):
    Lists(home).add("Mots", WEEKS, game="spell", language="fr")
    tab = new_tab(PHONE)
    page, line = tab.page, tab.page.locator("#line")
    page.add_init_script(VOICES)
    tab.open("").click("Lesson: Mots")
    page.get_by_role("link", name="Week 1").tap()
    expect(page.locator("#prompt")).to_have_text("pupil")
    expect(line).to_have_attribute("autocorrect", "off")
    tab.click("é")
    tab.type("leve\n")
    expect(page.locator("#table")).to_contain_text("is spelt “élève”")
    expect(page.locator(".covered .word")).to_have_text("chat")
    audit(tab, ".covered")
    tab.type("c")
    page.reload()
    expect(line).to_have_value("c")
    expect(page.locator(".covered")).to_contain_text("Now spell it")
    expect(page.locator("#table")).not_to_contain_text("chat")
    line.fill("chat")
    tab.press("Enter")
    expect(page.locator("#prompt")).to_have_text("pupil")
    tab.type("élève\n")
    expect(page.locator("#table")).to_contain_text("éleve")
    expect(page.locator("#afterwards")).to_contain_text("1 of 2 words right first time")
    assert page.evaluate("spoken") == []
    expect(tab.open("results").page.locator(".words")).to_contain_text("éleve")

    tab.open("play/mots/practice?lesson=Week+2")
    tab.click("Hear the word")
    assert page.evaluate("spoken") == ["own: chien"] * 2
    expect(page.locator("#table")).not_to_contain_text("chien")
    tab.click("Show the word")
    expect(page.locator(".covered .word")).to_have_text("chien")


@pytest.mark.parametrize("query", ["?lesson=Week+1", ""])
def test_keys_that_are_pressed_while_it_loads_break_nothing(home, tab, query):
    Lists(home).add("Mots", WEEKS, game="spell")
    page, held = tab.page, []
    page.route("**/more-parts.js", lambda route: held.append(route))
    page.goto(f"{tab.site}play/mots/practice{query}", wait_until="commit")
    while not held:
        page.wait_for_timeout(20)
    assert page.locator(".boards").count() == (0 if query else 1)
    tab.type("ch")
    held[0].continue_()
    expect(page.locator("#line")).to_be_visible()
    assert tab.errors == []
