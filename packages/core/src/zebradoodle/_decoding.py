"""From the bytes that people give us to text. Only chardet tells one encoding from another."""

from collections.abc import Sequence

from zebradoodle._errors import ZebradoodleError
from zebradoodle._messages import list_files as say
from zebradoodle._wording import excerpt

ENCODINGS = (
    "utf-8",
    *(f"windows-{number}" for number in range(1250, 1259)),
    *("cp874", "cp932", "cp949", "gb18030", "big5", "koi8-r", "mac-roman", "utf-16"),
)
"""What spreadsheets and editors save text in. Any other of Python's can be named too."""

_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
# In short lists, chardet is several times surer than this when right, and far less so of nonsense.
_LEAST_CONFIDENCE = 0.004


def encoding_of(data: bytes, legacy: Sequence[str] = ()) -> str | None:
    """The form of Unicode or the `legacy` encoding that `data` is in, or None if it is in none."""
    # It is slow to import, and the static site does not have it.
    import chardet

    among = [*_UNICODE, *legacy]
    found = chardet.detect(
        data, max_bytes=len(data) + 1, include_encodings=among, no_match_encoding=None
    )
    name = found["encoding"] if found["confidence"] >= _LEAST_CONFIDENCE else None
    return "utf-8" if name == "ascii" else name and name.lower()


def decode(data: bytes, encoding: str | None = None) -> tuple[str, str]:
    """The text of a file, with a plain newline at each line end, and its encoding."""
    name = encoding or encoding_of(data, ENCODINGS)
    if name is None:
        raise ZebradoodleError(say.NOT_TEXT())
    try:
        text = data.decode(name)
        # Some of Python's codecs make lone surrogates, which no file or save can hold.
        text.encode()
    except UnicodeError:
        raise ZebradoodleError(say.WRONG_ENCODING(name=excerpt(name))) from None
    except (LookupError, ValueError):
        raise ZebradoodleError(say.NO_SUCH_ENCODING(name=excerpt(name))) from None
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n"), name
