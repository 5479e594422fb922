"""Routes that give a word list's site as a zip file. Only a server has them."""

import io
import json
import tempfile
import threading
import zipfile
from base64 import b64encode
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from pydantic import Base64Bytes

from zebradoodle import ZebradoodleError, message
from zebradoodle_web._api.exchange import Fields, Request
from zebradoodle_web._api.routes import Route
from zebradoodle_web._private import NotFoundError, SaveError, Service, make_private_folder
from zebradoodle_web._server.workers import STOPPED, Workers

if TYPE_CHECKING:
    from zebradoodle_web._site.brand import Brand


class _Choices(Fields):
    title: str = ""
    logo: Base64Bytes | None = None
    colour: str = ""
    address: str = ""


class _Job(NamedTuple):
    name: str
    brand: "Brand"
    outcome: Future[tuple[bytes, list[str]]]
    """The zip file, and the build's notes."""


class Publisher:
    """Builds one site at a time, and holds the latest. What was chosen for each list is kept."""

    def __init__(self, service: Service, workers: Workers | None) -> None:
        self._service = service
        self._folder = service.home / "web" / "sites"
        # A worker tells its progress here. No list's name begins with a dot.
        self._steps = self._folder / ".steps"
        self._submit: Callable[..., Future[tuple[bytes, list[str]]]] = (
            partial(workers.submit, "sites") if workers else ThreadPoolExecutor(1).submit
        )
        self._lock = threading.Lock()
        self._job: _Job | None = None
        self.routes = (
            Route("GET", "/api/lists/MODE/site", self.choices, needs="lists"),
            Route("POST", "/api/lists/MODE/site", self.start, needs="lists"),
            Route("GET", "/api/lists/MODE/site/progress", self.progress, needs="lists"),
            Route("GET", "/api/lists/MODE/site/zip", self.zip_file, needs="lists"),
        )

    def choices(self, request: Request) -> object:
        """Those of the list's last build."""
        name, kept = self._list(request), {}
        with suppress(OSError, ValueError):
            kept = json.loads((self._folder / f"{name}.json").read_bytes())
        building = bool(self._job and self._job.name == name and not self._job.outcome.done())
        return _Choices().model_dump() | kept | {"building": building}

    def start(self, request: Request) -> object:
        """Asking again for the site that is being built starts nothing."""
        from zebradoodle_web._site.brand import Brand

        name, asked = self._list(request), request.json(_Choices)
        brand = Brand.read(asked.title, asked.logo, asked.colour, asked.address)
        with self._lock:
            if self._job is None or self._job.outcome.done():
                self._prepare(name, brand)
                outcome = self._submit(_build, self._service.home, name, brand, self._steps)
                self._job = _Job(name, brand, outcome)
            elif (self._job.name, self._job.brand) != (name, brand):
                raise ZebradoodleError(message("Another site is being built. Try again after it."))
        return self.progress(request)

    def progress(self, request: Request) -> object:
        from zebradoodle_web._site.build import STEPS

        job = self._job_for(request)
        if job.outcome.done():
            step, notes = len(STEPS), _result(job)[1]
        else:
            step, notes = max(self._steps.stat().st_size - 1, 0), []
        doing = STEPS[step] if step < len(STEPS) else None
        return {"done": step, "steps": len(STEPS), "doing": doing, "notes": notes}

    def zip_file(self, request: Request) -> bytes:
        return _result(self._job_for(request))[0]

    def _list(self, request: Request) -> str:
        name = self._service.modes.get(request.subject).name
        if not self._service.modes.list_modes(name):
            raise NotFoundError(message("Only a word list can be published from here."))
        return name

    def _job_for(self, request: Request) -> _Job:
        job = self._job
        if job is None or job.name != self._list(request):
            raise NotFoundError(message("This list’s site has not been built. Build it again."))
        return job

    def _prepare(self, name: str, brand: "Brand") -> None:
        kept = brand._asdict() | {"logo": b64encode(brand.logo).decode() or None}
        try:
            make_private_folder(self._folder)
            (self._folder / f"{name}.json").write_text(json.dumps(kept))
            self._steps.write_bytes(b"")
        except OSError as error:
            problem = message("Can’t build the site: {cause}", cause=str(error))
            raise SaveError(problem) from error


def _result(job: _Job) -> tuple[bytes, list[str]]:
    try:
        return job.outcome.result(timeout=0)
    except TimeoutError:
        raise ZebradoodleError(message("The site is still being built.")) from None
    except BrokenExecutor:
        raise ZebradoodleError(STOPPED) from None


def _build(home: Path, name: str, brand: "Brand", steps: Path) -> tuple[bytes, list[str]]:
    """The file `steps` gains a byte as each step begins."""
    from zebradoodle_web._site.build import build_site
    from zebradoodle_web._site.folder import read_files

    with tempfile.TemporaryDirectory() as folder, steps.open("ab", buffering=0) as progress:
        built = build_site(
            Service(home), Path(folder), [name], brand, step=lambda _: progress.write(b".")
        )
        with zipfile.ZipFile(stream := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
            for path in read_files(Path(folder)):
                archive.write(Path(folder, path), path)
    return stream.getvalue(), built.notes
