"""Games that a published site begins before Python arrives: drawing them, and taking them in."""

import datetime as dt
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache, cached_property
from typing import Any, NamedTuple, TypedDict

from zebradoodle._errors import ZebradoodleError
from zebradoodle._game import engine
from zebradoodle._game.blame import blamed_on
from zebradoodle._game.engine import Play
from zebradoodle._game.history import SavedGame
from zebradoodle._game.puzzle import Difficulty, Puzzle
from zebradoodle._game.settings import SETTINGS, arranged
from zebradoodle._guessing.mode import Mode
from zebradoodle._guessing.position import Position
from zebradoodle._guessing.scenes import ending
from zebradoodle._guessing.scenes.fields import GuessingFields
from zebradoodle._guessing.scenes.scene import Words
from zebradoodle._lists.dictionary import ListDictionary
from zebradoodle._messages import play as say
from zebradoodle._plugins.wordlist import WordList
from zebradoodle._present.phrasebook import phrasebook
from zebradoodle._present.share import share_text
from zebradoodle._present.speech import boards_in
from zebradoodle._present.view import View
from zebradoodle._service.play import starts, typing
from zebradoodle._service.play.early_spelling import SPELL, spelling_phrases
from zebradoodle._service.play.games import Games
from zebradoodle._service.play.hints import can_hint
from zebradoodle._storage import games

_FOR_SOLVERS = GuessingFields.__annotations__.keys() - {"tiles"}
_FURTHEST = dt.timedelta(days=366)

Legal = dict[str, tuple[str, list[str]] | None]
"""Each guess, with its text and its tiles' faces if it is not written as it is typed."""


class Dealt(TypedDict):
    answers: Sequence[str]
    edition: float  # of a word list
    lesson: str | None  # the set, in a lesson


class Usual(NamedTuple):
    """What a page needs for the usual rules, and is the same for many puzzles."""

    phrases: dict[str, object]
    words: Legal
    any_letters: bool


class Opening(NamedTuple):
    """A puzzle before its first move."""

    puzzle: Dealt
    view: dict[str, object]
    keyboard: dict[str, object]
    layouts: dict[str, object]
    """The keyboard's rows, for each value of the setting."""
    usual: Usual | None
    """None if the mode has any rule of its own."""
    hidden: dict[str, object]
    """With the usual rules, what the view will tell only later."""


class EarlyGames(Games):
    def daily_opening(self, mode_name: str) -> Opening:
        """Today's. No opening is stored."""
        today = self._service.today()
        return self._opening(starts.dated(self._modes, self._modes.get(mode_name), today, today))

    def practice_opening(self, mode_name: str, seed: str) -> Opening:
        mode, today = self._modes.get(mode_name), self._service.today()
        return self._opening(starts.practice(self._modes, mode, today, seed, fresh=True))

    def lesson_openings(self, mode_name: str) -> Iterator[Opening]:
        """One for each set that makes a lesson, if the mode is a list that has any."""
        with suppress(ZebradoodleError):
            for lesson in self.lessons(mode_name):
                yield self._opening(self._lesson(mode_name, lesson["set"], fresh=True))

    def in_hand(self) -> list[dict[str, object]]:
        """The games that today's pages would resume, and any of later dates, each with its view."""
        today, names = self._service.today(), [mode.name for mode in self._modes.all()]
        with self._database.reading() as db:
            dates = {
                (name, game.date)
                for name in names
                for game in games.dated(db, name, today, today + _FURTHEST)
            }
            found = [games.on_date(db, name, date, today) for name, date in dates if date]
            found += [games.open_practice(db, name) for name in names]
        return [self._in_hand(game.id) for game in found if game]

    def is_guessing(self, game_id: str) -> bool:
        return self._stored(game_id).shown is None

    def take_in(
        self,
        game_id: str,
        mode_name: str,
        date: str | None,
        puzzle: Dealt,
        difficulty: Difficulty | None,
    ) -> None:
        """Store the puzzle that a page showed, even if its date has since been given another.

        A game with no `date` is practice. One that is stored and begun stays as it is.
        """
        mode, made = self._modes.get(mode_name), None
        if puzzle["lesson"] is not None:
            start = self._lesson(mode_name, puzzle["lesson"], fresh=True)._replace(id=game_id)
        else:
            if own := self._modes.list_modes(mode_name):
                named = (each for each in own.own.editions if each.made == puzzle["edition"])
                edition = next(named, own.own.current(self._service.today()))
                mode, made = own.mode(edition), edition.made
            start = starts.Start(
                mode,
                "dated" if date else "practice",
                lambda: engine.begin(mode, puzzle["answers"]),
                date=starts.read_date(date) if date else None,
                id=game_id,
                edition=made,
            )
        dealt = self._deal(start, self._settings()["difficulty"])
        with self._database.writing(say.GAME_NOT_SAVED()) as db:
            game = games.get(db, game_id)
            if not (game and (game.began or game.play.answers == dealt.play.answers)):
                game = dealt
            games.put(db, game.at(difficulty) if difficulty else game)

    def _opening(self, start: starts.Start) -> Opening:
        mode, game = start.mode, replace(start.deal(self._clock(), "normal"), id="")
        view = self._view(mode, game)
        with blamed_on(mode.name):
            keyboard = typing.keyboard(mode, game.play, "qwerty")
            usual = None if game.origin == "lesson" else self._usual(mode, game, view)
            hidden = _hidden(mode, game, view) if usual else {}
        layouts = _layouts(tuple(map(tuple, keyboard["keys"])))
        return Opening(_puzzle(game), _for_a_page(view), dict(keyboard), layouts, usual, hidden)

    def _usual(self, mode: Puzzle, game: SavedGame, view: View) -> Usual | None:
        made = self._usuals
        if type(mode) is Mode and mode._rulebook.usual_rules:
            setup = game.play.state.setup
            key: object = (mode.name, id(mode.dictionary), setup.width, *setup.given.items())
            if key not in made:
                made[key] = _guessing(mode, game.play.state, view)
        elif (own := self._modes.list_modes(mode.name)) and own.edition_of(game).game == SPELL:
            if (key := (mode.name, game.edition, game.play.answers)) not in made:
                made[key] = self._spelling(mode, game)
        else:
            return None
        return made[key]

    @cached_property
    def _usuals(self) -> dict[object, Usual | None]:
        return {}

    def _spelling(self, mode: Puzzle, game: SavedGame) -> Usual:
        def view_of(play: Play) -> View:
            return self._view(mode, replace(game, play=play))

        return Usual(spelling_phrases(mode, game.play, view_of), {}, any_letters=True)

    def _in_hand(self, game_id: str) -> dict[str, object]:
        view, (_, game) = self.view(game_id), self._load(game_id)
        return {
            **{"id": game_id, "mode": game.mode, "date": view["date"]},
            "puzzle": _puzzle(game),
            "view": _for_a_page(view),
            "keyboard": self.keyboard(game_id),
        }


def _puzzle(game: SavedGame) -> Dealt:
    lesson = game.lesson if game.origin == "lesson" else None
    return {"answers": game.play.answers, "edition": game.edition, "lesson": lesson}


def _for_a_page(view: View) -> dict[str, object]:
    return {name: value for name, value in view.items() if name not in _FOR_SOLVERS}


@cache
def _layouts(rows: tuple[tuple[str, ...], ...]) -> dict[str, object]:
    return {name: arranged(rows, name) for name in SETTINGS["keyboard"].choices}


def _guessing(mode: Mode, start: Position, view: View) -> Usual | None:
    """None unless the dictionary is one that refuses a guess only for not being in its list."""
    dictionary, words, width = mode.dictionary, Words(mode, start), start.setup.width
    boards = boards_in(view["scene"]["parts"])
    if not (type(dictionary) is WordList or type(dictionary) is ListDictionary):
        return None
    if words.alphabet is not dictionary.alphabet or not boards:
        return None
    # No dictionary has words with the gaps of "ice cream".
    any_letters = isinstance(dictionary, ListDictionary) and (
        dictionary.takes_any_letters(width) or bool(start.setup.given)
    )
    legal: Legal = {}
    for word in dictionary.answers if start.setup.given and any_letters else dictionary.guesses:
        if len(tiles := dictionary.alphabet.split(word)) != width:
            continue
        legal[word], written = None, dictionary.spelling(word)
        # These tests are quick, and settle most words.
        if word in (written, written.upper()) or written == (shown := words.shown(word)):
            continue
        if words.spelt(word) != shown:
            faces = Words(mode, start._replace(splits={word: tiles})).faces(word)
            legal[word] = words.spelt(word), faces
    return Usual(phrasebook(mode, start, boards), legal, any_letters)


def _hidden(mode: Puzzle, game: SavedGame, view: View) -> dict[str, object]:
    def share(played_on: bool) -> str:
        slots: Any = {"score": "{score}", "squares": ["{squares}"]}
        facts = {"hinted": False, "played_on": played_on, "colour_blind": False}
        return share_text(view["title"], slots, (), view["kind"], view["number"], **facts)

    shares = {"usual": share(False), "played_on": share(True)}
    if not isinstance(mode, Mode):
        return {"share": shares, "spelling": True}
    position, words = game.play.state, Words(mode, game.play.state)

    def answer(word: str) -> dict[str, object]:
        note, links = ending.meaning(mode, [word], words.spelt, words.written)
        return {
            "tiles": list(position.tiles(word)),
            "text": words.spelt(word),
            "note": note,
            "links": [{"word": text, "url": url} for text, url in links.items()],
        }

    return {
        "answers": list(map(answer, game.play.answers)),
        "share": shares,
        "can_hint": view["can_hint"],
        "can_review": can_hint(mode, engine.give_up(mode, game.play)),
        "hint_warning": view["hint_warning"],
    }
