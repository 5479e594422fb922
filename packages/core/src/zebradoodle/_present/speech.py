"""The pieces of a scene in words: a row, a board's state, and the news of the latest move.

Every view carries some of these, and a solver asks for a view at each turn, so what is said
again and again is cached.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache, reduce
from itertools import groupby, zip_longest

from zebradoodle._game.drawing import (
    BoardsView,
    CellView,
    Drawing,
    GridView,
    LineView,
    MeterView,
    PartView,
    TableView,
    TextView,
    TilesView,
    TileView,
)
from zebradoodle._game.marks import UNMARKED, Mark, MarkEntry
from zebradoodle._game.scene import GridState
from zebradoodle._messages import message
from zebradoodle._messages.rules import LABELS

# With more boards than this, the news names only those that a move solved.
_FEW = 4
_USUAL_LABELS = {name: label() for name, label in LABELS.items()}
# Screen readers pass over most punctuation.
SYMBOLS = {
    "+": message("plus"),
    "-": message("minus"),
    "*": message("times"),
    "/": message("divided by"),
    "=": message("equals"),
    "(": message("open bracket"),
    ")": message("close bracket"),
    "²": message("squared"),
    "³": message("cubed"),
    " ": message("space"),
}


def boards_in(parts: Sequence[PartView]) -> BoardsView | None:
    return next((part for part in parts if part["kind"] == "boards"), None)


def labelled(part: PartView) -> PartView:
    """`part` with a `label` on each grid. Only a board has a state to tell."""
    if part["kind"] == "grid":
        return {**part, "label": ""}
    if part["kind"] != "boards":
        return part
    several = part["total"] > 1
    return {**part, "grids": [{**grid, "label": _label(grid, several)} for grid in part["grids"]]}


def news(
    parts: Sequence[PartView], drawing: Drawing, moved: bool, verdict: str | None
) -> list[str]:
    """What the latest move showed, and where the game stands. `parts` are labelled."""
    legend, notice = drawing["legend"], drawing["notice"]
    boards, labels = boards_in(parts), mark_labels(legend)
    if boards is None:
        grids = [part for part in parts if part["kind"] == "grid"]
        told = [row(line, grid["columns"], labels) for grid in grids for line in grid["lines"]]
    elif moved:
        told = [*_latest(boards, labels), *_new_marks(boards, legend)]
    else:
        told = shape(boards)
    told += [line for p in parts if p["kind"] == "table" for line in table(p, labels)[-1:]]
    standing = [verdict] if verdict else [meter(p) for p in parts if p["kind"] == "meter"]
    texts = [cell(part, labels) for part in parts if part["kind"] == "text"]
    # A move in a text box may answer one question, and bring up the next.
    if (given := drawing["input"]) and given["kind"] == "text_box" and drawing["prompt"]:
        texts.append(drawing["prompt"])
    return [*([sentence(notice)] if notice else []), *told, *standing, *texts]


def cell(view: CellView | TextView, labels: Mapping[str, str]) -> str:
    if not (label := labels.get(view["mark"])):
        return view["text"]
    return message("{text} ({mark})", text=view["text"], mark=label)


def table(part: TableView, labels: Mapping[str, str]) -> list[str]:
    """A sentence for each row."""

    def headed(cells: list[CellView]) -> list[str]:
        texts = zip_longest(part["columns"][: len(cells)], (cell(c, labels) for c in cells))
        return [
            message("{label}: {text}", label=heading, text=text) if heading else text
            for heading, text in texts
            if text
        ]

    return [sentence(message("{items:list}", items=headed(cells))) for cells in part["rows"]]


def tile_rows(part: TilesView, labels: Mapping[str, str]) -> list[str]:
    """A sentence for each row, or for them all if they stand in one column.

    Holes are told unless each tile's name says where it is.
    """
    rows = [
        [
            _named_tile(tile, labels) if tile else message("blank")
            for tile in row
            if tile or not part["by_place"]
        ]
        for row in part["rows"]
    ]
    if all(len(row) <= 1 for row in rows):
        rows = [[tile for row in rows for tile in row]]
    return [sentence(message("{items:list}", items=row)) for row in rows if row]


def _named_tile(tile: TileView, labels: Mapping[str, str]) -> str:
    facts = [tile["note"], labels.get(tile["mark"]), message("locked") if tile["locked"] else ""]
    if tile["region"]:
        facts.append(message("region {name}", name=tile["region"]))
    text = tile["text"] or message("blank")
    if tile["name"].casefold() != tile["text"].casefold():
        text = message("{label}: {text}", label=tile["name"], text=text)
    if any(facts):
        return message("{text} ({facts:list})", text=text, facts=list(filter(None, facts)))
    return text


def mark_labels(legend: Sequence[MarkEntry]) -> dict[str, str]:
    """What to call each mark. A winning row may be correct though the legend lacks that."""
    return _USUAL_LABELS | {entry["name"]: entry["label"] for entry in legend}


def symbol(tile: str) -> str:
    return SYMBOLS.get(tile, tile)


def row(line: LineView, columns: Sequence[str], labels: Mapping[str, str]) -> str:
    """Semicolons part the words of a phrase, and the cells."""
    groups = _words(line, labels)
    for heading, cell in zip_longest(columns[: len(line["cells"])], line["cells"]):
        groups.append([_joined(heading, cell["text"]), labels.get(cell["mark"], "")])
    groups = [said for group in groups if (said := list(filter(None, group)))]
    if not groups:
        return sentence(line["text"])
    if groups[1:]:
        clauses = [message("{items:list}", items=group) for group in groups]
        groups = [[reduce(lambda a, b: message("{first}; {next}", first=a, next=b), clauses)]]
    return message("{guess}: {marks:list}.", guess=line["text"], marks=groups[0])


def on_board(boards: BoardsView, grid: GridView, text: str) -> str:
    """`text` after the number of its board, if there are several."""
    if boards["total"] == 1:
        return text
    return _joined(message("Board {number}.", number=grid["number"]), text)


def meter(part: MeterView) -> str:
    value, total, label = part["value"], part["total"], part["label"]
    if total is None:
        return message("{value:,} {label}.", value=value, label=label)
    # Translators: such as "2 of 6 guesses." or "1 of 4 solved."
    return message("{value:,} of {total:,} {label}.", value=value, total=total, label=label)


def shape(boards: BoardsView) -> list[str]:
    """What every row must look like, where that is more than a number of tiles."""
    given, lines = boards["given"], []
    if " " in given:
        words = [len(list(run)) for space, run in groupby(given, lambda t: t == " ") if not space]
        lines.append(message("Tiles in each word: {lengths:list}.", lengths=words))
    return lines + [
        message("The {place:ordinal} tile of every guess is {tile}.", place=place, tile=symbol(t))
        for place, t in enumerate(given, 1)
        if t and t != " "
    ]


def meaning(entry: MarkEntry) -> str:
    values = {"mark": entry["label"], "meaning": sentence(entry["meaning"])}
    return message("“{mark}” means: {meaning}", **values)


def sentence(text: str) -> str:
    return text if text.endswith((".", "!", "?")) else message("{text}.", text=text)


def _label(grid: GridView, several: bool) -> str:
    placed = len(grid["placed"]) - grid["placed"].count(None)
    number = grid["number"] if several else None
    return board_state(number, grid["state"], grid["answer"], placed, len(grid["unplaced"]))


@lru_cache(maxsize=1024)
def board_state(
    number: int | str | None,
    state: GridState,
    answer: str | None,
    placed: int | str,
    found: int | str,
) -> str:
    """In a phrasebook, each number is a slot."""
    board = message("Board") if number is None else message("Board {number}", number=number)
    if state == "open" and (placed or found):
        values = {"board": board, "placed": placed, "found": found}
        return message("{board}, {placed} placed, {found} more found", **values)
    if state == "open":
        return board
    # Translators: these three follow "Board 2,".
    states = {"solved": message("solved"), "missed": message("missed"), "locked": message("locked")}
    label = message("{items:list}", items=[board, states[state]])
    return message("{label}: {text}", label=label, text=answer) if answer else label


def _latest(boards: BoardsView, labels: Mapping[str, str]) -> Iterator[str]:
    """The boards that the latest move was played on are those with the most rows."""
    depth = max(len(grid["lines"]) for grid in boards["grids"])
    played = [grid for grid in boards["grids"] if depth and len(grid["lines"]) == depth]
    if boards["total"] <= _FEW:
        for grid in played:
            yield on_board(boards, grid, row(grid["lines"][-1], grid["columns"], labels))
    elif played:
        yield sentence(played[0]["lines"][-1]["text"])
    if boards["total"] > 1:
        yield from (sentence(grid["label"]) for grid in played if grid["state"] == "solved")


def _new_marks(boards: BoardsView, legend: Sequence[MarkEntry]) -> list[str]:
    """A mark of the mode's own is explained the first time that it is heard."""
    if not (own := [entry for entry in legend if entry["name"] not in _USUAL_LABELS]):
        return []
    turns = [
        {
            mark
            for line in filter(None, lines)
            for mark in [*line["marks"], *(cell["mark"] for cell in line["cells"])]
        }
        for lines in zip_longest(*(grid["lines"] for grid in boards["grids"]))
    ]
    new = turns[-1].difference(*turns[:-1]) if turns else set()
    return [meaning(entry) for entry in own if entry["name"] in new]


def _words(line: LineView, labels: Mapping[str, str]) -> list[list[str]]:
    """The tiles of each word with their marks, or nothing if none has a mark."""
    marks = set(line["marks"])
    if marks <= {UNMARKED}:
        return []
    if marks == {Mark.CORRECT}:
        return [[message("all correct")]]
    words: list[list[str]] = [[]]
    for tile, mark in zip(line["tiles"], line["marks"], strict=True):
        if tile == " ":
            words.append([])
        else:
            words[-1].append(_tile(tile, labels.get(mark, "")))
    return words


@lru_cache(maxsize=1024)
def _tile(tile: str, label: str) -> str:
    return _joined(symbol(tile), label)


def _joined(*texts: str | None) -> str:
    return message("{parts:sentences}", parts=list(filter(None, texts)))
