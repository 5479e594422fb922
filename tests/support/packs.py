"""The packs under plugins/, made discoverable without pip."""

import os
import sys
import tomllib
from pathlib import Path

import pytest

PACKS = sorted(path.parent for path in Path(__file__).parents[2].glob("plugins/*/pyproject.toml"))


def pack_paths(folder):
    """Write each pack's metadata in `folder`, and return the import paths that find them."""
    for pack in PACKS:
        project = tomllib.loads((pack / "pyproject.toml").read_text(encoding="utf-8"))["project"]
        name, version = project["name"], project["version"]
        points = [f"{key} = {to}" for key, to in project["entry-points"]["zebradoodle"].items()]
        info = folder / f"{name.replace('-', '_')}-{version}.dist-info"
        info.mkdir(parents=True, exist_ok=True)
        (info / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n")
        (info / "entry_points.txt").write_text("\n".join(["[zebradoodle]", *points]))
    return [str(folder), *(str(pack / "src") for pack in PACKS)]


@pytest.fixture
def packs(tmp_path, monkeypatch):
    """Both packs, for child processes and for services that have not yet loaded their modes."""
    paths = pack_paths(tmp_path / "packs")
    monkeypatch.setattr(sys, "path", [*sys.path, *paths])
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join(paths), prepend=os.pathsep)
