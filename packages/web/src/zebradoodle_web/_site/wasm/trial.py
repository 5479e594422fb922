"""Run at build time: play every mode as a browser will, and compile what that imports."""

import json
import marshal
import os
import sys
import time
from collections.abc import Callable
from functools import partial
from importlib.util import MAGIC_NUMBER, spec_from_file_location
from pathlib import Path
from typing import Any

from zebradoodle import Alphabet, Mode
from zebradoodle_web._private import Service
from zebradoodle_web._site.wasm.engine import CONFIG, Engine

_HOME = "/home/trial"
# Nothing reads the docstrings of these, and they take room.
_STRIPPED = (
    "pydantic",
    "pydantic_core",
    "numpy",
    "typing_extensions",
    *sys.stdlib_module_names,
)


class _RequestError(Exception):
    pass


def run(folder: str, packages: str) -> None:
    """Write `report.json` in `folder`, and bytecode under `before/` and `after/`."""
    # Bytecode varies with the state of the interpreter that makes it. What is made here, before
    # any word is read, is the same for any words, and so players need not fetch it again.
    # np.unique imports numpy.ma, which from source would assert that docstrings were not stripped.
    has_numpy = not _error(__import__, "numpy.ma")
    before = _imported(packages) | _our_modules(packages)
    for file, spec in before.items():
        _compile(spec, file, Path(folder, "before"))

    opened: set[str] = set()

    def note_opening(event: str, arguments: tuple[object, ...]) -> None:
        if event == "open" and str(arguments[0]).startswith(packages):
            opened.add(os.path.relpath(str(arguments[0]), packages))

    sys.addaudithook(note_opening)
    call = partial(_call, Engine(_HOME))
    problems = call("GET", "home")["problems"]
    offered = {mode["name"] for mode in call("GET", "modes")}
    errors = {
        name: _error(_play, call, name) if name in offered else ""
        for name in json.loads(CONFIG.read_bytes())["modes"]
    }
    working = [name for name, error in errors.items() if error is None]
    modes = Service(Path(_HOME), only=working).modes
    for own in filter(None, map(modes.list_modes, working)):
        # An earlier edition may have borrowed another language, and its dates can still be played.
        for edition in {edition.language: edition for edition in own.own.editions}.values():
            if isinstance(mode := own.mode(edition), Mode):
                _open_words(mode)
    coach = bool(working) and has_numpy
    for name in working if coach else ():
        # The coach declines some modes, so go on until it has helped with one.
        if not _error(_coach, call, name):
            break
    for file, spec in _imported(packages).items():
        if file not in before:
            _compile(spec, file, Path(folder, "after"))
    # What is seldom asked for is not worth bytecode, but its imports must be known.
    _manage_progress(call)
    report = {
        "errors": {name: error for name, error in errors.items() if error is not None},
        "problems": problems,
        "coach": coach,
        "imported": list(_imported(packages)),
        "opened": sorted(opened),
    }
    Path(folder, "report.json").write_text(json.dumps(report))


def _call(engine: Engine, method: str, path: str, body: object = None) -> Any:
    data = json.dumps(body).encode()
    reply = json.loads(engine.answer(method, f"api/{path}", data, time.time(), 0, False))
    # A refused guess is a rule at work: the guess may not keep a given tile, for one.
    if reply["status"] not in (200, 422):
        raise _RequestError(reply["document"]["error"])
    return reply["document"]


def _error(attempt: Callable[..., object], *arguments: object) -> str | None:
    try:
        attempt(*arguments)
    except (_RequestError, ImportError) as error:
        return str(error)
    return None


def _play(call: Callable[..., Any], name: str) -> None:
    daily = _first_game(call, name)
    call("GET", f"games/{daily['id']}/keyboard")
    answers = call("POST", f"games/{daily['id']}/give-up")["answers"]
    practice = call("POST", "games", {"mode": name, "kind": "practice"})
    for answer in answers[:1]:
        guess = {"guess": answer, "turn": len(practice["guesses"])}
        call("POST", f"games/{practice['id']}/guesses", guess)
    call("GET", f"modes/{name}/rules")
    call("GET", f"modes/{name}/stats")


def _first_game(call: Callable[..., Any], name: str) -> Any:
    """Today's daily or, for a word list that has none today, a game that was given up."""
    if any(
        card["name"] == name and card["state"] != "none" for card in call("GET", "home")["cards"]
    ):
        return call("POST", "games", {"mode": name})
    return call("POST", f"games/{call('POST', 'games', {'mode': name, 'seed': 1})['id']}/give-up")


def _open_words(mode: Mode) -> None:
    """A list reads the words that it borrows only for a guess of a length that they have."""
    for word in {len(word): word for word in mode.dictionary.answers}.values():
        mode.dictionary.refusal(word[0] * len(word))


def _coach(call: Callable[..., Any], name: str) -> None:
    game = f"games/{call('POST', 'games', {'mode': name, 'kind': 'practice'})['id']}"
    for _ in range(2):
        call("POST", f"{game}/hints")
    view = call("POST", f"{game}/give-up")
    if "boards" not in view:
        raise _RequestError("Its hints are its own, and not the coach's")
    answer = view["boards"][0]["answer"]
    # The daily was given up with no guess, and so is quick to review.
    call("GET", f"games/{_first_game(call, name)['id']}/review")
    # A mode may decline these, but not before they have imported what they need.
    _error(call, "POST", f"modes/{name}/solve", {})
    _error(call, "POST", f"modes/{name}/row", {"guess": answer})
    _error(call, "POST", f"modes/{name}/review", {"answers": answer, "played": answer})


def _manage_progress(call: Callable[..., Any]) -> None:
    call("PATCH", "settings?lang=de", {})
    for mode in call("GET", "modes")[:1]:
        call(
            "PUT", f"modes/{mode['name']}/carried", {"played": 1, "won": 0, "streak": 0, "best": 0}
        )
        call("GET", f"modes/{mode['name']}/results")
    call("POST", "summary")
    call("POST", "progress", call("GET", "progress"))
    call("DELETE", "progress")
    for backup in call("GET", "backups")["backups"]:
        call("POST", f"backups/{backup['name']}")
    # Reading a cluster of several characters imports wcwidth.
    Alphabet.of(["नमस्ते"])


def _our_modules(packages: str) -> dict[str, Any]:
    """As `_imported`, for all the modules of our own packages and the bundled plugins."""
    return {
        f"site-packages/{path.relative_to(packages)}": spec_from_file_location("zebradoodle", path)
        for path in sorted(Path(packages).glob("zebradoodle*/**/*.py"))
    }


def _imported(packages: str) -> dict[str, Any]:
    """The spec of each imported module, by its file's path from the standard library's folder."""
    specs = (getattr(module, "__spec__", None) for module in list(sys.modules.values()))
    return {
        spec.origin.replace(packages, "site-packages").rpartition(".zip/")[2]: spec
        for spec in specs
        if spec and spec.has_location
    }


def _compile(spec: Any, file: str, folder: Path) -> None:
    if file.endswith(".py") and not file.startswith("/"):
        level = 2 if spec.name.partition(".")[0] in _STRIPPED else 0
        source = spec.loader.get_data(spec.origin)
        code = compile(source, file, "exec", dont_inherit=True, optimize=level)
        path = folder / f"{file}c"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(MAGIC_NUMBER + bytes(12) + marshal.dumps(code))
