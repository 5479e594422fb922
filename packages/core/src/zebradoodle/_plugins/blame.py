"""Telling a plugin's errors from our own."""

import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NoReturn

from pydantic import ValidationError

from zebradoodle._errors import PluginError, ProtocolError, ZebradoodleError
from zebradoodle._logs import log
from zebradoodle._messages import play as say
from zebradoodle._wording import excerpt, printable

# Core, its front ends, and the libraries that core calls while a mode is in play.
_OURS = {"zebradoodle", "zebradoodle_cli", "zebradoodle_web", "numpy", *sys.stdlib_module_names}
_LIBRARIES = {"zebradoodle", "zebradoodle_modes", "pluggy", "pydantic", *sys.stdlib_module_names}
# It is our code, but it fails only on the words or files that a plugin gave it.
_WORD_LIST = "zebradoodle._plugins.wordlist"


def cause(error: BaseException) -> str:
    """One line that says what went wrong."""
    if isinstance(error, ValidationError):
        text = "; ".join(
            f"{'.'.join(map(str, each['loc']))}: {each['msg'].removeprefix('Value error, ')}"
            for each in error.errors()[:3]
        )
    elif isinstance(error, ZebradoodleError | ProtocolError):
        text = str(error)
    elif isinstance(error, SystemExit):
        text = f"it called exit({error.code!r})"
    else:
        text = f"{type(error).__name__}: {error}".removesuffix(": ")
    return excerpt(text, 400)


def located(error: BaseException) -> str:
    """The cause, and the last line of its author's own code that ran."""
    place = ""
    for frame, line in traceback.walk_tb(error.__traceback__):
        if frame.f_globals.get("__name__", "").partition(".")[0] not in _LIBRARIES:
            place = printable(f" ({Path(frame.f_code.co_filename).name}, line {line})")
    return cause(error) + place


@contextmanager
def blamed_on(mode_name: str) -> Iterator[None]:
    """Report what a mode's code raises as an error that names the mode. Our own bugs pass."""
    try:
        yield
    except (Exception, SystemExit) as error:
        blame(mode_name, error)


def blame(mode_name: str, error: BaseException) -> NoReturn:
    """`blamed_on` for an `except` clause, which costs nothing until something is raised."""
    if isinstance(error, ZebradoodleError) or not _is_the_plugins(error):
        raise error
    log.debug("The mode %s failed", mode_name, exc_info=error)
    raise PluginError(say.MODE_FAILED(name=mode_name, cause=cause(error))) from error


def _is_the_plugins(error: BaseException) -> bool:
    if isinstance(error, ProtocolError | SystemExit):
        return True
    # A call with the wrong parameters fails before the plugin's function has a frame.
    if isinstance(error, TypeError) and "positional argument" in str(error):
        return not _is_our_function(str(error).partition("(")[0])
    # A generator turns a plugin's StopIteration into an error of its own.
    if isinstance(error.__cause__, StopIteration):
        return _is_the_plugins(error.__cause__)
    modules = [f.f_globals.get("__name__", "") for f, _ in traceback.walk_tb(error.__traceback__)]
    return any(name == _WORD_LIST or name.partition(".")[0] not in _OURS for name in modules)


def _is_our_function(qualified_name: str) -> bool:
    outer = qualified_name.partition(".")[0]
    modules = [module for name, module in sys.modules.items() if name.startswith("zebradoodle._")]
    return any(outer in vars(module) for module in modules)
