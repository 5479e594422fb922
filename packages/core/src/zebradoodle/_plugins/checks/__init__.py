"""Finding what would spoil a game, before a player does."""

import sys
import traceback
from collections.abc import Sequence
from pathlib import Path

from zebradoodle._plugins.blame import cause
from zebradoodle._plugins.checks.reruns import rerun_faults
from zebradoodle._plugins.checks.trials import Trial, play_faults
from zebradoodle._plugins.checks.words import word_faults
from zebradoodle._plugins.loading import Plugin
from zebradoodle._rules.mode import Mode
from zebradoodle._wording import printable

_LIBRARIES = {"zebradoodle", "zebradoodle_modes", "pluggy", "pydantic", *sys.stdlib_module_names}


def mode_faults(mode: Mode) -> list[str]:
    """What can be found in this process alone."""
    return _examine(mode)[0]


def plugin_faults(plugins: Sequence[Plugin]) -> list[tuple[str, list[str]]]:
    """The name and faults of each mode, or of a plugin that gave no mode."""
    results = []
    sound: dict[str, tuple[Plugin, Trial]] = {}
    for plugin in plugins:
        if plugin.error is not None:
            results.append((plugin.name, [f"Does not load: {_located(plugin.error)}"]))
        for mode in plugin.modes:
            faults, trial = _examine(mode)
            results.append((mode.name, faults))
            if trial:
                sound[mode.name] = plugin, trial
    late = rerun_faults(sound)
    return [(name, faults or late.get(name, [])) for name, faults in results]


def _examine(mode: Mode) -> tuple[list[str], Trial | None]:
    try:
        faults = word_faults(mode)
        return (faults, None) if faults else play_faults(mode)
    except (Exception, SystemExit) as error:
        return [f"Fails when played: {_located(error)}"], None


def _located(error: BaseException) -> str:
    """The cause, and the last line of the plugin's own code that ran."""
    place = ""
    for frame, line in traceback.walk_tb(error.__traceback__):
        if frame.f_globals.get("__name__", "").partition(".")[0] not in _LIBRARIES:
            place = printable(f" ({Path(frame.f_code.co_filename).name}, line {line})")
    return cause(error) + place
