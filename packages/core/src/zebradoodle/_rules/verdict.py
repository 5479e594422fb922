"""What every front end says when a game ends."""

from zebradoodle._rules.engine import Position
from zebradoodle._wording import count

# By how many guesses solved no board.
_CHEERS = ("Wild!", "Dazzling!", "Stripes earned!", "Well spotted!", "Nicely done!")


def headline(position: Position) -> str:
    turns, puzzle = len(position.guesses), position.puzzle
    if position.status != "won":
        return "That one got away"
    if turns == puzzle.budget:
        return "By a whisker!"
    spare = max(0, turns - len(puzzle.opening) - len(position.boards))
    return _CHEERS[min(spare, len(_CHEERS) - 1)]


def verdict(position: Position) -> str:
    boards = position.boards
    if position.status == "won":
        return f"You won in {count(len(position.guesses), 'guess')}."
    how = "You gave up" if position.gave_up else "You lost"
    if len(boards) == 1:
        return f"{how}. The answer was {boards[0].answer}."
    return f"{how}, with {sum(board.solved for board in boards)} of {len(boards)} solved."
