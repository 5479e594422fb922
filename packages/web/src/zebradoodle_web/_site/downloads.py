"""Pyodide and the wheels that run on it: pinned, fetched once, and kept in a cache."""

import io
import json
import os
import re
import shutil
import subprocess
import tarfile
import tempfile
import zipfile
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from http.client import HTTPException
from pathlib import Path
from urllib.request import urlopen

from platformdirs import user_cache_path

from zebradoodle import ZebradoodleError
from zebradoodle_web._private import pip_command

Files = dict[str, bytes]

PYODIDE = "314.0.8"
PYTHON = "3.14"
_ABI = "2026_0"
_PURE = "py3-none-any.whl"
_WASM = f"cp314-cp314-pyemscripten_{_ABI}_wasm32.whl"
_TARBALL = f"pyodide-{PYODIDE}.tgz"
# Final releases only, since release candidates get deleted.
_HASHES = {
    _TARBALL: "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb",
    f"annotated_types-0.8.0-{_PURE}": (
        "f072f4d804ea359e4eaf198b1af7a8b0943881a87f31bb764f8bf219bb9419e0"
    ),
    # Later releases have no wheel that runs in a browser.
    f"ijson-3.1.1-{_PURE}": "99f47b4b40cacf9ebae4353f910c865d058d01d01fb7810b3208f61958c9b1fe",
    f"numpy-2.6.0-{_WASM}": "25d2d483a1f15de63ea4a840f2ba0995bcf6e752a51394d67d3460632022a7fc",
    f"pluggy-1.7.0-{_PURE}": "7dd7b0d8832ba3cb632c306926ded123429211b83641b35dc5c41ad2d34f9bec",
    f"pydantic-2.14.4-{_PURE}": "653a2ad9f6d8858529c77c72717d0ea991d6c6837fe683246b2f4b2bbfc3fadc",
    f"pydantic_core-2.50.5-{_WASM}": (
        "b2910ec0fa5aeb9bef70156f2b79f4783978fdcfaa7b2f1b5d1814458d2e79a1"
    ),
    f"typing_extensions-4.16.0-{_PURE}": (
        "481caa481374e813c1b176ada14e97f1f67a4539ce9cfeb3f350d78d6370c2e8"
    ),
    f"typing_inspection-0.4.5-{_PURE}": (
        "bc210535442b39e1bf2805e0c7a17dfd6a4ace760c84c7f7d16245d23a6b1c39"
    ),
    # Core imports this only for scripts with clusters, but a player may type one in any mode.
    f"wcwidth-0.9.6-{_PURE}": "a1e564ff7fc57c735e8d798048c2be7ccad6f6e8caa5e2e44979ec56b98aa85c",
}
WHEELS = {file.partition("-")[0].replace("_", "-"): file for file in _HASHES if file != _TARBALL}
"""The file of each distribution."""

_RUNTIME = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "python_stdlib.zip",
    "pyodide-lock.json",
)
_NPM_DEFAULT = "https://registry.npmjs.org"
_TIMEOUT = 60
_INSTEAD = (
    f"With no way to reach npm's registry, unpack Pyodide {PYODIDE} in a folder, "
    "and run: zebradoodle site DIR --pyodide FOLDER"
)


def runtime(folder: Path | None = None) -> Files:
    """Pyodide's files, from `folder` or else from its npm package."""
    if folder is None:
        with tarfile.open(_cached(_TARBALL, _from_npm)) as archive:
            members = ((Path(member.name).name, archive.extractfile(member)) for member in archive)
            return {name: file.read() for name, file in members if file and name in _RUNTIME}
    inner = next((folder / n for n in ("package", "pyodide") if (folder / n).is_dir()), folder)
    try:
        files = {name: (inner / name).read_bytes() for name in _RUNTIME}
        abi = json.loads(files["pyodide-lock.json"])["info"]["abi_version"]
    except OSError as error:
        raise ZebradoodleError(
            f"{folder} does not hold Pyodide {PYODIDE}: can't read {error.filename}"
        ) from error
    except (ValueError, LookupError, TypeError):
        abi = None
    if abi != _ABI:
        raise ZebradoodleError(f"{folder} holds another version of Pyodide. Use {PYODIDE}.")
    return files


def wheel(distribution: str) -> Files:
    """The files of one of `WHEELS`."""
    return unzipped(_cached(WHEELS[distribution], _from_pip).read_bytes())


def unzipped(data: bytes) -> Files:
    """The files in a zip archive."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


def cache_folder() -> Path:
    return user_cache_path("zebradoodle", appauthor=False) / "site"


def _cached(name: str, fetch: Callable[[Path], None]) -> Path:
    path = cache_folder() / name
    if not _has_pinned_hash(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=path.parent) as scratch:
            fetch(fetched := Path(scratch, name))
            if not _has_pinned_hash(fetched):
                raise ZebradoodleError(
                    f"The {name} that was fetched does not have the pinned SHA-256, "
                    "so it was not used. Check which registry npm and pip are set to."
                )
            fetched.replace(path)
    return path


def _has_pinned_hash(path: Path) -> bool:
    return path.is_file() and sha256(path.read_bytes()).hexdigest() == _HASHES[path.name]


def _from_npm(file: Path) -> None:
    """npm knows of logins and proxies, so it does the fetching wherever it is installed."""
    if npm := shutil.which("npm"):
        _run([npm, "pack", f"pyodide@{PYODIDE}", "--loglevel=error", "--ignore-scripts"], file)
        return
    address = f"{_npm_registry()}/pyodide/-/{file.name}"
    try:
        with urlopen(address, timeout=_TIMEOUT) as reply:
            file.write_bytes(reply.read())
    except (OSError, HTTPException, ValueError) as error:
        raise _failure(file, [f"{address}: {getattr(error, 'reason', error)}"]) from error


def _npm_registry() -> str:
    """The one that npm would ask: the environment's, or that of the user's .npmrc."""
    settings = {name.lower(): value for name, value in os.environ.items()}
    registry = settings.get("npm_config_registry")
    if not registry:
        with suppress(OSError, RuntimeError):
            file = Path(settings.get("npm_config_userconfig") or "~/.npmrc").expanduser()
            text = file.read_text("utf-8-sig", errors="replace")
            for found in re.findall(r"""(?m)^\s*registry\s*=\s*["']?([^\s"']+)""", text):
                registry = os.path.expandvars(found)
    # A password in the address would be shown in an error.
    return re.sub("//[^/]*@", "//", registry or _NPM_DEFAULT).rstrip("/")


def _from_pip(file: Path) -> None:
    distribution, version, *_ = file.name.split("-")
    command = [
        *pip_command(),
        *("download", "--quiet", "--no-deps", "--only-binary=:all:", "--dest=."),
        *(f"--platform=pyemscripten_{_ABI}_wasm32", f"--python-version={PYTHON}"),
        f"{distribution}=={version}",
    ]
    _run(command, file)


def _run(command: list[str], file: Path) -> None:
    done = subprocess.run(
        command,
        cwd=file.parent,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        errors="replace",
    )
    if done.returncode:
        raise _failure(file, [line for line in done.stderr.splitlines() if line.strip()][-6:])


def _failure(file: Path, causes: list[str]) -> ZebradoodleError:
    advice = [_INSTEAD] if file.name == _TARBALL else []
    lines = [f"Can't fetch {file.name}:", *(f"  {cause}" for cause in causes), *advice]
    return ZebradoodleError("\n".join(lines))
