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

from zebradoodle_web._site.catalogues import headers_only
from zebradoodle_web._site.contents import Contents
from zebradoodle_web._site.downloads import Files, unzipped
from zebradoodle_web._site.sources import word_files
from zebradoodle_web._site.trial import TrialReport

_PACKAGES = "site-packages/"
_NUMPY = f"{_PACKAGES}numpy/"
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
    # These are wcwidth's notes on particular terminals.
    r"|^wcwidth/table_grapheme_overrides/_known_"
    r"|^(?:pydantic/v1/|pydantic/mypy|[^/]*-info/)"
)
_NUMPY_EXTRAS = re.compile(rf"{_NUMPY}(?:random|fft|polynomial|testing|distutils)/")
_READ_AT_START = re.compile(r"\.(?:py|po)$|-info/|NOTICE\.txt$")
# A folder's data files go together, but for those of a language's other widths.
_DATA_FILE = re.compile(r"/[^/]*?(-\d+)?(?:\.[^/]*)?$")
_WORTH_A_PACK = 30_000  # bytes
_WAITING = "zebradoodle_web/_site/wasm/waiting.json"
_WEIGHTS = re.compile(r"/weights-\d+\.tsv(?:\.gz)?$")


class Packs(NamedTuple):
    files: Files
    """Everything under engine/."""
    pyodide: str
    """The folder of Pyodide's scripts."""
    addresses: dict[str, object]
    """Where the worker finds each part."""
    needed: list[str]
    """The files that play may need, which is all but the coach's and the languages'."""


def runnable(wheel: Files) -> Files:
    """The files of a wheel, less its tests, headers and other parts that no browser runs."""
    return {name: data for name, data in wheel.items() if not _NEVER_RUN.search(name)}


def make_packs(
    runtime: Files,
    wheels: Files,
    code: Files,
    catalogues: dict[str, Files],
    contents: Contents,
    trial: TrialReport | None,
) -> Packs:
    """Parts are grouped by how often they change, so that a new word list is a small download.

    What play imports can depend on the words. So the large packs hold only the bytecode that was
    made before any play, and the rest is in a small pack that is unpacked over them.
    """
    early, late = (trial.compiled_before, trial.compiled_after) if trial else ({}, {})
    wanted = _named_in_imports(contents.plugin_code())
    library = unzipped(runtime["python_stdlib.zip"]) | _installed(wheels)
    numpy = {name: data for name, data in library.items() if name.startswith(_NUMPY)}
    if "numpy" in wanted:
        numpy = {}
    seldom = {name: data for name, data in numpy.items() if _NUMPY_EXTRAS.match(name)}
    if trial and wanted.isdisjoint(_SELDOM):
        seldom |= {name: data for name, data in library.items() if _is_seldom(name)}
    # Pyodide itself imports some of these as it starts.
    always = {_unit(name.removesuffix("c")) for name in early}
    seldom = {name: data for name, data in seldom.items() if _unit(name) not in always}
    used = set(map(_unit, trial.imported)) if trial else set()
    extra = {
        name: data
        for name, data in library.items()
        if (_unit(name) in used if name in seldom else f"{name}c" in late)
    }
    code = headers_only(code)
    words = {name: code[name] for each in contents.languages for name in word_files(code, each)}
    # Only the coach reads how common a word is.
    weights = {name: data for name, data in words.items() if _WEIGHTS.search(name)}
    code = _without(code, weights)
    data, waiting = _data_packs(code)
    code |= dict.fromkeys(waiting, b"")
    config = contents.config() | {_WAITING: json.dumps(waiting).encode()}
    before_coach = {
        "wasm": runtime["pyodide.asm.wasm"],
        "library": _joined(_without(library, numpy, seldom), early),
        "game": _joined(_installed(code), early),
        "extra": _joined(_without(extra, numpy), early | late),
        "config": _joined(_installed(config), {}),
    }
    for_coach = {
        "coach": _joined(_without(numpy, seldom), early),
        "coach-extra": _joined({n: data for n, data in extra.items() if n in numpy}, early | late),
        "coach-words": _joined(_installed(weights), {}),
    }
    scripts = {name: runtime[f"{name}.mjs"] for name in ("pyodide", "pyodide.asm")}
    folder = f"engine/pyodide-{digest(b''.join(scripts.values()))}/"
    # Some hosts do not know that .mjs is JavaScript.
    needed = {f"{folder}{name}.js": data for name, data in scripts.items()}
    packs, coach = _compressed(before_coach), _compressed(for_coach)
    languages = _compressed(
        {
            f"language-{each}": _joined(_installed(files), early)
            for each, files in catalogues.items()
        }
    )
    addresses = {
        "pyodide": folder,
        "lock": json.loads(runtime["pyodide-lock.json"])["info"],
        "extension": next(name for name in library if re.search(r"/_pydantic_core.*\.so$", name)),
        "packs": [{"path": path, "size": len(data)} for path, data in packs.items()],
        "coach": [{"path": path, "size": len(data)} for path, data in coach.items()],
        "languages": {
            each: {"path": path, "size": len(data)}
            for each, (path, data) in zip(catalogues, languages.items(), strict=True)
        },
    }
    needed |= packs | data
    return Packs(needed | coach | languages, folder, addresses, list(needed))


def digest(data: bytes) -> str:
    """A short name for some content."""
    return sha256(data).hexdigest()[:12]


def _data_packs(code: Files) -> tuple[Files, dict[str, object]]:
    """Packs of the modes' larger data, and the pack of each file in them.

    The engine starts with an empty file in its place, and fetches the pack when that is opened.
    """
    groups: dict[str, Files] = {}
    for name, data in sorted(code.items()):
        if data and not _READ_AT_START.search(name):
            groups.setdefault(_DATA_FILE.sub(r"\1", name), {})[name] = data
    large = [files for files in groups.values() if sum(map(len, files.values())) > _WORTH_A_PACK]
    packs = _compressed(
        {f"data-{digest(min(files).encode())}": _joined(_installed(files), {}) for files in large}
    )
    return packs, {
        name: {"path": path, "size": len(pack)}
        for files, (path, pack) in zip(large, packs.items(), strict=True)
        for name in files
    }


def _compressed(parts: Files) -> Files:
    with ThreadPoolExecutor() as pool:
        packed = pool.map(partial(gzip.compress, compresslevel=6, mtime=0), parts.values())
    pairs = zip(parts, packed, strict=True)
    return {f"engine/{part}-{digest(data)}.pack": data for part, data in pairs}


def _without(files: Files, *others: Files) -> Files:
    return {name: data for name, data in files.items() if not any(name in each for each in others)}


def _is_seldom(file: str) -> bool:
    if _top(file) == "encodings":
        return not _USUAL_ENCODINGS.match(file)
    return _top(file) in _SELDOM


def _unit(file: str) -> str:
    """What ships as a whole once any of it is used: a package, a part of NumPy, or an encoding."""
    if file.startswith((_PACKAGES, "encodings/")):
        return "/".join(file.split("/")[:3])
    return _top(file)


def _named_in_imports(files: Files) -> set[str]:
    """Every name in an import statement, since a trial run does not reach them all."""
    code = b"\n".join(data for name, data in files.items() if name.endswith(".py"))
    return set(re.findall(r"\w+", b" ".join(_IMPORT.findall(code)).decode(errors="replace")))


def _top(file: str) -> str:
    return file.partition("/")[0].removesuffix(".py")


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
