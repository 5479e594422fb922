"""A whole game in sentences, from its scene alone, with no colour or layout to lose."""

import unicodedata
from collections.abc import Iterator, Sequence
from itertools import groupby, takewhile

from zebradoodle._game.drawing import BoardsView, ButtonView, GridView, LineView, PartView, tiles_in
from zebradoodle._game.marks import Mark
from zebradoodle._messages import message
from zebradoodle._present import speech
from zebradoodle._present.rule_card import RuleCard
from zebradoodle._present.view import View

_NEAREST = 5  # boards to read out, when there are too many to show
_SHORTEST_RANGE = 4


def introduction(view: View, description: str) -> list[str]:
    """Which game it is, any marks of the mode's own, and what every row must look like."""
    scene = view["scene"]
    boards, facts = speech.boards_in(scene["parts"]), list(scene["caption"])
    if boards and boards["total"] > 1:
        facts.append(message("{count:,} board", "{count:,} boards", count=boards["total"]))
    if boards and boards["same_width"] and " " not in boards["given"]:
        facts.append(message("{count} tile wide", "{count} tiles wide", count=boards["width"]))
    lines = [message("{title}: {facts:list}.", title=view["title"], facts=facts), description]
    has_cells = boards and boards["grids"][0]["columns"]
    if has_cells or [entry["name"] for entry in scene["legend"]] != list(reversed(Mark)):
        lines += map(speech.meaning, scene["legend"])
    return [*filter(None, lines), *(speech.shape(boards) if boards else [])]


def changes(view: View, seen: View | None, keys: Sequence[str]) -> Iterator[str]:
    """What `view` has that `seen` had not, or else all of it. `keys` are those that type."""
    scene = view["scene"]
    before = seen["scene"]["parts"] if seen else []
    boards = speech.boards_in(scene["parts"])
    given, asked = scene["input"], seen and seen["scene"]["input"]
    prompt = [] if seen and seen["prompt"] == view["prompt"] else [*filter(None, [view["prompt"]])]
    # A text box's prompt is its question, which comes after all that is told of the last answer.
    asks = given and given["kind"] == "text_box"
    yield from [] if asks else prompt
    if scene["notice"] and not (seen and seen["guesses"] == view["guesses"]):
        yield speech.sentence(scene["notice"])
    if boards and _shows_all(boards):
        yield from _new_rows(view, boards, speech.boards_in(before))
    elif boards and (moves := view["guesses"][len(seen["guesses"]) if seen else 0 :]):
        yield message("Played: {guesses:list}.", guesses=moves)
    if view["verdict"] and not (seen and seen["verdict"] == view["verdict"]):
        is_playing_on = view["open"] and view["status"] == "lost"
        yield from filter(None, [None if is_playing_on else view["headline"], view["verdict"]])
    for part in scene["parts"]:
        if part not in before:
            yield from _part(view, part, before)
    if boards and not view["open"]:
        yield from _answers(view, boards)
    elif boards and boards != speech.boards_in(before):
        yield from _knowledge(view, boards, keys)
    if (clock := scene["clock"]) and view["open"]:
        yield message("{count} second left.", "{count} seconds left.", count=int(clock["left"]))
    yield from prompt if asks else []
    is_new = given and not (asked and asked["how"] == given["how"])
    if given and is_new and view["open"] and "separator" in given:
        yield given["how"]
    if scene["buttons"] and not (seen and seen["scene"]["buttons"] == scene["buttons"]):
        yield message("You can type: {moves:list}.", moves=list(map(_button, scene["buttons"])))


def question(view: View) -> str:
    """What asks for the next move."""
    typing, number = view["scene"]["input"], len(view["guesses"]) + 1
    return (typing and typing["label"]) or message("Move {number}", number=number)


def board(view: View, number: str) -> list[str]:
    """All that is known of the board with that `number`."""
    if (boards := speech.boards_in(view["scene"]["parts"])) is None:
        return list(changes(view, None, ()))
    grids = {str(grid["number"]): grid for grid in boards["grids"]}
    if (grid := grids.get(number)) is None:
        return [message("The boards on show are: {numbers:list}.", numbers=list(grids))]
    known = _known(view, boards, grid) if grid["state"] == "open" else []
    return [speech.sentence(grid["label"]), *_rows(view, grid), *known]


def rules(card: RuleCard) -> list[str]:
    lines = [*card["rules"], *map(speech.meaning, card["marks"])]
    if example := card["example"]:
        row = speech.row(example, card["columns"], speech.mark_labels(card["marks"]))
        lines += [message("Example. {row}", row=row), example["note"]]
    return lines


def key_label(key: str) -> str:
    """A key that types only a part of a tile, such as a vowel sign, needs something to stand on."""
    return "◌" + key if unicodedata.category(key[0])[0] == "M" else key


def ranges(tiles: Sequence[str]) -> list[tuple[str, ...]]:
    """`tiles` one by one, but for runs such as F to M, which come as their two ends."""
    if any(len(tile) > 1 for tile in tiles):
        return [(tile,) for tile in tiles]
    found: list[tuple[str, ...]] = []
    for _, group in groupby(enumerate(sorted(tiles)), lambda pair: ord(pair[1]) - pair[0]):
        run = [tile for _, tile in group]
        found += [(run[0], run[-1])] if len(run) >= _SHORTEST_RANGE else [(t,) for t in run]
    return found


def _shows_all(boards: BoardsView) -> bool:
    return len(boards["grids"]) == boards["total"]


def _rows(view: View, grid: GridView, start: int = 0) -> list[str]:
    labels = speech.mark_labels(view["scene"]["legend"])
    return [speech.row(line, grid["columns"], labels) for line in grid["lines"][start:]]


def _new_rows(view: View, boards: BoardsView, before: BoardsView | None) -> list[str]:
    """Turn by turn. A board that has just been unlocked has all its rows to tell."""
    seen = {grid["number"]: grid["lines"] for grid in before["grids"]} if before else {}
    told = []
    for grid in boards["grids"]:
        start = _first_unseen(grid["lines"], seen.get(grid["number"], []))
        for turn, row in enumerate(_rows(view, grid, start), start):
            told.append((turn, speech.on_board(boards, grid, row)))
    return [row for _, row in sorted(told, key=lambda pair: pair[0])]


def _first_unseen(lines: Sequence[LineView], seen: Sequence[LineView]) -> int:
    """After a move is taken back, the row that is now the last is told again."""
    pairs = zip(lines, seen, strict=False)
    same = len(list(takewhile(lambda pair: {**pair[0], "truth": None} == pair[1], pairs)))
    return max(0, same - 1) if same == len(lines) < len(seen) else same


def _part(view: View, part: PartView, before: Sequence[PartView]) -> list[str]:
    """Of a table, or of tiles that mostly stay as they were, only what was not there `before`."""
    labels = speech.mark_labels(view["scene"]["legend"])
    boards = speech.boards_in(view["scene"]["parts"])
    match part["kind"]:
        case "text":
            return [speech.cell(part, labels)]
        case "grid":
            return _rows(view, part)
        case "tiles":
            tiles, earlier = tiles_in([part]), tiles_in(before)
            changed = [tile for tile in tiles if tile not in earlier]
            if _names([part]) == _names(before) and 0 < len(changed) < len(tiles) / 2:
                return speech.tile_rows({**part, "rows": [[*changed]]}, labels)
            return speech.tile_rows(part, labels)
        case "table":
            old = [row for each in before if each["kind"] == "table" for row in each["rows"]]
            return speech.table({**part, "rows": [r for r in part["rows"] if r not in old]}, labels)
        case "items":
            items = message("{items:list}", items=[speech.cell(i, labels) for i in part["items"]])
            if part["label"]:
                items = message("{label}: {text}", label=part["label"], text=items)
            return [speech.sentence(items)] if part["items"] else []
        case "outline" | "picture":
            return [speech.sentence(part["alt"])]
        case "covered":
            return [message("From memory: {text}", text=part["text"])]
        case "boards":
            return []
    # A meter that only counts the rows would repeat the question.
    counts_rows = boards and (part["value"], part["total"]) == (
        len(view["guesses"]),
        boards["height"],
    )
    return [] if counts_rows else [speech.meter(part)]


def _names(parts: Sequence[PartView]) -> list[list[str | None]]:
    """Where each tile and hole is."""
    rows = (row for part in parts if part["kind"] == "tiles" for row in part["rows"])
    return [[tile["name"] if tile else None for tile in row] for row in rows]


def _button(button: ButtonView) -> str:
    if button["label"].casefold() == button["move"].lstrip(":").casefold():
        return button["move"]
    return message("{move} ({label})", move=button["move"], label=button["label"])


def _knowledge(view: View, boards: BoardsView, keys: Sequence[str]) -> Iterator[str]:
    """What is known of each open board, and which keys are still untried."""
    grids = [grid for grid in boards["grids"] if grid["lines"] and grid["state"] == "open"]
    for grid in grids if _shows_all(boards) else grids[:_NEAREST]:
        if known := _known(view, boards, grid):
            yield speech.on_board(boards, grid, message("{parts:sentences}", parts=known))
    # Keys say little where they get no marks, or each place has its own range.
    marked = {key for grid in grids if not grid["possible"] for key in grid["keys"]}
    tiles = {tile for grid in grids for line in grid["lines"] for tile in line["tiles"]}
    # A tile that is no key was typed in parts.
    tried = marked.union(tiles, *tiles.difference(keys))
    if marked and (untried := sorted(set(keys) - tried)):
        names = [speech.symbol(key_label(key)) for key in untried]
        yield message("Untried: {keys:sentences}.", keys=names)


def _known(view: View, boards: BoardsView, grid: GridView) -> list[str]:
    told = []
    places = [given or tile for given, tile in zip(boards["given"], grid["placed"], strict=True)]
    if places != boards["given"]:
        tiles = [speech.symbol(tile) if tile else message("blank") for tile in places]
        told.append(message("So far: {tiles:sentences}.", tiles=tiles))
    if not _shows_all(boards):
        tiles = list(map(speech.symbol, grid["unplaced"]))
        return [*told, message("Elsewhere: {tiles:sentences}.", tiles=tiles)] if tiles else told
    if grid["possible"]:
        return [_still_open(place, tiles) for place, tiles in enumerate(grid["possible"], 1)]
    groups = []
    for entry in view["scene"]["legend"]:
        if keys := sorted(key for key, mark in grid["keys"].items() if mark == entry["name"]):
            parts = [*map(speech.symbol, keys), entry["label"]]
            groups.append(message("{parts:sentences}", parts=parts))
    return [*told, message("Keys: {keys:list}.", keys=groups)] if groups else told


def _still_open(place: int, tiles: Sequence[str]) -> str:
    runs = [
        message("{first} to {last}", first=ends[0], last=ends[1]) if ends[1:] else ends[0]
        for ends in ranges(tiles)
    ]
    return message("{place:ordinal} tile: {tiles:list}.", place=place, tiles=runs)


def _answers(view: View, boards: BoardsView) -> Iterator[str]:
    for grid in boards["grids"]:
        if answer := grid["answer"]:
            alone = boards["total"] == 1
            answer = message("Answer: {answer}", answer=answer) if alone else grid["label"]
            note = grid["note"]
            yield message("{answer} ({meaning})", answer=answer, meaning=note) if note else answer
        yield from (message("Look up {word}: {url}", **link) for link in grid["links"])
        yield from _truths(view, grid)
    if more := boards["total"] - len(boards["grids"]):
        yield message("And {count:,} more board.", "And {count:,} more boards.", count=more)


def _truths(view: View, grid: GridView) -> Iterator[str]:
    """The marks that the game bent or hid."""
    labels, unmarked = speech.mark_labels(view["scene"]["legend"]), message("unmarked")
    for line in grid["lines"]:
        marks = zip(line["tiles"], line["marks"], line["truth"] or (), strict=False)
        for place, (tile, shown, true) in enumerate(marks, 1):
            if shown != true:
                yield message(
                    "In {guess}, the {place:ordinal} tile, {tile}, was shown as {shown} "
                    "but is {true}.",
                    guess=line["text"],
                    place=place,
                    tile=speech.symbol(tile),
                    shown=labels.get(shown, unmarked),
                    true=labels.get(true, unmarked),
                )
