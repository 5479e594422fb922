"""Starting, resuming and playing games. Every move is on the disk before it is returned."""

import datetime as dt
import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Literal

from zebradoodle._errors import NotFoundError, Refusal, StaleTurnError, ZebradoodleError, check_type
from zebradoodle._game import engine
from zebradoodle._game.blame import blamed_on
from zebradoodle._game.drawing import to_keep
from zebradoodle._game.engine import Play
from zebradoodle._game.history import MAX_NOTES, SavedGame, Shown
from zebradoodle._game.puzzle import Difficulty, Puzzle
from zebradoodle._game.settings import Settings
from zebradoodle._guessing.position import Position
from zebradoodle._lists.mode import ListModes
from zebradoodle._messages import Message
from zebradoodle._messages import lessons as say_of_lessons
from zebradoodle._messages import play as say
from zebradoodle._present.rule_card import RuleCard, rule_card
from zebradoodle._present.view import Occasion, View, refused, shown_by, view_of
from zebradoodle._service.documents import Hint, Keyboard, Typed
from zebradoodle._service.play import challenges, lessons, starts, typing
from zebradoodle._service.play.challenge_codes import write_challenge
from zebradoodle._service.play.hints import can_hint, next_hint
from zebradoodle._service.play.lessons import Lesson
from zebradoodle._service.service import Service
from zebradoodle._storage import games, settings
from zebradoodle._storage.database import Connection
from zebradoodle._wording import printable

_NOTE_TARGET = re.compile(r"(key|tile|board):.{1,200}")


class Games:
    """The part of `Player` that plays. Its private methods serve the service's other parts too."""

    def __init__(self, service: Service) -> None:
        self._service = service
        self._database, self._modes, self._clock = service.database, service.modes, service.clock

    def start(
        self,
        mode: str | None = None,
        kind: Literal["daily", "archive", "practice", "custom"] = "daily",
        *,
        date: dt.date | str | None = None,
        answers: Sequence[str] | None = None,
        seed: int | str | None = None,
        challenge: str | None = None,
        lesson: str | bool | None = None,
        difficulty: Difficulty | None = None,
        fresh: bool = False,
    ) -> View:
        """Start or resume a game: today's daily, unless told otherwise.

        `answers` and `seed` always start a new game, and `fresh` does so for practice.
        A `challenge` names its own mode. `difficulty` is ignored once the player has guessed.
        A word list's `lesson` is the name of a set, or True for the current one.
        """
        if lesson is None or lesson is False:
            asked = starts.Asked(mode, kind, date, answers, seed, challenge, fresh)
            return self._start(starts.choose(self._modes, asked, self._service.today()), difficulty)
        if mode is None:
            raise ZebradoodleError(say.NEEDS_MODE())
        if any(other is not None for other in (date, answers, seed, challenge)):
            raise ZebradoodleError(say_of_lessons.ONLY_A_SET())
        return self._start(self._lesson(mode, lesson, fresh), difficulty)

    def lessons(self, mode: str) -> list[Lesson]:
        """The sets of a word list that can be played as a `lesson`."""
        own = self._with_lessons(mode)
        played = self._database.read(games.lessons, own.own.name)
        return lessons.choices(own, self._sets_on_offer(own), played, self._service.today())

    def rules(self, mode: str, *, lesson: bool = False) -> RuleCard:
        """How to play a mode or its `lesson`, with its legend and an example."""
        puzzle = self._modes.get(mode)
        with blamed_on(puzzle.name):
            if lesson:
                own = self._with_lessons(mode)
                puzzle = own.lessons(own.own.current(self._service.today())).puzzle("")
            return rule_card(puzzle)

    def view(self, game_id: str) -> View:
        """The game as it stands."""
        game = self._stored(game_id)
        # A page that is reloaded asks by id, and must get the word that the rest of the class has.
        if start := starts.of_opened(self._modes, game, self._service.today()):
            game = self._up_to_date(start, game)
        try:
            return self._current(game)
        except NotFoundError:
            # A finished game outlives its mode. One in hand waits for it to come back.
            if game.play.open:
                raise
            return self._view(None, game)

    def guess(self, game_id: str, text: str, *, turn: int | None = None) -> View:
        """Play `text`, or return the same game with the refusal as its `error`.

        `turn` is how many guesses the caller has seen. If there are more, nothing is played,
        and the error has the code `stale_turn`.
        """
        check_type(text, str, "A guess")
        if turn is not None:
            check_type(turn, int, "The turn")

        def move(mode: Puzzle, game: SavedGame) -> Play:
            if turn is not None and turn != len(game.play.moves):
                raise StaleTurnError(say.STALE_TURN())
            return self._played(mode, game, text)

        try:
            return self._change(game_id, move, say.GUESS_NOT_SAVED())
        except Refusal as refusal:
            return refused(self._view(*self._load(game_id)), refusal)

    def give_up(self, game_id: str) -> View:
        """End the game, as lost unless it was won. After a loss, decline to play on."""

        def move(mode: Puzzle, game: SavedGame) -> Play:
            self._refuse_if_early(game)
            return engine.give_up(mode, game.play)

        return self._change(game_id, move, say.GIVING_UP_NOT_SAVED())

    def note(self, game_id: str, target: str, level: int) -> View:
        """Keep a note of `level` 1 to 3 with the game, or remove it with 0. It is not a move.

        The `target` is as `key:E`, `tile:NAME`, or `board:1:0:3` for a board, row and place.
        """
        check_type(target, str, "A note's target")
        with self._database.writing(say.NOTE_NOT_SAVED()) as db:
            game = _get(db, game_id)
            notes = {name: n for name, n in {**game.notes, target: level}.items() if n != 0}
            is_sound = _NOTE_TARGET.fullmatch(target) and printable(target) == target
            if not is_sound or type(level) is not int or not 0 <= level <= len(say.NOTES):
                raise ZebradoodleError(say.BAD_NOTE())
            if len(notes) > MAX_NOTES:
                raise ZebradoodleError(say.NOTE_NOT_SAVED())
            games.put(db, replace(game, notes=notes))
        return self.view(game_id)

    def read(self, game_id: str, text: str) -> Typed:
        """The tiles that `text` types, and why it would be refused. Nothing is played."""
        check_type(text, str, "A guess")
        mode, game = self._load(game_id)
        with blamed_on(mode.name):
            typed = typing.read(mode, game.play, text)
            try:
                if not typed["error"]:
                    self._played(mode, game, text)
            except Refusal as refusal:
                return {**typed, "error": refusal.message, "error_code": refusal.code}
        return typed

    def keyboard(self, game_id: str) -> Keyboard:
        """The game's keys, in the player's layout."""
        mode, game = self._load(game_id)
        layout = self._settings()["keyboard"]
        with blamed_on(mode.name):
            return typing.keyboard(mode, game.play, layout)

    def hint(
        self,
        game_id: str,
        step: int | None = None,
        *,
        progress: Callable[[float], object] | None = None,
    ) -> Hint:
        """Step 1 is a gentle nudge, and step 2 offers a move. By default, the next.

        Either marks the game as hinted. If a mode's rules are slow, `progress` is told what share
        of the coach's time has gone.
        """
        hint = next_hint(self._service, *self._load(game_id), step, progress)
        # A hint that cannot be given must not mark the game as hinted, so it is found first.
        with self._database.writing(say.HINT_NOT_SAVED()) as db:
            game = _get(db, game_id)
            if not game.play.open:
                raise ZebradoodleError(say.GAME_OVER())
            # Each step counts once in a turn.
            turn = len(game.play.moves)
            if new := [turn] * (hint["step"] - game.hints.count(turn)):
                games.put(db, replace(game, hints=(*game.hints, *new)))
        return hint

    def challenge(
        self, mode: str, answers: Sequence[str], *, any_word: bool = False, clue: str = ""
    ) -> str:
        """A code that deals `answers` to a friend. They may be one string, as a person types it.

        With `any_word` they need be on no list, and of no usual width. A `clue` is shown first.
        """
        made = challenges.make(self._modes, mode, starts.listed(answers), any_word, clue)
        return write_challenge(made)

    def _start(self, start: starts.Start, difficulty: Difficulty | None) -> View:
        difficulty = difficulty and engine.checked_level(difficulty)
        game = self._database.read(start.find)
        game = game and self._up_to_date(start, game)
        if game is None or (difficulty and game.at(difficulty) != game):
            # Dealing may be slow, so it is done before other processes are made to wait.
            game = game or self._deal(start, self._settings()["difficulty"])
            with self._database.writing(say.GAME_NOT_SAVED()) as db:
                game = start.find(db) or game
                game = game.at(difficulty) if difficulty else game
                games.put(db, game)
        return self._current(game)

    def _settings(self) -> Settings:
        return self._database.read(settings.current)

    def _load(self, game_id: str) -> tuple[Puzzle, SavedGame]:
        return self._resumed(self._stored(game_id))

    def _withholds(self, game: SavedGame) -> bool:
        """Whether a finished game's answers are kept from its player, as a guest's may be."""
        return False

    def _lesson(self, mode_name: str, asked: str | bool, fresh: bool) -> starts.Start:
        own = self._with_lessons(mode_name)
        return lessons.start(own, self._sets_on_offer(own), asked, self._service.today(), fresh)

    def _with_lessons(self, mode_name: str) -> ListModes:
        mode = self._modes.get(mode_name)
        own = self._modes.list_modes(mode.name)
        if not (own and mode.name in self._modes.with_lessons()):
            raise ZebradoodleError(say_of_lessons.NO_LESSONS(title=mode.title))
        return own

    def _sets_on_offer(self, own: ListModes) -> list[str]:
        """At least one."""
        edition = own.own.current(self._service.today())
        if not (sets := own.lessons(edition).sets):
            raise ZebradoodleError(say_of_lessons.NO_LESSONS(title=edition.title))
        return list(sets)

    def _deal(self, start: starts.Start, difficulty: Difficulty) -> SavedGame:
        game = start.deal(self._clock(), difficulty)
        return _to_keep(game, _shown(start.mode, game))

    def _up_to_date(self, start: starts.Start, game: SavedGame) -> SavedGame:
        """`game`, dealt again if it is outdated. It keeps its id, as a screen may still show it."""
        if not start.is_outdated(game):
            return game
        dealt = self._deal(start._replace(id=game.id), game.play.difficulty)
        with self._database.writing(say.GAME_NOT_SAVED()) as db:
            if (stored := games.get(db, game.id)) and stored != game:
                return stored
            games.put(db, dealt)
        return dealt

    def _stored(self, game_id: str) -> SavedGame:
        check_type(game_id, str, "A game's id")
        return self._database.read(_get, game_id)

    def _resumed(self, game: SavedGame) -> tuple[Puzzle, SavedGame]:
        """A stored game, with the state that its mode plays from."""
        mode, play = self._modes.of(game), game.play
        with blamed_on(mode.name):
            if game.shown:
                play = engine.resume(mode, play)
            elif not game.began:
                # The save has the difficulty that was asked for, though the mode may lack it.
                play = engine.at_level(mode, play, play.difficulty)
        return mode, replace(game, play=play)

    def _current(self, stored: SavedGame) -> View:
        """A game's time runs on while nobody looks, so it may have to be ended now."""
        mode, game = self._resumed(stored)
        if engine.is_late(mode, game.play, game.seconds(self._clock())):
            return self._change(game.id, lambda _, game: game.play, say.GAME_NOT_SAVED())
        return self._view(mode, game)

    def _change(
        self, game_id: str, move: Callable[[Puzzle, SavedGame], Play], failure: Message
    ) -> View:
        stored = self._stored(game_id)
        while True:
            mode, game = self._resumed(stored)
            now = self._clock()
            with blamed_on(mode.name):
                if game.began and engine.is_late(mode, game.play, game.seconds(now)):
                    play = engine.time_up(mode, game.play)
                    now = game.began + dt.timedelta(seconds=play.times[-1])
                else:
                    play = move(mode, game)
            if play is game.play:
                return self._view(mode, game)
            game = game.after(play, now)
            shown = _shown(mode, game)
            kept = _to_keep(game, shown)
            # A plugin's code never runs while the save is locked, so check that nobody moved.
            with self._database.writing(failure) as db:
                seen, stored = stored, _get(db, game_id)
                if stored == seen:
                    games.put(db, kept)
                    break
        if game.finished:
            self._database.back_up_soon()
        return self._view(mode, game, shown)

    def _played(self, mode: Puzzle, game: SavedGame, text: str) -> Play:
        self._refuse_if_early(game)
        if game.play.offer and self._withholds(game):
            raise Refusal(say.GAME_OVER())
        return engine.play(mode, game.play, text, game.seconds(self._clock()))

    def _refuse_if_early(self, game: SavedGame) -> None:
        if game.date and not game.began and game.date > self._service.today():
            raise Refusal(say.NOT_YET(date=game.date))

    def _view(self, mode: Puzzle | None, game: SavedGame, shown: Shown | None = None) -> View:
        schedule, play = self._modes.schedule(game.mode), game.play
        colour_blind = game.finished and self._settings()["palette"] == "colour-blind"
        withheld = self._withholds(game)
        no_hints = play.open and not self._modes.gives_hints(game.mode)
        with blamed_on(game.mode):
            occasion = Occasion(
                game.mode,
                game.id,
                game.kind(self._service.today()),
                game.date,
                schedule.number(game.date) if game.date else None,
                schedule.is_daily,
                len(game.hints),
                mode is not None and can_hint(mode, play) and not no_hints,
                colour_blind,
                withheld,
                game.seconds(self._clock()),
                game.notes,
                game.lesson,
            )
            return view_of(mode, play, occasion, game.shown if play.state is None else shown)


def _shown(mode: Puzzle, game: SavedGame) -> Shown | None:
    """A scene that can't be drawn stops here, unsaved. A guessing game keeps its rows instead."""
    with blamed_on(mode.name):
        return None if isinstance(game.play.state, Position) else shown_by(mode, game.play)


def _to_keep(game: SavedGame, shown: Shown | None) -> SavedGame:
    """`game` as the save holds it."""
    if shown is None:
        return game
    shown = {**shown, "scene": to_keep(shown["scene"])}
    return replace(game, play=game.play._replace(state=None), shown=shown)


def _get(db: Connection, game_id: str) -> SavedGame:
    game = games.get(db, game_id)
    if game is None:
        raise NotFoundError(say.NO_SUCH_GAME())
    return game
