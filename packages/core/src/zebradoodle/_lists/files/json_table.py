"""The rows of a JSON file: words, pairs, objects, or one object of words and definitions."""

import json
import re

from zebradoodle._errors import ZebradoodleError
from zebradoodle._lists import limits
from zebradoodle._lists.files.grid import Line, lines_of
from zebradoodle._messages import list_files as say

_START = re.compile(r'\s*(?:\[\s*[\["{\]]|\{\s*["}])')


def is_json(text: str) -> bool:
    return _START.match(text) is not None


def read_json(text: str) -> list[Line]:
    """The rows, under a header, so that no word is taken for one. It is on line 0."""
    # The parser makes every value before any can be checked, and each takes up to 200 bytes.
    if text.count("{") + text.count("[") > 2 * limits.MAX_ROWS:
        raise limits.too_many_words()
    if text.count(",") > limits.MAX_CELLS:
        raise limits.too_many_cells()
    try:
        items = json.loads(text, parse_int=str, parse_float=str)
    except (ValueError, RecursionError):
        raise ZebradoodleError(say.BAD_JSON()) from None
    if len(items) > limits.MAX_ROWS:
        raise limits.too_many_words()
    first = 0
    if isinstance(items, dict):
        arrays = [value for value in items.values() if isinstance(value, list)]
        items = arrays[0] if len(arrays) == 1 else [["word", "definition"], *items.items()]
    if items and all(isinstance(item, dict) for item in items):
        keys = list(dict.fromkeys(key for item in items for key in item))
        if len(keys) * len(items) > limits.MAX_CELLS:
            raise limits.too_many_cells()
        items = [keys, *([item.get(key) for key in keys] for item in items)]
    elif not any(isinstance(item, list | tuple) for item in items):
        items = ["word", *items]
    elif not isinstance(items[-1], tuple):
        first = 1
    records = (item if isinstance(item, list | tuple) else [item] for item in items)
    return lines_of((line, map(_text, record)) for line, record in enumerate(records, first))


def _text(value: object) -> str:
    if isinstance(value, list) and all(isinstance(each, str) for each in value):
        value = ", ".join(value)
    if isinstance(value, list | dict):
        raise ZebradoodleError(say.BAD_JSON())
    return "" if value is None else str(value).encode(errors="replace").decode()
