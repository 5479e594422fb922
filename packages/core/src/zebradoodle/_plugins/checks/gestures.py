"""The moves that a scene offers, and finding a gesture whose moves are all refused."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice, permutations
from math import perm
from typing import NamedTuple

from zebradoodle._alphabets.alphabet import unknown
from zebradoodle._errors import Refusal
from zebradoodle._game import engine
from zebradoodle._game.chance import Chance
from zebradoodle._game.drawing import Drawing, TileView, tiles_in
from zebradoodle._game.drawing_problems import checked_drawing, drawing_problem
from zebradoodle._game.engine import Play
from zebradoodle._game.inputs import TextBox, Typing
from zebradoodle._game.puzzle import Puzzle
from zebradoodle._plugins.checks.games import ProblemError, hints, tried, when, while_quick
from zebradoodle._wording import count

_MOST_TRIES = 5000
_MOST_TURNS = 30
_TRIES_A_TURN = 200


class Gesture(NamedTuple):
    """`moves` are in no useful order, and are `whole` if it can make no other."""

    name: str
    moves: Iterable[str]
    whole: bool = True
    word: str = ""
    """The move of a button, which its moves end with."""


def offered(mode: Puzzle, game: Play, chance: Chance) -> Iterator[Gesture]:
    drawing = checked_drawing(mode, game.state)
    for button in drawing["buttons"]:
        yield Gesture(f"The button “{button['label']}”", [button["move"]], word=button["move"])
    if names := completions(mode, game):
        some = chance.shuffled(names)[:_MOST_TRIES]
        yield Gesture("The list of completions", some, whole=len(some) == len(names))
    if not (given := drawing["input"]) or given["kind"] == "typing" or given["kind"] == "text_box":
        return
    tiles, sizes = tiles_in(drawing["parts"]), _sizes(drawing)
    names = chance.shuffled([tile["name"] for tile in tiles if not tile["locked"]])
    whole = sum(perm(len(names), size) for size in sizes) <= _MOST_TRIES

    def moves(ending: str = "") -> Iterator[str]:
        every = chain.from_iterable(permutations(names, size) for size in sizes)
        some = (chance.shuffled(names)[: chance.choice(sizes)] for _ in range(_TRIES_A_TURN))
        for picked in every if whole else some:
            order = _round_locked(tiles, picked) if given["kind"] == "order" else picked
            yield given["separator"].join(order) + ending

    if given["kind"] != "pick" or not given["actions"]:
        yield Gesture(given["kind"].capitalize(), moves(), whole)
        return
    for action in given["actions"]:
        word = action["move"]
        yield Gesture(f"The action “{action['label']}”", moves(f" {word}"), whole, word)


def completions(mode: Puzzle, game: Play) -> list[str]:
    given = mode.scene(game.state).input
    return list(given.completions) if isinstance(given, Typing | TextBox) else []


def any_moves(mode: Puzzle, game: Play, words: Sequence[str] = ()) -> Iterator[str]:
    """Those of a player who tries the scene's gestures at random, and then types `words`."""
    if len(game.own_moves) >= _MOST_TURNS:
        return
    chance = Chance(str((game.answers, game.moves)))
    gestures = chance.shuffled(list(offered(mode, game, chance)))
    for moves in [*(gesture.moves for gesture in gestures), chance.shuffled(words)]:
        yield from (move for move in islice(moves, _TRIES_A_TURN) if move != engine.UNDO)


def check_gestures(mode: Puzzle, games: Sequence[Play]) -> list[str]:
    """Raises `ProblemError` for a gesture that is surely dead. Doubts are returned as notes.

    A rule may refuse a gesture at one turn, so it is tried at each of `games` until it is played.
    """
    alive: set[str] = set()
    refused: dict[str, tuple[Gesture, str, Play]] = {}
    unfinished = (game for game in games if game.open)
    for game in while_quick(unfinished, patience=4):
        drawing = checked_drawing(mode, game.state)
        if not (drawing["input"] or drawing["buttons"] or engine.can_undo(mode, game)):
            raise ProblemError(f"The scene has no input and no button {when(game)}")
        # A scene may always hold its ending, and is then spared some checks as it is drawn.
        if problem := drawing_problem({**drawing, "ending": None}):
            raise ProblemError(f"The scene can't be played {when(game)}: {problem}")
        _check_typing(mode, game, drawing)
        _check_picking(mode, game, drawing)
        for gesture in offered(mode, game, Chance("check")):
            if gesture.name not in alive and (moves := list(gesture.moves)):
                moves += _hint_as_gesture(mode, game, drawing, gesture) or []
                if any(tried(mode, game, move) for move in moves):
                    alive.add(gesture.name)
                refused.setdefault(gesture.name, (gesture, moves[0], game))
    notes = []
    for gesture, move, game in (each for name, each in refused.items() if name not in alive):
        reason = _refusal(mode, game, move)
        found = f"{gesture.name} offers {move}, which is refused {when(game)}: {reason}"
        if _is_dead(mode, game, gesture, move):
            raise ProblemError(f"{found}. No move that it makes is accepted")
        notes.append(f"{found}. The check found no turn at which it is accepted")
    return notes


def _is_dead(mode: Puzzle, game: Play, gesture: Gesture, move: str) -> bool:
    if word := gesture.word:
        # Its turn may not have come, unless the rules take it for nonsense.
        reason = _refusal(mode, game, move).upper().replace(word.upper(), "")
        return any(
            _refusal(mode, game, move.removesuffix(word) + junk).upper().replace(junk, "") == reason
            for junk in ("#", "Q" * len(word))
        )
    drawing = checked_drawing(mode, game.state)
    return gesture.whole or _hint_as_gesture(mode, game, drawing, gesture) is not None


def _hint_as_gesture(
    mode: Puzzle, game: Play, drawing: Drawing, gesture: Gesture
) -> list[str] | None:
    """The hint's tiles as the gesture would name them, if it can. None if it names no tiles."""
    given, tiles = drawing["input"], tiles_in(drawing["parts"])
    if not given or given["kind"] == "typing" or given["kind"] == "text_box" or gesture.word:
        return None
    texts = [tile["text"] for tile in tiles]
    names = {
        t["text"].upper(): t["name"] for t in tiles if t["text"] and texts.count(t["text"]) == 1
    }
    names |= {tile["name"].upper(): tile["name"] for tile in tiles}
    pattern = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    for move in map(str.upper, hints(mode, game)):
        if not re.search(r"\w", re.sub(pattern, "", move)):
            picked = [names[name] for name in re.findall(pattern, move)]
            fits = given["kind"] == "order" or len(picked) in _sizes(drawing)
            return [given["separator"].join(picked)] if fits else []
    return None


def _check_typing(mode: Puzzle, game: Play, drawing: Drawing) -> None:
    if not isinstance(typing := mode.scene(game.state).input, Typing):
        return
    width = next(part["width"] for part in drawing["parts"] if part["kind"] == "boards")
    for move in set(hints(mode, game)) - {button["move"] for button in drawing["buttons"]}:
        typed = typing.alphabet.split(typing.alphabet.read(move))
        if move != engine.UNDO and (len(typed) > width or unknown(typing.alphabet, "".join(typed))):
            raise ProblemError(f"A hint offers {move}, which Typing can't make {when(game)}")


def _check_picking(mode: Puzzle, game: Play, drawing: Drawing) -> None:
    """An order is spared, since it is the same whichever of two like tiles comes first."""
    if not (given := drawing["input"]) or (given["kind"] != "pick" and given["kind"] != "swap"):
        return
    names = [tile["name"].upper() for tile in tiles_in(drawing["parts"]) if not tile["locked"]]
    if twin := next((name for name in names if names.count(name) > 1), None):
        raise ProblemError(
            f"Two tiles are named {twin} {when(game)}, so a move can't tell them apart. "
            "Give Tiles by_place=True, or give each Tile a name"
        )
    actions = given["actions"] if given["kind"] == "pick" else []
    ending = "|".join(f" {re.escape(action['move'].upper())}$" for action in actions)
    for move in set(hints(mode, game)) - {button["move"] for button in drawing["buttons"]}:
        picked = re.sub(ending, "", move.upper()).split(given["separator"].strip() or None)
        if all(name.strip() in names for name in picked) and len(picked) not in _sizes(drawing):
            raise ProblemError(
                f"A hint offers {move}, which {given['kind'].capitalize()} can't make "
                f"{when(game)}: it does not take {count(len(picked), 'tile')}"
            )


def _sizes(drawing: Drawing) -> Sequence[int]:
    """How many tiles the player may take in one gesture."""
    given = drawing["input"]
    free = sum(not tile["locked"] for tile in tiles_in(drawing["parts"]))
    if given and given["kind"] == "pick":
        return range(given["count"], min(given["most"], free) + 1)
    return [2] if given and given["kind"] == "swap" else [free]


def _round_locked(tiles: Sequence[TileView], picked: Iterable[str]) -> list[str]:
    rest = iter(picked)
    return [tile["name"] if tile["locked"] else next(rest) for tile in tiles]


def _refusal(mode: Puzzle, game: Play, move: str) -> str:
    try:
        engine.play(mode, game, move)
    except Refusal as refusal:
        return str(refusal).rstrip(".")
    return ""
