"""Carried figures as a person types them."""

import re

from zebradoodle import ZebradoodleError, message
from zebradoodle.documents import Stats
from zebradoodle_cli._private import excerpt


def read_figure(text: str) -> int:
    if not re.fullmatch(r"\d{1,9}", text.strip()):
        raise ZebradoodleError(
            message("Each figure must be a whole number, and “{text}” is not.", text=excerpt(text))
        )
    return int(text)


def read_distribution(text: str, stats: Stats) -> dict[int, int]:
    """Wins by number of guesses, from numbers that run as the bars of `stats` do."""
    return dict(enumerate(map(read_figure, text.replace(",", " ").split()), _fewest(stats)))


def distribution_text(stats: Stats) -> str:
    """What `read_distribution` would read as the distribution that is carried."""
    wins = stats["carried"]["distribution"]
    turns = range(_fewest(stats), max(map(int, wins), default=0) + 1)
    return ",".join(str(wins.get(str(number), 0)) for number in turns)


def _fewest(stats: Stats) -> int:
    return int(next(iter(stats["distribution"]), 1))
