"""A game in sentences, with no colour or layout to lose in a screen reader."""

from collections.abc import Iterator

from zebradoodle import Mark
from zebradoodle._service import count
from zebradoodle._service.documents import BoardView, View


def heading(view: View) -> str:
    which = f"{view['kind']} {view['number']}, {view['date']}" if view["date"] else view["kind"]
    boards = len(view["boards"])
    facts = [
        count(boards, "board") if boards > 1 else "",
        f"{count(view['width'], 'tile')} wide",
        count(view["budget"], "guess") if view["budget"] else "no limit on guesses",
        view["difficulty"] if view["difficulty"] != "normal" else "",
    ]
    return f"{view['title']}, {which}: {', '.join(filter(None, facts))}."


def prompt(view: View) -> str:
    budget = f" of {view['budget']}" if view["budget"] else ""
    return f"Guess {len(view['guesses']) + 1}{budget}: "


def turns(view: View, seen: View | None = None) -> list[str]:
    """The rows that were not in `seen`, which for a board just unlocked is all of them."""
    before = [len(board["rows"]) for board in seen["boards"]] if seen else [0] * len(view["boards"])
    lines = []
    for turn, guess in enumerate(view["guesses"]):
        for (label, board), told in zip(_labelled(view), before, strict=True):
            if told <= turn < len(board["rows"]):
                solving = board["solved"] and turn == len(board["rows"]) - 1
                tiles = zip(guess, board["rows"][turn], strict=True)
                marks = "solved" if solving else ", ".join(f"{s} {mark}" for s, mark in tiles)
                lines.append(f"{label}{guess}: {marks}.")
    return lines


def alphabet(view: View, keys: str) -> list[str]:
    """What is known of each open board, and which keys are still untried."""
    lines = [
        f"{label}{_known(board)}"
        for label, board in _labelled(view)
        if board["rows"] and not board["solved"]
    ]
    tried = set("".join(view["guesses"]))
    untried = " ".join(sorted(key for key in keys if key not in tried))
    return [*lines, f"Untried: {untried or 'none'}."]


def ending(view: View) -> list[str]:
    lines = [view["verdict"] or ""]
    if view["hints"]:
        lines.append(f"You took {count(view['hints'], 'hint')}.")
    several = len(view["boards"]) > 1
    for number, board in enumerate(view["boards"], 1):
        label = f"Board {number}{'' if board['solved'] else ', missed'}" if several else "Answer"
        meaning = f" ({board['definition']})" if board["definition"] else ""
        lines.append(f"{label}: {board['answer']}{meaning}")
    return [*lines, "", view["share"] or ""]


def _labelled(view: View) -> Iterator[tuple[str, BoardView]]:
    for number, board in enumerate(view["boards"], 1):
        yield f"Board {number}. " if len(view["boards"]) > 1 else "", board


def _known(board: BoardView) -> str:
    parts = [f"So far: {' '.join(symbol or 'blank' for symbol in board['placed'])}."]
    for mark in reversed(Mark):
        if symbols := sorted(key for key, best in board["keys"].items() if best is mark):
            parts.append(f"{mark.capitalize()}: {' '.join(symbols)}.")
    return " ".join(parts if any(board["placed"]) else parts[1:])
