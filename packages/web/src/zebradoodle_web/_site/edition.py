"""What a site offers: its modes, and the plugins and word lists that they come from."""

import json
from collections.abc import Sequence

from zebradoodle import ZebradoodleError
from zebradoodle._service import Service
from zebradoodle_web._site import sources
from zebradoodle_web._site.downloads import Files


class Edition:
    """The modes `asked` for, or else all that can run in a browser."""

    def __init__(self, service: Service, asked: Sequence[str] | None) -> None:
        modes = service.modes.all() if asked is None else map(service.modes.get, asked)
        self.modes = list(dict.fromkeys(mode.name for mode in modes))
        self.coach = True
        self.notes: list[str] = []
        self._insistent = asked is not None
        self._plugins = [plugin for plugin in service.modes.plugins() if not plugin.failure]
        self._code: dict[str, Files] = {}
        self.lists = service.lists.published(self.modes)
        for plugin in self._plugins:
            names = [mode.name for mode in plugin.modes if mode.name in self.modes]
            if names and not plugin.built_in:
                try:
                    self._code |= dict.fromkeys(names, sources.plugin_files(plugin.entry_point))
                except sources.UnfitError as error:
                    self.leave_out(dict.fromkeys(names, str(error)))

    def leave_out(self, faults: dict[str, str], problems: Sequence[str] = ()) -> None:
        """Drop the modes that failed. One that did not load has its fault among `problems`."""
        for name, fault in faults.items():
            plugin = next((p for p in self._plugins if name in [m.name for m in p.modes]), None)
            told = (line.partition(f" {plugin.name}: ")[2] for line in problems if plugin)
            fault = fault or next(filter(None, told), "it did not load")
            source = f"The plugin {plugin.distribution}" if plugin else "The word list"
            note = f"{source} can't run {name} in WebAssembly: {fault.rstrip('.')}."
            self.modes.remove(name)
            if self._insistent or not self.modes:
                raise ZebradoodleError(note)
            self.notes.append(f"{note} It was left out.")
        self.lists = [own for own in self.lists if own["name"] in self.modes]

    def plugin_code(self) -> Files:
        chosen = (self._code[name] for name in self.modes if name in self._code)
        return {name: data for files in chosen for name, data in files.items()}

    def code(self) -> Files:
        """Our packages and the plugins', as they lie in site-packages."""
        points = [
            plugin.entry_point
            for plugin in self._plugins
            # One of ours with no modes lends its English words to word lists.
            if any(mode.name in self.modes for mode in plugin.modes)
            or (plugin.built_in and not plugin.modes)
        ]
        return self.plugin_code() | sources.our_files() | sources.declarations(points)

    def settings(self) -> Files:
        """The file that tells the engine of this edition."""
        allowed = ["import", "clear", *(["coach"] if self.coach else [])]
        document = {"modes": self.modes, "lists": self.lists, "allowed": allowed}
        text = json.dumps(document, ensure_ascii=False)
        return {"zebradoodle_web/_site/wasm/edition.json": text.encode()}
