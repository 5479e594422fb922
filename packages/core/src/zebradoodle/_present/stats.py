"""A mode's stats: the figures for programs, and the page that every front end draws of them."""

from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from datetime import date
from typing import NamedTuple, NotRequired, TypedDict

from zebradoodle._errors import ZebradoodleError
from zebradoodle._game.blame import blamed_on
from zebradoodle._game.puzzle import Puzzle
from zebradoodle._guessing.deals.dealing import seeded_setup
from zebradoodle._guessing.mode import Mode
from zebradoodle._guessing.position import MOST_SHOWN
from zebradoodle._messages import message, translatable
from zebradoodle._present.view import View

_USUAL_BARS = 8
_MOST_BARS = 12
_NO_FIGURE = "–"


class Figures(TypedDict):
    played: int
    won: int
    distribution: dict[str, int]  # wins by score, in order, zeros included


class CarriedFigures(Figures):
    """What was brought from another game. Its `distribution` has no zeros, and may be empty."""

    date: str  # they stand as of the end of this day
    streak: int
    best: int


class Stats(Figures):
    current_streak: int
    best_streak: int
    practice: Figures
    carried: NotRequired[CarriedFigures]  # counted in the dailies' figures above


class Figure(TypedDict):
    label: str
    value: str


class Bar(TypedDict):
    """The wins with a score from `first` to `last`."""

    first: int
    last: int
    label: str
    wins: int
    text: str  # all of it, for a screen reader
    latest: bool  # it holds the game that was asked about


class Record(TypedDict):
    """The stats of dailies, or of practice, in words."""

    heading: str
    figures: list[Figure]
    chart: str  # what the bars show or, if there are none, will show
    bars: list[Bar]  # the best scores first
    notes: list[str]


class StatsPage(TypedDict):
    title: str
    dailies: Record
    practice: Record


class Scoring(NamedTuple):
    """What a mode's scores count, and which way they run."""

    unit: str
    more_is_better: bool = False


def scoring_of(mode: Puzzle | None) -> Scoring:
    """There is no telling what a mode that is gone counted."""
    return Scoring(mode.unit, mode.more_is_better) if mode else Scoring(message("score"))


def usual_scores(mode: Puzzle) -> range:
    """The scores that have bars before any is won, from the fewest guesses that can win."""
    with suppress(ZebradoodleError), blamed_on(mode.name):
        # There is no telling where the answer moves, or a guess can solve many boards.
        if isinstance(mode, Mode) and mode.game.fixed_answers and mode.boards <= MOST_SHOWN:
            # Dealing reads the mode's words, which the stats of all modes must not wait for.
            preset = seeded_setup(mode, "stats").opening if mode._rulebook.own_opening else ()
            fewest = len(preset) + mode.boards * mode.answers_per_board
            last = fewest + _USUAL_BARS - 1
            return range(fewest, min(last, mode.budget or last) + 1)
    return range(0)


def stats_page(title: str, stats: Stats, scoring: Scoring, latest: int | None = None) -> StatsPage:
    """The bar that holds the score `latest` stands out."""
    dailies = _record(message("Dailies"), stats, scoring, latest)
    dailies["figures"] += [
        {"label": message("Streak"), "value": _number(stats["current_streak"])},
        {"label": message("Best streak"), "value": _number(stats["best_streak"])},
    ]
    if carried := stats.get("carried"):
        note = message(
            "This includes figures carried from another game, as of {date}: "
            "played {played:,}, won {won:,}, streak {streak:,}, best {best:,}.",
            **{**carried, "date": date.fromisoformat(carried["date"])},
        )
        dailies["notes"].append(note)
    practice = _record(message("Practice"), stats["practice"], scoring, latest)
    return {"title": title, "dailies": dailies, "practice": practice}


def record_after(view: View, stats: Stats, scoring: Scoring) -> Record:
    """What to show beside the result of a game."""
    counts, result = view["kind"] in ("daily", "practice"), view["result"]
    if view["kind"] == "lesson" and result and result["best"]:
        counted = {message("Words"): result["best"], message("Right first time"): result["score"]}
        figures = [Figure(label=label, value=_number(n)) for label, n in counted.items()]
        chart = message("A lesson counts in no stats.")
        return Record(heading=message("Lesson"), figures=figures, chart=chart, bars=[], notes=[])
    latest = result["score"] if counts and result and view["status"] == "won" else None
    page = stats_page(view["title"], stats, scoring, latest)
    record = page["practice"] if view["kind"] == "practice" else page["dailies"]
    return {**record, "notes": [] if counts else [message("This game is not counted.")]}


def outcome(state: str, score: int | None, scoring: Scoring) -> str:
    """How a day's game stands, to follow its date."""
    if score is None:
        states = {"playing": message("under way"), "lost": message("lost")}
        return states.get(state) or message("not played")
    # A mode gives its unit only in the plural, which can't follow every number.
    if scoring.unit != "guesses":
        return message("won ({unit}: {score:,})", unit=translatable(scoring.unit), score=score)
    if scoring.more_is_better:
        return message("lasted {count:,} guess", "lasted {count:,} guesses", count=score)
    return message("won in {count:,} guess", "won in {count:,} guesses", count=score)


def _record(heading: str, figures: Figures, scoring: Scoring, latest: int | None) -> Record:
    played, unit = figures["played"], translatable(scoring.unit)
    wins = {int(score): times for score, times in figures["distribution"].items()}
    best = max((score for score in wins if wins[score]), default=None)
    if scoring.more_is_better:
        # Translators: under the highest score.
        label, value = message("Record"), _NO_FIGURE if best is None else _number(best)
        chart, waiting = message("Scores in {unit}", unit=unit), message("No score to chart yet.")
    else:
        label, value = message("Won"), _percent(figures["won"], played) if played else _NO_FIGURE
        chart, waiting = message("Wins by {unit}", unit=unit), message("No win to chart yet.")
    bars = [] if best is None else _bars(wins, unit, latest)
    return {
        "heading": heading,
        "figures": [
            {"label": message("Played"), "value": _number(played)},
            {"label": label, "value": value},
        ],
        "chart": chart if bars else waiting,
        "bars": bars[::-1] if scoring.more_is_better else bars,
        "notes": [],
    }


def _bars(wins: Mapping[int, int], unit: str, latest: int | None) -> list[Bar]:
    """Where there would be too many, each has a span of scores."""
    scores = range(min(wins), max(wins) + 1)
    step = -(-len(scores) // _MOST_BARS)
    totals = Counter[int]()
    for score, times in wins.items():
        totals[scores.index(score) // step] += times
    spans = [scores[start : start + step] for start in range(0, len(scores), step)]
    return [_bar(span, totals[at], unit, latest) for at, span in enumerate(spans)]


def _bar(span: range, wins: int, unit: str, latest: int | None) -> Bar:
    first, last = span[0], span[-1]
    label = f"{first}–{last}" if last > first else str(first)
    values = {"unit": unit, "score": label, "count": wins}
    text = message("{unit}: {score}. {count:,} win.", "{unit}: {score}. {count:,} wins.", **values)
    holds = latest is not None and latest in span
    return Bar(first=first, last=last, label=label, wins=wins, text=text, latest=holds)


def _number(number: int) -> str:
    return message("{number:,}", number=number)


def _percent(part: int, whole: int) -> str:
    """A half is rounded up, where `round` would go to the even number."""
    return message("{share}%", share=(200 * part + whole) // (2 * whole))
