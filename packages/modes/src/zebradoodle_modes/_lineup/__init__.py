"""Put six things in order by a stated measure, in three tries."""

from collections.abc import Sequence

from zebradoodle import Hint, Puzzle, Refusal, Result, Scene, message
from zebradoodle_modes._lineup.board import SIZE, TRIES, Board
from zebradoodle_modes._lineup.scene import PLACED, scene_of
from zebradoodle_modes._names import check_distinct, in_a_move, mixed, named, tidy


class Lineup(Puzzle):
    """The rules of lineup. Add a `deal` that gives the measure, then six things in true order.

    Their six values may follow, as the texts to show at the end. Or else override `values`.
    """

    description: str = message("Put six things in order, in three tries.")
    rules: Sequence[str] = (
        message("Each try shows which things are in the right place, and those stay."),
        message("The values are shown at the end."),
    )
    marks: Sequence[str] = (PLACED,)
    unit: str = "tries"
    play_on: bool = True

    def values(self, measure: str, things: Sequence[str]) -> Sequence[str]:
        """A text for each of `things`, or none at all, if the answers hold no values."""
        return ()

    def chosen(self, answers: Sequence[str]) -> Sequence[str]:
        if len(answers) not in (1 + SIZE, 1 + 2 * SIZE):
            raise Refusal(message("Give the measure, six things in order, and any six values"))
        measure, *rest = map(tidy, answers)
        check_distinct(rest[:SIZE])
        if tied := [value for value in rest[SIZE:] if rest[SIZE:].count(value) > 1]:
            raise Refusal(message("Two things have the value {value}", value=tied[0]))
        return [measure, *rest]

    def start(self, answers: Sequence[str]) -> Board:
        measure, things = answers[0], list(answers[1 : 1 + SIZE])
        values = answers[1 + SIZE :] or self.values(measure, things)
        start = mixed(things, gives_away=lambda order: order in (things, things[::-1]))
        return Board(measure, tuple(things), tuple(values), start)

    def move(self, state: Board, move: str) -> Board:
        order = named(move, state.things, SIZE, message("Give all six, with commas between"))
        for thing in state.placed:
            if order.index(thing) != state.things.index(thing):
                raise Refusal(message("{name} is in the right place, and stays", name=thing))
        if order in state.tries:
            raise Refusal(message("You have already tried that order"))
        return state._replace(tries=(*state.tries, order))

    def give_up(self, state: Board) -> Board:
        return state._replace(gave_up=True)

    def result(self, state: Board) -> Result | None:
        won, tries = state.order == state.things, len(state.tries)
        return Result(won, tries) if won or tries >= TRIES or state.gave_up else None

    def hint(self, state: Board) -> Hint:
        place, thing = next(it for it in enumerate(state.things, 1) if it[1] not in state.placed)
        nudge = message("{name} comes {place:ordinal}.", name=thing, place=place)
        return Hint(nudge, ", ".join(map(in_a_move, state.things)))

    def scene(self, state: Board) -> Scene:
        return scene_of(state, self.result(state))
