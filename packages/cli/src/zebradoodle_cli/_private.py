"""The one place where the command line imports what core does not make public.

Playing needs only `Player`. These serve line play, backups, lists, plugins and sites, and tell
errors apart.
"""

from zebradoodle._decoding import encoding_of
from zebradoodle._errors import (
    DamagedSaveError,
    NotFoundError,
    PluginError,
    SaveError,
    StaleTurnError,
)
from zebradoodle._game.engine import nearest_level
from zebradoodle._present import narration
from zebradoodle._service import Service
from zebradoodle._service.documents import PlayerSummary
from zebradoodle._service.people.result_documents import PlayerResults, ResultsTable, WordsTable
from zebradoodle._wording import count, excerpt, printable

__all__ = [
    "DamagedSaveError",
    "NotFoundError",
    "PlayerResults",
    "PlayerSummary",
    "PluginError",
    "ResultsTable",
    "SaveError",
    "Service",
    "StaleTurnError",
    "WordsTable",
    "count",
    "encoding_of",
    "excerpt",
    "narration",
    "nearest_level",
    "printable",
]
