"""The documents that programs read keep their fields. Later releases may add more."""

import json

import pytest

from tests.support.http import ask, client_of

# Requests in turn, and the fields of each reply. A dot leads into an object or a list.
REPLIES = [
    ("POST players", {"name": "Ana"}, "id name default"),
    ("GET players", None, "players.id removed"),
    (
        "PUT room/puzzle",
        {"kind": "daily", "mode": "wordle"},
        "open puzzle.id puzzle.kind puzzle.mode puzzle.title puzzle.date "
        "players.state players.guesses players.title players.joined players.error",
    ),
    ("GET status", None, "today.date settings allowed role player.id players.id puzzle.state"),
    (
        "PUT modes/wordle/place",
        {"place": "pinned"},
        "date number seconds_left problems loss backup_error cards.name cards.state "
        "cards.streak cards.carried cards.next cards.overdue cards.place cards.group",
    ),
    (
        "GET modes/wordle/rules",
        None,
        "name title rules marks columns direction difficulties more_is_better example "
        "present_colour",
    ),
    ("POST games", {"mode": "wordle"}, "id"),
    ("GET games/ID/keyboard", None, "keys spellings completions direction noun"),
    ("POST games/ID/give-up", None, "id"),
    (
        "GET modes/wordle/results",
        None,
        "rows dates missed hidden problems players.days players.played players.won "
        "players.mean_guesses players.streak players.best_streak players.hints",
    ),
    ("GET modes/wordle/results?csv=true", None, "csv"),
    (
        "POST modes/wordle/row",
        {"guess": "crane"},
        "guess faces marked direction boards legend choices",
    ),
    (
        "POST modes/wordle/solve",
        {"rows": ["crane:GGGGB"]},
        "remaining lines suggestions.guess suggestions.text",
    ),
    ("GET lists", None, "languages.code languages.name encodings"),
    (
        "POST lists?title=week&dry_run=true",
        b"cat,a pet\ndog,a friend",
        "report.name error schedule table.sheets table.columns table.lines",
    ),
    (
        "POST lists?title=week",
        b"cat\ncat",
        "name title words summary entries.word entries.definition "
        "left_out.line left_out.text left_out.reason left_out.code",
    ),
    (
        "GET lists/week",
        None,
        "name title summary options can_undo words spelling schedule.date schedule.number "
        "schedule.answers schedule.spelling",
    ),
    ("DELETE progress", None, "message backup"),
    (
        "GET backups",
        None,
        "backup_error backups.name backups.date backups.reason backups.label backups.games",
    ),
]


@pytest.mark.parametrize(
    ("command", "fields"),
    [
        ("players", "default id name"),
        ("results birds", "date guesses hints late player status"),
        ("lists show birds", "schedule words"),
        ("solve birds", "boards lines remaining suggestions turns"),
        ("bench birds", "distribution games mean opener total won worst"),
    ],
)
def test_the_fields_that_a_command_prints(cli, command, fields):
    cli("lists", "add", "birds", "-", input="robin\nheron\n")
    cli("play", "birds", input=":give-up")
    printed = json.loads(cli(*command.split(), "--json").stdout)
    assert set(fields.split()) <= set(printed[0] if isinstance(printed, list) else printed)


@pytest.mark.slow
def test_what_replies_hold(home, clock):
    client, game_id = client_of(home, room=True), ""
    for request, body, fields in REPLIES:
        method, address = request.replace("ID", game_id).split()
        status, reply = ask(client, method, address, body)
        assert status == 200, reply
        game_id = reply["id"] if address == "games" else game_id
        for field in fields.split():
            outer, _, name = field.rpartition(".")
            holder = reply[outer] if outer else reply
            assert name in (holder[0] if isinstance(holder, list) else holder), (request, field)
