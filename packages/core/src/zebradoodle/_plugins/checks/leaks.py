"""Finding a scene that gives its answer away.

Some answers are rightly on show, such as the ends of a ladder or the options of a quiz. So one
counts as given away only if copying it wins, and it is in the same place in every puzzle.
A puzzle that has `secrets` says what counts.
"""

import base64
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, islice
from typing import Any

from zebradoodle._game import engine
from zebradoodle._game.chance import Chance
from zebradoodle._game.drawing import tiles_in
from zebradoodle._game.drawing_problems import checked_drawing
from zebradoodle._game.engine import Play
from zebradoodle._game.puzzle import Puzzle
from zebradoodle._plugins.checks.games import ProblemError, hints, tried, walk
from zebradoodle._plugins.checks.gestures import any_moves, completions

# A fair choice of two falls in the same place so often once in 30,000 checks.
_DEALS = 16
_MOST_ANSWERS = 12
_MOST_TURNS = 200
_START = "at the start"
_SHARE = "the share text"
_OPTIONS = re.compile("rows|items|buttons|actions|completions")
_NOT_SAID = {"ending", "legend", "kind", "how", "mark", "marks", "state", "direction"}

_Sighting = tuple[int, str, object]
"""Which of the answers, in which field of the scene, and where in its text."""


def check_leaks(mode: Puzzle, words: Sequence[str]) -> None:
    """`words` are the answers of other puzzles, to make wrong guesses with."""
    suspects: dict[str, set[_Sighting]] = {}
    seen: dict[str, list[dict[_Sighting, str]]] = {}
    puzzles = set()
    for number in range(_DEALS):
        start = engine.begin(mode, mode.deal(Chance(f"leak {number}")))
        puzzles.add(start.answers)
        for stage, game in _stages(mode, start, words):
            if suspects.get(stage, True):
                found = dict(_sightings(mode, start, game))
                suspects[stage] = suspects.get(stage, set(found)).intersection(found)
                seen.setdefault(stage, []).append(found)
        if not any(suspects.values()):
            return
    for stage, sightings in suspects.items():
        for sighting in sorted(sightings, key=str):
            texts = [found[sighting] for found in seen[stage]]
            # With only one puzzle, an option is always in the same place.
            alone = len(puzzles) == 1 and not _OPTIONS.search(sighting[1])
            if len(texts) >= _DEALS * 3 // 4 and (len(set(texts)) > 1 or alone):
                where = "Ending's verdict or parts" if sighting[1] == _SHARE else "Ending"
                raise ProblemError(
                    f"The scene gives the answer away {stage}: {texts[0]} is in {sighting[1]}. "
                    f"Tell it only in the {where}, or else have secrets(state) say what is hidden"
                )


def _stages(mode: Puzzle, start: Play, words: Sequence[str]) -> Iterator[tuple[str, Play]]:
    yield _START, start
    yield "after giving up", engine.give_up(mode, start)

    def wrong_moves(mode: Puzzle, game: Play) -> Iterator[str]:
        tries = ((move, tried(mode, game, move)) for move in any_moves(mode, game, words))
        return (move for move, after in tries if after and after.status != "won")

    for turn, game in enumerate(walk(mode, start, wrong_moves), 1):
        if game.result:
            yield "after a loss", game
        elif turn <= 2:
            yield f"after move {turn}", game

    def right_moves(mode: Puzzle, game: Play) -> Sequence[str]:
        return hints(mode, game) or game.answers[len(game.own_moves) :]

    turns = islice(walk(mode, start, right_moves), _MOST_TURNS)
    if won := next((game for game in turns if game.status == "won"), None):
        yield "after a win", won


def _sightings(mode: Puzzle, start: Play, game: Play) -> Iterator[tuple[_Sighting, str]]:
    drawing, won = checked_drawing(mode, game.state), game.status == "won"
    # A winner may see anything, but those whom they share it with have yet to play.
    texts = [] if won else list(_texts({**drawing, "completions": completions(mode, game)}))
    if game.result and (ending := drawing["ending"]):
        texts.append((_SHARE, _words(" ".join([ending["score"], *ending["squares"]]))))
    played = set() if won else {"".join(_words(move)) for move in game.moves}
    if declared := hasattr(mode, "secrets"):
        answers = list(mode.secrets((start if won else game).state))[:_MOST_ANSWERS]
    else:
        answers = [*hints(mode, start), *start.answers[:_MOST_ANSWERS]]
    if answers and game is start:
        yield from _tiles_in_order(mode, start)
    first = [] if game is start or won else list(_texts(checked_drawing(mode, start.state)))
    on_show = {
        number: places
        for number, answer in enumerate(answers)
        if "".join(_words(answer)) not in played
        and (places := list(_places(answer, texts)))
        and not any(_places(answer, first))
    }
    all_win = _wins(mode, start, list(dict.fromkeys(answers[number] for number in on_show)))
    for number, places in on_show.items():
        answer = answers[number]
        if declared:
            yield from (
                ((number, re.sub(r"\]\..*", "]", path), None), answer) for path, _ in places
            )
        elif all_win or _wins(mode, start, [answer]) or _wins(mode, start, dict.fromkeys(answer)):
            yield from (((number, *place), answer) for place in places)


def _tiles_in_order(mode: Puzzle, start: Play) -> Iterator[tuple[_Sighting, str]]:
    """Tiles that win as they lie, though the order matters."""
    drawing = checked_drawing(mode, start.state)
    given, names = drawing["input"], [tile["name"] for tile in tiles_in(drawing["parts"])]
    if not given or (given["kind"] != "order" and given["kind"] != "pick"):
        return
    size = min(given["most"], len(names)) if given["kind"] == "pick" else len(names)

    def wins(order: Sequence[str]) -> bool:
        picks = (order[at : at + size] for at in range(0, len(order), size))
        return _wins(mode, start, map(given["separator"].join, picks))

    if size > 1 and wins(names) and not all(wins(Chance(seed).shuffled(names)) for seed in "123"):
        texts = [tile["text"] for tile in tiles_in(drawing["parts"])]
        yield (0, "the order of its tiles", None), ", ".join(texts)


def _wins(mode: Puzzle, game: Play, moves: Iterable[str]) -> bool:
    """Whether each move is accepted, and the last one wins."""
    for move in moves:
        if game.result or not (after := tried(mode, game, move)):
            return False
        game = after
    return game.status == "won"


def _texts(value: Any, path: str = "scene") -> Iterator[tuple[str, list[str]]]:
    """The words of each field of a drawing, and of each part's tiles read as one text."""
    if isinstance(value, list):
        for number, each in enumerate(value):
            yield from _texts(each, f"{path}[{number}]")
    elif isinstance(value, dict):
        kind = value.get("kind")
        if kind == "tiles":
            yield f"{path}.rows", _words(" ".join(tile["text"] for tile in tiles_in([value])))  # type: ignore[list-item]
        elif kind == "grid":
            yield path, _words(" ".join(line["text"] for line in value["lines"]))
        elif kind == "picture":
            data = base64.b64decode(value["url"].partition(",")[2])
            value = {"alt": value["alt"], "data": " ".join(re.findall(r"\w{3,}", repr(data), re.A))}
        for key in value.keys() - _NOT_SAID - {"shapes"}:
            yield from _texts(value[key], f"{path}.{key}")
    elif isinstance(value, str) or type(value) is int:
        yield path, _words(str(value))


def _places(answer: str, texts: Iterable[tuple[str, list[str]]]) -> Iterator[tuple[str, object]]:
    """Each place is told in three ways, since the words round it may differ between puzzles."""
    wanted = "".join(_words(answer))
    for path, words in texts:
        if wanted and wanted in (joined := "".join(words)):
            edges = {at: n for n, at in enumerate(accumulate(map(len, words), initial=0))}
            for at, first in edges.items():
                if joined.startswith(wanted, at) and (end := edges.get(at + len(wanted))):
                    yield from ((path, place) for place in (first, end - len(words) - 1))
                    yield path, words[first - 1] if first else ""


def _words(text: str) -> list[str]:
    return re.findall(r"\w+|[^\w\s,]", text.casefold())
