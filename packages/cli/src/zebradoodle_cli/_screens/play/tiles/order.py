"""Putting all the tiles in order."""

from zebradoodle_cli._language import say
from zebradoodle_cli._screens.drawing.chrome import Action, key_name
from zebradoodle_cli._screens.drawing.parts.tiles import Shown, shown_tile
from zebradoodle_cli._screens.play.cursor import neighbour
from zebradoodle_cli._screens.play.tiles.pointing import PointingStage
from zebradoodle_cli._screens.steps import Next


class OrderStage(PointingStage):
    """A tile that is picked goes with the cursor. Tiles that are named go first, one by one."""

    numbered = True

    @property
    def most(self) -> int:
        return len(self.tiles)

    def deal(self) -> None:
        super().deal()
        self._dealt, self._named_so_far = list(self.tiles), 0

    def moves(self) -> list[Action]:
        return self.pointing(say("put down") if self.picked else say("pick up"))

    def buttons(self) -> list[Action]:
        return [Action(("enter",), self.submit, say("Submit")), *super().buttons()]

    def chosen_button(self) -> int | None:
        return 0

    def help(self) -> dict[str, str]:
        meaning = say("Pick a tile up to move it, or put it down. You can also drag.")
        typing = say("Type names with commas between, to put them in that order.")
        return {key_name(" "): meaning, ",": typing, **super().help()}

    def clear(self) -> None:
        super().clear()
        self.tiles, self._named_so_far = list(self._dealt), 0

    def take(self, place: int) -> None:
        if self.picked:
            self._carry(place)
            self.picked = []
        else:
            self.toggle(place)

    def take_named(self, place: int) -> None:
        free = self._free_places()
        self.picked = [self.tiles[place]]
        self.take(free[self._named_so_far % len(free)])
        self._named_so_far += 1

    def locked(self, named: bool) -> Next:
        """A whole move names the locked tiles too."""
        return None if named else super().locked(named)

    def submit(self) -> Next:
        self.picked, self._named_so_far, self.ranks = [], 0, {}
        return self.play(self.move_of(self.tiles))

    def prepare(self, places: list[int], rest: str) -> None:
        self.picked, self._named_so_far = [], 0
        for tile in [self.tiles[at] for at in places if not self.tiles[at]["locked"]]:
            self.take_named(self.place_of(tile) or 0)

    def step(self, place: int, arrow: str) -> None:
        self._named_so_far = 0
        if self.picked:
            free = {at: box for at, box in self.boxes.items() if not self.tiles[at]["locked"]}
            self._carry(neighbour(free, self.cursor, arrow))
        else:
            self.cursor = place

    def drag(self, start: int, place: int) -> None:
        self.picked = self.picked or [self.tiles[start]]
        self._carry(place)

    def drop(self, start: int, place: int) -> None:
        if not self.tiles[place]["locked"]:
            self.drag(start, place)
        self.picked = []

    def shown(self, place: int) -> Shown:
        """A mark is about a tile in its place, so one that has moved shows none."""
        if self.tiles[place] is self._dealt[place] or self.is_picked(place):
            return super().shown(place)
        return shown_tile({**self.tiles[place], "mark": "unmarked"})

    def _free_places(self) -> list[int]:
        return [at for at, tile in enumerate(self.tiles) if not tile["locked"]]

    def _carry(self, place: int) -> None:
        """Move the picked tile to `place`. The others make room, round those that are locked."""
        free, (carried,) = self._free_places(), self.picked
        tiles = [self.tiles[at] for at in free if self.tiles[at] is not carried]
        tiles.insert(free.index(place), carried)
        for at, tile in zip(free, tiles, strict=True):
            self.tiles[at] = tile
        self.cursor = place
