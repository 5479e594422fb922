"""Make docs/pictures/web-*.png from the real pages, in Chromium.

    python docs/pictures/web.py

Needs Playwright, Pillow and a `chromium` on PATH.
"""

import datetime as dt
import io
import shutil
import tempfile
import threading
from pathlib import Path

from PIL import Image
from playwright.sync_api import Browser, sync_playwright

from zebradoodle._service import Service
from zebradoodle_web._server import Server

HERE = Path(__file__).parent
# Early in the schedule, so that the pictures spoil nobody's daily.
DAYS = [dt.datetime(2025, 1, day, 9, 30, tzinfo=dt.UTC) for day in range(1, 15)]
OPENERS = ["CRANE", "MOIST", "BULKY"]
PHONE, LAPTOP = (360, 700), (1366, 768)
GAP = 32


def play(service: Service, mode: str, openers: int, solves: int) -> None:
    game_id = service.games.start(mode)["id"]
    answers = service.games.load(game_id)[1].position.puzzle.answers
    for guess in [*OPENERS[:openers], *answers[::-3][:solves]]:
        service.games.guess(game_id, guess)


def photograph(
    browser: Browser, link: str, size: tuple[int, int], typed: str = "", dark: bool = False
) -> Image.Image:
    page = browser.new_page(
        viewport={"width": size[0], "height": size[1]},
        device_scale_factor=1.5 if size == PHONE else 1,
        color_scheme="dark" if dark else "light",
        reduced_motion="reduce",
        locale="en-GB",
    )
    page.goto(link, wait_until="networkidle")
    page.keyboard.type(typed)
    picture = Image.open(io.BytesIO(page.screenshot()))
    page.close()
    return picture


def save(name: str, *pictures: Image.Image) -> None:
    width, height = pictures[0].size
    sheet = Image.new("RGB", ((width + GAP) * len(pictures) - GAP, height), "#8b8794")
    for index, picture in enumerate(pictures):
        sheet.paste(picture, ((width + GAP) * index, 0))
    small = sheet.quantize(256, Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE)
    small.save(HERE / f"web-{name}.png", optimize=True)


def main() -> None:
    with tempfile.TemporaryDirectory() as home, sync_playwright() as playwright:
        for index, day in enumerate(DAYS):
            service = Service(Path(home), lambda day=day: day)
            play(service, "wordle", openers=[2, 3, 2, 1, 3][index % 5], solves=1)
        play(service, "quordle", openers=2, solves=1)
        play(service, "sedecordle", openers=3, solves=2)
        server = Server(service, port=0)
        threading.Thread(target=server.run, daemon=True).start()
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        site = server.link()
        save(
            "phones",
            photograph(browser, site, PHONE),
            photograph(browser, f"{site}/play/quordle", PHONE, "pl", dark=True),
            photograph(browser, f"{site}/play/sedecordle", PHONE, "s"),
            photograph(browser, f"{site}/play/wordle", PHONE, dark=True),
        )
        save("laptop", photograph(browser, f"{site}/play/sedecordle", LAPTOP, "s"))
        server.stop()


if __name__ == "__main__":
    main()
