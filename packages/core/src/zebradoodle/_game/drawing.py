"""A scene as a plain document."""

from collections.abc import Iterable
from typing import Annotated, Literal, NotRequired

from pydantic import Field
from typing_extensions import TypedDict

from zebradoodle._game.marks import UNMARKED, MarkEntry
from zebradoodle._game.scene import GridState

MAX_WIDTH = 40
LANGUAGE_TAG = "[a-z]{2,3}(-[a-z0-9]+)*"


class CellView(TypedDict):
    text: str
    mark: str


class Link(TypedDict):
    word: str
    url: Annotated[str, Field(pattern="^https://")]


class LineView(TypedDict):
    text: str
    tiles: list[str]
    marks: list[str]  # one for each tile
    cells: list[CellView]
    truth: list[str] | None


class GridView(TypedDict):
    kind: Literal["grid"]
    lines: list[LineView]
    columns: list[str]
    number: int
    state: GridState
    keys: dict[str, str]
    placed: list[str | None]  # in `BoardsView`, one for each place
    unplaced: list[str]
    possible: list[list[str]]
    answer: str | None
    note: str | None
    links: list[Link]
    label: NotRequired[str]  # its state in words, which a view adds


class BoardsView(TypedDict):
    kind: Literal["boards"]
    grids: Annotated[list[GridView], Field(min_length=1)]
    width: Annotated[int, Field(ge=1, le=MAX_WIDTH)]
    height: int | None
    same_width: bool
    given: list[str | None]  # one for each place
    total: int
    note: str
    just_solved: str
    cheer: bool


class TextView(TypedDict):
    kind: Literal["text"]
    text: str
    mark: str


class MeterView(TypedDict):
    kind: Literal["meter"]
    value: int
    label: str
    total: int | None


class TileView(TypedDict):
    text: str
    mark: str
    name: str  # what a move calls it
    note: str
    locked: bool
    region: str


class TilesView(TypedDict):
    kind: Literal["tiles"]
    rows: list[list[TileView | None]]
    by_place: bool
    shuffle: bool


class TableView(TypedDict):
    kind: Literal["table"]
    rows: list[list[CellView]]
    columns: list[str]


class ItemsView(TypedDict):
    kind: Literal["items"]
    items: list[CellView]
    label: str


class OutlineView(TypedDict):
    kind: Literal["outline"]
    shapes: list[list[list[int]]]
    alt: str


class PictureView(TypedDict):
    kind: Literal["picture"]
    url: str  # a data: URL, for an <img>, in which no script runs
    alt: str


class CoveredView(TypedDict):
    kind: Literal["covered"]
    text: str
    language: Annotated[str, Field(pattern=f"^({LANGUAGE_TAG})?$")]  # empty if it is only shown


PartView = (
    TextView
    | MeterView
    | GridView
    | BoardsView
    | TilesView
    | TableView
    | ItemsView
    | OutlineView
    | PictureView
    | CoveredView
)


class ButtonView(TypedDict):
    label: str
    move: str


class _AnyInput(TypedDict):
    label: str  # asks for the move
    how: str  # how to write the move as a line of text


class TypingView(_AnyInput):
    kind: Literal["typing"]
    keys: dict[str, str]


class TextBoxView(_AnyInput):
    kind: Literal["text_box"]
    extra_keys: list[str]
    completions_id: str  # changes with the completions, which the keyboard holds


class PickView(_AnyInput):
    kind: Literal["pick"]
    separator: str  # goes between the tiles' names
    count: int
    most: int
    actions: list[ButtonView]


class SwapView(_AnyInput):
    kind: Literal["swap"]
    separator: str


class OrderView(_AnyInput):
    kind: Literal["order"]
    separator: str


InputView = TypingView | TextBoxView | PickView | SwapView | OrderView


class EndingView(TypedDict):
    verdict: str
    parts: list[PartView]
    headline: str
    score: str
    squares: list[str]


class Drawing(TypedDict):
    """All of a `Scene`. A saved game keeps its last, so that history outlives its plugin."""

    prompt: str | None
    parts: list[PartView]
    input: InputView | None
    notice: str
    wrong: bool
    buttons: list[ButtonView]
    ending: EndingView | None
    legend: list[MarkEntry]
    direction: Literal["ltr", "rtl"]


def tiles_in(parts: Iterable[PartView]) -> list[TileView]:
    """The tiles that a gesture acts on, in reading order."""
    rows = (row for part in parts if part["kind"] == "tiles" for row in part["rows"])
    return [tile for row in rows for tile in row if tile]


def to_keep(drawing: Drawing) -> Drawing:
    """`drawing` without what is large, and is needed only in play."""

    def light(parts: list[PartView]) -> list[PartView]:
        return [
            TextView(kind="text", text=part["alt"], mark=UNMARKED)
            if part["kind"] == "picture" or part["kind"] == "outline"
            else part
            for part in parts
        ]

    kept: Drawing = {**drawing, "parts": light(drawing["parts"]), "input": None}
    if ending := drawing["ending"]:
        kept["ending"] = {**ending, "parts": light(ending["parts"])}
    return kept
