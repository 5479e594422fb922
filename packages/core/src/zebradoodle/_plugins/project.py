"""A plugin's folder of source code, as its pyproject.toml describes it."""

import importlib
import sys
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.metadata import EntryPoint
from pathlib import Path

from zebradoodle._errors import ZebradoodleError
from zebradoodle._plugins.spec import GROUP


def declared_points(folder: Path) -> list[EntryPoint]:
    path = folder / "pyproject.toml"
    try:
        project = tomllib.loads(path.read_text(encoding="utf-8")).get("project")
    except OSError as error:
        raise ZebradoodleError(f"Can't read {path}: {error.strerror}") from error
    except ValueError as error:
        raise ZebradoodleError(f"{path} is not valid TOML: {error}") from error
    groups = project.get("entry-points") if isinstance(project, dict) else None
    points = groups.get(GROUP) if isinstance(groups, dict) else None
    if not isinstance(points, dict):
        return []
    return [EntryPoint(name, str(module), GROUP) for name, module in points.items()]


@contextmanager
def importable(folder: Path) -> Iterator[list[EntryPoint]]:
    """The folder's entry points, which can be loaded for now as if it were installed."""
    points = declared_points(folder)
    if not points:
        table = f"[project.entry-points.{GROUP}]"
        raise ZebradoodleError(f"{folder / 'pyproject.toml'} names no plugin under {table}")
    before = sys.path[:]
    sys.path[:0] = [str(folder.absolute() / "src"), str(folder.absolute())]
    importlib.invalidate_caches()
    try:
        yield points
    finally:
        sys.path[:] = before
