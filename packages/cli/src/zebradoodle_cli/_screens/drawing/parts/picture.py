"""Parts that are pictures: an outline in braille dots, and a photograph in half blocks."""

import base64
import io
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise, product
from typing import TYPE_CHECKING

from zebradoodle.documents import OutlineView, PictureView
from zebradoodle_cli._language import worded
from zebradoodle_cli._screens.drawing.canvas import Box, Canvas
from zebradoodle_cli._screens.drawing.parts.text import TextBlock
from zebradoodle_cli._screens.drawing.tiles import TileSize

if TYPE_CHECKING:
    from PIL.Image import Image

_LEAST_ROWS = 6
_MOST_PIXELS = 25_000_000
_BRAILLE = 0x2800
_DOTS = ((0x01, 0x02, 0x04, 0x40), (0x08, 0x10, 0x20, 0x80))  # by column, and then by row

_Shapes = tuple[tuple[tuple[int, ...], ...], ...]


@dataclass(frozen=True, kw_only=True)
class Figure:
    """It takes up to `rows` lines, and keeps its proportions. A line is two columns tall."""

    wide: int
    tall: int
    rows: int = _LEAST_ROWS

    def height(self, width: int, size: TileSize) -> int:
        return max(1, min(self.rows, round(width * self.tall / self.wide / 2)))

    def _part(self, canvas: Canvas, centred: bool) -> Canvas:
        width = max(1, min(canvas.width, round(2 * canvas.height * self.wide / self.tall)))
        canvas, x = canvas.left_to_right((canvas.width - width) // 2 if centred else 0, width)
        return canvas.part(Box(x, 0, width, canvas.height))


@dataclass(frozen=True)
class OutlineBlock(Figure):
    shapes: _Shapes  # moved to the top left

    def draw(self, canvas: Canvas, size: TileSize, centred: bool) -> None:
        canvas = self._part(canvas, centred)
        for y, line in enumerate(_braille(self, canvas.width, canvas.height)):
            canvas.write(0, y, line, canvas.palette.strong)


@dataclass(frozen=True)
class PictureBlock(Figure):
    url: str
    alt: str

    def draw(self, canvas: Canvas, size: TileSize, centred: bool) -> None:
        if not canvas.palette.coloured:
            words = TextBlock(self.alt)
            y = max(0, (canvas.height - words.height(canvas.width, size)) // 2)
            words.draw(canvas.part(Box(0, y, canvas.width, canvas.height - y)), size, centred)
            return
        canvas = self._part(canvas, centred)
        for y, styles in enumerate(_half_blocks(self.url, canvas.width, canvas.height)):
            canvas.spans(0, y, [("▀", style) for style in styles])


def outline_block(part: OutlineView) -> OutlineBlock:
    points = [point for shape in part["shapes"] for point in shape] or [[0, 0]]
    (left, right), (top, bottom) = ((min(axis), max(axis)) for axis in zip(*points, strict=True))
    shapes = tuple(tuple((x - left, y - top) for x, y in shape) for shape in part["shapes"])
    return OutlineBlock(shapes, wide=right - left + 1, tall=bottom - top + 1)


def picture_block(part: PictureView) -> PictureBlock | None:
    """None for one that Pillow can't read, such as an SVG."""
    if (image := _image(part["url"])) is None:
        return None
    return PictureBlock(part["url"], worded(part["alt"]), wide=image.width, tall=image.height)


@lru_cache(maxsize=8)
def _braille(outline: OutlineBlock, width: int, height: int) -> list[str]:
    cells = [[0] * width for _ in range(height)]
    scale = min(2 * width / outline.wide, 4 * height / outline.tall)
    for x, y in _dots_inside(outline.shapes, scale, 4 * height):
        cells[y // 4][x // 2] |= _DOTS[x % 2][y % 4]
    return ["".join(chr(_BRAILLE + dots) if dots else " " for dots in row) for row in cells]


def _dots_inside(shapes: _Shapes, scale: float, rows: int) -> Iterator[tuple[int, int]]:
    """By the even-odd rule. The corners count too, so that no small island is lost."""
    scaled = [[(x * scale, y * scale) for x, y in shape] for shape in shapes]
    edges = [edge for shape in scaled for edge in pairwise([*shape, *shape[:1]])]
    yield from ((int(x), int(y)) for (x, y), _ in edges)
    for row in range(rows):
        y = row + 0.5
        crossings = sorted(
            round(x0 + (x1 - x0) * (y - y0) / (y1 - y0))
            for (x0, y0), (x1, y1) in edges
            if (y0 <= y) != (y1 <= y)
        )
        for start, stop in zip(crossings[::2], crossings[1::2], strict=True):
            yield from product(range(start, stop), [row])


@lru_cache(maxsize=8)
def _image(url: str) -> "Image | None":
    """On white, as a drawing with no background expects."""
    from PIL import Image, ImageOps  # Pillow is slow to load.

    try:
        data = io.BytesIO(base64.b64decode(url.partition(",")[2]))
        with Image.open(data, formats=["PNG", "JPEG", "GIF", "WEBP"]) as file:
            if file.width * file.height > _MOST_PIXELS:
                return None
            image = ImageOps.exif_transpose(file).convert("RGBA")
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        return None
    return Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB")


@lru_cache(maxsize=8)
def _half_blocks(url: str, width: int, height: int) -> list[list[str]]:
    """The style of each cell, whose ink is its upper pixel and whose paper is its lower."""
    image = _image(url)
    assert image is not None
    pixels = image.resize((width, 2 * height)).tobytes().hex(" ", 3).split()
    rows = [pixels[at : at + width] for at in range(0, len(pixels), width)]
    return [
        [f"fg:#{upper} bg:#{lower}" for upper, lower in zip(*pair, strict=True)]
        for pair in zip(rows[::2], rows[1::2], strict=True)
    ]
