"""Spell a word from its clue, from hearing it, or from memory. A lesson asks a set of them."""

import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property, reduce

from pydantic import SkipValidation

from zebradoodle import (
    Chance,
    Covered,
    Grid,
    ListRow,
    Meter,
    Part,
    Puzzle,
    Refusal,
    Result,
    Scene,
    Text,
    TextBox,
    Tried,
    language,
    message,
)
from zebradoodle_modes._list_games.named import NamedRows
from zebradoodle_modes._list_games.spell.letters import accented_letters, blanked, letters, spelling
from zebradoodle_modes._list_games.spell.scene import (
    MISSING,
    RIGHT,
    WRONG,
    lesson_ending,
    marked,
    rightly,
    word_ending,
)
from zebradoodle_modes._list_games.spell.sitting import Sitting
from zebradoodle_modes._names import tidy, unaccented

_STRICT = message("Accents, apostrophes and hyphens count. Capitals don't.")
_SAMPLE = 200
LONGEST = 40


class SpellGame(NamedRows):
    name = "spell"
    title = message("Spell")
    description = message("Spell the word from its clue, from hearing it, or from memory.")
    usual_budget = 3
    gives_lessons = True

    def row_problem(self, row: ListRow) -> str | None:
        if not any(map(str.isalpha, row.word)):
            return message("it has no letters")
        if len(row.word) > LONGEST and len(letters(row.word)) > LONGEST:
            return message("it has over {most} letters", most=LONGEST)
        return super().row_problem(row)

    def columns(self) -> Sequence[str]:
        return ()

    def answers(self, rows: Sequence[ListRow]) -> Sequence[str]:
        return super().answers(list(_by_spelling(rows).values()))

    def puzzle(self, name: str, title: str) -> Puzzle:
        rules = [_STRICT, message("After a miss, the marks show where it went wrong.")]
        return Spell(name=name, title=title, game=self, description=self.description, rules=rules)

    def lesson(self, name: str, title: str, rows: Sequence[ListRow]) -> Puzzle:
        rules = [_STRICT, message("A missed word comes round again, until it is right.")]
        return Lesson(
            name=name,
            title=title,
            game=self,
            rows=_by_spelling(rows),
            description=self.description,
            rules=rules,
        )

    def tried(self, answers: Sequence[str], moves: Sequence[str], won: bool) -> Iterable[Tried]:
        for word, attempts in reduce(Sitting.after, moves, Sitting.of(answers)).by_word().items():
            right = any(attempt.right for attempt in attempts)
            yield Tried(word, [attempt.typed for attempt in attempts], right)

    @cached_property
    def by_spelling(self) -> Mapping[str, ListRow]:
        return _by_spelling(self.rows)

    @cached_property
    def keys(self) -> Sequence[str]:
        return accented_letters(self.by_spelling)

    def voice(self, word: str) -> str:
        """The language to say `word` in. No voice tells ou from où, so those are only shown."""
        return self._spoken_language if self._look_alikes[unaccented(word)] < 2 else ""

    @cached_property
    def _look_alikes(self) -> Counter[str]:
        return Counter(map(unaccented, self.by_spelling))

    @cached_property
    def _spoken_language(self) -> str:
        """A list that names none is taken for English only if nine words in ten are English."""
        if self.language:
            return self.language
        english, words = language("en"), list(self.by_spelling)[:_SAMPLE]
        checked = [word.upper() for word in words if len(word) in english.widths and word.isalpha()]
        known = sum(
            not english.words(len(word)).refusal(word)
            for word in checked
            if word.isascii() and len(word) in english.widths
        )
        return "en" if known and known >= 0.9 * len(checked) else ""


class _Spelling(Puzzle):
    game: SkipValidation[SpellGame]
    marks: SkipValidation[Sequence[str]] = (RIGHT, WRONG, MISSING)

    def start(self, answers: Sequence[str]) -> Sitting:
        return Sitting.of(answers)

    def read(self, state: Sitting, text: str) -> str:
        return " ".join(text.split())

    def move(self, state: Sitting, move: str) -> Sitting:
        if not move:
            raise Refusal(message("Type the word first"))
        return state.after(move)

    def give_up(self, state: Sitting) -> Sitting:
        return state._replace(gave_up=True)

    def asking(self, row: ListRow, parts: Sequence[Part], notice: str, tell: bool = False) -> Scene:
        """With `tell`, even a word that has a clue is shown before it is typed."""
        word, clue = tidy(row.word), blanked(row.clue, row.word)
        if tell or not clue:
            parts = [*parts, Covered(word, "" if tell else self.game.voice(word))]
        first = next(filter(str.isalpha, word))
        return Scene(
            parts,
            TextBox(message("Spell the word"), keys=self.game.keys),
            # As a value, a clue is never taken for a text to translate.
            prompt=message("{clue}", clue=clue) if clue else None,
            notice=notice,
            direction="rtl" if unicodedata.bidirectional(first) in ("R", "AL") else "ltr",
        )


class Spell(_Spelling):
    """One word, in a few tries."""

    unit: str = "guesses"

    def deal(self, chance: Chance) -> Sequence[str]:
        return self.game.deal(chance)

    def chosen(self, answers: Sequence[str]) -> Sequence[str]:
        """A word need not be on the list."""
        row = self._row(tidy(", ".join(answers)))
        if problem := self.game.row_problem(row):
            raise Refusal(message("{name}: {problem}", name=row.word[:LONGEST], problem=problem))
        return self.game.answers([row])

    def result(self, state: Sitting) -> Result | None:
        count = len(state.attempts)
        over = not state.waiting or state.gave_up or count >= self.game.budget
        return Result(not state.waiting, count, best=1) if over else None

    def scene(self, state: Sitting) -> Scene:
        tries, lines = self.game.budget, list(map(marked, state.attempts))
        parts: list[Part] = [Meter(len(lines), message("try", "tries", count=tries), tries)]
        parts += [Grid(lines)] if lines else []
        if self.result(state):
            return Scene(parts, ending=word_ending(state, tries))
        notice = message("Not quite. Try again.") if lines else ""
        return self.asking(self._row(state.words[0]), parts, notice)

    def _row(self, word: str) -> ListRow:
        return self.game.by_spelling.get(spelling(word)) or ListRow(word)


class Lesson(_Spelling):
    """Each of `rows`, until it is right."""

    rows: SkipValidation[Mapping[str, ListRow]]
    unit: str = "words"
    more_is_better: bool = True

    def deal(self, chance: Chance) -> Sequence[str]:
        return self.game.answers(list(self.rows.values()))

    def result(self, state: Sitting) -> Result | None:
        if state.waiting and not state.gave_up:
            return None
        return Result(not state.waiting, len(state.known()), len(state.words))

    def scene(self, state: Sitting) -> Scene:
        total = len(state.words)
        meter = Meter(total - len(state.waiting), message("word", "words", count=total), total)
        if self.result(state):
            return Scene([meter], ending=lesson_ending(state))
        word = state.waiting[0]
        row = self.rows.get(spelling(word)) or ListRow(word)
        if not state.attempts:
            return self.asking(row, [meter], "")
        last = state.attempts[-1]
        if last.right:
            return self.asking(row, [meter], message("Right!"))
        if last.word == word:
            again = Text(message("Not quite. Look at the right spelling, then try again."))
            return self.asking(row, [meter, Grid([marked(last)]), again], "", tell=True)
        told = message("That word is spelt “{word}”. It will come round again.", word=last.word)
        return self.asking(row, [meter, Grid([marked(last), rightly(last.word)]), Text(told)], "")


def _by_spelling(rows: Iterable[ListRow]) -> dict[str, ListRow]:
    """Each word's first row that has a clue, or else its first."""
    found: dict[str, ListRow] = {}
    for row in rows:
        if not found.setdefault(word := spelling(row.word), row).clue and row.clue:
            found[word] = row
    return found
