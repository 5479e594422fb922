"""The gestures by which a player makes a move. Each ends as a line of text."""

from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import TypeAlias

from zebradoodle._alphabets.alphabet import Alphabet


@dataclass(frozen=True)
class Button:
    """Pressing it plays `move`."""

    label: str
    move: str


@dataclass(frozen=True)
class Typing:
    """The player types a move into the `Boards`, with the keys of `alphabet`.

    `label` asks for it. `keys` gives marks for keys, and `completions` are offered while typing.
    """

    alphabet: Alphabet
    label: str = ""
    _: KW_ONLY
    keys: Mapping[str, str] = field(default_factory=dict)
    completions: Sequence[str] = ()


@dataclass(frozen=True)
class TextBox:
    """The player writes a line of any text. If the scene has `Tiles`, tapping one types it.

    `keys` are offered beside the device's own keyboard, for letters that it may lack.
    """

    label: str = ""
    _: KW_ONLY
    completions: Sequence[str] = ()
    keys: Sequence[str] = ()


@dataclass(frozen=True)
class Pick:
    """The player picks `count` of the `Tiles`, or up to `most`. The move names them in turn.

    With `actions`, the player then presses one, and its move follows after a space: "A1 FLAG".
    """

    count: int = 1
    label: str = ""
    _: KW_ONLY
    most: int | None = None
    actions: Sequence[Button] = ()


@dataclass(frozen=True)
class Swap:
    """The player swaps two of the `Tiles`. The move names both."""

    label: str = ""


@dataclass(frozen=True)
class Order:
    """The player puts the `Tiles` in order, round any that are locked. The move names them all."""

    label: str = ""


Input: TypeAlias = Typing | TextBox | Pick | Swap | Order
