"""Adding plugins to the data folder, and taking them out. Neither imports a plugin.

pip fills a scratch folder, and a rename puts that in place, so a failure changes nothing.
"""

import importlib
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib.metadata import Distribution, distributions
from pathlib import Path
from tempfile import TemporaryDirectory

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from zebradoodle._data_folder import make_private_folder
from zebradoodle._errors import NotFoundError, ZebradoodleError
from zebradoodle._plugins import packs, stored
from zebradoodle._plugins.installing import pip
from zebradoodle._plugins.installing.sources import came_from, requirement_for
from zebradoodle._plugins.spec import GROUP
from zebradoodle._wording import excerpt

OUR_PACKAGES = ("zebradoodle", "zebradoodle_cli", "zebradoodle_modes", "zebradoodle_web")
_Installed = dict[str, Distribution]


def install(source: str, editable: bool = False) -> str:
    """Install the plugin at a path, at a git URL or of a name. Returns its distribution's name."""
    requirement = requirement_for(source)
    if editable and not Path(requirement).is_dir():
        raise ZebradoodleError(f"Only a folder can be editable, and {excerpt(source)} is not one")
    with _scratch_folder() as scratch:
        # On an index, our name is a stranger's.
        ours, new = scratch / "ours.txt", scratch / "new"
        ours.write_text(pip.already_here(_installed()["zebradoodle"], scratch), "utf-8")
        wanted = ["--editable", requirement] if editable else [requirement]
        pip.run("install", "--no-deps", "--target", new, *wanted, constraint=ours)
        ((name, plugin),) = _found_in([str(new)]).items()
        others = _installed(apart_from=name)
        _refuse_misfit(plugin, others)
        if needs := _needs(plugin, requirement):
            _add_libraries(needs, new, others, ours)
        _refuse_shared_modules(_found_in([str(new)]), others)
        _spell_paths_in_ascii(new)
        folder, old = stored.root() / name, stored.root() / f"{name}.old"
        if folder.exists():
            shutil.rmtree(old, ignore_errors=True)
            folder.rename(old)
        new.rename(folder)
        shutil.rmtree(old, ignore_errors=True)
    importlib.invalidate_caches()
    return name


def uninstall(source: str) -> str:
    """Remove the plugin that `source` names or was installed from. Returns its name."""
    name, plugin = _plugin_called(source)
    if name in stored.folders():
        with _scratch_folder() as scratch:
            for folder in [stored.root() / f"{name}.old", stored.root() / name]:
                if folder.exists():
                    folder.rename(scratch / folder.name)
    elif owner := stored.owner(plugin):
        raise ZebradoodleError(f"{name} came with {owner}. Uninstall that.")
    elif Path(sys.prefix).resolve().parent.name.startswith(("archive-v", "environments-v")):
        raise ZebradoodleError(f"{name} is in uv's cache. Leave it out of uv's --with option.")
    else:
        pip.run("uninstall", "--yes", name)
    importlib.invalidate_caches()
    if (left := _installed().get(name)) and not stored.owner(left):
        raise ZebradoodleError(f"{name} is still found in {left.locate_file('')}. Remove it there.")
    return name


@contextmanager
def _scratch_folder() -> Iterator[Path]:
    """Beside the plugins, since a rename can't cross file systems."""
    try:
        make_private_folder(stored.root())
        with TemporaryDirectory(prefix=".", dir=stored.root(), ignore_cleanup_errors=True) as name:
            yield Path(name)
    except OSError as error:
        raise ZebradoodleError(f"Can't change {stored.root()}: {error.strerror}") from error


def _found_in(path: list[str]) -> _Installed:
    """The distributions by name. Of two copies, Python imports the first."""
    found = [dist for dist in distributions(path=path) if dist.metadata.get_all("Version")]
    return {canonicalize_name(dist.name): dist for dist in reversed(found)}


def _installed(apart_from: str = "") -> _Installed:
    environment = [entry for entry in sys.path if Path(entry).parent != stored.root()]
    plugins = [str(folder) for name, folder in stored.folders().items() if name != apart_from]
    return _found_in([*environment, *plugins])


def _refuse_misfit(plugin: Distribution, others: _Installed) -> None:
    name = canonicalize_name(plugin.name)
    if not plugin.entry_points.select(group=GROUP):
        raise ZebradoodleError(
            f"{name} is not a plugin: it has no entry point in the group {GROUP}"
        )
    if name in others:
        raise ZebradoodleError(
            f"{name} is already in {others[name].locate_file('')}. First run: "
            f"zebradoodle plugins uninstall {stored.owner(others[name]) or name}"
        )
    for other in filter(stored.owner, others.values()):
        for need in map(Requirement, _needs(other)):
            fits = need.specifier.contains(plugin.version, prereleases=True)
            if canonicalize_name(need.name) == name and not fits:
                raise ZebradoodleError(f"{other.name} needs {need}, and this is {plugin.version}")


def _needs(dist: Distribution, asked_as: str = "") -> list[str]:
    """What `dist` needs on this computer, with any extras in `asked_as`, such as birds[sounds]."""
    extras = {""}
    with suppress(ValueError):
        extras |= Requirement(asked_as).extras
    needs = []
    for need in map(Requirement, dist.requires or ()):
        if not need.marker or any(need.marker.evaluate({"extra": extra}) for extra in extras):
            need.marker = None
            needs.append(str(need))
    return needs


def _add_libraries(needs: list[str], new: Path, others: _Installed, ours: Path) -> None:
    """A process has one version of a library, so whatever is installed keeps its version."""
    scratch, plugins = new.parent, stored.folders()
    here = _found_in([str(new)]) | others
    # Another plugin's libraries go when it does, so those are fetched again.
    copied = {name for name, dist in others.items() if stored.owner(dist) and name not in plugins}
    pins = [
        f"{name}==={dist.version}" if name in copied else pip.already_here(dist, scratch)
        for name, dist in here.items()
    ]
    # On an index, a pack's name is a stranger's too.
    pins += [
        f"{packs.PREFIX}{pack} @ {folder.as_uri()}"
        for pack, folder in packs.folders().items()
        if packs.PREFIX + pack not in here
    ]
    fetched, pinned = scratch / "needs", scratch / "pins.txt"
    pinned.write_text("\n".join(pins), "utf-8")
    pip.run("install", "--target", fetched, "--constraint", pinned, *needs, constraint=ours)
    for info in fetched.glob("*.dist-info"):
        if canonicalize_name(Distribution.at(info).name) in here.keys() - copied:
            shutil.rmtree(info)
    shutil.copytree(fetched, new, dirs_exist_ok=True)


def _refuse_shared_modules(added: _Installed, others: _Installed) -> None:
    """Of two modules with one name, one could never be imported."""
    owners = {module: name for name, dist in others.items() for module in _modules(dist)}
    owners |= dict.fromkeys(OUR_PACKAGES, "Zebradoodle")
    for name, dist in added.items():
        for module in sorted(_modules(dist)):
            if owners.get(module, name) != name:
                raise ZebradoodleError(f"{name} has a module {module}, and so has {owners[module]}")


def _modules(dist: Distribution) -> set[str]:
    """Its top-level modules and packages. A namespace may be shared, and stray tests do no harm."""
    files = (file for file in dist.files or () if file.parts[1:] in [(), ("__init__.py",)])
    names = {file.parts[0].removesuffix(".py") for file in files if file.suffix == ".py"}
    names |= {point.module for point in dist.entry_points.select(group=GROUP)}
    return names - {"test", "tests"}


def _spell_paths_in_ascii(folder: Path) -> None:
    """Python 3.11 on Windows misreads UTF-8 in the .pth file of an editable install."""
    for path in folder.glob("*.pth"):
        with suppress(UnicodeError):
            lines = [
                line if line.isascii() else f"import sys; sys.path.append({line!a})"
                for line in path.read_text("utf-8").splitlines()
            ]
            path.write_text("\n".join(lines), "ascii")


def _plugin_called(source: str) -> tuple[str, Distribution]:
    """By its name, with or without "zebradoodle-", its one entry point, or its path or URL."""
    installed, wanted = _installed(), canonicalize_name(source)
    points = {}
    for name, dist in sorted(installed.items()):
        with suppress(TypeError, ValueError):  # Its entry points can't be read.
            if names := dist.entry_points.select(group=GROUP).names:
                points[name] = names
    if wanted in {"zebradoodle", *points.pop("zebradoodle", ())}:
        raise ZebradoodleError(f"{wanted} is built in, and can't be uninstalled")
    for name in (wanted, f"zebradoodle-{wanted}"):
        if name in points:
            return name, installed[name]
    for name, names in points.items():
        if names == {source} or came_from(installed[name], source):
            return name, installed[name]
        if source in names:
            raise ZebradoodleError(f"{source} is one part of {name}. Uninstall that.")
    known = f"The plugins are: {', '.join(points)}" if points else "None is installed."
    raise NotFoundError(f"There is no plugin “{excerpt(source, 200)}”. {known}")
