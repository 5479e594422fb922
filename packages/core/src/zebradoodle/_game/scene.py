"""What a player may see and do, as data. Every front end draws it, so a plugin ships no screen."""

from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Literal, TypeAlias

from zebradoodle._game.inputs import Button, Input
from zebradoodle._game.marks import UNMARKED, Cell

GridState = Literal["open", "solved", "missed", "locked"]


@dataclass(frozen=True)
class Text:
    """A line of text. With a `mark`, it is a band of that colour."""

    text: str
    mark: str = UNMARKED


@dataclass(frozen=True)
class Meter:
    """A figure that stays in view, such as 3/6 guesses."""

    value: int
    label: str
    total: int | None = None


@dataclass(frozen=True)
class Line:
    """A row of tiles, with a mark for each or for none, and then any cells.

    `text` is the row as running text, if that is not simply its tiles. `truth` gives the true
    marks of a row whose `marks` were false.
    """

    tiles: Sequence[str]
    marks: Sequence[str] = ()
    cells: Sequence[Cell] = ()
    _: KW_ONLY
    text: str = ""
    truth: Sequence[str] = ()


@dataclass(frozen=True)
class Known:
    """What a board's rows have proven. Any part may be left out.

    `keys` gives a mark for a key. `placed` gives each place its tile, or None. `unplaced` are
    tiles that the answer has elsewhere. `possible` gives each place the tiles that it may hold.
    """

    keys: Mapping[str, str] = field(default_factory=dict)
    placed: Sequence[str | None] = ()
    unplaced: Sequence[str] = ()
    possible: Sequence[Sequence[str]] = ()


@dataclass(frozen=True)
class Grid:
    """Rows of tiles. `columns` head their cells.

    The rest is for one of `Boards`: its `number` among them, whether it takes typing, what is
    `known` of it, and its `answer` with a `note` on that and `links` from words to addresses.
    """

    lines: Sequence[Line]
    columns: Sequence[str] = ()
    _: KW_ONLY
    number: int = 1
    state: GridState = "open"
    known: Known = field(default_factory=Known)
    answer: str | None = None
    note: str | None = None
    links: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Boards:
    """The grids that typing goes into, side by side. A scene has at most one of these.

    A row is `width` tiles wide, or at most that if not `same_width`. `given` are the tiles that
    every row has, by place from 0. `height` is how many rows there is room for, if that is
    limited. `total` counts the boards, if `grids` are only some of them, and `note` says which
    those are. `just_solved` says which of several boards the latest move solved. A row that
    wins the game is celebrated, unless `cheer` is false.
    """

    grids: Sequence[Grid]
    width: int
    _: KW_ONLY
    height: int | None = None
    same_width: bool = True
    given: Mapping[int, str] = field(default_factory=dict)
    total: int | None = None
    note: str = ""
    just_solved: str = ""
    cheer: bool = True


@dataclass(frozen=True)
class Tile:
    """A letter, a word or a name, with any `note` under it.

    A move calls it by its `name`, which is by default its text, or its place if the `Tiles` are
    `by_place`. A `locked` tile can't be picked or moved. In a grid, a line parts tiles whose
    `region` differs, as it does a sudoku's boxes.
    """

    text: str
    mark: str = UNMARKED
    _: KW_ONLY
    name: str = ""
    note: str = ""
    locked: bool = False
    region: str = ""


@dataclass(frozen=True)
class Tiles:
    """What the player picks, swaps or puts in order. A scene has at most one of these.

    A row holds tiles, their texts, or None for a hole. Rows of unlike lengths are centred, as in
    a honeycomb. A move parts names by commas; or by spaces if they are `by_place`, as in "A1 C3".
    With `shuffle`, the player may shuffle the tiles that are neither marked nor locked.
    """

    rows: Sequence[Sequence[Tile | str | None]]
    _: KW_ONLY
    by_place: bool = False
    shuffle: bool = False


@dataclass(frozen=True)
class Table:
    """Rows of texts, or of cells with marks, under any `columns`."""

    rows: Sequence[Sequence[Cell | str]]
    columns: Sequence[str] = ()


@dataclass(frozen=True)
class Items:
    """A list of short texts, or of cells with marks, such as the words found so far."""

    items: Sequence[Cell | str]
    label: str = ""


@dataclass(frozen=True)
class Outline:
    """Filled shapes, each a list of (x, y) from 0 to 1000, with y downwards.

    A shape within another is a hole. `alt` stands for it where it can't be seen.
    """

    shapes: Sequence[Sequence[tuple[int, int]]]
    alt: str


@dataclass(frozen=True)
class Picture:
    """The bytes of a PNG, JPEG, GIF, WebP or SVG file. `alt` stands for it if it can't be seen."""

    data: bytes
    alt: str


@dataclass(frozen=True)
class Covered:
    """A text to write from memory. It is covered while the `TextBox` has anything in it.

    A device with an offline voice of the `language`, such as "fr", says it, and shows it only
    if the player asks. A scene has at most one of these.
    """

    text: str
    language: str = ""


Part: TypeAlias = Text | Meter | Grid | Boards | Tiles | Table | Items | Outline | Picture | Covered


@dataclass(frozen=True)
class Ending:
    """What is told once a game is over. Only this may give its answer away.

    `parts` are drawn in place of the scene's, if there are any. A room holds those and the
    `verdict` back from a guest who lost. `score` and `squares` go into the share text.
    """

    verdict: str
    parts: Sequence[Part] = ()
    _: KW_ONLY
    headline: str = ""
    score: str = ""
    squares: Sequence[str] = ()


@dataclass(frozen=True)
class Scene:
    """`parts` are drawn from top to bottom, under the `prompt`.

    `notice` says what the latest move did, such as "One away". If that move was `wrong`, the
    tiles that it picked stay picked. `marks` are those of the legend, if they are not the mode's.
    """

    parts: Sequence[Part]
    input: Input | None = None
    _: KW_ONLY
    prompt: str | None = None
    notice: str = ""
    wrong: bool = False
    buttons: Sequence[Button] = ()
    ending: Ending | None = None
    marks: Sequence[str] | None = None
    direction: Literal["ltr", "rtl"] = "ltr"
