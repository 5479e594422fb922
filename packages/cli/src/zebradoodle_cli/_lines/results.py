"""Everyone's results, as lines of text for the command and for the screen."""

from collections.abc import Sequence

from zebradoodle_cli._language import number_text, say
from zebradoodle_cli._lines.table import table
from zebradoodle_cli._private import PlayerResults, ResultsTable, WordsTable

_WEEK = 7
_WORDS_ACROSS = 5


def word_lines(results: WordsTable) -> list[str]:
    """The words in blocks, so that they fit a terminal."""
    if not results["words"]:
        return [say("No word has been tried in that period.")]
    players, words = results["players"], results["words"]
    names = [
        [say("Player"), say("Right")],
        *([p["name"], f"{p['right']}/{p['tried']}"] for p in players),
        [say("Right"), ""],
    ]
    cells = [
        [word["word"] for word in words],
        *([cell["text"] if cell else "·" for cell in p["cells"]] for p in players),
        [f"{word['right']}/{word['tried']}" for word in words],
    ]
    lines = []
    for at in range(0, len(words), _WORDS_ACROSS):
        block = [a + b[at : at + _WORDS_ACROSS] for a, b in zip(names, cells, strict=True)]
        lines += ["", *table(block, "<>".ljust(len(block[0]), "<"))]
    return [*lines, "", results["key"]]


def day_lines(results: ResultsTable) -> list[str]:
    """The totals, and then the days in blocks of a week, so that they fit a terminal."""
    if not results["dates"]:
        return [key_line(results), *_missed_lines(results)]
    lines = ["", *_aligned(total_rows(results))]
    for start in range(0, len(results["dates"]), _WEEK):
        lines += ["", *_aligned(day_rows(results, results["dates"][start : start + _WEEK]))]
    return [*lines, "", key_line(results), *_missed_lines(results)]


def key_line(results: ResultsTable) -> str:
    """What the signs of the days mean, or that there are none."""
    signs = say("X lost, … under way, * hinted, ( ) late.")
    told = [results["key"], signs] if results["dates"] else []
    if any(row["kind"] != "daily" for row in results["rows"]) and results["has_words"]:
        command = f"zebradoodle results {results['mode']} --by word"
        told.append(say("For lessons and the host's words, run: {command}", command=command))
    return " ".join(told) or say("There is no game to show in that period.")


def total_rows(results: ResultsTable) -> list[list[str]]:
    """A row of headings, and a row for each player."""
    headings = [
        say("Player"),
        say("Played"),
        say("Won"),
        say("Mean"),
        say("Streak"),
        say("Best"),
        say("Hints"),
    ]
    return [headings, *map(_totals, results["players"])]


def day_rows(results: ResultsTable, dates: Sequence[str]) -> list[list[str]]:
    """As `total_rows`, with a column for each of `dates`."""
    rows = ([p["name"], *(_day(p, date) for date in dates)] for p in results["players"])
    return [[say("Player"), *(date[5:] for date in dates)], *rows]


def missed_rows(results: ResultsTable) -> list[list[str]]:
    """As `total_rows`, with a row for each word of a list that has been missed."""
    rows = [
        [m["word"], number_text(m["missed"]), number_text(m["played"])]
        for m in results["missed"] or ()
    ]
    return [[say("Missed most"), say("Missed"), say("Played")], *rows]


def missed_by_lines(results: ResultsTable) -> list[str]:
    """Who missed each of those words."""
    return [
        say("{word} was missed by {names:and}.", word=m["word"], names=[p["name"] for p in m["by"]])
        for m in results["missed"] or ()
    ]


def _missed_lines(results: ResultsTable) -> list[str]:
    lines = ["", *_aligned(missed_rows(results)), "", *missed_by_lines(results)]
    return lines if results["missed"] else []


def note_lines(results: ResultsTable) -> list[str]:
    """What the table leaves out, and why."""
    hidden = [say("The others' games of a day are shown once you have finished yours.")]
    return [*results["problems"], *hidden * bool(results["hidden"])]


def _totals(player: PlayerResults) -> list[str]:
    mean, streak = player["mean_score"], player["streak"]
    return [
        player["name"],
        number_text(player["played"]),
        number_text(player["won"]),
        "–" if mean is None else number_text(mean, 1),
        "–" if streak is None else number_text(streak),
        number_text(player["best_streak"]),
        number_text(player["hints"]),
    ]


def _day(player: PlayerResults, date: str) -> str:
    day = player["days"].get(date)
    if day is None:
        return "·"
    text = {"lost": "X", "playing": "…"}.get(day["status"]) or number_text(day["score"] or 0)
    text += "*" * bool(day["hints"])
    return f"({text})" if day["late"] else text


def _aligned(rows: list[list[str]]) -> list[str]:
    return list(table(rows, "<".ljust(len(rows[0]), ">")))
