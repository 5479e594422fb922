"""How a guessing mode's rows look."""

from typing import Literal, NamedTuple

from zebradoodle._game.marks import UNMARKED, Colour, Mark, MarkEntry, explained, legend


class Display(NamedTuple):
    """What it takes to draw a game. It is saved with the game, which can outlive its mode."""

    title: str = ""
    """Empty in a game from the first save format."""
    marks: tuple[str, ...] = (Mark.CORRECT, Mark.PRESENT, Mark.ABSENT)
    present_colour: Colour = "yellow"
    columns: tuple[str, ...] = ()
    direction: Literal["ltr", "rtl"] = "ltr"
    same_width: bool = True
    more_is_better: bool = False

    def names(self) -> set[str]:
        """Every mark that a row may hold. A winning row of cells has correct tiles in any mode."""
        return {*self.marks, Mark.CORRECT, UNMARKED}

    def explained(self, noun: str = "symbol") -> list[str]:
        """The marks, each with its meaning. `noun` is what a tile is called."""
        return [explained(mark, noun, self.present_colour) for mark in self.marks]

    def legend(self, noun: str = "symbol") -> list[MarkEntry]:
        return legend(self.explained(noun))
