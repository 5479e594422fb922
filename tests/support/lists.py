"""Word lists through the HTTP API, as the lists page makes them."""

import json
from typing import NamedTuple

from zebradoodle import ZebradoodleError
from zebradoodle_web import create_app


class Reading(NamedTuple):
    """What a dry run says of a file."""

    entries: dict[str, str]
    left_out: list[tuple[int, str, str]]
    summary: str
    schedule: dict[str, list[str]]


class Lists:
    """The lists of the data folder `home`. A refusal raises `ZebradoodleError`."""

    def __init__(self, home):
        self.home = home
        app = create_app(home)
        self._client = app.test_client()
        self._client.get("/", query_string={"token": app.config["TOKEN"]})

    def add(self, title, file, **options):
        """The list is named after its title: "Week" is played as "week"."""
        return self._send("POST", "", file, title=title, **options)

    def update(self, name, file=None, **options):
        return self._send("PUT", f"/{name}", file or b"", keep_words=file is None, **options)

    def undo(self, name):
        return self._send("POST", f"/{name}/undo")

    def remove(self, name):
        return self._send("DELETE", f"/{name}")

    def show(self, name):
        return self._send("GET", f"/{name}")

    def table(self, name, **query):
        return self._send("GET", f"/{name}/table", **query)

    def edit(self, name, part, **fields):
        """`part` is rows, days or sets."""
        return self._send("POST", f"/{name}/{part}", json.dumps(fields))

    def read(self, file, **options):
        preview = self.add("Trial", file, dry_run=True, **options)
        if (report := preview["report"]) is None:
            raise ZebradoodleError(preview["error"])
        return Reading(
            {entry["word"]: entry["definition"] for entry in report["entries"]},
            [(entry["line"], entry["text"], entry["reason"]) for entry in report["left_out"]],
            report["summary"],
            {day["date"]: day["answers"] for day in preview["schedule"]},
        )

    def _send(self, method, path, file=b"", guesses=None, extras=None, **options):
        body = file if isinstance(file, bytes) else file.encode()
        if guesses is not None:
            body, options["guesses_bytes"] = body + guesses, len(guesses)
        if extras is not None:
            tail = json.dumps(extras).encode()
            body, options["extras_bytes"] = body + tail, len(tail)
        reply = self._client.open(
            f"/api/lists{path}", method=method, data=body, query_string=options
        )
        assert reply.status_code < 500, reply.text
        if reply.status_code >= 400:
            raise ZebradoodleError(reply.json["error"])
        return reply.json
