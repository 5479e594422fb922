"""Swapping two tiles."""

from zebradoodle_cli._language import say
from zebradoodle_cli._screens.drawing.chrome import Action, key_name
from zebradoodle_cli._screens.play.tiles.pointing import PointingStage
from zebradoodle_cli._screens.steps import Next


class SwapStage(PointingStage):
    most = 2

    def moves(self) -> list[Action]:
        ready = [Action(("enter",), self.submit, say("swap"))] if self.picked[1:] else []
        return [*ready, *self.pointing(say("swap") if len(self.picked) == 1 else say("pick"))]

    def help(self) -> dict[str, str]:
        meaning = say("Pick a tile, and then the one to swap it with. You can also drag.")
        return {key_name(" "): meaning, **super().help()}

    def take(self, place: int) -> Next:
        if self.picked[1:]:  # The player has passed over a hint.
            self.picked = []
        self.toggle(place)
        return self.submit() if self.picked[1:] else None

    def submit(self) -> Next:
        if not self.picked[1:]:
            return self.take_here()
        pair, self.picked, self.dragged = self.picked, [], None
        return self.play(self.move_of(pair))

    def prepare(self, places: list[int], rest: str) -> None:
        self.picked = [self.tiles[at] for at in places]

    def drop(self, start: int, place: int) -> Next:
        self.picked, self.cursor = [self.tiles[start]], place
        return self.take_here()
