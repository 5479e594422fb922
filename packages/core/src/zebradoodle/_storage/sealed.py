"""JSON with a checksum, since SQLite does not notice damage inside a value."""

import json
import zlib
from typing import Any

from zebradoodle._storage.database import UnreadableError


def seal(value: object) -> str:
    text = json.dumps(value, separators=(",", ":"), ensure_ascii=False)
    return f"{_checksum(text)} {text}"


def unseal(sealed: object) -> Any:
    checksum, _, text = str(sealed).partition(" ")
    if checksum != _checksum(text):
        raise UnreadableError
    return json.loads(text)


def _checksum(text: str) -> str:
    return f"{zlib.crc32(text.encode()):08x}"
