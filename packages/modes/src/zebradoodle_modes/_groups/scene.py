"""What a game of groups looks like."""

from collections.abc import Sequence

from zebradoodle import (
    Cell,
    CustomMark,
    Ending,
    Meter,
    Part,
    Pick,
    Result,
    Scene,
    Table,
    Text,
    Tile,
    Tiles,
    message,
)
from zebradoodle_modes._groups.board import MISTAKES, SIZE, Board, Group, rows
from zebradoodle_modes._names import in_a_move

MARKS = (
    CustomMark("easy", message("The easiest group"), colour="yellow", sign="1"),
    CustomMark("medium", message("The second group"), colour="green", sign="2"),
    CustomMark("hard", message("The third group"), colour="blue", sign="3"),
    CustomMark("tricky", message("The trickiest group"), colour="purple", sign="4"),
)
_SQUARES = "🟨🟩🟦🟪"


def scene_of(board: Board, result: Result | None) -> Scene:
    count = len(board.mistakes)
    meter = Meter(count, message("mistakes"), MISTAKES if count <= MISTAKES else None)
    tiles = [[Tile(word, name=in_a_move(word)) for word in row] for row in rows(board.left)]
    wrong = [
        Text(message("{miss}: {words}", miss=_miss(board, pick), words=_listed(pick)))
        for pick in board.mistakes[-MISTAKES:]
    ]
    parts: list[Part] = [
        meter,
        *([_bands(board, board.found)] if board.found else []),
        *([Tiles(tiles, shuffle=True)] if tiles else []),
        *(wrong if tiles else []),
    ]
    missed = bool(board.picks) and board.picks[-1] in board.mistakes
    return Scene(
        parts,
        Pick(SIZE, message("Pick four words")) if tiles else None,
        prompt=message("Find four groups of four"),
        notice=_miss(board, board.picks[-1]) if missed else "",
        wrong=missed,
        ending=result and _ending(board, result, meter),
    )


def _miss(board: Board, pick: Sequence[str]) -> str:
    return message("One away") if board.nearest(pick) == SIZE - 1 else message("Not a group")


def _bands(board: Board, groups: Sequence[Group]) -> Table:
    marks = dict(zip(board.groups, MARKS, strict=True))
    return Table([[Cell(g.label, marks[g]), Cell(_listed(g.words), marks[g])] for g in groups])


def _listed(words: Sequence[str]) -> str:
    return (" · " if "," in "".join(words) else ", ").join(words)


def _ending(board: Board, result: Result, meter: Meter) -> Ending:
    square = {word: _SQUARES[n] for n, group in enumerate(board.groups) for word in group.words}
    squares = ["".join(map(square.__getitem__, pick)) for pick in board.picks]
    parts: list[Part] = [meter, _bands(board, [*board.found, *board.hidden])]
    if not result.won:
        verdict = message("You found {count} of 4 groups.", count=len(board.found))
        return Ending(verdict, parts, score="X", squares=squares)
    score = message("{count} mistake", "{count} mistakes", count=result.score)
    if result.score:
        verdict = message("You found all four groups, with {mistakes}.", mistakes=score)
    else:
        verdict = message("You found all four groups, with no mistakes.")
    praises = [message("Perfect!"), message("Great!"), message("Well done!"), message("Phew!")]
    praise = praises[min(result.score, MISTAKES - 1)]
    return Ending(verdict, parts, headline=praise, score=score, squares=squares)
