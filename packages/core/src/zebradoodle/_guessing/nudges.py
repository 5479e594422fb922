"""The gentlest hint of a guessing game: a little of the answer itself."""

from zebradoodle._guessing.dictionary import definition
from zebradoodle._guessing.mode import Mode
from zebradoodle._guessing.position import Position
from zebradoodle._guessing.reading import known
from zebradoodle._messages import message
from zebradoodle._messages import play as say

_MOST_WORDS = 5
_FEWEST_UNKNOWN = 3  # with fewer places left, one tile would all but tell the answer


def nudge(mode: Mode, position: Position, is_first: bool) -> str | None:
    """How the definition begins, if this `is_first` of a game's hints. Otherwise one tile."""
    if not (mode.game.fixed_answers and (boards := position.open_boards())):
        return None
    unguessed = (word for word in position.hidden()[boards[0]] if word not in position.guesses)
    if (answer := next(unguessed, None)) is None:
        return None
    text = (is_first and _meaning(mode, position, answer)) or _tile(
        mode, position, boards[0], answer
    )
    if text and len(position.boards) > 1:
        return say.SENTENCES(parts=[message("Board {number}.", number=boards[0] + 1), text])
    return text


def _meaning(mode: Mode, position: Position, answer: str) -> str | None:
    text = definition(mode.dictionary, answer) or ""
    words = text.split()
    start = " ".join(words[: min(_MOST_WORDS, len(words) - 1)]).rstrip(",;:")
    tells = answer[:4] in mode.dictionary.alphabet.read(start)
    if len(words) < 4 or tells or text in (position.setup.prompt or ""):
        return None
    return say.NUDGE_MEANING(words=start)


def _tile(mode: Mode, position: Position, board: int, answer: str) -> str | None:
    setup, show = position.setup, mode.dictionary.alphabet.show
    placed = known(mode, position.clues(position.boards[board]), setup.width).placed
    found = {*setup.given, *(place for place, tile in enumerate(placed) if tile)}
    tiles = enumerate(position.tiles(answer))
    unknown = {place: tile for place, tile in tiles if place not in found and not tile.isspace()}
    if len(unknown) < _FEWEST_UNKNOWN:
        return None
    tried = {tile for guess in position.guesses for tile in position.tiles(guess)}
    if untried := set(unknown.values()) - tried:
        return say.NUDGE_TILE(tile=show(min(untried)))
    return say.NUDGE_PLACE(place=min(unknown) + 1, tile=show(unknown[min(unknown)]))
