"""Choosing, reading and compiling catalogues. This imports Babel, so a usual start does not."""

import datetime as dt
import gettext
import io
import itertools
import re
from collections.abc import Iterator
from pathlib import Path

from babel import Locale, UnknownLocaleError, dates, lists, numbers
from babel.core import get_global
from babel.messages.catalog import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import PoFileError, read_po

from zebradoodle._messages.compiled import DATE_STYLES, FORMAT
from zebradoodle._wording import printable

PAGE_COMMENT = "page"
"""The extracted comment on an entry that the web pages need."""
_PAGE_COUNTS = range(200)
"""A page is told the plural form of each of these, so that it has no rule to evaluate."""

# Babel would write the time, and a site's visitors would fetch each language after every build.
_ANY_DATE = dt.datetime(2000, 1, 1, tzinfo=dt.UTC)
_BREAKABLE = re.compile("[^\u00a0\u202f]+")
_SCRIPT_OF_MODIFIER = {"latin": "Latn", "cyrillic": "Cyrl", "devanagari": "Deva"}


def read_catalogue(path: Path) -> Catalog:
    """Raises `ValueError` if the file is not valid."""
    return _parsed(path.read_bytes())


def _parsed(source: bytes) -> Catalog:
    # Babel would refuse the whole file for a date in its header that has no time.
    text = re.sub(r'(?m)^"PO[\w-]+-Date:.*', "", source.decode("utf-8-sig"))
    try:
        catalogue = read_po(text.split("\n"), abort_invalid=True)
        list(map(gettext.c2py(catalogue.plural_expr), _PAGE_COUNTS))
    except PoFileError as error:
        raise ValueError(f"line {error.lineno + 1} is not valid gettext: {error.line}") from error
    except (LookupError, ArithmeticError) as error:
        raise ValueError(f"its header is not valid: {error}") from error
    return catalogue


def compile_po(source: bytes, code: str) -> bytes:
    """As a `.mo` file, with the entries of the context `FORMAT` added."""
    # Babel writes a rule for plurals only if there is a locale, and any will do.
    catalogue, compiled = _parsed(source), Catalog("en", creation_date=_ANY_DATE)
    compiled.mime_headers = [("Plural-Forms", catalogue.plural_forms)]
    for entry, forms in _finished(catalogue):
        compiled.add(entry.id, forms if entry.pluralizable else forms[0])
    for english, pattern in _formats(code).items():
        compiled.add(english, pattern, context=FORMAT)
    write_mo(file := io.BytesIO(), compiled)
    return file.getvalue()


def page_entries(path: Path) -> tuple[str, dict[str, list[str]]]:
    """The plural form of each count, and the translations that pages need, by their English."""
    catalogue = read_catalogue(path)
    plurals = map(gettext.c2py(catalogue.plural_expr), _PAGE_COUNTS)
    return "".join(map(str, plurals)), {
        entry.id if isinstance(entry.id, str) else entry.id[0]: forms
        for entry, forms in _finished(catalogue)
        if PAGE_COMMENT in entry.auto_comments
    }


def _formats(code: str) -> dict[str, str]:
    """All that play needs of Babel. English stands in for a language that it does not know."""
    try:
        locale = Locale.parse(code)
    except (UnknownLocaleError, ValueError):
        locale = Locale("en")
    formats = {
        "ltr": locale.text_direction,
        ",": numbers.get_group_symbol(locale),
        ".": numbers.get_decimal_symbol(locale),
        "{0} and {1}": lists.format_list(["{0}", "{1}"], locale=locale),
        "{0}, {1} and {2}": lists.format_list(["{0}", "{1}", "{2}"], locale=locale),
        ", ": locale.list_patterns["standard"]["middle"].format("", ""),
    }
    # Each weekday of each month, on a day whose number is in neither month nor year.
    for month, day in itertools.product(range(1, 13), range(22, 29)):
        date = dt.date(1999, month, day)
        texts = {
            "date": dates.format_date(date, "long", locale),
            "day": dates.format_skeleton("MMMMd", date, locale=locale),
            "month": dates.format_skeleton("yMMMM", date, locale=locale),
            "weekday": dates.format_date(date, "full", locale),
        }
        for style, text in texts.items():
            pattern = text.replace("1999", "{year}").replace(str(day), "{day}")
            formats[date.strftime(DATE_STYLES[style])] = pattern
    return formats


def _finished(catalogue: Catalog) -> Iterator[tuple[Message, list[str]]]:
    for entry in catalogue:
        forms = [entry.string] if isinstance(entry.string, str) else entry.string or [""]
        if entry.id and all(forms) and not (entry.fuzzy or entry.context):
            yield entry, list(map(_printable, forms))


def codes_for(tag: str) -> list[str]:
    """The catalogues that would suit a tag such as zh_CN or sr_RS@latin, the closest first.

    Babel's own `negotiate_locale` knows nothing of scripts.
    """
    language, script, region = given = _subtags(tag)
    _, likely_script, likely_region = _likeliest(*given)
    script, region = script or likely_script, region or likely_region
    # zh_TW is no catalogue for zh_Hans_TW.
    regional = [(language, region)] if _likeliest(language, "", region)[1] == script else []
    codes = [given, (language, script, region), *regional, (language, script), (language,)]
    return list(dict.fromkeys("_".join(filter(None, code)) for code in codes))


def _subtags(tag: str) -> tuple[str, str, str]:
    name, _, modifier = tag.partition("@")
    language, *others = re.split("[-_]", name.partition(".")[0])
    script = next((each.title() for each in others if len(each) == 4), "")
    region = next((each.upper() for each in others if len(each) in (2, 3)), "")
    return language.lower(), _SCRIPT_OF_MODIFIER.get(modifier, script), region


def _likeliest(language: str, script: str, region: str) -> tuple[str, str, str]:
    table = get_global("likely_subtags")
    keys = [f"{language}_{script}", f"{language}_{region}", language]
    return _subtags(next((table[key] for key in keys if key in table), language))


def _printable(text: str) -> str:
    """No-break spaces stay, as French needs before a colon."""
    return text if text.isprintable() else _BREAKABLE.sub(lambda it: printable(it[0]), text)
