"""The one place where the web app imports what core does not make public.

Playing needs only `Player`. These serve backups, lists, rooms and sites, and tell errors apart.
"""

from zebradoodle._data_folder import make_private_folder
from zebradoodle._errors import NotFoundError, PluginError, SaveError
from zebradoodle._game.chance import FIRST_DAY
from zebradoodle._messages import Message
from zebradoodle._messages.play import LEVELS
from zebradoodle._pip import pip_command
from zebradoodle._present.translation import (
    catalogue_files,
    compiled_catalogue,
    language_for,
    language_names,
    page_catalogue,
)
from zebradoodle._service import ANY_WORD_MODE, Service
from zebradoodle._service.play.early import Legal, Opening
from zebradoodle._wording import excerpt, printable

__all__ = [
    "ANY_WORD_MODE",
    "FIRST_DAY",
    "LEVELS",
    "Legal",
    "Message",
    "NotFoundError",
    "Opening",
    "PluginError",
    "SaveError",
    "Service",
    "catalogue_files",
    "compiled_catalogue",
    "excerpt",
    "language_for",
    "language_names",
    "make_private_folder",
    "page_catalogue",
    "pip_command",
    "printable",
]
