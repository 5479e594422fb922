"""A game in sentences, with no colour or layout to lose in a screen reader."""

from collections.abc import Iterator, Sequence
from itertools import groupby, zip_longest

from zebradoodle import Mark
from zebradoodle.documents import BoardView, CellView, Keyboard, RuleCard, View
from zebradoodle_cli._private import count, ordinal
from zebradoodle_cli._reading import (
    is_open,
    key_label,
    mark_label,
    newly_solved,
    ranges,
    shows_all,
    written,
)

_UNMARKED = "unmarked"
_NEAREST = 5  # boards to read out, when there are too many to show


def heading(view: View) -> str:
    which = f"{view['kind']} {view['number']}, {view['date']}" if view["date"] else view["kind"]
    boards = len(view["boards"])
    spaced = " " in view["given"]
    facts = [
        count(boards, "board") if boards > 1 else "",
        f"{count(view['width'], 'tile')} wide" if view["same_width"] and not spaced else "",
        count(view["budget"], "guess") if view["budget"] else "no limit on guesses",
        view["difficulty"] if view["difficulty"] != "normal" else "",
    ]
    return f"{view['title']}, {which}: {', '.join(filter(None, facts))}."


def puzzle(view: View) -> list[str]:
    """What is told before the first guess: any marks of the mode's own, and the given tiles."""
    lines = []
    if view["columns"] or [entry["name"] for entry in view["legend"]] != list(reversed(Mark)):
        lines += [_meaning(entry["name"], entry["meaning"]) for entry in view["legend"]]
    given = view["given"]
    if " " in given:
        words = [len(list(run)) for space, run in groupby(given, lambda t: t == " ") if not space]
        lines.append(f"Tiles in each word: {', '.join(map(str, words))}.")
    lines += [
        f"The {ordinal(place)} tile of every guess is {tile}."
        for place, tile in enumerate(given, 1)
        if tile and tile != " "
    ]
    return [*lines, view["prompt"]] if view["prompt"] else lines


def rules(card: RuleCard) -> list[str]:
    """The whole rule card."""
    lines = [*card["rules"], *(_meaning(name, text) for name, text in card["legend"].items())]
    if example := card["example"]:
        row = _row(example["tiles"], example["marks"], example["cells"], card["columns"])
        lines += [f"Example. {example['guess']}: {row}.", example["note"]]
    return lines


def prompt(view: View) -> str:
    budget = f" of {view['budget']}" if view["budget"] else ""
    return f"Guess {len(view['guesses']) + 1}{budget}: "


def turns(view: View, seen: View | None = None) -> list[str]:
    """The rows that were not in `seen`, which for a board just unlocked is all of them."""
    if not shows_all(view):
        return [_progress(view, seen)] if view["guesses"] else []
    before = [len(board["rows"]) for board in seen["boards"]] if seen else [0] * len(view["boards"])
    return [
        f"{label}{_turn(view, board, turn)}"
        for turn in range(min(before), len(view["guesses"]))
        for (label, board), told in zip(_labelled(view), before, strict=True)
        if told <= turn < len(board["rows"])
    ]


def history(view: View, number: int) -> list[str]:
    """All that is known of one of the boards that are shown."""
    board = view["boards"][number - 1]
    rows = [_turn(view, board, turn) for turn in range(len(board["rows"]))]
    if not rows:
        return ["This board is locked." if board["locked"] else "This board has no rows yet."]
    return rows if board["solved"] else [*rows, *filter(None, [_known(view, board)])]


def knowledge(view: View, keyboard: Keyboard) -> list[str]:
    """What is known of each open board, and which keys are still untried."""
    known = [
        f"{label}{text}"
        for label, board in _labelled(view)
        if board["rows"] and is_open(board) and (text := _known(view, board))
    ]
    lines = known if shows_all(view) else known[:_NEAREST]
    # Keys say little where a guess is picked from a list, or each place has its own range.
    if keyboard["completions"] or view["boards"][view["shown"][0]]["possible"]:
        return lines
    tiles = {tile for guess in view["tiles"] for tile in guess}
    keys = [key for row in keyboard["keys"] for key in row]
    # A tile that is no key was typed in parts.
    tried = tiles.union(*tiles.difference(keys))
    untried = sorted(key for key in keys if key not in tried)
    return [*lines, f"Untried: {' '.join(map(key_label, untried))}."] if untried else lines


def ending(view: View) -> list[str]:
    lines = [view["verdict"] or ""]
    if view["hints"]:
        lines.append(f"You took {count(view['hints'], 'hint')}.")
    several = len(view["boards"]) > 1
    for index in view["shown"]:
        board = view["boards"][index]
        label = f"Board {index + 1}{'' if board['solved'] else ', missed'}" if several else "Answer"
        meaning = f" ({board['definition']})" if board["definition"] else ""
        lines += [f"{label}: {board['spelling']}{meaning}", *_truths(view, board)]
    if more := len(view["boards"]) - len(view["shown"]):
        lines.append(f"And {count(more, 'more board')}.")
    return [*lines, "", view["share"] or ""]


def _meaning(name: str, meaning: str) -> str:
    return f"{mark_label(name).capitalize()}: {meaning.rstrip('.')}."


def _labelled(view: View) -> Iterator[tuple[str, BoardView]]:
    for index in view["shown"]:
        yield f"Board {index + 1}. " if len(view["boards"]) > 1 else "", view["boards"][index]


def _progress(view: View, seen: View | None) -> str:
    left = count(sum(not board["solved"] for board in view["boards"]), "board")
    if seen is None:
        return f"Played: {', '.join(view['guesses'])}. {left} to go."
    solved = count(len(newly_solved(view, seen)), "board")
    return f"{view['guesses'][-1]} solved {solved}. {left} to go."


def _turn(view: View, board: BoardView, turn: int) -> str:
    marks = board["rows"][turn]
    last = board["solved"] and turn == len(board["rows"]) - 1
    if last and set(marks) == {Mark.CORRECT}:
        row = "the answer" if view["more_is_better"] else "solved"
    else:
        row = _row(view["faces"][turn], marks, board["cells"][turn], view["columns"])
    return f"{written(view, turn)}: {row}."


def _row(
    faces: Sequence[str], marks: Sequence[str], cells: Sequence[CellView], headings: Sequence[str]
) -> str:
    """Semicolons part the words of a phrase, and the cells."""
    words = groupby(zip(faces, marks, strict=True), lambda tile: tile[0] == " ")
    parts = [
        ", ".join(f"{face} {mark_label(mark)}" for face, mark in word if mark != _UNMARKED)
        for space, word in words
        if not space
    ]
    for heading, cell in zip_longest(headings[: len(cells)], cells):
        mark = "" if cell["mark"] == _UNMARKED else f", {mark_label(cell['mark'])}"
        parts.append(f"{heading} {cell['text']}{mark}" if heading else cell["text"] + mark)
    return "; ".join(filter(None, parts)) or "no marks"


def _known(view: View, board: BoardView) -> str:
    parts = []
    if any(tile and not given for tile, given in zip(board["placed"], view["given"], strict=True)):
        places = [{None: "blank", " ": "space"}.get(tile, tile) for tile in board["placed"]]
        parts.append(f"So far: {' '.join(map(str, places))}.")
    if not shows_all(view):
        return " ".join(
            [*parts, *[f"Elsewhere: {' '.join(board['unplaced'])}."] * bool(board["unplaced"])]
        )
    if board["possible"]:
        return " ".join(
            f"{ordinal(place)}: {', '.join(' to '.join(ends) for ends in ranges(tiles))}."
            for place, tiles in enumerate(board["possible"], 1)
        )
    for entry in view["legend"]:
        if keys := sorted(key for key, mark in board["keys"].items() if mark == entry["name"]):
            parts.append(f"{mark_label(entry['name']).capitalize()}: {' '.join(keys)}.")
    return " ".join(parts)


def _truths(view: View, board: BoardView) -> Iterator[str]:
    """The marks that the game bent or hid."""
    for turn, true_marks in enumerate(board["revealed"] or []):
        marks = zip(view["faces"][turn], board["rows"][turn], true_marks, strict=True)
        for place, (face, shown, true) in enumerate(marks, 1):
            if shown != true:
                yield (
                    f"In {written(view, turn)}, the {ordinal(place)} tile, {face}, "
                    f"was shown as {mark_label(shown)} but is {mark_label(true)}."
                )
