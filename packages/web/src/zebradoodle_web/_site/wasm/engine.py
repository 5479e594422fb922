"""The API as a site's worker calls it. The worker looks after the files in the data folder."""

import datetime as dt
import json
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from zebradoodle import ZebradoodleError
from zebradoodle._service import Service
from zebradoodle_web._api import Reply, handle, needs

EDITION = Path(__file__).with_name("edition.json")
"""What the builder chose: `modes`, `lists` and `allowed`."""


class Engine:
    def __init__(self, home: str) -> None:
        edition = json.loads(EDITION.read_bytes())
        self._lists = edition["lists"]
        self._allowed = frozenset(edition["allowed"])
        self._now = dt.datetime.now(dt.UTC)
        self._service = Service(Path(home), lambda: self._now, only=edition["modes"])

    def needs_coach(self, target: str) -> bool:
        return "coach" in self._allowed and needs(target, "coach")

    def answer(self, method: str, target: str, body: Any, now: float, offset: float) -> str:
        """The reply as JSON. `body` is bytes, or a JavaScript buffer.

        The page's clock gives `now` in seconds, and `offset` in minutes east of UTC.
        """
        data = body if isinstance(body, bytes) else body.to_bytes()
        self._now = dt.datetime.fromtimestamp(now, dt.timezone(dt.timedelta(minutes=offset)))
        path, _, query = target.partition("?")
        try:
            reply = self._reply(method, unquote(path), query, data)
        except ZebradoodleError as error:
            reply = Reply(503, {"error": str(error)})
        return json.dumps(reply._asdict())

    def _reply(self, method: str, path: str, query: str, body: bytes) -> Reply:
        if self._lists:
            self._service.lists.adopt(self._lists)
            if (method, path) == ("POST", "api/progress"):
                body = self._without_published_lists(body)
        return handle(self._service, method, path, query, body, self._allowed)

    def _without_published_lists(self, export: bytes) -> bytes:
        """Last week's copy of a list would be renamed as a clash, and take its games with it."""
        published = {own["name"] for own in self._lists}
        # Whatever is wrong with a file, the importer says it better.
        with suppress(ValueError, LookupError, TypeError, RecursionError):
            document = json.loads(export)
            kept = [own for own in document["lists"] if own["name"] not in published]
            return json.dumps({**document, "lists": kept}).encode()
        return export
