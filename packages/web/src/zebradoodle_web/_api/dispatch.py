"""From a request to its route, and from an error to its status."""

import logging
import re
from functools import lru_cache
from urllib.parse import parse_qsl

from zebradoodle import Translator, ZebradoodleError, message
from zebradoodle_web._api import files, lists, players
from zebradoodle_web._api.exchange import EVERYTHING, Reply, Request, Role
from zebradoodle_web._api.routes import FOR_GUESTS, JOIN, ROUTES, Route
from zebradoodle_web._private import NotFoundError, PluginError, SaveError, Service, excerpt

HOST_ONLY = message("Only the room's host can do that")

_log = logging.getLogger("zebradoodle.web")
_USUAL_LIMIT = 64 * 1024
_STATUSES = ((NotFoundError, 404), (PluginError, 424), (SaveError, 503), (ZebradoodleError, 400))
_OF_PLAYERS = ("/api/player", "/api/classes", "/api/homework")
_JOIN_FIRST = message("Give your name first, to join the room")
_NO_ROOM = message("No room is open. To open one, run: zebradoodle web --room")
_NO_PLAYERS = message("Players can be managed only on the computer that runs Zebradoodle")
_WITHHELD = {
    "coach": message("The coach is not available here"),
    "lists": message("Word lists can be changed only on the computer that runs Zebradoodle"),
    "import": message("Progress can be brought in only on the computer that runs Zebradoodle"),
    "clear": message("Progress can be cleared only on the computer that runs Zebradoodle"),
}


def handle(
    service: Service,
    method: str,
    path: str,
    query: str,
    body: bytes,
    allowed: frozenset[str] = EVERYTHING,
    role: Role = "solo",
    more: tuple[Route, ...] = (),
) -> Reply:
    """Answer one request. `path` is such as `/api/modes`, decoded; `query` is raw, with no `?`.

    Any request may ask for its reply in a language, with `lang=CODE`.
    `more` are routes that only a server has.
    """
    found = _routes_at(path) or _routes_at(path, more)
    if method in found:
        route, subject = found[method]
        service = service.as_guest if role == "guest" else service
        request = Request(service, subject, query, body, allowed, role)
        reply = _refusal(request, route) or _answer(request, route)
    elif found:
        reply = _error(405, f"{excerpt(path)} takes {' or '.join(found)}, not {excerpt(method)}")
    else:
        reply = _error(404, f"There is no route {excerpt(path)}")
    return translated(reply, query)


def translated(reply: Reply, query: str) -> Reply:
    """`reply` in the language that `query` asks for, if it asks for one."""
    if language := dict(parse_qsl(query)).get("lang"):
        return reply._replace(document=Translator(language, isolate=True)(reply.document))
    return reply


def _refusal(request: Request, route: Route) -> Reply | None:
    if request.role == "newcomer" and route is not JOIN:
        # A page that finds its player removed loads again, to ask for a name.
        return Reply(403, {"error": _JOIN_FIRST, "join": True})
    if request.role == "guest" and route not in FOR_GUESTS:
        return _error(403, HOST_ONLY)
    if route.path.startswith("/api/room") and request.role != "host":
        return _error(403, _NO_ROOM)
    if route.path.startswith(_OF_PLAYERS) and request.role == "solo":
        return _error(403, _NO_PLAYERS)
    if route.needs and route.needs not in request.allowed:
        return _error(403, _WITHHELD[route.needs])
    if len(request.body) > (limit := body_limit(request.service, route.method, route.path)):
        return too_large(limit)
    return None


def _answer(request: Request, route: Route) -> Reply:
    try:
        answer = route.answer(request)
    except ZebradoodleError as error:
        _log.debug("%s %s failed", route.method, route.path, exc_info=True)
        status = next(status for kind, status in _STATUSES if isinstance(error, kind))
        return _error(status, error.message)
    return answer if isinstance(answer, Reply) else Reply(200, answer)


def body_limit(service: Service, method: str, path: str) -> int:
    """The most bytes that this request may bring, for a server that would rather not read more."""
    route, _ = _routes_at(path).get(method, (None, None))
    answer = route and route.answer
    # The choices for a list's site include its logo.
    if answer in (lists.add, lists.update) or re.fullmatch("/api/lists/[^/]+/site", path):
        return service.lists.MAX_BYTES
    if answer is files.import_:
        return service.saves.MAX_BYTES
    return service.homework.MAX_BYTES if answer is players.collect else _USUAL_LIMIT


def needs(path: str, permission: str) -> bool:
    return any(route.needs == permission for route, _ in _routes_at(path).values())


def too_large(limit: int) -> Reply:
    size = "64 KiB" if limit == _USUAL_LIMIT else f"{limit // 2**20} MiB"
    return _error(413, message("That is too large: the limit is {size}", size=size))


@lru_cache(maxsize=256)
def _routes_at(path: str, routes: tuple[Route, ...] = ROUTES) -> dict[str, tuple[Route, str]]:
    segments = path.strip("/").split("/")
    matches = ((route, route.subject_in(segments)) for route in routes)
    return {route.method: (route, found) for route, found in matches if found is not None}


def _error(status: int, text: str) -> Reply:
    return Reply(status, {"error": text})
