"""Measuring and fitting text by the columns that it takes."""

from prompt_toolkit.utils import get_cwidth


def columns(text: str) -> int:
    return len(text) if text.isascii() else sum(map(get_cwidth, text))


def clipped(text: str, width: int) -> str:
    return text if columns(text) <= width else _head(text, width - 1).rstrip() + "…"


def centred(text: str, width: int) -> str:
    spare = width - columns(text)
    return " " * (spare // 2) + text + " " * (spare - spare // 2)


def wrapped(text: str, width: int, most: int | None = None) -> list[str]:
    """`text` as lines, cut short if there would be more than `most`."""
    lines: list[str] = []
    for word in text.split():
        if lines and columns(lines[-1]) + 1 + columns(word) <= width:
            lines[-1] += " " + word
            continue
        while word:
            lines.append(_head(word, width) or word[0])
            word = word[len(lines[-1]) :]
    if most is not None and len(lines) > most:
        lines[most - 1 :] = [clipped(" ".join(lines[most - 1 : most + 1]), width)]
    return lines


def _head(text: str, width: int) -> str:
    for index, char in enumerate(text):
        width -= get_cwidth(char)
        if width < 0:
            return text[:index]
    return text
