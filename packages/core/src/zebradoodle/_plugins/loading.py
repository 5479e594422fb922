"""Loading plugins one at a time, so that a broken one takes no other down."""

import os
import sys
from collections.abc import Collection, Iterable
from contextlib import redirect_stdout
from dataclasses import dataclass
from importlib.metadata import EntryPoint, entry_points

import pluggy

from zebradoodle._errors import PluginError
from zebradoodle._plugins import spec
from zebradoodle._plugins.blame import cause
from zebradoodle._plugins.wordlist import WordList
from zebradoodle._rules.mode import Mode
from zebradoodle._wording import printable

OFF_SWITCH = "ZEBRADOODLE_NO_PLUGINS"
_OURS = "zebradoodle_modes."


@dataclass(frozen=True)
class Plugin:
    """An entry point, and the modes that it gave or the reason that it gave none."""

    entry_point: EntryPoint
    modes: tuple[Mode, ...] = ()
    failure: str | None = None

    @property
    def built_in(self) -> bool:
        return _built_in(self.entry_point)

    @property
    def name(self) -> str:
        return printable(self.entry_point.name)

    @property
    def distribution(self) -> str:
        dist = self.entry_point.dist
        return printable(dist.name) if dist else self.name

    @property
    def version(self) -> str:
        dist = self.entry_point.dist
        return printable(dist.version) if dist else ""


class Plugins:
    """The plugins of this environment, built-ins first. Others cannot take `reserved` names."""

    def __init__(
        self, reserved: Collection[str] = (), found: Iterable[EntryPoint] | None = None
    ) -> None:
        self._hooks = pluggy.PluginManager(spec.GROUP)
        self._hooks.add_hookspecs(spec)
        self._reserved = reserved
        self._owners: dict[str, str] = {}
        found = list(entry_points(group=spec.GROUP) if found is None else found)
        found.sort(key=lambda point: (point.name, point.value))
        ours = [point for point in found if _built_in(point)]
        others = [point for point in found if not _built_in(point)]
        if os.environ.get(OFF_SWITCH, "") not in ("", "0"):
            others = []
        # A stray print() must not land in the middle of --json.
        with redirect_stdout(sys.stderr):
            self.loaded = [self._load(point) for point in [*ours, *others]]

    def english(self, length: int) -> WordList | None:
        words: WordList | None = self._hooks.hook.zebradoodle_english(length=length)
        return words

    def _load(self, point: EntryPoint) -> Plugin:
        name = f"{point.name} = {point.value}"
        if self._hooks.has_plugin(name):
            return Plugin(point, failure="another plugin has the same entry point")
        try:
            modes = self._modes(point.load(), name)
            self._claim(point, modes)
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            if self._hooks.has_plugin(name):
                self._hooks.unregister(name=name)
            return Plugin(point, failure=cause(error))
        return Plugin(point, modes)

    def _modes(self, plugin: object, name: str) -> tuple[Mode, ...]:
        others = self._hooks.get_plugins()
        self._hooks.register(plugin, name)
        hooks = self._hooks.get_hookcallers(plugin) or []
        try:
            self._hooks.check_pending()
        except pluggy.PluginValidationError:
            unknown = ", ".join(hook.name for hook in hooks if not hook.has_spec())
            raise PluginError(f"unknown hook {unknown}; did you mean zebradoodle_modes?") from None
        if not hooks:
            raise PluginError("it has no hook: put @hookimpl above def zebradoodle_modes()")
        caller = self._hooks.subset_hook_caller("zebradoodle_modes", others)
        if not caller.get_hookimpls():
            return ()
        (result,) = caller() or [None]
        if isinstance(result, Mode | str) or not isinstance(result, Iterable):
            raise _not_modes(result)
        modes = tuple(result)
        for mode in modes:
            if not isinstance(mode, Mode):
                raise _not_modes(mode)
        return modes

    def _claim(self, point: EntryPoint, modes: tuple[Mode, ...]) -> None:
        ours = _built_in(point)
        owners = dict.fromkeys(() if ours else self._reserved, "one of your word lists")
        owners |= self._owners
        for mode in modes:
            if mode.name in owners:
                raise PluginError(f"the name {mode.name} is taken by {owners[mode.name]}")
            owners[mode.name] = "another of its own modes"
        owner = "a built-in mode" if ours else f"the plugin {point.name}"
        self._owners |= {mode.name: owner for mode in modes}


def _built_in(point: EntryPoint) -> bool:
    return point.value.startswith(_OURS)


def _not_modes(value: object) -> PluginError:
    return PluginError(f"zebradoodle_modes() must give a list of Mode, not {type(value).__name__}")
