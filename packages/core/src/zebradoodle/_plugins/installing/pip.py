"""Running pip for a plugin, with its errors as ours."""

import os
import subprocess
from importlib.metadata import Distribution
from pathlib import Path
from zipfile import ZipFile

from zebradoodle._errors import ZebradoodleError
from zebradoodle._logs import log
from zebradoodle._pip import pip_command

_LINES_SHOWN = 20


def run(action: str, *arguments: str | Path, constraint: Path | None = None) -> None:
    """Run one of pip's commands. The file `constraint` also binds what a build needs."""
    env = os.environ | {"PYTHONIOENCODING": "utf-8", "PIP_USER": "0"}
    if constraint:
        # Older pips pass the first on to a build. Newer ones take the second, if it is isolated.
        for name in ["PIP_CONSTRAINT", "PIP_BUILD_CONSTRAINT"]:
            env[name] = f"{env.get(name, '')} {constraint.as_uri()}".strip()
        if "PIP_NO_BUILD_ISOLATION" in env:
            del env["PIP_BUILD_CONSTRAINT"]
    done = subprocess.run(
        [*pip_command(), action, "--disable-pip-version-check", *arguments],
        env=env,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    )
    log.debug("pip %s exited with %d:\n%s", action, done.returncode, done.stdout)
    if done.returncode:
        # Not --quiet, which would hide the lines that say who needs what.
        output = done.stdout[max(done.stdout.lower().find("error:"), 0) :]
        said = [f"  {line}" for line in output.splitlines() if line.strip()]
        raise ZebradoodleError("\n".join([f"pip could not {action} it:", *said[-_LINES_SHOWN:]]))


def already_here(dist: Distribution, folder: Path) -> str:
    """A constraint under which a need for `dist` is met by this version, with no download.

    With --target, pip ignores what is installed. So it is given a wheel of the metadata alone.
    """
    stem = f"{dist.name.replace('-', '_')}-{dist.version}"
    wheel = folder / f"{stem}-py3-none-any.whl"
    metadata = ["Metadata-Version: 2.1", f"Name: {dist.name}", f"Version: {dist.version}"]
    metadata += [f"Provides-Extra: {name}" for name in dist.metadata.get_all("Provides-Extra", [])]
    metadata += [f"Requires-Dist: {need}" for need in dist.requires or ()]
    with ZipFile(wheel, "w") as archive:
        archive.writestr(f"{stem}.dist-info/METADATA", "\n".join(metadata))
        archive.writestr(f"{stem}.dist-info/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true")
        archive.writestr(f"{stem}.dist-info/RECORD", "")
    return f"{dist.name} @ {wheel.as_uri()}"
