"""The boards as one frame shows them: which tiles, with which faces."""

from typing import NamedTuple

from zebradoodle.documents import BoardsView, GridView
from zebradoodle_cli._screens.drawing.game_rows import line_row
from zebradoodle_cli._screens.drawing.rows import Row
from zebradoodle_cli._screens.drawing.tiles import Tile
from zebradoodle_cli._screens.play.notes import Notes


def is_unsolved(grid: GridView) -> bool:
    """Whether guesses are played on `grid` in the player's sight, or were until the end."""
    return grid["state"] in ("open", "missed")


def most_rows(boards: BoardsView) -> int:
    """How many rows a board has if it has the latest guess."""
    return max(len(grid["lines"]) for grid in boards["grids"])


def shows_all(boards: BoardsView) -> bool:
    return len(boards["grids"]) == boards["total"]


class Frame(NamedTuple):
    """A board is named by its place among the grids."""

    boards: BoardsView
    settled: BoardsView  # without the row that is still turning, so that nothing gives it away
    open: bool
    typed: list[str]
    refused: bool
    focus: int
    scroll: int  # rows back from the latest
    turned: float
    sway: int
    hop: float | None
    notes: Notes

    def played_row(self, board: int, turn: int) -> Row:
        """Of the latest guess, only the tiles and cells that have turned show their marks."""
        row = line_row(self.boards["grids"][board]["lines"][turn])
        if self.turned == 1 or turn < most_rows(self.boards) - 1:
            return row
        shown = round(self.turned * (len(row.tiles) + len(row.cells)))
        tiles = [*row.tiles[:shown], *((text, "input") for text, _ in row.tiles[shown:])]
        cells = row.cells[: max(0, shown - len(row.tiles))]
        return Row(tiles, [*cells, *[("", "empty")] * (len(row.cells) - len(cells))])

    def takes_input(self, board: int) -> bool:
        return self.open and self.boards["grids"][board]["state"] == "open"

    def input_row(self, board: int) -> Row:
        """What is typed, and after it the given tiles and, faintly, those known on this board."""
        face = "refused" if self.refused else "typed" if board == self.focus else "input"
        known = zip(self.boards["given"], self.settled["grids"][board]["placed"], strict=True)
        rest: list[Tile] = [
            (given, "input") if given else (placed, "ghost") if placed else ("", "input")
            for given, placed in known
        ]
        if not self.boards["same_width"]:
            rest = [("", "input")] * len(rest)
        return Row([*((text, face) for text in self.typed), *rest[len(self.typed) :]])

    def still_open(self) -> list[str] | None:
        """The tiles that the place being typed may hold, in a mode that says."""
        possible = self.settled["grids"][self.focus]["possible"]
        if self.takes_input(self.focus) and len(self.typed) < len(possible):
            return possible[len(self.typed)]
        return None
