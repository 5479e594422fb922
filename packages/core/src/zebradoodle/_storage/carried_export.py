"""Carried figures in an export: the fields that they must have."""

import datetime as dt
from typing import Annotated

from pydantic import AfterValidator, Field, TypeAdapter, with_config
from typing_extensions import TypedDict

from zebradoodle._rules.carried import Carried, carried_problem
from zebradoodle._rules.mode import NAME_PATTERN
from zebradoodle._storage.carried import from_document
from zebradoodle._storage.game_export import STRICT


@with_config(STRICT)
class _Carried(TypedDict):
    mode: Annotated[str, Field(pattern=NAME_PATTERN)]
    date: Annotated[
        dt.date, Field(gt=dt.date(1900, 1, 1), lt=dt.date(9000, 1, 1)), AfterValidator(str)
    ]
    changed: Annotated[float, Field(gt=-1e12, lt=1e12)]
    played: int
    won: int
    streak: int
    best: int
    distribution: dict[Annotated[str, Field(pattern="^[1-9][0-9]{0,5}$")], int]


_CARRIED = TypeAdapter(_Carried)


def read_carried(text: bytes, version: int) -> Carried:
    """One mode's figures. Raises `ValueError` if they are not valid."""
    carried = from_document(_CARRIED.validate_json(text))
    if problem := carried_problem(carried):
        raise ValueError(problem)
    return carried
