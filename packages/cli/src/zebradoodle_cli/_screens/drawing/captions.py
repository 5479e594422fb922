"""The short texts that stand round a game, as a terminal sets them out."""

from zebradoodle.documents import View
from zebradoodle_cli._language import say, worded

SEPARATOR = " · "


def countdown(seconds: int) -> str:
    hours, minutes = divmod(-(-seconds // 60), 60)
    if seconds < 60:
        return say("{seconds}s", seconds=seconds)
    if hours:
        return say("{hours}h {minutes:02}m", hours=hours, minutes=minutes)
    return say("{minutes}m", minutes=minutes)


def caption(view: View) -> str:
    return SEPARATOR.join(worded(view["scene"]["caption"]))


def hints(view: View) -> str:
    return say("{count} hint", "{count} hints", count=view["hints"]) if view["hints"] else ""


def solved_in(turns: int) -> str:
    # Translators: beside a solved board, the number of guesses that it took. Keep it very short.
    return say("in {turns}", turns=turns)


def verdict(view: View) -> str:
    cheer = worded(view["headline"]) if view["status"] == "won" else None
    between = SEPARATOR if cheer and cheer[-1].isalnum() else " "
    return between.join(filter(None, [cheer, worded(view["verdict"])]))
