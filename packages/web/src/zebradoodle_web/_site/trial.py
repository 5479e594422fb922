"""Trying a site in Pyodide under Node.js, which also yields bytecode for the browser."""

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

_TIMEOUT = 600
_OLDEST_NODE = 18


class TrialReport(NamedTuple):
    errors: dict[str, str]
    """Why each mode that failed did so. Empty if its plugin was skipped, as `problems` tells."""
    problems: Sequence[str]
    coach: bool
    imported: Sequence[str]
    """The modules' files, from the standard library's folder."""
    opened: Sequence[str]
    """The files that were read, from site-packages."""
    compiled_before: Files
    """Bytecode made before any mode was played, which is the same whatever the words."""
    compiled_after: Files
    """Bytecode of the other modules that play imported."""


def find_node() -> str | None:
    """Node.js, if there is one new enough to run Pyodide."""
    node = shutil.which("node")
    if node is None:
        return None
    version = subprocess.run([node, "--version"], capture_output=True, text=True).stdout
    major = version.removeprefix("v").partition(".")[0]
    return node if major.isdigit() and int(major) >= _OLDEST_NODE else None


def run_trial(node: str, runtime: Files, packages: Files) -> TrialReport:
    """Play every mode that `packages` offers, by running wasm/trial.py."""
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
                timeout=_TIMEOUT,
            )
        except subprocess.TimeoutExpired:
            raise _error(f"it had not finished after {_TIMEOUT // 60} minutes") from None
        if done.returncode:
            errors = re.findall(r"^\S*Error\b.*", done.stderr, re.MULTILINE)
            raise _error(errors[-1][:300] if errors else f"Node.js gave status {done.returncode}")
        report = json.loads((work / "report.json").read_bytes())
        before, after = read_files(work / "before"), read_files(work / "after")
        return TrialReport(**report, compiled_before=before, compiled_after=after)


def _error(cause: str) -> ZebradoodleError:
    return ZebradoodleError(
        f"The site failed when it was tried in WebAssembly: {cause}\n"
        "To find the mode that causes it, build with fewer, using --modes."
    )
