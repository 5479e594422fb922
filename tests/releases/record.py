"""Make the samples of today's formats: `python -m tests.releases.record FOLDER`.

Run it once for a new format, just before its release. A released folder is never made again.
"""

import datetime as dt
import json
import shutil
import sys
import tempfile
from hashlib import sha256
from pathlib import Path

from tests.releases import replies
from tests.support.packs import PACKS, pack_paths
from zebradoodle import deal, modes
from zebradoodle._rules.dealing import FIRST_DAY
from zebradoodle._service import Service

MODES = (
    "wordle peaks mastermind elements xordle fibble motus phrazle antiwordle maxi-nerdle wordle-hi"
)
LISTS = {
    "title=Week&order=file&start=2026-02-23&days=mon-fri&clue=1": (
        "Word,Meaning\nocean,a wide sea\nice cream,a cold sweet\nriver,it flows\nlake,still water\n"
        "don't,do not\nbeach,sand\ncliff,steep rock\nisland,land in water\n"
    ),
    "title=Trees&any_letters=1": "oak\nash\nelm\nbirch\ncedar\nmaple\nlarch\nalder\n",
    "title=Hebrew&hints=0": "שלום\nמלך\nספר\nילדה\nארץ\n",
    "title=Korean&boards=2": "사과\n학교\n친구\n바다\n하늘\n나무\n",
    "title=Flags": "🇫🇷🇩🇪👍🏽\n🇩🇪🇫🇷👍🏽\n👍🏽🇫🇷🇩🇪\n",
}
NEW_TREES = b"oak\nash\nyew\nbirch\ncedar\nhazel\nrowan\nlarch\nalder\n"
VIEW = (
    "id mode kind date number status width difficulty budget guesses tiles direction preset hints"
    " error given prompt share"
)
BOARD = "rows cells keys placed unplaced solved answer"
STATS = "played won distribution current_streak best_streak practice"


class Recorder:
    """Plays as one player, and notes what is then said of the games."""

    def __init__(self, service):
        self.service, self.ids, self.exchanges = service, {}, []

    def do(self, method, address, body=None):
        status, document = replies.ask(self.service, method, address, body)
        assert status == 200, document
        return document

    def note(self, method, address, body=None, fields=VIEW):
        document = self.do(method, address, body)
        kept = {name: document[name] for name in fields.split()}
        if "boards" in document:
            kept["boards"] = [{n: b[n] for n in BOARD.split()} for b in document["boards"]]
        self.exchanges.append([method, address, body, 200, kept])
        return document

    def begin(self, **asked):
        """Start a game, and play one wrong guess if the mode's answers have one."""
        view = self.do("POST", "games", asked)
        self.ids[view["id"]] = view["mode"]
        mode, game = self.service.games.load(view["id"])
        for seed in range(300):
            words = deal(mode, seed=seed)._position.puzzle.answers
            if words[0] not in game.position.puzzle.answers:
                played = self.service.games.guess(view["id"], words[0])
                if not played["error"]:
                    return played
        return view

    def finish(self, view, send):
        while view["status"] == "playing":
            position = self.service.games.load(view["id"])[1].position
            word = next(a for a in position.puzzle.answers if a not in position.guesses)
            body = {"guess": word, "turn": len(view["guesses"])}
            view = send("POST", f"games/{view['id']}/guesses", body)

    def note_everything(self):
        for view in [self.note("GET", f"games/{game_id}") for game_id in self.ids]:
            self.finish(view, self.note)
        for name in dict.fromkeys(self.ids.values()):
            self.note("GET", f"modes/{name}/stats", fields=STATS)


def record(folder, home):
    clock = replies.clock_of_samples()
    now, service = clock(), Service(home, clock)
    clock.set("2026-02-27 08:00")
    service.players.add("Zoë")
    first, zoe = Recorder(service), Recorder(service.playing_as("Zoë"))
    first.do("PUT", "modes/wordle/carried", {"played": 90, "won": 80, "streak": 7, "best": 30})
    zoe.do("PUT", "modes/peaks/carried", {"played": 3, "won": 3, "streak": 3, "best": 3})
    first.do("PUT", "modes/peaks/place", {"place": "pinned"})
    first.do("PUT", "modes/quordle/place", {"place": "hidden"})
    zoe.do("PATCH", "settings", {"palette": "colour-blind"})
    lists = [first.do("POST", f"lists?{query}", text.encode()) for query, text in LISTS.items()]
    names = [*MODES.split(), *(each["name"] for each in lists)]
    for player, played in (first, names), (zoe, ["peaks", "trees", "week"]):
        for name in played:
            player.finish(player.begin(mode=name), player.do)
    clock.set("2026-02-28 08:00")
    first.begin(mode="trees", kind="practice")
    first.do("PUT", "lists/trees", NEW_TREES)
    for day in "02-28", "03-01":
        clock.set(f"2026-{day} 09:00")
        first.finish(first.begin(mode="wordle"), first.do)
    clock.now = now
    for name in names:
        first.begin(mode=name)
    first.begin(mode="wordle", seed=7, difficulty="ultra")
    zoe.begin(mode="trees")
    word = {"mode": "wordle", "answers": ["Zanzibar"], "any_word": True, "clue": "An island"}
    codes = [
        first.do("POST", "challenges", asked)["code"]
        for asked in (word, {"mode": "week", "answers": ["ice cream"]})
    ]
    first.begin(challenge=codes[0])

    service.finish_backups()
    left_out = shutil.ignore_patterns("backups", "cache", "*-journal")
    shutil.copytree(home, folder / "home", ignore=left_out)
    for name, player in ("default", first), ("zoe", zoe):
        (folder / f"{name}.json").write_bytes(player.service.saves.export())
        player.note_everything()
    for each in lists:
        first.note("GET", f"lists/{each['name']}", fields="words schedule")
    for code in codes:
        view = first.note("POST", "games", {"challenge": code})
        if view["status"] == "playing":
            first.note("POST", f"games/{view['id']}/give-up")
    for name, player in ("default", first), ("zoe", zoe):
        replies.write(folder / f"{name}.jsonl.gz", player.exchanges)
    service.finish_backups()
    pinned = {name: dealt_digests(name) for name in modes()}
    (folder / "dealt.json").write_text(json.dumps(pinned, indent=1) + "\n", encoding="utf-8")


def dealt_digests(name):
    """Digests of some of a mode's dailies, far apart, and of the puzzles of some seeds."""

    def digest(games):
        puzzles = [game._position.puzzle for game in games]
        return sha256(repr([(p.answers, p.opening) for p in puzzles]).encode()).hexdigest()[:16]

    dates = [FIRST_DAY + dt.timedelta(days) for days in (0, 730, 9000)]
    return {
        "dailies": digest(deal(name, date=date) for date in dates),
        "seeds": digest(deal(name, seed=seed) for seed in (7, "zebra")),
    }


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        sys.path += pack_paths(Path(scratch, "packs"), PACKS)
        record(Path(sys.argv[1]), Path(scratch, "home"))
