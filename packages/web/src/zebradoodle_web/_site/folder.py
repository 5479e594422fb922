"""Writing a site into its folder, without touching a file that we did not put there."""

import json
import os
import shutil
from contextlib import suppress
from pathlib import Path

from zebradoodle import ZebradoodleError
from zebradoodle_web._site.downloads import Files

_RECORD = "zebradoodle-site.json"
# Inside the site's folder, since a file can be moved in one step only within a file system.
_STAGING = ".zebradoodle-partial"
# A new clone or a file browser leaves these in a folder that its owner calls empty.
_IGNORED = {".git", ".DS_Store", "Thumbs.db", "desktop.ini", _STAGING}
_REPLACEABLE = "404.html"
"""A site's owner may have put one of their own here, and then it stays."""
_ALWAYS_OURS = ("engine/**/*", "openings/*", "static-*/**/*", "play/**/index.html")


def require_ours(folder: Path) -> set[str] | None:
    """The files of the site that is in `folder` now, which must be ours, empty or absent.

    None means that it is ours, but its record can't be read.
    """
    if folder.exists() and not folder.is_dir():
        raise ZebradoodleError(f"{folder} is a file. Name a new or empty folder.")
    if not folder.exists() or {path.name for path in folder.iterdir()} <= _IGNORED:
        return set()
    try:
        return set(json.loads((folder / _RECORD).read_bytes())["files"])
    except (ValueError, LookupError, TypeError):
        return None
    except FileNotFoundError:
        raise ZebradoodleError(
            f"{folder} has files in it and is not a site that Zebradoodle made, so it was left "
            "alone. Name a new or empty folder."
        ) from None


def publish(folder: Path, files: Files) -> None:
    """Replace the last build. What its owner added, such as .git or CNAME, stays.

    If this is cut short at any point, every page still works, and the next build mends the rest.
    """
    old = require_ours(folder)
    if old is None:
        found = (path for pattern in _ALWAYS_OURS for path in folder.glob(pattern))
        old = {path.relative_to(folder).as_posix() for path in found if path.is_file()}
        old |= files.keys() - {_REPLACEABLE}
    for name in sorted(files.keys() - old):
        if os.path.lexists(folder / name):
            if name != _REPLACEABLE:
                raise ZebradoodleError(f"{folder / name} is in the way, so nothing was changed")
            files = {other: data for other, data in files.items() if other != name}
    staging = folder / _STAGING
    try:
        # All that needs room is written first, so that a full disk changes nothing.
        records = {"during": _record(old | files.keys()), "after": _record(set(files))}
        write_files(staging, records | {f"site/{name}": data for name, data in files.items()})
        (staging / "during").replace(folder / _RECORD)
        for name in sorted(files, key=_order):
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (staging / "site" / name).replace(folder / name)
        for name in old - files.keys():
            _remove(folder.resolve(), name)
        (staging / "after").replace(folder / _RECORD)
    finally:
        shutil.rmtree(staging, ignore_errors=True)


def write_files(folder: Path, files: Files) -> None:
    """Write each file at its path from `folder`."""
    for name, data in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)


def read_files(folder: Path) -> Files:
    """Every file beneath `folder`, by its path from there."""
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def _order(name: str) -> tuple[bool, bool]:
    """A file comes after those that it names: scripts and packs, pages, the service worker."""
    return name == "service-worker.js", name.endswith((".html", "manifest.json"))


def _record(names: set[str]) -> bytes:
    return json.dumps({"files": sorted(names)}, indent=1).encode()


def _remove(folder: Path, name: str) -> None:
    path = (folder / name).resolve()
    if folder in path.parents:
        with suppress(OSError):
            path.unlink(missing_ok=True)
            for parent in path.relative_to(folder).parents[:-1]:
                (folder / parent).rmdir()
