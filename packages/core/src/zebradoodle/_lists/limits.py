"""What a word list may hold, whether it comes from a player's file or from an import."""

import datetime as dt
import re
from collections import Counter
from collections.abc import Mapping, Sequence

from zebradoodle._alphabets.alphabet import Alphabet, unknown
from zebradoodle._alphabets.characters import is_tile
from zebradoodle._errors import ZebradoodleError
from zebradoodle._game.history import FIRST_DAY
from zebradoodle._game.puzzle import NAME_PATTERN
from zebradoodle._guessing.dictionary import MAX_WIDTH
from zebradoodle._guessing.mode import MAX_BUDGET
from zebradoodle._guessing.position import MOST_SHOWN
from zebradoodle._lists.own_list import GUESS, Edition, OwnList
from zebradoodle._lists.table import Part, Words, read_days, read_words
from zebradoodle._lists.tiles import edition_alphabet, shape
from zebradoodle._messages import Message, list_files
from zebradoodle._messages import lists as say
from zebradoodle._plugins.list_game import ListRow, ListTable
from zebradoodle._wording import excerpt, printable

MAX_BYTES = 20 * 2**20
MAX_WORDS = 500_000
MAX_DEFINITION = 500
MAX_TITLE = 60
LAST_DAY = dt.date(3000, 1, 1)
MIN_WIDTH = 2
# One tile may take many code points, as a family emoji does.
MAX_WORD_TEXT = 12 * MAX_WIDTH
# An entry with more words is taken for a sentence, such as an instruction to the class.
MAX_PARTS = 4
# Room for a title and a header above a full list.
MAX_ROWS = MAX_WORDS + 20
# These count blank ones too, which cost time and memory all the same.
MAX_LINES = 2_000_000
MAX_CELLS = 5_000_000


def too_many_words() -> ZebradoodleError:
    return ZebradoodleError(list_files.TOO_MANY_ENTRIES(limit=MAX_WORDS))


def too_many_cells() -> ZebradoodleError:
    return ZebradoodleError(list_files.TOO_MANY_CELLS(rows=MAX_LINES, cells=MAX_CELLS))


def whole_list_problem(own: OwnList, parts: Mapping[str, Part]) -> str | None:
    """Why an imported list would be unplayable, unsafe or over the limits, or None."""
    # Editions that differ only in their titles and the like need one look between them.
    alike = {(e.words, e.pictures, e.language, e.boards, e.conventions): e for e in own.editions}
    tables: dict[str, Words] = {}
    problem: str | None
    for edition in own.editions:
        if problem := options_problem(edition):
            return problem
    for edition in alike.values():
        words = read_words(parts[edition.words], parts.get(edition.pictures, {}))
        if problem := _table_problem(edition, words):
            return problem
        tables[edition.words] = words
    for edition in own.editions:
        days = read_days(parts.get(edition.calendar, {}))
        if not _calendar_fits(edition, tables[edition.words], days):
            return say.BAD_SCHEDULE()
    return None


def _table_problem(edition: Edition, words: Words) -> str | None:
    table = words.table
    problem: str | None
    if problem := size_problem(table, words.guesses):
        return problem
    headings = ListRow(
        "", cells={name: name for name in (*table.columns, *table.headings.values())}
    )
    for row in (*table.rows, headings):
        for text in (row.clue, row.set, *row.cells.values()):
            if len(text) > MAX_DEFINITION or printable(text) != text:
                return say.BAD_DEFINITION(word=excerpt(row.word), limit=MAX_DEFINITION)
    if problem := _tiles_problem(edition, words) if edition.game == GUESS else None:
        return problem
    problems = ((row.word, spelling_problem(row.word)) for row in table.rows)
    return next((say.BAD_WORD(word=excerpt(w), reason=why) for w, why in problems if why), None)


def _tiles_problem(edition: Edition, words: Words) -> str | None:
    # A language decides its own tiles, and may not be installed here.
    alphabet = None if edition.language else edition_alphabet(edition, words, None)
    for word in (*words.entries, *words.guesses):
        if alphabet and word.isprintable() and alphabet.read(word) != word:
            return say.MISSPELT(word=excerpt(word), spelling=excerpt(alphabet.read(word)))
        if problem := word_problem(alphabet, word) if alphabet else _text_problem(word):
            return say.BAD_WORD(word=excerpt(word), reason=problem)
    shapes = Counter(shape(alphabet, word) if alphabet else None for word in words.entries)
    is_whole = len(words.tiles) == len(words.table.rows)
    if not is_whole or max(shapes.values(), default=0) < edition.boards:
        return say.TOO_FEW_WORDS(count=edition.boards)
    return None


def _calendar_fits(edition: Edition, words: Words, days: Mapping[dt.date, Sequence[int]]) -> bool:
    if [*edition.dates] != sorted({*edition.dates}) or len({*edition.days}) < len(edition.days):
        return False
    if not edition.calendar:
        hands = (words.dates.get(str(date), ())[: edition.boards] for date in edition.dates)
        is_full = all(len(words.entries.keys() & hand) == edition.boards for hand in hands)
        return is_full and edition.game == GUESS
    lines = {line for hand in days.values() for line in hand}
    in_table = all(0 < line <= len(words.table.rows) for line in lines)
    return in_table and bool(words.table.rows) and edition.since >= FIRST_DAY


def spelling_problem(text: str) -> Message | None:
    """Why no table can hold `text` as a word, whatever its game."""
    if not 0 < len(text) <= MAX_WORD_TEXT:
        return list_files.TOO_LONG(limit=MAX_WORD_TEXT) if text else list_files.NO_WORD()
    if text.isprintable():
        return None
    odd = (char for char in text if printable(char) != char and not is_tile(f"a{char}"))
    return next((list_files.NOT_A_TILE(character=f"U+{ord(char):04X}") for char in odd), None)


def _text_problem(word: str) -> Message | None:
    if not MIN_WIDTH <= len(word) <= MAX_WORD_TEXT:
        return (
            list_files.TOO_LONG(limit=MAX_WIDTH)
            if word[1:]
            else list_files.TOO_SHORT(limit=MIN_WIDTH)
        )
    odd = (char for char in word if char != " " and not is_tile(f"a{char}"))
    return next((list_files.NOT_A_TILE(character=f"U+{ord(char):04X}") for char in odd), None)


def name_problem(name: str) -> Message | None:
    return None if re.fullmatch(NAME_PATTERN, name) else say.BAD_NAME()


def options_problem(edition: Edition) -> Message | None:
    if len(edition.title) > MAX_TITLE or printable(edition.title) != edition.title:
        return say.BAD_TITLE(limit=MAX_TITLE)
    if not 1 <= edition.boards <= MOST_SHOWN:
        return say.BAD_BOARDS(limit=MOST_SHOWN)
    if not edition.boards <= edition.budget <= MAX_BUDGET:
        return say.BAD_BUDGET(boards=edition.boards, limit=MAX_BUDGET)
    return None


def size_problem(table: ListTable, guesses: Sequence[str]) -> Message | None:
    if max(len(table.rows), len(guesses)) > MAX_WORDS:
        return list_files.TOO_MANY_ENTRIES(limit=MAX_WORDS)
    text = sum(len(row.word) + len(row.clue) for row in table.rows)
    text += sum(len(cell) for row in table.rows if row.cells for cell in row.cells.values())
    if max(text, sum(map(len, table.pictures.values()))) > MAX_BYTES:
        return list_files.TOO_MUCH_TEXT(megabytes=MAX_BYTES // 2**20)
    return None


def word_problem(alphabet: Alphabet, word: str) -> Message | None:
    """Why `word`, as `alphabet` read it, can't stand on a row of tiles."""
    if (part := unknown(alphabet, word)) is not None:
        shown = f"“{excerpt(part)}”" if part.isprintable() else f"U+{ord(part[0]):04X}"
        return list_files.NOT_A_TILE(character=shown)
    width = len(alphabet.split(word))
    if width > MAX_WIDTH:
        return list_files.TOO_LONG(limit=MAX_WIDTH)
    if not word.isalpha():
        width -= sum(map(word.count, alphabet.gaps))
    return list_files.TOO_SHORT(limit=MIN_WIDTH) if width < MIN_WIDTH else None
