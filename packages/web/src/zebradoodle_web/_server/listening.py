"""The socket, and waitress on it."""

import errno
import json
import logging
import os
import secrets
import socket
from copy import copy
from typing import Any

from waitress import wasyncore
from waitress.channel import HTTPChannel
from waitress.parser import HTTPRequestParser
from waitress.server import create_server
from waitress.utilities import RequestEntityTooLarge

from zebradoodle import ZebradoodleError
from zebradoodle._service import Service
from zebradoodle_web._api import Reply, body_limit, too_large
from zebradoodle_web._server.app import create_app

DEFAULT_PORT = 9327
_LOOPBACK = "127.0.0.1"
_EVERY_INTERFACE = "0.0.0.0"
# A browser keeps typing and theme by address, so the next ports are tried before a random one.
_FALLBACKS = (*range(DEFAULT_PORT, DEFAULT_PORT + 10), 0)
# A client that is cut off while it sends may never read why, so this much is heard out.
_PATIENCE = 16 * 2**20


class Server:
    """Listens from the moment it is made, and answers once it is `run`."""

    def __init__(self, service: Service, port: int | None = None, lan: bool = False) -> None:
        self.token = secrets.token_urlsafe(16) if lan else None
        listener = _listen(_EVERY_INTERFACE if lan else _LOOPBACK, port)
        self.port: int = listener.getsockname()[1]
        # A page asks for all its modules at once, and waitress warns of any queue.
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)
        self._sockets: dict[int, Any] = {}
        self._waitress: Any = create_server(
            create_app(service, self.token),
            map=self._sockets,
            sockets=[listener],
            threads=8,
            connection_limit=400,
            ident="Zebradoodle",
        )
        self._waitress.channel_class = _channel_for(service)  # type: ignore[union-attr]

    def link(self, address: str = _LOOPBACK) -> str:
        return f"http://{address}:{self.port}" + (f"/?token={self.token}" if self.token else "")

    def run(self) -> None:
        """Serve until Ctrl+C, or until another thread calls `stop`."""
        self._waitress.run()

    def stop(self) -> None:
        self._waitress.task_dispatcher.shutdown()
        self._waitress.trigger.pull_trigger(lambda: wasyncore.close_all(self._sockets))


def _listen(host: str, port: int | None) -> socket.socket:
    for candidate in _FALLBACKS if port is None else (port,):
        try:
            return socket.create_server((host, candidate))
        except OSError as error:
            failure = error
    advice = "Choose another, or leave out --port."
    if failure.errno == errno.EADDRINUSE:
        raise ZebradoodleError(f"Port {candidate} is already in use. {advice}")
    cause = os.strerror(failure.errno) if failure.errno else failure
    raise ZebradoodleError(f"Can't listen on port {candidate}: {cause}. {advice}")


def _channel_for(service: Service) -> type[HTTPChannel]:
    """waitress reads a whole body before the app sees it, under one limit for every route."""

    class Parser(HTTPRequestParser):
        path: str

        def parse_header(self, header_plus: bytes) -> None:
            super().parse_header(header_plus)
            self.limit = body_limit(service, str(self.command), self.path)
            self.adj = copy(self.adj)
            self.adj.max_request_body_size = self.limit + _PATIENCE

        def received(self, data: bytes) -> int:
            consumed = super().received(data)
            if type(self.error) is RequestEntityTooLarge:
                self.error = _TooLarge(too_large(self.limit))
            return consumed

    class Channel(HTTPChannel):
        parser_class = Parser

    return Channel


class _TooLarge(RequestEntityTooLarge):
    def __init__(self, reply: Reply) -> None:
        super().__init__(json.dumps(reply.document))

    def to_response(self, ident: str | None = None) -> Any:
        headers = [("Content-Type", "application/json")]
        return f"{self.code} {self.reason}", headers, self.body.encode()
