"""What a plugin declares."""

import inspect
import re
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationInfo, field_validator
from pydantic.functional_validators import SkipValidation

from zebradoodle._rules.dictionary import Dictionary
from zebradoodle._rules.game import Game, UsualGame
from zebradoodle._rules.marks import Scorer, score
from zebradoodle._wording import printable

MAX_BOARDS = 64
MAX_BUDGET = 1000
NAME_PATTERN = r"^[a-z0-9][a-z0-9_-]{0,39}$"

_MEMBERS = {
    "dictionary": ("alphabet", "answers", "refusal"),
    "scorer": ("__call__",),
    "game": ("fixed_answers", "opening", "play"),
}


class Mode(BaseModel):
    """A game that can be played: a name, how many boards, how many guesses, and its words.

    A `budget` of None means no limit. `title` defaults to the name, capitalised.
    `description` tells players what is special about the mode.
    """

    model_config = ConfigDict(frozen=True, extra="forbid", arbitrary_types_allowed=True)

    name: str
    boards: int = Field(ge=1, le=MAX_BOARDS, strict=True)
    budget: int | None = Field(ge=1, le=MAX_BUDGET, strict=True)
    dictionary: SkipValidation[Dictionary]
    title: str = Field(default="", max_length=60, validate_default=True)
    description: str = Field(default="", max_length=1000)
    scorer: SkipValidation[Scorer] = score
    game: SkipValidation[Game] = UsualGame()
    present_colour: Literal["yellow", "purple"] = "yellow"

    @field_validator("name")
    @classmethod
    def _fits_a_command_and_a_link(cls, name: str) -> str:
        if not re.fullmatch(NAME_PATTERN, name):
            raise ValueError("use up to 40 of a-z, 0-9, - and _, starting with a letter or digit")
        return name

    @field_validator("title")
    @classmethod
    def _titled(cls, title: str, info: ValidationInfo) -> str:
        words = re.split("[-_]", info.data.get("name", ""))
        return printable(title).strip() or " ".join(map(str.capitalize, words))

    @field_validator("description")
    @classmethod
    def _one_line(cls, description: str) -> str:
        return printable(description).strip()

    @field_validator(*_MEMBERS)
    @classmethod
    def _keeps_its_protocol(cls, value: Any, info: ValidationInfo) -> Any:
        field = str(info.field_name)
        if isinstance(value, type):
            raise ValueError(f"pass an instance, {value.__name__}(), and not the class")
        # A static look-up runs no property, so that declaring a mode reads no word file.
        missing = [m for m in _MEMBERS[field] if inspect.getattr_static(value, m, cls) is cls]
        if missing:
            advice = {"dictionary": " (try WordList)", "game": " (subclass Game)"}.get(field, "")
            raise ValueError(f"{type(value).__name__} has no {', '.join(missing)}{advice}")
        return value
