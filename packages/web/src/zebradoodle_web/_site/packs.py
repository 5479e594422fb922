"""The engine's files as a few downloads, each named by its content so that it is cached for good.

They are gzipped here, since many file hosts compress nothing that they don't know. Inside a pack
is a line of JSON that gives each file's size, and then the files.
"""

import gzip
import json
import re
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from hashlib import sha256
from typing import NamedTuple

from zebradoodle_web._site.downloads import Files, unzipped
from zebradoodle_web._site.rehearsal import Rehearsal

_PACKAGES = "site-packages/"
# Modules for programmers, servers and terminals, which ship only if a plugin may want them.
_SELDOM = """
    _pydatetime _pydecimal _pyio _pyrepl argparse asyncio bdb cProfile cmd code compileall
    concurrent configparser ctypes dbm doctest ftplib getpass http imaplib mailbox modulefinder
    multiprocessing optparse pdb pickletools plistlib poplib profile pstats pyclbr pydoc smtplib
    socketserver ssl tarfile timeit trace unittest webbrowser wsgiref xml xmlrpc zipapp
""".split()  # noqa: SIM905
_IMPORT = re.compile(rb"^[ \t]*(?:from|import) .*", re.MULTILINE)
_USUAL_ENCODINGS = re.compile(r"encodings/(?:__init__|aliases|ascii|cp1252|cp437|latin_1|u|raw_)")
_NEVER_RUN = re.compile(
    r"\.(?:pyi|pxd|h|c|a|pc|ini)$|/(?:tests|f2py|_examples|_pyinstaller|sboms)/"
    r"|^(?:pydantic/v1/|pydantic/mypy|[^/]*-info/)"
)
_NUMPY_EXTRAS = re.compile(r"numpy/(?:random|fft|polynomial|testing|distutils)/")


class Packs(NamedTuple):
    files: Files
    """Everything under engine/."""
    addresses: dict[str, object]
    """Where the worker finds each part."""
    needed: list[str]
    """The files that play needs, which is all but the coach's."""


def runnable(wheel: Files) -> Files:
    return {name: data for name, data in wheel.items() if not _NEVER_RUN.search(name)}


def make_packs(
    runtime: Files,
    wheels: Files,
    code: Files,
    plugin_code: Files,
    settings: Files,
    rehearsal: Rehearsal | None,
) -> Packs:
    """Parts are grouped by how often they change, so that a new word list is a small download."""
    wanted = _named_in_imports(plugin_code)
    numpy = {name: data for name, data in wheels.items() if name.startswith("numpy/")}
    stdlib = unzipped(runtime["python_stdlib.zip"])
    if rehearsal and wanted.isdisjoint(_SELDOM):
        stdlib = _without_seldom(stdlib, rehearsal)
    if "numpy" in wanted:
        numpy = {}
    library = {name: data for name, data in wheels.items() if name not in numpy}
    used = {_family(name) for name in rehearsal.used} if rehearsal else set()
    numpy = {
        name: data
        for name, data in numpy.items()
        if not _NUMPY_EXTRAS.match(name) or _family(_PACKAGES + name) in used
    }
    compiled = rehearsal.compiled if rehearsal else {}
    parts = {
        "wasm": runtime["pyodide.asm.wasm"],
        "library": _joined(stdlib | _installed(library), compiled),
        "game": _joined(_installed(code), compiled),
        "edition": _joined(_installed(settings), {}),
        "coach": _joined(_installed(numpy), compiled),
    }
    scripts = {name: runtime[f"{name}.mjs"] for name in ("pyodide", "pyodide.asm")}
    folder = f"engine/pyodide-{digest(b''.join(scripts.values()))}"
    # Some hosts do not know that .mjs is JavaScript.
    files = {f"{folder}/{name}.js": data for name, data in scripts.items()}
    packs = {}
    with ThreadPoolExecutor() as pool:
        packed = pool.map(partial(gzip.compress, compresslevel=6, mtime=0), parts.values())
    for part, data in zip(parts, packed, strict=True):
        path = f"engine/{part}-{digest(data)}.pack"
        files[path] = data
        packs[part] = {"path": path, "size": len(files[path])}
    needed = [path for path in files if path != packs["coach"]["path"]]
    lock = json.loads(runtime["pyodide-lock.json"])["info"]
    extension = next(n for n in _installed(wheels) if re.search(r"/_pydantic_core.*\.so$", n))
    addresses = {"pyodide": f"{folder}/", "lock": lock, "extension": extension, "packs": packs}
    return Packs(files, addresses, needed)


def digest(data: bytes) -> str:
    return sha256(data).hexdigest()[:12]


def _without_seldom(stdlib: Files, rehearsal: Rehearsal) -> Files:
    unused = set(_SELDOM).difference(map(_top, rehearsal.used))
    rare = {n for n in stdlib if _top(n) == "encodings" and not _USUAL_ENCODINGS.match(n)}
    rare.difference_update(rehearsal.used)
    return {n: data for n, data in stdlib.items() if _top(n) not in unused and n not in rare}


def _named_in_imports(files: Files) -> set[str]:
    """Every name in an import statement, since a rehearsal does not reach them all."""
    code = b"\n".join(data for name, data in files.items() if name.endswith(".py"))
    return set(re.findall(r"\w+", b" ".join(_IMPORT.findall(code)).decode(errors="replace")))


def _top(file: str) -> str:
    return file.partition("/")[0].removesuffix(".py")


def _family(file: str) -> str:
    return "/".join(file.split("/")[:3])


def _installed(files: Files) -> Files:
    return {_PACKAGES + name: data for name, data in files.items()}


def _joined(sources: Files, compiled: Files) -> bytes:
    """Bytecode takes the place of its source. What was never imported stays as source."""
    files = dict(
        (f"{name}c", compiled[f"{name}c"]) if f"{name}c" in compiled else (name, data)
        for name, data in sorted(sources.items())
    )
    index = json.dumps({name: len(data) for name, data in files.items()})
    return b"".join([index.encode(), b"\n", *files.values()])
