"""Whether a game from a file could have come from play."""

from zebradoodle._rules.characters import is_tile
from zebradoodle._rules.dealing import FIRST_DAY
from zebradoodle._rules.engine import board_problem
from zebradoodle._rules.history import SavedGame
from zebradoodle._rules.marks import cells_of, marks_of
from zebradoodle._rules.position import Position
from zebradoodle._wording import printable

_YEARS = range(1970, 9999)


def game_problem(game: SavedGame) -> str | None:
    """The first thing about `game` that no play could have led to."""
    position = game.position
    puzzle = position.puzzle
    turns = len(position.guesses)
    moved = position.gave_up or turns > len(puzzle.opening)
    boards = len(position.boards)
    checks = {
        "a dated game, and no other, has a date": (game.origin == "dated") == bool(game.date),
        f"dailies begin on {FIRST_DAY}": not game.date or game.date >= FIRST_DAY,
        "a year is out of range": all(
            time.year in _YEARS for time in (game.date, game.began, game.moved) if time
        ),
        "a game with a move, and no other, has a time that it began": moved == bool(game.began),
        "a game cannot end before its first move": moved or not game.finished,
        **_word_checks(position),
        "it has more guesses than its budget": puzzle.budget is None or turns <= puzzle.budget,
        "it needs one board for each answer": boards > 0 and len(puzzle.answers) % boards == 0,
        "a hint is for a turn that was not reached": all(0 <= at <= turns for at in game.hints),
        "it holds text that can't be shown": all(
            text == printable(text) for text in _texts(position)
        ),
    }
    problems = [problem for problem, holds in checks.items() if not holds]
    problems.extend(filter(None, (board_problem(board, turns) for board in position.boards)))
    return problems[0] if problems else None


def _word_checks(position: Position) -> dict[str, bool]:
    puzzle, tiles = position.puzzle, position.tiles
    words = {*puzzle.answers, *position.guesses, *(board.answer for board in position.boards)}
    widths = {len(tiles(word)) for word in words}
    used = {*puzzle.given.values(), *(tile for word in words for tile in tiles(word))}
    return {
        "its words differ in length": widths == {puzzle.width} or not position.display.same_width,
        "a word holds something that is not a symbol": all(map(is_tile, used - {" "})),
        "a word is not made of its tiles": all(w == "".join(t) for w, t in position.splits.items()),
        "a given tile is outside the row": all(0 <= at < puzzle.width for at in puzzle.given),
        "a row must have a mark for each tile": all(
            len(marks_of(row)) == len(tiles(guess))
            for board in position.boards
            for guess, row in zip(position.guesses, board.rows, strict=False)
        ),
        "a row holds a mark that the game does not have": all(
            {getattr(part, "mark", part) for row in board.rows for part in row}
            <= position.display.names()
            for board in position.boards
        ),
    }


def _texts(position: Position) -> list[str]:
    display = position.display
    cells = [cell for board in position.boards for row in board.rows for cell in cells_of(row)]
    texts = [text for cell in cells for text in (cell.text, cell.share or "")]
    return [position.puzzle.prompt or "", display.title, *display.columns, *texts]
