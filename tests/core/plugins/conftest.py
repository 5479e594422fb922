import textwrap

import pytest


@pytest.fixture
def add_mode(add_plugin):
    """Add a plugin with one small mode. `fields` are source code, and may use `prelude`."""

    def add(name="birds", prelude="", **fields):
        words = "WordList(['robin', 'crane', 'heron', 'goose', 'raven', 'finch', 'stork'])"
        fields = {"name": repr(name), "boards": 1, "budget": 6, "dictionary": words} | fields
        arguments = ", ".join(f"{field}={code}" for field, code in fields.items())
        lines = ["from zebradoodle import *", textwrap.dedent(prelude), "@hookimpl"]
        return add_plugin(
            name, "\n".join([*lines, f"def zebradoodle_modes(): yield Mode({arguments})"])
        )

    return add
