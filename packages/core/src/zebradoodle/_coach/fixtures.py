"""The games of a benchmark. Each is that of a seed, so that `deal` can deal it again."""

from collections.abc import Iterator
from itertools import count, islice

from zebradoodle._coach.coachable import deals_in_turn
from zebradoodle._errors import ZebradoodleError
from zebradoodle._game import engine
from zebradoodle._game.chance import Chance, Split
from zebradoodle._game.puzzle import Puzzle
from zebradoodle._guessing.deals import decks
from zebradoodle._guessing.deals.dealing import in_split
from zebradoodle._guessing.dictionary import word_refusal
from zebradoodle._guessing.mode import Mode
from zebradoodle._messages import play as say
from zebradoodle._wording import excerpt

# Where the answers can't simply be dealt in turn, so many games stand for them all.
_SEEDED_GAMES = 100


def seeds_of(mode: Puzzle, opener: str | None, split: Split | None, games: int | None) -> list[int]:
    """So many `games`, or else as many as it takes to deal every answer."""
    if games is not None and games < 1:
        raise ZebradoodleError(f"The number of games must be 1 or more, not {games}")
    if not isinstance(mode, Mode):
        if opener is not None:
            raise ZebradoodleError(f"{mode.title} is not a guessing game, and takes no opener")
        return list(range(games or _SEEDED_GAMES))
    found = _decks(mode, split) if deals_in_turn(mode) else {}
    if opener is not None:
        shape = _shape_of_opener(mode, opener, found)
        found = {shape: found[shape]} if found else {}
    answers = {word for deck in found.values() for word in deck}
    one_pass = sum(-(-len(deck) // mode.boards) for deck in found.values()) or _SEEDED_GAMES
    seeds = _dealing(mode, split, answers) if answers else count()
    return list(islice(seeds, games or (one_pass if mode.game.fixed_answers else 1)))


def _dealing(mode: Mode, split: Split | None, answers: set[str]) -> Iterator[int]:
    """The seeds that deal these answers. On one board, none returns until all have come."""
    waiting = set(answers)
    for seed in count():
        if (first := engine.dealt_from(mode, str(seed), split)[0]) in waiting:
            yield seed
            if mode.boards == 1:
                waiting.remove(first)
                waiting = waiting or set(answers)


def _decks(mode: Mode, split: Split | None) -> dict[decks.Shape, list[str]]:
    """The sound answers of each shape that has enough for a puzzle."""
    chance, sound = Chance("", split=split), {}
    for shape, deck in decks.decks(mode).items():
        sound[shape] = list(in_split(mode, deck, decks.playable(mode, deck, shape), chance))
    if found := {shape: deck for shape, deck in sound.items() if len(deck) >= mode.boards}:
        return found
    raise ZebradoodleError(say.TOO_FEW_ANSWERS(title=mode.title, count=mode.boards))


def _shape_of_opener(mode: Mode, typed: str, found: dict[decks.Shape, list[str]]) -> decks.Shape:
    opener = mode.dictionary.alphabet.read(typed)
    reason: str | None = word_refusal(mode.dictionary, opener)
    shape = decks.shape_of(mode, opener)
    if found and shape not in found:
        reason = f"{mode.title} has no puzzles of length {shape[0]}"
    if reason:
        raise ZebradoodleError(f"“{excerpt(opener)}” can't be the opener: {reason}")
    return shape
