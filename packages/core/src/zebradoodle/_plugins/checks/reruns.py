"""Repeating runs in new processes, as a player's next launch would."""

import json
import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from importlib.metadata import EntryPoint
from subprocess import DEVNULL, PIPE, Popen

from zebradoodle._game.blame import traced
from zebradoodle._plugins.checks.games import ProblemError, Run, compare, first_games, replay
from zebradoodle._plugins.loading import Plugins
from zebradoodle._plugins.spec import GROUP

# Each seed gives sets another order, and the two zones never have the same date.
_SETTINGS = ({"PYTHONHASHSEED": "1", "TZ": "WWW+12"}, {"PYTHONHASHSEED": "2", "TZ": "EEE-13"})
# It tells a reply from what a plugin prints.
_REPLY = "zebradoodle reply "

Rerun = Callable[[str, Run], None]
"""Given a mode's name and run, it raises `ProblemError` if a new process makes another."""


@contextmanager
def new_processes(points: Sequence[EntryPoint]) -> Iterator[Rerun]:
    """They load `points` while this process plays, and then serve every mode."""
    command = [sys.executable, "-P", "-c", f"from {__name__} import serve; serve()"]
    command.append(json.dumps([(point.name, point.value) for point in points]))
    processes = []
    with ExitStack() as stack:
        for settings in _SETTINGS if points else ():
            env = {**os.environ, **settings, "PYTHONPATH": os.pathsep.join(sys.path)}
            process = Popen(command, bufsize=0, env=env, stdin=PIPE, stdout=PIPE, stderr=DEVNULL)
            processes.append(stack.enter_context(process))
            stack.callback(process.kill)
        yield partial(_rerun, processes)


def serve() -> None:
    """A new process's part. It replies to each line with a run, or with why there is none."""
    points = [EntryPoint(name, value, GROUP) for name, value in json.loads(sys.argv[1])]
    plugins = Plugins(found=points).loaded
    modes = {mode.name: mode for plugin in plugins for mode in plugin.modes}
    missing = next((traced(p.error) for p in plugins if p.error), "the mode is not there")
    for name, moves in map(json.loads, sys.stdin):
        try:
            mode = modes.get(name)
            reply = replay(mode, first_games(mode), moves) if mode else missing
        except (Exception, SystemExit) as error:
            reply = traced(error)
        print(f"\n{_REPLY}{json.dumps(reply)}", flush=True)


def _rerun(processes: Sequence[Popen[bytes]], name: str, run: Run) -> None:
    for process in processes:
        assert process.stdin
        with suppress(OSError):
            process.stdin.write(f"{json.dumps([name, run.moves])}\n".encode())
    for reply in list(map(_reply, processes)):
        if isinstance(reply, str):
            raise ProblemError(f"Fails in a new process: {reply}")
        compare(run, reply)


def _reply(process: Popen[bytes]) -> Run | str:
    for line in process.stdout or ():
        if line.startswith(_REPLY.encode()):
            reply = json.loads(line[len(_REPLY) :])
            return reply if isinstance(reply, str) else Run(*reply)
    return f"it stopped with status {process.wait()}"
