"""Environments that a tool rebuilds, losing whatever it did not put there itself."""

import os
import shlex
import subprocess
import sys
import tomllib
from collections.abc import Sequence
from dataclasses import dataclass
from importlib.metadata import distribution
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl

from packaging.utils import canonicalize_name

from zebradoodle._errors import ZebradoodleError
from zebradoodle._plugins.installing.installed import origin, plugin_distributions

Command = list[str]


@dataclass(frozen=True)
class Pipx:
    environment: str
    reason = "pipx looks after this copy of Zebradoodle"

    def adding(self, requirement: str, name: str | None, editable: bool) -> list[Command]:
        # An update takes two steps, since --force would fetch every dependency, us included.
        there = name in {plugin.name for plugin in plugin_distributions()}
        inject = ["pipx", "inject", *["--editable"] * editable, self.environment, requirement]
        return [*self.removing(name), inject] if name and there else [inject]

    def removing(self, name: str) -> list[Command]:
        return [["pipx", "uninject", "--leave-deps", self.environment, name]]


@dataclass(frozen=True)
class UvTool:
    """uv's command replaces the whole list of packages, so it must repeat those there now."""

    requirements: list[dict[str, Any]]
    """As in uv's receipt. The first is the tool itself."""
    reason: str = "uv looks after this copy of Zebradoodle"

    def adding(self, requirement: str, name: str | None, editable: bool) -> list[Command]:
        afresh = ["--reinstall-package", name] if name else []
        flag = "--with-editable" if editable else "--with"
        return [[*self._without(name or ""), flag, requirement, *afresh]]

    def removing(self, name: str) -> list[Command]:
        return [self._without(name)]

    def _without(self, name: str) -> Command:
        tool, *others = self.requirements
        command = ["uv", "tool", "install", *["--editable"] * ("editable" in tool), _source(tool)]
        for other in others:
            if canonicalize_name(other["name"]) != canonicalize_name(name):
                command += ["--with-editable" if "editable" in other else "--with", _source(other)]
        return command


def owner() -> Pipx | UvTool | None:
    """The tool that made the environment that runs us, if one did."""
    prefix = Path(sys.prefix)
    if (prefix / "pipx_metadata.json").is_file():
        return Pipx(prefix.name)
    if (receipt := prefix / "uv-receipt.toml").is_file():
        return UvTool(_requirements(receipt))
    if prefix.resolve().parent.name.startswith(("archive-v", "environments-v")):
        url = origin(distribution("zebradoodle")) or "PATH-TO-ZEBRADOODLE"
        return UvTool([{"url": url}], "uv made this environment for one run only")
    return None


def advice(tool: Pipx | UvTool, commands: Sequence[Command]) -> str:
    join = subprocess.list2cmdline if os.name == "nt" else shlex.join
    lead = f"{tool.reason}, so a change made from here would not last. Run this instead:"
    return "\n  ".join([lead, *(join(command) for command in commands)])


def _requirements(receipt: Path) -> list[dict[str, Any]]:
    try:
        found = tomllib.loads(receipt.read_text(encoding="utf-8"))["tool"]["requirements"]
        first, *others = [{"name": item} if isinstance(item, str) else item for item in found]
    except (OSError, ValueError, KeyError, TypeError):
        raise ZebradoodleError(
            f"uv looks after this copy of Zebradoodle, but {receipt} can't be read. "
            "Repeat your `uv tool install` command, with a --with for each plugin you want."
        ) from None
    return [first, *others]


def _source(item: dict[str, Any]) -> str:
    for key in ("editable", "directory", "path", "url"):
        if key in item:
            return str(item[key])
    if "git" in item:
        url, _, query = item["git"].partition("#")[0].partition("?")
        options = dict(parse_qsl(query))
        revision = next((f"@{options[k]}" for k in ("rev", "branch", "tag") if k in options), "")
        inside = f"#subdirectory={options['subdirectory']}" if "subdirectory" in options else ""
        return f"git+{url}{revision}{inside}"
    extras = f"[{','.join(item['extras'])}]" if item.get("extras") else ""
    return f"{item['name']}{extras}{item.get('specifier', '')}"
