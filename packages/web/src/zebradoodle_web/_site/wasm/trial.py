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

# Their docstrings are a fifth of their bytecode, and nothing reads them.
_STRIPPED = ("pydantic", "pydantic_core", "numpy", "typing_extensions", *sys.stdlib_module_names)
_KEPT_WHOLE = ("pyodide", "_pyodide")


class _RefusedError(Exception):
    pass


def run(folder: str, imports: str) -> None:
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
    call("POST", "progress", call("GET", "progress"))
    call("GET", "settings")
    sound = [name for name, fault in faults.items() if fault is None]
    coach = bool(sound) and not _fault(__import__, "numpy")
    # A mode may be one that the coach declines, which is no fault of NumPy's.
    any(not _fault(_coach, call, name) for name in sound[:3] if coach)
    report = {
        "faults": {name: fault for name, fault in faults.items() if fault is not None},
        "problems": problems,
        "coach": coach,
        "used": _compile(Path(folder, "compiled"), imports),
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
    game = call("POST", "games", {"mode": name, "kind": "practice"})
    for _ in range(2):
        call("POST", f"games/{game['id']}/hints")


def _compile(target: Path, imports: str) -> list[str]:
    """Compile each imported module. Returns their files, from the standard library's folder."""
    used = []
    for name, module in list(sys.modules.items()):
        spec = getattr(module, "__spec__", None)
        if not spec or not spec.has_location or spec.name != name:
            continue
        file = spec.origin.replace(imports, "site-packages").rpartition(".zip/")[2]
        used.append(file)
        if file.endswith(".py") and not file.startswith("/"):
            top = name.partition(".")[0]
            level = 2 if top in _STRIPPED and top not in _KEPT_WHOLE else 0
            source = spec.loader.get_data(spec.origin)
            code = compile(source, file, "exec", dont_inherit=True, optimize=level)
            path = target / f"{file}c"
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(MAGIC_NUMBER + bytes(12) + marshal.dumps(code))
    return used
