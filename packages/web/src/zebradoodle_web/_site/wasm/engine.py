"""The API as a site's worker calls it. The worker looks after the files in the data folder."""

import datetime as dt
import json
import os
import re
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from zebradoodle import ZebradoodleError
from zebradoodle_web._api.dispatch import handle, needs, translated
from zebradoodle_web._api.exchange import Reply
from zebradoodle_web._private import SaveError, Service

CONFIG = Path(__file__).with_name("config.json")
"""What the builder chose: `modes`, `lists` and `allowed`."""
_WAITING = CONFIG.with_name("waiting.json")
"""The pack of each data file that is left empty until it is needed."""
_PACKAGES = Path(__file__).parents[3]
_DAYS_AHEAD = 3  # from a Friday to a Monday


class _NotFetched(KeyboardInterrupt):
    """Stops a request for want of a pack. Like Ctrl+C, it is no mode's fault, and none hides it."""


def _watch_for(waiting: dict[str, object]) -> None:
    packs = {str(_PACKAGES / name): pack for name, pack in waiting.items()}

    def check(event: str, arguments: tuple[Any, ...]) -> None:
        if event == "open" and isinstance(arguments[0], str | Path):
            path = Path(os.path.normpath(arguments[0]))
            if str(path) in packs and not path.stat().st_size:
                raise _NotFetched(packs[str(path)])

    sys.addaudithook(check)


class Engine:
    """A site's modes, played on the data folder `home`."""

    def __init__(self, home: str) -> None:
        # Otherwise it looks for a C library, with modules that the site would have to ship.
        os.environ["IJSON_BACKEND"] = "python"
        config = json.loads(CONFIG.read_bytes())
        if _WAITING.exists():
            _watch_for(json.loads(_WAITING.read_bytes()))
        self._lists = config["lists"]
        self._allowed = frozenset(config["allowed"])
        self._now = dt.datetime.now(dt.UTC)
        self._service = Service(Path(home), lambda: self._now, only=config["modes"])
        # Last week's copy of a list would be renamed as a clash, and take its games with it.
        self._service.saves.fixed_lists = {own["name"] for own in self._lists}

    def needs_coach(self, target: str) -> bool:
        """Whether the coach's packs must be fetched before this request."""
        path = target.partition("?")[0]
        if hinted := re.fullmatch(r"/?api/games/([^/]+)/hints", path):
            # Only a guessing game's hints are the coach's, and any other keeps what it has shown.
            with suppress(ZebradoodleError):
                if not self._service.early.is_guessing(hinted[1]):
                    return False
        return "coach" in self._allowed and needs(path, "coach")

    def answer(
        self,
        method: str,
        target: str,
        body: Any,
        now: float,
        offset: float,
        new_page: bool,
        journal: str = "[]",
    ) -> str:
        """The reply as JSON. `body` is bytes, or a JavaScript buffer.

        The page's clock gives `now` in seconds, and `offset` in minutes east of UTC.
        `new_page` is true of a page's first request. The games in `journal` are stored first,
        and the reply names those that were `replayed`. If it `needs` a pack instead, the data
        folder must be put back as it was, and the request made again.
        """
        data = body if isinstance(body, bytes) else body.to_bytes()
        path, _, query = target.partition("?")
        replayed = []
        try:
            self._set_clock(now, offset)
            self._store_lists(new_page)
            replayed = [game["id"] for game in json.loads(journal) if self._replay(game)]
            self._set_clock(now, offset)
            if path == "api/summary":
                reply = translated(Reply(200, self._summary()), query)
            else:
                reply = handle(self._service, method, unquote(path), query, data, self._allowed)
        except _NotFetched as wanted:
            return json.dumps({"needs": wanted.args[0]})
        except ZebradoodleError as error:
            reply = translated(Reply(503, {"error": error.message}), query)
        document = {"status": reply.status, "document": reply.document, "replayed": replayed}
        return json.dumps(document)

    def _set_clock(self, now: float, offset: float) -> None:
        self._now = dt.datetime.fromtimestamp(now, dt.timezone(dt.timedelta(minutes=offset)))

    def _replay(self, game: dict[str, Any]) -> bool:
        """Play what early.js noted, each step at its own time.

        False if it has steps that must wait, as for its mode to be published again.
        """
        player = self._service.player
        actions: dict[str, Callable[..., object]] = {
            "guess": player.guess,
            "give_up": player.give_up,
            "note": player.note,
        }
        if opened := game.get("opened"):
            self._set_clock(**opened)
        try:
            self._service.early.take_in(
                game["id"], game["mode"], game["date"], game["puzzle"], game.get("difficulty")
            )
            for step in game["steps"]:
                self._set_clock(step["now"], step["offset"])
                actions[step["action"]](game["id"], *step["values"])
        except SaveError:
            raise
        except ZebradoodleError:
            return not game["steps"]
        return True

    def _summary(self) -> dict[str, object]:
        """All that early.js needs to know of the save, today and on the next few days."""
        player, today = self._service.player, self._now
        summary = {
            "date": today.date().isoformat(),
            "settings": player.settings(),
            "games": self._service.early.in_hand(),
        }
        homes = {}
        for day in range(_DAYS_AHEAD + 1):
            self._now = today + dt.timedelta(days=day)
            homes[self._now.date().isoformat()] = player.home()
        return {**summary, "homes": homes}

    def _store_lists(self, new_page: bool) -> None:
        """Put the site's word lists into the save.

        New words withdraw a daily that is not begun. So a window that has stayed open, and may
        be of an older build, adds only what is missing, and plays the words that it finds.
        """
        if self._lists:
            stored = {} if new_page else self._service.modes.own_lists()
            if lists := [own for own in self._lists if own["name"] not in stored]:
                self._service.lists.adopt(lists)
