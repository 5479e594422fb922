"""What the builder asks of each language's sources."""

import importlib
import sys
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import NamedTuple, Protocol

from zebradoodle import Language, Mode

_PACK = Path(__file__).resolve().parents[2] / "plugins/languages/src"


class Source(Protocol):
    """Words come in their natural spelling. They may be of any width, or have no keys."""

    def legal(self) -> Iterable[str]:
        """Every word. Of two that make the same tiles, the first is the one that is shown."""

    def everyday(self) -> Iterable[str]:
        """The base forms that might be answers, commonest first."""

    def in_use(self) -> Iterable[str]:
        """What people write, commonest first, less the names that the sources know as such."""


class Pack(NamedTuple):
    """What plugins/languages declares, by code. It need not be installed."""

    languages: dict[str, Language]
    modes: dict[str, Mode]
    widths: dict[str, int]


@cache
def pack() -> Pack:
    """Each language, its mode, and that mode's width."""
    # First on the path, so that an installed copy is never the one that is rebuilt.
    sys.path.insert(0, str(_PACK))
    wordles = importlib.import_module("zebradoodle_languages._wordles")
    return Pack(
        wordles.LANGUAGES,
        {mode.name.removeprefix("wordle-"): mode for mode in wordles.zebradoodle_modes()},
        {code: width for code, _, _, width, *_ in wordles.WORDLES},
    )
