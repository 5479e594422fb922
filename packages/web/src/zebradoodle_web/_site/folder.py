"""Writing a site into its folder, without touching a file that we did not put there."""

import json
import os
from contextlib import suppress
from pathlib import Path

from zebradoodle import ZebradoodleError
from zebradoodle_web._site.downloads import Files

_RECORD = "zebradoodle-site.json"
# A new clone or a file browser leaves these in a folder that its owner calls empty.
_UNSEEN = {".git", ".DS_Store", "Thumbs.db", "desktop.ini"}


def require_ours(folder: Path) -> set[str]:
    """The files of the site that is in `folder` now. It must be ours, empty or absent."""
    if folder.exists() and not folder.is_dir():
        raise ZebradoodleError(f"{folder} is a file. Name a new or empty folder.")
    if not folder.exists() or {path.name for path in folder.iterdir()} <= _UNSEEN:
        return set()
    with suppress(FileNotFoundError, ValueError, LookupError, TypeError):
        return set(json.loads((folder / _RECORD).read_bytes())["files"])
    raise ZebradoodleError(
        f"{folder} has files in it and is not a site that Zebradoodle made, so it was left "
        "alone. Name a new or empty folder."
    )


def publish(folder: Path, files: Files) -> None:
    """Replace the last build. What its owner added, such as .git or CNAME, stays."""
    old = require_ours(folder)
    for name in files.keys() - old:
        if os.path.lexists(folder / name):
            raise ZebradoodleError(f"{folder / name} is in the way, so nothing was changed")
    # If we are cut short, the next build must still know every file as ours.
    _record(folder, old | files.keys())
    write_files(folder, files)
    for name in old - files.keys():
        _remove(folder.resolve(), name)
    _record(folder, set(files))


def write_files(folder: Path, files: Files) -> None:
    for name, data in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)


def read_files(folder: Path) -> Files:
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def _record(folder: Path, names: set[str]) -> None:
    write_files(folder, {_RECORD: json.dumps({"files": sorted(names)}, indent=1).encode()})


def _remove(folder: Path, name: str) -> None:
    path = (folder / name).resolve()
    if folder in path.parents:
        with suppress(OSError):
            path.unlink(missing_ok=True)
            for parent in path.relative_to(folder).parents[:-1]:
                (folder / parent).rmdir()
