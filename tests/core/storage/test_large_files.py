import json
import sqlite3
import tracemalloc
from contextlib import closing

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.playing import lose, play, win
from zebradoodle import ZebradoodleError
from zebradoodle._service import DamagedSaveError, Service
from zebradoodle._storage import export, json_parts, progress
from zebradoodle._storage.database import FILE_NAME

VALUES = st.recursive(
    st.none() | st.integers() | st.text('a"\\[]{},: é\n'),
    lambda inner: st.lists(inner) | st.dictionaries(st.text('a"\\]}'), inner),
    max_leaves=8,
)


@pytest.fixture
def laptop(tmp_path, clock):
    return Service(tmp_path / "laptop", clock)


@pytest.mark.slow
@given(st.dictionaries(st.text('a"\\]}'), st.lists(VALUES, max_size=3), max_size=3), st.booleans())
def test_the_parts_of_a_file_are_what_a_parser_finds(document, indent):
    data = json.dumps(document, indent=2 if indent else None, ensure_ascii=False).encode()
    found = {
        key: [json.loads(data[each]) for each in json_parts.elements(data, part.start)]
        for key, part in json_parts.members(data)
    }
    assert found == document


def test_a_file_cut_short_anywhere_is_refused(service):
    win(service, service.games.start("wordle"))
    data = service.saves.export().rstrip()
    for end in range(len(data)):
        with pytest.raises(ZebradoodleError, match="Nothing was imported"):
            export.read_export(data[:end])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("place", "filling", "cause"),
    [
        ('"settings":{', '"{}":0,', "settings: it has more than"),
        ('"games":[{', '"{}":0,', r"games\[0\]: it has more than"),
        ('"hints":[', "[],", r"games\[0\]: it has more than"),
        ('"lists":[{', '"{}":"",', r"lists\[0\]: it has more than"),
        ('"games":[', "0,", r"games\[0\]: Input should be an object"),
        ('"zebradoodle",', '"{}":0,', "not a Zebradoodle export"),
    ],
)
def test_a_swollen_file_is_refused_before_it_is_parsed(service, monkeypatch, place, filling, cause):
    monkeypatch.setattr(export, "_MAX_ENTRIES", 1000)
    monkeypatch.setattr(export, "_MAX_SETTINGS", 1000)
    service.lists.add("birds", b"robin\ncrane\n")
    service.games.start("wordle")
    swelling = "".join(map(filling.format, range(30_000)))
    data = service.saves.export().replace(place.encode(), f"{place}{swelling}".encode(), 1)
    tracemalloc.start()
    try:
        with pytest.raises(ZebradoodleError, match=cause):
            export.read_export(data)
        assert tracemalloc.get_traced_memory()[1] < len(data)
    finally:
        tracemalloc.stop()


@pytest.mark.slow
def test_a_thousand_and_one_lists_come_back(service, laptop):
    released = {"title": "A", "boards": 1, "budget": 6, "any_letters": True, "words": {"AB": ""}}
    lists = [{**released, "name": f"list-{number}"} for number in range(1001)]
    document = {"format": "zebradoodle", "version": 1, "settings": {}, "lists": lists, "games": []}
    service.saves.import_(json.dumps(document).encode())
    assert "1,001 word lists" in laptop.saves.import_(service.saves.export())


def test_an_export_does_not_hold_the_save(service, home):
    for mode in ("wordle", "nerdle"):
        service.games.start(mode)
    pieces = service.saves.export_pieces()
    while b'"mode"' not in next(pieces):
        pass
    with closing(sqlite3.connect(home / FILE_NAME, timeout=0)) as other:
        assert other.execute("BEGIN EXCLUSIVE").connection.in_transaction
    assert b'"mode"' in b"".join(pieces)


def test_damage_that_an_export_meets_is_set_aside(service, home):
    service.games.start("wordle")
    save = home / FILE_NAME
    save.write_bytes(save.read_bytes().replace(b'"normal"', b'"formal"'))
    with pytest.raises(DamagedSaveError):
        service.saves.export()


@pytest.mark.parametrize("same_game", [True, False])
def test_a_guess_played_during_an_import_is_kept(service, laptop, monkeypatch, same_game):
    view = play(service, service.games.start("wordle"), ["soare"])
    laptop.saves.import_(service.saves.export())
    play(laptop, view, ["unlit"])
    meanwhile, merge = [view if same_game else service.games.start("quordle")], progress._merge

    def merge_then_guess(*arguments):
        gains = merge(*arguments)
        if meanwhile:
            play(service, meanwhile.pop(), ["pygmy"])
        return gains

    monkeypatch.setattr(progress, "_merge", merge_then_guess)
    service.saves.import_(laptop.saves.export())
    games = json.loads(service.saves.export())["games"]
    assert sorted("".join(game["guesses"][-1]) for game in games) == ["PYGMY", "UNLIT"]


def test_an_import_says_which_dates_clashed_and_which_game_counts(service, laptop, clock):
    for first, second in [(laptop, service), (service, laptop), (service, laptop)]:
        for machine in (first, second):
            (win if machine is service else lose)(machine, machine.games.start("wordle"))
            clock.advance(minutes=1)
        clock.advance(days=1)
    win(laptop, laptop.games.start("wordle"))
    assert service.saves.import_(laptop.saves.export()).startswith(
        "Imported 4 games from that file. Wordle now has more than one game for 2026-03-02. "
        "The one just brought in counts, in place of the one that was here. "
        "Wordle now has more than one game for 2026-03-03 and 2026-03-04. "
        "Those that were here still count. Every game is kept."
    )
    assert service.games.start("wordle", date="2026-03-02")["status"] == "lost"


def test_a_list_that_the_host_keeps_does_not_come_in_twice(service, laptop):
    service.lists.add("week", b"robin\ncrane\n")
    laptop.lists.add("week", b"apple\nmango\n")
    win(laptop, laptop.games.start("week"))
    service.saves.fixed_lists = {"week"}
    assert service.saves.import_(laptop.saves.export()) == "Imported 1 game from that file."
    assert service.records.stats("week")["won"] == 1


def test_two_imports_cannot_build_a_save_whose_export_is_refused(service, laptop):
    play(laptop, laptop.games.start("wordle"), ["soare"])
    document = json.loads(laptop.saves.export())

    def copies(hour):
        times = (f"2026-03-02T0{hour}:{minute:02}:00+00:00" for minute in range(30))
        games = [{**document["games"][0], "began": time} for time in times]
        return json.dumps({**document, "games": games}).encode()

    service.saves.import_(copies(1))
    with pytest.raises(ZebradoodleError, match="more than 50 copies"):
        service.saves.import_(copies(2))
    assert "Imported 30 games" in laptop.saves.import_(service.saves.export())
