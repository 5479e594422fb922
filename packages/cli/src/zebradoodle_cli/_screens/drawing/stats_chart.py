"""A mode's stats, as numbers and as bars."""

from zebradoodle.documents import Figures, Stats
from zebradoodle_cli._language import number_text, say
from zebradoodle_cli._reading import longest_win, percent_won
from zebradoodle_cli._screens.drawing.canvas import Canvas
from zebradoodle_cli._screens.drawing.text import clipped, columns

_ABOVE_BARS = 4


def figures_height(stats: Stats, practice: bool) -> int:
    return _ABOVE_BARS + len((stats["practice"] if practice else stats)["distribution"])


def draw_figures(
    canvas: Canvas, stats: Stats, practice: bool, more_is_better: bool, latest: int | None = None
) -> None:
    """`latest` is the number of guesses whose bar stands out."""
    palette = canvas.palette
    figures: Figures = stats["practice"] if practice else stats
    played = figures["played"]
    numbers = [(say("played"), number_text(played))]
    if more_is_better:
        record = longest_win(figures)
        # Translators: under the most guesses that a game has lasted.
        numbers.append((say("record"), number_text(record) if record else "–"))
    else:
        # Translators: under the percentage of games that were won.
        numbers.append((say("won"), f"{percent_won(figures)}%" if played else "–"))
    if not practice:
        numbers.append((say("streak"), number_text(stats["current_streak"])))
        # Translators: under the longest streak.
        numbers.append((say("best"), number_text(stats["best_streak"])))
    _draw_numbers(canvas, numbers)

    if not practice and (carried := stats.get("carried")):
        note = say("Carried: {played:,} played, streak {streak:,}", **carried)
        canvas.write(0, 2, clipped(note, canvas.width), palette.muted)
    title = say("Games by guesses lasted") if more_is_better else say("Wins by guesses")
    canvas.write(
        0, 3, clipped(title, canvas.width) if figures["distribution"] else "", palette.muted
    )
    bars = _grouped(figures["distribution"], max(1, canvas.height - _ABOVE_BARS))
    labels = [f"{span[0]}–{span[-1]}" if span[1:] else str(span[0]) for span in bars]
    most, digits = max(bars.values(), default=0), max(map(len, labels), default=1)
    length = canvas.width - digits - len(f"{most:,}") - 2
    for y, (label, (span, wins)) in enumerate(zip(labels, bars.items(), strict=True), _ABOVE_BARS):
        stands_out = wins == most if latest is None else latest in span
        x = canvas.write(0, y, f"{label:>{digits}} ")
        if wins:
            blocks = "▆" * max(1, round(length * wins / most))
            style = palette.faces["correct"].edge if stands_out else palette.faint
            canvas.spans(x, y, [(blocks, style), (f" {number_text(wins)}", palette.strong)])
        else:
            canvas.write(x, y, "0", palette.faint)


def _draw_numbers(canvas: Canvas, numbers: list[tuple[str, str]]) -> None:
    """Each above its label or, if the labels are too long for that, two to a line."""
    palette = canvas.palette
    widths = [max(map(columns, pair)) for pair in numbers]
    gap = min(3, (canvas.width - sum(widths)) // (len(numbers) - 1))
    half = canvas.width // 2
    for at, (label, number) in enumerate(numbers):
        if gap > 0:
            x = sum(widths[:at]) + at * gap
            canvas.write(x, 0, number, palette.strong)
            canvas.write(x, 1, label, palette.muted)
        else:
            y, place = divmod(at, 2)
            x = canvas.write(place * half, y, f"{number} ", palette.strong)
            canvas.write(x, y, clipped(label, half - columns(number) - 2), palette.muted)


def _grouped(distribution: dict[str, int], most: int) -> dict[range, int]:
    """At most so many bars, each for a span of guesses, so that no win is left out."""
    if not distribution:
        return {}
    first, last = min(map(int, distribution)), max(map(int, distribution))
    step = -(-(last - first + 1) // most)
    spans = [range(start, min(start + step, last + 1)) for start in range(first, last + 1, step)]
    return {span: sum(distribution.get(str(turns), 0) for turns in span) for span in spans}
