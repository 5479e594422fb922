"""Six things, their true order, and the orders tried so far."""

from typing import NamedTuple

SIZE = 6
TRIES = 3


class Board(NamedTuple):
    measure: str
    things: tuple[str, ...]
    """In their true order, as are any `values`."""
    values: tuple[str, ...]
    start: tuple[str, ...]
    tries: tuple[tuple[str, ...], ...] = ()
    gave_up: bool = False

    @property
    def order(self) -> tuple[str, ...]:
        return self.tries[-1] if self.tries else self.start

    @property
    def placed(self) -> list[str]:
        """The things that a try has shown to be in the right place."""
        pairs = zip(self.order, self.things, strict=True)
        return [thing for thing, right in pairs if self.tries and thing == right]
