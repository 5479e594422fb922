"""The rows of an Excel workbook, at a cost that its size bounds."""

import io
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import closing
from itertools import islice
from typing import Any

from zebradoodle._errors import ZebradoodleError
from zebradoodle._lists import limits
from zebradoodle._lists.cells import Row, Table, is_word, tidy_cell
from zebradoodle._lists.decoding import RESAVE
from zebradoodle._lists.headings import TOP, find_header
from zebradoodle._wording import count, excerpt

# A full list with definitions unpacks to about 100 MB, and packs about tenfold.
_MAX_UNPACKED = 160 * 2**20
_MAX_PACKING = 50
# Every part but sheets, strings and pictures is held whole, as objects many times its size.
_MAX_PART = 4 * 2**20
_MAX_PARTS = 1000


def read_workbook(data: bytes, notes: list[str]) -> Table:
    """The sheet that holds the words. If there are others, `notes` says so."""
    try:
        _check_archive(data)
        import openpyxl

        with warnings.catch_warnings(action="ignore"):
            book = openpyxl.load_workbook(
                io.BytesIO(data), read_only=True, data_only=True, keep_links=False
            )
            with closing(book):
                return Table(_best_rows(book.worksheets, notes))
    except ZebradoodleError:
        raise
    except ImportError:
        raise ZebradoodleError("Workbooks can't be read here. Save it as CSV UTF-8.") from None
    except Exception as error:  # openpyxl lets through whatever zipfile or an XML parser raises
        raise ZebradoodleError(f"The file is a damaged workbook. {RESAVE}") from error


def _check_archive(data: bytes) -> None:
    # zipfile never unpacks more than the size that an entry declares.
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        sizes = [(part.filename.lower(), part.file_size) for part in archive.infolist()]
    if not any(name.startswith("xl/") and name.endswith(".xml") for name, _ in sizes):
        raise ZebradoodleError(
            f"The file is a document or an archive, not an Excel workbook. {RESAVE}"
        )
    streamed = ("xl/worksheets/", "xl/sharedstrings", "xl/media/", "xl/calcchain")
    allowance = min(_MAX_UNPACKED, _MAX_PART + _MAX_PACKING * len(data))
    if (
        len(sizes) > _MAX_PARTS
        or sum(size for _, size in sizes) > allowance
        or any(size > _MAX_PART for name, size in sizes if not name.startswith(streamed))
    ):
        raise ZebradoodleError(
            "The workbook unpacks to far more than a word list needs. "
            "Copy the words into a new workbook, or save them as CSV UTF-8."
        )


def _best_rows(sheets: list[Any], notes: list[str]) -> list[Row]:
    reader = _SheetReader()
    tops = [
        (sheet, top)
        for sheet in sheets
        if sheet.sheet_state == "visible" and (top := list(islice(reader.rows(sheet), TOP)))
    ]
    if not tops:
        return []
    sheet, _ = max(tops, key=lambda pair: _promise(pair[1]))
    if len(tops) > 1:
        others = count(len(tops) - 1, "other")
        notes.append(f"The sheet “{excerpt(sheet.title)}” was read, and {others} left unread.")
    rows = list(islice(_SheetReader().rows(sheet), limits.MAX_ROWS + 1))
    if len(rows) > limits.MAX_ROWS:
        raise limits.too_many_words()
    return rows


def _promise(top: list[Row]) -> tuple[bool, bool]:
    """How much a sheet looks like a word list, and not like notes on one."""
    wordy = sum(any(map(is_word, row.filled[:2])) for row in top)
    return find_header(top) is not None and wordy > 1, wordy > max(2, len(top) // 2)


class _SheetReader:
    """Counts what it reads, since one cell far from the rest stands for all those between."""

    def __init__(self) -> None:
        self._rows = self._cells = self._characters = 0

    def rows(self, sheet: Any) -> Iterator[Row]:
        # The size that a sheet declares may be far too large, or too small.
        sheet.reset_dimensions()
        found = 0
        for line, cells in enumerate(sheet.iter_rows(), 1):
            self._rows += 1
            self._cells += len(cells)
            if self._rows > limits.MAX_LINES or self._cells > limits.MAX_CELLS:
                raise limits.too_many_cells()
            texts = ["" if cell.value is None else self._text(cell.value) for cell in cells]
            if any(texts):
                found += 1
                first = next(cell for cell, text in zip(cells, texts, strict=True) if text)
                yield Row(line, texts, found <= TOP and _is_bold(first))

    def _text(self, value: object) -> str:
        text = str(value)
        self._characters += len(text)
        if self._characters > limits.MAX_BYTES:
            raise ZebradoodleError(
                f"The workbook has more than {limits.MAX_BYTES // 2**20} MB of text, "
                "which is the limit"
            )
        # Excel writes a carriage return inside a cell this way, and openpyxl leaves it.
        return tidy_cell(text.replace("_x000D_", " "))


def _is_bold(cell: Any) -> bool:
    try:
        return bool(cell.font.b)
    except IndexError:  # a simple export may name styles that it does not define
        return False
