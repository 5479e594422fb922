"""Stand-ins for our lines, blocks and signs, where the terminal's encoding is not Unicode."""

from functools import lru_cache

from prompt_toolkit.layout.screen import Char

_STAND_INS = {
    " ": "▀▄▌▐▘▝▖▗",
    "#": "█▆",
    "-": "─╌–",
    "=": "━═",
    "|": "│┃║╎",
    "+": "╭╮╰╯┏┓┗┛╔╗╚╝┌┐└┘✓",
    ".": "·…░",
    "o": "○◐▒•◌",
    "x": "✗",
    "*": "▪▴◆∞★",
    "<": "←‹◂",
    ">": "→›▸",
    "^": "↑▲",
    "v": "↓▼▾",
    '"': "“”",
}
_TABLE = {ord(sign): plain for plain, signs in _STAND_INS.items() for sign in signs}
# A braille cell is as heavy as its dots, and a light one is as high as they are.
_TABLE |= {
    0x2800 + dots: "#" if dots.bit_count() > 4 else "'" if dots < 0x20 and not dots & 4 else "."
    for dots in range(1, 256)
}


@lru_cache(maxsize=4096)
def _plain(char: str, style: str, width: int) -> Char:
    cell = Char(char.translate(_TABLE), style)
    cell.width = width
    return cell


def in_ascii(row: list[Char]) -> list[Char]:
    return [_plain(cell.char, cell.style, cell.width) for cell in row]
