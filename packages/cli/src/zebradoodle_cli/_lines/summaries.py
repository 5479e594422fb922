"""Stats and today's state, as text."""

from itertools import groupby
from math import ceil

from zebradoodle.documents import Card, Record
from zebradoodle_cli._language import date_text, labelled, listed, number_text, say, worded
from zebradoodle_cli._lines.table import table

_BAR = 30
_MOST_UNHEADED = 10


def record_lines(record: Record) -> list[str]:
    """`record` is already in the player's language."""
    figures = listed(f"{figure['label']} {figure['value']}" for figure in record["figures"])
    lines = [labelled(record["heading"], figures), *record["notes"]]
    if not (bars := record["bars"]):
        return lines
    most = max(bar["wins"] for bar in bars)
    rows = [
        [bar["label"], number_text(bar["wins"]), "█" * ceil(_BAR * bar["wins"] / most)]
        for bar in bars
    ]
    return [*lines, record["chart"], *table(rows, ">><")]


def home_lines(cards: list[Card]) -> list[str]:
    """The modes that are not hidden, under the headings of their groups if there are many."""
    shown = [card for card in cards if card["place"] != "hidden"]
    headed = len(shown) > _MOST_UNHEADED
    lines = []
    for group, members in groupby(shown, lambda card: card["group"]):
        if headed:
            lines += ["", labelled(worded(group), "").rstrip()]
        lines += map(_card_line, members)
    if hidden := len(cards) - len(shown):
        lines += ["", say("{count:,} hidden mode", "{count:,} hidden modes", count=hidden)]
    return lines


def _card_line(card: Card) -> str:
    score = card["turns"] if card["score"] is None else card["score"]
    progress = f"{score}/{card['budget']}" if card["budget"] else str(score)
    match card["state"]:
        case "none" if card["next"]:
            state = say("next puzzle on {date}", date=date_text(card["next"]))
        case "none":
            state = say("no puzzle today")
        case "new":
            state = say("not started")
        case "playing" if card["guessing"]:
            state = say("under way, {turns}", turns=progress)
        case "playing":
            state = say("under way")
        case "won" if card["more_is_better"] and card["guessing"]:
            state = say("lasted {count:,} guess", "lasted {count:,} guesses", count=card["turns"])
        case "won":
            state = say("won, {turns}", turns=progress)
        case _:
            state = say("lost")
    if card["carried"]:
        state = listed([state, say("streak {days:,} with carried wins", days=card["streak"])])
    elif card["streak"]:
        state = listed([state, say("streak {days:,}", days=card["streak"])])
    if card["overdue"]:
        state += " " + say(
            "(yesterday's still counts: {option})", option=f"--date {card['overdue']}"
        )
    return labelled(card["name"], state)
