"""A page's modules as one file, and its styles as another, since a phone pays for every request.

The modules share one scope for what they export, and an import map sends each one's address to the
bundle. So a module that is loaded later, from its own file, finds the same instances. This suits
modules as ours are written: no import is renamed, and an export has a name that neither another
module of the page nor a global has.
"""

import json
import posixpath
import re
from collections import Counter

from zebradoodle_web._site.downloads import Files

_IMPORT = re.compile(r'^import [^;"]*"(\.[^"]+)";', re.MULTILINE)
_LATE_IMPORT = re.compile(r'\bimport\("(\.[^"]+)"\)')
_EXPORT = re.compile(r"^export (?=(?:const|class|function|async function) (?:{ )?(\w+))", re.M)
_COMMENT = re.compile(r"^ *(?://[^\n]*|/\*(?:(?!\*/).)*\*/)\s*?\n", re.MULTILINE | re.DOTALL)
_STYLE_IMPORT = re.compile(r'@import "([^"]+)";')
_STYLE_LINKS = re.compile(r'(?:<link rel="stylesheet" [^>]+>\n)+')
_SCRIPT = re.compile(
    r'(<script type="module" src="(\S+?)/js/pages/(\w+)\.js"></script>\n)'
    r'(?:<link rel="modulepreload" [^>]+>\n)*'
)


def whole_styles(static: Files) -> Files:
    """Each style sheet, with what it imports in place."""

    def whole(path: str) -> str:
        return _STYLE_IMPORT.sub(lambda it: whole(_beside(path, it[1])), static[path].decode())

    return {path: whole(path).encode() for path in static if path.endswith(".css")}


class Bundles:
    def __init__(self, static: Files) -> None:
        self.files: Files = {}
        """What the pages so far need, beside `static`."""
        self._static = static
        self._held: dict[str, list[str]] = {}

    def used_in(self, html: str) -> str:
        """The same page, asking for bundles."""
        [(script, assets, page)] = _SCRIPT.findall(html)
        modules, styles = f"js/{page}-bundle.js", f"css/{page}-bundle.css"
        if page not in self._held:
            self._held[page] = self._needed_by(f"js/pages/{page}.js")
            self.files[modules] = self._joined(self._held[page]).encode()
            sheets = re.findall(r'"stylesheet" href="\S+?/(css/[^"]+)"', html)
            self.files[styles] = _COMMENT.sub("", "".join(map(self._text, sheets))).encode()
        imports = {f"{assets}/{path}": f"{assets}/{modules}" for path in self._held[page]}
        # This comes before the page's security policy, which would refuse an inline script.
        head = f'<script type="importmap">{json.dumps({"imports": imports})}</script>\n'
        head += f'<link rel="modulepreload" href="{assets}/{modules}">\n'
        html = _STYLE_LINKS.sub(f'<link rel="stylesheet" href="{assets}/{styles}">\n', html)
        return _SCRIPT.sub(head + script, html)

    def _text(self, path: str) -> str:
        return self._static[path].decode()

    def _needed_by(self, entry: str) -> list[str]:
        """In the order in which they run. An entry's own import() calls are made at once."""
        seen, order = {entry}, []

        def visit(importer: str, names: list[str]) -> None:
            for path in (_beside(importer, name) for name in names):
                if path not in seen:
                    seen.add(path)
                    visit(path, _IMPORT.findall(self._text(path)))
                    order.append(path)

        source = self._text(entry)
        visit(entry, _IMPORT.findall(source) + _LATE_IMPORT.findall(source))
        return order

    def _joined(self, paths: list[str]) -> str:
        parts, exported = [], Counter[str]()
        for path in paths:
            code = _IMPORT.sub("", _COMMENT.sub("", self._text(path)))
            exported.update(names := _EXPORT.findall(code))
            code = code.replace("import.meta.url", f'new URL("../{path}", import.meta.url)')
            code = re.sub(r'\bimport\(["`]', rf"\g<0>../{posixpath.dirname(path)}/", code)
            exports = f"{{ {', '.join(names)} }}"
            body = f"{_EXPORT.sub('', code)}return {exports};"
            parts.append(f"// {path}\nexport const {exports} = await (async () => {{{body}}})();\n")
        if twice := [name for name, count in exported.items() if count > 1]:
            raise ValueError(f"More than one of a page's modules exports {', '.join(twice)}")
        return "".join(parts)


def _beside(path: str, name: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(path), name))
