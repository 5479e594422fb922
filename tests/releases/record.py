"""Make the samples of today's formats: `python -m tests.releases.record FOLDER`.

Run it once for a new format, just before its release. A released folder is never made again.
"""

import datetime as dt
import io
import json
import shutil
import sys
import tempfile
from base64 import b64encode
from hashlib import sha256
from itertools import chain, islice
from pathlib import Path

from PIL import Image

from tests.releases import replies
from tests.support import command
from tests.support.http import ask, client_of
from tests.support.packs import PACKS, pack_paths
from tests.support.playing import answers_in, exported
from zebradoodle import Player, deal, modes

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
PUZZLES = "groups hive waffle ladder between lineup countries"
CLUBS = "Name,Founded,Colours\n" + "".join(
    f'{name},{1890 + 7 * number},"Red, {("White", "Blue")[number % 2]}"\n'
    for number, name in enumerate(["1. FC Köln", "Ajax", "Porto", "Lyon", "Roma", "Basel", "Genk"])
)
GROUPS = {
    "Trees": "oak ash elm yew",
    "Fish": "cod eel ray carp",
    "Birds": "owl jay tit wren",
    "Metals": "tin iron gold lead",
}
TABLES = {
    "title=Term&game=spell&start=2026-02-23&days=mon-fri": (
        "Word,Clue,Week\noù,where,1\nisland,land in water,1\nrhythm,a beat,2\ndon't,do not,2\n"
    ),
    "title=Clubs&game=compare": CLUBS,
    "title=Oldest&game=order": CLUBS,
    "title=Kinds&game=groups": "Word,Group\n"
    + "".join(f"{word},{group}\n" for group, words in GROUPS.items() for word in words.split()),
}
RIDDLES = b"Answer,Clue 1,Picture\nrose,a flower,red.png\nruby,a stone,red.png\n"
NEW_TREES = b"oak\nash\nyew\nbirch\ncedar\nhazel\nrowan\nlarch\nalder\n"
VIEW = (
    "id mode kind date number status width difficulty budget guesses tiles direction preset hints"
    " error given prompt share"
)
PUZZLE_VIEW = "id mode kind date number status open result answers guesses notes hints error share"
BOARD = "rows cells keys placed unplaced solved answer"
STATS = "played won distribution current_streak best_streak practice"


class Recorder:
    """Plays as one player, and notes what is then said of the games."""

    def __init__(self, home, name=None):
        self.home, self.name, self.client = home, name, client_of(home, name)
        self.ids, self.exchanges, self.next_moves = {}, [], {}

    def answers(self, view):
        games = exported(self.home, self.name)["games"]
        return next(game["answers"] for game in games if game["id"] == view["id"])

    def do(self, method, address, body=None):
        status, document = ask(self.client, method, address, body)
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
        answers = self.answers(view)
        for word in self.words(view["mode"]):
            if word not in answers:
                body = {"guess": word, "turn": len(view["guesses"])}
                status, played = ask(self.client, "POST", f"games/{view['id']}/guesses", body)
                if status == 200:
                    return played
        return view

    def move(self, view, move, send=None, **options):
        body = {"guess": move, "turn": len(view["guesses"])}
        return (send or self.do)("POST", f"games/{view['id']}/guesses", body, **options)

    def hinted(self, view):
        return self.do("POST", f"games/{view['id']}/hints", {"step": 2})["guess"]

    def begin_puzzle(self, *moves, **asked):
        """Start a game of any kind, and play these moves, or else a hint's."""
        view = self.do("POST", "games", asked)
        for move in moves or [self.hinted(view)]:
            view = self.move(view, move)
        self.next_moves[view["id"]] = self.hinted(view) if view["open"] and not moves else None
        return view

    def note_puzzles(self):
        for game_id, move in self.next_moves.items():
            view = self.note("GET", f"games/{game_id}", fields=PUZZLE_VIEW)
            if move:
                view = self.move(view, move, self.note, fields=PUZZLE_VIEW)
            if view["open"]:
                self.note("POST", f"games/{game_id}/give-up", fields=PUZZLE_VIEW)
            self.note("GET", f"modes/{view['mode']}/stats", fields=STATS)

    def words(self, name):
        if name in modes():
            return (answers_in(deal(name, seed=seed))[0] for seed in range(300))
        return ask(self.client, "GET", f"lists/{name}")[1].get("words", [])

    def finish(self, view, send):
        answers, player = self.answers(view), Player(self.name, home=self.home)
        while view["status"] == "playing":
            word = next(each for each in answers if not player.read(view["id"], each)["error"])
            body = {"guess": word, "turn": len(view["guesses"])}
            view = send("POST", f"games/{view['id']}/guesses", body)

    def note_everything(self):
        self.note_puzzles()
        for view in [self.note("GET", f"games/{game_id}") for game_id in self.ids]:
            self.finish(view, self.note)
        for name in dict.fromkeys(self.ids.values()):
            self.note("GET", f"modes/{name}/stats", fields=STATS)


def play_puzzles(first, zoe):
    """Games that are not typed rows, a lesson, a clock, notes and playing on. Returns the lists."""
    lists = [first.do("POST", f"lists?{query}", text.encode()) for query, text in TABLES.items()]
    Image.new("RGB", (8, 8), "red").save(picture := io.BytesIO(), "PNG")
    extras = json.dumps({"pictures": {"red.png": b64encode(picture.getvalue()).decode()}}).encode()
    query = f"title=Riddles&game=clues&extras_bytes={len(extras)}"
    lists.append(first.do("POST", f"lists?{query}", RIDDLES + extras))
    first.do("POST", "lists/term/days", {"date": "2026-03-04", "puzzle": False})
    first.do("POST", "lists/term/rows", {"word": "necessary", "clue": "needed", "set": "2"})
    for name in [*PUZZLES.split(), "clubs", "oldest", "kinds", "riddles"]:
        first.begin_puzzle(mode=name)
    first.begin_puzzle("crane", mode="sprint")
    lost = ["crane", "moist", "build", "fight", "jumpy", "vowel"]
    view = first.begin_puzzle(*lost, mode="wordle", seed="lost")
    view = first.move(first.move(view, view["scene"]["offer"]["button"]["move"]), "glint")
    first.do("POST", f"games/{view['id']}/notes", {"target": "key:Q", "level": 2})
    zoe.begin_puzzle("ou", "iland", mode="term", lesson="1")
    (_, pupil) = first.do("GET", "players")["players"]
    first.do("PUT", "classes", {"players": [pupil["id"]], "class": "3b"})
    return lists


def record(folder, home, clock):
    now = clock()
    clock.set("2026-02-27 08:00")
    command.run("players", "add", "Zoë", home=home)
    first, zoe = Recorder(home), Recorder(home, "Zoë")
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
    lists += play_puzzles(first, zoe)

    left_out = shutil.ignore_patterns("backups", "cache", "web", "*-journal")
    shutil.copytree(home, folder / "home", ignore=left_out)
    for name, player in ("default", first), ("zoe", zoe):
        (folder / f"{name}.json").write_bytes(player.client.get("/api/progress").data)
        player.note_everything()
    for each in lists:
        first.note("GET", f"lists/{each['name']}", fields="words sets schedule")
    first.note("GET", "modes/term/results?by=word&class=3b", fields="rows")
    for code in codes:
        view = first.note("POST", "games", {"challenge": code})
        if view["status"] == "playing":
            first.note("POST", f"games/{view['id']}/give-up")
    for name, player in ("default", first), ("zoe", zoe):
        replies.write(folder / f"{name}.jsonl.gz", player.exchanges)
    pinned = dealt_digests(modes(), home.with_name("dealt"), clock)
    (folder / "dealt.json").write_text(json.dumps(pinned, indent=1) + "\n", encoding="utf-8")


def dealt(starts, home=None):
    """The answers and the opening of each game, given as the arguments of `Player.start`."""
    player = Player(home=home)
    ids = [player.start(**start)["id"] for start in starts]
    games = {game["id"]: game for game in exported(home)["games"]}
    return [(tuple(games[each]["answers"]), tuple(games[each]["opening"])) for each in ids]


def dealt_digests(names, home, clock):
    """For each mode, digests of some dailies, far apart, and of the puzzles of some seeds."""
    clock.set("2050-01-01 12:00")
    dailies = [{"date": dt.date(2025, 1, 1) + dt.timedelta(days)} for days in (0, 730, 9000)]
    kinds = {"dailies": dailies, "seeds": [{"seed": 7}, {"seed": "zebra"}]}
    starts = [{"mode": name, **start} for name in names for start in chain(*kinds.values())]
    puzzles = iter(dealt(starts, home))

    def digest(count):
        return sha256(repr(list(islice(puzzles, count))).encode()).hexdigest()[:16]

    return {name: {kind: digest(len(each)) for kind, each in kinds.items()} for name in names}


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch,
        replies.clock_of_samples() as clock,
    ):
        sys.path += pack_paths(Path(scratch, "packs"), PACKS)
        record(Path(sys.argv[1]), Path(scratch, "home"), clock)
