"""Whether a game from a file could have come from play."""

from collections.abc import Iterator, Sequence, Set
from functools import lru_cache
from itertools import chain
from operator import eq

from zebradoodle._alphabets.characters import is_tile
from zebradoodle._game.drawing_problems import drawing_problem
from zebradoodle._game.history import FIRST_DAY, SavedGame
from zebradoodle._game.marks import Cell
from zebradoodle._guessing.playing import board_problem
from zebradoodle._guessing.position import Position
from zebradoodle._guessing.rows import Row, marks_of
from zebradoodle._wording import printable

_YEARS = range(1970, 9999)


def game_problem(game: SavedGame) -> str | None:
    """The first thing about `game` that no play could have led to."""
    play = game.play
    moved = play.gave_up or bool(play.own_moves)
    checks = {
        "a dated game, and no other, has a date": (game.origin == "dated") == bool(game.date),
        f"dailies begin on {FIRST_DAY}": not game.date or game.date >= FIRST_DAY,
        "a year is out of range": all(
            time.year in _YEARS for time in (game.date, game.began, game.moved) if time
        ),
        "a game with a move has a time that it began": bool(game.began) or not moved,
        "only a lost game is played on": not (play.offer or play.lost_after)
        or (play.status == "lost" and (play.lost_after or 0) <= len(play.moves)),
        "a game cannot end before its first move": moved or not game.finished,
    }
    if not isinstance(position := play.state, Position):
        texts = _strings([play.answers, play.moves, game.shown])
        checks["it holds text that can't be shown"] = all(t == printable(t) for t in texts)
        checks["its scene can't be drawn"] = not (
            game.shown and drawing_problem(game.shown["scene"])
        )
        return next((problem for problem, holds in checks.items() if not holds), None)
    setup, turns, boards = position.setup, len(position.guesses), len(position.boards)
    parts = set[str | Cell]().union(*chain.from_iterable(_written(position)))
    checks |= {
        "a game with no move has no time that it began": moved or not game.began,
        **_word_checks(position, parts),
        "it has more guesses than its budget": setup.budget is None or turns <= setup.budget,
        "rows that are left out must be the usual ones": not position.usual_rows
        or position.display.same_width,
        "it needs one board for each answer": boards > 0 and len(setup.answers) % boards == 0,
        "a hint is for a turn that was not reached": all(0 <= at <= turns for at in game.hints),
        "it holds text that can't be shown": all(
            text == printable(text) for text in _texts(position, parts)
        ),
    }
    problems = [problem for problem, holds in checks.items() if not holds]
    problems.extend(filter(None, (board_problem(board, turns) for board in position.boards)))
    return problems[0] if problems else None


def _strings(value: object) -> Iterator[str]:
    """Every text in a document. Share text may hold the right-to-left mark."""
    if isinstance(value, str):
        yield value.replace("\u200f", "")
    elif isinstance(value, dict | list | tuple):
        for part in value.items() if isinstance(value, dict) else value:
            yield from _strings(part)


def _word_checks(position: Position, parts: Set[str | Cell]) -> dict[str, bool]:
    setup, tiles = position.setup, position.tiles
    words = {*setup.answers, *position.guesses, *(board.answer for board in position.boards)}
    widths = set(map(len, map(tiles, words)))
    guess_widths = [len(tiles(guess)) for guess in position.guesses]
    used = set(setup.given.values()).union(*map(tiles, words))
    return {
        "its words differ in length": widths == {setup.width} or not position.display.same_width,
        "a word holds something that is not a symbol": all(map(is_tile, used - {" "})),
        "a word is not made of its tiles": all(w == "".join(t) for w, t in position.splits.items()),
        "a given tile is outside the row": all(0 <= at < setup.width for at in setup.given),
        "a row must have a mark for each tile": all(
            all(map(eq, map(_width, rows), guess_widths)) for rows in _written(position)
        ),
        "a row holds a mark that the game does not have": (
            {getattr(part, "mark", part) for part in parts} <= position.display.names()
        ),
    }


# A long history has the same few rows many times over.
@lru_cache(4096)
def _width(row: Row) -> int:
    return len(marks_of(row))


def _texts(position: Position, parts: Set[str | Cell]) -> list[str]:
    display = position.display
    cells = [part for part in parts if isinstance(part, Cell)]
    texts = [text for cell in cells for text in (cell.text, cell.share or "")]
    return [position.setup.prompt or "", display.title, *display.columns, *texts]


def _written(position: Position) -> list[Sequence[Row]]:
    """Each board's rows, if the file spells them out. The usual scorer's are worked out afresh."""
    return [] if position.usual_rows else [board.rows for board in position.boards]
