"""What the screens say about a game, a date or a wait."""

import datetime as dt

from zebradoodle.documents import View
from zebradoodle_cli._private import count


def long_date(date: str) -> str:
    day = dt.date.fromisoformat(date)
    return f"{day:%a} {day.day} {day:%b %Y}"


def countdown(seconds: int) -> str:
    hours, minutes = divmod(-(-seconds // 60), 60)
    if seconds < 60:
        return f"{seconds}s"
    return f"{hours}h {minutes:02}m" if hours else f"{minutes}m"


def which_game(view: View) -> str:
    kind = view["kind"].replace("custom", "challenge").capitalize()
    parts = [f"{kind} #{view['number']:,}" if view["number"] else kind]
    if view["difficulty"] != "normal":
        parts.append(view["difficulty"].capitalize())
    if view["date"]:
        parts.append(long_date(view["date"]))
    return " · ".join(parts)


def progress(view: View, brief: bool = False) -> str:
    turns, budget, boards = len(view["guesses"]), view["budget"], view["boards"]
    spent = f"{turns}/{budget} guesses" if budget else count(turns, "guess")
    solved = f"{sum(board['solved'] for board in boards)}/{len(boards)} solved · "
    status = spent if brief or len(boards) == 1 else solved + spent
    return f"{hints(view)} · {status}" if view["hints"] else status


def hints(view: View) -> str:
    return count(view["hints"], "hint") if view["hints"] else ""


def solved_by(guess: str, numbers: list[int]) -> str:
    if len(numbers) > 1:
        return f"{guess} solved {len(numbers):,} boards"
    return f"{guess} solved board {numbers[0]}"


def verdict(view: View) -> str:
    cheer = f"{view['headline']} " if view["status"] == "won" else ""
    return f"{cheer}{view['verdict']}"
