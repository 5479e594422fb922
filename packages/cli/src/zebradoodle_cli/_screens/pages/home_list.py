"""The lines of Home's list: the modes that match the search, under their headings."""

import unicodedata
from itertools import groupby
from typing import NamedTuple

from zebradoodle.documents import Card
from zebradoodle_cli._language import (
    worded,
)


class Heading(NamedTuple):
    text: str


class HiddenModes(NamedTuple):
    """The line that unfolds the modes which the player has hidden."""

    total: int


Line = Heading | HiddenModes | Card


def lines_for(cards: list[Card], search: str, unfolded: bool) -> list[Line]:
    """A search finds hidden modes too. A lone group needs no heading."""
    words = _plain(search).split()
    hidden = [] if words or unfolded else [card for card in cards if card["place"] == "hidden"]
    listed = [card for card in cards if card not in hidden]
    if words:
        # A description may mention another game, so it counts only if no name does.
        listed = _matching(listed, words, False) or _matching(listed, words, True)
    headed = len({card["group"] for card in cards}) > 1
    lines: list[Line] = []
    for group, members in groupby(listed, lambda card: card["group"]):
        lines += [Heading(group)] * headed
        lines += members
    return [*lines, HiddenModes(len(hidden))] if hidden else lines


def _matching(cards: list[Card], words: list[str], described: bool) -> list[Card]:
    def text(card: Card) -> str:
        about = worded(card["description"]) if described else ""
        return _plain(f"{card['name']} {card['title']} {worded(card['group'])} {about}")

    return [card for card in cards if all(word in text(card) for word in words)]


def _plain(text: str) -> str:
    """Without case or accents, so that "francais" finds Français."""
    parts = unicodedata.normalize("NFKD", text.casefold())
    return "".join(char for char in parts if not unicodedata.combining(char))
