"""A site's icons, the picture in a link's preview, and its theme."""

import io
from base64 import b64encode
from pathlib import Path

from PIL import Image, ImageDraw, ImageOps, ImageStat

from zebradoodle_web._site.brand import Brand
from zebradoodle_web._site.colours import WHITE, Colour, contrast, theme_with
from zebradoodle_web._site.downloads import Files

PINK, PAPER = "#ff7aa8", "#fbf7ee"
PREVIEW_SIZE = (1200, 630)

_ZEBRA = Path(__file__).with_name("zebra.png")
_SIDES = (32, 192, 512)
_INK = (29, 27, 34)
_ICON = """\
<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64">
<image width="64" height="64" href="data:image/webp;base64,{data}"/>
</svg>
"""
_MARKS = {".": "#e2dccf", "?": "#ffcb3d", "!": "#17804a"}
_ROWS = ("?..", ".!?", "!!!")


def artwork(brand: Brand, static: Files) -> Files:
    """The files that a site adds to `static`, or has in place of its own."""
    logo = Image.open(io.BytesIO(brand.logo) if brand.logo else _ZEBRA).convert("RGBA")
    ground = _ground_for(logo) if brand.logo else brand.colour or PINK
    files = {f"site/icon-{side}.png": _png(_icon(logo, ground, side, 0.8)) for side in _SIDES}
    # A launcher may cut away all but a circle, of four fifths of the width.
    files["site/maskable.png"] = _png(_icon(logo, ground, 512, 0.57))
    if brand.colour:
        theme = theme_with(static["css/theme.css"].decode(), brand.colour)
        files["css/theme.css"] = theme.encode()
        for name in ("img/icon.svg", "img/zebra.svg"):
            files[name] = static[name].replace(PINK.encode(), brand.colour.encode())
    if brand.logo:
        _rounded(_icon(logo, ground, 160, 0.86)).save(stream := io.BytesIO(), "WEBP", quality=85)
        icon = _ICON.format(data=b64encode(stream.getvalue()).decode()).encode()
        files |= {"img/icon.svg": icon, "img/zebra.svg": icon}
    badge = _rounded(_icon(logo, ground, 800, 0.8))
    return files | {"site/preview.png": _png(_preview(badge, brand.colour or PINK))}


def _ground_for(logo: Image.Image) -> Colour:
    """The colour of its own corner or, if that is clear, white unless the logo would fade there."""
    corner = tuple(logo.crop((0, 0, 1, 1)).tobytes())
    if logo.getchannel("A").getextrema() == (255, 255):
        return corner[:3]
    mean = ImageStat.Stat(logo.convert("RGB"), logo.getchannel("A")).mean
    return WHITE if contrast(tuple(map(round, mean)), WHITE) > 1.3 else _INK


def _icon(logo: Image.Image, ground: Colour | str, side: int, share: float) -> Image.Image:
    icon = Image.new("RGB", (side, side), ground)
    room = round(side * share)
    # Padding first leaves even a logo that is one pixel high with something to scale.
    square = ImageOps.pad(logo, (max(logo.size),) * 2, color=(0, 0, 0, 0))
    fitted = square.resize((room, room), Image.Resampling.LANCZOS)
    icon.paste(fitted, ((side - room) // 2,) * 2, fitted)
    return icon


def _rounded(icon: Image.Image) -> Image.Image:
    side = 4 * icon.width
    mask = Image.new("L", (side, side))
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, side, side), side // 5, 255)
    icon.putalpha(mask.reduce(4))
    return icon


def _preview(badge: Image.Image, colour: str) -> Image.Image:
    """It has no words, since no font that we ship has every script. Apps set the title beside it.

    Some crop it to a square, so the logo is in the middle. It is drawn large, to smooth it.
    """
    width, height = (2 * side for side in PREVIEW_SIZE)
    picture = Image.new("RGB", (width, height), PAPER)
    pen = ImageDraw.Draw(picture)
    for top in (0, height - 110):
        pen.rectangle((0, top, width, top + 110), colour)
    left, top = (width - badge.width) // 2, (height - badge.height) // 2
    box = (left - 14, top - 14, left + badge.width + 14, top + badge.height + 14)
    pen.rounded_rectangle(box, badge.width // 5 + 14, _INK)
    picture.paste(badge, (left, top), badge)
    for row, marks in enumerate(_ROWS):
        for place, mark in enumerate(marks):
            for x in (130 + 180 * place, width - 290 - 180 * place):
                y = height // 2 - 260 + 180 * row
                pen.rounded_rectangle((x, y, x + 160, y + 160), 28, _MARKS[mark], _INK, 8)
    return picture.reduce(2)


def _png(picture: Image.Image) -> bytes:
    picture.save(stream := io.BytesIO(), "PNG")
    return stream.getvalue()
