"""The Flask app, which hands each request to the API or to a page."""

import logging
import os
from contextlib import suppress

from flask import Flask, Response, request
from werkzeug.exceptions import (
    Forbidden,
    HTTPException,
    MethodNotAllowed,
    NotFound,
    RequestEntityTooLarge,
    ServiceUnavailable,
)

from zebradoodle import Translator, message
from zebradoodle_web._api.dispatch import HOST_ONLY, body_limit, handle, too_large, translated
from zebradoodle_web._api.exchange import Reply
from zebradoodle_web._pages import Pages, mode_at
from zebradoodle_web._private import NotFoundError, SaveError, Service, excerpt
from zebradoodle_web._server.assets import Assets
from zebradoodle_web._server.guards import Guards, PlayerGone
from zebradoodle_web._server.lan import addresses, link, qr_rows
from zebradoodle_web._server.publishing import Publisher
from zebradoodle_web._server.room_guards import RoomGuards
from zebradoodle_web._server.tokens import owners_token
from zebradoodle_web._server.workers import Call, Workers, encode, slow_work

_log = logging.getLogger("zebradoodle.web")
_CRASHED = message("That went wrong. The server's terminal shows why.")
_JSON = "application/json"
_METHODS = ("GET", "POST", "PUT", "PATCH", "DELETE", "OPTIONS")


def make_app(service: Service, lan: bool, room: bool, workers: Workers | None = None) -> Flask:
    """The web app, for the player of `service`.

    Without `workers`, slow requests are answered in this process like any other.
    """
    token = owners_token(service.home)
    app = Flask(__name__, static_folder=None)
    forced_language = os.environ.get("ZEBRADOODLE_LANGUAGE", "")
    assets = Assets(forced_language)
    guards = RoomGuards(service, token) if room else Guards(service, token, lan)
    publisher = Publisher(service, workers)
    app.config.update(TOKEN=token, SHARED_TOKEN=guards.shared_token)

    def translator(setting: str = "") -> Translator:
        """For what a page must say without its script."""
        asked = request.accept_languages.values()
        return Translator(forced_language, setting, *asked, isolate=True)

    def pages() -> Pages:
        return Pages(_root(), assets.folder, translator())

    @app.before_request
    def check() -> None:
        guards.check(request)

    @app.after_request
    def add_headers(response: Response) -> Response:
        # Not the query, which may hold the token.
        _log.debug("%s %s %d", request.method, excerpt(request.path, 200), response.status_code)
        return guards.add_headers(request, response)

    @app.route("/api", methods=_METHODS)
    @app.route("/api/<path:_rest>", methods=_METHODS)
    def api(_rest: str = "") -> Response:
        method = "GET" if request.method == "HEAD" else request.method
        request.max_content_length = limit = body_limit(service, method, request.path)
        try:
            body = request.get_data()
        except RequestEntityTooLarge:
            return _json(translated(too_large(limit), _query()))
        visitor = guards.visitor(request)
        call = Call(method, request.path, _query(), body, visitor.allowed, visitor.role)
        if workers and (kind := slow_work(method, request.path)):
            return Response(*workers.answer(kind, visitor.service, call), mimetype=_JSON)
        reply = handle(visitor.service, *call, more=publisher.routes)
        if isinstance(reply.document, bytes):
            return Response(reply.document, mimetype="application/zip")
        response = _json(reply)
        if reply.identity:
            guards.remember(request, response, reply.identity)
        return response

    @app.post("/api/friends")
    def add_friend() -> Response:
        """Whoever opens a challenge may need a player, even with the link of --lan."""
        if guards.visitor(request).role in ("guest", "newcomer"):
            raise Forbidden(HOST_ONLY)
        request.max_content_length = body_limit(service, "POST", request.path)
        reply = handle(service, "POST", "/api/players", _query(), request.get_data(), role="owner")
        response = _json(reply)
        if reply.status == 200 and isinstance(reply.document, dict):
            guards.befriend(response, reply.document["id"])
        return response

    @app.get("/api/room/invitation")
    def invitation() -> Response:
        """Only the server knows its addresses."""
        if guards.visitor(request).role != "host":
            raise Forbidden(HOST_ONLY)
        port, key = int(request.environ["SERVER_PORT"]), service.room.key()
        links = [link(address, port, key) for address in addresses()]
        return _json(Reply(200, [{"link": each, "qr": qr_rows(each)} for each in links]))

    @app.get(f"/{assets.folder}/<path:name>")
    def asset(name: str) -> Response:
        return assets.serve(name, request)

    @app.get("/")
    @app.get("/<path:path>")
    def page(path: str = "") -> Response:
        meta = {}
        with suppress(SaveError):
            meta = guards.page_facts(request)
        # A newcomer is asked for a name at any address, and then loads the page that is there.
        if room and guards.visitor(request).role == "newcomer":
            return Response(pages().render("join", meta=meta))
        html = pages().at(path, meta=meta)
        if html is None:
            raise NotFound
        try:
            # An error in the save is for the page to report, once it asks the API.
            with suppress(SaveError):
                # A challenge may come from a word list that is not here, and still be played.
                if (mode_name := mode_at(path)) and "challenge" not in request.args:
                    service.modes.get(mode_name)
        except NotFoundError as error:
            setting = ""
            with suppress(SaveError):
                setting = guards.visitor(request).service.player.settings()["language"]
            return Response(pages().not_found(translator(setting)(error)), 404)
        return Response(html)

    @app.errorhandler(SaveError)
    def explain_unreadable(error: SaveError) -> Response:
        """The guards read the list of players, outside the API's own handling of errors."""
        return explain(ServiceUnavailable(error.message))

    @app.errorhandler(HTTPException)
    def explain(error: HTTPException) -> Response:
        status = error.code or 500
        reason = _CRASHED if status == 500 else error.description or error.name
        if request.path.split("/")[1] == "api":
            advice = {"reload": True} if isinstance(error, PlayerGone) else {}
            return _json(translated(Reply(status, {"error": reason, **advice}), _query()))
        if isinstance(error, NotFound | MethodNotAllowed):
            return Response(pages().not_found(), status)
        return Response(pages().denied(reason), status)

    return app


def _query() -> str:
    return request.query_string.decode(errors="replace")


def _root() -> str:
    return "../" * (request.path.count("/") - 1) or "./"


def _json(reply: Reply) -> Response:
    return Response(*encode(reply), mimetype=_JSON)
