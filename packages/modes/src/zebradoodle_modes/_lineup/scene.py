"""What a game of lineup looks like."""

from itertools import zip_longest

from zebradoodle import CustomMark, Ending, Meter, Order, Part, Result, Scene, Tile, Tiles, message
from zebradoodle_modes._lineup.board import TRIES, Board
from zebradoodle_modes._names import in_a_move

PLACED = CustomMark("correct", message("In the right place"))


def scene_of(board: Board, result: Result | None) -> Scene:
    count = len(board.tries)
    meter = Meter(count, message("tries"), TRIES if count <= TRIES else None)
    right = message("{count} of the six in the right place", count=len(board.placed))
    return Scene(
        [meter, Tiles([[_tile(board, thing)] for thing in board.order])],
        Order(message("Put them in order")),
        prompt=board.measure,
        notice=right if board.tries and board.order != board.things else "",
        ending=result and _ending(board, result, meter),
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
        verdict = message(
            "You placed {count} of the six. This is the order.", count=len(board.placed)
        )
        return Ending(verdict, parts, score=f"X/{TRIES}", squares=squares)
    verdict = message(
        "You found the order in {count} try.",
        "You found the order in {count} tries.",
        count=result.score,
    )
    praises = [message("Perfect!"), message("Well done!"), message("Phew!")]
    praise, score = praises[min(result.score, TRIES) - 1], f"{result.score}/{TRIES}"
    return Ending(verdict, parts, headline=praise, score=score, squares=squares)
