"""Loading the function that `bench --strategy` names."""

import logging
import sys
from collections.abc import Callable
from pathlib import Path
from types import ModuleType

from zebradoodle import ZebradoodleError

_MODULE = "zebradoodle_strategy"


def load_strategy(target: str) -> Callable[..., object]:
    """The function of `FILE.py:FUNCTION`. As in a script, the file may import its neighbours."""
    file, _, name = target.rpartition(":")
    if not file or not name.isidentifier():
        raise ZebradoodleError(f"Give the strategy as FILE.py:FUNCTION, not “{target}”")
    if not (path := Path(file)).is_file():
        raise ZebradoodleError(f"There is no file called {file}")
    module = sys.modules[_MODULE] = ModuleType(_MODULE)
    module.__file__ = str(path.resolve())
    sys.path.append(str(path.resolve().parent))
    try:
        # Compiled afresh, since cached bytecode misses an edit made within the same second.
        exec(compile(path.read_bytes(), file, "exec"), vars(module))
    except (Exception, SystemExit) as error:
        logging.getLogger("zebradoodle.cli").debug("Loading %s failed", file, exc_info=True)
        raise ZebradoodleError(f"Can't load {file}: {type(error).__name__}: {error}") from error
    function: Callable[..., object] | None = getattr(module, name, None)
    if not callable(function):
        raise ZebradoodleError(f"{file} has no function called {name}")
    return function
