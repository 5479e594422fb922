"""Four groups of four, how they are written as answers, and the picks made so far."""

import csv
import re
from collections.abc import Sequence
from typing import NamedTuple, Self

from zebradoodle import Refusal, message
from zebradoodle_modes._names import tidy

SIZE = 4
MISTAKES = 4
# A label is in quotes, or else ends at the first colon and space, or else at the first colon.
_ANSWER = re.compile(r'"((?:[^"]|"")*)" ?:(.*)|(.*?): (.*)|(.*?):(.*)')


class Group(NamedTuple):
    """As a string it is one of a puzzle's answers, such as `TREES: OAK,ELM,ASH,FIR`."""

    label: str
    words: Sequence[str]

    @classmethod
    def parse(cls, answer: str) -> Self:
        found = _ANSWER.fullmatch(" ".join(answer[:2000].split()))
        if not found or not found.lastindex:
            raise Refusal(how_to_write())
        label, rest = found.group(found.lastindex - 1, found.lastindex)
        label = tidy(label.replace('""', '"') if found[1] else label)
        words = tuple(map(tidy, next(csv.reader([rest], skipinitialspace=True))))
        if len(words) != SIZE:
            text = message("{label} needs four words, not {count}", label=label, count=len(words))
            raise Refusal(text)
        return cls(label, words)

    def __str__(self) -> str:
        return f"{_quoted(self.label, ':')}: {','.join(_quoted(word, ',') for word in self.words)}"


class Board(NamedTuple):
    groups: tuple[Group, ...]
    order: tuple[str, ...]
    picks: tuple[tuple[str, ...], ...] = ()
    gave_up: bool = False

    def nearest(self, pick: Sequence[str]) -> int:
        """The most words of `pick` that belong together."""
        return max(len(set(pick).intersection(group.words)) for group in self.groups)

    @property
    def found(self) -> list[Group]:
        return [each for pick in self.picks for each in self.groups if set(pick) == set(each.words)]

    @property
    def hidden(self) -> list[Group]:
        return [group for group in self.groups if group not in self.found]

    @property
    def left(self) -> list[str]:
        gone = {word for group in self.found for word in group.words}
        return [word for word in self.order if word not in gone]

    @property
    def mistakes(self) -> list[tuple[str, ...]]:
        return [pick for pick in self.picks if self.nearest(pick) < SIZE]


def rows(words: Sequence[str]) -> list[Sequence[str]]:
    return [words[start : start + SIZE] for start in range(0, len(words), SIZE)]


def how_to_write() -> str:
    return message("Give four groups, each like {example}", example="TREES: OAK,ELM,ASH,FIR")


def _quoted(text: str, separator: str) -> str:
    return '"' + text.replace('"', '""') + '"' if separator in text or text[:1] == '"' else text
