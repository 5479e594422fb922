"""Updating and checking the catalogues of the product and of its packs."""

import string
from collections.abc import Iterator
from pathlib import Path

from babel import Locale
from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po, write_po

from zebradoodle._messages.po_file import PAGE_COMMENT

ROOT = Path(__file__).parents[1]
OURS = ROOT / "packages/core/src/zebradoodle/locale"


def sources_by_folder() -> dict[Path, list[Path]]:
    """Each folder of catalogues, with the packages whose texts they hold."""
    packs = sorted(ROOT.glob("plugins/*/src/zebradoodle_*[!o]"))
    ours = sorted(path for path in ROOT.glob("packages/*/src/zebradoodle*") if "." not in path.name)
    return {OURS: ours} | {pack / "locale": [pack] for pack in packs}


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file)


def update(path: Path, template: Catalog) -> None:
    """Make or rewrite the catalogue at `path`, keeping the translations that are still used."""
    old = read(path) if path.exists() else Catalog(locale=path.stem)
    new = Catalog(locale=path.stem)
    for entry in filter(lambda entry: entry.id, template):
        blank = ("",) * new.num_plurals if entry.pluralizable else ""
        kept = old.get(entry.id)
        same = kept and kept.id == entry.id and not kept.fuzzy
        text = kept.string if kept and same else blank
        places = [(place, 0) for place, _ in entry.locations]
        new.add(entry.id, text, places, auto_comments=entry.auto_comments).flags.clear()
    write(path, new)


def write(path: Path, catalogue: Catalog) -> None:
    """With a header of our own, since Babel's changes with the clock."""
    headers = {
        "Language": path.stem,
        "X-Language-Name": Locale.parse(path.stem).get_language_name().capitalize(),  # type: ignore[union-attr]
        "Content-Type": "text/plain; charset=UTF-8",
        "Plural-Forms": catalogue.plural_forms,
    }
    credit = path.read_text("utf-8").partition('msgid ""')[0] if path.exists() else ""
    lines = "".join(f'"{name}: {value}\\n"\n' for name, value in headers.items())
    path.parent.mkdir(exist_ok=True)
    with path.open("wb") as file:
        file.write(f'{credit}msgid ""\nmsgstr ""\n{lines}\n'.encode())
        write_po(file, catalogue, width=0, omit_header=True, include_lineno=False)


def problems(catalogue: Catalog, template: Catalog) -> Iterator[str]:
    """What is missing, left over, or has lost a value."""
    for entry in filter(lambda entry: entry.id, catalogue):
        if entry.id not in template:
            yield f"no longer used: {entry.id!r}"
    for wanted in filter(lambda entry: entry.id, template):
        entry = catalogue.get(wanted.id)  # type: ignore[assignment]
        forms = _forms(entry.string) if entry and entry.id == wanted.id and not entry.fuzzy else []
        if not (forms and all(forms)):
            yield f"not translated: {wanted.id!r}"
            continue
        if (PAGE_COMMENT in entry.auto_comments) != (PAGE_COMMENT in wanted.auto_comments):
            yield f"out of date: {wanted.id!r}"
        english = [_values(text) for text in _forms(wanted.id)]
        # A language may spell out "one" or "two", and so leave the count out of that form.
        needed = (english[0].keys() & english[-1]) - ({"count"} if wanted.pluralizable else set())
        for values in map(_values, forms):
            kept = all(
                spec == english[-1].get(name, english[0].get(name))
                or (spec == "" and english[-1].get(name) == "ordinal")
                for name, spec in values.items()
            )
            if not (kept and needed <= values.keys()):
                yield f"its values differ: {wanted.id!r}"
        if wanted.pluralizable and english[-1].keys() - _values(forms[-1]):
            yield f"its plural has lost a value: {wanted.id!r}"


def _forms(text: object) -> list[str]:
    return [str(form) for form in text] if isinstance(text, tuple | list) else [str(text or "")]


def _values(text: str) -> dict[str, str | None]:
    return {name: spec for _, name, spec, _ in string.Formatter().parse(text) if name is not None}
