"""What makes a site its maker's own: a title, a logo, a colour and an address."""

import io
import re
import warnings
from contextlib import suppress
from typing import NamedTuple, Self
from urllib.parse import quote, urlsplit

from PIL import Image, ImageColor, ImageOps

from zebradoodle import ZebradoodleError, message
from zebradoodle_web._private import excerpt, printable

_LONGEST_TITLE = 60
_LOGO_SIDE = 512
_LOGO_FORMATS = ["PNG", "JPEG", "GIF", "WEBP", "BMP", "ICO"]


class Brand(NamedTuple):
    """Each part is empty unless it was chosen."""

    title: str = ""
    logo: bytes = b""
    """A PNG that holds nothing but pixels."""
    colour: str = ""
    """As #rrggbb."""
    address: str = ""
    """Where the site will be, with a final slash."""

    @classmethod
    def read(cls, title: str, logo: bytes | None, colour: str, address: str) -> Self:
        """From what a person gave. Raises `ZebradoodleError` for a part that can't be used."""
        return cls(
            _title(printable(title).strip()),
            b"" if logo is None else _redrawn(logo),
            colour.strip() and _colour(colour.strip()),
            address.strip() and _address(address.strip()),
        )


def _title(text: str) -> str:
    if len(text) > _LONGEST_TITLE:
        raise ZebradoodleError(
            message("A site’s title has up to {limit:,} characters.", limit=_LONGEST_TITLE)
        )
    return text


def _redrawn(data: bytes) -> bytes:
    try:
        with warnings.catch_warnings(action="error", category=Image.DecompressionBombWarning):
            found = Image.open(io.BytesIO(data), formats=_LOGO_FORMATS)
        upright = ImageOps.exif_transpose(found).convert("RGBA")
    except Exception:  # Pillow's decoders raise errors of many kinds
        raise ZebradoodleError(
            message("The logo can’t be read. Save it as a PNG, JPEG, GIF or WebP picture.")
        ) from None
    if not (drawn := upright.getbbox()):
        raise ZebradoodleError(message("The logo is wholly transparent."))
    (small := upright.crop(drawn)).thumbnail((_LOGO_SIDE, _LOGO_SIDE))
    Image.frombytes("RGBA", small.size, small.tobytes()).save(stream := io.BytesIO(), "PNG")
    return stream.getvalue()


def _colour(text: str) -> str:
    # To a shell, # begins a comment, so people leave it out.
    for spelling in (text, f"#{text}"):
        with suppress(ValueError):
            if max(channels := ImageColor.getrgb(spelling)[:3]) <= 255:
                return f"#{bytes(channels).hex()}"
    raise ZebradoodleError(
        message("“{text}” is not a colour. Give one such as 1d4ed8 or teal.", text=excerpt(text))
    )


def _address(text: str) -> str:
    with suppress(ValueError):
        parts = urlsplit(text if "://" in text else f"https://{text}")
        host = parts.netloc.encode("idna").decode()
        if parts.scheme in ("http", "https") and re.fullmatch(r"[\w.-]+(:\d+)?", host):
            path = parts.path.removesuffix("index.html").rstrip("/")
            return f"{parts.scheme}://{host}{quote(path, safe='/%~')}/"
    raise ZebradoodleError(
        message(
            "“{text}” is not a site’s address. Give one such as https://example.org/game/.",
            text=excerpt(text),
        )
    )
