"""The scene of a guessing game. It needs no mode, though it says more with one."""

from __future__ import annotations

import heapq
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from typing import TYPE_CHECKING, NamedTuple

from zebradoodle._alphabets.alphabet import Alphabet
from zebradoodle._game.inputs import Typing
from zebradoodle._game.marks import Mark
from zebradoodle._game.scene import Boards, Ending, Grid, GridState, Known, Line, Meter, Part, Scene
from zebradoodle._guessing import playing
from zebradoodle._guessing.dictionary import spelling, tile_noun
from zebradoodle._guessing.position import MOST_SHOWN, Position
from zebradoodle._guessing.reading import known
from zebradoodle._guessing.rows import cells_of, marks_of
from zebradoodle._guessing.rulebook import once_per_mode
from zebradoodle._guessing.rules import Board, Clues
from zebradoodle._guessing.scenes import ending, share
from zebradoodle._messages import play as say

if TYPE_CHECKING:
    from zebradoodle._guessing.mode import Mode

_NEAREST = 16
_REMEMBERED = 4096
_MOST_COMPLETIONS = 5000


class _Forms(NamedTuple):
    accented: str
    spelt: str
    faces: Sequence[str]


@once_per_mode
def _speller(mode: Mode) -> Callable[[Alphabet, str], _Forms]:
    """A game's guesses are written out again in each of its views."""

    @lru_cache(_REMEMBERED)
    def forms(alphabet: Alphabet, word: str) -> _Forms:
        accented = spelling(mode.dictionary, word)
        return _Forms(accented, alphabet.show(accented), alphabet._faces(accented))

    return forms


class Words:
    """How the words of one game are written out."""

    def __init__(self, mode: Mode | None, position: Position) -> None:
        self.alphabet = alphabet = mode and playing.alphabet_for(mode, position.setup)
        self.shown = alphabet.show if alphabet else str
        self._tiles = position.tiles
        self._forms: Callable[[str], _Forms] = (
            partial(_speller(mode), alphabet) if mode and alphabet else lambda w: _Forms(w, w, ())
        )

    def spelt(self, word: str) -> str:
        return self._forms(word).spelt

    def written(self, word: str) -> str:
        """In lower case, as a dictionary has it."""
        accented = self._forms(word).accented
        # The list's own lower case is kept, as Turkish I is not the capital of i.
        return accented if accented != word else self.shown(word).lower()

    def faces(self, word: str) -> list[str]:
        tiles, faces = self._tiles(word), self._forms(word).faces
        # The tiles that were stored stand, if this version of Unicode would split differently.
        return list(faces if len(faces) == len(tiles) else tiles)


def scene_of(mode: Mode | None, position: Position) -> Scene:
    setup, display, words = position.setup, position.display, Words(mode, position)
    rows = [(words.faces(guess), words.spelt(guess)) for guess in position.guesses]
    hidden = position.hidden()

    def grid(index: int) -> Grid:
        board = position.boards[index]
        return Grid(
            [
                Line(faces, marks_of(row), cells_of(row), text=text)
                for (faces, text), row in zip(rows, board.rows, strict=False)
            ],
            display.columns,
            number=index + 1,
            state=_state(position, board),
            known=known(mode, position.clues(board), setup.width) if mode else Known(),
            answer=", ".join(map(words.spelt, hidden[index])) if board.solved else None,
        )

    grids, left = list(map(grid, _shown(position))), len(position.open_boards())
    boards = Boards(
        grids,
        setup.width,
        height=setup.budget,
        same_width=display.same_width,
        given=setup.given,
        total=len(position.boards),
        note=say.NEAREST(shown=len(grids), left=left) if left > len(grids) else "",
        just_solved=_just_solved(position, rows[-1][1]) if rows and position.boards[1:] else "",
        cheer=not display.more_is_better,  # There, the last row is the one that was caught.
    )
    return Scene(
        [*_meters(position), boards],
        typing_of(mode, position, _shared_keys(mode, position, grids)) if mode else None,
        prompt=setup.prompt,
        ending=None if position.status == "playing" else _ending(mode, position, words, boards),
        marks=display.explained(tile_noun(words.alphabet) if words.alphabet else "symbol"),
        direction=display.direction,
    )


def _state(position: Position, board: Board) -> GridState:
    if board.solved:
        return "solved"
    if position.status != "playing":
        return "missed"
    return "locked" if board.locked else "open"


def _just_solved(position: Position, guess: str) -> str:
    turns, boards = len(position.guesses), enumerate(position.boards, 1)
    numbers = [number for number, board in boards if board.solved and len(board.rows) == turns]
    if len(numbers) == 1:
        return say.SOLVED_BOARD(guess=guess, number=numbers[0])
    return say.SOLVED_BOARDS(guess=guess, count=len(numbers)) if numbers else ""


def _meters(position: Position) -> list[Part]:
    played, budget, boards = len(position.guesses), position.setup.budget, position.boards
    spent = Meter(played, say.GUESSES(count=budget or played), budget)
    if len(boards) == 1:
        return [spent]
    return [Meter(sum(board.solved for board in boards), say.SOLVED(), len(boards)), spent]


def typing_of(mode: Mode, position: Position, keys: Mapping[str, str] | None = None) -> Typing:
    """The scene's input. `keys` are the marks of its keys."""
    turn, budget = len(position.guesses) + 1, position.setup.budget
    return Typing(
        playing.alphabet_for(mode, position.setup),
        say.TURN_OF(turn=turn, budget=budget) if budget else say.TURN(turn=turn),
        keys=keys or {},
        completions=() if mode.same_width else _completions(mode),
    )


@once_per_mode
def _completions(mode: Mode) -> list[str]:
    """Every legal guess, if there are few enough to pick from."""
    guesses, alphabet = getattr(mode.dictionary, "guesses", ()), mode.dictionary.alphabet
    few = len(guesses) <= _MOST_COMPLETIONS
    return sorted({alphabet.show(alphabet.read(guess)) for guess in guesses}) if few else []


def _shared_keys(mode: Mode, position: Position, grids: Sequence[Grid]) -> dict[str, str]:
    """The marks that keys have on every open board, shown or not. With none open, on them all."""
    turns, read = _telling_turns(mode, position), {grid.number - 1: grid.known for grid in grids}

    def keys_of(board: Board) -> Mapping[str, str]:
        own = [turn for turn in turns if turn < len(board.rows)]
        guesses = tuple(position.guesses[turn] for turn in own)
        rows = tuple(board.rows[turn] for turn in own)
        return known(mode, Clues(guesses, rows, position.setup.prompt), position.setup.width).keys

    each = (
        read[index].keys if index in read else keys_of(position.boards[index])
        for index in position.open_boards() or range(len(position.boards))
    )
    shared = dict(next(each))
    while shared and (keys := next(each, None)) is not None:
        shared = {key: mark for key, mark in shared.items() if keys.get(key) == mark}
    return shared


def _telling_turns(mode: Mode, position: Position) -> Sequence[int]:
    """In the usual game, only a guess that tries a tile in a new place can change a key."""
    turns = range(len(position.guesses))
    if mode._rulebook.own_known or not position.usual_rows or len(position.boards) <= MOST_SHOWN:
        return turns
    spots = {
        spot: turn for turn in turns for spot in enumerate(position.tiles(position.guesses[turn]))
    }
    return sorted(set(spots.values()))


def _shown(position: Position) -> list[int]:
    boards = position.boards
    if len(boards) <= MOST_SHOWN:
        return list(range(len(boards)))
    if not (waiting := position.open_boards()):
        return heapq.nlargest(_NEAREST, range(len(boards)), key=lambda at: len(boards[at].rows))
    tried = {spot for guess in position.guesses for spot in enumerate(position.tiles(guess))}

    def places_found(index: int) -> int:
        if position.usual_rows:
            return len(tried.intersection(enumerate(position.tiles(boards[index].answer))))
        return sum(Mark.CORRECT in column for column in zip(*boards[index].rows, strict=False))

    return heapq.nlargest(_NEAREST, waiting, key=places_found)


def _ending(mode: Mode | None, position: Position, words: Words, boards: Boards) -> Ending:
    grids, sentences, hidden = [], [], position.hidden()
    for grid in boards.grids:
        answers = hidden[grid.number - 1]
        grid = replace(grid, answer=", ".join(map(words.spelt, answers)))
        if mode:
            note, links = ending.meaning(mode, answers, words.spelt, words.written)
            truth = ending.revealed(mode, position, grid.number - 1, answers)
            grid = replace(grid, note=note, links=links)
            if isinstance(truth, str):
                sentences.append(truth)
            elif truth:
                pairs = zip(grid.lines, truth, strict=True)
                grid = replace(grid, lines=[replace(line, truth=true) for line, true in pairs])
        grids.append(grid)
    verdict = ending.verdict(position, words.spelt)
    return Ending(
        say.SENTENCES(parts=[verdict, *dict.fromkeys(sentences)]) if sentences else verdict,
        [*_meters(position), replace(boards, grids=grids)],
        headline=ending.headline(position),
        score=share.score(position),
        squares=share.squares(position),
    )
