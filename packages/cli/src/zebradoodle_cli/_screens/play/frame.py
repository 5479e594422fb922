"""A game as one frame shows it: which tiles, with which faces."""

from typing import NamedTuple

from zebradoodle.documents import View
from zebradoodle_cli._reading import is_open
from zebradoodle_cli._screens.drawing.game_rows import played_row
from zebradoodle_cli._screens.drawing.rows import Row
from zebradoodle_cli._screens.drawing.tiles import Tile


class Frame(NamedTuple):
    view: View
    before: View  # the game before its latest guess
    typed: list[str]
    refused: bool
    focus: int
    scroll: int  # rows back from the latest
    turned: float
    sway: int
    hop: float | None

    @property
    def settled(self) -> View:
        """The game without the guess that is still turning, so that nothing gives it away."""
        return self.view if self.turned == 1 else self.before

    def played_row(self, board: int, turn: int) -> Row:
        """Of the latest guess, only the tiles and cells that have turned show their marks."""
        row = played_row(self.view, board, turn)
        if self.turned == 1 or turn < len(self.view["guesses"]) - 1:
            return row
        shown = round(self.turned * (len(row.tiles) + len(row.cells)))
        tiles = [*row.tiles[:shown], *((text, "input") for text, _ in row.tiles[shown:])]
        cells = row.cells[: max(0, shown - len(row.tiles))]
        return Row(tiles, [*cells, *[("", "empty")] * (len(row.cells) - len(cells))])

    def takes_input(self, board: int) -> bool:
        return self.view["status"] == "playing" and is_open(self.view["boards"][board])

    def input_row(self, board: int) -> Row:
        """What is typed, and after it the given tiles and, faintly, those known on this board."""
        face = "refused" if self.refused else "typed" if board == self.focus else "input"
        known = zip(self.view["given"], self.settled["boards"][board]["placed"], strict=True)
        rest: list[Tile] = [
            (given, "input") if given else (placed, "ghost") if placed else ("", "input")
            for given, placed in known
        ]
        if not self.view["same_width"]:
            rest = [("", "input")] * len(rest)
        return Row([*((text, face) for text in self.typed), *rest[len(self.typed) :]])

    def still_open(self) -> list[str] | None:
        """The tiles that the place being typed may hold, in a mode that says."""
        possible = self.settled["boards"][self.focus]["possible"]
        if self.takes_input(self.focus) and len(self.typed) < len(possible):
            return possible[len(self.typed)]
        return None
