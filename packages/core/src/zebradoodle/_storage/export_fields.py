"""The fields of a game, a word list and carried figures in an export of any released format."""

import datetime as dt
from typing import Annotated, Literal, NotRequired

from pydantic import (
    AfterValidator,
    AwareDatetime,
    ConfigDict,
    FailFast,
    Field,
    TypeAdapter,
    with_config,
)
from typing_extensions import TypedDict

from zebradoodle._game.carried import Carried, carried_problem
from zebradoodle._game.engine import MAX_MOVES, MAX_TEXT
from zebradoodle._game.history import MAX_NOTES, Origin, Shown
from zebradoodle._game.marks import MAX_MARKS, Colour, DeclaredMark
from zebradoodle._game.puzzle import NAME_PATTERN, Difficulty
from zebradoodle._guessing.deals.dealing import MAX_PROMPT
from zebradoodle._guessing.dictionary import MAX_PHRASE
from zebradoodle._guessing.mode import MAX_BOARDS, MAX_BUDGET, MAX_COLUMNS, MAX_PER_BOARD
from zebradoodle._guessing.position import MOST_SHOWN
from zebradoodle._lists.table import read_words
from zebradoodle._storage import carried, documents, games, lists
from zebradoodle._storage.progress import WholeList
from zebradoodle._storage.validation import game_problem

_STRICT = ConfigDict(strict=True, extra="forbid")
_Name = Annotated[str, Field(pattern=NAME_PATTERN)]
_Word = Annotated[str, Field(min_length=1, max_length=MAX_TEXT)]
_Score = Annotated[int, Field(ge=0, lt=10**9)]
_Text = Annotated[str, Field(max_length=1000)]
_Place = Annotated[int, Field(ge=0, le=MAX_PHRASE)]
_Words = Annotated[list[_Word], FailFast()]
_Budget = Annotated[int, Field(ge=1, le=MAX_BUDGET)]
_Made = Annotated[float, Field(ge=0, lt=2e11)]  # Much later is no date to Python.
_Texts = Annotated[list[str], FailFast()]
_Digest = Annotated[str, Field(pattern="^[0-9a-f]{1,64}$")]
_Boards = Annotated[int, Field(ge=1, le=MOST_SHOWN)]
_Date = Annotated[
    dt.date, Field(gt=dt.date(2000, 1, 1), lt=dt.date(9000, 1, 1)), AfterValidator(str)
]
_Time = Annotated[AwareDatetime, AfterValidator(dt.datetime.isoformat)]


@with_config(_STRICT)
class _Board(TypedDict):
    answer: _Word
    rows: (
        Annotated[str, Field(pattern="^[GYBa-z. ]*$")] | Annotated[int, Field(ge=0, le=MAX_BUDGET)]
    )
    locked: bool
    done: NotRequired[bool]
    cells: NotRequired[
        Annotated[list[Annotated[list[tuple[_Text, _Text, _Text | None]], FailFast()]], FailFast()]
    ]


@with_config(_STRICT)
class _Display(TypedDict, total=False):
    title: _Text
    # A game in hand keeps the marks that its mode has dropped, beside the new ones.
    marks: Annotated[list[DeclaredMark | _Text], FailFast(), Field(max_length=2 * MAX_MARKS)]
    present_colour: Colour
    columns: Annotated[list[_Text], FailFast(), Field(max_length=MAX_COLUMNS)]
    direction: Literal["ltr", "rtl"]
    same_width: bool
    more_is_better: bool


@with_config(_STRICT)
class _AnyGame(TypedDict):
    id: Annotated[str, Field(pattern="^[A-Za-z0-9]{1,64}(-[0-9a-f]{12})?$")]
    mode: _Name
    origin: Origin
    date: Annotated[dt.date, AfterValidator(dt.date.isoformat)] | None
    began: _Time | None
    moved: _Time
    answers: Annotated[_Words, Field(min_length=1, max_length=MAX_BOARDS * MAX_PER_BOARD)]
    difficulty: Difficulty
    opening: _Words
    guesses: _Words
    hints: Annotated[list[int], FailFast()]
    gave_up: bool
    times: NotRequired[Annotated[list[Annotated[float, Field(ge=0, lt=1e9)]], FailFast()]]
    offer: NotRequired[bool]
    lost_after: NotRequired[Annotated[int, Field(ge=1, le=MAX_MOVES)]]
    notes: NotRequired[Annotated[dict[_Word, Literal[1, 2, 3]], Field(max_length=MAX_NOTES)]]
    edition: NotRequired[_Made]


@with_config(_STRICT)
class _Result(TypedDict):
    won: bool
    score: _Score
    best: _Score | None
    open: bool


@with_config(_STRICT)
class _PuzzleGame(_AnyGame):
    result: _Result | None
    shown: Shown
    lesson: NotRequired[Annotated[str, Field(max_length=MAX_TEXT)]]


@with_config(_STRICT)
class _GuessingGame(_AnyGame):
    budget: _Budget | None
    boards: Annotated[list[_Board], FailFast()]
    width: NotRequired[_Place]
    given: NotRequired[Annotated[list[tuple[_Place, _Word]], FailFast()]]
    prompt: NotRequired[Annotated[str, Field(max_length=MAX_PROMPT)]]
    any_word: NotRequired[Annotated[_Words, Field(max_length=MAX_BOARDS * MAX_PER_BOARD)]]
    outcome: NotRequired[Literal["won", "lost"]]
    tiles: NotRequired[dict[_Word, _Words]]
    display: NotRequired[_Display]


@with_config(_STRICT)
class _Edition(TypedDict, total=False):
    title: str
    game: _Name
    boards: _Boards
    budget: _Budget
    any_letters: bool
    language: Annotated[str, Field(pattern="^[a-z0-9-]{0,40}$")]
    clue: bool
    hints: bool
    choices: dict[Literal["encoding", "sheet", "column", "columns", "header"], str]
    order: Literal["", "shuffled", "file"]
    start: _Date
    starts: dict[str, _Date]
    days: list[Annotated[int, Field(ge=0, le=6)]]
    dates: Annotated[list[_Date], FailFast()]
    placed: Annotated[list[_Date], FailFast()]
    off: Annotated[list[_Date], FailFast()]
    offset: Annotated[int, Field(gt=-(10**9), lt=10**9)]
    words: _Digest
    pictures: _Digest
    calendar: _Digest
    base: _Digest
    as_written: bool
    conventions: Literal[1, 2, 3]
    made: _Made
    since: _Date
    until: _Date


@with_config(_STRICT)
class _ListPart(TypedDict, total=False):
    # A table.
    word: _Texts
    clue: _Texts
    set: _Texts
    date: Annotated[list[Annotated[dt.date, AfterValidator(str)] | Literal[""]], FailFast()]
    cells: dict[str, _Texts]
    headings: dict[str, str]
    tiles: _Texts
    guesses: _Texts
    # A calendar, or pictures.
    days: dict[_Date, Annotated[str, Field(pattern="^[0-9]{1,6}( [0-9]{1,6})*$")]]
    pictures: dict[
        str,
        Annotated[str, Field(pattern="^([A-Za-z0-9+/]{4})*([A-Za-z0-9+/]{2}[A-Za-z0-9+/=]=)?$")],
    ]
    # Words from release 1 or 2.
    entries: dict[str, str] | None  # None for the latest, which the list's own `words` has
    spellings: dict[str, str]
    dates: dict[_Date, _Texts]


@with_config(_STRICT)
class _History(TypedDict):
    id: _Digest
    seed: _Name
    removed: bool
    editions: Annotated[list[_Edition], Field(min_length=1, max_length=10_000)]
    words: dict[_Digest, _ListPart]
    shown: NotRequired[dict[_Date, _Made]]
    published: NotRequired[tuple[_Date, Annotated[list[_Made], Field(min_length=1)]]]


@with_config(_STRICT)
class _List(TypedDict):
    """The latest edition, and the `history`, which formats 1 and 2 may lack."""

    name: _Name
    title: str
    boards: _Boards
    budget: _Budget
    any_letters: bool
    words: dict[str, str]
    history: NotRequired[_History]


@with_config(_STRICT)
class _Carried(TypedDict):
    mode: _Name
    date: Annotated[
        dt.date, Field(gt=dt.date(1900, 1, 1), lt=dt.date(9000, 1, 1)), AfterValidator(str)
    ]
    changed: Annotated[float, Field(gt=-1e12, lt=1e12)]
    played: int
    won: int
    streak: int
    best: int
    distribution: dict[Annotated[str, Field(pattern="^[1-9][0-9]{0,5}$")], int]


_GAME, _PUZZLE = TypeAdapter(_GuessingGame), TypeAdapter(_PuzzleGame)
_LIST, _CARRIED = TypeAdapter(_List), TypeAdapter(_Carried)


def read_game(text: bytes, guessing: bool) -> games.Packed:
    """One game, of the guessing family or of any other. Raises `ValueError` if it is not valid."""
    adapter = _GAME if guessing else _PUZZLE
    try:
        game = documents.from_document(document := adapter.validate_json(text))
    except KeyError:
        raise ValueError("a row holds a mark that the game does not have") from None
    if problem := game_problem(game):
        raise ValueError(problem)
    return games.pack(game, document)


def read_carried(text: bytes) -> Carried:
    """One mode's figures. Raises `ValueError` if they are not valid."""
    figures = carried.from_document(_CARRIED.validate_json(text))
    if problem := carried_problem(figures):
        raise ValueError(problem)
    return figures


def read_list(text: bytes) -> WholeList:
    """One list. Raises `ValueError` if it is not valid."""
    each = _LIST.validate_json(text)
    if "history" not in each:
        key = lists.released_digest(each["words"])
        options = each["title"], each["boards"], each["budget"], each["any_letters"]
        own = lists.released(each["name"], *options, key)
        return WholeList(own, {key: {"entries": each["words"]}})
    own = lists.from_document({**each["history"], "name": each["name"]})
    parts = each["history"]["words"]
    for part in parts.values():
        if "entries" in part:
            part["entries"] = part["entries"] or each["words"]
        columns = [*part.get("cells", {}).values(), *map(part.get, ("word", "clue", "set", "date"))]
        if len({len(column) for column in columns if isinstance(column, list)}) > 1:
            raise ValueError("the columns of its table differ in length")
    if parts.keys() != set(own.digests) or not all(edition.words for edition in own.editions):
        raise ValueError("its editions and its words do not match")
    whole = WholeList(own.with_editions(()), parts)
    if each["words"] != _latest_words(whole):
        raise ValueError(f"the word list {own.name} has other words than its history")
    return whole


def _latest_words(whole: WholeList) -> dict[str, str]:
    words = read_words(whole.parts[whole.own.latest.words], {})
    rows = words.entries or {row.word: row for row in words.table.rows}
    return {word: row.clue for word, row in rows.items()}


def list_document(whole: WholeList) -> dict[str, object]:
    """The list as today's format has it."""
    own, latest = whole.own, whole.own.latest
    history = lists.to_document(own) | {"words": whole.parts}
    del history["name"]
    return {
        "name": own.name,
        "title": latest.title,
        "boards": latest.boards,
        "budget": latest.budget,
        "any_letters": latest.any_letters,
        "words": _latest_words(whole),
        "history": history,
    }
