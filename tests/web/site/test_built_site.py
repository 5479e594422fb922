"""What only a static site does, and those of the web app's tests that it could fail alone."""

import gzip
import json
import re
import shutil
from importlib import resources

import pytest
from playwright.sync_api import expect

from tests.support.made_up_language import made_up
from tests.support.playing import win
from tests.web.browser import test_archive, test_play
from tests.web.browser.test_coach_pages import add
from tests.web.site.conftest import add_list
from tests.web.site.files import files_in
from zebradoodle_modes import english

# Every test here needs the build, and pytest-xdist would make one for each file that does.
pytestmark = [pytest.mark.slow, pytest.mark.browser]

CALL = """async ([method, path, body]) => {
    const { send } = await import(new URL("../js/transport.js", document.querySelector(
        "link[rel=icon]").href));
    return send(method, `api/${path}`, body ? JSON.stringify(body) : undefined);
}"""

DAMAGE = """new Promise((done) => {
    indexedDB.open("zebradoodle:/games/").onsuccess = ({ target: { result: database } }) => {
        const change = database.transaction(["files", "state"], "readwrite");
        change.objectStore("files").put(new Uint8Array(6000).fill(7), "zebradoodle.sqlite3");
        change.objectStore("state").put("damaged", "revision");
        change.oncomplete = () => done(database.close());
    };
})"""
IS_SUMMARISED = """new Promise((done) => {
    indexedDB.open("zebradoodle:/games/").onsuccess = ({ target: { result: database } }) => {
        const state = database.transaction("state").objectStore("state");
        const [revision, summary] = [state.get("revision"), state.get("summary")];
        summary.onsuccess = () => done(summary.result?.revision === revision.result);
        database.close();
    };
})"""
SET_CLOCK = """
window.Date = class extends Date {
    constructor(...given) { super(...(given.length ? given : ["2026-03-02T12:00"])) }
};"""
ENGINE_LOCK = "navigator.locks.query().then(({ held }) => held.map(({ name }) => name))"
ROWS = "[...document.querySelectorAll('.played')].map((row) => row.textContent).join()"

# The pages and the API are the web app's. What differs is addresses, the clock and storage.
test_the_archive = test_archive.test_the_calendar_plays_a_past_daily_and_reopens_it
test_a_challenge = test_play.test_a_challenge_is_played_from_its_link_or_its_code
test_early_typing = test_play.test_typing_before_the_first_reply_is_played_when_it_comes
test_reload_and_back = test_play.test_reload_and_back_keep_the_rows_and_the_typing


def call(tab, method, path, body=None):
    return tab.page.evaluate(CALL, [method, path, body])


def test_a_site_has_the_web_apps_own_files_but_for_three(built):
    (assets,) = built.glob("static-*")
    published, ours = files_in(assets), files_in(resources.files("zebradoodle_web") / "static")
    differing = [name for name, data in ours.items() if published[name] != data]
    assert sorted(differing) == ["css/play-dialogs.css", "js/languages.js", "js/transport.js"]


def test_python_starts_on_under_ten_megabytes_gzipped(built):
    files = files_in(built)
    sizes = {n: len(d if n.endswith(".pack") else gzip.compress(d)) for n, d in files.items()}
    later = re.compile("coach|language-|/locale/|engine/data-|^openings/")
    assert sum(size for name, size in sizes.items() if not later.search(name)) < 10_000_000


def test_a_first_visit_plays_a_whole_game_on_350_kb_though_python_fails_to_arrive(
    visitor, host, built, answers, monkeypatch
):
    monkeypatch.setattr(host, "asked", [])
    monkeypatch.setattr(host, "withholds_python", True)
    visitor.tolerate("status of 503")
    expect(visitor.open("").page.locator(".card")).to_have_count(7)
    visitor.open("play/wordle/").click("Menu")
    visitor.click("Hard")
    expect(visitor.page.locator("#edition")).to_contain_text("Hard")
    before_python = {path.removeprefix("/games/") for path, _ in host.asked}
    assert not [path for path in before_python if path.startswith("engine/")]
    assert len(before_python) < 20
    files = files_in(built)
    sent = [files.get(path) or files[f"{path}index.html"] for path in before_python]
    assert sum(len(gzip.compress(data)) for data in sent) < 350_000

    (answer,) = answers("wordle")
    near = next(w for w in english(5).answers if w[0] == answer[0] and w != answer)
    visitor.guess(near)
    visitor.expect_rows(near)
    expect(visitor.key(answer[0])).to_have_attribute("aria-label", re.compile("correct"))
    visitor.page.reload()
    visitor.expect_rows(near)
    visitor.guess("xylyl")
    expect(visitor.toast).to_contain_text(f"Hard mode: 1st letter must be {answer[0]}")
    visitor.press(*["Backspace"] * 5)
    visitor.guess(answer)
    expect(visitor.result).to_contain_text("You won in 2 guesses.")
    expect(visitor.result).to_contain_text("Your stats will be here once")
    expect(visitor.notices).to_be_empty()
    card = visitor.open("").page.locator('.card[data-mode="wordle"]')
    expect(card).to_contain_text("Won in 2")
    expect(card).to_have_attribute("data-streak", "1")


def without_python(tab):
    """Its engine never answers."""
    tab.page.add_init_script("window.SharedWorker = class { port = { postMessage() {} } }")
    return tab


def summarised(tab):
    """Wait until the next visit can start without Python."""
    while not tab.page.evaluate(IS_SUMMARISED):
        tab.page.wait_for_timeout(100)


def test_early_moves_of_closed_tabs_are_saved_once_and_on_their_own_day(new_tab, set_time, answers):
    set_time("2026-03-02 23:59")
    (answer,) = answers("week")
    wrong = ["aahed", "zoeas"]
    first, second = (without_python(new_tab()).open("play/wordle") for _ in range(2))
    first.guess(wrong[0])
    first.expect_rows("AAHED")
    second.come_back()
    second.expect_rows("AAHED")
    second.guess(wrong[1])
    second.expect_rows("AAHED", "ZOEAS")
    second.open("play/week").guess(answer)
    second.expect_status("won")
    set_time("2026-03-03 00:01")
    first.give_up()
    for tab in (first, second):
        tab.page.close()

    set_time("2026-03-09 12:00")
    tab = new_tab().open("help")
    games = {game["mode"]: game for game in call(tab, "GET", "progress")["document"]["games"]}
    assert len(call(tab, "GET", "progress")["document"]["games"]) == 2
    assert (games["wordle"]["guesses"], games["wordle"]["gave_up"]) == (["AAHED", "ZOEAS"], True)
    for game in games.values():
        view = call(tab, "GET", f"games/{game['id']}")["document"]
        assert (view["kind"], view["date"]) == ("daily", "2026-03-02")


def test_a_returning_player_goes_on_from_their_save_before_python_starts(new_tab, set_time):
    tab = new_tab().open("help")
    call(tab, "PATCH", "settings", {"keyboard": "azerty"})
    tab.open("play/ladder").open("play/wordle").guess("aahed")
    tab.expect_rows("AAHED")
    call(tab, "GET", "progress")
    summarised(tab)
    tab.page.close()

    early = without_python(new_tab()).open("play/ladder").open("play/wordle")
    early.guess("zoeas")
    early.expect_rows("AAHED", "ZOEAS")
    set_time("2026-03-03 12:00")
    early.open("play/week").open("play/wordle").guess("crwth")
    early.expect_rows("CRWTH")
    expect(early.page.locator(".key").first).to_have_attribute("data-key", "A")
    games = call(new_tab().open("help"), "GET", "progress")["document"]["games"]
    played = sorted(game["guesses"] for game in games if game["mode"] == "wordle")
    assert played == [["AAHED", "ZOEAS"], ["CRWTH"]]


@pytest.mark.parametrize("mode", ["nerdle", "dordle", "week"])
def test_a_built_in_mode_a_plugin_and_a_list_deal_the_same_daily_as_an_installed_copy(
    tab, answers, mode
):
    tab.open(f"play/{mode}").guess(*answers(mode))
    expect(tab.result.locator(".answers b")).to_have_text(answers(mode))
    expect(tab.result.locator(".figures dd")).to_have_text(["1", "100%", "1", "1"])


def test_a_visitor_gets_the_published_modes_and_none_of_the_builders_progress(tab):
    expect(tab.open("").page.locator(".card")).to_have_count(7)
    expect(tab.page.locator("#own-words")).to_be_hidden()
    assert call(tab, "GET", "progress")["document"]["games"] == []


def test_the_coach_is_fetched_only_when_asked_for(tab, host, answers):
    def fetched():
        return any("/coach-" in path for path, _ in host.asked)

    tab.open("play/week")
    game = call(tab, "POST", "games", {"mode": "week"})["document"]
    ladder = call(tab, "POST", "games", {"mode": "ladder"})["document"]
    assert call(tab, "POST", f"games/{ladder['id']}/hints")["status"] == 200
    assert not fetched()
    assert call(tab, "POST", f"games/{game['id']}/hints?lang=en")["document"]["remaining"] == [1]
    assert fetched()
    tab.guess(*answers("week"))
    tab.expect_status("won")
    assert call(tab, "GET", f"games/{game['id']}/review")["document"]["skill"] is not None


def test_a_puzzle_is_played_undone_and_hinted(tab):
    code = call(tab.open(""), "POST", "challenges", {"mode": "ladder", "answers": "cold warm"})
    tab.open(f"play/ladder?challenge={code['document']['code']}").guess("bold")
    tab.click("Undo")
    tab.expect_rows("COLD")
    tab.click("Hint")
    tab.click("Take it")
    expect(tab.notices).to_contain_text("Change the")
    tab.guess("cord", "card", "ward", "warm")
    expect(tab.result).to_contain_text("Perfect!")


def test_a_game_played_elsewhere_is_solved_and_reviewed(tab):
    add(tab.open("solve?mode=wordle"), "trace", "10111")
    expect(tab.page.locator("#left")).to_contain_text("CHEAT")
    tab.open("review?mode=wordle&answers=eclat&played=trace,cheat,eclat")
    expect(tab.page.locator(".review")).to_contain_text("It is ECLAT.")


def test_tabs_that_write_at_once_lose_nothing(tab):
    tabs = [tab.open("help"), tab.another().open("help")]
    for day, each in enumerate(tabs):
        dates = [f"2026-0{day + 1}-0{number}" for number in range(1, 5)]
        each.page.evaluate(
            f"""(dates) => {{ window.all = Promise.all(dates.map((date) =>
                ({CALL})(["POST", "games", {{ mode: "week", date }}]).then((reply) =>
                ({CALL})(["POST", `games/${{reply.document.id}}/give-up`])))) }}""",
            dates,
        )
    for each in tabs:
        each.page.evaluate("all")
    games = call(tab, "GET", "progress")["document"]["games"]
    assert [game["gave_up"] for game in games] == [True] * 8


def test_a_guess_that_cannot_be_stored_is_not_shown_and_can_be_tried_again(tab):
    tab.open("play/wordle").page.evaluate(
        """() => {
            window.put = IDBObjectStore.prototype.put;
            const full = new DOMException("", "QuotaExceededError");
            IDBObjectStore.prototype.put = () => { throw full };
        }"""
    )
    tab.guess("aahed")
    expect(tab.notices).to_contain_text("not saved: this browser’s storage has no room left")
    tab.expect_rows()
    tab.page.evaluate("() => { IDBObjectStore.prototype.put = put }")
    tab.press("Enter")
    tab.expect_rows("AAHED")


def test_a_browser_that_refuses_storage_says_so_and_still_plays(tab):
    tab.page.add_init_script(
        "IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError') }"
    )
    tab.open("play/wordle").guess("aahed", "zoeas")
    tab.expect_rows("AAHED", "ZOEAS")
    expect(tab.notices).to_contain_text("refuses to store your progress")


def test_progress_moves_to_and_from_an_installed_copy(
    tab, cli, home, player, set_time, answers, tmp_path
):
    # The installed copy has last week's words under the same name.
    add_list(home, "week", "horse")
    set_time("2026-03-01 12:00")
    for mode in ("wordle", "week"):
        win(player, player.start(mode))
    set_time("2026-03-02 12:00")
    cli("export", export := tmp_path / "export.json")
    with tab.open("settings").page.expect_file_chooser() as chooser:
        tab.click("Import")
    chooser.value.set_files(export)
    expect(tab.page.locator("#progress .outcome")).to_contain_text("Imported 2 games")
    for mode in ("wordle", "week"):
        tab.open(f"play/{mode}").guess(*answers(mode))
        expect(tab.result.locator(".figures dd")).to_have_text(["2", "100%", "2", "2"])
    with tab.open("settings").page.expect_download() as download:
        tab.click("Export")
    cli("import", download.value.path())
    assert player.stats("wordle")["current_streak"] == 2


def test_clearing_can_be_undone_at_once_or_after_a_reload(tab):
    tab.open("play/wordle").guess("aahed")
    tab.expect_rows("AAHED")
    tab.open("settings").click("Clear all progress")
    tab.click("Clear it all")
    expect(tab.page.locator("#progress .outcome")).to_contain_text("Cleared 1 game")
    assert call(tab, "GET", "progress")["document"]["games"] == []
    tab.click("Undo")
    expect(tab.page.locator("#progress .outcome")).to_contain_text("Restored 1 game")
    tab.click("Clear all progress")
    tab.click("Clear it all")
    expect(tab.page.locator("#progress .outcome")).to_contain_text("Cleared 1 game")
    tab.page.reload()
    tab.page.locator("#backups li").first.get_by_role("button").click()
    expect(tab.page.locator("#backups .outcome")).to_contain_text("Restored 1 game")
    tab.open("play/wordle").expect_rows("AAHED")


def test_a_guess_is_marked_after_the_shared_worker_dies(tab, browser):
    tab.open("play/wordle").guess("aahed")
    tab.expect_rows("AAHED")
    call(tab, "GET", "settings")
    session = browser.new_browser_cdp_session()
    targets = session.send("Target.getTargets")["targetInfos"]
    (worker,) = (each for each in targets if each["type"] == "shared_worker")
    lock = tab.page.evaluate(ENGINE_LOCK)
    session.send("Target.closeTarget", {"targetId": worker["targetId"]})
    while tab.page.evaluate(ENGINE_LOCK) == lock:
        tab.page.wait_for_timeout(50)
    tab.guess("zoeas")
    tab.expect_rows("AAHED", "ZOEAS")


def test_a_missing_page_leads_home_from_any_depth(tab):
    tab.tolerate("status of 404")
    page = tab.open("no/such/page").page
    expect(page.get_by_role("heading", name="Page not found")).to_be_visible()
    expect(page.locator("main img")).to_have_js_property("complete", True)
    expect(page.locator("main a")).to_have_css("text-decoration-line", "none")
    tab.click("Today’s puzzles")
    expect(page.locator(".card")).to_have_count(7)


def test_the_help_page_links_to_the_notices_of_the_words(tab):
    tab.tolerate("status of 404")  # A text file names no icon, so the browser guesses at one.
    tab.open("help").click("Credits and licences")
    expect(tab.page.locator("body")).to_contain_text("words/english/NOTICE.txt")


def test_new_words_are_a_small_download(built, rebuilt):
    packs = rebuilt.glob("engine/*.pack")
    renewed = [path for path in packs if not (built / "engine" / path.name).exists()]
    assert 0 < sum(path.stat().st_size for path in renewed) < 250_000


def test_a_site_can_read_letters_that_are_clusters(tab):
    game = call(tab.open("help"), "POST", "games", {"mode": "wordle"})["document"]
    reply = call(tab, "POST", f"games/{game['id']}/guesses", {"guess": "नमस्ते", "turn": 0})
    assert reply["status"] == 422


def test_a_language_is_fetched_when_it_is_wanted_and_then_works_offline(visitor, host, monkeypatch):
    monkeypatch.setattr(host, "asked", [])
    visitor.open("settings").page.get_by_label("Made up").wait_for(state="attached")
    assert [path for path, _ in host.asked if re.search(r"/el\.js|/language-", path)] == []
    visitor.page.get_by_label("Made up").click()
    expect(visitor.page.get_by_text(made_up("Difficulty"), exact=True)).to_be_visible()
    visitor.page.evaluate(
        """async (url) => {
            await navigator.serviceWorker.ready;
            while (!(await caches.match(url))) await new Promise((done) => setTimeout(done, 100));
        }""",
        host.address + next(path for path, _ in host.asked if path.endswith("/el.js")).lstrip("/"),
    )
    monkeypatch.setattr(host, "reachable", False)
    visitor.open("play/wordle").guess("xxxxx")
    expect(visitor.toast).to_contain_text("⟦XXXXX")
    expect(visitor.page.get_by_label(made_up("Menu"))).to_be_visible()


def test_after_one_visit_the_site_works_offline_from_its_snapshot(visitor, host, monkeypatch):
    requested = []
    monkeypatch.setattr(host, "asked", [])
    visitor.page.context.on("request", lambda request: requested.append(request.url))
    visitor.open("play/nerdle").key("1").tap()
    visitor.expect_typed("1")
    expect(visitor.notices).to_contain_text(re.compile("(Loading|Starting) the game"))
    visitor.guess("2+35=47")
    visitor.expect_rows("12+35=47")
    snapshot = visitor.page.evaluate(
        """async () => {
            await navigator.serviceWorker.ready;
            const cache = await caches.open("zebradoodle:/games/:engine");
            let key;
            while (!(key = (await cache.keys()).find(({ url }) => url.includes("snapshot")))) {
                await new Promise((resolve) => setTimeout(resolve, 100));
            }
            // A snapshot that fails to restore is replaced, and would lose this mark.
            const { body, headers } = await cache.match(key);
            await cache.put(key, new Response(body, { headers, statusText: "marked" }));
            return key.url;
        }"""
    )
    assert all(url.startswith(visitor.site) for url in requested)
    assert [path for path, status in host.asked if status >= 400] == []
    session = visitor.page.context.new_cdp_session(visitor.page)
    assert json.loads(session.send("Page.getAppManifest")["data"])["display"] == "standalone"

    monkeypatch.setattr(host, "reachable", False)
    visitor.open("play/wordle?date=2026-01-02").guess("zoeas")
    visitor.expect_rows("ZOEAS")
    mark = "async (url) => (await caches.match(url))?.statusText"
    assert visitor.page.evaluate(mark, snapshot) == "marked"
    visitor.click("Hint")
    visitor.click("Take it")
    expect(visitor.notices.or_(visitor.toast).filter(has_text="needs a download")).to_be_visible()


@pytest.fixture
def publish(tab, built, host, request):
    """Send the tab to a site of its own, which gets each build that this is called with."""
    folder = built.with_name(request.node.name)
    tab.site = f"{host.address}{folder.name}/"

    def publish(build):
        shutil.rmtree(folder, ignore_errors=True)
        shutil.copytree(build, folder)

    return publish


def test_windows_of_an_old_and_a_new_build_share_the_new_words(tab, publish, built, rebuilt):
    publish(built)
    old = call(tab.open("help"), "POST", "games", {"mode": "week", "date": "2026-03-01"})
    call(tab, "POST", f"games/{old['document']['id']}/give-up")
    backup = call(tab, "DELETE", "progress")["document"]["backup"]
    call(tab, "POST", "games", {"mode": "week"})

    publish(rebuilt)
    new = tab.another().open("help")
    with new.page.expect_navigation():
        new.page.evaluate("location.reload()")
    game = call(new, "POST", "games", {"mode": "week"})["document"]
    assert call(new, "GET", "settings")["status"] == 200
    assert call(new, "GET", f"games/{game['id']}")["document"]["width"] == len("necessary")
    assert call(tab, "POST", "games", {"mode": "week"})["document"]["id"] == game["id"]

    # A backup from the time of the old words gives its games back to the same list.
    call(new, "POST", f"backups/{backup}")
    games = call(new, "GET", "progress")["document"]["games"]
    assert [game["mode"] for game in games if game["gave_up"]] == ["week"]


def test_a_damaged_save_is_restored_and_explained_without_a_command_or_a_path(tab):
    game = call(tab.open("help"), "POST", "games", {"mode": "week"})["document"]
    call(tab, "POST", f"games/{game['id']}/give-up")
    call(tab, "GET", "progress")
    tab.page.evaluate(DAMAGE)
    error = call(tab, "GET", "home")["document"]["error"]
    for text in (error, call(tab.open("help"), "GET", "home")["document"]["loss"]):
        assert "damaged" in text
        assert "zebradoodle restore" not in text
        assert "/home" not in text
    assert call(tab, "GET", "modes/week/stats")["document"]["played"] == 1


def test_a_new_build_shows_at_once_and_keeps_this_sites_saves(
    tab, site, publish, built, rebuilt, host, monkeypatch
):
    other = tab.another()
    other.site = site
    other.open("play/wordle").guess("zoeas")
    other.expect_rows("ZOEAS")
    publish(built)
    tab.open("play/wordle").guess("aahed")
    tab.expect_rows("AAHED")
    tab.open("play/week").page.evaluate("navigator.serviceWorker.ready.then(() => {})")

    publish(rebuilt)
    tab.page.reload()
    tab.expect_status("playing")
    tab.guess("necessary")
    tab.expect_status("won")
    tab.open("play/extra")
    tab.open("play/wordle").expect_rows("AAHED")

    # The new worker waits, as taking over an open tab can hang it. Its build works offline.
    tab.page.evaluate(
        """async () => {
            const registration = await navigator.serviceWorker.ready;
            await registration.update();
            while (registration.installing) await new Promise((done) => setTimeout(done, 50));
        }"""
    )
    monkeypatch.setattr(host, "reachable", False)
    expect(tab.open("").page.locator(".card")).to_have_count(5)
    tab.page.locator('a[href$="play/extra"]').first.click()
    tab.expect_status("playing")
    tab.guess("dog")
    tab.expect_status("won")
    assert tab.page.evaluate(
        "navigator.serviceWorker.ready.then(({ waiting }) => waiting !== null)"
    )


def play_a_short_game(window, address, answer):
    """A guess, a reload, and a win, all from the keyboard."""
    window.open(address)
    window.guess("zoeas")
    window.wait_for(f"{ROWS} === 'ZOEAS'")
    window.leave_by("location.reload()")
    window.wait_for(f"{ROWS} === 'ZOEAS'")
    window.guess(answer.lower())
    shown = window.wait_for("document.querySelector('#result[open] .answers b')?.textContent")
    assert shown == answer
    assert window.run("return document.querySelector('#play').dataset.status") == "won"


def test_a_short_game_in_the_web_app(other_browser, server, answers):
    (answer,) = answers("wordle", "2025-01-02")
    other_browser.open(server.link())
    play_a_short_game(other_browser, f"{server.address}play/wordle/?date=2025-01-02", answer)


def test_a_short_game_before_python_arrives_on_a_site_that_is_then_published_again(
    other_browser, built, host, answers, monkeypatch
):
    window = other_browser
    is_firefox = "Firefox" in window.run("return navigator.userAgent")
    folder = shutil.copytree(built, built.with_name("firefox" if is_firefox else "webkit"))
    (first_script,) = folder.glob("static-*/js/first-paint.js")
    first_script.write_text(first_script.read_text("utf-8") + SET_CLOCK, "utf-8")
    monkeypatch.setattr(host, "withholds_python", True)
    play_a_short_game(window, f"{host.address}{folder.name}/play/wordle/", *answers("wordle"))
    if is_firefox:
        window.wait_for("document.querySelector('#notices').innerText.includes('Keep my progress')")

    monkeypatch.setattr(host, "withholds_python", False)
    window.leave_by("location.reload()")
    assert window.wait_for("document.querySelector('#result .figures dd')?.textContent") == "1"

    # The engine that took that game in serves the next page too.
    engine = window.run(f"return {ENGINE_LOCK}")
    window.wait_for("navigator.serviceWorker.controller !== null")
    window.leave_by("document.querySelector('a.logo').click()")
    window.wait_for("document.querySelectorAll('.card').length === 7")
    assert window.run(f"return {ENGINE_LOCK}") == engine != []

    home = folder / "index.html"
    home.write_bytes(re.sub(rb'(?<=name="build" content=")\w+', b"next", home.read_bytes()))
    window.leave_by("location.reload()")
    assert window.run("return document.querySelector('meta[name=build]').content") == "next"
