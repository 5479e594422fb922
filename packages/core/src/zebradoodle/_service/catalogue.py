"""The modes on offer: those of plugins, then the player's own lists."""

import threading
from collections.abc import Collection
from functools import cache

from zebradoodle._errors import NotFoundError
from zebradoodle._lists.mode import list_mode
from zebradoodle._messages import rules as say
from zebradoodle._messages.play import NO_SUCH_MODE
from zebradoodle._plugins.blame import blamed_on
from zebradoodle._plugins.language import Language
from zebradoodle._plugins.loading import Plugin, Plugins, find_language
from zebradoodle._plugins.wordlist import WordList
from zebradoodle._rules.mode import Mode
from zebradoodle._rules.own_list import OwnList
from zebradoodle._service.documents import ModeSummary, RuleCard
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
        self._built: dict[tuple[OwnList, str], Mode] = {}

    def all(self) -> list[Mode]:
        modes = self._declared() | self.own_lists()
        return [mode for name, mode in modes.items() if self._offers(name)]

    def find(self, name: str) -> Mode | None:
        name = name.strip().lower()
        if not self._offers(name):
            return None
        return self._declared().get(name) or self.own_lists().get(name)

    def get(self, name: str) -> Mode:
        if mode := self.find(name):
            return mode
        raise self.missing(name)

    def missing(self, name: str) -> NotFoundError:
        names = [mode.name for mode in self.all()]
        return NotFoundError(NO_SUCH_MODE(name=excerpt(name), names=names))

    def packs(self) -> dict[str, str]:
        """The title of the pack that brings each mode, ours first. Lists have none."""
        titles = {
            mode.name: say.GROUPS["built-in"]() if plugin.built_in else _pack_title(plugin)
            for plugin in self.plugins()
            for mode in plugin.modes
        }
        return {name: titles[name] for name in self._declared()}

    def summaries(self) -> list[ModeSummary]:
        return [summary(mode) for mode in self.all()]

    def rule_card(self, name: str) -> RuleCard:
        from zebradoodle._service.rule_card import rule_card

        mode = self.get(name)
        with blamed_on(mode.name):
            return rule_card(mode)

    def plugins(self) -> list[Plugin]:
        return self._plugins().loaded

    def problems(self) -> list[str]:
        """One line for each plugin that was skipped."""
        skipped = [plugin for plugin in self.plugins() if plugin.failure]
        return [say.SKIPPED_PLUGIN(name=plugin.name, cause=plugin.failure) for plugin in skipped]

    def languages(self) -> list[Language]:
        return self._plugins().languages()

    def language(self, code: str) -> Language:
        """The language with this code. Raises `NotFoundError` if no plugin offers it."""
        return find_language(code, self.languages())

    def english(self, length: int) -> WordList | None:
        return self._plugins().english(length)

    def own_lists(self) -> dict[str, Mode]:
        stored, declared = self._stored(), self._declared()
        self._built = built = {
            key: self._built.get(key) or self._build(key[0]) for key in stored.items()
        }
        return {mode.name: mode for mode in built.values() if mode.name not in declared}

    def _offers(self, name: str) -> bool:
        return self._only is None or name in self._only

    def _stored(self) -> dict[OwnList, str]:
        with self._database.reading() as db:
            return lists.everything(db)

    def _build(self, own: OwnList) -> Mode:
        @cache
        def entries() -> dict[str, str]:
            with self._database.reading() as db:
                return lists.words(db, own.name)

        return list_mode(own, entries, self.english)

    def _plugins(self) -> Plugins:
        if self._loaded is None:
            reserved = {own.name for own in self._stored()}
            with self._loading:
                self._loaded = self._loaded or Plugins(reserved)
        return self._loaded

    def _declared(self) -> dict[str, Mode]:
        return declared_modes(self.plugins())


def declared_modes(plugins: Collection[Plugin]) -> dict[str, Mode]:
    """The modes of `plugins` by name, ours first."""
    ours = [mode for plugin in plugins if plugin.built_in for mode in plugin.modes]
    others = [mode for plugin in plugins if not plugin.built_in for mode in plugin.modes]
    # Entry points keep no order, so ours go word games first, and the smallest first.
    ours.sort(key=lambda mode: (not isinstance(mode.dictionary, WordList), mode.boards))
    return {mode.name: mode for mode in [*ours, *others]}


def _pack_title(plugin: Plugin) -> str:
    name = plugin.distribution.replace("_", "-").removeprefix("zebradoodle-")
    return name.replace("-", " ").capitalize()


def summary(mode: Mode) -> ModeSummary:
    return {"name": mode.name, "title": mode.title, "boards": mode.boards, "budget": mode.budget}
