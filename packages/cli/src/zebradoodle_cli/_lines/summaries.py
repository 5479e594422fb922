"""Stats and today's state, as text."""

from itertools import groupby

from zebradoodle.documents import Card, CarriedFigures, Figures, Stats
from zebradoodle_cli._language import date_text, labelled, listed, say, worded
from zebradoodle_cli._reading import guesses_text, longest_win, percent_won

_BAR = 30
_MOST_BARS = 12
_MOST_UNHEADED = 10


def stats_lines(title: str, stats: Stats, more_is_better: bool) -> list[str]:
    daily = say("Daily: {totals}", totals=_totals(stats, more_is_better))
    if stats["played"]:
        streaks = {"streak": stats["current_streak"], "best": stats["best_streak"]}
        daily += " " + say("Streak {streak:,}, best {best:,}.", **streaks)
    lines = [title, daily, *_bars(stats)]
    if carried := stats.get("carried"):
        lines.append(_carried_line(carried))
    if (practice := stats["practice"])["played"]:
        lines.append(say("Practice: {totals}", totals=_totals(practice, more_is_better)))
        lines += _bars(practice)
    return lines


def _carried_line(carried: CarriedFigures) -> str:
    return say(
        "This includes figures carried from another game, as of {date}: "
        "played {played:,}, won {won:,}, streak {streak:,}, best {best:,}.",
        **carried,
    )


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
    progress = f"{card['turns']}/{card['budget']}" if card["budget"] else str(card["turns"])
    match card["state"]:
        case "none" if card["next"]:
            state = say("next puzzle on {date}", date=date_text(card["next"]))
        case "none":
            state = say("no puzzle today")
        case "new":
            state = say("not started")
        case "playing":
            state = say("under way, {turns}", turns=progress)
        case "won" if card["more_is_better"]:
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


def _totals(figures: Figures, more_is_better: bool) -> str:
    played, won = figures["played"], figures["won"]
    if not played:
        return say("none finished.")
    if more_is_better and (longest := longest_win(figures)):
        return say(
            "played {played:,}, and the longest lasted {count:,} guess.",
            "played {played:,}, and the longest lasted {count:,} guesses.",
            played=played,
            count=longest,
        )
    share = percent_won(figures)
    return say("played {played:,}, won {won:,} ({share}%).", played=played, won=won, share=share)


def _bars(figures: Figures) -> list[str]:
    most = max(figures["distribution"].values(), default=0)
    # A wide spread would be mostly zeros.
    sparse = len(figures["distribution"]) > _MOST_BARS
    return [
        labelled(
            f"{guesses_text(int(turns)):>12}",
            f"{wins:<{len(str(most))}} {'█' * -(-_BAR * wins // most)}".rstrip(),
        )
        for turns, wins in figures["distribution"].items()
        if wins or (most and not sparse)
    ]
