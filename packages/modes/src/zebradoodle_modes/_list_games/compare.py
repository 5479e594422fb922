"""Name a row of the table. Each guess shows how its columns compare with the answer's."""

import re
from collections.abc import Mapping, Sequence
from functools import cached_property

from pydantic import SkipValidation

from zebradoodle import (
    Cell,
    CustomMark,
    Hint,
    ListRow,
    Part,
    Puzzle,
    Scene,
    Table,
    Text,
    TextBox,
    message,
)
from zebradoodle_modes._list_games.columns import Column, columns_of
from zebradoodle_modes._list_games.named import NamedRows, Naming, Search, ending, guessed, meter
from zebradoodle_modes._names import unaccented

SAME = CustomMark("correct", message("The same as the answer's"))
PARTLY = CustomMark("partly", message("The answer shares some of it"), colour="yellow", sign="~")
HIGHER = CustomMark("higher", message("The answer's is higher or later"), colour="blue", sign="↑")
LOWER = CustomMark("lower", message("The answer's is lower or earlier"), colour="orange", sign="↓")
DIFFERENT = CustomMark("different", message("Not the same as the answer's"), colour="grey", sign="")
_SQUARES: Mapping[str, str] = {SAME: "🟩", PARTLY: "🟨", HIGHER: "🔼", LOWER: "🔽", DIFFERENT: "⬛"}


class CompareGame(NamedRows):
    name = "compare"
    title = message("Compare")
    description = message("Guess a name, and see how its columns compare with the answer's.")
    usual_budget = 8
    reads_dates = True

    @cached_property
    def facts(self) -> list[Column]:
        return columns_of(self.table)

    def columns(self) -> Sequence[str]:
        return [column.heading for column in self.facts if not column.is_date]

    def table_problem(self) -> str | None:
        if self.facts:
            return None
        return message("It needs columns of facts beside the names, such as a country and a year.")

    def puzzle(self, name: str, title: str) -> Puzzle:
        return Compare(
            name=name,
            title=title,
            game=self,
            description=self.description,
            rules=[message("Each cell holds a fact about your guess. Its mark is the clue.")],
            marks=[SAME, PARTLY, HIGHER, LOWER, DIFFERENT],
        )


class Compare(Naming):
    game: SkipValidation[CompareGame]

    def move(self, state: Search, move: str) -> Search:
        self.row(move)
        return guessed(state, move)

    def hint(self, state: Search) -> Hint:
        answer, rows = state.answer, [self._cells(state, name) for name in state.guesses]
        for place, column in enumerate(self.game.facts, 1):
            if (text := column.text(answer)) and all(row[place].mark != SAME for row in rows):
                return Hint(
                    message("{label}: {text}", label=column.heading, text=text), answer.word
                )
        return Hint(message("It begins with {letter}.", letter=answer.word[0]), answer.word)

    def scene(self, state: Search) -> Scene:
        headings = [
            self.game.table.headings.get("word", ""),
            *(c.heading for c in self.game.facts),
        ]
        rows = [self._cells(state, name) for name in state.guesses]
        invitation = message("Guess any name, to compare its {columns:and}.", columns=headings[1:])
        parts: list[Part] = [meter(state), Table(rows, headings) if rows else Text(invitation)]
        entry = TextBox(message("Your guess"), completions=self.game.answers(self.game.rows))
        if self.result(state) is None:
            return Scene(parts, entry)
        squares = ["".join(_SQUARES.get(cell.mark, "⬜") for cell in row[1:]) for row in rows]
        shown = rows if state.found else [*rows, self._cells(state, state.answer.word)]
        told: list[Part] = [meter(state), Table(shown, headings)]
        told += [Text(state.answer.clue)] if state.answer.clue else []
        return Scene(parts, entry, ending=ending(state, told, squares))

    def _cells(self, state: Search, name: str) -> list[Cell]:
        guess, answer = self.row(name), state.answer
        named = Cell(guess.word, SAME) if guess == answer else Cell(guess.word)
        return [named, *(_compared(column, guess, answer) for column in self.game.facts)]


def _compared(column: Column, guess: ListRow, answer: ListRow) -> Cell:
    text, wanted = column.text(guess), column.text(answer)
    # What the table does not say is not known to differ.
    if not (text and wanted):
        return Cell(text or "?")
    own, other = column.value(guess), column.value(answer)
    if own is not None and other is not None:
        return Cell(text, SAME if own == other else HIGHER if other > own else LOWER)
    ours, theirs = _values(text), _values(wanted)
    return Cell(text, SAME if ours == theirs else PARTLY if ours & theirs else DIFFERENT)


def _values(text: str) -> set[str]:
    return {unaccented(value) for value in re.split(r",(?!\d{3})|[;/|،，、]", text)} - {""}
