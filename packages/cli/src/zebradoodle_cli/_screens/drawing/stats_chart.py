"""A mode's stats, as numbers and as bars."""

from zebradoodle._service.documents import Figures, Stats
from zebradoodle_cli._screens.drawing.canvas import Canvas

_ABOVE_BARS = 4


def figures_height(stats: Stats, practice: bool) -> int:
    return _ABOVE_BARS + len((stats["practice"] if practice else stats)["distribution"])


def draw_figures(canvas: Canvas, stats: Stats, practice: bool, latest: int | None = None) -> None:
    """`latest` is the number of guesses whose bar stands out."""
    palette = canvas.palette
    figures: Figures = stats["practice"] if practice else stats
    played, won = figures["played"], figures["won"]
    numbers = {"played": f"{played:,}", "won": f"{won * 100 // played}%" if played else "–"}
    if not practice:
        numbers |= {"streak": f"{stats['current_streak']:,}", "best": f"{stats['best_streak']:,}"}
    for place, (label, number) in enumerate(numbers.items()):
        x = place * min(10, (canvas.width - 4) // 3)
        canvas.write(x, 0, number, palette.strong)
        canvas.write(x, 1, label, palette.muted)

    canvas.write(0, 3, "Wins by guesses", palette.muted)
    bars = figures["distribution"]
    room = max(1, canvas.height - _ABOVE_BARS)
    if len(bars) > room:
        kept = sorted(bars, key=lambda turns: (turns != str(latest), -bars[turns]))[:room]
        bars = {turns: wins for turns, wins in bars.items() if turns in kept}
    most, digits = max(bars.values(), default=0), max(map(len, bars), default=1)
    length = canvas.width - digits - len(f"{most:,}") - 2
    for y, (turns, wins) in enumerate(bars.items(), _ABOVE_BARS):
        stands_out = turns == str(latest) or (latest is None and wins == most)
        x = canvas.write(0, y, f"{turns:>{digits}} ")
        if wins:
            blocks = "▆" * max(1, round(length * wins / most))
            style = palette.faces["correct"].edge if stands_out else palette.faint
            canvas.spans(x, y, [(blocks, style), (f" {wins:,}", palette.strong)])
        else:
            canvas.write(x, y, "0", palette.faint)
