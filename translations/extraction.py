"""Finding every text that a player can read, in Python, JavaScript and page templates."""

import ast
import re
from collections.abc import Iterator
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_file

from zebradoodle import CustomMark, Mode
from zebradoodle._messages import Message
from zebradoodle._messages.catalogues import PAGE_COMMENT
from zebradoodle._plugins.loading import Plugins
from zebradoodle._service.catalogue import pack_title

Found = tuple[str | tuple[str, str], list[str]]
"""A text or a pair of plural forms, and the comments for its translator."""

# Which argument of each function is its text.
_FIRST_TEXT = {"Template": 1, "message": 0, "say": 0}


def template_for(sources: list[Path]) -> Catalog:
    """An empty catalogue of the texts in the packages at `sources`, and of their modes."""
    catalogue = Catalog(fuzzy=False)
    for source in sources:
        for path in sorted(source.rglob("*")):
            for text, comments in _in_file(path):
                _add(catalogue, text, comments, path.name)
        for text in _declared(source.name):
            _add(catalogue, text, [], "modes")
    return catalogue


def _add(catalogue: Catalog, text: str | tuple[str, str], comments: list[str], place: str) -> None:
    # A lone value, such as "{reason}", is the same in every language.
    if not re.fullmatch(r"(\{[^}]*\})?", text if isinstance(text, str) else text[0]):
        catalogue.add(text, locations=[(place, 0)], auto_comments=comments)


def _in_file(path: Path) -> Iterator[Found]:
    if path.suffix == ".py":
        yield from _in_python(path)
    elif path.suffix == ".js":
        options = {"template_string": True, "parse_template_string": True}
        keywords = {"say": None, "sayCount": (1, 2)}
        for _, text, comments, _ in extract_from_file(
            "javascript", path, keywords, ["Translators:"], options, strip_comment_tags=True
        ):
            yield text, [*comments, PAGE_COMMENT]  # type: ignore[misc]
    elif path.suffix == ".html":
        found = extract_from_file("jinja2.ext:babel_extract", path, options={"silent": "false"})
        for _, text, _, _ in found:
            yield text, [PAGE_COMMENT]  # type: ignore[misc]


def _in_python(path: Path) -> Iterator[Found]:
    # Babel can't tell a plural from a keyword's value, so the calls are read from the syntax tree.
    source = path.read_text(encoding="utf-8")
    lines = source.splitlines()
    calls = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        name = getattr(call.func, "id", None)
        # The marks of a list's games belong to no installed mode, so `_declared` misses them.
        if name == "CustomMark":
            for place, node in enumerate(call.args):
                if isinstance(node, ast.Constant):
                    yield str(node.value) if place else _label(str(node.value)), []
        if name not in _FIRST_TEXT:
            continue
        arguments = call.args[_FIRST_TEXT[name] :]
        arguments += [keyword.value for keyword in call.keywords if keyword.arg == "plural"]
        texts = [str(node.value) for node in arguments if isinstance(node, ast.Constant)]
        note = re.findall(r"# Translators: (.*)", lines[call.lineno - 2])
        if texts:
            yield texts[0] if len(texts) == 1 else (texts[0], texts[1]), note


def _label(mark: str) -> str:
    return re.sub("[-_]", " ", mark)


def _declared(package: str) -> Iterator[str]:
    """What the package's installed modes and list games say of themselves."""
    for plugin in Plugins().loaded:
        if plugin.entry_point.module.split(".")[0] != package:
            continue
        for game in plugin.list_games:
            yield from (it for it in (game.title, game.description) if not isinstance(it, Message))
        for mode in plugin.modes:
            own = [mark for mark in mode.marks if isinstance(mark, CustomMark)]
            texts = [] if plugin.built_in else [str(pack_title(plugin))]
            texts += [mode.description, *mode.rules, *mode.tags]
            texts += [mode.unit, *(mode.columns if isinstance(mode, Mode) else ())]
            texts += [_label(mark) for mark in own]
            texts += [mark._entry["meaning"] for mark in own]
            yield from (text for text in texts if not isinstance(text, Message))
