"""What every input with tiles shares: their order on the screen, their notes and shuffling."""

import random
from dataclasses import replace
from functools import partial

from zebradoodle.documents import TilesView, TileView, View
from zebradoodle_cli._language import say
from zebradoodle_cli._screens.drawing.canvas import Box, Canvas
from zebradoodle_cli._screens.drawing.chrome import Action, ctrl_name
from zebradoodle_cli._screens.drawing.parts import Stack
from zebradoodle_cli._screens.drawing.parts.tiles import Shown, TilesBlock, shown_tile
from zebradoodle_cli._screens.play.stage import Stage
from zebradoodle_cli._screens.steps import Next


class TilesStage(Stage):
    """`tiles` are in their order on the screen, and a place is an index of that."""

    cursor: int | None = None
    numbered = False

    def begin(self) -> None:
        self.ranks: dict[str, float] = {}  # by name, so that a shuffle outlasts a move
        self.boxes: dict[int, Box] = {}
        self.tiles: list[TileView] = []
        self.deal()

    def show(self, view: View) -> None:
        seen = self.view
        super().show(view)
        if (view["guesses"], _tiles_part(view)) != (seen["guesses"], _tiles_part(seen)):
            self.deal()

    def deal(self) -> None:
        """Lay the scene's tiles out afresh."""
        self.tiles = tiles_in(self.view)
        places = self._loose_places()
        loose = sorted((self.tiles[at] for at in places), key=self._rank)
        for at, tile in zip(places, loose, strict=True):
            self.tiles[at] = tile

    def looking(self) -> list[Action]:
        shuffling = Action(("c-r",), self._shuffle, say("shuffle"))
        return [*([shuffling] if self._loose_places() else []), *super().looking()]

    def help(self) -> dict[str, str]:
        return {ctrl_name("R"): say("Shuffle the tiles.")} if self._loose_places() else {}

    def stack(self) -> Stack:
        blocks = super().stack().blocks
        return Stack(tuple(self._in_play(b) if isinstance(b, TilesBlock) else b for b in blocks))

    def shown(self, place: int) -> Shown:
        return shown_tile(self.tiles[place])

    def click(self, place: int) -> Next:
        return None

    def finish_tile(self, canvas: Canvas, place: int, box: Box) -> None:
        self.boxes[place], shown = box, self.shown(place)
        canvas.on_click(box, partial(self.click, place))
        if name := self.tiles[place]["name"]:
            self.notes.attach(canvas, box, f"tile:{name}", (shown.text, shown.face))

    def _in_play(self, block: TilesBlock) -> TilesBlock:
        shown, self.boxes = map(self.shown, range(len(self.tiles))), {}
        rows = tuple(tuple(tile and next(shown) for tile in row) for row in block.rows)
        return replace(
            block, rows=rows, numbered=self.numbered, cursor=self.cursor, finish=self.finish_tile
        )

    def _loose_places(self) -> list[int]:
        """Those that a shuffle changes. A tile that is named by its place must stay there."""
        if not ((part := _tiles_part(self.view)) and part["shuffle"] and not part["by_place"]):
            return []
        tiles = enumerate(self.tiles)
        return [at for at, tile in tiles if tile["mark"] == "unmarked" and not tile["locked"]]

    def _rank(self, tile: TileView) -> float:
        return self.ranks.get(tile["name"], 0)

    def _shuffle(self) -> None:
        self.ranks = {tile["name"]: random.random() for tile in self.tiles}
        self.deal()


def tiles_in(view: View) -> list[TileView]:
    part = _tiles_part(view)
    return [tile for row in (part["rows"] if part else []) for tile in row if tile]


def _tiles_part(view: View) -> TilesView | None:
    return next((part for part in view["scene"]["parts"] if part["kind"] == "tiles"), None)
