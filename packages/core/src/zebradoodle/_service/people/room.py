"""A room: the devices that play as guests, and the puzzle that the host has set for them.

All of it is kept beside the list of players, so it outlasts a restart of the server.
"""

import secrets
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from hashlib import sha256
from typing import Any, Literal, TypedDict

from zebradoodle._errors import NotFoundError, SaveError, ZebradoodleError
from zebradoodle._game.history import SavedGame
from zebradoodle._game.puzzle import Difficulty
from zebradoodle._guessing.mode import Mode
from zebradoodle._lists import any_word
from zebradoodle._messages import players as say
from zebradoodle._messages import translatable
from zebradoodle._present.view import View
from zebradoodle._service.documents import PlayerSummary, State
from zebradoodle._service.people.players import add_guest, present, summary
from zebradoodle._service.play.challenge_codes import Challenge, ListRules, write_challenge
from zebradoodle._service.play.starts import of_challenge
from zebradoodle._service.service import Service
from zebradoodle._storage import games, recovery, roster
from zebradoodle._storage.games import ROOM_PREFIX
from zebradoodle._storage.roster import DEFAULT_ID, Connection, put_room_values, room_value

MAX_GUESTS = 200
_CODE_MINUTES = 10
_DOUBLE_CLICK_SECONDS = 3
# None of these is easily misread as another. Eight of them are too many to guess in time.
_CODE_CHARACTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"

_Kind = Literal["daily", "list", "challenge"]


class RoomPuzzle(TypedDict):
    """What a guest may know of the puzzle."""

    id: str  # to be given as a `challenge`, unless it is a daily
    kind: _Kind
    mode: str
    title: str
    date: str  # the day on which it was set, and at whose end it lapses


class GuestPuzzle(RoomPuzzle):
    state: State


class Seat(PlayerSummary):
    """A player on the host's page."""

    joined: bool  # whether they have a device
    state: State
    title: str | None  # of their game
    guesses: int
    text: str  # how far they are, in the game's own unit
    error: str | None  # if their save can't be read
    loss: str | None  # if it was found damaged or missing


class HiddenWord(TypedDict):
    """One of today's puzzles, whose word the host may show to those who did not find it."""

    id: str  # that of a puzzle which the host set, or the name of a daily's mode
    title: str
    daily: bool
    waiting: int  # how many have lost it


class Overview(TypedDict):
    open: bool
    modes: list[str]  # those that guests see
    classes: dict[str, list[str]]  # the ids of each one's players
    puzzle: RoomPuzzle | None
    hidden: list[HiddenWord]
    players: list[Seat]


class MoveCode(TypedDict):
    code: str
    minutes: int


class Room:
    """The room of the computer that `service` is on. No document here holds a puzzle's letters."""

    def __init__(self, service: Service) -> None:
        self._service = service
        self._players = service.players
        self._roster = service.players.roster
        self._clock = service.clock

    def key(self) -> str:
        """The secret in the guests' link. It is made once, so that a printed code stays good."""

        def make(db: Connection) -> str:
            if not (key := room_value(db, "key")):
                put_room_values(db, {"key": (key := secrets.token_urlsafe(16))})
            return str(key)

        return self._roster.write(make)

    def guest(self, secret: str) -> str | None:
        """The id of the player whose device holds `secret`."""
        entry = self._roster.read(lambda db: roster.by_device(db, _digest(secret)))
        return entry.id if entry else None

    def join(self, name: str, sure: bool = False) -> tuple[PlayerSummary, str]:
        """Add a guest. Returns them, with the secret for their device to keep."""
        name, secret = self._players.checked(name), secrets.token_urlsafe(24)

        def change(db: Connection) -> PlayerSummary:
            if room_value(db, "closed"):
                raise ZebradoodleError(say.ROOM_CLOSED())
            if sum(bool(e.device and not e.removed) for e in roster.everyone(db)) >= MAX_GUESTS:
                raise ZebradoodleError(say.ROOM_FULL(limit=MAX_GUESTS))
            return add_guest(db, name, _digest(secret), sure)

        return self._roster.write(change), secret

    def move_code(self, player_id: str) -> MoveCode:
        """A code that makes one device this player's, in place of any other, even if closed."""
        if player_id == DEFAULT_ID:
            raise ZebradoodleError(say.DEFAULT_IS_HOST())
        code = "".join(secrets.choice(_CODE_CHARACTERS) for _ in range(8))

        def change(db: Connection) -> None:
            until = self._clock().timestamp() + 60 * _CODE_MINUTES
            moves = room_value(db, "moves") or {}
            moves[present(db, player_id).id] = _digest(code), until
            put_room_values(db, {"moves": moves})

        self._roster.write(change)
        return {"code": f"{code[:4]}-{code[4:]}", "minutes": _CODE_MINUTES}

    def move(self, code: str) -> tuple[PlayerSummary, str]:
        """Use up a `move_code`. Returns what `join` does."""
        typed = _digest("".join(filter(str.isalnum, code)).upper())
        secret = secrets.token_urlsafe(24)

        def change(db: Connection) -> PlayerSummary:
            moves = room_value(db, "moves") or {}
            for player_id, (digest, until) in moves.items():
                if digest == typed and self._clock().timestamp() < until:
                    entry = present(db, player_id)._replace(device=_digest(secret))
                    roster.put(db, entry)
                    del moves[player_id]
                    put_room_values(db, {"moves": moves})
                    return summary(entry)
            raise ZebradoodleError(say.BAD_MOVE_CODE())

        return self._roster.write(change), secret

    def set_open(self, is_open: bool) -> None:
        """Whether newcomers may join."""
        self._keep({"closed": not is_open})

    def offer(self, changes: Mapping[str, bool]) -> None:
        """Show these modes to guests, or hide them."""
        modes = self._service.modes
        changes = {modes.get(name).name: shown for name, shown in changes.items()}
        # What the host sees ticked stands, though a first word list would change the default.
        before = self._choices()
        if not any({**before, **changes}.values()):
            raise ZebradoodleError(say.NO_GAME_LEFT())

        def change(db: Connection) -> None:
            put_room_values(db, {"modes": {**before, **(room_value(db, "modes") or {}), **changes}})

        self._roster.write(change)

    def closed_modes(self) -> set[str]:
        """Those that guests neither see nor play. The daily that the host has set is open."""
        puzzle, _ = self._puzzle()
        closed = {name for name, shown in self._choices().items() if not shown}
        return closed - {puzzle["mode"]} if puzzle and puzzle["kind"] == "daily" else closed

    def is_closed(self, name: str) -> bool:
        """Whether guests may not play this mode. Every move asks, so the usual answer is quick."""
        if (self._value("modes") or {}).get(name, name in self._service.modes.built_in()):
            return False
        closed = self.closed_modes()
        # A challenge of any word has no mode that the host could have chosen.
        return name in closed or bool(closed and name == any_word.NAME)

    def set_daily(self, mode_name: str) -> None:
        self._keep({"puzzle": self._new_puzzle("daily", mode_name, None)})

    def set_challenge(self, code: str) -> None:
        self._keep({"puzzle": self._new_puzzle("challenge", None, code)})

    def set_answers(self, mode_name: str, answers: Sequence[str], clue: str = "") -> None:
        """A challenge of the host's own words, which need be on no list."""
        player = self._service.player
        self.set_challenge(player.challenge(mode_name, answers, any_word=True, clue=clue))

    def set_next_word(self, list_name: str) -> str | None:
        """The next of a list's `spare_puzzles` that the room has not had, or had longest ago.

        Returns what to tell the host if it is also a daily that has yet to have its day.
        """
        mode, now = self._service.modes.get(list_name), self._clock()
        own = self._service.modes.list_modes(mode.name)
        if own is None:
            raise ZebradoodleError(say.NOT_A_LIST(title=mode.title))
        record = f"words:{mode.name}"
        had, set_at, set_id = self._value(record) or ([], 0, "")
        puzzle, _ = self._puzzle()
        turns = {word: turn for turn, word in enumerate(had, 1)}
        is_fresh = abs(now.timestamp() - set_at) < _DOUBLE_CLICK_SECONDS
        is_again = is_fresh and puzzle and puzzle["id"] == set_id and not self._is_opened(puzzle)
        # A double click means the word that it has just set.
        choose = max if is_again else min
        spare = own.spare_puzzles(now.date())
        rows, is_due = choose(spare, key=lambda each: turns.get(each[0][0].word.casefold(), 0))
        note, word = say.NO_SPARE_WORD() if is_due else None, rows[0].word.casefold()
        if is_again:
            return note
        answers = own.game(own.own.current(now.date())).answers(rows)
        rules = ListRules(mode.title, mode.budget) if isinstance(mode, Mode) else None
        puzzle, code = self._new_puzzle(
            "list", None, write_challenge(Challenge(mode.name, answers, rules=rules))
        )
        had = [*(other for other in had if other != word), word]
        self._keep({"puzzle": (puzzle, code), record: [had, now.timestamp(), puzzle["id"]]})
        return note

    def end_puzzle(self) -> None:
        self._keep({"puzzle": None})

    def show_word(self, word_id: str) -> None:
        """Let guests who have lost one of the overview's `hidden` puzzles see its word."""
        today = self._service.today().isoformat()
        if not word_id.startswith(self._todays_prefix()):
            word_id = self._service.modes.get(word_id).name
        self._roster.write(
            lambda db: put_room_values(db, {"shown": {today: [*self._shown(db), word_id]}})
        )

    def is_awaited(self, game: SavedGame) -> bool:
        """Whether `game` is of one of today's puzzles, whose word the host has not shown."""
        is_todays = game.date == self._service.today() or game.id.startswith(self._todays_prefix())
        word_id = game.mode if game.date else game.id
        return is_todays and word_id not in self._roster.read(self._shown)

    def puzzle_for(self, player: Service) -> GuestPuzzle | None:
        """The puzzle that is set, and how far `player` is with it."""
        puzzle, _ = self._puzzle()
        return {**puzzle, "state": _state(_game(player, puzzle))} if puzzle else None

    def overview(self) -> Overview:
        """How far each player is with the puzzle or, if none is set, with their latest game."""
        puzzle, _ = self._puzzle()
        entries = [entry for entry in self._roster.read(roster.everyone) if not entry.removed]
        # The host has a place only while they play along.
        seats = [self._seat(entry, puzzle) for entry in entries if puzzle or entry.id != DEFAULT_ID]
        return {
            "open": not self._value("closed"),
            "modes": [name for name, shown in self._choices().items() if shown],
            "classes": self._players.classes(),
            "puzzle": puzzle,
            "hidden": self._hidden(puzzle, entries),
            "players": [seat for seat in seats if seat["state"] != "new" or not seat["default"]],
        }

    @staticmethod
    def is_puzzle_id(challenge: str) -> bool:
        """A challenge code begins with "a", so neither can be taken for the other."""
        return challenge.startswith(ROOM_PREFIX)

    def start(self, player: Service, puzzle_id: str, difficulty: Difficulty | None) -> View:
        """Start or resume a puzzle that the host has set, by its id.

        A challenge's code spells its answers, and so does the usual id of its game, to anyone who
        tries each word. So the code stays here, and the game takes the puzzle's random id.
        """
        puzzle, code = self._puzzle()
        if puzzle and code and puzzle["id"] == puzzle_id:
            start = of_challenge(player.modes, None, code, player.today(), puzzle_id)
            return player.player._start(start, difficulty)
        if player.database.read(games.get, puzzle_id):
            return player.player.view(puzzle_id)
        raise NotFoundError(say.PUZZLE_OVER())

    def _choices(self) -> dict[str, bool]:
        """Whether guests see each mode.

        A new word list is offered. A pack's games are not, if the host has lists or has chosen.
        """
        modes, chosen = self._service.modes, self._value("modes")
        lists, ours = modes.own_lists(), modes.built_in()
        shown = {name: name in ours or not (lists or chosen) for name in modes.packs()}
        shown |= dict.fromkeys(lists, True)
        kept = {name: (chosen or {}).get(name, usual) for name, usual in shown.items()}
        # The only list on offer may have been removed.
        return kept if any(kept.values()) else shown

    def _is_opened(self, puzzle: RoomPuzzle) -> bool:
        entries = self._roster.read(roster.everyone)
        return any(self._seat(e, puzzle)["state"] != "new" for e in entries if not e.removed)

    def _value(self, name: str) -> Any:
        return self._roster.read(lambda db: room_value(db, name))

    def _keep(self, values: dict[str, object]) -> None:
        self._roster.write(lambda db: put_room_values(db, values))

    def _new_puzzle(
        self, kind: _Kind, mode: str | None, code: str | None
    ) -> tuple[RoomPuzzle, str | None]:
        # The host hears now of a puzzle that can't be dealt, and not from thirty guests.
        view = self._service.unsaved().player.start(mode, challenge=code)
        puzzle: RoomPuzzle = {
            "id": self._todays_prefix() + secrets.token_hex(6),
            "kind": kind,
            "mode": view["mode"],
            "title": view["title"],
            "date": self._service.today().isoformat(),
        }
        return puzzle, code

    def _puzzle(self) -> tuple[RoomPuzzle | None, str | None]:
        puzzle, code = self._value("puzzle") or (None, None)
        is_todays = puzzle and puzzle["date"] == self._service.today().isoformat()
        return (puzzle, code) if is_todays else (None, None)

    def _todays_prefix(self) -> str:
        """A puzzle's id has its date, so its word stays hidden even if the room's file is lost."""
        return f"{ROOM_PREFIX}{self._clock():%Y%m%d}"

    def _shown(self, db: Connection) -> list[str]:
        return list((room_value(db, "shown") or {}).get(self._service.today().isoformat(), []))

    def _hidden(self, puzzle: RoomPuzzle | None, entries: list[roster.Entry]) -> list[HiddenWord]:
        """The puzzle that is set, and any other of today's that a guest has lost."""
        waiting = Counter[tuple[str, str]]()
        if puzzle:
            waiting[puzzle["mode" if puzzle["kind"] == "daily" else "id"], puzzle["mode"]] = 0
        for entry in entries:
            # A save that can't be read is reported at its player's seat.
            with suppress(SaveError):
                if entry.device:
                    save = self._players.service(entry.id).database
                    waiting.update(save.read(games.lost_on, save.today(), self._todays_prefix()))
        shown, modes = self._roster.read(self._shown), self._service.modes
        return [
            {"id": word_id, "title": mode.title, "daily": word_id == name, "waiting": count}
            for (word_id, name), count in waiting.items()
            if word_id not in shown and (mode := modes.find(name))
        ]

    def _seat(self, entry: roster.Entry, puzzle: RoomPuzzle | None) -> Seat:
        player, game, error, loss = self._players.service(entry.id), None, None, None
        try:
            game = _game(player, puzzle)
            loss = player.database.read(recovery.news, player.today())
        except SaveError as unreadable:
            error = unreadable.message
        return {
            **summary(entry),
            "joined": entry.device is not None,
            "state": _state(game),
            "title": _title(game) if game else None,
            "guesses": len(game.play.moves) if game else 0,
            "text": _progress(game, entry.device is not None),
            "error": error,
            "loss": loss,
        }


def _game(player: Service, puzzle: RoomPuzzle | None) -> SavedGame | None:
    """Their game of today's `puzzle` or, with none, the latest that they played today."""
    read, today = player.database.read, player.today()
    if puzzle is None:
        game = read(games.latest)
        return game if game and game.moved.date() == today else None
    if puzzle["kind"] == "daily":
        return read(games.on_date, puzzle["mode"], today, today)
    return read(games.get, puzzle["id"])


def _title(game: SavedGame) -> str:
    return (game.shown["title"] if game.shown else game.play.state.display.title) or game.mode


def _progress(game: SavedGame | None, joined: bool) -> str:
    """Neither a loss nor a lesson's score is told, as the page may be on show."""
    if game is None:
        return say.SEAT_NOT_STARTED() if joined else say.SEAT_NO_DEVICE()
    result, moves = game.play.result, len(game.play.moves)
    if result and (game.origin == "lesson" or not result.won):
        return say.SEAT_FINISHED()
    if game.shown is None or game.shown["unit"] == "guesses":
        return say.SEAT_GUESSES(count=result.score) if result else say.SEAT_ON(number=moves + 1)
    if result:
        return say.SEAT_SCORE(unit=translatable(game.shown["unit"]), score=result.score)
    for part in game.shown["scene"]["parts"]:
        if part["kind"] == "meter":
            figure = f"{part['value']}/{part['total']}" if part["total"] else str(part["value"])
            return say.SEAT_METER(label=translatable(part["label"]), figure=figure)
    return say.SEAT_UNDER_WAY()


def _state(game: SavedGame | None) -> State:
    """Someone who has the puzzle open is playing it, even before their first guess."""
    return game.play.status if game else "new"


def _digest(secret: str) -> str:
    return sha256(secret.encode(errors="replace")).hexdigest()
