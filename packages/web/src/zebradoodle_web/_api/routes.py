"""Every route of the API.

This also runs under Pyodide, where Werkzeug's router would cost 0.3 MB and 50 more imports.
"""

from collections.abc import Callable
from typing import NamedTuple

from zebradoodle_web._api import coach, files, games, lists, player, players, results, room
from zebradoodle_web._api.exchange import Request


class Route(NamedTuple):
    method: str
    path: str
    """A segment in capitals matches anything, and is the request's `subject`."""
    answer: Callable[[Request], object]
    """Returns a `Reply`, or the document of a 200."""
    needs: str | None = None

    def subject_in(self, segments: list[str]) -> str | None:
        """None if this is not the route's path."""
        parts = self.path.split("/")[1:]
        if len(parts) != len(segments):
            return None
        pairs = list(zip(parts, segments, strict=True))
        if all(part == segment or part.isupper() for part, segment in pairs):
            return next((segment for part, segment in pairs if part.isupper()), "")
        return None


JOIN = Route("POST", "/api/players", players.add)

# Every other route is closed to a room's guests, so a new one can't leak an answer.
FOR_GUESTS = (
    JOIN,
    Route("POST", "/api/games", games.start),
    Route("GET", "/api/games/ID", lambda r: r.player.view(r.subject)),
    Route("POST", "/api/games/ID/guesses", games.guess),
    Route("POST", "/api/games/ID/give-up", lambda r: r.player.give_up(r.subject)),
    Route("POST", "/api/games/ID/notes", games.note),
    Route("GET", "/api/games/ID/keyboard", lambda r: r.player.keyboard(r.subject)),
    Route("POST", "/api/games/ID/hints", games.hint, needs="coach"),
    Route("GET", "/api/games/ID/review", lambda r: r.player.review(r.subject), needs="coach"),
    Route("POST", "/api/challenges", games.challenge),
    Route("GET", "/api/status", player.status),
    Route("GET", "/api/home", lambda r: r.player.home()),
    Route("GET", "/api/modes", player.modes),
    Route("GET", "/api/modes/MODE/rules", lambda r: r.player.rules(r.subject)),
    Route("GET", "/api/modes/MODE/lessons", lambda r: r.player.lessons(r.subject)),
    Route("GET", "/api/modes/MODE/lesson-rules", lambda r: r.player.rules(r.subject, lesson=True)),
    Route("GET", "/api/modes/MODE/stats", player.stats),
    Route("PUT", "/api/modes/MODE/place", player.place),
    Route("GET", "/api/modes/MODE/results", results.table),
    Route("PUT", "/api/modes/MODE/carried", results.carry),
    Route("DELETE", "/api/modes/MODE/carried", results.remove_carried),
    Route("GET", "/api/settings", lambda r: r.player.setting_choices()),
    Route("PATCH", "/api/settings", player.change_settings),
    Route("GET", "/api/progress", files.export),
    Route("GET", "/api/progress/name", files.export_name),
)

ROUTES = (
    *FOR_GUESTS,
    Route("POST", "/api/modes/MODE/solve", coach.solve, needs="coach"),
    Route("POST", "/api/modes/MODE/row", coach.blank_row, needs="coach"),
    Route("GET", "/api/modes/MODE/review", coach.review_own, needs="coach"),
    Route("POST", "/api/modes/MODE/review", coach.review_played, needs="coach"),
    Route("POST", "/api/modes/MODE/homework", files.hand_in),
    Route("PUT", "/api/player", players.switch),
    Route("GET", "/api/players", players.everyone),
    Route("PUT", "/api/classes", players.put_in_class),
    Route("POST", "/api/homework", players.collect, needs="import"),
    Route("PATCH", "/api/players/ID", players.rename),
    Route("DELETE", "/api/players/ID", lambda r: r.service.players.remove(r.subject)),
    Route("POST", "/api/players/ID/restore", lambda r: r.service.players.restore(r.subject)),
    Route("GET", "/api/room", lambda r: r.service.room.overview()),
    Route("PATCH", "/api/room", room.change),
    Route("PUT", "/api/room/puzzle", room.set_puzzle),
    Route("DELETE", "/api/room/puzzle", room.end_puzzle),
    Route("POST", "/api/room/hidden/ID/show", room.show_word),
    Route("POST", "/api/room/players/ID/code", lambda r: r.service.room.move_code(r.subject)),
    Route("GET", "/api/lists", lists.choices, needs="lists"),
    Route("GET", "/api/lists/MODE", lambda r: r.service.lists.show(r.subject), needs="lists"),
    Route("POST", "/api/lists/MODE/undo", lambda r: r.service.lists.undo(r.subject), needs="lists"),
    Route("GET", "/api/lists/MODE/table", lists.page, needs="lists"),
    Route("GET", "/api/lists/MODE/csv", lists.export, needs="lists"),
    Route("POST", "/api/lists/MODE/rows", lists.edit_row, needs="lists"),
    Route("POST", "/api/lists/MODE/days", lists.edit_day, needs="lists"),
    Route("POST", "/api/lists/MODE/sets", lists.begin_set, needs="lists"),
    Route("POST", "/api/lists", lists.add, needs="lists"),
    Route("PUT", "/api/lists/MODE", lists.update, needs="lists"),
    Route("DELETE", "/api/lists/MODE", lists.remove, needs="lists"),
    Route("POST", "/api/progress", files.import_, needs="import"),
    Route("DELETE", "/api/progress", lambda r: r.service.saves.clear(), needs="clear"),
    Route("GET", "/api/backups", files.backups, needs="import"),
    Route("POST", "/api/backups/ID", lambda r: r.service.saves.restore(r.subject), needs="import"),
    Route("POST", "/api/backup", lambda r: r.service.saves.restore(), needs="import"),
    Route("DELETE", "/api/backup", files.dismiss_loss, needs="import"),
)
