"""Who may ask for what. A page on another site, or a stranger on the network, may ask nothing."""

import datetime as dt
import hmac
import ipaddress
from contextlib import suppress
from typing import NamedTuple

from flask import Request, Response
from werkzeug.exceptions import BadRequest, Forbidden

from zebradoodle import message
from zebradoodle_web._api import EVERYTHING, Role
from zebradoodle_web._private import NotFoundError, Service, excerpt

_LOOPBACK_NAMES = ("127.0.0.1", "localhost", "[::1]")
FOR_GUESTS = frozenset({"coach"})
_REMEMBERED = dt.timedelta(days=30)
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Visitor(NamedTuple):
    """Who a request is from."""

    service: Service
    allowed: frozenset[str]
    role: Role


class Guards:
    """With a `token`, other devices are let in, and nobody is let in without it.

    Everyone plays on `service`, but a browser on this computer may switch to another player.
    """

    def __init__(self, service: Service, token: str | None) -> None:
        self._service = service
        self._token = token

    def check(self, request: Request) -> None:
        name = _host_name(request)
        # Another site can point a name of its own at us, but can't make an address its own.
        if name not in _LOOPBACK_NAMES and not (self._token and _address(name)):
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
        if self._token and not is_at_home(request):
            return Visitor(self._service, FOR_GUESTS, "solo")
        service = self._service
        if chosen := request.cookies.get(self._choice_cookie(request)):
            with suppress(NotFoundError):
                service = service.players.service(service.players.by_id(chosen)["id"])
        return Visitor(service, EVERYTHING, "owner")

    def remember(self, request: Request, response: Response, identity: str) -> None:
        """Make the browser that sent `request` another player from now on."""
        set_cookie(response, self._choice_cookie(request), identity, _REMEMBERED)

    def add_headers(self, request: Request, response: Response) -> Response:
        response.headers.update(_HEADERS)
        if _host_name(request) not in _LOOPBACK_NAMES:
            # Browsers ignore this one on plain HTTP, and complain of it.
            del response.headers["Cross-Origin-Opener-Policy"]
        response.headers.setdefault("Cache-Control", "no-store")
        if self._token and is_secret(request.args.get("token"), self._token):
            set_cookie(response, _cookie(request), self._token, _REMEMBERED)
        return response

    def _admit(self, request: Request) -> None:
        if self._token and not self._has_token(request):
            raise Forbidden(
                message(
                    "This needs the link with the secret token that “zebradoodle web --lan” "
                    "printed. Each start makes a new one."
                )
            )

    def _has_token(self, request: Request) -> bool:
        offered = (request.args.get("token"), request.cookies.get(_cookie(request)))
        return any(is_secret(each, self._token) for each in offered)

    def _choice_cookie(self, request: Request) -> str:
        # An old choice must not overrule a server that is started with --player.
        return f"{_cookie(request)}-instead-of-{self._service.player_id}"


def is_at_home(request: Request) -> bool:
    """Whether the request is from this computer."""
    caller = _address(request.remote_addr or "")
    return bool(caller and caller.is_loopback and _host_name(request) in _LOOPBACK_NAMES)


def is_secret(text: str | None, secret: str | None) -> bool:
    return bool(text and secret and text.isascii() and hmac.compare_digest(text, secret))


def set_cookie(response: Response, name: str, value: str, life: dt.timedelta) -> None:
    response.set_cookie(name, value, life, httponly=True, samesite="Lax")


def _cookie(request: Request) -> str:
    # Ports share their cookies, so two servers on one computer need two names.
    return f"zebradoodle-{request.environ['SERVER_PORT']}"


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
