"""Each parser as a function of bytes, with inputs for a fuzzer to start from.

A target may refuse its input. Any other exception, or text that a terminal would obey,
is a fault.
"""

import io
import json
import re
from contextlib import suppress
from pathlib import Path

import openpyxl

from tests.support.clock import Clock
from zebradoodle import ZebradoodleError
from zebradoodle._coach.advisers import Advisers
from zebradoodle._coach.coach import ModeCoach
from zebradoodle._coach.notation import read_game
from zebradoodle._lists.reading import read_list
from zebradoodle._rules import engine
from zebradoodle._rules.challenge import read_challenge
from zebradoodle._rules.dealing import custom_puzzle
from zebradoodle._service import Service
from zebradoodle._storage import games, lists
from zebradoodle_modes import equations
from zebradoodle_modes._nerdle import arithmetic
from zebradoodle_web._api import handle

RELEASED = Path(__file__).parent.parent / "releases" / "1"
TARGETS = ("equations", "guesses", "marks", "challenges", "lists", "imports", "api")
_CONTROL = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


def harmless(*texts):
    assert not any(_CONTROL.search(text or "") for text in texts), texts


def as_text(data):
    """As it would come from a command line, bad bytes and all."""
    return data.decode(errors="surrogateescape")


class Parsers:
    def __init__(self, home):
        self.service = Service(home, Clock("2026-12-25 12:00"))
        self.service._database.back_up_soon = lambda: None
        self.wordle, self.quordle = map(self.service.modes.get, ["wordle", "quordle"])
        self.coach = ModeCoach(self.wordle)

    def run(self, target, data):
        try:
            getattr(self, target)(data)
        except ZebradoodleError as error:
            harmless(str(error))

    def seeds(self, target):
        code = self.service.games.challenge("quordle", ["crane", "robin", "heron", "raven"])
        workbook, sheet = openpyxl.Workbook(), io.BytesIO()
        for row in (["Word", "Meaning"], ["robin", "a thrush"], ["crane", 7]):
            workbook.active.append(row)
        workbook.save(sheet)
        seeds = {
            "equations": ["3+2*5=13", "1-10=0-9", "96/8/4=3"],
            "guesses": ["crane", " Ｃｒａｎe\u0301\r\n", "straße"],
            "marks": ["salet:BBYBG crony:-g-y-", "salet:⬛🟨🟩⬛⬛,BBBBB,GGGGG,YYBBB"],
            "challenges": [code, f"http://x/play/quordle?challenge={code}"],
            "lists": [
                'Week 1\n\nWord;Meaning\n1. robin;"a thrush; red"\n2. año;year\n',
                "owl, tit, jay",
                "robin\ta thrush\r\ncrane\t\r\n".encode("utf-16"),
                sheet.getvalue(),
            ],
            "imports": [(RELEASED / "export.json").read_bytes()],
            "api": [
                'POST /api/games \n{"mode":"wordle","kind":"archive","date":"2026-01-31"}',
                f'POST /api/games \n{{"challenge":"{code}","difficulty":"hard"}}',
                'POST /api/games/ID/guesses \n{"guess":"crane","turn":0}',
                'POST /api/challenges \n{"mode":"nerdle","answers":["3+2*5=13"]}',
                'PATCH /api/settings \n{"theme":"dark"}',
                "GET /api/modes/wordle/stats month=2026-02\n",
                "POST /api/lists title=Birds&boards=2&budget=7&any_letters=1\nrobin\ncrane",
            ],
        }[target]
        return [seed if isinstance(seed, bytes) else seed.encode() for seed in seeds]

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
            puzzle = engine.Puzzle((answer,), 6, (first,), "ultra")
            position = engine.begin(mode, puzzle)
            guess = mode.dictionary.alphabet.read(as_text(data))
            if reason := engine.refusal(mode, position, guess):
                harmless(reason)
            else:
                assert engine.play(mode, position, guess).guesses == (first, guess)

    def marks(self, data):
        rows = as_text(data).split(" ")
        with suppress(ZebradoodleError):
            read_game(Advisers(self.quordle, None), rows)
        self.coach.solve(rows, "normal")

    def challenges(self, data):
        with suppress(ZebradoodleError):
            custom_puzzle(self.quordle, as_text(data).split(","))
        custom_puzzle(self.quordle, read_challenge(as_text(data))[1])

    def lists(self, data):
        reading = read_list(data, ["", "a.csv", "a.txt", "a.xlsx"][len(data) % 4])
        harmless(*reading.entries, *reading.entries.values())

    def imports(self, data):
        self.service.saves.import_(data)
        try:
            assert "here already" in self.service.saves.import_(data)
            for game in json.loads(self.service.saves.export())["games"]:
                if self.service.modes.find(game["mode"]):
                    view = self.service.games.guess(game["id"], game["answers"][0])
                    harmless(view["share"], view["error"], *view["guesses"])
                    self.service.records.stats(game["mode"])
        finally:
            self._forget()

    def api(self, data):
        line, _, body = data.partition(b"\n")
        method, path, query = [*line.decode(errors="replace").split(" "), "", ""][:3]
        if "/ID" in path:
            path = path.replace("ID", self.service.games.start("wordle", "practice")["id"])
        reply = handle(self.service, method, path, query, body)
        json.dumps(reply.document)
        assert reply.status < 500
        assert reply.status != 424
        if reply.status == 200 and method != "GET":
            self._forget()

    def _forget(self):
        with self.service._database.writing("Tidying") as db:
            games.clear(db)
            for own in lists.everything(db):
                lists.remove(db, own.name)
