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


@lru_cache(maxsize=4096)
def _plain(char: str, style: str, width: int) -> Char:
    cell = Char(char.translate(_TABLE), style)
    cell.width = width
    return cell


def in_ascii(row: list[Char]) -> list[Char]:
    return [_plain(cell.char, cell.style, cell.width) for cell in row]
