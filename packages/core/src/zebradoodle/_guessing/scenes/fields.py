"""The fields that a guessing game's view has beside its scene, for solvers and bots."""

from collections.abc import Sequence
from typing import Literal

from typing_extensions import TypedDict

from zebradoodle._game.drawing import CellView, Drawing, Link, PartView
from zebradoodle._game.marks import MarkEntry
from zebradoodle._guessing.position import Position
from zebradoodle._guessing.rules import Board
from zebradoodle._guessing.scenes.scene import Words


class BoardView(TypedDict):
    rows: list[list[str]]  # for each guess, the name of each tile's mark, or "unmarked"
    cells: list[list[CellView]]  # for each row
    keys: dict[str, str]
    solved: bool
    locked: bool
    answer: str | None
    spelling: str | None  # the answer with its accents
    definition: str | None
    links: list[Link]  # to Wiktionary, for answers that have no definition
    revealed: list[list[str]] | None  # the true rows, after a game that bent them
    placed: list[str | None]  # the tile known for each place
    unplaced: list[str]  # tiles known to be somewhere else
    possible: list[list[str]]  # for each place, the tiles still open; empty in most modes


class GuessingFields(TypedDict, total=False):
    width: int  # tiles in a guess, gaps included
    same_width: bool  # if not, `width` is the most that a guess can have
    direction: Literal["ltr", "rtl"]
    budget: int | None
    more_is_better: bool
    legend: list[MarkEntry]
    columns: list[str]  # headings of the cells
    given: list[str | None]  # for each place, a tile or gap that every guess has
    tiles: list[list[str]]  # for each guess, in reading order
    faces: list[list[str]]  # the tiles as they are drawn, with accents and final forms
    keys: dict[str, str]  # the marks that keys have on every open board
    shown: list[int]  # the boards to draw, in order; the others come without their rows
    boards: list[BoardView]


def guessing_fields(
    position: Position, words: Words, parts: Sequence[PartView], drawing: Drawing, told: bool
) -> GuessingFields:
    """`parts` are those that the player sees. Every answer is given if they may be `told`."""
    setup, display = position.setup, position.display
    boards = next(part for part in parts if part["kind"] == "boards")
    grids = {grid["number"] - 1: grid for grid in boards["grids"]}

    def board_view(index: int, board: Board, answers: Sequence[str]) -> BoardView:
        """A board that is not drawn comes without its rows."""
        grid = grids.get(index)
        lines = grid["lines"] if grid else ()
        return {
            "rows": [line["marks"] for line in lines],
            "cells": [line["cells"] for line in lines],
            "keys": grid["keys"] if grid else {},
            "solved": board.solved,
            "locked": board.locked,
            "answer": ", ".join(map(words.shown, answers)) if told or board.solved else None,
            "spelling": grid["answer"] if grid else None,
            "definition": grid["note"] if grid else None,
            "links": grid["links"] if grid else [],
            "revealed": [line["truth"] for line in lines if line["truth"]] or None,
            "placed": grid["placed"] if grid else [None] * setup.width,
            "unplaced": grid["unplaced"] if grid else [],
            "possible": grid["possible"] if grid else [],
        }

    typing = drawing["input"]
    pairs = zip(position.boards, position.hidden(), strict=True)
    return {
        "width": setup.width,
        "same_width": display.same_width,
        "direction": display.direction,
        "budget": setup.budget,
        "more_is_better": display.more_is_better,
        "legend": drawing["legend"],
        "columns": boards["grids"][0]["columns"],
        "given": boards["given"],
        "tiles": [list(position.tiles(guess)) for guess in position.guesses],
        "faces": list(map(words.faces, position.guesses)),
        "keys": typing["keys"] if typing and typing["kind"] == "typing" else {},
        "shown": list(grids),
        "boards": [board_view(index, *pair) for index, pair in enumerate(pairs)],
    }
