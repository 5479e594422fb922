"""What the screens say about a game or a wait."""

from zebradoodle.documents import View
from zebradoodle_cli._language import date_text, say, worded
from zebradoodle_cli._reading import guesses_text

SEPARATOR = " · "


def countdown(seconds: int) -> str:
    hours, minutes = divmod(-(-seconds // 60), 60)
    if seconds < 60:
        return say("{seconds}s", seconds=seconds)
    if hours:
        return say("{hours}h {minutes:02}m", hours=hours, minutes=minutes)
    return say("{minutes}m", minutes=minutes)


def which_game(view: View) -> str:
    """Its kind, difficulty and date. A header that is short of room drops them from the end."""
    if not view["number"]:
        kind = say("Practice") if view["kind"] == "practice" else say("Challenge")
    elif view["kind"] == "archive":
        kind = say("Archive #{number:,}", number=view["number"])
    else:
        kind = say("Daily #{number:,}", number=view["number"])
    difficulty = {"hard": say("Hard"), "ultra": say("Ultra")}.get(view["difficulty"])
    date = view["date"] and date_text(view["date"])
    return SEPARATOR.join(filter(None, [kind, difficulty, date]))


def progress(view: View, brief: bool = False) -> str:
    turns, budget, boards = len(view["guesses"]), view["budget"], view["boards"]
    spent = guesses_text(turns)
    if budget:
        spent = say("{turns}/{count} guess", "{turns}/{count} guesses", turns=turns, count=budget)
    done = sum(board["solved"] for board in boards)
    solved = say("{done}/{total} solved", done=done, total=len(boards))
    parts = [hints(view), solved if boards[1:] and not brief else "", spent]
    return SEPARATOR.join(filter(None, parts))


def hints(view: View) -> str:
    return say("{count} hint", "{count} hints", count=view["hints"]) if view["hints"] else ""


def solved_by(guess: str, numbers: list[int]) -> str:
    if len(numbers) == 1:
        return say("{guess} solved board {number}", guess=guess, number=numbers[0])
    return say(
        "{guess} solved {count:,} board.",
        "{guess} solved {count:,} boards.",
        guess=guess,
        count=len(numbers),
    )


def solved_in(turns: int) -> str:
    # Translators: beside a solved board, the number of guesses that it took. Keep it very short.
    return say("in {turns}", turns=turns)


def verdict(view: View) -> str:
    cheer = worded(view["headline"]) if view["status"] == "won" else None
    return " ".join(filter(None, [cheer, worded(view["verdict"])]))
