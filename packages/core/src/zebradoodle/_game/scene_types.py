"""Holds a plugin's scene to the types that its classes declare."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import is_dataclass
from functools import cache
from numbers import Integral, Real
from types import NoneType, UnionType
from typing import Any, Literal, get_args, get_origin, get_type_hints

from zebradoodle._errors import ProtocolError
from zebradoodle._wording import excerpt

_Test = Callable[[Any], bool]
# A word stands for its letters here. Anywhere else, it is a list whose brackets were forgotten.
_SPELT = ("tiles", "placed", "unplaced")
_PLAIN: dict[object, _Test] = {
    bool: lambda _: True,
    int: lambda value: isinstance(value, Integral),
    NoneType: lambda value: value is None or value is False,  # as from `over and Ending(…)`
    tuple[int, int]: lambda value: (
        isinstance(value, Collection) and [isinstance(n, Real) for n in value] == [True, True]
    ),
}


def check_types(value: object) -> bool:
    """Raises `ProtocolError` for the first field of a scene, or of a part, that is wrong."""
    for name, is_list, fits, wanted in _fields(type(value)):  # type: ignore[arg-type]
        held = getattr(value, name)
        if not fits(held) or (is_list and isinstance(held, str) and name not in _SPELT):
            owner = type(value).__name__
            raise ProtocolError(f"{owner}.{name} must be {wanted}, not {excerpt(repr(held), 80)}")
    return True


@cache
def _fields(kind: type) -> list[tuple[str, bool, _Test, str]]:
    hints = get_type_hints(kind).items()
    return [(n, get_origin(t) is Sequence, _test(t), _named(t)) for n, t in hints if n != "_"]


def _test(kind: Any) -> _Test:
    origin, options = get_origin(kind), get_args(kind)
    if kind in _PLAIN:
        return _PLAIN[kind]
    if origin is Literal:
        return lambda value: isinstance(value, str) and value in options
    tests = list(map(_test, options))
    if origin is UnionType:
        return lambda value: any(test(value) for test in tests)
    if origin is Sequence:
        return lambda value: isinstance(value, Collection) and all(map(tests[0], value))
    if origin is Mapping:
        return lambda value: (
            isinstance(value, Mapping)
            and all(tests[0](key) and tests[1](each) for key, each in value.items())
        )
    if is_dataclass(kind) and kind.__module__.startswith(f"{__package__}."):
        return lambda value: isinstance(value, kind) and check_types(value)  # type: ignore[arg-type]
    return lambda value: isinstance(value, kind)


def _named(kind: Any) -> str:
    origin, options = get_origin(kind), get_args(kind)
    if origin in (Literal, UnionType):
        return " | ".join(map(repr if origin is Literal else _named, options))
    if origin:
        outer = {Sequence: "list", Mapping: "dict"}.get(origin, origin.__name__)
        return f"{outer}[{', '.join(map(_named, options))}]"
    return "None" if kind is NoneType else str(kind.__name__)
