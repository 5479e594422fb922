"""Put six things in order by a stated measure, in three tries."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from zebradoodle import (
    CustomMark,
    Ending,
    Hint,
    Meter,
    Order,
    Part,
    Puzzle,
    Refusal,
    Result,
    Scene,
    Tile,
    Tiles,
    message,
)
from zebradoodle_modes._names import check_distinct, in_a_move, mixed, named, tidy

SIZE = 6
TRIES = 3
PLACED = CustomMark("correct", message("In the right place"))


class Board(NamedTuple):
    measure: str
    things: tuple[str, ...]
    """In their true order, as are any `values`."""
    values: tuple[str, ...]
    start: tuple[str, ...]
    tries: tuple[tuple[str, ...], ...] = ()
    gave_up: bool = False

    @property
    def order(self) -> tuple[str, ...]:
        return self.tries[-1] if self.tries else self.start

    @property
    def placed(self) -> list[str]:
        """The things that a try has shown to be in the right place."""
        pairs = zip(self.order, self.things, strict=True)
        return [thing for thing, right in pairs if self.tries and thing == right]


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
        return Result(won, tries, best=1) if won or tries >= TRIES or state.gave_up else None

    def hint(self, state: Board) -> Hint:
        place, thing = next(it for it in enumerate(state.things, 1) if it[1] not in state.placed)
        nudge = message("{name} comes {place:ordinal}.", name=thing, place=place)
        return Hint(nudge, ", ".join(map(in_a_move, state.things)))

    def scene(self, state: Board) -> Scene:
        count, result = len(state.tries), self.result(state)
        meter = Meter(count, message("tries"), TRIES if count <= TRIES else None)
        right = message("{count} of 6 in the right place", count=len(state.placed))
        return Scene(
            [meter, Tiles([[_tile(state, thing)] for thing in state.order])],
            Order(message("Put them in order")),
            prompt=state.measure,
            notice=right if state.tries and state.order != state.things else "",
            ending=result and _ending(state, result, meter),
        )


def _tile(board: Board, thing: str, value: str = "") -> Tile:
    if thing in board.placed:
        return Tile(thing, PLACED, name=in_a_move(thing), note=value, locked=True)
    places = sorted({order.index(thing) + 1 for order in board.tries})
    tried = message("Not in place {places:list}", places=places) if places else ""
    return Tile(thing, name=in_a_move(thing), note=value or tried)


def _ending(board: Board, result: Result, meter: Meter) -> Ending:
    tiles = [
        [_tile(board, thing, value)]
        for thing, value in zip_longest(board.things, board.values, fillvalue="")
    ]
    parts: list[Part] = [meter, Tiles(tiles)]
    squares = [
        "".join("🟩" if a == b else "⬜" for a, b in zip(order, board.things, strict=True))
        for order in board.tries
    ]
    if not result.won:
        verdict = message("You placed {count} of 6. This is the order.", count=len(board.placed))
        return Ending(verdict, parts, score=f"X/{TRIES}", squares=squares)
    verdict = message(
        "You found the order in {count} try.",
        "You found the order in {count} tries.",
        count=result.score,
    )
    praises = [message("Perfect!"), message("Well done!"), message("Phew!")]
    praise, score = praises[min(result.score, TRIES) - 1], f"{result.score}/{TRIES}"
    return Ending(verdict, parts, headline=praise, score=score, squares=squares)
