"""Finding pip, even where it is not installed."""

import os
import shutil
import sys
import sysconfig
from importlib.util import find_spec
from pathlib import Path

from zebradoodle._errors import ZebradoodleError


def pip_command() -> list[str]:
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
    raise ZebradoodleError("This needs pip or uv, and neither is here")
