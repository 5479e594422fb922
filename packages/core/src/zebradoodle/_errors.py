"""Errors that a person can act on. Front ends show the message and no traceback."""

from zebradoodle._messages import code_of
from zebradoodle._wording import printable


class ZebradoodleError(Exception):
    """Something could not be done. The message names the cause, in a player's words.

    `code` is a stable name for the cause, for a program to match on. `message` is the same as
    `str(error)`, but a `Translator` can still translate it.
    """

    def __init__(self, message: str) -> None:
        self.code = code_of(message, "error")
        super().__init__("\n".join(printable(line) for line in message.split("\n")))
        self.message = message if message == str(self) else str(self)


class Refusal(ZebradoodleError):
    """A guess can't be played. The game is as it was."""


class ProtocolError(ValueError):
    """A mode gave core something that its protocol does not allow."""


class NotFoundError(ZebradoodleError):
    """There is no such mode, game or list."""


class StaleTurnError(ZebradoodleError):
    """A guess came from a screen that had not seen the latest move."""


class PluginError(ZebradoodleError):
    """A mode's own code failed."""


class SaveError(ZebradoodleError):
    """The save file could not be read or written."""


class DamagedSaveError(SaveError):
    """The save file was damaged, and has been set aside."""


def check_type(value: object, kind: type[str] | type[int], what: str) -> None:
    """Name a caller's slip, before it fails somewhere that would not explain it."""
    if not isinstance(value, kind):
        wanted = "a string" if kind is str else "a whole number"
        raise TypeError(f"{what} must be {wanted}, not {type(value).__name__}")
