"""The player's own notes on tiles and keys: drawing them, and the keys that make them."""

from collections.abc import Callable
from functools import partial

from zebradoodle.documents import View
from zebradoodle_cli._language import say, worded
from zebradoodle_cli._screens.drawing.canvas import Box, Canvas
from zebradoodle_cli._screens.drawing.chrome import Action
from zebradoodle_cli._screens.drawing.parts.tiles import draw_cursor
from zebradoodle_cli._screens.drawing.text import columns
from zebradoodle_cli._screens.drawing.tiles import Tile
from zebradoodle_cli._screens.play.cursor import ARROWS, neighbour
from zebradoodle_cli._screens.steps import Message

_WITHOUT_ROOM = ("strike", "italic underline", "reverse")  # by level, where no sign fits


class Notes:
    """A right click always makes a note. While they are being `taken`, keys and clicks do too."""

    def __init__(self, view: View, save: Callable[[str, int], None]) -> None:
        self.view, self._save = view, save
        self.taken = self._shown = False
        self._places: dict[str, Box] = {}  # on the screen, in the latest frame
        self._at = ""

    @property
    def possible(self) -> bool:
        return bool(self._places)

    def begin_frame(self, shown: bool) -> None:
        self._places, self._shown = {}, shown

    def attach(self, canvas: Canvas, box: Box, target: str, tile: Tile) -> None:
        """Let the `tile` that was drawn in `box` take a note, and show the one that it has."""
        if not self._shown:
            return
        self._places[target] = canvas.on_screen(box)
        canvas.on("right click", box, partial(self.cycle, target))
        if self.taken:
            canvas.on_click(box, partial(self.cycle, target))
        if level := self.view["notes"].get(target):
            text, style = tile[0], canvas.palette.faces[tile[1]].style
            sign = self.view["scene"]["note_marks"][level - 1]["sign"]
            if box.width > columns(text) + 1:
                canvas.write(box.x, box.y + (box.height - 1) // 2, sign, f"{style} nostrike")
            else:
                canvas.write(box.x, box.y, text, f"{style} {_WITHOUT_ROOM[level - 1]}")

    def draw_cursor(self, screen: Canvas) -> None:
        if self.taken and (box := self._places.get(self._at)):
            draw_cursor(screen, box)

    def cycle(self, target: str) -> None:
        levels = len(self.view["scene"]["note_marks"])
        self._at = target
        self._save(target, (self.view["notes"].get(target, 0) + 1) % (levels + 1))

    def begin(self) -> None:
        self.taken = True
        if self._at not in self._places:
            self._at = next(iter(self._places), "")

    def actions(self) -> list[Action]:
        return [
            Action((" ",), self._cycle_here, say("note")),
            *(Action((key,), partial(self._step, key)) for key in ARROWS),
            Action(("enter", "c-n", "escape"), self._end, say("done")),
        ]

    def type(self, text: str) -> None:
        """A key's own letter makes a note on it."""
        for target in self._places:
            kind, _, name = target.partition(":")
            if kind != "board" and name.casefold() == text.casefold():
                self.cycle(target)

    def explanation(self) -> Message:
        marks = self.view["scene"]["note_marks"]
        signs = "  ".join(f"{mark['sign']} {worded(mark['label'])}" for mark in marks)
        return Message(say("Notes: {signs}. Use arrows, letters or clicks.", signs=signs))

    def _cycle_here(self) -> None:
        if self._at:
            self.cycle(self._at)

    def _step(self, arrow: str) -> None:
        self._at = neighbour(self._places, self._at, arrow)

    def _end(self) -> None:
        self.taken = False
