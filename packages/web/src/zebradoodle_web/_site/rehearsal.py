"""Trying an edition in Pyodide under Node.js, which also yields bytecode for the browser."""

import json
import re
import shutil
import subprocess
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from zebradoodle import ZebradoodleError
from zebradoodle_web._site.downloads import Files
from zebradoodle_web._site.folder import read_files, write_files

_PATIENCE = 600
_OLDEST_NODE = 18


class Rehearsal(NamedTuple):
    faults: dict[str, str]
    """Why each mode that failed did so. Empty if its plugin was skipped, as `problems` tells."""
    problems: Sequence[str]
    coach: bool
    used: Sequence[str]
    """The modules' files that were imported, from the standard library's folder."""
    compiled: Files


def find_node() -> str | None:
    """Node.js, if there is one new enough to run Pyodide."""
    node = shutil.which("node")
    if node is None:
        return None
    version = subprocess.run([node, "--version"], capture_output=True, text=True).stdout
    major = version.removeprefix("v").partition(".")[0]
    return node if major.isdigit() and int(major) >= _OLDEST_NODE else None


def rehearse(node: str, runtime: Files, packages: Files) -> Rehearsal:
    with tempfile.TemporaryDirectory() as scratch:
        pyodide, work = Path(scratch, "pyodide"), Path(scratch, "work")
        write_files(pyodide, runtime)
        write_files(work / "site-packages", packages)
        command = [node, str(Path(__file__).with_name("trial.mjs")), str(pyodide), str(work)]
        try:
            done = subprocess.run(
                command,
                stdin=subprocess.DEVNULL,
                capture_output=True,
                text=True,
                errors="replace",
                timeout=_PATIENCE,
            )
        except subprocess.TimeoutExpired:
            raise _failure(f"it had not finished after {_PATIENCE // 60} minutes") from None
        if done.returncode:
            errors = re.findall(r"^\S*Error\b.*", done.stderr, re.MULTILINE)
            raise _failure(errors[-1][:300] if errors else f"Node.js gave status {done.returncode}")
        report = json.loads((work / "report.json").read_bytes())
        return Rehearsal(**report, compiled=read_files(work / "compiled"))


def _failure(cause: str) -> ZebradoodleError:
    return ZebradoodleError(
        f"The site failed when it was tried in WebAssembly: {cause}\n"
        "To find the mode at fault, build with fewer, using --modes."
    )
