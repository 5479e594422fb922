"""Finding what would spoil a game, before a player does."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import redirect_stdout
from typing import NamedTuple

from zebradoodle._game.blame import traced
from zebradoodle._game.puzzle import Puzzle
from zebradoodle._guessing.mode import Mode
from zebradoodle._messages import compiled
from zebradoodle._plugins.checks import clues, games, winning
from zebradoodle._plugins.checks.puzzles import play_puzzle
from zebradoodle._plugins.checks.reruns import Rerun, new_processes
from zebradoodle._plugins.checks.rules import rule_problems
from zebradoodle._plugins.checks.words import word_problems
from zebradoodle._plugins.loading import Plugin, locale_folders
from zebradoodle._wording import printable


class Report(NamedTuple):
    """What was found in a mode, a catalogue, or a plugin that gave no mode. Notes don't fail."""

    name: str
    problems: Sequence[str]
    notes: Sequence[str] = ()


def plugin_reports(
    plugins: Sequence[Plugin], starting: Callable[[str], object] = str
) -> Iterator[Report]:
    """Each report as soon as it is ready. `starting` is told whose turn it is."""
    with new_processes([plugin.entry_point for plugin in plugins if plugin.modes]) as rerun:
        for plugin in plugins:
            if plugin.error is not None:
                yield Report(plugin.name, [f"Does not load: {traced(plugin.error)}"])
            for mode in plugin.modes:
                starting(mode.name)
                yield mode_report(mode, rerun)
    for folder in locale_folders(plugin.entry_point for plugin in plugins):
        for path in sorted(folder.glob("*.po")):
            try:
                compiled.load(path)
            except (OSError, ValueError) as error:
                yield Report(path.name, [printable(f"{path} is not used: {error}")])


def mode_report(mode: Puzzle, rerun: Rerun | None = None) -> Report:
    """Without `rerun`, it has only what can be found in this process."""
    try:
        with redirect_stdout(sys.stderr):
            return _examined(mode, rerun)
    except games.ProblemError as problem:
        return Report(mode.name, [str(problem)])
    except (Exception, SystemExit) as error:
        return Report(mode.name, [f"Fails when played: {traced(error)}"])


def _examined(mode: Puzzle, rerun: Rerun | None) -> Report:
    words = word_problems(mode) if isinstance(mode, Mode) else []
    if problems := [*rule_problems(mode), *words]:
        return Report(mode.name, problems)
    if isinstance(mode, Mode):
        winning.check_winnable(mode)
        # Its scenes and states are our own, and `check_clues` plays many more games.
        run, turns = games.play_dailies(mode, [winning.wrong_guesses, winning.answers], most=1)
        notes: list[str] = []
    else:
        run, turns, notes = play_puzzle(mode)
    if rerun:
        rerun(mode.name, run)
    if isinstance(mode, Mode):
        notes += clues.check_clues(mode)
    if not any(game.status == "won" for game in turns):
        notes.append("The check found no way to win, so play a game to its end in your own tests")
    return Report(mode.name, [], notes)
