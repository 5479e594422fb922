from playwright.sync_api import expect

from tests.web.browser.tab import PHONE

SCRIPTS = """
    from zebradoodle import Mode, WordList, hookimpl

    @hookimpl
    def zebradoodle_modes():
        words = WordList(answers=["éiıßかが"])
        return [Mode(name="scripts", boards=1, budget=6, dictionary=words)]
"""


def test_shortcuts_and_other_keys_type_nothing_and_typing_asks_nothing(tab):
    tab.open("play/wordle").type("c")
    requests = []
    tab.page.on("request", lambda request: request.method == "GET" or requests.append(request))
    tab.press("Control+r", "Control+Shift+R", "CapsLock", "ArrowLeft", "Home", "F4")
    tab.type("R4anes")
    expect(tab.toast).to_have_text("“4” is not on this keyboard")
    tab.expect_typed("CRANE")
    assert requests == []


def test_enter_after_clicked_keys_plays_one_guess_and_no_more(tab):
    tab.open("play/wordle").press("Enter")
    tab.page.get_by_label("Menu").focus()
    for symbol in "CRANE":
        tab.key(symbol).click()
    tab.press("Enter", "Enter")
    tab.type("m")
    tab.expect_rows("CRANE")
    tab.expect_typed("M")
    expect(tab.toast).to_be_empty()


def test_no_key_is_lost_while_tiles_turn_and_a_win_gets_confetti(new_tab, answers):
    tab, (answer,) = new_tab(reduced_motion="no-preference"), answers("wordle")
    tab.open("play/wordle")
    tab.page.evaluate(
        """new MutationObserver(() => (window.cheered ||= !!document.querySelector(".confetti")))
            .observe(document.body, { childList: true })"""
    )
    tab.type(f"aahed\nzoeas\n{answer}\n")
    tab.expect_rows("AAHED", "ZOEAS", answer)
    expect(tab.result).to_be_visible()
    assert tab.page.evaluate("window.cheered")


def test_a_double_tap_types_two_letters_and_does_not_zoom(new_tab):
    tab = new_tab(PHONE).open("play/wordle")
    box = tab.key("E").bounding_box()
    for _ in range(2):
        tab.page.touchscreen.tap(box["x"] + 9, box["y"] + 9)
    tab.expect_typed("EE")
    assert tab.page.evaluate("visualViewport.scale") == 1
    field = tab.page.get_by_label("Your guess")
    expect(field).to_have_attribute("inputmode", "none")
    tab.click("Menu")
    tab.click("Use this device’s keyboard")
    expect(field).to_have_attribute("inputmode", "text")
    expect(field).to_be_focused()


def test_accents_cases_and_an_ime_give_one_tile_each(add_plugin, tab):
    add_plugin("scripts", SCRIPTS)
    tab.open("play/scripts").type("e\u0301iıß")
    tab.expect_typed("ÉİIß")
    ime = tab.page.context.new_cdp_session(tab.page)
    for text in ("k", "か", "かg", "かが"):
        ime.send("Input.imeSetComposition", {"text": text, "selectionStart": 9, "selectionEnd": 9})
    tab.expect_typed("ÉİIßかが")
    ime.send(
        "Input.dispatchKeyEvent", {"type": "keyDown", "key": "Enter", "windowsVirtualKeyCode": 229}
    )
    ime.send("Input.insertText", {"text": "かが"})
    tab.press("Backspace")
    tab.expect_typed("ÉİIßか")
    tab.guess("が")
    expect(tab.result).to_contain_text("You won in 1 guess")


def test_share_with_no_clipboard_gives_text_to_select(tab, answers):
    tab.page.add_init_script("delete Navigator.prototype.clipboard")
    tab.open("play/wordle").guess(*answers("wordle"))
    tab.click("Share")
    box = tab.page.get_by_label("Your result")
    expect(box).to_be_focused()
    expect(box).to_have_value("Zebradoodle Wordle 426 1/6\n\n🟩🟩🟩🟩🟩")
