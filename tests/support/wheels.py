"""Packages for installers to find, with no build step and no network."""

import os
import zipfile

MODE = """
from zebradoodle import Mode, WordList, hookimpl

@hookimpl
def zebradoodle_modes():
    return [Mode(name="birds", boards=1, budget=6, dictionary=WordList(["robin", "crane"]))]
"""


def write_wheel(folder, name, version="1.0", *, files=None, requires=(), points=""):
    stem = f"{name.replace('-', '_')}-{version}"
    info = f"{stem}.dist-info"
    metadata = ["Metadata-Version: 2.1", f"Name: {name}", f"Version: {version}"]
    metadata += ["Provides-Extra: soft"]
    contents = {
        **(files or {}),
        f"{info}/METADATA": "\n".join([*metadata, *(f"Requires-Dist: {r}" for r in requires)]),
        f"{info}/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
        f"{info}/entry_points.txt": points,
    }
    contents[f"{info}/RECORD"] = "".join(f"{path},,\n" for path in [*contents, f"{info}/RECORD"])
    path = folder / f"{stem}-py3-none-any.whl"
    with zipfile.ZipFile(path, "w") as wheel:
        for inside, text in contents.items():
            wheel.writestr(inside, text)
    return path


def write_plugin(
    folder, name="zebradoodle-birds", version="1.0", *, files=None, requires=(), points=""
):
    files = {"birds_mode.py": MODE, **(files or {})}
    points = f"[zebradoodle]\nbirds = birds_mode\n{points}"
    return write_wheel(folder, name, version, files=files, requires=requires, points=points)


def offline_index(folder, monkeypatch):
    """Make the new `folder` pip's only source of packages."""
    folder.mkdir()
    for name in [name for name in os.environ if name.startswith("PIP_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", folder.as_uri())
    monkeypatch.setenv("PIP_DISABLE_PIP_VERSION_CHECK", "1")
    monkeypatch.setenv("PIP_NO_CACHE_DIR", "1")
    # pip reads this one backwards: 0 builds with the hatchling that is already here.
    monkeypatch.setenv("PIP_NO_BUILD_ISOLATION", "0")
    return folder
