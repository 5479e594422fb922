"""Run at build time: play every mode as a browser will, and compile what that imports."""

import json
import marshal
import sys
import time
from collections.abc import Callable
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from typing import Any

from zebradoodle_web._site.wasm.engine import EDITION, Engine

# Nothing reads the docstrings of these, and they take room.
_STRIPPED = ("pydantic", "pydantic_core", "numpy", "typing_extensions", *sys.stdlib_module_names)


class _RefusedError(Exception):
    pass


def run(folder: str, packages: str) -> None:
    """Write `report.json` in `folder`, and bytecode under `compiled/`."""
    engine = Engine("/home/trial")

    def call(method: str, path: str, body: object = None) -> Any:
        data = json.dumps(body).encode()
        reply = json.loads(engine.answer(method, f"api/{path}", data, time.time(), 0))
        if reply["status"] != 200:
            raise _RefusedError(reply["document"]["error"])
        return reply["document"]

    problems = call("GET", "home")["problems"]
    offered = {mode["name"] for mode in call("GET", "modes")}
    faults = {
        name: _fault(_play, call, name) if name in offered else ""
        for name in json.loads(EDITION.read_bytes())["modes"]
    }
    sound = [name for name, fault in faults.items() if fault is None]
    coach = bool(sound) and not _fault(__import__, "numpy")
    for name in sound if coach else ():
        # The coach declines some modes, so go on until it has helped with one.
        if not _fault(_coach, call, name):
            break
    for file, spec in _imported(packages).items():
        _compile(spec, file, Path(folder, "compiled"))
    # What is seldom asked for is not worth bytecode, but its imports must be known.
    _look_after_progress(call)
    report = {
        "faults": {name: fault for name, fault in faults.items() if fault is not None},
        "problems": problems,
        "coach": coach,
        "used": list(_imported(packages)),
    }
    Path(folder, "report.json").write_text(json.dumps(report))


def _fault(attempt: Callable[..., object], *arguments: object) -> str | None:
    try:
        attempt(*arguments)
    except (_RefusedError, ImportError) as error:
        return str(error)
    return None


def _play(call: Callable[..., Any], name: str) -> None:
    daily = call("POST", "games", {"mode": name})
    call("GET", f"games/{daily['id']}/keyboard")
    answer = call("POST", f"games/{daily['id']}/give-up")["boards"][0]["answer"]
    practice = call("POST", "games", {"mode": name, "kind": "practice"})
    if len(answer) == practice["width"] and answer not in practice["guesses"]:
        guess = {"guess": answer, "turn": len(practice["guesses"])}
        call("POST", f"games/{practice['id']}/guesses", guess)
    call("GET", f"modes/{name}/rules")
    call("GET", f"modes/{name}/stats")


def _coach(call: Callable[..., Any], name: str) -> None:
    game = f"games/{call('POST', 'games', {'mode': name, 'kind': 'practice'})['id']}"
    for _ in range(2):
        call("POST", f"{game}/hints")
    # The daily was given up with no guess, and so is quick to review.
    call("GET", f"games/{call('POST', 'games', {'mode': name})['id']}/review")


def _look_after_progress(call: Callable[..., Any]) -> None:
    call("PATCH", "settings", {})
    call("POST", "progress", call("GET", "progress"))
    call("DELETE", "progress")
    _fault(call, "POST", "backup")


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
