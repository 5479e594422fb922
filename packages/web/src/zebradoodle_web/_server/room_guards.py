"""Who is who in a room. The link lets a device join, and its own cookie is its player."""

import datetime as dt
from hashlib import sha256

from flask import Request, Response, g
from werkzeug.exceptions import Forbidden

from zebradoodle import message
from zebradoodle_web._private import Service
from zebradoodle_web._server.guards import (
    FOR_GUESTS,
    Guards,
    Visitor,
    is_at_home,
    is_secret,
    set_cookie,
)

# Browsers keep no cookie for longer.
_REMEMBERED = dt.timedelta(days=400)


class RoomGuards(Guards):
    """`token` is the host's, and works only on this computer. Guests' links hold the room's key.

    Being on this computer is not enough to be the host, since a guest may be sitting at it.
    """

    def __init__(self, service: Service, token: str) -> None:
        super().__init__(service, token)
        self._key = service.room.key()
        # Named for the room and not for the port, which may be another after a restart.
        room = sha256(self._key.encode()).hexdigest()[:8]
        self._key_cookie = f"zebradoodle-room-{room}"
        self._device_cookie = f"zebradoodle-device-{room}"

    def visitor(self, request: Request) -> Visitor:
        if self._is_host(request):
            return super().visitor(request)._replace(role="host")
        if player_id := self._guest(request):
            return Visitor(self._service.players.service(player_id), FOR_GUESTS, "guest")
        return Visitor(self._service, frozenset(), "newcomer")

    def remember(self, request: Request, response: Response, identity: str) -> None:
        if self._is_host(request):
            super().remember(request, response, identity)
        else:
            set_cookie(response, self._device_cookie, identity, _REMEMBERED)

    def add_headers(self, request: Request, response: Response) -> Response:
        if is_secret(request.args.get("token"), self._key):
            set_cookie(response, self._key_cookie, self._key, _REMEMBERED)
        return super().add_headers(request, response)

    def _admit(self, request: Request) -> None:
        offered = (request.args.get("token"), request.cookies.get(self._key_cookie))
        invited = any(is_secret(each, self._key) for each in offered)
        if not (invited or self._is_host(request) or self._guest(request)):
            if is_at_home(request):
                raise Forbidden(
                    message("Open one of the links that the room printed as it started.")
                )
            raise Forbidden(message("This needs the room's link. Ask the host for it."))

    def _is_host(self, request: Request) -> bool:
        return is_at_home(request) and self._has_token(request)

    def _guest(self, request: Request) -> str | None:
        if "guest" not in g:
            secret = request.cookies.get(self._device_cookie)
            g.guest = self._service.room.guest(secret) if secret else None
        player_id: str | None = g.guest
        return player_id
