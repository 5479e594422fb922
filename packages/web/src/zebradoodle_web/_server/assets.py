"""The pages' scripts, styles and pictures, which a browser may cache for good."""

import gzip
from hashlib import sha256

from flask import Request, Response
from werkzeug.exceptions import NotFound

from zebradoodle_web._languages import language_files
from zebradoodle_web._pages import STATIC

# Not from `mimetypes`: the Windows registry often calls scripts plain text, which won't run.
_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}


class Assets:
    def __init__(self, forced_language: str = "") -> None:
        self._files = {
            file.relative_to(STATIC).as_posix(): (file.read_bytes(), _TYPES[file.suffix])
            for file in sorted(STATIC.rglob("*"))
            if file.suffix in _TYPES
        }
        self._files |= {
            path: (data, _TYPES[".js"]) for path, data in language_files(forced_language).items()
        }
        # The folder's name changes with its contents, so a browser never needs to ask twice.
        digest = sha256(b"".join(data for data, _ in self._files.values()))
        self.folder = f"static-{digest.hexdigest()[:10]}"

    def serve(self, name: str, request: Request) -> Response:
        if name not in self._files:
            raise NotFound
        data, mimetype = self._files[name]
        headers = {
            "Cache-Control": "private, max-age=31536000, immutable",
            "Vary": "Accept-Encoding",
        }
        if request.accept_encodings["gzip"]:
            data, headers["Content-Encoding"] = gzip.compress(data), "gzip"
        return Response(data, headers=headers, mimetype=mimetype)
