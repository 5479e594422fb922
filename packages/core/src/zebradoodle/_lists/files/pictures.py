"""The pictures that cells name, made small and drawn afresh so that they tell nothing else."""

import io
import re
import warnings
from collections.abc import Callable, Mapping

from zebradoodle._errors import ZebradoodleError
from zebradoodle._lists import limits
from zebradoodle._lists.table import Omission
from zebradoodle._messages import list_files as say
from zebradoodle._plugins.list_game import ListTable
from zebradoodle._wording import excerpt

Finder = Callable[[str], bytes | None]
"""Gives the file that a cell names, if it came with the list."""

_SIDE = 640
_NAME = re.compile(r".+\.(?:png|jpe?g|gif|webp|bmp|svg|heic|avif|tiff?)", re.IGNORECASE)


def names_a_picture(cell: str) -> bool:
    return "." in cell[-5:] and _NAME.fullmatch(cell) is not None


def with_pictures(
    table: ListTable, find: Finder | None, kept: Mapping[str, bytes], left_out: list[Omission]
) -> ListTable:
    """A cell whose picture can't be had is emptied, since a file's name may give the answer."""
    if not table.columns:
        return table
    pictures: dict[str, bytes] = {}
    problems: dict[str, str] = {}
    rows, size = [], 0
    for row in table.rows:
        names = [*filter(names_a_picture, row.cells.values())]
        for name in names:
            if name not in pictures and name not in problems:
                data = (find and find(name)) or kept.get(name)
                if small := data and (data if data == kept.get(name) else _shrunk(data)):
                    pictures[name], size = small, size + len(small)
                else:
                    problems[name] = say.BAD_PICTURE() if data else say.NO_PICTURE()
            if name in problems:
                left_out.append(Omission(row.line, excerpt(name, 60), problems[name], row.sheet))
        if size > limits.MAX_BYTES:
            raise ZebradoodleError(say.TOO_MANY_PICTURES(megabytes=limits.MAX_BYTES // 2**20))
        cells = {key: cell for key, cell in row.cells.items() if cell not in problems}
        rows.append(row._replace(cells=cells) if names else row)
    return table._replace(rows=rows, pictures=pictures)


def _shrunk(data: bytes) -> bytes | None:
    """The picture as WebP with no metadata, or None if `data` is no picture that we read."""
    from PIL import Image, ImageOps

    try:
        with warnings.catch_warnings(action="error", category=Image.DecompressionBombWarning):
            found = Image.open(io.BytesIO(data), formats=["PNG", "JPEG", "GIF", "WEBP", "BMP"])
        found.draft("RGB", (_SIDE, _SIDE))
        upright = ImageOps.exif_transpose(found).convert("RGBA")
    except Exception:  # Pillow's decoders raise errors of many kinds
        return None
    upright.thumbnail((_SIDE, _SIDE))
    pixels = Image.frombytes("RGBA", upright.size, upright.tobytes())
    pixels.save(stream := io.BytesIO(), "WEBP", quality=80)
    return stream.getvalue()
