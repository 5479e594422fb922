"""Advice on a game played elsewhere, whose clues may have been copied wrongly."""

from collections.abc import Sequence

from zebradoodle._coach.advice import SUGGESTIONS, Adviser
from zebradoodle._coach.clues import Clues, Trail
from zebradoodle._coach.notation import Turn
from zebradoodle._coach.results import Candidates, Solution
from zebradoodle._errors import ZebradoodleError
from zebradoodle._rules.difficulty import Difficulty
from zebradoodle._rules.marks import Mark, Row, solves


def solve(adviser: Adviser, turns: Sequence[Turn], difficulty: Difficulty) -> Solution:
    mode = adviser.mode
    boards: list[Candidates | None] = []
    trails = []
    for board in range(mode.boards):
        rows = {
            n: (guess, row) for n, (guess, marks) in enumerate(turns, 1) if (row := marks[board])
        }
        trail = tuple(rows.values())
        if not _possible(adviser, trail):
            place = f" on board {board + 1}" if mode.boards > 1 else ""
            raise ZebradoodleError(_conflict(adviser, rows, place))
        if turns and not trail:
            boards.append(None)
        elif trail and solves(trail[-1][1]):
            boards.append(Candidates(1, (trail[-1][0],), solved=True))
        else:
            boards.append(adviser.candidates(trail))
            trails.append(trail)
    # The other game may allow more guesses than this one.
    left = mode.budget - len(turns) if mode.budget and mode.budget > len(turns) else None
    clues = Clues(adviser.lexicon.table.width, tuple(trails), left, difficulty)
    remaining = sum(board.remaining for board in boards if board)
    return Solution(remaining, tuple(adviser.suggestions(clues, SUGGESTIONS)), tuple(boards))


def _possible(adviser: Adviser, trail: Trail) -> bool:
    if len(adviser.lexicon.candidates(trail)):
        return True
    # The other game's answer may be a word that we do not list.
    answer, last = trail[-1]
    return solves(last) and all(tuple(adviser.mode.scorer(g, answer)) == row for g, row in trail)


def _conflict(adviser: Adviser, rows: dict[int, tuple[str, Row]], place: str) -> str:
    """Name the first row that leaves nothing, and the earlier row that it contradicts."""
    numbers, trail = list(rows), tuple(rows.values())
    end = next(end for end in range(len(trail)) if not _possible(adviser, trail[: end + 1]))
    names = {
        n: f"{n} ({guess}:{''.join('BYG'[list(Mark).index(Mark(str(m)))] for m in row)})"
        for n, (guess, row) in rows.items()
    }
    culprit = f"Row {names[numbers[end]]}"
    if not _possible(adviser, (trail[end],)):
        return f"{culprit} is impossible{place}: no word in the list gives those marks"
    for earlier in numbers[:end]:
        if not _possible(adviser, (rows[earlier], trail[end])):
            return f"{culprit} conflicts with row {names[earlier]}{place}: no word fits both"
    return f"{culprit} conflicts with the rows before it{place}: no word fits them all"
