"""From Enter to the screen in Chromium: Kilordle's hundredth guess, beside a Sedecordle guess.

    python benchmarks/many_boards.py [--runs 3]

Needs the variants pack, Playwright and a `chromium` on PATH. Each run times five guesses of each
mode in turn, on the web app's own server: Kilordle's 98th to 102nd, and Sedecordle's 9th to 13th.
A guess lasts from its Enter until the frame after the page has drawn it. Motion is off.
"""

import argparse
import shutil
import statistics
import tempfile
import threading
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

from zebradoodle._service import Service
from zebradoodle_web._server.listening import Server

PLAYED_FIRST = {"sedecordle": 8, "kilordle": 97}
TIMED = 5
# The page tells a screen reader of a guess in the same task that draws it.
START_TIMER = """() => {
    let pressed;
    addEventListener("keydown", (event) => (pressed ??= event.timeStamp), true);
    window.elapsed = new Promise((resolve) => {
        const stop = () => setTimeout(() => resolve(performance.now() - pressed));
        const observer = new MutationObserver(() => requestAnimationFrame(stop));
        observer.observe(document.getElementById("spoken"), { childList: true });
    });
}"""


def open_game(browser: Browser, link: str, service: Service, mode: str) -> tuple[Page, list[str]]:
    """A page on a game that is under way, and the guesses to time on it."""
    game_id = service.player.start(mode, "practice", fresh=True)["id"]
    rules, game = service.player._load(game_id)
    answers = set(game.play.answers)
    # Words from the start of the alphabet leave boards open, which is the most to draw.
    words = [word for word in sorted(rules.dictionary.answers) if word not in answers]
    for word in words[: PLAYED_FIRST[mode]]:
        service.player.guess(game_id, word)
    page = browser.new_page(viewport={"width": 1366, "height": 768}, reduced_motion="reduce")
    page.goto(link.replace("?", f"play/{mode}/practice?"))
    page.wait_for_selector('#play[data-status="playing"]')
    return page, words[PLAYED_FIRST[mode] :][:TIMED]


def time_guess(page: Page, guess: str) -> float:
    page.keyboard.insert_text(guess)
    page.evaluate(START_TIMER)
    page.keyboard.press("Enter")
    return float(page.evaluate("window.elapsed"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--runs", type=int, default=3)
    runs = parser.parse_args().runs
    times: dict[str, list[float]] = {mode: [] for mode in PLAYED_FIRST}
    with tempfile.TemporaryDirectory() as home, sync_playwright() as playwright:
        service = Service(Path(home))
        server = Server(Service(Path(home)), port=0)
        threading.Thread(target=server.run, daemon=True).start()
        chromium = shutil.which("chromium-headless-shell") or shutil.which("chromium")
        browser = playwright.chromium.launch(executable_path=chromium)
        for _ in range(runs):
            games = {mode: open_game(browser, server.link(), service, mode) for mode in times}
            for turn in range(TIMED):
                for mode, (page, guesses) in games.items():
                    times[mode].append(time_guess(page, guesses[turn]))
            for page, _guesses in games.values():
                page.close()
        server.stop()
    peer = statistics.median(times["sedecordle"])
    for mode, taken in times.items():
        median = statistics.median(taken)
        print(f"{mode:<11} {median:6.0f} ms  {median / peer:4.1f}× Sedecordle")


if __name__ == "__main__":
    main()
