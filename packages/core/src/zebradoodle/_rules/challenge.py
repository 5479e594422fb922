"""Codes that carry chosen answers to a friend without spelling them.

A code is base 32 of a version byte, a four-byte check, and the mode's name and answers
masked by a stream drawn from that check. It stops a glance, and keeps no secret.
"""

import base64
import re
from collections.abc import Sequence
from hashlib import sha256, shake_128

from zebradoodle._errors import ZebradoodleError
from zebradoodle._messages import play as say

_VERSION = b"\x01"
# Above what a thousand boards of 20 four-byte symbols need.
_MAX_LENGTH = 150_000
# A chat program may wrap a link, and put a full stop or more parameters after it.
_CODE = re.compile(r"[A-Za-z2-7\s]*")


def write_challenge(mode_name: str, answers: Sequence[str]) -> str:
    # Spaces part the answers, so a tab stands for a space within one.
    plain = " ".join([mode_name, *(answer.replace(" ", "\t") for answer in answers)]).encode()
    check = sha256(plain).digest()[:4]
    return base64.b32encode(_VERSION + check + _masked(plain, check)).decode().rstrip("=").lower()


def read_challenge(code: str) -> tuple[str, list[str]]:
    """The mode's name and the answers, from a code or from a link that holds one."""
    broken = ZebradoodleError(say.BAD_CHALLENGE())
    code = "".join(_CODE.findall(code.rpartition("challenge=")[2])[0].split())
    if len(code) > _MAX_LENGTH:
        raise broken
    try:
        raw = base64.b32decode(code + "=" * (-len(code) % 8), casefold=True)
        check = raw[1:5]
        plain = _masked(raw[5:], check)
        name, *answers = plain.decode().split(" ")
    except ValueError:
        raise broken from None
    if raw[:1] != _VERSION or sha256(plain).digest()[:4] != check:
        raise broken
    return name, [answer.replace("\t", " ") for answer in answers]


def _masked(data: bytes, check: bytes) -> bytes:
    return bytes(a ^ b for a, b in zip(data, shake_128(check).digest(len(data)), strict=True))
