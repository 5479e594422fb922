"""Starting, resuming and playing games. Every move is on the disk before it is returned."""

import datetime as dt
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import cast

from zebradoodle._errors import NotFoundError, StaleTurnError, ZebradoodleError
from zebradoodle._plugins.blame import blamed_on
from zebradoodle._rules import engine
from zebradoodle._rules.alphabet import spellings
from zebradoodle._rules.challenge import read_challenge, write_challenge
from zebradoodle._rules.dealing import custom_puzzle
from zebradoodle._rules.dictionary import tile_noun
from zebradoodle._rules.difficulty import Difficulty
from zebradoodle._rules.history import SavedGame
from zebradoodle._rules.layouts import arranged
from zebradoodle._rules.mode import Mode
from zebradoodle._service import starts
from zebradoodle._service.catalogue import Catalogue
from zebradoodle._service.documents import Keyboard, View
from zebradoodle._service.settings import Settings
from zebradoodle._service.view import draw
from zebradoodle._storage import games
from zebradoodle._storage.database import Connection, Database


class Games:
    def __init__(
        self,
        database: Database,
        modes: Catalogue,
        settings: Settings,
        clock: Callable[[], dt.datetime],
    ) -> None:
        self.modes = modes
        self._settings = settings
        self._database = database
        self._clock = clock

    def start(
        self,
        mode_name: str,
        kind: str = "daily",
        *,
        date: str | None = None,
        answers: Sequence[str] | None = None,
        challenge: str | None = None,
        difficulty: Difficulty | None = None,
    ) -> View:
        """Start or resume a game. `difficulty` is ignored once the player has guessed."""
        mode = self.modes.get(mode_name)
        now = self._clock()
        start = starts.choose(mode, kind, now.date(), date, answers, challenge)
        with self._database.reading() as db:
            game = start.find(db)
        if game is None or (difficulty and game.at(difficulty) != game):
            # Dealing may be slow, so it is done before other processes are made to wait.
            game = game or start.deal(now, self._usual_difficulty())
            with self._database.writing("The new game") as db:
                game = start.find(db) or game
                game = game.at(difficulty) if difficulty else game
                games.put(db, game)
        return self._view(mode, game)

    def view(self, game_id: str) -> View:
        return self._view(*self.load(game_id))

    def guess(self, game_id: str, text: str, turn: int | None = None) -> View:
        """Play `text`, or return the same game with the refusal as its `error`.

        `turn` is how many guesses the player has seen. If there are more, nothing is played.
        """
        mode, game = self.load(game_id)
        while True:
            if turn is not None and turn != len(game.position.guesses):
                raise StaleTurnError("This game has moved on in another window")
            with blamed_on(mode.name):
                guess, reason = self._judge(mode, game, text)
                if reason:
                    return self._view(mode, game, reason)
                moved = game.after(engine.play(mode, game.position, guess), self._clock())
            # A plugin's code never runs while the save is locked, so check that nobody moved.
            with self._database.writing("Your guess") as db:
                seen, game = game, _get(db, game_id)
                if game == seen:
                    games.put(db, moved)
                    break
        return self._after_move(mode, moved)

    def refusal(self, game_id: str, text: str) -> str | None:
        """Why `text` would be refused, without playing it."""
        mode, game = self.load(game_id)
        with blamed_on(mode.name):
            return self._judge(mode, game, text)[1]

    def give_up(self, game_id: str) -> View:
        mode, game = self.load(game_id)
        if game.finished:
            return self._view(mode, game)
        if reason := self._waiting(game):
            raise ZebradoodleError(reason)
        with self._database.writing("Giving up") as db:
            game = _get(db, game_id)
            if not game.finished:
                game = game.after(engine.give_up(game.position), self._clock())
                games.put(db, game)
        return self._after_move(mode, game)

    def keyboard(self, game_id: str) -> Keyboard:
        mode, game = self.load(game_id)
        with blamed_on(mode.name):
            alphabet = engine.alphabet_for(mode, game.position.puzzle)
            return {
                "rows": list(
                    map("".join, arranged(alphabet.rows, self._settings.get()["keyboard"]))
                ),
                "spellings": spellings(alphabet),
                "noun": tile_noun(alphabet),
                "present_colour": mode.present_colour,
            }

    def challenge(self, mode_name: str, answers: Sequence[str]) -> str:
        """A code that deals `answers` to a friend."""
        mode = self.modes.get(mode_name)
        with blamed_on(mode.name):
            return write_challenge(mode.name, custom_puzzle(mode, answers).answers)

    def challenge_mode(self, code: str) -> str:
        """The name of the mode that a code or link is for."""
        return self.modes.get(read_challenge(code)[0]).name

    def last_finished(self, mode_name: str | None = None) -> View:
        modes = self.modes.all() if mode_name is None else [self.modes.get(mode_name)]
        with self._database.reading() as db:
            game = games.last_finished(db, [mode.name for mode in modes])
        if game is None:
            which = "a game" if mode_name is None else f"a game of {modes[0].title}"
            raise NotFoundError(f"You have not finished {which} yet")
        return self._view(self.modes.get(game.mode), game)

    def load(self, game_id: str) -> tuple[Mode, SavedGame]:
        """For the service's other parts. It holds the answers, so no front end calls it."""
        with self._database.reading() as db:
            game = _get(db, game_id)
        return self.modes.get(game.mode), game

    def note_hint(self, game_id: str) -> SavedGame:
        """Record a hint at the current turn. A turn counts two at most, one for each step."""
        with self._database.writing("The hint") as db:
            game = _get(db, game_id)
            if game.finished:
                raise ZebradoodleError("This game is over")
            turn = len(game.position.guesses)
            if game.hints.count(turn) < 2:
                game = replace(game, hints=(*game.hints, turn))
                games.put(db, game)
        return game

    def _judge(self, mode: Mode, game: SavedGame, text: str) -> tuple[str, str | None]:
        guess = engine.alphabet_for(mode, game.position.puzzle).read(text)
        return guess, self._waiting(game) or engine.refusal(mode, game.position, guess)

    def _waiting(self, game: SavedGame) -> str | None:
        if game.date and not game.began and game.date > self._clock().date():
            return f"This daily waits for its date, {game.date}"
        return None

    def _after_move(self, mode: Mode, game: SavedGame) -> View:
        if game.finished:
            self._database.back_up_soon()
        return self._view(mode, game)

    def _view(self, mode: Mode, game: SavedGame, error: str | None = None) -> View:
        colour_blind = game.finished and self._settings.get()["palette"] == "colour-blind"
        return draw(mode, game, self._clock().date(), colour_blind, error)

    def _usual_difficulty(self) -> Difficulty:
        return cast(Difficulty, self._settings.get()["difficulty"])


def _get(db: Connection, game_id: str) -> SavedGame:
    game = games.get(db, game_id) if game_id.isascii() else None
    if game is None:
        raise NotFoundError("There is no such game. Progress may have been cleared.")
    return game
