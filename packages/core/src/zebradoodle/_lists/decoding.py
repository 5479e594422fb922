"""From a file's bytes to its text, or to the reason that it is not text."""

import codecs
import re

from zebradoodle._errors import ZebradoodleError

RESAVE = "Save it as CSV UTF-8, as plain text in UTF-8, or as an Excel workbook (.xlsx)."

# UTF-32's mark begins with UTF-16's, so it comes first.
_MARKS = {
    codecs.BOM_UTF32_LE: "UTF-32",
    codecs.BOM_UTF32_BE: "UTF-32",
    codecs.BOM_UTF16_LE: "UTF-16",
    codecs.BOM_UTF16_BE: "UTF-16",
}
_OTHER_FORMATS = {
    b"%PDF-": "a PDF",
    b"{\\rtf": "rich text (RTF)",
    b"\xd0\xcf\x11\xe0": "an old Office file (.xls or .doc), or one with a password",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"\x1f\x8b": "a compressed archive",
}
_MARKUP = re.compile(r"\s*(?:<[!?a-zA-Z]|\[\s*[\"{]|\{\s*\")")
_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x1a]")
# Read as Windows-1252, another script is a run of accented letters, and a Mac's café is cafŽ.
_MISREAD = re.compile(r"[À-ÿ]{4}|[a-z][ŽŠŸŒƒ]|[a-z][³¹ˆ‡][a-z]")
_SAMPLE = 65536


def decode(data: bytes, notes: list[str]) -> str:
    """The text of a file, with a plain newline at each line end. A guess goes in `notes`."""
    for start, kind in _OTHER_FORMATS.items():
        if data.startswith(start):
            raise ZebradoodleError(f"The file is {kind}. {RESAVE}")
    text = _unicode(data)
    if text is None:
        text = _western(data.removeprefix(codecs.BOM_UTF8))
        notes.append("The file is not UTF-8, so its accents were read as Windows-1252.")
    _require_text(text)
    if _MARKUP.match(text):
        raise ZebradoodleError(f"The file is HTML, XML or JSON. {RESAVE}")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _unicode(data: bytes) -> str | None:
    marked = next((name for mark, name in _MARKS.items() if data.startswith(mark)), None)
    encoding = marked or _unmarked_utf16(data[:_SAMPLE])
    try:
        return data.decode(encoding or "utf-8-sig")
    except UnicodeDecodeError:
        if marked:
            raise ZebradoodleError(f"The file is {marked}, but damaged. {RESAVE}") from None
        return None


def _unmarked_utf16(start: bytes) -> str | None:
    """UTF-16 gives itself away by the zero byte beside each ASCII character or line end."""
    for encoding, low, high in (("utf-16-le", 0, 1), ("utf-16-be", 1, 0)):
        zeros = start[high::2].count(0)
        ends = start.decode(encoding, "replace").count("\n")
        if zeros > len(start) // 4 or 2 * ends > start.count(b"\n") >= start[low::2].count(0):
            return encoding
    return None


def _western(data: bytes) -> str:
    _require_text(data[:_SAMPLE].decode("latin-1"))
    lines = []
    # Line by line, since a file that was edited on two systems may have both encodings.
    for number, line in enumerate(data.splitlines(), 1):
        try:
            text = line.decode()
        except UnicodeDecodeError:
            text = line.decode("cp1252", "replace")
            if "\ufffd" in text or _MISREAD.search(text):
                raise ZebradoodleError(
                    f"Line {number} is not in UTF-8, UTF-16 or Windows-1252, "
                    f"so its letters can't be told for sure. {RESAVE}"
                ) from None
        lines.append(text)
    return "\n".join(lines)


def _require_text(text: str) -> None:
    start = text[:_SAMPLE]
    if len(_CONTROLS.findall(start)) > 2 + len(start) // 20:
        raise ZebradoodleError(f"The file is not text. {RESAVE}")
