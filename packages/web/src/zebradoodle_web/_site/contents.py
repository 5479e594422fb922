"""What a site offers: its modes, and the plugins and word lists that they come from."""

import json
import re
from collections.abc import Sequence

from zebradoodle import Language, Mode, ZebradoodleError
from zebradoodle_web._private import Service
from zebradoodle_web._site import sources
from zebradoodle_web._site.downloads import Files


class Contents:
    """The modes `asked` for, or else all that can run in a browser and are not word lists."""

    def __init__(self, service: Service, asked: Sequence[str] | None) -> None:
        lists = service.modes.own_lists()
        if asked is None:
            self.modes = [mode.name for mode in service.modes.all() if mode.name not in lists]
        else:
            self.modes = list(dict.fromkeys(service.modes.get(name).name for name in asked))
        self.lists = service.lists.published([name for name in lists if name in self.modes])
        self.languages = service.modes.languages()
        self.coach = True
        self.notes: list[str] = []
        self.private = list(lists) if asked is None else []
        self._all_required = asked is not None
        self._built_in = service.modes.built_in()
        self._plugins = [plugin for plugin in service.modes.plugins() if not plugin.failure]
        # The files of each plugin that is to be published, by its entry point's value.
        self._files: dict[str, Files] = {}
        games = {e.get("game") for own in self.lists for e in own["history"]["editions"]}
        for plugin in self._plugins:
            names = [mode.name for mode in plugin.modes if mode.name in self.modes]
            plays_a_list = any(game.name in games for game in plugin.list_games)
            lends = plays_a_list or (plugin.languages and self._may_borrow())
            # A plugin with nothing to play may bring a language for the pages.
            only_translates = not (plugin.modes or plugin.languages) and sources.has_catalogues(
                plugin.entry_point
            )
            if not plugin.built_in and (names or lends or only_translates):
                try:
                    self._files[plugin.entry_point.value] = sources.plugin_files(plugin.entry_point)
                except sources.UnsupportedPluginError as error:
                    self.leave_out(dict.fromkeys(names, str(error)))

    @property
    def allowed(self) -> list[str]:
        """What a player may do beside playing."""
        return ["import", "clear", *(["coach"] if self.coach else [])]

    def leave_out(self, errors: dict[str, str], problems: Sequence[str] = ()) -> None:
        """Drop the modes that failed. One that did not load has its cause among `problems`."""
        for name, error in errors.items():
            plugin = next((p for p in self._plugins if name in [m.name for m in p.modes]), None)
            causes = (line.partition(f" {plugin.name}: ")[2] for line in problems if plugin)
            error = error or next(filter(None, causes), "it did not load")
            source = f"The plugin {plugin.distribution}" if plugin else "The word list"
            note = f"{source} can't run {name} in WebAssembly: {error.rstrip('.')}."
            self.modes.remove(name)
            if self._all_required or not self.modes:
                raise ZebradoodleError(note)
            self.notes.append(f"{note} It was left out.")
            if plugin and not any(mode.name in self.modes for mode in plugin.modes):
                self._files.pop(plugin.entry_point.value, None)
        self.lists = [own for own in self.lists if own["name"] in self.modes]

    def leave_out_coach(self, cause: str, *details: str) -> None:
        self.coach = False
        self.notes += [f"{cause}, so the coach was left out.", *details]

    def plugin_code(self) -> Files:
        """The files of the plugins that are not built in, and of all that they require."""
        return {name: data for files in self._files.values() for name, data in files.items()}

    def code(self) -> Files:
        """Our packages and the plugins', as they lie in site-packages."""
        points = [
            plugin.entry_point
            for plugin in self._plugins
            if plugin.built_in or plugin.entry_point.value in self._files
        ]
        return self.plugin_code() | sources.our_files() | sources.declarations(points)

    def spare_languages(self) -> list[Language]:
        """Those that no published plugin declares or asks for, since a trial plays only one day."""
        wanted: set[str | None] = set()
        for plugin in self._plugins:
            modes = [mode for mode in plugin.modes if isinstance(mode, Mode)]
            codes = {mode.name: getattr(mode.dictionary, "language", None) for mode in modes}
            if published := [mode.name for mode in plugin.modes if mode.name in self.modes]:
                wanted.update(map(codes.get, published))
                wanted |= {own.code for own in plugin.languages}.difference(codes.values())
        python = (data for name, data in self.plugin_code().items() if name.endswith(".py"))
        source = b"\n".join(python).decode(errors="replace")
        if re.search(r"\blanguage\(", source):
            wanted.update(re.findall(r"""["']([a-z0-9-]+)["']""", source))
        if "english(" in source:
            wanted.add("en")
        return [each for each in self.languages if each.code not in wanted]

    def config(self) -> Files:
        """The file that tells the engine what to offer."""
        document = {"modes": self.modes, "lists": self.lists, "allowed": self.allowed}
        text = json.dumps(document, ensure_ascii=False)
        return {"zebradoodle_web/_site/wasm/config.json": text.encode()}

    def _may_borrow(self) -> bool:
        """Whether a mode may use another plugin's language. Only the trial run can tell which."""
        return not self._built_in.issuperset(self.modes)
