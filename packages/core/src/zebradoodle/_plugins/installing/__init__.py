"""Adding plugins to the environment that runs us, and taking them out."""

import importlib
import site
import sysconfig
from pathlib import Path

from zebradoodle._errors import ZebradoodleError
from zebradoodle._plugins.installing import installer, tools
from zebradoodle._plugins.installing.installed import find_plugin, plugin_distributions
from zebradoodle._plugins.installing.sources import requirement_for
from zebradoodle._plugins.installing.vetting import refuse_if_ours, vet
from zebradoodle._wording import excerpt


def install(source: str, editable: bool = False) -> str:
    """Install the plugin at a path, at a git URL or of a name. Returns its distribution's name."""
    requirement = requirement_for(source)
    if editable and not Path(requirement).is_dir():
        raise ZebradoodleError(f"Only a folder can be editable, and {excerpt(source)} is not one")
    if tool := tools.owner():
        raise ZebradoodleError(_advice(tool, requirement, editable))
    plan = vet(requirement)
    installer.install([*plan.dependencies, *["--editable"] * editable, requirement])
    if editable:
        site.addsitedir(sysconfig.get_path("purelib"))
    importlib.invalidate_caches()
    return plan.name


def uninstall(source: str) -> str:
    """Remove the plugin that `source` names or was installed from. Returns its name."""
    plugin = find_plugin(source)
    name: str = plugin.name
    refuse_if_ours(plugin, "Removing")
    if tool := tools.owner():
        raise ZebradoodleError(tools.advice(tool, tool.removing(name)))
    installer.uninstall(name)
    importlib.invalidate_caches()
    for left in plugin_distributions():
        if left.name == name:
            where = left.locate_file("")
            raise ZebradoodleError(f"{name} is still found in {where}. Remove it from there.")
    return name


def _advice(tool: tools.Pipx | tools.UvTool, requirement: str, editable: bool) -> str:
    try:
        plan = vet(requirement)
    except installer.InstallerError as error:
        # The tool may have an installer or an index that is out of our reach.
        advice = tools.advice(tool, tool.adding(requirement, None, editable))
        return f"{error}\nSo the plugin has not been looked at.\n{advice}"
    if plan.passed_over:
        return f"{plan.name} needs {plan.passed_over[0]}, which would replace part of this program"
    return tools.advice(tool, tool.adding(requirement, plan.name, editable))
