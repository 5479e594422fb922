"""The plugins that are installed, and where each came from."""

import json
from contextlib import suppress
from importlib.metadata import Distribution

from packaging.utils import canonicalize_name, parse_wheel_filename

from zebradoodle._errors import NotFoundError, ZebradoodleError
from zebradoodle._plugins.installing.sources import git_or_archive_url, local_path
from zebradoodle._plugins.loading import built_in, discover
from zebradoodle._plugins.project import read_project
from zebradoodle._plugins.spec import GROUP
from zebradoodle._wording import excerpt


def plugin_distributions() -> list[Distribution]:
    dists = (point.dist for point in discover() if not built_in(point))
    return list({dist.name: dist for dist in dists if dist and dist.name}.values())


def origin(dist: Distribution) -> str | None:
    """The URL that `dist` was installed from, unless it came from an index."""
    with suppress(ValueError, KeyError):
        record = json.loads(dist.read_text("direct_url.json") or "{}")
        vcs = record.get("vcs_info", {}).get("vcs")
        return f"{vcs}+{record['url']}" if vcs else str(record["url"])
    return None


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
    url = origin(plugin)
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
