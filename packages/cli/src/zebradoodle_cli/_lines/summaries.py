"""Stats and today's state, as text."""

from itertools import groupby

from zebradoodle.documents import Card, Figures, Stats
from zebradoodle_cli._private import count

_BAR = 30
_MOST_BARS = 12
_MOST_UNHEADED = 10


def stats_lines(title: str, stats: Stats, more_is_better: bool) -> list[str]:
    streaks = f" Streak {stats['current_streak']}, best {stats['best_streak']}."
    lines = [
        title,
        f"Daily: {_totals(stats, more_is_better)}{streaks * bool(stats['played'])}",
        *_bars(stats),
    ]
    if stats["practice"]["played"]:
        lines += [
            f"Practice: {_totals(stats['practice'], more_is_better)}",
            *_bars(stats["practice"]),
        ]
    return lines


def home_lines(cards: list[Card]) -> list[str]:
    """The modes that are not hidden, under the headings of their groups if there are many."""
    listed = [card for card in cards if card["place"] != "hidden"]
    headed = len(listed) > _MOST_UNHEADED
    lines = []
    for group, members in groupby(listed, lambda card: card["group"]):
        lines += [*["", f"{group}:"] * headed, *map(_card_line, members)]
    if hidden := len(cards) - len(listed):
        lines += ["", f"And {count(hidden, 'hidden mode')}."]
    return lines


def _card_line(card: Card) -> str:
    progress = f"{card['turns']}/{card['budget']}" if card["budget"] else str(card["turns"])
    state = {
        "new": "not started",
        "none": f"next puzzle on {card['next']}" if card["next"] else "no puzzle today",
        "playing": f"under way, {progress}",
        "won": f"lasted {count(card['turns'], 'guess')}"
        if card["more_is_better"]
        else f"won, {progress}",
        "lost": "lost",
    }[card["state"]]
    streak = f", streak {card['streak']}" if card["streak"] else ""
    overdue = f" (yesterday's still counts: --date {card['overdue']})" if card["overdue"] else ""
    return f"{card['name']}: {state}{streak}{overdue}"


def _totals(figures: Figures, more_is_better: bool) -> str:
    played, won = figures["played"], figures["won"]
    if more_is_better and won:
        longest = max(int(turns) for turns, wins in figures["distribution"].items() if wins)
        return f"played {played:,}, and the longest lasted {count(longest, 'guess')}."
    return f"played {played:,}, won {won:,} ({won / played:.0%})." if played else "none finished."


def _bars(figures: Figures) -> list[str]:
    most = max(figures["distribution"].values(), default=0)
    # A wide spread would be mostly zeros.
    sparse = len(figures["distribution"]) > _MOST_BARS
    return [
        f"{count(int(turns), 'guess'):>12}: {wins:<{len(str(most))}} "
        f"{'█' * -(-_BAR * wins // most)}".rstrip()
        for turns, wins in figures["distribution"].items()
        if wins or (most and not sparse)
    ]
