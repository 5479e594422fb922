"""Random numbers that come from SHA-256, so that a seed deals one puzzle everywhere, for good."""

import datetime as dt
from collections.abc import Iterator, Sequence
from hashlib import sha256
from typing import Literal, Self, TypeVar

_T = TypeVar("_T")
Split = Literal["train", "test"]
FIRST_DAY = dt.date(2025, 1, 1)


class Chance:
    """What a puzzle is dealt from. `date` is that of a daily, and None for any other game."""

    def __init__(self, seed: str, date: dt.date | None = None, split: Split | None = None) -> None:
        self.seed = seed
        self.date = date
        self.split = split
        self.pooled = False
        """Whether the deal has heeded the split, by `pool` or `allows`."""
        self._draws = 0

    @classmethod
    def of_daily(cls, mode_name: str, date: dt.date) -> Self:
        return cls(f"{mode_name}|{date}", date)

    @property
    def day(self) -> int | None:
        """A daily's number from 0, with which to go through a stock of puzzles in turn."""
        return (self.date - FIRST_DAY).days if self.date else None

    def pool(self, items: Sequence[_T]) -> Sequence[_T]:
        """The answers that may be dealt: all, or those of a solver's train or test split."""
        return list(filter(self.allows, items)) if self.split else items

    def allows(self, item: object, *, halves: bool = False) -> bool:
        """Whether `item` is in the `pool`. That depends on nothing but how it prints.

        One in five is for the test split, or with `halves`, one in two.
        """
        self.pooled = True
        if self.split is None:
            return True
        is_test = int.from_bytes(digest(f"split|{item}")) % (2 if halves else 5) == 0
        return is_test == (self.split == "test")

    def below(self, limit: int) -> int:
        """A whole number from 0 up to `limit`, which is left out."""
        return int.from_bytes(digest(self._next_seed())) % limit

    def choice(self, items: Sequence[_T]) -> _T:
        """One of `items`."""
        return items[self.below(len(items))]

    def shuffled(self, items: Sequence[_T]) -> list[_T]:
        """All of `items`, in a new order."""
        return list(drawn(items, self._next_seed()))

    def _next_seed(self) -> str:
        self._draws += 1
        return f"{self.seed}#{self._draws}"


def digest(text: str) -> bytes:
    return sha256(text.encode(errors="replace")).digest()


def drawn(items: Sequence[_T], seed: str) -> Iterator[_T]:
    """Each of `items` once, at a cost that grows only with how many are taken."""
    return map(items.__getitem__, numbers(len(items), seed))


def numbers(size: int, seed: str) -> Iterator[int]:
    """A Fisher-Yates shuffle of the numbers below `size`, which keeps only those that it moved."""
    moved: dict[int, int] = {}
    for taken in range(size):
        pick = taken + int.from_bytes(digest(f"{seed}|{taken}")) % (size - taken)
        yield moved.get(pick, pick)
        moved[pick] = moved.get(taken, taken)
