"""Building a site, step by step."""

import gzip
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from zebradoodle import ZebradoodleError
from zebradoodle_web._private import Service, excerpt, language_names
from zebradoodle_web._site import downloads, sources
from zebradoodle_web._site.catalogues import by_language
from zebradoodle_web._site.contents import Contents
from zebradoodle_web._site.downloads import Files
from zebradoodle_web._site.folder import publish, require_ours
from zebradoodle_web._site.openings import make_openings
from zebradoodle_web._site.packs import make_packs, runnable
from zebradoodle_web._site.pages import is_catalogue, make_pages
from zebradoodle_web._site.trial import find_node, run_trial

STEPS = len(downloads.WHEELS) + 5
"""How many times a build reports a step."""

_PYODIDE_NOTICE = f"""\
This site runs on Pyodide {downloads.PYODIDE}, under the Mozilla Public License 2.0. Its source is
at https://github.com/pyodide/pyodide. It holds CPython, under the Python Software Foundation
License. The notices of the other parts follow.
"""
_NO_NODE = (
    "Node.js 18 or later is not on PATH, so the modes were not tried in WebAssembly. The site "
    "will start more slowly, and carries the words of every installed language."
)


class Built(NamedTuple):
    modes: list[str]
    first_visit: int
    """The most bytes that a visitor fetches in English, where the host gzips text."""
    notes: list[str]


def build_site(
    service: Service,
    folder: Path,
    modes: Sequence[str] | None = None,
    pyodide: Path | None = None,
    step: Callable[[str], object] = str,
    language: str | None = None,
) -> Built:
    """Write a site in `folder`. Of the save behind `service`, only word lists are read.

    Its pages are in `language` until a player chooses another, or else in each browser's own.
    """
    if language is not None and language not in (known := language_names()):
        raise ZebradoodleError(
            f"There is no language “{excerpt(language)}”. Choose from {', '.join(known)}."
        )
    try:
        require_ours(folder)
        contents = Contents(service, modes)
        built = _build(contents, folder, pyodide, step, language)
    except OSError as error:
        raise ZebradoodleError(
            f"Can't build the site: {error.filename or folder}: {error.strerror}"
        ) from error
    service.lists.note_published(contents.lists)
    return built


def _build(
    contents: Contents,
    folder: Path,
    pyodide: Path | None,
    step: Callable[[str], object],
    language: str | None,
) -> Built:
    step("Fetching Pyodide")
    runtime = downloads.runtime(pyodide)
    whole: Files = {}
    for name in downloads.WHEELS:
        step(f"Fetching {name}")
        try:
            whole |= downloads.wheel(name)
        except ZebradoodleError as error:
            if name != "numpy":
                raise
            contents.leave_out_coach("NumPy could not be fetched", *str(error).splitlines())
    wheels = runnable(whole)
    babel = sources.babel_files()
    # The trial speaks one language, to find what that imports.
    german = by_language(contents.code(), babel)["de"]

    step("Trying each mode")
    trial = None
    if node := find_node():
        trial = run_trial(node, runtime, wheels | german | contents.code() | contents.config())
        contents.leave_out(trial.errors, trial.problems)
        if contents.coach and not trial.coach:
            contents.leave_out_coach("NumPy does not run on this Pyodide")
    else:
        contents.notes.append(_NO_NODE)

    step("Packing")
    code = contents.code()
    if trial:
        code = sources.without_unread_words(code, contents.spare_languages(), trial.opened)
    packs = make_packs(runtime, wheels, code, by_language(code, babel), contents, trial)
    step("Drawing the coming puzzles")
    openings = make_openings(contents)
    step("Writing")
    pages = make_pages(openings, packs, language)
    # GitHub Pages would otherwise pass the folder through Jekyll.
    extras = {".nojekyll": b"", "licences.txt": _notices(sources.licences(code | whole | babel))}
    publish(folder, packs.files | openings.files | extras | pages)
    fetched = {name: data for name, data in pages.items() if not is_catalogue(name)}
    fetched |= {name: packs.files[name] for name in packs.needed} | openings.files
    size = sum(len(d if n.endswith(".pack") else gzip.compress(d)) for n, d in fetched.items())
    return Built(contents.modes, size, contents.notes)


def _notices(licences: Files) -> bytes:
    parts = (f"\n\n==== {name} ====\n\n".encode() + text for name, text in licences.items())
    return _PYODIDE_NOTICE.encode() + b"".join(parts)
