"""Name the answer from its clues. Each miss shows one more."""

import re
from collections.abc import Sequence
from functools import cached_property

from pydantic import SkipValidation

from zebradoodle import (
    Button,
    Hint,
    Items,
    ListRow,
    Part,
    Picture,
    Puzzle,
    Scene,
    Table,
    TextBox,
    message,
)
from zebradoodle_modes._list_games.named import NamedRows, Naming, Search, ending, guessed, meter
from zebradoodle_modes._names import tidy

_SKIP = "NEXT CLUE"
_CLUE_HEADING = re.compile("clue|hint|picture|image|photo", re.IGNORECASE)


class CluesGame(NamedRows):
    name = "clues"
    title = message("Clues")
    description = message("Name the answer from its clues. Each miss shows one more.")

    def clues(self, row: ListRow) -> list[tuple[str, str]]:
        """Each has its heading, if that says more than that it is a clue."""
        cells = [("", row.clue), *((name, row.cells.get(name, "")) for name in self._headings)]
        return [("" if _CLUE_HEADING.search(name) else name, text) for name, text in cells if text]

    def columns(self) -> Sequence[str]:
        return self._headings

    def table_problem(self) -> str | None:
        if any(map(self.clues, self.table.rows)):
            return None
        return message("It needs one or more columns of clues beside the answers.")

    def row_problem(self, row: ListRow) -> str | None:
        return super().row_problem(row) if self.clues(row) else message("it has no clue")

    def puzzle(self, name: str, title: str) -> Puzzle:
        rule = message(
            "Capitals, accents and punctuation don't count. Asking for a clue is a miss."
        )
        return Clues(name=name, title=title, game=self, description=self.description, rules=[rule])

    @cached_property
    def _headings(self) -> Sequence[str]:
        """Where some columns are called clues, the others are the maker's own notes."""
        return list(filter(_CLUE_HEADING.search, self.table.columns)) or self.table.columns


class Clues(Naming):
    game: SkipValidation[CluesGame]

    def start(self, answers: Sequence[str]) -> Search:
        search = super().start(answers)
        return search._replace(tries=max(search.tries, len(self.game.clues(search.answer))))

    def read(self, state: Search, text: str) -> str:
        """Only the answer is given its spelling, or a player could find out what is on the list."""
        is_answer = self.game.row_called(text) == state.answer
        return tidy(state.answer.word) if is_answer else " ".join(text.split()).upper()

    def move(self, state: Search, move: str) -> Search:
        if move == _SKIP:
            return state._replace(guesses=(*state.guesses, move))
        return guessed(state, move)

    def hint(self, state: Search) -> Hint:
        word = state.answer.word
        return Hint(message("It begins with {letter}.", letter=word[0]), word)

    def scene(self, state: Search) -> Scene:
        clues, turns = self.game.clues(state.answer), len(state.guesses)
        misses = [name for name in state.guesses[: turns - state.found] if name != _SKIP]
        tried = [Items(misses, message("Not"))] if misses else []
        squares = ["🟥" * (turns - state.found) + "🟩" * state.found]
        told = [meter(state), *self._drawn(clues), *tried]
        return Scene(
            [meter(state), *self._drawn(clues[: turns + 1]), *tried],
            TextBox(message("Your guess")),
            buttons=[Button(message("Next clue"), _SKIP)] if turns + 1 < len(clues) else [],
            ending=self.result(state) and ending(state, told, squares),
        )

    def _drawn(self, clues: Sequence[tuple[str, str]]) -> list[Part]:
        pictures, parts, rows = self.game.table.pictures, list[Part](), []
        for number, (heading, text) in enumerate(clues, 1):
            if text in pictures:
                parts.append(
                    Picture(pictures[text], message("Clue {number}: a picture", number=number))
                )
            else:
                rows.append([heading or message("Clue {number}", number=number), text])
        return [*parts, Table(rows)] if rows else parts
