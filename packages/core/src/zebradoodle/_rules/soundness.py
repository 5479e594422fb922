"""Whether a game from a file could have come from play."""

from zebradoodle._rules.alphabet import is_symbol
from zebradoodle._rules.dealing import FIRST_DAY
from zebradoodle._rules.engine import board_fault
from zebradoodle._rules.history import SavedGame

_YEARS = range(1970, 9999)


def game_fault(game: SavedGame) -> str | None:
    position = game.position
    puzzle = position.puzzle
    words = (*puzzle.answers, *position.guesses)
    turns = len(position.guesses)
    moved = position.gave_up or turns > len(puzzle.opening)
    checks = {
        "a dated game, and no other, has a date": (game.origin == "dated") == bool(game.date),
        f"dailies begin on {FIRST_DAY}": not game.date or game.date >= FIRST_DAY,
        "a year is out of range": all(
            time.year in _YEARS for time in (game.date, game.began, game.moved) if time
        ),
        "a game with a move, and no other, has a time that it began": moved == bool(game.began),
        "a game cannot end before its first move": moved or not game.finished,
        "its words differ in length": len(set(map(len, words))) == 1,
        "a word holds something that is not a symbol": all(map(is_symbol, set("".join(words)))),
        "it has more guesses than its budget": puzzle.budget is None or turns <= puzzle.budget,
        "it needs one board for each answer": len(position.boards) == len(puzzle.answers),
        "a hint is for a turn that was not reached": all(0 <= at <= turns for at in game.hints),
    }
    faults = [fault for fault, holds in checks.items() if not holds]
    faults.extend(filter(None, (board_fault(b, puzzle.width, turns) for b in position.boards)))
    return faults[0] if faults else None
