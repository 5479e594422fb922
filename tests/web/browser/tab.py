"""A player at a page."""

import re
from functools import partial

from playwright.sync_api import expect

SMALL_PHONE = {"width": 320, "height": 568}
PHONE = {"width": 360, "height": 640}
DESKTOP = {"width": 1366, "height": 768}
# Only a test that fails waits this long. Python can take a minute to start in a busy browser.
PATIENCE = 120_000

# Chromium logs every 4xx, and these two are how the API refuses a guess.
_REFUSALS = "status of (409|422)"


class Tab:
    def __init__(self, page, site, errors=None):
        self.page = page
        self.site = site
        self.errors = [] if errors is None else errors
        self._tolerated = [_REFUSALS]
        page.set_default_timeout(PATIENCE)
        page.on("pageerror", lambda error: self.errors.append(error.stack))
        page.on("console", self._logged)
        self.result = page.locator("dialog#result")
        self.toast = page.locator("#toasts")
        self.notices = page.locator("#notices")
        self.boards = page.locator(".board")

    def tolerate(self, pattern):
        self._tolerated.append(pattern)

    def another(self):
        """A second tab of the same browser."""
        return Tab(self.page.context.new_page(), self.site, self.errors)

    def open(self, path):
        self.page.goto(self.site + path)
        if path.startswith("play/"):
            self.expect_status("playing|won|lost")
        return self

    def type(self, text):
        self.page.keyboard.type(text)

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def guess(self, *guesses):
        for guess in guesses:
            self.page.keyboard.insert_text(guess)
            self.press("Enter")

    def click(self, name, within=None):
        within = within or self.page
        link = within.get_by_role("link", name=name, exact=True)
        within.get_by_role("button", name=name, exact=True).or_(link).click()

    def give_up(self):
        self.click("Menu")
        self.click("Give up")
        self.click("Give up", self.page.get_by_role("dialog", name="Give up?"))
        self.expect_status("lost")

    def tap(self, locator, times=1):
        """Tap the middle of where `locator` is now, whatever is there by the next tap."""
        box = locator.bounding_box()
        for _ in range(times):
            self.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    def touch(self, *locators, hold=0):
        """Put a finger on the first of `locators` for `hold` ms, and drag it through the rest."""
        boxes = [locator.bounding_box() for locator in locators]
        points = [{"x": b["x"] + b["width"] / 2, "y": b["y"] + b["height"] / 2} for b in boxes]
        send = partial(
            self.page.context.new_cdp_session(self.page).send, "Input.dispatchTouchEvent"
        )
        send({"type": "touchStart", "touchPoints": points[:1]})
        self.page.wait_for_timeout(hold)
        for point in points[1:]:
            send({"type": "touchMove", "touchPoints": [point]})
        send({"type": "touchEnd", "touchPoints": []})

    def tile(self, name):
        return self.page.locator(f'.piece[data-target="tile:{name}"]')

    def key(self, symbol):
        return self.page.locator(f'.key[data-key="{symbol}"]')

    def rows(self, board=0):
        return self.boards.nth(board).locator(".played")

    def expect_rows(self, *guesses, board=0):
        expect(self.rows(board)).to_have_text(list(guesses))

    def expect_typed(self, text):
        expect(self.page.locator(".current").first).to_have_text(text)

    def expect_status(self, pattern):
        expect(self.page.locator("#play")).to_have_attribute("data-status", re.compile(pattern))

    def come_back(self):
        """What the browser does when the player returns to this window."""
        self.page.evaluate("dispatchEvent(new Event('focus'))")

    def scrolls_sideways(self):
        return self.page.evaluate(
            """[document.documentElement, ...document.querySelectorAll("#table, .dialog-body")]
                .some((each) => each.scrollWidth > each.clientWidth)"""
        )

    def _logged(self, message):
        if message.type == "error" and not re.search("|".join(self._tolerated), message.text):
            self.errors.append(message.text)
