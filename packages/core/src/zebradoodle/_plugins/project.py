"""A plugin's folder of source code, as its pyproject.toml describes it."""

import importlib
import sys
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.metadata import EntryPoint
from pathlib import Path
from typing import Any

from zebradoodle._errors import ZebradoodleError
from zebradoodle._plugins.spec import GROUP


def read_project(folder: Path) -> dict[str, Any]:
    """The [project] table."""
    path = folder / "pyproject.toml"
    try:
        project = tomllib.loads(path.read_text(encoding="utf-8")).get("project")
    except OSError as error:
        raise ZebradoodleError(f"Can't read {path}: {error.strerror}") from error
    except ValueError as error:
        raise ZebradoodleError(f"{path} is not valid TOML: {error}") from error
    return project if isinstance(project, dict) else {}


@contextmanager
def importable(folder: Path) -> Iterator[list[EntryPoint]]:
    """The folder's entry points, which can be loaded for now as if it were installed."""
    groups = read_project(folder).get("entry-points")
    points = groups.get(GROUP) if isinstance(groups, dict) else None
    if not points or not isinstance(points, dict):
        table = f"[project.entry-points.{GROUP}]"
        raise ZebradoodleError(f"{folder / 'pyproject.toml'} names no plugin under {table}")
    before = sys.path[:]
    sys.path[:0] = [str(folder.absolute() / "src"), str(folder.absolute())]
    importlib.invalidate_caches()
    try:
        yield [EntryPoint(name, str(module), GROUP) for name, module in points.items()]
    finally:
        sys.path[:] = before
