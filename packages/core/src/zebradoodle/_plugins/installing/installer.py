"""Running pip or uv on our own environment. Neither is ever left to choose dependencies."""

import os
import shutil
import subprocess
import sys
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path

from zebradoodle._errors import ZebradoodleError

_LINES_SHOWN = 15


class InstallerError(ZebradoodleError):
    """There is no installer, or it failed."""


def install(arguments: Sequence[str], target: Path | None = None) -> None:
    """Install exactly these, afresh, into the environment or else into the folder `target`."""
    place = ["--target", str(target)] if target else []
    _run("install", ["--no-deps", "--force-reinstall", *place, *arguments])


def uninstall(name: str) -> None:
    _run("uninstall", [name])


def _run(action: str, arguments: Sequence[str]) -> None:
    tool, command = _command(action)
    try:
        done = subprocess.run(
            [*command, "--quiet", *arguments],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            errors="replace",
        )
    except OSError as error:
        raise InstallerError(f"Can't run {tool}: {error.strerror}") from error
    if done.returncode:
        said = [f"  {line}" for line in done.stdout.splitlines() if line.strip()]
        raise InstallerError("\n".join([f"{tool} could not {action} it:", *said[-_LINES_SHOWN:]]))


def _command(action: str) -> tuple[str, list[str]]:
    pip_action = [action, "--yes"] if action == "uninstall" else [action]
    if find_spec("pip"):
        # -P keeps files in the current folder from standing in for pip's modules.
        return "pip", [sys.executable, "-P", "-m", "pip", *pip_action]
    # `uv run` tells its children where it is, in case it is not on PATH.
    if uv := shutil.which(os.environ.get("UV") or "uv"):
        return "uv", [uv, "pip", action, "--python", sys.executable]
    if pip := shutil.which("pip") or shutil.which("pip3"):
        return "pip", [pip, "--python", sys.executable, *pip_action]
    raise InstallerError(f"Neither pip nor uv is here. To add pip: {sys.executable} -m ensurepip")
