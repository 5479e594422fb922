"""The modes on offer: those of plugins, then the player's own lists."""

import datetime as dt
import threading
from collections.abc import Collection, Mapping

from zebradoodle._errors import NotFoundError, ZebradoodleError, check_type
from zebradoodle._game.blame import blamed_on
from zebradoodle._game.history import SavedGame
from zebradoodle._game.puzzle import Puzzle
from zebradoodle._guessing.deals import dealing
from zebradoodle._guessing.mode import Mode
from zebradoodle._lists import any_word
from zebradoodle._lists.mode import ListModes
from zebradoodle._lists.own_list import GUESS, OwnList
from zebradoodle._lists.schedule import Schedule, every_day
from zebradoodle._lists.table import Part
from zebradoodle._messages import rules as say
from zebradoodle._messages import translatable
from zebradoodle._messages.lists import HINTS_OFF_FOR, NO_SUCH_GAME
from zebradoodle._plugins import packs
from zebradoodle._plugins.language import Language
from zebradoodle._plugins.list_game import ListGame
from zebradoodle._plugins.loading import Plugin, Plugins, find_language
from zebradoodle._plugins.wordlist import WordList
from zebradoodle._service.documents import ModeSummary
from zebradoodle._storage import lists
from zebradoodle._storage.database import Database
from zebradoodle._wording import excerpt


class Catalogue:
    """Plugins are loaded once. Lists are looked up each time, as another process may add one."""

    def __init__(self, database: Database, only: Collection[str] | None = None) -> None:
        self._only = only
        self._database = database
        self._loading = threading.Lock()
        self._loaded: Plugins | None = None
        self._by_name: dict[str, Puzzle] | None = None
        self._built: dict[str, ListModes] = {}
        self._open: tuple[str, Mode] | None = None

    def all(self) -> list[Puzzle]:
        return [mode for mode, _ in self.scheduled()]

    def find(self, name: str) -> Puzzle | None:
        check_type(name, str, "A mode's name")
        name = name.strip().lower()
        mode = self._declared_as(name) if self._offers(name) else None
        if mode is None and self._offers(name) and (own := self.list_modes(name)):
            mode = own.current(self._database.today())
        return mode or (any_word.standalone() if name == any_word.NAME else None)

    def of(self, game: SavedGame) -> Puzzle:
        """The mode of `game` as it was when the game was dealt, where that can be told.

        It is not found if its plugin is gone, or its name is now that of another kind of game.
        """
        mode, position, words = self.get(game.mode), game.play.state, game.play.answers
        if own := self.list_modes(mode.name):
            mode = own.mode_of(game)
        if isinstance(mode, Mode) != (game.shown is None):
            raise self.missing(game.mode)
        if own or not isinstance(mode, Mode):
            return mode
        # Read once, as another thread may replace it.
        if (opened := self._open) and opened[0] == game.id:
            return opened[1]
        with blamed_on(mode.name):
            if game.origin != "custom":
                return mode_on(mode, game.date or (game.began or game.moved).date())
            # Release 2 did not record the rule.
            spelt, older = position.setup.any_word or words, not position.setup.any_word
            if isinstance(mode.dictionary, any_word.AnyWord):
                title, budget = position.display.title, position.setup.budget
                mode = any_word.standalone(spelt, title, budget, older)
            elif position.setup.any_word or not any_word.takes(mode, words):
                mode = any_word.opened(mode, spelt, older)
            else:
                return mode
        # Such a mode is made for one game, which is asked for at every key.
        self._open = game.id, mode
        return mode

    def schedule(self, name: str) -> Schedule:
        """The days on which a mode has a puzzle."""
        if mode := self._declared_as(name):
            return every_day(mode.first_day)
        own = self.list_modes(name)
        return own.schedule if own else every_day()

    def scheduled(self) -> list[tuple[Puzzle, Schedule]]:
        """`all`, each with its `schedule`."""
        today = self._database.today()
        pairs: list[tuple[Puzzle, Schedule]] = [
            (mode, every_day(mode.first_day)) for mode in self._declared().values()
        ]
        pairs += [(own.current(today), own.schedule) for own in self._lists().values()]
        return [pair for pair in pairs if self._offers(pair[0].name)]

    def list_modes(self, name: str) -> ListModes | None:
        """The word list called `name`, with all of its editions."""
        return None if self._declared_as(name) else self._lists().get(name)

    def playable(self, own: OwnList, new: Mapping[str, Part] = {}) -> ListModes:
        """`own`, whose `new` parts may not be stored yet."""
        read = self._database.read
        return ListModes(own, lambda key: new.get(key) or read(lists.part, own.name, key), self)

    def get(self, name: str) -> Puzzle:
        if mode := self.find(name):
            return mode
        raise self.missing(name)

    def missing(self, name: str) -> NotFoundError:
        names = [mode.name for mode in self.all()]
        return packs.no_such_mode(name, names, self.packs_to_add())

    def packs_to_add(self) -> list[str]:
        """Our packs that are not installed. Nobody can add one to a fixed set of modes."""
        return packs.absent_from(self.plugins()) if self._only is None else []

    def more_games(self) -> str | None:
        """How to add a pack, until the player has added a plugin."""
        is_new = all(plugin.built_in for plugin in self.plugins())
        return packs.offer(self.packs_to_add()) if is_new else None

    def packs(self) -> dict[str, str]:
        """The title of the pack that brings each mode, ours first. Lists have none."""
        titles = {
            mode.name: say.GROUPS["built-in"]() if plugin.built_in else pack_title(plugin)
            for plugin in self.plugins()
            for mode in plugin.modes
        }
        return {name: titles[name] for name in self._declared()}

    def plugins(self) -> list[Plugin]:
        return self._plugins().loaded

    def built_in(self) -> set[str]:
        """The names of the modes that need no pack."""
        return {mode.name for plugin in self._plugins().built_in for mode in plugin.modes}

    def problems(self) -> list[str]:
        """One line for each plugin that was skipped."""
        skipped = [plugin for plugin in self.plugins() if plugin.failure]
        return [say.SKIPPED_PLUGIN(name=plugin.name, cause=plugin.failure) for plugin in skipped]

    def languages(self) -> list[Language]:
        return self._plugins().languages()

    def language(self, code: str) -> Language:
        """The language with this code. Raises `NotFoundError` if no plugin offers it."""
        return find_language(code, self.languages())

    def list_games(self) -> list[type[ListGame]]:
        """The games that plugins offer to word lists. Of two with one name, the first is kept."""
        games: dict[str, type[ListGame]] = {}
        for game in (game for plugin in self.plugins() for game in plugin.list_games):
            games.setdefault(game.name, game)
        return [game for name, game in games.items() if name != GUESS]

    def list_game(self, name: str) -> type[ListGame]:
        for game in self.list_games():
            if game.name == name:
                return game
        known = [GUESS, *(game.name for game in self.list_games())]
        raise NotFoundError(NO_SUCH_GAME(name=excerpt(name), known=known))

    def gives_hints(self, name: str) -> bool:
        """A list's hints are turned off for every game at once, whatever its edition."""
        own = self.list_modes(name)
        return own is None or own.own.latest.hints

    def require_hints(self, mode: Puzzle) -> None:
        if not self.gives_hints(mode.name):
            raise ZebradoodleError(HINTS_OFF_FOR(title=mode.title))

    def with_lessons(self) -> set[str]:
        """The names of the lists that have lessons."""
        today, own_lists = self._database.today(), self._lists().items()
        return {name for name, own in own_lists if own.lesson_game(own.own.current(today))}

    def own_lists(self) -> dict[str, Puzzle]:
        today = self._database.today()
        return {name: own.current(today) for name, own in self._lists().items()}

    def _has_game(self, name: str) -> bool:
        return name == GUESS or any(game.name == name for game in self.list_games())

    def _offers(self, name: str) -> bool:
        return self._only is None or name in self._only

    def _stored(self) -> list[OwnList]:
        return [own for own in self._database.read(lists.everything) if not own.removed]

    def _lists(self) -> dict[str, ListModes]:
        declared, before, built = self._declared(), self._built, {}
        for own in self._stored():
            if own.name in before and before[own.name].own == own:
                built[own.name] = before[own.name]
            elif own.name not in declared and self._has_game(own.latest.game):
                built[own.name] = self.playable(own)
        self._built = built
        return built

    def _plugins(self) -> Plugins:
        if self._loaded is None:
            reserved = {own.name for own in self._stored()}
            with self._loading:
                self._loaded = self._loaded or Plugins(reserved)
        return self._loaded

    def _declared_as(self, name: str) -> Puzzle | None:
        ours = (mode for plugin in self._plugins().built_in for mode in plugin.modes)
        found = next((mode for mode in ours if mode.name == name), None)
        return found or self._declared().get(name)

    def _declared(self) -> dict[str, Puzzle]:
        if self._by_name is None:
            self._by_name = declared_modes(self.plugins())
        return self._by_name


def declared_modes(plugins: Collection[Plugin]) -> dict[str, Puzzle]:
    """The modes of `plugins` by name, ours first."""
    ours = [m for p in plugins if p.built_in for m in p.modes if isinstance(m, Mode)]
    others = [mode for plugin in plugins if not plugin.built_in for mode in plugin.modes]
    # Entry points keep no order, so ours go word games first, and the smallest first.
    ours.sort(key=lambda mode: (not isinstance(mode.dictionary, WordList), mode.boards))
    return {mode.name: mode for mode in [*ours, *others]}


def pack_title(plugin: Plugin) -> str:
    """Its heading on the home screen."""
    name = plugin.distribution.replace("_", "-").removeprefix("zebradoodle-")
    return translatable(name.replace("-", " ").capitalize())


def mode_on(mode: Puzzle, date: dt.date) -> Puzzle:
    """A plugin's `mode`, with the words that it has on `date`."""
    with blamed_on(mode.name):
        return dealing.mode_on(mode, date) if isinstance(mode, Mode) else mode


def summary(mode: Puzzle) -> ModeSummary:
    boards, budget = (mode.boards, mode.budget) if isinstance(mode, Mode) else (0, None)
    return {"name": mode.name, "title": mode.title, "boards": boards, "budget": budget}
