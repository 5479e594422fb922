"""From a request to its route, and from a failure to its status."""

import logging
from functools import lru_cache

from zebradoodle import Translator, ZebradoodleError, message
from zebradoodle_web._api import files, lists
from zebradoodle_web._api.access import JOIN_FIRST, why_closed
from zebradoodle_web._api.exchange import EVERYTHING, Reply, Request, Role, SignIn
from zebradoodle_web._api.routes import ROUTES, Route
from zebradoodle_web._private import NotFoundError, PluginError, SaveError, Service, excerpt

_log = logging.getLogger("zebradoodle.web")
_USUAL_LIMIT = 64 * 1024
_STATUSES = ((NotFoundError, 404), (PluginError, 424), (SaveError, 503), (ZebradoodleError, 400))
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
) -> Reply:
    """Answer one request. `path` is such as `/api/modes`, decoded; `query` is raw, with no `?`.

    Any request may ask for its reply in a language, with `lang=CODE`.
    """
    pairs = query.split("&")
    wanted = [pair.removeprefix("lang=") for pair in pairs if pair.startswith("lang=")]
    rest = "&".join(pair for pair in pairs if not pair.startswith("lang="))
    reply = _answer(service, method, path, rest, body, allowed, role)
    if not wanted or isinstance(reply, SignIn):
        return reply
    return reply._replace(document=Translator(*wanted, isolate=True)(reply.document))


def _answer(
    service: Service,
    method: str,
    path: str,
    query: str,
    body: bytes,
    allowed: frozenset[str],
    role: Role,
) -> Reply:
    found = _routes_at(path)
    if not found:
        return _failure(404, f"There is no route {excerpt(path)}")
    if method not in found:
        return _failure(405, f"{excerpt(path)} takes {' or '.join(found)}, not {excerpt(method)}")
    route, arguments = found[method]
    if reason := why_closed(role, method, route.path):
        # A page that finds its player removed loads again, to ask for a name.
        return Reply(403, {"error": reason} | ({"join": True} if reason == JOIN_FIRST else {}))
    if route.needs and route.needs not in allowed:
        return _failure(403, _WITHHELD[route.needs])
    if len(body) > (limit := _limit(service, route)):
        return too_large(limit)
    try:
        answer = route.answer(Request(service, query, body, allowed, role), *arguments)
    except ZebradoodleError as error:
        _log.debug("%s %s failed", method, route.path, exc_info=True)
        status = next(status for kind, status in _STATUSES if isinstance(error, kind))
        return _failure(status, error.message)
    return answer if isinstance(answer, Reply) else Reply(200, answer)


def body_limit(service: Service, method: str, path: str) -> int:
    """The most bytes that this request may bring, for a server that would rather not read more."""
    route, _ = _routes_at(path).get(method, (None, None))
    return _limit(service, route)


def needs(path: str, permission: str) -> bool:
    return any(route.needs == permission for route, _ in _routes_at(path).values())


def too_large(limit: int) -> Reply:
    size = "64 KiB" if limit == _USUAL_LIMIT else f"{limit // 2**20} MiB"
    return _failure(413, message("That is too large: the limit is {size}", size=size))


def _limit(service: Service, route: Route | None) -> int:
    if route and route.answer in (lists.add, lists.update):
        return service.lists.MAX_BYTES
    if route and route.answer is files.import_:
        return service.saves.MAX_BYTES
    return _USUAL_LIMIT


@lru_cache(maxsize=256)
def _routes_at(path: str) -> dict[str, tuple[Route, list[str]]]:
    segments = path.strip("/").split("/")
    matches = ((route, route.match(segments)) for route in ROUTES)
    return {route.method: (route, found) for route, found in matches if found is not None}


def _failure(status: int, text: str) -> Reply:
    return Reply(status, {"error": text})
