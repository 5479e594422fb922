"""Running pip on our own environment, even where it is not installed."""

import os
import shutil
import subprocess
import sys
import sysconfig
from importlib.util import find_spec
from pathlib import Path

from zebradoodle._errors import ZebradoodleError
from zebradoodle._logs import log

_LINES_SHOWN = 20
# With these on in a user's settings, pip would fetch what is installed, and so our own name.
_SETTINGS = {"PIP_UPGRADE": "0", "PIP_FORCE_REINSTALL": "0", "PIP_IGNORE_INSTALLED": "0"}


def run(action: str, *arguments: str | Path, settings: dict[str, str] | None = None) -> None:
    """Run one of pip's commands. `settings` are environment variables, which builds inherit."""
    command = [*_command(), action, "--disable-pip-version-check", *map(str, arguments)]
    try:
        done = subprocess.run(
            command,
            env=os.environ | _SETTINGS | {"PYTHONIOENCODING": "utf-8"} | (settings or {}),
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        )
    except OSError as error:
        raise ZebradoodleError(f"Can't run pip: {error.strerror}") from error
    log.debug("pip %s exited with %d:\n%s", action, done.returncode, done.stdout)
    if done.returncode:
        # Not --quiet, which would hide the lines that say who needs what.
        output = done.stdout[max(done.stdout.lower().find("error:"), 0) :]
        said = [f"  {line}" for line in output.splitlines() if line.strip()]
        verb = "uninstall" if action == "uninstall" else "install"
        raise ZebradoodleError("\n".join([f"pip could not {verb} it:", *said[-_LINES_SHOWN:]]))


def _command() -> list[str]:
    # -P keeps files in the current folder from standing in for pip's modules.
    if find_spec("pip"):
        return [sys.executable, "-P", "-m", "pip"]
    # uv and pipx leave pip out, but Python carries a wheel of it, which runs as it is.
    for wheel in Path(sysconfig.get_path("stdlib")).glob("ensurepip/_bundled/pip-*.whl"):
        return [sys.executable, "-P", str(wheel / "pip")]
    # `uv run` tells its children where it is, in case it is not on PATH.
    if uv := shutil.which(os.environ.get("UV") or "uv"):
        return [uv, "tool", "run", "pip", "--python", sys.executable]
    if pip := shutil.which("pip") or shutil.which("pip3"):
        return [pip, "--python", sys.executable]
    raise ZebradoodleError("Plugins are installed with pip or uv, and neither is here")
