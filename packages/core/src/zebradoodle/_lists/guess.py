"""The game that a list makes by default: guessing its words, on tiles."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from zebradoodle._alphabets.alphabet import Alphabet, read_lines
from zebradoodle._guessing.deals.dealing import MAX_PROMPT
from zebradoodle._guessing.dictionary import MAX_WIDTH
from zebradoodle._guessing.mode import Mode
from zebradoodle._guessing.rules import Game
from zebradoodle._lists import limits
from zebradoodle._lists.dictionary import ListDictionary
from zebradoodle._lists.own_list import GUESS, Edition
from zebradoodle._lists.tiles import alphabet_for, shape
from zebradoodle._messages import list_files
from zebradoodle._messages import lists as say
from zebradoodle._plugins.list_game import ListGame, ListRow, Tried
from zebradoodle._wording import excerpt

_BRACKETS = frozenset("()[]{}")
# An input method's full-width letters and digits are the same as a keyboard's.
_NARROW = {code: unicodedata.normalize("NFKC", chr(code)) for code in range(0xFF01, 0xFF5F)}


class Guess(ListGame):
    name = GUESS
    title = say.GUESS_TITLE()
    description = say.ABOUT_GUESS()

    def __init__(self, dictionary: ListDictionary) -> None:
        super().__init__(dictionary.words.table, dictionary.edition.budget)
        self._dictionary = dictionary
        self._tiles = dictionary.words.tiles

    def answers(self, rows: Sequence[ListRow]) -> Sequence[str]:
        return [self._tiles[row.line - 1] for row in rows]

    def puzzle(self, name: str, title: str) -> Mode:
        return guessing_mode(name, self._dictionary)

    def row_problem(self, row: ListRow) -> str | None:
        """`tiled` has the reason."""
        return None if self._tiles[row.line - 1] else list_files.NO_WORD()

    def columns(self) -> Sequence[str]:
        return ()

    def tried(self, answers: Sequence[str], moves: Sequence[str], won: bool) -> Iterable[Tried]:
        show, entries = self._dictionary.alphabet.show, self._dictionary.words.entries
        for word in answers:
            own = moves[: moves.index(word) + 1] if word in moves else moves
            spelt = entries[word].word if word in entries else show(word)
            yield Tried(spelt, list(map(show, own)), word in moves)

    def divide(self, rows: Sequence[ListRow]) -> Iterable[Sequence[ListRow]]:
        """The words of a puzzle have one shape. One left short is filled with earlier words."""
        if (boards := self._dictionary.edition.boards) == 1:
            return super().divide(rows)
        decks: dict[object, list[ListRow]] = {}
        for word, row in dict(zip(self.answers(rows), rows, strict=True)).items():
            decks.setdefault(shape(self._dictionary.alphabet, word), []).append(row)
        hands = {
            deck[first].line: [deck[(first + n) % len(deck)] for n in range(boards)]
            for deck in decks.values()
            for first in range(0, len(deck) if len(deck) >= boards else 0, boards)
        }
        return [hands[row.line] for row in rows if row.line in hands]


def guessing_mode(name: str, dictionary: ListDictionary) -> Mode:
    """It reads no word until one is needed."""
    edition = dictionary.edition
    return Mode(
        name=name,
        title=edition.title,
        boards=edition.boards,
        budget=edition.budget,
        dictionary=dictionary,
        description=say.ABOUT_ANY_LETTERS() if edition.any_letters else say.ABOUT(),
        game=_WithClue() if edition.clue else Game(),
    )


class Tiled(NamedTuple):
    tiles: list[str]
    """Each row's word as its tiles spell it, or an empty string."""
    problems: dict[int, str]
    """Why a row has no tiles, by its place from 0."""
    guesses: list[str]


def tiled(
    rows: Sequence[ListRow], edition: Edition, borrowed: Alphabet | None, guesses: Sequence[str]
) -> Tiled:
    """`rows` and extra `guesses` in the tiles of their script, or of a `borrowed` alphabet."""
    sample = rows[:1000]
    lettered = 2 * sum(any(map(str.isalpha, row.word)) for row in sample) >= len(sample)
    odd = ((n, row.word) for n, row in enumerate(rows) if not _is_plain(row.word))
    problems = {n: problem for n, text in odd if (problem := _text_problem(text, lettered))}
    # What is no word must not bring its characters to the keys.
    texts = ["" if n in problems else _narrow(row.word) for n, row in enumerate(rows)]
    guesses = list(map(_narrow, guesses))
    alphabet = alphabet_for([*filter(None, texts), *guesses], borrowed, edition.conventions)
    words = read_lines(alphabet, "\n".join(texts))
    refused = _refused(alphabet, set(words), edition.boards)
    first: dict[object, int] = {}
    for n, (word, row) in enumerate(zip(words, rows, strict=True)):
        if word in refused:
            problems.setdefault(n, refused[word])
        elif (at := first.setdefault((word, row.set, not edition.order and row.date), n)) != n:
            problems[n] = list_files.REPEAT(line=rows[at].line)
    tiles = ["" if n in problems else word for n, word in enumerate(words)]
    extra = set(read_lines(alphabet, "\n".join(guesses))).difference(tiles)
    return Tiled(tiles, problems, sorted(w for w in extra if not limits.word_problem(alphabet, w)))


def _is_plain(text: str) -> bool:
    return text.isalpha() and len(text) <= MAX_WIDTH


def _narrow(text: str) -> str:
    return text if text.isascii() else text.translate(_NARROW)


def _text_problem(text: str, lettered: bool) -> str | None:
    if text.count(" ") >= limits.MAX_PARTS:
        return list_files.SENTENCE(limit=limits.MAX_PARTS)
    if len(text) > MAX_WIDTH and text.isascii():
        return list_files.TOO_LONG(limit=MAX_WIDTH)
    if lettered and text.isascii() and not any(map(str.isalpha, text)):
        return list_files.NO_LETTERS()
    return None if _BRACKETS.isdisjoint(text) else list_files.BRACKETS()


def _refused(alphabet: Alphabet, words: set[str], boards: int) -> dict[str, str]:
    # Letters that are each a key leave only the length to check, which is quick.
    simple = frozenset(key for key in alphabet.keys if key.isalpha()).issuperset
    odd = (w for w in words if not (limits.MIN_WIDTH <= len(w) <= MAX_WIDTH and simple(w)))
    refused: dict[str, str] = {w: why for w in odd if (why := limits.word_problem(alphabet, w))}
    if boards > 1:
        shapes = {word: shape(alphabet, word) for word in words if word not in refused}
        counts = Counter(shapes.values())
        for word, each in shapes.items():
            if counts[each] < boards:
                refused[word] = list_files.TOO_FEW(
                    boards=boards, width=each[0], number=counts[each]
                )
    return refused


class _WithClue(Game):
    def prompt(self, mode: Mode, answers: Sequence[str]) -> str | None:
        dictionary = mode.dictionary
        assert isinstance(dictionary, ListDictionary)
        clues = {n: clue for n, word in enumerate(answers, 1) if (clue := _clue(dictionary, word))}
        if len(answers) > 1:
            room = max(20, MAX_PROMPT // len(answers) - 6)
            clues = {n: f"{n}: {excerpt(clue, room)}" for n, clue in clues.items()}
        return excerpt(" · ".join(clues.values()), MAX_PROMPT) or None


def _clue(dictionary: ListDictionary, word: str) -> str:
    """The definition of `word`, with a blank wherever it has the word itself."""
    written = {word, dictionary.alphabet.show(dictionary.spelling(word))}
    pattern = rf"(?<!\w)(?:{'|'.join(map(re.escape, sorted(written)))})(?=e?s\b|\W|$)"
    return re.sub(pattern, "___", dictionary.define(word) or "", flags=re.IGNORECASE)
