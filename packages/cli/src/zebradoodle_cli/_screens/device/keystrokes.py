"""Telling the player's keys from all else that a terminal sends.

prompt_toolkit spells out a sequence that it does not know as Escape and then plain characters.
Left alone, Alt+X or a terminal's reply would leave the game and type into the next screen.
"""

from typing import Literal, NamedTuple

from prompt_toolkit.key_binding import KeyPress
from prompt_toolkit.keys import Keys

_NAMES = {"c-m": "enter", "c-j": "enter", "c-h": "backspace", "c-i": "tab"}
_LONGEST_REPLY = 64


class Keystroke(NamedTuple):
    kind: Literal["key", "paste", "reply"]
    text: str  # a key is one character, or a name such as "enter" or "c-g"


class Keystrokes:
    def __init__(self) -> None:
        self._sequence: str | None = None  # what has followed an Escape

    def read(self, press: KeyPress, more: bool) -> list[Keystroke]:
        """`more` says that further keys came in the same burst as this one."""
        if self._sequence is None:
            return self._begin(press, more)
        if self._sequence.startswith("]"):
            return self._reply(press, more)
        if isinstance(press.key, Keys):
            sequence, self._sequence = self._sequence, None
            if press.key is Keys.Backspace and not sequence:
                return [Keystroke("key", "c-w")]
            # An Escape with a named key after it was pressed by itself, unless they came as one.
            alone = [Keystroke("key", "escape")] if press.data and not sequence else []
            return alone + self._begin(press, more)
        self._sequence += press.key
        opened = self._sequence in ("[", "]", "O")
        unfinished = self._sequence.startswith("[") and not "@" <= press.key <= "~"
        if not (more and (opened or unfinished)):
            self._sequence = None
        return []

    def _begin(self, press: KeyPress, more: bool) -> list[Keystroke]:
        if press.key is Keys.Escape and more:
            self._sequence = ""
            return []
        if press.key is Keys.BracketedPaste:
            return [Keystroke("paste", press.data)]
        name = press.key.value if isinstance(press.key, Keys) else press.key
        return [Keystroke("key", _NAMES.get(name, name))]

    def _reply(self, press: KeyPress, more: bool) -> list[Keystroke]:
        reply = self._sequence or ""
        if not isinstance(press.key, Keys) and len(reply) < _LONGEST_REPLY:
            self._sequence = reply + press.key
            return []
        # A reply ends with a bell, or with Escape and a backslash, which is dropped as Alt+\ is.
        self._sequence = None
        ending = [] if press.key is Keys.ControlG else self._begin(press, more)
        return [Keystroke("reply", reply[1:]), *ending]
