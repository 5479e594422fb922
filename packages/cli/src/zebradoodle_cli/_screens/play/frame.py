"""A game as one frame shows it: which tiles, with which faces."""

from dataclasses import dataclass

from zebradoodle._service.documents import BoardView, View
from zebradoodle_cli._screens.drawing.tiles import Tile


@dataclass(frozen=True)
class Frame:
    view: View
    before: View  # the game before its latest guess
    typed: str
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

    def history(self, index: int) -> list[list[Tile]]:
        view = self.view
        rows: list[list[Tile]] = [
            list(zip(guess, marks, strict=True))
            for guess, marks in zip(view["guesses"], view["boards"][index]["rows"], strict=False)
        ]
        if self.turned < 1 and len(rows) == len(view["guesses"]) > 0:
            shown = round(self.turned * view["width"])
            rows[-1][shown:] = [(symbol, "input") for symbol, _ in rows[-1][shown:]]
        return rows

    def takes_input(self, index: int) -> bool:
        return self.view["status"] == "playing" and is_open(self.view["boards"][index])

    def input_row(self, index: int) -> list[Tile]:
        """What is typed, and after it the ghosts of the symbols known on this board."""
        face = "refused" if self.refused else "typed" if index == self.focus else "input"
        ghosts = self.settled["boards"][index]["placed"][len(self.typed) :]
        return [
            *((symbol, face) for symbol in self.typed),
            *((symbol, "ghost") if symbol else ("", "input") for symbol in ghosts),
        ]


def is_open(board: BoardView) -> bool:
    return not (board["solved"] or board["locked"])
