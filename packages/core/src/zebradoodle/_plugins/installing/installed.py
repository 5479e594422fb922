"""The plugins that are installed, and where each came from."""

import json
import shutil
import site
import sys
import sysconfig
from contextlib import suppress
from importlib.metadata import Distribution, distribution
from pathlib import Path
from typing import Any

from packaging.utils import canonicalize_name, parse_wheel_filename

from zebradoodle._errors import NotFoundError, ZebradoodleError
from zebradoodle._plugins.installing.sources import git_or_archive_url, local_path
from zebradoodle._plugins.loading import built_in, discover
from zebradoodle._plugins.project import read_project
from zebradoodle._plugins.spec import GROUP
from zebradoodle._wording import excerpt


def plugin_distributions() -> list[Distribution]:
    dists = (point.dist for point in discover() if not built_in(point))
    # A whole copy comes last, and so wins over the leftovers of an update.
    found = sorted((dist for dist in dists if dist and dist.name), key=is_whole)
    return list({dist.name: dist for dist in found}.values())


def is_whole(dist: Distribution) -> bool:
    """False for what an interrupted pip has left, which pip itself no longer counts."""
    return any(f.name == "RECORD" and Path(f.locate()).exists() for f in dist.files or ())


def remove_leftovers(name: str) -> None:
    """Remove the metadata that an interrupted pip left of `name`, which blocks the next pip."""
    wanted = canonicalize_name(name)
    for folder in {sysconfig.get_path("purelib"), site.getusersitepackages()} & set(sys.path):
        for info in Path(folder).glob("*.dist-info"):
            # pip renames the old version to begin with "~", and then unpacks the new one.
            if info.name.startswith("~"):
                owner = Distribution.at(info).name if (info / "METADATA").is_file() else ""
            else:
                whole = (info / "RECORD").is_file() and (info / "METADATA").is_file()
                owner = "" if whole else info.name.partition("-")[0]
            if canonicalize_name(owner or "") == wanted:
                shutil.rmtree(info, ignore_errors=True)


def load_path_files(name: str) -> None:
    """Make an editable install importable, now and in later runs."""
    for file in distribution(name).files or ():
        if file.suffix == ".pth" and not (path := Path(file.locate())).read_bytes().isascii():
            # Python 3.11 on Windows misreads UTF-8 here, so each path is spelt in ASCII.
            lines = [
                line if line.isascii() else f"import sys; sys.path.append({line!a})"
                for line in path.read_text("utf-8", "replace").splitlines()
            ]
            if "\\ufffd" not in (text := "\n".join(lines)):
                path.write_text(text, "ascii")
    site.addsitedir(sysconfig.get_path("purelib"))


def url_of(origin: dict[str, Any]) -> str:
    """The URL that installs again what pip describes in direct_url.json, or in a report."""
    url = origin["url"]
    if vcs := origin.get("vcs_info"):
        url = f"{vcs['vcs']}+{url}" + (f"@{vcs['commit_id']}" if "commit_id" in vcs else "")
    return f"{url}#subdirectory={origin['subdirectory']}" if "subdirectory" in origin else str(url)


def find_plugin(source: str) -> Distribution:
    """The plugin with this name, with or without "zebradoodle-", or from this path or URL."""
    plugins = {str(canonicalize_name(dist.name)): dist for dist in plugin_distributions()}
    name = canonicalize_name(source)
    if name == "zebradoodle" or any(built_in(p) and p.name == name for p in discover()):
        raise ZebradoodleError(f"{name} is built in, and can't be uninstalled")
    if plugin := plugins.get(name) or plugins.get(f"zebradoodle-{name}"):
        return plugin
    for plugin in plugins.values():
        points = plugin.entry_points.select(group=GROUP).names
        if points == {source} or _came_from(plugin, source):
            return plugin
        if source in points:
            raise ZebradoodleError(f"{source} is one part of {plugin.name}. Uninstall that.")
    if plugin := plugins.get(canonicalize_name(_name_at(source))):
        return plugin
    known = f"The plugins are: {', '.join(plugins)}" if plugins else "None is installed."
    raise NotFoundError(f"There is no plugin “{excerpt(source, 200)}”. {known}")


def _came_from(plugin: Distribution, source: str) -> bool:
    url = None
    with suppress(ValueError, KeyError):
        url = url_of(json.loads(plugin.read_text("direct_url.json") or "{}"))
    given = git_or_archive_url(source) or local_path(source).resolve().as_uri()
    return bool(source and url) and _repository(str(url)) == _repository(given)


def _repository(url: str) -> str:
    """`url` without its scheme, revision or fragment."""
    host, _, path = url.partition("#")[0].partition("://")[2].partition("/")
    return f"{host.rpartition('@')[2]}/{path.partition('@')[0].rstrip('/').removesuffix('.git')}"


def _name_at(source: str) -> str:
    path = local_path(source)
    with suppress(ZebradoodleError, ValueError):
        if path.suffix == ".whl":
            return parse_wheel_filename(path.name)[0]
        return str(read_project(path).get("name", ""))
    return ""
