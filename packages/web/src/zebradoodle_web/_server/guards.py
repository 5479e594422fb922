"""Who may ask for what. Another site, or anyone without a token, may ask nothing."""

import datetime as dt
import hmac
import ipaddress
from contextlib import suppress
from typing import NamedTuple

from flask import Request, Response
from werkzeug.exceptions import BadRequest, Forbidden

from zebradoodle import message
from zebradoodle_web._api.exchange import EVERYTHING, Role
from zebradoodle_web._private import NotFoundError, Service, excerpt
from zebradoodle_web._server.tokens import derived

_LOOPBACK_NAMES = ("127.0.0.1", "localhost", "[::1]")
FOR_GUESTS = frozenset({"coach"})
# Browsers keep no cookie for longer.
_REMEMBERED = dt.timedelta(days=400)
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class PlayerGone(Forbidden):
    description = message("This page’s player can no longer play here. Load the page again.")


class Visitor(NamedTuple):
    """Who a request is from."""

    service: Service
    allowed: frozenset[str]
    role: Role


class Guards:
    """`token` is the owner's. With `lan`, other devices are let in, by a token with fewer rights.

    Everyone plays on `service`, but the owner's browser may switch to another player.
    """

    def __init__(self, service: Service, token: str, lan: bool) -> None:
        self._service = service
        self._token = token
        self._lan = lan
        self.shared_token = derived(token, "lan") if lan else None
        """The token in the link for other devices."""
        # An old choice must not overrule a server that is started with --player.
        self._choice_cookie = f"{cookie_for(token)}-instead-of-{service.player_id}"

    def check(self, request: Request) -> None:
        name = _host_name(request)
        # Another site can point a name of its own at us, but can't make an address its own.
        if name not in _LOOPBACK_NAMES and not (self._lan and _address(name)):
            raise BadRequest(
                message(
                    "Zebradoodle does not answer to the Host “{name}”. "
                    "Use the address that it printed.",
                    name=excerpt(name),
                )
            )
        if request.method not in ("GET", "HEAD") and not _from_our_pages(request):
            raise Forbidden("Refused, since the request came from another site")
        self._admit(request)

    def visitor(self, request: Request) -> Visitor:
        """A page names the player that it shows, and its requests are for no other."""
        visitor, named = self._by_cookies(request), request.headers.get("Zebradoodle-Player")
        if named is None or named == visitor.service.player_id or visitor.role == "newcomer":
            return visitor
        is_friend = visitor.role == "solo" and holds(request, self._friends_token(named))
        if (is_friend or self._is_owner(request)) and (service := self._service_of(named)):
            return visitor._replace(service=service)
        raise PlayerGone

    def page_facts(self, request: Request) -> dict[str, str | None]:
        """What a page's scripts must know before they can ask the API."""
        visitor = self._by_cookies(request)
        token = self.shared_token if visitor.role == "solo" else None
        return {"player": visitor.service.player_id, "token": token}

    def befriend(self, response: Response, player_id: str) -> None:
        """Let the device that gets `response` play as a player whom it has added."""
        token = self._friends_token(player_id)
        set_cookie(response, cookie_for(token), token)

    def remember(self, request: Request, response: Response, identity: str) -> None:
        """Make the browser that sent `request` another player from now on."""
        set_cookie(response, self._choice_cookie, identity)

    def add_headers(self, request: Request, response: Response) -> Response:
        response.headers.update(_HEADERS)
        if _host_name(request) not in _LOOPBACK_NAMES:
            # Browsers ignore this one on plain HTTP, and complain of it.
            del response.headers["Cross-Origin-Opener-Policy"]
        response.headers.setdefault("Cache-Control", "no-store")
        # Each visit renews the cookie, since a bookmark of the address bar has no token.
        if "token" in request.args or response.mimetype == "text/html":
            for token in (self._token, self.shared_token):
                if token and holds(request, token):
                    set_cookie(response, cookie_for(token), token)
        return response

    def _by_cookies(self, request: Request) -> Visitor:
        if not self._is_owner(request):
            return Visitor(self._service, FOR_GUESTS, "solo")
        chosen = request.cookies.get(self._choice_cookie)
        service = self._service_of(chosen) if chosen else None
        return Visitor(service or self._service, EVERYTHING, "owner")

    def _service_of(self, player_id: str) -> Service | None:
        players = self._service.players
        with suppress(NotFoundError):
            return players.service(players.by_id(player_id)["id"])
        return None

    def _friends_token(self, player_id: str) -> str:
        return derived(self._token, f"friend {player_id}")

    def _admit(self, request: Request) -> None:
        if not (holds(request, self._token) or holds(request, self.shared_token)):
            raise Forbidden(
                message("This needs the link with the secret token that “zebradoodle web” printed.")
            )

    def _is_owner(self, request: Request) -> bool:
        return is_at_home(request) and holds(request, self._token)


def is_at_home(request: Request) -> bool:
    """Whether the request is from this computer."""
    caller = _address(request.remote_addr or "")
    return bool(caller and caller.is_loopback and _host_name(request) in _LOOPBACK_NAMES)


def holds(request: Request, token: str | None) -> bool:
    """Whether `request` has `token`, in its query or in a cookie."""
    if token is None:
        return False
    offered = (request.args.get("token", ""), request.cookies.get(cookie_for(token), ""))
    return any(each.isascii() and hmac.compare_digest(each, token) for each in offered)


def cookie_for(token: str) -> str:
    # Ports share their cookies, and the port may be another after a restart.
    return f"zebradoodle-{derived(token, 'cookie')[:8]}"


def set_cookie(response: Response, name: str, value: str) -> None:
    response.set_cookie(name, value, _REMEMBERED, httponly=True, samesite="Lax")


def _host_name(request: Request) -> str:
    host = request.headers.get("Host", "").lower()
    name, _, port = host.rpartition(":")
    return name if name and port.isdecimal() else host


def _address(text: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    with suppress(ValueError):
        return ipaddress.ip_address(text.strip("[]"))
    return None


def _from_our_pages(request: Request) -> bool:
    # Another local port is "same-site". Away from localhost, plain HTTP sends only Origin.
    site, origin = request.headers.get("Sec-Fetch-Site"), request.headers.get("Origin")
    if site is not None:
        return site in ("same-origin", "none")
    return origin is None or origin.lower() == f"http://{request.headers['Host'].lower()}"
