"""The answers of boards, the missed ones first, each with its note."""

from collections.abc import Iterator

from zebradoodle.documents import BoardsView, GridView
from zebradoodle_cli._language import say, worded
from zebradoodle_cli._screens.drawing.captions import solved_in
from zebradoodle_cli._screens.drawing.parts.text import Line, LinesBlock, across
from zebradoodle_cli._screens.drawing.text import columns, wrapped
from zebradoodle_cli._screens.drawing.tiles import TileSize

_LEAST_NOTE_WIDTH = 16


class AnswersBlock(LinesBlock):
    def __init__(self, boards: BoardsView) -> None:
        self._boards = boards

    def lines(self, width: int, size: TileSize) -> list[Line]:
        """Answers are spaced out where rows of tiles would be."""
        grids, total = self._boards["grids"], self._boards["total"]
        ordered = sorted(grids, key=lambda grid: grid["state"] == "solved")
        entries = [list(_entry(grid, total > 1, width)) for grid in ordered if grid["answer"]]
        if more := total - len(grids):
            text = say("And {count:,} more board.", "And {count:,} more boards.", count=more)
            entries.append([[(text, "aside")]])
        gap: list[Line] = [[]] if size.height + size.leading > 1 else []
        return [line for entry in entries for line in [*gap, *entry]][len(gap) :]


def _entry(grid: GridView, with_turns: bool, width: int) -> Iterator[Line]:
    solved, note = grid["state"] == "solved", worded(grid["note"]) or ""
    if grid["links"] and not note:
        note = say("{key} copies a link to it in Wiktionary.", key="L")
    head: Line = []
    if with_turns:
        label = solved_in(len(grid["lines"])) if solved else "✗"
        padding = " " * (columns(solved_in(10)) - columns(label))
        head.append((f"{padding}{label} ", "aside" if solved else "cross"))
    role = "correct" if solved else "missed"
    *pieces, last = wrapped(grid["answer"] or "", width - 2) or [""]
    yield from ([(f" {piece} ", role)] for piece in pieces)
    head.append((f" {last} ", role))
    indent = across(head) + 1
    if width - indent < _LEAST_NOTE_WIDTH:
        yield head
        yield from ([(line, "")] for line in wrapped(note, width))
        return
    first, *rest = wrapped(note, width - indent) or [""]
    yield [*head, (f" {first}", "")]
    yield from ([(" " * indent + line, "")] for line in rest)
