"""A mode's record, as numbers and as bars."""

from math import ceil

from zebradoodle.documents import Record
from zebradoodle_cli._language import number_text
from zebradoodle_cli._screens.drawing.canvas import Canvas
from zebradoodle_cli._screens.drawing.text import clipped, columns, wrapped

_BELOW_FIGURES = 5


def record_height(record: Record, width: int) -> int:
    notes = sum(len(wrapped(note, width)) for note in record["notes"])
    return _BELOW_FIGURES + 1 + len(record["bars"]) + notes


def draw_record(canvas: Canvas, record: Record) -> None:
    """`record` is already in the player's language."""
    palette, notes = canvas.palette, " ".join(record["notes"])
    canvas.write(0, 0, record["heading"], palette.strong)
    _draw_figures(canvas, record)
    canvas.write(0, _BELOW_FIGURES, clipped(record["chart"], canvas.width), palette.muted)
    y = _draw_bars(canvas, record, _BELOW_FIGURES + 1, canvas.height - bool(notes))
    canvas.paragraph(0, y, notes, palette.muted, max(1, canvas.height - y))


def _draw_figures(canvas: Canvas, record: Record) -> None:
    """Each above its label or, if the labels are too long for that, two or one to a line."""
    palette = canvas.palette
    figures = [(figure["label"], figure["value"]) for figure in record["figures"]]
    widths = [max(map(columns, pair)) for pair in figures]
    gap = min(3, (canvas.width - sum(widths)) // (len(figures) - 1))
    second = max(columns(f"{value} {label}  ") for label, value in figures[::2])
    last = max(columns(f"{value} {label}") for label, value in figures[1::2])
    across = 2 if second + last <= canvas.width else 1
    for at, (label, value) in enumerate(figures):
        if gap > 0:
            x = sum(widths[:at]) + at * gap
            canvas.write(x, 2, value, palette.strong)
            canvas.write(x, 3, label, palette.muted)
        else:
            y, place = divmod(at, across)
            x = canvas.write(place * second, across + y, f"{value} ", palette.strong)
            canvas.write(x, across + y, clipped(label, canvas.width - x), palette.muted)


def _draw_bars(canvas: Canvas, record: Record, top: int, bottom: int) -> int:
    """Returns the line after them. Short of room, bars are joined, so that no win is left out."""
    palette, bars = canvas.palette, record["bars"]
    if not bars:
        return top
    step = ceil(len(bars) / max(1, bottom - top))
    rows = []
    for joined in (bars[start : start + step] for start in range(0, len(bars), step)):
        first, last = min(bar["first"] for bar in joined), max(bar["last"] for bar in joined)
        label = f"{first}–{last}" if joined[1:] else joined[0]["label"]
        rows.append((label, sum(bar["wins"] for bar in joined), any(b["latest"] for b in joined)))
    most, digits = max(wins for _, wins, _ in rows), max(len(label) for label, _, _ in rows)
    length = canvas.width - digits - len(number_text(most)) - 2
    for y, (label, wins, latest) in enumerate(rows, top):
        x = canvas.write(0, y, f"{label:>{digits}} ")
        if wins:
            blocks = "▆" * max(1, round(length * wins / most))
            style = palette.faces["correct"].edge if latest else palette.faint
            canvas.spans(x, y, [(blocks, style), (f" {number_text(wins)}", palette.strong)])
        else:
            canvas.write(x, y, "0", palette.faint)
    return top + len(rows)
