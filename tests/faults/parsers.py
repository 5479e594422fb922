"""Each parser as a function of bytes, with inputs for a fuzzer to start from.

A target may refuse its input. Any other exception, or text that a terminal would obey,
is a fault.
"""

import datetime as dt
import json
import re
import shutil
from base64 import b32encode
from contextlib import suppress
from hashlib import sha256

from tests.faults.seeds import SEEDS, ZOO
from tests.support.clock import Clock
from zebradoodle import Alphabet, ZebradoodleError
from zebradoodle._coach.advisers import Advisers
from zebradoodle._coach.coach import ModeCoach
from zebradoodle._coach.notation import read_game
from zebradoodle._lists.reading import read_list
from zebradoodle._messages import play
from zebradoodle._messages.po_file import read_entries, read_header
from zebradoodle._messages.wording import Wording
from zebradoodle._rules import engine, names
from zebradoodle._rules.alphabet import unknown
from zebradoodle._rules.challenge import _masked, read_challenge
from zebradoodle._rules.dealing import custom_puzzle
from zebradoodle._rules.position import Puzzle
from zebradoodle._service import NotFoundError, Service
from zebradoodle._service.catalogue import Catalogue
from zebradoodle._storage.memory import MemoryDatabase
from zebradoodle_modes import equations
from zebradoodle_modes._nerdle import arithmetic
from zebradoodle_web._api import EVERYTHING, handle

TARGETS = tuple(SEEDS)
_CONTROL = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\ud800-\udfff]")
_SCRIPTS = (
    ["élève", "cœur", "l'eau vive"],
    ["ışık", "İzmir"],
    ["שלום", "מלך"],
    ["مدرسة", "لا"],
    ["한글", "닭"],
    ["がっこう", "パン"],
    ["किताब", "क्षमा"],
    ["🇫🇷👍🏽", "👩‍👩‍👧🇩🇪"],
)


def harmless(*documents):
    for document in documents:
        if isinstance(document, dict):
            harmless(*document, *document.values())
        elif isinstance(document, list | tuple):
            harmless(*document)
        elif isinstance(document, str):
            assert not _CONTROL.search(document), ascii(document)


def as_text(data):
    """As it would come from a command line, bad bytes and all."""
    return data.decode(errors="surrogateescape")


class Parsers:
    def __init__(self, home):
        self.home = home
        self._start_afresh()
        self.wordle, self.quordle = map(self.service.modes.get, ["wordle", "quordle"])
        self.coach = ModeCoach(self.wordle)
        self.other_coaches = list(map(ModeCoach, ZOO))
        self.scripts = list(map(Alphabet.for_script, _SCRIPTS))

    def run(self, target, data):
        try:
            getattr(self, target)(data)
        except ZebradoodleError as error:
            harmless(str(error))

    def seeds(self, target):
        return [seed if isinstance(seed, bytes) else seed.encode() for seed in SEEDS[target]()]

    def equations(self, data):
        with suppress(arithmetic.EquationError):
            arithmetic.check(as_text(data)[:200])
        typed = "".join("0123456789+-*/=="[byte % 16] for byte in data[:8])
        harmless(equations(8).refusal(typed))

    def guesses(self, data):
        for name, answer, first in [
            ("wordle", "CYNIC", "CECUM"),
            ("nerdle", "3+2*5=13", "1-10=0-9"),
        ]:
            mode = self.service.modes.get(name)
            puzzle = Puzzle((answer,), 6, (first,), "ultra")
            position = engine.begin(mode, puzzle)
            guess = mode.dictionary.alphabet.read(as_text(data))
            if reason := engine.refusal(mode, position, guess):
                harmless(reason)
            else:
                assert engine.play(mode, position, guess).guesses == (first, guess)

    def alphabets(self, data):
        text = as_text(data)
        for alphabet in self.scripts:
            word = alphabet.read(text)
            if unknown(alphabet, word) is None:
                tiles = alphabet.split(word)
                assert "".join(tiles) == word
                assert len(alphabet._faces(word)) == len(tiles)
                assert alphabet.read(alphabet.show(word)) == word, ascii(word)
                harmless(alphabet.show(word))

    def marks(self, data):
        rows = as_text(data).split(" ")
        with suppress(ZebradoodleError):
            read_game(Advisers(self.quordle, None), rows)
        for coach in self.other_coaches:
            try:
                coach.solve(rows, "normal")
            except ZebradoodleError as error:
                harmless(str(error))
        self.coach.solve(rows, "normal")

    def challenges(self, data):
        with suppress(ZebradoodleError):
            custom_puzzle(self.quordle, as_text(data).split(","))
        custom_puzzle(self.quordle, read_challenge(as_text(data))[1])

    def challenge_texts(self, data):
        """What is inside a code, which anyone can wrap with the right check."""
        check = sha256(data).digest()[:4]
        version = b"\x02" if data.startswith(b"[") else b"\x01"
        code = b32encode(version + check + _masked(data, check)).decode().rstrip("=")
        games = self.service.games
        view = games.start(None, challenge=code)
        harmless(view, games.keyboard(view["id"]))
        harmless(games.guess(view["id"], read_challenge(code).answers[0]))
        if view["status"] == "playing":
            harmless(games.give_up(view["id"]))

    def lists(self, data):
        reading = read_list(data, ["", "a.csv", "a.txt", "a.xlsx", "a.json"][len(data) % 5])
        harmless(reading.entries)

    def list_options(self, data):
        """A query, and on the next lines a file. It is added, played, and used as an update."""
        query, _, body = data.partition(b"\n")
        query = query.decode(errors="replace")
        try:
            self._ask("POST", "/api/lists", f"title=Week&dry_run=1&{query}", body)
            added = self._ask("POST", "/api/lists", f"title=Week&{query}", body)
            if added.status == 200 and self.service.modes.find(name := added.document["name"]):
                self._win(self.service.games.start(name, "practice"))
                self._ask("PUT", f"/api/lists/{name}", "", body[: len(body) // 2])
                self._ask("GET", f"/api/lists/{name}")
                self._ask("GET", "/api/home")
                export = self.service.saves.export()
                self._start_afresh()
                assert self._ask("POST", "/api/progress", "", export).status == 200
        finally:
            self._start_afresh()

    def imports(self, data):
        self.service.saves.import_(data)
        try:
            assert "here already" in self.service.saves.import_(data)
            harmless(self.service.records.home())
            for game in json.loads(self.service.saves.export())["games"]:
                with suppress(NotFoundError):
                    harmless(self.service.games.guess(game["id"], game["answers"][0]))
                    self.service.records.stats(game["mode"])
        finally:
            self._start_afresh()

    def catalogues(self, data):
        path = self.home.with_name("xx.po")
        path.write_bytes(data)
        try:
            harmless(read_header(path).get("X-Language-Name"))
            entries = read_entries(path)
        except ValueError:
            return
        wording = Wording(entries)
        harmless([str(entry.plural_index(0)) for entry in entries.values()])
        day = dt.date(2026, 12, 27)
        for style in "date", "day", "month", "weekday":
            harmless(wording.date(day, style))
        for count in 0, 1, 2, 1234:
            harmless(wording.word(play.ANSWER_COUNT(title="Wordle", count=count, given=3)))
        harmless(wording.word(play.NOT_DEALT_TOGETHER(title="Xordle", answers=["A", "B", "C"])))
        harmless(wording.word(play.FUTURE_DATE(date=day, today=day)))

    def names(self, data):
        name = names.tidy(as_text(data))
        if problem := names.name_problem(name):
            harmless(problem)
        else:
            harmless(name)
            assert names.tidy(name) == name
            assert names.lookup_key(f" {name} ") == names.lookup_key(name)
            assert names.look_alike(name, name)

    def api(self, data, role="solo"):
        line, _, body = data.partition(b"\n")
        method, path, query = [*line.decode(errors="replace").split(" "), "", ""][:3]
        if "games/ID" in path:
            path = path.replace("ID", self.service.games.start("wordle", "practice")["id"])
        elif "players/ID" in path:
            path = path.replace("ID", self.service.players.add("Ana")["id"])
        reply = self._ask(method, path, query, body, role)
        if reply.status == 200 and method != "GET":
            self._ask("GET", "/api/status", role=role if role != "newcomer" else "host")
            self._ask("GET", "/api/modes/wordle/stats")
        if self.home.exists() or (reply.status == 200 and method != "GET"):
            self._start_afresh()

    def rooms(self, data):
        self.api(data, "newcomer" if data.startswith(b"POST /api/players j") else "host")

    def _ask(self, method, path, query="", body=b"", role="solo"):
        reply = handle(self.service, method, path, query, body, EVERYTHING, role)
        json.dumps(reply.document, ensure_ascii=False).encode()
        assert reply.status < 500, reply
        assert reply.status != 424, reply
        if reply.status >= 400:
            harmless(reply.document)
        return reply

    def _win(self, view):
        for answer in self.service.games.load(view["id"])[1].position.puzzle.answers:
            view = self.service.games.guess(view["id"], answer)
        harmless(view)
        assert view["status"] == "won", view

    def _start_afresh(self):
        """With the save in memory and the plugins as loaded, which is what makes this quick."""
        shutil.rmtree(self.home, ignore_errors=True)
        before = getattr(self, "service", None)
        self.service = Service(self.home, Clock("2026-12-25 12:00"))
        database = MemoryDatabase()
        self.service.modes = Catalogue(database)
        self.service._keep_progress_in(database)
        if before:
            self.service.modes._loaded = before.modes._loaded
