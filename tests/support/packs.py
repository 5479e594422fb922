"""The packs under plugins/, made discoverable without pip."""

import os
import sys
import tomllib
from pathlib import Path

import pytest

PACKS = sorted(path.parent for path in Path(__file__).parents[2].glob("plugins/*/pyproject.toml"))


def declare(folder, name, points, version="1.0"):
    """Write in `folder` the metadata of a distribution with these entry points."""
    info = folder / f"{name.replace('-', '_')}-{version}.dist-info"
    info.mkdir(parents=True, exist_ok=True)
    (info / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n")
    lines = "".join(f"{key} = {module}\n" for key, module in points.items())
    (info / "entry_points.txt").write_text(f"[zebradoodle]\n{lines}")


def pack_paths(folder, packs):
    """Write each pack's metadata in `folder`, and return the import paths that find them."""
    for pack in packs:
        project = tomllib.loads((pack / "pyproject.toml").read_text(encoding="utf-8"))["project"]
        declare(folder, project["name"], project["entry-points"]["zebradoodle"], project["version"])
    return [str(folder), *(str(pack / "src") for pack in packs)]


def install(names, folder, monkeypatch):
    """For child processes, and for services that have not yet loaded their modes."""
    paths = pack_paths(folder, [pack for pack in PACKS if pack.name in names])
    monkeypatch.setattr(sys, "path", [*sys.path, *paths])
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join(paths), prepend=os.pathsep)


@pytest.fixture
def packs(tmp_path, monkeypatch):
    """The variants and Spanish."""
    install(["variants", "spanish"], tmp_path / "packs", monkeypatch)


@pytest.fixture
def languages(tmp_path, monkeypatch):
    """The sixteen languages."""
    install(["languages"], tmp_path / "languages", monkeypatch)
