"""What a person types to name a plugin, in the form that installers take."""

import json
import re
from contextlib import suppress
from importlib.metadata import Distribution
from pathlib import Path
from urllib.parse import unquote, urlsplit
from urllib.request import url2pathname

from packaging.requirements import InvalidRequirement, Requirement
from packaging.utils import canonicalize_name

from zebradoodle._errors import ZebradoodleError
from zebradoodle._plugins import packs
from zebradoodle._plugins.project import declared_points
from zebradoodle._wording import excerpt

_ARCHIVES = (".whl", ".tar.gz", ".zip")
_LONGEST_FILE_NAME = 255
_URL = re.compile(r"[a-z][a-z0-9+]+://\S+")
_SCP = re.compile(r"([\w.-]+@[\w.-]+):(?!//)/?(\S+)")


def requirement_for(source: str) -> str:
    """An absolute path, a URL, or a name with its version. A path that exists comes first."""
    if url := _git_or_archive_url(source):
        return url
    path = _local_path(source)
    if (pack := _pack_called(source)) and not _is_plugin(path):
        return str(pack)
    # Windows says only that such a path does not exist, and it would pass for a name.
    if any(len(part) > _LONGEST_FILE_NAME for part in path.parts):
        raise ZebradoodleError(f"Can't read {excerpt(source, 200)}: the name is too long")
    try:
        if source and path.exists():
            return _local(path)
    except OSError as error:
        raise ZebradoodleError(f"Can't read {excerpt(source, 200)}: {error.strerror}") from error
    # A mistyped path must not be taken for the name of a stranger's package.
    if source.endswith((*_ARCHIVES, ".py", ".txt")) or re.match(r"[.~]|[^@]*[/\\]", source):
        raise ZebradoodleError(f"There is no file or folder {excerpt(source, 200)}")
    try:
        requirement = Requirement(source)
    except InvalidRequirement:
        raise ZebradoodleError(
            f"“{excerpt(source)}” is not a path, a git URL or a package's name"
        ) from None
    if canonicalize_name(requirement.name) == "zebradoodle":
        raise ZebradoodleError("zebradoodle is this program, and not a plugin")
    if _pack_called(requirement.name) and not requirement.url:
        raise ZebradoodleError(f"{requirement.name} comes with Zebradoodle. Give its name alone.")
    return str(requirement)


def _pack_called(name: str) -> Path | None:
    """On an index, the name of one of our packs is a stranger's."""
    return packs.folders().get(canonicalize_name(name).removeprefix(packs.PREFIX))


def _is_plugin(folder: Path) -> bool:
    with suppress(ZebradoodleError):
        return bool(declared_points(folder))
    return False


def came_from(dist: Distribution, source: str) -> bool:
    """Whether `dist` was installed from this path or URL, at any revision."""
    url = json.loads(dist.read_text("direct_url.json") or "{}").get("url")
    given = _git_or_archive_url(source) or _local_path(source).resolve().as_uri()
    return bool(source and url) and _repository(url) == _repository(given)


def _repository(url: str) -> tuple[str | None, str]:
    parts = urlsplit(url)
    return parts.hostname, unquote(parts.path.partition("@")[0]).rstrip("/").removesuffix(".git")


def _git_or_archive_url(source: str) -> str | None:
    """`source` as an installer wants it, if it is any of the URLs that git takes."""
    if scp := _SCP.fullmatch(source):
        return f"git+ssh://{scp[1]}/{scp[2]}"
    if not _URL.fullmatch(source) or source.startswith("file:"):
        return None
    complete = "+" in source.partition(":")[0] or source.partition("#")[0].endswith(_ARCHIVES)
    return source if complete else f"git+{source}"


def _local_path(source: str) -> Path:
    if source.startswith("file:///"):
        return Path(url2pathname(urlsplit(source).path))
    return Path(source).expanduser() if source.startswith("~/") else Path(source)


def _local(path: Path) -> str:
    path = path.resolve()
    is_project = (path / "pyproject.toml").is_file() or (path / "setup.py").is_file()
    if is_project or (path.is_file() and path.name.endswith(_ARCHIVES)):
        return str(path)
    if (path / "HEAD").is_file():
        return f"git+{path.as_uri()}"
    raise ZebradoodleError(
        f"{path} is neither a folder with a pyproject.toml nor a built package. "
        "`zebradoodle plugins new` makes one; for a file of words, use `zebradoodle lists add`."
    )
