"""Who may ask for what. A page on another site, or a stranger on the network, may ask nothing."""

import datetime as dt
import hmac
import ipaddress
from contextlib import suppress

from flask import Request, Response
from werkzeug.exceptions import BadRequest, Forbidden

from zebradoodle._service import excerpt
from zebradoodle_web._api import EVERYTHING

_LOOPBACK_NAMES = ("127.0.0.1", "localhost", "[::1]")
_FOR_GUESTS = frozenset({"coach"})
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


class Guards:
    """With a `token`, other devices are let in, and nobody is let in without it."""

    def __init__(self, token: str | None) -> None:
        self._token = token

    def check(self, request: Request) -> None:
        name = _host_name(request)
        # Another site can point a name of its own at us, but can't make an address its own.
        if name not in _LOOPBACK_NAMES and not (self._token and _address(name)):
            raise BadRequest(
                f"Zebradoodle does not answer to the Host “{excerpt(name)}”. "
                "Use the address that it printed."
            )
        if request.method not in ("GET", "HEAD") and not _from_our_pages(request):
            raise Forbidden("Refused, since the request came from another site")
        offered = (request.args.get("token"), request.cookies.get(_cookie(request)))
        if self._token and not any(map(self._is_token, offered)):
            raise Forbidden(
                "This needs the link with the secret token that “zebradoodle web --lan” printed. "
                "Each start makes a new one."
            )

    def allowed(self, request: Request) -> frozenset[str]:
        caller = _address(request.remote_addr or "")
        at_home = caller and caller.is_loopback and _host_name(request) in _LOOPBACK_NAMES
        return EVERYTHING if at_home or not self._token else _FOR_GUESTS

    def add_headers(self, request: Request, response: Response) -> Response:
        response.headers.update(_HEADERS)
        if _host_name(request) not in _LOOPBACK_NAMES:
            # Browsers ignore this one on plain HTTP, and complain of it.
            del response.headers["Cross-Origin-Opener-Policy"]
        response.headers.setdefault("Cache-Control", "no-store")
        if self._token and self._is_token(request.args.get("token")):
            response.set_cookie(
                _cookie(request), self._token, _REMEMBERED, httponly=True, samesite="Lax"
            )
        return response

    def _is_token(self, text: str | None) -> bool:
        if text is None or self._token is None:
            return False
        return text.isascii() and hmac.compare_digest(text, self._token)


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
