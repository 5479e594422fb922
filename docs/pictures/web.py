"""Make web-*.png from the real pages, in Chromium.

Run from the repository's root, with Playwright, Pillow, the Noto fonts and Chromium on PATH:

    python -m docs.pictures.web
"""

import datetime as dt
import io
import re
import shutil
import sys
import tempfile
import threading
from pathlib import Path
from urllib.parse import urlencode

from PIL import Image, ImageDraw, ImageOps
from playwright.sync_api import sync_playwright

from tests.support.packs import PACKS, pack_paths
from tests.support.playing import answers_in, play
from zebradoodle import deal
from zebradoodle._service import Service
from zebradoodle_web._server.listening import Server

HERE = Path(__file__).parent
# Early in the schedule, so that the pictures spoil nobody's daily.
DAYS = [dt.datetime(2025, 1, day, 9, 30, tzinfo=dt.UTC) for day in range(1, 15)]
OPENERS = ["CRANE", "MOIST", "BULKY"]
PHONE, LAPTOP = (360, 640), (1366, 768)
GAP, MARGIN, CORNER, EDGE = 16, 8, 24, "#8b8794"
# For each mode: the moves played on the last day, and what is being typed.
GAMES = {
    "wordle": (["crane", "lemon", "dozen"], "old"),
    "groups": (["stall, delay, dawdle, dither"], ""),
    "hive": (["eagle", "gleam", "image", "mileage", "legitimate"], "tail"),
    "waffle": (["b1 e4", "c2 e4", "c1 d1"], ""),
    "countries": (["portugal", "norway", "tunisia"], ""),
    "animals": (["shark", "bee", "frog", "eagle", "lion", "kangaroo"], ""),
    "wordle-ja": (["おもいで", "たいてい", "さいしん", "せいめい"], ""),
    "wordle-ar": (["سلطان", "مترجم", "تدهور", "تصدير"], ""),
    "wordle-hi": (["जीवन", "भीतर", "तुरंत", "सूरत"], ""),
    "wordle-ko": (["물질", "인간", "전화", "단계"], ""),
}
ANIMALS = """\
Animal,Class,Legs,Eats
Zebra,Mammal,4,Plants
Frog,Amphibian,4,Meat
Eagle,Bird,2,Meat
Lion,Mammal,4,Meat
Kangaroo,Mammal,2,Plants
Shark,Fish,0,Meat
Bee,Insect,6,Plants
"""
SPELLINGS = "island\nnecessary\nrhythm\nseparate\n"
# What each pupil types in a lesson. A missed word comes round again after the others.
LESSONS = {
    "Ana": "island necessary rhythm separate",
    "Ben": "iland necessary rythm separate island rhythm",
    "Chloe": "island neccessary rhythm seperate necessary separate",
    "Dev": "island necesary rhythm",
}


def play_openers(service, mode, openers, solves):
    view = service.player.start(mode)
    answers = answers_in(deal(mode, date=view["date"]))
    play(service.player, view, [*OPENERS[:openers], *answers[::-3][:solves]])


def play_a_fortnight(home):
    """Returns the service of the last day, with a streak and some games under way."""
    for index, day in enumerate(DAYS):
        service = Service(home, lambda day=day: day)
        if day != DAYS[-1]:
            play_openers(service, "wordle", openers=[2, 3, 2, 1, 3][index % 5], solves=1)
    play_openers(service, "sedecordle", openers=3, solves=2)
    service.lists.add("animals", ANIMALS.encode(), game="compare", order="file")
    for mode, (moves, _) in GAMES.items():
        play(service.player, service.player.start(mode), moves)
    return service


def teach_a_lesson(service):
    service.lists.add("week3", SPELLINGS.encode(), game="spell", title="Week 3")
    for name, typed in LESSONS.items():
        service.players.add(name)
        pupil = service.playing_as(name).player
        play(pupil, pupil.start("week3", lesson=True), typed.split())


def photograph(browser, link, size=PHONE, typed="", dark=False, review=False):
    page = browser.new_page(
        viewport={"width": size[0], "height": size[1]},
        color_scheme="dark" if dark else "light",
        reduced_motion="reduce",
        locale="en-GB",
    )
    page.goto(link, wait_until="networkidle")
    if "/play/" in link:
        # The toolbar is the last part of a game to arrive.
        page.get_by_text("Menu", exact=True).wait_for()
    page.keyboard.type(typed)
    if review:
        page.get_by_role("button", name="Review", exact=True).click()
        page.get_by_text(re.compile("skill", re.I)).first.wait_for()
    picture = Image.open(io.BytesIO(page.screenshot()))
    page.close()
    return picture


def framed(picture, scale=4):
    """With round corners and a thin edge, so that it stands out on a light or a dark page."""
    picture = picture.convert("RGB")
    picture = ImageOps.expand(picture, MARGIN, picture.getpixel((0, picture.height // 2)))

    def shape(inset):
        width, height = (side * scale for side in picture.size)
        mask = Image.new("L", (width, height))
        box = (inset * scale, inset * scale, width - inset * scale - 1, height - inset * scale - 1)
        ImageDraw.Draw(mask).rounded_rectangle(box, (CORNER - inset) * scale, fill=255)
        return mask.reduce(scale)

    result = Image.composite(picture, Image.new("RGB", picture.size, EDGE), shape(2))
    result.putalpha(shape(0))
    return result


def save(name, *pictures):
    pictures = [framed(picture) for picture in pictures]
    width, height = pictures[0].size
    sheet = Image.new("RGBA", ((width + GAP) * len(pictures) - GAP, height))
    for index, picture in enumerate(pictures):
        sheet.paste(picture, ((width + GAP) * index, 0))
    sheet.quantize(256, dither=Image.Dither.NONE).save(HERE / f"web-{name}.png", optimize=True)


def main():
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        sys.path += pack_paths(Path(folder, "packs"), PACKS)
        service = play_a_fortnight(Path(folder, "home"))
        server = Server(service, port=0)
        threading.Thread(target=server.run, daemon=True).start()
        chromium = shutil.which("chromium-headless-shell") or shutil.which("chromium")
        browser = playwright.chromium.launch(executable_path=chromium)

        def at(path, **query):
            return server.link().replace("?", f"{path}?") + "&" + urlencode(query)

        def game(mode, dark=False):
            _, typed = GAMES[mode]
            return photograph(browser, at(f"play/{mode}"), typed=typed, dark=dark)

        modes = ["wordle", "groups", "hive", "waffle", "countries", "animals"]
        save("games", *(game(mode, dark=index % 2) for index, mode in enumerate(modes)))
        modes = ["wordle-ar", "wordle-hi", "wordle-ja", "wordle-ko"]
        save("languages", *(game(mode, dark=index % 2) for index, mode in enumerate(modes)))
        save("laptop", photograph(browser, at("play/sedecordle"), LAPTOP, "s"))
        play_openers(service, "wordle", openers=0, solves=1)
        save(
            "phones",
            photograph(browser, at("")),
            photograph(browser, at("play/wordle"), dark=True),
            photograph(browser, at("play/wordle"), review=True),
            photograph(browser, at("stats", mode="wordle"), dark=True),
        )
        teach_a_lesson(service)
        save("results", photograph(browser, at("results", mode="week3", by="word"), (1000, 640)))
        server.stop()


if __name__ == "__main__":
    main()
