"""Make terminal-*.png by playing the real program on a pty.

Run from the repository's root, with Pillow and the DejaVu fonts installed:

    python -m docs.pictures.terminal
"""

import datetime as dt
import os
import tempfile
import time
from functools import cache
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from tests.support.packs import PACKS, pack_paths
from tests.support.playing import play, win, wrong_guesses
from tests.support.terminal import ENTER, Pty
from zebradoodle._service import Service

HERE = Path(__file__).parent
CELL_WIDTH, CELL_HEIGHT, MARGIN = 10, 21, 16
DARK = "#15161b", "#ecebe6"  # the terminal's own background and text
# pyte's names for the first 16 colours, as GNOME's Tango palette has them.
NAMED = {
    "black": "2e3436",
    "red": "cc0000",
    "green": "4e9a06",
    "brown": "c4a000",
    "magenta": "75507b",
    "cyan": "06989a",
    "white": "d3d7cf",
    "brightblack": "555753",
    "brightred": "ef2929",
    "brightwhite": "eeeeec",
}
# Terminals draw blocks themselves, so that they meet: left, top, right and bottom of the cell.
BLOCKS = {
    "█": (0, 0, 1, 1),
    "▀": (0, 0, 1, 0.5),
    "▄": (0, 0.5, 1, 1),
    "▆": (0, 0.25, 1, 1),
    "▌": (0, 0, 0.5, 1),
    "▐": (0.5, 0, 1, 1),
    "▘": (0, 0, 0.5, 0.5),
    "▝": (0.5, 0, 1, 0.5),
    "▖": (0, 0.5, 0.5, 1),
    "▗": (0.5, 0.5, 1, 1),
    "─": (0, 0.48, 1, 0.53),
    "━": (0, 0.43, 1, 0.57),
    "│": (0.4, 0, 0.5, 1),
    "┃": (0.3, 0, 0.6, 1),
}


@cache
def font(bold):
    return ImageFont.truetype(f"DejaVuSansMono{'-Bold' * bold}.ttf", 16.5)


def picture(screen, page=DARK):
    size = (screen.columns * CELL_WIDTH + 2 * MARGIN, screen.lines * CELL_HEIGHT + 2 * MARGIN)
    image = Image.new("RGB", size, page[0])
    pen = ImageDraw.Draw(image)
    for y in range(screen.lines):
        for x in range(screen.columns):
            draw_cell(pen, x, y, screen.buffer[y][x], page)
    return image


def draw_cell(pen, x, y, cell, page):
    back, ink = (
        usual if colour == "default" else f"#{NAMED.get(colour, colour)}"
        for colour, usual in zip((cell.bg, cell.fg), page, strict=True)
    )
    if cell.reverse:
        back, ink = ink, back
    left, top = MARGIN + x * CELL_WIDTH, MARGIN + y * CELL_HEIGHT

    def fill(part, colour):
        x0, y0, x1, y1 = (
            round(share * length)
            for share, length in zip(part, (CELL_WIDTH, CELL_HEIGHT) * 2, strict=True)
        )
        pen.rectangle((left + x0, top + y0, left + x1 - 1, top + y1 - 1), colour)

    fill(BLOCKS["█"], back)
    if cell.data in BLOCKS:
        fill(BLOCKS[cell.data], ink)
    elif cell.data.strip():
        pen.text((left, top + 16), cell.data, ink, font(cell.bold), anchor="ls")
    if cell.underscore:
        fill((0, 0.86, 1, 0.91), ink)


def save(name, app, last_words):
    app.wait_for(last_words)
    time.sleep(1)
    while app.read():
        pass
    small = picture(app.screen).quantize(256, Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE)
    small.save(HERE / f"terminal-{name}.png", optimize=True)
    app.close()


def play_a_fortnight(home):
    """Give the home screen some streaks to show, and a game under way."""
    days_won = {"wordle": range(14), "quordle": range(1, 6), "nerdle": range(1, 3)}
    for mode, days in days_won.items():
        for days_ago in days:
            then = dt.datetime.now().astimezone() - dt.timedelta(days_ago)
            player = Service(home, lambda then=then: then).player
            view = player.start(mode)
            win(player, play(player, view, wrong_guesses(player, view)[:3]))
    player = Service(home).player
    view = player.start("quordle")
    play(player, view, wrong_guesses(player, view)[:3])


def main():
    with tempfile.TemporaryDirectory() as home:
        os.environ["PYTHONPATH"] = os.pathsep.join(pack_paths(Path(home, "packs"), PACKS))
        play_a_fortnight(Path(home))
        save("home", Pty(ZEBRADOODLE_HOME=home), "quit")

        def game(name, answers, guesses, typed):
            app = Pty("play", name, "--answers", answers.replace(" ", ","), ZEBRADOODLE_HOME=home)
            app.wait_for("give up")
            app.send(ENTER.join([*guesses.split(), typed]))
            save(name, app, f"{len(guesses.split())}/")

        game("wordle", "zebra", "slate crier beard", "ze")
        game("quordle", "plant horse crown pride", "slate round horse chimp", "cr")

        app = Pty("play", "groups", "--date", "2025-01-14", ZEBRADOODLE_HOME=home)
        app.wait_for("give up")
        app.send(f"stall,delay,dawdle,dither{ENTER}")
        app.wait_for("PLAY FOR TIME")
        app.send("nag,taunt,")
        save("groups", app, "PLAY FOR TIME")


if __name__ == "__main__":
    main()
