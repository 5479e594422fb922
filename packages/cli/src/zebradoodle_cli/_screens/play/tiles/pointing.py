"""Pointing at tiles: with arrows, with the mouse, or by typing the start of a name."""

from abc import ABC, abstractmethod
from functools import partial
from typing import cast

from zebradoodle.documents import SwapView, TileView
from zebradoodle_cli._language import say, worded
from zebradoodle_cli._reading import folded
from zebradoodle_cli._screens.drawing.canvas import Box, Canvas
from zebradoodle_cli._screens.drawing.chrome import Action, ctrl_name
from zebradoodle_cli._screens.drawing.parts.tiles import Shown
from zebradoodle_cli._screens.play.cursor import ARROWS, neighbour
from zebradoodle_cli._screens.play.tiles.stage import TilesStage
from zebradoodle_cli._screens.steps import Message, Next


class PointingStage(TilesStage, ABC):
    """A move can also be typed as it is written, since a comma or a space ends a name."""

    cursor: int

    def begin(self) -> None:
        self.cursor = -1
        self.picked: list[TileView] = []
        self.typed = ""
        self.dragged: int | None = None  # where the mouse went down, while it stays down
        self._after_comma = False
        super().begin()

    @property
    @abstractmethod
    def most(self) -> int:
        """How many tiles a move may name."""

    @abstractmethod
    def take(self, place: int) -> Next:
        """Act on the tile at `place`, which is not locked."""

    @abstractmethod
    def submit(self) -> Next:
        """What Enter does, when no name is being typed."""

    @abstractmethod
    def prepare(self, places: list[int], rest: str) -> None:
        """Make ready a move that names the tiles at `places`, and then has `rest`."""

    def take_named(self, place: int) -> Next:
        return self.take(place)

    def drag(self, start: int, place: int) -> None:
        self.cursor = place

    def drop(self, start: int, place: int) -> Next:
        return None

    @property
    def separator(self) -> str:
        return cast("SwapView", self.view["scene"]["input"])["separator"]

    def deal(self) -> None:
        before, self.typed, self.dragged = self.tiles, "", None
        super().deal()
        # A shuffle keeps the very tiles that were picked. A move brings new ones.
        self.picked = [tile for tile in self.picked if self.place_of(tile) is not None]
        if len(before) != len(self.tiles):
            self.cursor = next((at for at, t in enumerate(self.tiles) if not t["locked"]), 0)

    def place_of(self, tile: TileView) -> int | None:
        return next((at for at, each in enumerate(self.tiles) if each is tile), None)

    def is_picked(self, place: int) -> bool:
        return any(tile is self.tiles[place] for tile in self.picked)

    def toggle(self, place: int) -> None:
        others = [tile for tile in self.picked if tile is not self.tiles[place]]
        self.picked = others if self.is_picked(place) else [*others, self.tiles[place]]

    def move_of(self, tiles: list[TileView]) -> str:
        return self.separator.join(tile["name"] for tile in tiles)

    def offer(self, move: str) -> None:
        places: list[int] = []
        rest = folded(move)
        names = {at: folded(tile["name"]) for at, tile in enumerate(self.tiles) if tile["name"]}
        while len(places) < self.most and (
            found := [at for at, name in names.items() if rest.startswith(name)]
        ):
            # The longest name wins, so that A10 is not taken for A1.
            places.append(max(found, key=lambda at: len(names[at])))
            rest = rest.removeprefix(names.pop(places[-1])).lstrip(", ")
        # A button's move, such as STOP, may only happen to begin like a tile's name.
        if places and (not rest or folded(move).endswith(f" {rest}")):
            self.typed, self.cursor = "", places[-1]
            self.prepare(places, rest)

    def pointing(self, taking: str) -> list[Action]:
        """The keys that every such input has. `taking` says what Space does."""
        return [
            Action((" ",), partial(self.type, " "), taking),
            Action(("right",), partial(self._step, "right"), say("move"), "←↑↓→"),
            *(Action((arrow,), partial(self._step, arrow)) for arrow in ARROWS),
            Action(("enter",), self.enter),
            Action(("backspace", "delete"), self._erase),
            Action(("c-u", "c-w"), self.clear),
        ]

    def help(self) -> dict[str, str]:
        return {
            "←↑↓→": say("Move among the tiles. You can also click, or type the start of a name."),
            ctrl_name("U"): say("Start this move again."),
            **super().help(),
        }

    def chosen_button(self) -> int | None:
        return None

    def clear(self) -> None:
        self.picked, self.typed = [], ""

    def type(self, text: str) -> Next:
        after_comma, self._after_comma = self._after_comma, text == ","
        # A name may go on after a space, as ICE CREAM does.
        if text in ", " and not (self.typed and self.named(self.typed + text)):
            return self.take_here() if self.typed or (text == " " and not after_comma) else None
        # After a whole name, another may begin. A slip stays, so that it picks no other tile.
        is_whole = folded(self.typed) == folded(self.tiles[self.cursor]["name"])
        self.typed = text if is_whole and not self.named(self.typed + text) else self.typed + text
        return self._go_to_named()

    def paste(self, text: str) -> None:
        self.offer(text.strip())

    def take_note(self) -> None:
        if name := self.tiles[self.cursor]["name"]:
            self.typed = ""
            self.notes.cycle(f"tile:{name}")

    def status(self, standing: Message | None) -> Message | None:
        names, given = [tile["name"] for tile in self.picked], self.view["scene"]["input"]
        if self.typed:
            return Message(self.separator.join([*names, f"{self.typed.upper()}…"]), "aside")
        label = worded(given["label"]) if given else ""
        return standing or Message(self.separator.join(names) or label, "aside")

    def shown(self, place: int) -> Shown:
        shown = super().shown(place)
        return shown._replace(face=f"picked {shown.face}") if self.is_picked(place) else shown

    def click(self, place: int) -> Next:
        self.cursor, self.typed, self.dragged = place, "", place
        return self.take_here()

    def finish_tile(self, canvas: Canvas, place: int, box: Box) -> None:
        super().finish_tile(canvas, place, box)
        canvas.on("drag", box, partial(self._drag, place))
        canvas.on("drop", box, partial(self._drop, place))

    def draw(self, canvas: Canvas, message: Message | None, standing: Message | None) -> bool:
        canvas.on("drop", Box(0, 0, canvas.width, canvas.height), partial(self._drop, None))
        return super().draw(canvas, message, standing)

    def named(self, start: str) -> list[int]:
        """The tiles whose name or text has that `start`: whole names first, picked last."""
        found = [
            (folded(tile["name"]) != folded(start), not is_name, self.is_picked(at), at)
            for at, tile in enumerate(self.tiles)
            for is_name, text in ((True, tile["name"]), (False, worded(tile["text"])))
            if folded(text).startswith(folded(start)) and (is_name or self.separator != " ")
        ]
        return [rank[-1] for rank in sorted(found)]

    def take_here(self) -> Next:
        refusal = self._go_to_named()
        typed, self.typed = self.typed, ""
        if refusal:
            return refusal
        if self.tiles[self.cursor]["locked"]:
            return self.locked(bool(typed))
        return self.take_named(self.cursor) if typed else self.take(self.cursor)

    def locked(self, named: bool) -> Next:
        self.dragged = None
        return self.refuse(say("That tile is locked."))

    def enter(self) -> Next:
        self._after_comma = False
        return self.take_here() if self.typed else self.submit()

    def _go_to_named(self) -> Message | None:
        if not self.typed:
            return None
        if places := self.named(self.typed):
            self.cursor = places[0]
            return None
        return Message(say("No tile begins with “{text}”", text=self.typed.upper()), "bad")

    def _erase(self) -> None:
        if self.typed:
            self.typed = self.typed[:-1]
            self._go_to_named()
        else:
            del self.picked[-1:]

    def _step(self, arrow: str) -> None:
        self.typed, self._after_comma = "", False
        self.step(neighbour(self.boxes, self.cursor, arrow), arrow)

    def step(self, place: int, arrow: str) -> None:
        self.cursor = place

    def _drag(self, place: int) -> None:
        if self.dragged is not None and place != self.cursor and not self.tiles[place]["locked"]:
            self.drag(self.dragged, place)

    def _drop(self, place: int | None) -> Next:
        start, self.dragged = self.dragged, None
        if start is None or place is None or place == start:
            return None
        return self.drop(start, place)
