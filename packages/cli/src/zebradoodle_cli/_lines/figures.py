"""Stats and today's state, as text."""

from zebradoodle._service import count
from zebradoodle._service.documents import Card, Figures, Stats

_BAR = 30


def stats_lines(title: str, stats: Stats) -> list[str]:
    streaks = f" Streak {stats['current_streak']}, best {stats['best_streak']}."
    lines = [title, f"Daily: {_totals(stats)}{streaks * bool(stats['played'])}", *_bars(stats)]
    if stats["practice"]["played"]:
        lines += [f"Practice: {_totals(stats['practice'])}", *_bars(stats["practice"])]
    return lines


def card_line(card: Card) -> str:
    progress = f"{card['turns']}/{card['budget']}" if card["budget"] else str(card["turns"])
    state = {
        "new": "not started",
        "playing": f"under way, {progress}",
        "won": f"won, {progress}",
        "lost": "lost",
    }[card["state"]]
    streak = f", streak {card['streak']}" if card["streak"] else ""
    overdue = f" (yesterday's still counts: --date {card['overdue']})" if card["overdue"] else ""
    return f"{card['name']}: {state}{streak}{overdue}"


def _totals(figures: Figures) -> str:
    played, won = figures["played"], figures["won"]
    return f"played {played:,}, won {won:,} ({won / played:.0%})." if played else "none finished."


def _bars(figures: Figures) -> list[str]:
    most = max(figures["distribution"].values())
    return [
        f"{count(int(turns), 'guess'):>12}: {wins:<{len(str(most))}} "
        f"{'█' * -(-_BAR * wins // most)}".rstrip()
        for turns, wins in figures["distribution"].items()
        if most
    ]
