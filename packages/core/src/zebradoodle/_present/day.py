"""Today's dailies of the player's own few games: what is left, and one text to share."""

from collections.abc import Sequence
from typing import NamedTuple

from zebradoodle._game.history import SavedGame
from zebradoodle._guessing.position import Position
from zebradoodle._guessing.scenes import share
from zebradoodle._messages import message

_MOST_NAMED = 5


class Daily(NamedTuple):
    title: str
    game: SavedGame | None


def progress(dailies: Sequence[Daily]) -> str:
    left = [title for title, game in dailies if not (game and game.finished)]
    if not dailies:
        return message("Pick a puzzle, any puzzle.")
    if not left:
        return message("Your games are finished. More at midnight.")
    if len(left) > _MOST_NAMED:
        done, due = len(dailies) - len(left), len(dailies)
        return message("{done:,} of {due:,} finished.", done=done, due=due)
    return message("Left today: {titles:and}.", titles=left)


def share_text(number: int, dailies: Sequence[Daily]) -> str | None:
    """A line for each that is finished. Like any share text, it is the same in every language."""
    lines = [_line(title, game) for title, game in dailies if game and game.finished]
    return "\n".join([f"Zebradoodle {number:,}", "", *lines]) if lines else None


def _line(title: str, game: SavedGame) -> str:
    play = game.play
    assert play.result is not None
    if not play.result.won:
        score = "❌"
    elif isinstance(play.state, Position):
        score = f"✅ {share.score(play.state)}"
    else:
        ending = game.shown and game.shown["scene"]["ending"]
        score = f"✅ {(ending and ending['score']) or play.result.score}"
    return f"{title} {score}{' 💡' if game.hints else ''}"
