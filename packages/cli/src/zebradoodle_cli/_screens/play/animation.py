"""Animations, each a function of the time since it began. None of them holds up the game."""

import math
from collections.abc import Callable

from zebradoodle_cli._screens.drawing.canvas import Canvas

_REVEAL = 0.6
_SHAKE = (1, -1, 1, -1, 1, 0)
_SHAKE_STEP = 0.05
_CELEBRATION = 1.7
_LAST_LOOK = 1.0  # at a lost board, before the result takes its place
_CONFETTI = "▪•▴*◆~"


class Animation:
    def __init__(self, now: Callable[[], float], wanted: Callable[[], bool]) -> None:
        self._now = now
        self._wanted = wanted
        self._revealed = self._shaken = self._won = self._still = -math.inf

    @property
    def moving(self) -> bool:
        return self._now() < self._still

    def reveal(self, over: bool, cheer: bool) -> None:
        """Turn the latest row, and then celebrate or pause if the game has ended."""
        after = _CELEBRATION if cheer else _LAST_LOOK
        self._revealed = self._begin(_REVEAL + after if over else _REVEAL)
        if over and cheer:
            self._won = self._revealed + _REVEAL

    def cheer(self) -> None:
        """Celebrate a win that has no row to turn."""
        self._won = self._begin(_CELEBRATION)

    def shake(self) -> None:
        self._shaken = self._begin(len(_SHAKE) * _SHAKE_STEP)

    def stop(self) -> None:
        self._revealed = self._shaken = self._won = self._still = -math.inf

    def turned(self) -> float:
        """How much of the latest row has been turned, from 0 to 1."""
        return min(1, (self._now() - self._revealed) / _REVEAL)

    def sway(self) -> int:
        """How many columns the input row is out of place."""
        return _SHAKE[int(min(len(_SHAKE) - 1, (self._now() - self._shaken) / _SHAKE_STEP))]

    def hop(self) -> float | None:
        """How far along the winning row its wave has run, from 0 to 1."""
        share = (self._now() - self._won) / _REVEAL
        return share if 0 <= share < 1 else None

    def draw_confetti(self, canvas: Canvas) -> None:
        """Thrown up from the bottom corners. It passes behind whatever is drawn."""
        age = (self._now() - self._won) / _CELEBRATION
        if not 0 <= age < 1:
            return
        styles = canvas.palette.confetti
        for piece in range(min(240, canvas.width * canvas.height // 16)):
            # Multiples of irrational numbers scatter evenly.
            reach, lift, delay = (piece * math.sqrt(prime) % 1 for prime in (2, 3, 7))
            time = max(0, age - delay / 5) * 1.25
            across = 0.7 * reach * (1 - (1 - min(1, time)) ** 3)
            x = round((across if piece % 2 else 1 - across) * canvas.width)
            y = round((1 - (0.45 + 0.65 * lift) * 4 * time * (1 - time)) * canvas.height)
            if all(canvas.is_blank(x + side, y) for side in (-1, 0, 1)):
                canvas.write(x, y, _CONFETTI[piece % len(_CONFETTI)], styles[piece % len(styles)])

    def _begin(self, seconds: float) -> float:
        if not self._wanted():
            return -math.inf
        self._still = max(self._still, self._now() + seconds)
        return self._now()
