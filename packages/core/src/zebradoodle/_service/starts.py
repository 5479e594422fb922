"""Which game a request to play means: how to find it if it is saved, and deal it if not."""

import datetime as dt
import os
import re
from collections.abc import Callable, Sequence
from hashlib import sha256
from typing import NamedTuple

from zebradoodle._errors import ZebradoodleError
from zebradoodle._plugins.blame import blamed_on
from zebradoodle._rules import dealing, engine
from zebradoodle._rules.challenge import read_challenge
from zebradoodle._rules.difficulty import Difficulty
from zebradoodle._rules.history import Origin, SavedGame, counted
from zebradoodle._rules.mode import Mode
from zebradoodle._storage import games
from zebradoodle._storage.database import Connection
from zebradoodle._wording import excerpt


class Start(NamedTuple):
    mode: Mode
    origin: Origin
    find: Callable[[Connection], SavedGame | None]
    puzzle: Callable[[], engine.Puzzle]
    date: dt.date | None = None
    id: str | None = None

    def deal(self, now: dt.datetime, difficulty: Difficulty) -> SavedGame:
        with blamed_on(self.mode.name):
            position = engine.begin(self.mode, self.puzzle())
            if position.status != "playing":
                raise ValueError("its opening guesses end the game")
        game_id = self.id or _token()
        game = SavedGame(game_id, self.mode.name, self.origin, self.date, position, now)
        return game.at(difficulty)


def choose(
    mode: Mode,
    kind: str,
    today: dt.date,
    date: str | None,
    answers: Sequence[str] | None,
    challenge: str | None,
) -> Start:
    """A date, answers or a challenge says more than `kind`, and so comes first."""
    if kind not in ("daily", "archive", "practice", "custom"):
        raise ZebradoodleError("The kind must be daily, archive, practice or custom")
    undated = answers is not None or challenge is not None or kind in ("practice", "custom")
    if date is not None and undated:
        raise ZebradoodleError("Only a daily or an archive game has a date")
    if challenge is not None:
        return _challenge(mode, challenge)
    if answers is not None:
        return Start(mode, "custom", lambda _: None, lambda: dealing.custom_puzzle(mode, answers))
    if kind == "practice":
        return Start(
            mode,
            "practice",
            lambda db: games.open_practice(db, mode.name),
            lambda: dealing.practice_puzzle(mode, _token()),
        )
    if kind == "custom":
        raise ZebradoodleError("A custom game needs a challenge code")
    if kind == "archive" and date is None:
        raise ZebradoodleError("An archive game needs a date")
    return _dated(mode, today if date is None else _read_date(date), today)


def _dated(mode: Mode, date: dt.date, today: dt.date) -> Start:
    if date > today:
        raise ZebradoodleError(f"{date} is in the future. Today is {today}.")
    if date < dealing.FIRST_DAY:
        advice = " Is this computer's clock right?" if date == today else ""
        raise ZebradoodleError(f"{date} is before the first daily, {dealing.FIRST_DAY}.{advice}")
    return Start(
        mode,
        "dated",
        lambda db: counted(games.dated(db, mode.name, date, date), today),
        lambda: dealing.daily_puzzle(mode, date),
        date,
    )


def _challenge(mode: Mode, code: str) -> Start:
    name, answers = read_challenge(code)
    if name != mode.name:
        raise ZebradoodleError(f"That challenge is for {excerpt(name)}, not {mode.name}")
    # The id comes from the challenge, so that opening its link again resumes the game.
    game_id = sha256(" ".join([name, *answers]).encode()).hexdigest()[:24]
    return Start(
        mode,
        "custom",
        lambda db: games.get(db, game_id),
        lambda: dealing.custom_puzzle(mode, answers),
        id=game_id,
    )


def _read_date(text: str) -> dt.date:
    try:
        if re.fullmatch(r"\d{4}-\d\d-\d\d", text.strip(), re.ASCII):
            return dt.date.fromisoformat(text.strip())
    except ValueError:
        pass
    raise ZebradoodleError(f"“{excerpt(text)}” is not a date. Write it as YYYY-MM-DD.")


def _token() -> str:
    return os.urandom(12).hex()
