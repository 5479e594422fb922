"""A file with a line of JSON for each game, from which an interrupted run goes on."""

import codecs
import json
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from pydantic import BaseModel, ValidationError

from zebradoodle._coach.figures import Played
from zebradoodle._errors import Refusal, ZebradoodleError
from zebradoodle._game.puzzle import Puzzle
from zebradoodle._service.bench.playing import Terms, replay

_START = b'{"mode": '


class _Line(BaseModel):
    mode: str
    seed: int
    moves: list[str]
    reward: float
    status: str
    score: int
    error: str | None
    answers: list[str]
    player: str
    split: str | None
    difficulty: str
    opener: str | None


class Transcripts:
    """The games of one `player` on some `terms`. The file's other modes and seeds are kept."""

    def __init__(self, path: Path, player: str, terms: Terms) -> None:
        self._path, self._player, self._terms = path, player, terms
        self._lines: dict[tuple[str, int], _Line] = {}
        with self._writing():
            data = path.read_bytes() if path.is_file() else b""
            *lines, last = data.removeprefix(codecs.BOM_UTF8).split(b"\n")
            # A run that was killed may have left half a line.
            torn = _START.startswith(last[: len(_START)]) and _parsed(last) is None
            for number, text in enumerate(lines if torn else [*lines, last], 1):
                if line := _parsed(text):
                    self._lines[line.mode, line.seed] = line
                elif text.strip():
                    raise ZebradoodleError(f"{path}, line {number}, is not a transcript")
            with path.open("ab") as file:
                if last and torn:
                    file.truncate(len(data) - len(last))
                elif last:
                    file.write(b"\n")

    def find(self, mode: Puzzle, seed: int) -> Played | None:
        """The game of `seed`, if the file has it. It is played again, to be sure of it."""
        if (line := self._lines.get((mode.name, seed))) is None:
            return None
        with suppress(Refusal):
            game = replay(mode, seed, self._terms, line.moves)._replace(error=line.error)
            if self._line(mode, game) == line:
                return game
        raise ZebradoodleError(
            f"{self._path} is of another run: its {mode.name} game {seed} had another strategy, "
            "or another version of it, other options or other words. "
            "Name a new file, or delete that one."
        )

    def add(self, mode: Puzzle, game: Played) -> None:
        with self._writing(), self._path.open("ab") as file:
            file.write(json.dumps(self._line(mode, game).model_dump()).encode() + b"\n")

    def _line(self, mode: Puzzle, game: Played) -> _Line:
        known = game._asdict() | self._terms._asdict()
        return _Line(mode=mode.name, player=self._player, **known)

    @contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise ZebradoodleError(f"Can't write {self._path}: {error.strerror}") from error


def _parsed(text: bytes) -> _Line | None:
    try:
        return _Line.model_validate_json(text)
    except ValidationError:
        return None
