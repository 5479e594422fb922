"""From a file's bytes to its text, or to the reason that it is not text."""

import re
from contextlib import suppress

from zebradoodle._errors import ZebradoodleError
from zebradoodle._messages import list_files as say
from zebradoodle._wording import excerpt

UTF8 = "utf-8"
ENCODINGS = (
    UTF8,
    *(f"windows-{number}" for number in range(1250, 1259)),
    *("cp874", "cp932", "cp949", "gb18030", "big5", "koi8-r", "mac-roman", "utf-16"),
)
"""What spreadsheets and editors save text in. Any other of Python's can be named too."""

_WESTERN = "windows-1252"
_OTHER_FORMATS = {
    b"%PDF-": "PDF",
    b"{\\rtf": "RTF",
    b"\x89PNG": "PNG",
    b"\xff\xd8\xff": "JPEG",
    b"\x1f\x8b": "gzip",
}
_MARKUP = re.compile(r"\ufeff?\s*<[!?a-zA-Z]")
_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x1a]")
# A few words are too little for a detector. These give away a wrong reading as Windows-1252:
# another script, a Mac's café, Polish ł and ą, and Turkish ğ, ş and ı (unless it is Icelandic).
_NOT_WESTERN = re.compile(
    r"\ufffd|[À-ÿ]{4}|\b[À-ÿ]{3}\b|[a-z][ŽŠŸŒƒ]|[³¹ˆ‡][a-z]|\A(?!.*[áéíóúæ]).*[ðþýÐÞÝ]", re.DOTALL
)
_SAMPLE = 65536


def decode(data: bytes, encoding: str | None) -> tuple[str, str]:
    """The text of a file, with a plain newline at each line end, and its encoding."""
    for start, kind in _OTHER_FORMATS.items():
        if data.startswith(start):
            raise ZebradoodleError(say.OTHER_FORMAT(format=kind))
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise ZebradoodleError(say.OLD_OFFICE())
    name = encoding or _detect(data)
    try:
        if name == _WESTERN and not encoding:
            text = "\n".join(map(_western, data.splitlines()))
        else:
            text = data.decode(name)
        # Some of Python's codecs make lone surrogates, which no file or save can hold.
        text.encode()
    except UnicodeError:
        raise ZebradoodleError(say.WRONG_ENCODING(name=excerpt(name))) from None
    except (LookupError, ValueError):
        raise ZebradoodleError(say.NO_SUCH_ENCODING(name=excerpt(name))) from None
    if _is_binary(text[:_SAMPLE]):
        raise ZebradoodleError(say.NOT_TEXT())
    if _MARKUP.match(text):
        raise ZebradoodleError(say.OTHER_FORMAT(format="HTML/XML"))
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n"), name


def _detect(data: bytes) -> str:
    with suppress(UnicodeDecodeError):
        # UTF-16 with no byte order mark can pass for UTF-8 that is full of controls.
        if not _CONTROLS.search(data.decode()[:_SAMPLE]):
            return UTF8
    import chardet

    unicode = (chardet.detect(data)["encoding"] or "").lower()
    if unicode.startswith(("utf-16", "utf-32")):
        return unicode
    if _is_binary(data[:_SAMPLE].decode("latin-1")):
        raise ZebradoodleError(say.NOT_TEXT())
    lines = [line for line in data.splitlines() if not line.isascii() and not is_utf8(line)]
    if not lines:
        return UTF8
    sample = b"\n".join(lines)[:_SAMPLE]
    found = chardet.detect_all(data, ignore_threshold=True, include_encodings=ENCODINGS[1:-1])
    # Encodings that read the file alike are one answer.
    readings: dict[str, tuple[str, float]] = {}
    for each in found:
        if name := each["encoding"]:
            readings.setdefault(sample.decode(name, "replace"), (name.lower(), each["confidence"]))
    (best, score), (_, second), *_ = [*readings.values(), ("", 0), ("", 0)]
    western = sample.decode(_WESTERN, "replace")
    if not _NOT_WESTERN.search(western):
        if best == "macroman" or readings.get(western, ("", 0))[1] >= score / 2:
            return _WESTERN
    elif best not in ("", _WESTERN) and score > 2 * second:
        return best
    shown = [f"{name} (“{excerpt(text, 20)}”)" for text, (name, _) in readings.items()]
    raise ZebradoodleError(say.WHICH_ENCODING(readings=shown[:4] or [_WESTERN]))


def _western(line: bytes) -> str:
    """A file that was edited on two systems may have lines in both encodings."""
    return line.decode(UTF8 if is_utf8(line) else _WESTERN)


def is_utf8(data: bytes) -> bool:
    """Whether all of `data` is valid. Valid text may itself hold U+FFFD."""
    return len(data.decode(errors="ignore").encode()) == len(data)


def _is_binary(text: str) -> bool:
    return len(_CONTROLS.findall(text)) > 2 + len(text) // 20
