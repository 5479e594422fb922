"""Loading plugins one at a time, so that a broken one takes no other down."""

import importlib.util
import inspect
import os
import re
import sys
import threading
from collections.abc import Collection, Iterable, Iterator
from contextlib import redirect_stdout, suppress
from functools import lru_cache
from importlib.metadata import Distribution, EntryPoint, distributions
from pathlib import Path
from typing import Any, NamedTuple

import pluggy

from zebradoodle._errors import NotFoundError, PluginError
from zebradoodle._game.blame import cause
from zebradoodle._game.puzzle import NAME_PATTERN, Puzzle
from zebradoodle._logs import log
from zebradoodle._messages.languages import NO_LANGUAGE
from zebradoodle._plugins import spec, stored
from zebradoodle._plugins.language import Language
from zebradoodle._plugins.list_game import ListGame
from zebradoodle._wording import excerpt, printable

OFF_SWITCH = "ZEBRADOODLE_NO_PLUGINS"
_OURS = "zebradoodle_modes."


class Plugin(NamedTuple):
    """An entry point, and the modes and languages that it gave or the reason that it gave none."""

    entry_point: EntryPoint
    modes: tuple[Puzzle, ...] = ()
    error: BaseException | None = None
    off: bool = False
    languages: tuple[Language, ...] = ()
    list_games: tuple[type[ListGame], ...] = ()

    @property
    def failure(self) -> str | None:
        if isinstance(self.error, ImportError) and stored.owner(self.entry_point.dist):
            return f"{cause(self.error)}. If Python or its packages have changed, install it again."
        return None if self.error is None else cause(self.error)

    @property
    def built_in(self) -> bool:
        return built_in(self.entry_point)

    @property
    def name(self) -> str:
        return printable(self.entry_point.name)

    @property
    def distribution(self) -> str:
        dist = self.entry_point.dist
        return printable(_name_of(dist) or self.name) if dist else self.name

    @property
    def version(self) -> str:
        dist = self.entry_point.dist
        return printable(dist.version or "") if dist else ""


class Plugins:
    """The installed plugins, built-ins first. Others cannot take `reserved` names.

    Entry points given as `found` are loaded in their stead, even if plugins are turned off.
    """

    def __init__(
        self, reserved: Collection[str] = (), found: Iterable[EntryPoint] | None = None
    ) -> None:
        self._hooks = pluggy.PluginManager(spec.GROUP)
        self._hooks.add_hookspecs(spec)
        self._reserved = reserved
        self._owners: dict[str, str] = {}
        self._off = found is None and _turned_off()
        stored.add_to_path(run_code=not self._off)
        points = _in_order(discover() if found is None else found)
        self.built_in = [self._load(point) for point in points if built_in(point)]
        self._waiting = [point for point in points if not built_in(point)]
        self._loaded = list(self.built_in)
        self._loading = threading.RLock()

    @property
    def loaded(self) -> list[Plugin]:
        """Every plugin. Packs load when this is first read, so a built-in game need not wait."""
        with self._loading:
            if waiting := self._waiting:
                self._waiting = []
                # A stray print() must not land in the middle of --json.
                with redirect_stdout(sys.stderr):
                    for point in waiting:
                        self._loaded.append(
                            Plugin(point, off=True) if self._off else self._load(point)
                        )
            return self._loaded

    def languages(self) -> list[Language]:
        """The languages on offer. Of two with one code, the first is kept."""
        first: dict[str, Language] = {}
        for offered in (offered for plugin in self.loaded for offered in plugin.languages):
            first.setdefault(offered.code, offered)
        return list(first.values())

    def _hook_of(self, plugin: object, hook: str) -> pluggy.HookCaller:
        others = [other for other in self._hooks.get_plugins() if other is not plugin]
        return self._hooks.subset_hook_caller(hook, others)

    def _load(self, point: EntryPoint) -> Plugin:
        name = f"{point.name} = {point.value}"
        if self._hooks.has_plugin(name):
            return Plugin(point, error=PluginError("another plugin has the same entry point"))
        try:
            plugin = point.load()
            self._register(plugin, name)
            languages = _offers(
                self._hook_of(plugin, "zebradoodle_languages"), Language, "Language"
            )
            modes = _offers(self._hook_of(plugin, "zebradoodle_modes"), Puzzle, "Mode or Puzzle")
            games = _offers(self._hook_of(plugin, "zebradoodle_list_games"), type, "classes")
            if not all(map(_is_list_game, games)):
                raise PluginError(
                    "a list's game must subclass ListGame, "
                    "with a name, a title, answers(), puzzle() and columns()"
                )
            self._claim(point, modes)
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            log.debug("Skipped the plugin %s", name, exc_info=True)
            if self._hooks.has_plugin(name):
                self._hooks.unregister(name=name)
            return Plugin(point, error=error)
        log.debug("Loaded the plugin %s", name)
        return Plugin(point, modes, languages=languages, list_games=games)

    def _register(self, plugin: object, name: str) -> None:
        if callable(plugin):
            raise PluginError("its entry point must name a module, with no colon")
        if self._hooks.is_registered(plugin):
            raise PluginError("another entry point names the same module")
        self._hooks.register(plugin, name)
        hooks = self._hooks.get_hookcallers(plugin) or []
        try:
            self._hooks.check_pending()
        except pluggy.PluginValidationError:
            unknown = ", ".join(hook.name for hook in hooks if not hook.has_spec())
            raise PluginError(f"unknown hook {unknown}; did you mean zebradoodle_modes?") from None
        if not hooks:
            raise PluginError("it has no hook: put @hookimpl above def zebradoodle_modes()")

    def _claim(self, point: EntryPoint, modes: tuple[Puzzle, ...]) -> None:
        ours = built_in(point)
        owners = dict.fromkeys(() if ours else self._reserved, "one of your word lists")
        owners |= self._owners
        for mode in modes:
            if mode.name in owners:
                raise PluginError(f"the name {mode.name} is taken by {owners[mode.name]}")
            owners[mode.name] = "another of its own modes"
        owner = "a built-in mode" if ours else f"the plugin {point.name}"
        self._owners |= {mode.name: owner for mode in modes}


def language(code: str) -> Language:
    """The installed language with this code, whose alphabet and words a mode can borrow."""
    with redirect_stdout(sys.stderr):
        return find_language(code, _installed_languages())


def find_language(code: str, offered: Iterable[Language]) -> Language:
    """The first of `offered` that has `code`. Raises `NotFoundError`, which lists the codes."""
    codes = set()
    for candidate in offered:
        if candidate.code == code.strip().lower():
            return candidate
        codes.add(candidate.code)
    raise NotFoundError(NO_LANGUAGE(code=excerpt(code), known=sorted(codes)))


def load_on_trial(points: Collection[EntryPoint]) -> list[Plugin]:
    """Load `points` beside the built-ins alone, so that an installed copy is no rival."""
    modules = {point.value for point in points}
    ours = [point for point in discover() if built_in(point) and point.value not in modules]
    return [p for p in Plugins(found=[*ours, *points]).loaded if p.entry_point.value in modules]


def discover() -> tuple[EntryPoint, ...]:
    """Our group's entry points, even if some distribution's metadata cannot be read."""
    stored.add_to_path(run_code=not _turned_off())
    return _entry_points(*((folder, _last_change(folder)) for folder in sys.path))


def _last_change(folder: str) -> int | None:
    with suppress(OSError, ValueError):
        return Path(folder).stat().st_mtime_ns
    return None


# This reads a file of every installed package, so it is done again only after an install.
@lru_cache(maxsize=1)
def _entry_points(*_search_path: object) -> tuple[EntryPoint, ...]:
    found: dict[str, Iterable[EntryPoint]] = {}
    for dist in distributions():
        with suppress(Exception):
            if points := dist.entry_points.select(group=spec.GROUP):
                # Of two copies of a distribution, Python imports the first.
                found.setdefault(_name_of(dist), points)
    return tuple(point for points in found.values() for point in points)


def locale_folders(points: Iterable[EntryPoint]) -> Iterator[Path]:
    """The folders `locale` in each plugin's package, and in the packages directly within it."""
    for package in sorted({p.module.partition(".")[0] for p in points if not built_in(p)}):
        with suppress(ImportError, ValueError):
            found = importlib.util.find_spec(package)
            if found and found.origin:
                folder = Path(found.origin).parent
                yield from folder.glob("locale")
                # The folders beside a lone module are other people's packages.
                if found.submodule_search_locations:
                    yield from sorted(folder.glob("*/locale"))


def built_in(point: EntryPoint) -> bool:
    return point.value.startswith(_OURS)


# `dist.name` parses all of the metadata at each asking, and Home asks for every mode.
@lru_cache(maxsize=32)
def _name_of(dist: Distribution) -> str:
    return dist.name


def _turned_off() -> bool:
    return os.environ.get(OFF_SWITCH, "") not in ("", "0")


def _in_order(points: Iterable[EntryPoint]) -> list[EntryPoint]:
    return sorted(points, key=lambda point: (not built_in(point), point.name, point.value))


def _offers(hook: pluggy.HookCaller, kind: type, name: str) -> tuple[Any, ...]:
    """What one plugin's `hook` gives, which must be a list of `kind`."""

    def wrong(value: object) -> PluginError:
        return PluginError(f"{hook.name}() must give a list of {name}, not {type(value).__name__}")

    if not hook.get_hookimpls():
        return ()
    (result,) = hook() or [None]
    if isinstance(result, Puzzle | str | dict) or not isinstance(result, Iterable):
        raise wrong(result)
    offers = tuple(result)
    for offer in offers:
        if not isinstance(offer, kind):
            raise wrong(offer)
    return offers


def _is_list_game(kind: type) -> bool:
    is_named = hasattr(kind, "title") and bool(re.match(NAME_PATTERN, getattr(kind, "name", "")))
    return issubclass(kind, ListGame) and is_named and not inspect.isabstract(kind)


def _installed_languages() -> Iterator[Language]:
    """Plugins ask for these while they declare modes, so no plugin is asked for its modes."""
    for point in _in_order(discover()):
        if built_in(point) or not _turned_off():
            hooks = pluggy.PluginManager(spec.GROUP)
            hooks.add_hookspecs(spec)
            # A broken plugin is reported when its own turn comes.
            with suppress(Exception, SystemExit):
                hooks.register(point.load())
                yield from _offers(hooks.hook.zebradoodle_languages, Language, "Language")
