"""Checking the names and parameters of a mode's rules, without playing."""

import ast
import inspect
import sys
from collections.abc import Iterator
from difflib import get_close_matches

from zebradoodle._game.puzzle import Puzzle
from zebradoodle._guessing.mode import Mode
from zebradoodle._guessing.rules import Game


def rule_problems(mode: Puzzle) -> list[str]:
    """Rules that could not be called, or never would be."""
    owner, base = (mode.game, Game) if isinstance(mode, Mode) else (mode, Puzzle)
    rules = {
        name: list(inspect.signature(member).parameters)
        for name, member in vars(base).items()
        if name[0] != "_" and inspect.isfunction(member)
    }
    if base is Puzzle:
        rules["hint"] = rules["secrets"] = ["self", "state"]
    return [*_uncallable(owner, rules), *_misspelt(type(owner), base, rules)]


def _uncallable(owner: object, rules: dict[str, list[str]]) -> Iterator[str]:
    for name, parameters in rules.items():
        try:
            if hasattr(owner, name):
                inspect.signature(getattr(owner, name)).bind(*parameters[1:])
        except TypeError:
            takes = ", ".join(parameters)
            yield f"{type(owner).__name__}.{name} is a rule, so it must take ({takes})"


def _misspelt(kind: type, base: type, rules: dict[str, list[str]]) -> Iterator[str]:
    classes = [each for each in kind.__mro__ if each not in base.__mro__]
    if (used := _used_names(classes)) is None:
        return
    for name in sorted({name for each in classes for name in vars(each) if name[0] != "_"}):
        if hasattr(base, name) or name in rules or name in used:
            continue
        method = getattr(kind, name)
        parameters = inspect.signature(method).parameters if inspect.isroutine(method) else {}
        # A helper that only the plugin's tests call is unlikely to take what a rule does.
        if {"mode", "_mode", "state", "_state"} & parameters.keys():
            meant = get_close_matches(name, rules, 1, 0.6 if base is Game else 0.8)
        else:
            meant = get_close_matches(name, inspect.get_annotations(base), 1, 0.85)
        if meant:
            yield f"{kind.__name__}.{name} is no rule, and is never used: did you mean {meant[0]}?"


def _used_names(classes: list[type]) -> set[str] | None:
    """The attributes that the modules of `classes` read. None if their source can't be found."""
    try:
        sources = [inspect.getsource(sys.modules[base.__module__]) for base in classes]
    except (KeyError, OSError, TypeError):
        return None
    nodes = (node for source in set(sources) for node in ast.walk(ast.parse(source)))
    return {
        node.attr
        for node in nodes
        # `mode.row` and `super().row` are not the game's own `row`.
        if isinstance(node, ast.Attribute) and ast.unparse(node.value) not in ("mode", "super()")
    }
