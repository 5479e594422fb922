"""Building a site, step by step."""

import gzip
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from zebradoodle import ZebradoodleError, message
from zebradoodle_web._private import Service, excerpt, language_names
from zebradoodle_web._site import downloads, sources
from zebradoodle_web._site.brand import Brand
from zebradoodle_web._site.catalogues import by_language
from zebradoodle_web._site.contents import Contents
from zebradoodle_web._site.downloads import Files
from zebradoodle_web._site.folder import publish, require_ours
from zebradoodle_web._site.openings import make_openings
from zebradoodle_web._site.packs import make_packs, runnable
from zebradoodle_web._site.pages import PREVIEW, is_catalogue, make_pages
from zebradoodle_web._site.trial import find_node, run_trial

STEPS = (
    message("Fetching Python for the browser"),
    message("Fetching its packages"),
    message("Trying the game"),
    message("Packing"),
    message("Drawing the coming puzzles"),
    message("Writing"),
)
"""What a build reports, in order, as it begins each."""
_FETCHING_PYTHON, _FETCHING_WHEELS, _TRYING, _PACKING, _DRAWING, _WRITING = STEPS

_PYODIDE_NOTICE = f"""\
This site runs on Pyodide {downloads.PYODIDE}, under the Mozilla Public License 2.0. Its source is
at https://github.com/pyodide/pyodide. It holds CPython, under the Python Software Foundation
License. The notices of the other parts follow.
"""
_NO_NODE = message(
    "The site is complete, but would start sooner if it were built with Node.js 18 or later "
    "installed. Without that the game was not tried, so play it once."
)


class Built(NamedTuple):
    modes: list[str]
    first_visit: int
    """The most bytes that a visitor fetches in English, where the host gzips text."""
    notes: list[str]
    private: list[str]
    """The word lists that were not published."""


def build_site(
    service: Service,
    folder: Path,
    modes: Sequence[str] | None,
    brand: Brand,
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
        built = _build(contents, folder, brand, pyodide, step, language)
    except OSError as error:
        raise ZebradoodleError(
            f"Can't build the site: {error.filename or folder}: {error.strerror}"
        ) from error
    service.lists.note_published(contents.lists)
    return built


def _build(
    contents: Contents,
    folder: Path,
    brand: Brand,
    pyodide: Path | None,
    step: Callable[[str], object],
    language: str | None,
) -> Built:
    step(_FETCHING_PYTHON)
    runtime = downloads.runtime(pyodide)
    step(_FETCHING_WHEELS)
    whole: Files = {}
    for name in downloads.WHEELS:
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

    step(_TRYING)
    trial = None
    if node := find_node():
        trial = run_trial(node, runtime, wheels | german | contents.code() | contents.config())
        contents.leave_out(trial.errors, trial.problems)
        if contents.coach and not trial.coach:
            contents.leave_out_coach("NumPy does not run on this Pyodide")
    else:
        contents.notes.append(_NO_NODE)

    step(_PACKING)
    code = contents.code()
    if trial:
        code = sources.without_unread_words(code, contents.spare_languages(), trial.opened)
    packs = make_packs(runtime, wheels, code, by_language(code, babel), contents, trial)
    step(_DRAWING)
    openings = make_openings(contents)
    step(_WRITING)
    pages = make_pages(openings, packs, brand, language)
    # GitHub Pages would otherwise pass the folder through Jekyll.
    extras = {".nojekyll": b"", "licences.txt": _notices(sources.licences(code | whole | babel))}
    publish(folder, packs.files | openings.files | extras | pages)
    fetched = {
        name: data for name, data in pages.items() if not (is_catalogue(name) or name == PREVIEW)
    }
    fetched |= {name: packs.files[name] for name in packs.needed} | openings.files
    size = sum(len(d if n.endswith(".pack") else gzip.compress(d)) for n, d in fetched.items())
    return Built(contents.modes, size, contents.notes, contents.private)


def _notices(licences: Files) -> bytes:
    parts = (f"\n\n==== {name} ====\n\n".encode() + text for name, text in licences.items())
    return _PYODIDE_NOTICE.encode() + b"".join(parts)
