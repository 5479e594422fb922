"""The rows of an Excel workbook, at a cost that its size bounds."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import closing, suppress
from decimal import ROUND_HALF_UP, Decimal, localcontext
from typing import Any

from zebradoodle._errors import ZebradoodleError
from zebradoodle._lists import limits
from zebradoodle._lists.files.grid import Grid, Line, tidy
from zebradoodle._lists.table import Omission
from zebradoodle._messages import list_files as say
from zebradoodle._wording import excerpt, printable

# A full list with definitions unpacks to about 100 MB, and packs about tenfold.
_MAX_UNPACKED = 160 * 2**20
_MAX_PACKING = 50
# Every part but sheets, strings and pictures is held whole, as objects many times its size.
_MAX_PART = 4 * 2**20
_MAX_PARTS = 1000
# Strict Open XML differs from the usual kind, for our purpose, only in these names.
_STRICT = {
    b"http://purl.oclc.org/ooxml/spreadsheetml/main": (
        b"http://schemas.openxmlformats.org/spreadsheetml/2006/main"
    ),
    b"http://purl.oclc.org/ooxml/officeDocument/relationships": (
        b"http://schemas.openxmlformats.org/officeDocument/2006/relationships"
    ),
    b' conformance="strict"': b"",
}
_ESCAPE = re.compile(r"_x(00[0-9A-Fa-f]{2})_")
# Padding, quotes and colours show nothing, and [$€-407] shows its sign.
_UNSHOWN = re.compile(r'[_*].|["\\]|\[\$([^\]-]*)[^\]]*\]|\[[^\]]*\]')
_NUMBER_FORMAT = re.compile(r"([^#0]*)([#,]*0+)(?:\.(0+))?([^#0,?]*)")


def read_workbook(data: bytes, sheet: str | None) -> Grid:
    """The `sheet` of that name or number, or else all that are not hidden."""
    try:
        _check_archive(data)
        from openpyxl.reader.excel import ExcelReader

        with warnings.catch_warnings(action="ignore"):
            reader = ExcelReader(
                _transitional(data), read_only=True, data_only=True, keep_links=False
            )
            reader.read()
            with closing(reader.wb):
                return _read_sheets(reader, sheet)
    except ZebradoodleError:
        raise
    except ImportError:
        raise ZebradoodleError(say.NO_WORKBOOKS()) from None
    except Exception as error:  # openpyxl lets through whatever zipfile or an XML parser raises
        raise ZebradoodleError(say.DAMAGED_WORKBOOK()) from error


def _transitional(data: bytes) -> io.BytesIO:
    """The workbook in the usual kind of Open XML, which is the only one that openpyxl reads."""
    with zipfile.ZipFile(io.BytesIO(data)) as source:
        if b"purl.oclc.org/ooxml" not in source.read("xl/workbook.xml"):
            return io.BytesIO(data)
        with zipfile.ZipFile(stream := io.BytesIO(), "w") as target:
            for name in dict.fromkeys(source.namelist()):
                part = source.read(name)
                for strict, usual in _STRICT.items():
                    part = part.replace(strict, usual)
                target.writestr(name, part)
    return stream


def _check_archive(data: bytes) -> None:
    # zipfile never unpacks more than the size that an entry declares.
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        sizes = [(part.filename.lower(), part.file_size) for part in archive.infolist()]
    if not any(name.startswith("xl/") and name.endswith(".xml") for name, _ in sizes):
        raise ZebradoodleError(say.NOT_A_WORKBOOK())
    streamed = ("xl/worksheets/", "xl/sharedstrings", "xl/media/", "xl/calcchain")
    allowance = min(_MAX_UNPACKED, _MAX_PART + _MAX_PACKING * len(data))
    if (
        len(sizes) > _MAX_PARTS
        or sum(size for _, size in sizes) > allowance
        or any(size > _MAX_PART for name, size in sizes if not name.startswith(streamed))
    ):
        raise ZebradoodleError(say.WORKBOOK_TOO_LARGE())


def _read_sheets(reader: Any, name: str | None) -> Grid:
    everyone = reader.wb.worksheets
    visible = [sheet for sheet in everyone if sheet.sheet_state == "visible"]
    titles = [_title(sheet) for sheet in visible]
    chosen, lost = visible, []
    if name:
        named = {str(place): sheet for place, sheet in enumerate(visible, 1)}
        named |= {_title(sheet).casefold(): sheet for sheet in everyone}
        if name.casefold() not in named:
            raise ZebradoodleError(say.NO_SUCH_SHEET(name=excerpt(name), sheets=titles))
        chosen = [named[name.casefold()]]
    else:
        hidden = [_title(sheet) for sheet in everyone if sheet not in visible]
        lost = [Omission(1, title, say.HIDDEN_SHEET(), title) for title in hidden]
    paths = {sheet.name: part.target for sheet, part in reader.parser.find_sheets()}
    tabs, counter = [], _Counter()
    for sheet in chosen:
        lines = {line.number: line for line in counter.lines(sheet, lost)}
        _add_unsaid(reader.archive.read(paths[sheet.title]), _title(sheet), lines, lost)
        tabs.append([*lines.values()])
    return Grid([*filter(None, tabs)], sheets=titles, lost=lost)


def _title(sheet: Any) -> str:
    return printable(tidy(sheet.title))


def _add_unsaid(xml: bytes, title: str, lines: dict[int, Line], lost: list[Omission]) -> None:
    """What openpyxl does not tell of a sheet that it streams."""
    if not re.search(rb"hidden=.[1t]|[<:]f[ >]|mergeCell ", xml):
        return
    from openpyxl.utils import range_boundaries
    from openpyxl.xml.functions import iterparse

    number, merged = 0, 0
    for _, element in iterparse(io.BytesIO(xml)):
        tag = element.tag.rpartition("}")[2]
        if tag == "c" and (formula := element.findtext("{*}f")) is not None:
            value = element.findtext("{*}v")
            if value is None or not (value or element.get("t") == "str"):
                line = range_boundaries(element.get("r", f"A{number + 1}"))[1] or 0
                lost.append(Omission(line, excerpt(f"={formula}"), say.UNSAVED_FORMULA(), title))
        elif tag == "row":
            number = int(float(element.get("r", number + 1)))
            if element.get("hidden") in ("1", "true") and number in lines:
                lines[number].kind, lines[number].reason = "out", say.HIDDEN_ROW()
            element.clear()
        elif tag == "mergeCell":
            # A cell that is merged down its column belongs to each of its rows.
            left, top, right, bottom = (each or 0 for each in range_boundaries(element.get("ref")))
            merged += (bottom - top) * left if top in lines and left == right else 0
            if top in lines and left == right and merged < limits.MAX_CELLS:
                for below in filter(None, map(lines.get, range(top + 1, bottom + 1))):
                    below.cells += [""] * (left - len(below.cells))
                    below.cells[left - 1 : left] = [lines[top].cell(left - 1)]


class _Counter:
    """Counts what it reads, since one cell far from the rest stands for all those between."""

    def __init__(self) -> None:
        self._rows = self._filled = self._cells = self._characters = 0

    def lines(self, sheet: Any, lost: list[Omission]) -> Iterator[Line]:
        # The size that a sheet declares may be far too large, or too small.
        sheet.reset_dimensions()
        title = _title(sheet)
        for number, cells in enumerate(sheet.iter_rows(), 1):
            self._rows += 1
            self._cells += len(cells)
            if self._rows > limits.MAX_LINES or self._cells > limits.MAX_CELLS:
                raise limits.too_many_cells()
            texts = ["" if cell.value is None else self._text(cell) for cell in cells]
            for place, cell in enumerate(cells):
                if texts[place] and cell.data_type == "e":
                    lost.append(
                        Omission(number, excerpt(texts[place]), say.FAILED_FORMULA(), title)
                    )
                    texts[place] = ""
            if any(texts):
                self._filled += 1
                if self._filled > limits.MAX_ROWS:
                    raise limits.too_many_words()
                first = next(cell for cell, text in zip(cells, texts, strict=True) if text)
                yield Line(number, texts, title, _is_bold(first))

    def _text(self, cell: Any) -> str:
        text = cell.value if isinstance(cell.value, str) else _shown(cell)
        self._characters += len(text)
        if self._characters > limits.MAX_BYTES:
            raise ZebradoodleError(say.TOO_MUCH_TEXT(megabytes=limits.MAX_BYTES // 2**20))
        # Excel writes a line end inside a cell as _x000A_, and openpyxl leaves it.
        return tidy(_ESCAPE.sub(lambda code: chr(int(code[1], 16)), text))


def _shown(cell: Any) -> str:
    """A number as its format shows it. A date is written year first, which nobody can misread."""
    value = cell.value
    if isinstance(value, bool):
        return str(value).upper()
    if not isinstance(value, int | float):
        return str(value).removesuffix(" 00:00:00")
    with suppress(IndexError):  # a simple export may name styles that it does not define
        pattern = _UNSHOWN.sub(r"\1", cell.number_format.partition(";")[0])
        if found := _NUMBER_FORMAT.fullmatch(pattern):
            before, whole, decimals, after = found.groups("")
            scaled = Decimal(str(abs(value))) * (100 if "%" in after else 1)
            with localcontext(rounding=ROUND_HALF_UP):
                digits = format(scaled, f"{',' if ',' in whole else ''}.{len(decimals)}f")
            sign = "-" if value < 0 else ""
            return f"{sign}{before}{digits.zfill(whole.count('0'))}{after}"
    return f"{value:.15g}"


def _is_bold(cell: Any) -> bool:
    try:
        return bool(cell.font.b)
    except IndexError:
        return False
