"""Today at a glance."""

from functools import partial
from typing import TYPE_CHECKING

from zebradoodle._service import count
from zebradoodle._service.documents import Card, Home
from zebradoodle_cli._screens.drawing import tiles
from zebradoodle_cli._screens.drawing.canvas import Box, Canvas, Span
from zebradoodle_cli._screens.drawing.chrome import Action, Message
from zebradoodle_cli._screens.drawing.text import clipped, columns, countdown, wrapped
from zebradoodle_cli._screens.play.captions import long_date
from zebradoodle_cli._screens.screen import Page

if TYPE_CHECKING:
    from zebradoodle_cli._screens.navigator import Navigator

_STRIPES = ["typed", "absent"] * 2 + ["typed"]
_NAME = list(
    zip("ZEBRADOODLE", _STRIPES + ["correct", "present", "present"] + ["correct"] * 3, strict=True)
)
_KINDS = ("daily", "practice")
_BUTTONS_WIDTH, _STATE_WIDTH, _STREAK_WIDTH, _SHAPE_WIDTH = 18, 14, 11, 15


class HomePage(Page):
    def __init__(self, navigator: "Navigator", mode: str | None) -> None:
        super().__init__(navigator)
        self._home: Home | None = None
        self._mode = mode
        self._kind = _KINDS[0]

    @property
    def _cards(self) -> list[Card]:
        return self._home["cards"] if self._home else []

    @property
    def _chosen(self) -> int:
        return next((at for at, card in enumerate(self._cards) if card["name"] == self._mode), 0)

    def refresh(self) -> bool:
        before, self._home = self._home, self.service.records.home()
        return before != self._home

    def actions(self) -> list[Action]:
        navigator = self.navigator
        leaving = [
            Action(("o", "f2"), navigator.show_settings, "settings"),
            Action(("q", "escape"), navigator.host.quit, "quit"),
        ]
        if not self._cards:
            return leaving
        mode = self._cards[self._chosen]["name"]
        steps = {"up": -1, "pageup": -10, "pagedown": 10, "home": -len(self._cards)}
        offer = [Action(("r",), self._restore), Action(("x",), self._dismiss_offer)]
        return [
            Action(("enter", " "), lambda: self._play(mode, self._kind), "play"),
            Action(("down",), lambda: self._step(1), "choose", "↑↓←→"),
            *(Action((key,), partial(self._step, step)) for key, step in steps.items()),
            Action(("end",), lambda: self._step(len(self._cards))),
            Action(("left", "right", "tab", "s-tab"), self._switch_kind),
            Action(("d",), lambda: self._play(mode, "daily")),
            Action(("p",), lambda: self._play(mode, "practice")),
            Action(("s",), lambda: navigator.show_stats(mode), "stats"),
            Action(("?", "h", "f1"), lambda: navigator.show_rules(mode), "how to play"),
            *(offer if self._home and self._home["restorable"] else []),
            *leaving,
        ]

    def draw_page(self, canvas: Canvas) -> None:
        if not self._home:
            return
        home, cards, palette = self._home, self._cards, canvas.palette
        canvas = canvas.column(88 if canvas.width > 100 else 78)
        notes = self._notes(canvas, home)
        sizes = [tiles.LARGE._replace(gap=1)] * (canvas.height > 30) + [tiles.MEDIUM] * (
            canvas.height > 18
        )
        size = next(s for s in [*sizes, tiles.SMALL] if s.across(len(_NAME)) <= canvas.width)
        above, below = size.height + 3 + (size.height > 1), 4 + len(notes)
        room = canvas.height - above - below
        pitch = next((p for p in (3, 2) if len(cards) * p - 1 + 8 * (p == 3) <= room), 1)
        listed = len(cards) * pitch - (pitch > 1)
        y = max(0, room - listed) * 2 // 5
        room = max(1, min(room, listed))

        tiles.draw_tiles(canvas, (canvas.width - size.across(len(_NAME))) // 2, y, size, _NAME)
        today = f"{long_date(home['date'])} · Daily #{home['number']:,}"
        full = f"{today} · next in {countdown(home['seconds_left'])}"
        canvas.centre(
            y + size.height + 1, full if len(full) <= canvas.width else today, palette.muted
        )
        keep = range(self._chosen * pitch, self._chosen * pitch + 1)
        rows = self.scrolled(canvas.part(Box(0, y + above, canvas.width, room)), listed, keep)
        for at, card in enumerate(cards):
            self._draw_card(rows.part(Box(0, at * pitch, rows.width - 1, 2)), card, pitch == 3)
        y += above + room + 1
        if cards and pitch < 3:
            for row, line in enumerate(
                wrapped(cards[self._chosen]["description"], canvas.width, 2)
            ):
                canvas.centre(y + row, line, palette.muted)
        for row, (line, style) in enumerate(notes, y + 2):
            canvas.centre(row, line, style)

    def _notes(self, canvas: Canvas, home: Home) -> list[Span]:
        palette, problems = canvas.palette, home["problems"]
        most = max(1, min(6, (canvas.height - 14) // 2))
        if len(problems) > most:
            more = f"Skipped {count(len(problems) - most + 1, 'more plugin')}"
            problems = [*problems[: most - 1], f"{more}: see zebradoodle plugins list"]
        each = most // max(1, len(problems))
        notes = [(line, palette.bad) for p in problems for line in wrapped(p, canvas.width, each)]
        if date := home["restorable"]:
            offer = f"There is a backup of {date}. Press R to restore it, or X to go without."
            notes += [(line, palette.strong) for line in wrapped(offer, canvas.width)]
        return notes

    def _draw_card(self, canvas: Canvas, card: Card, described: bool) -> None:
        palette, name = canvas.palette, card["name"]
        chosen = card is self._cards[self._chosen]
        canvas.on_click(Box(0, 0, canvas.width, 1), partial(self._choose, name))
        x = canvas.width - _BUTTONS_WIDTH
        for kind in _KINDS:
            label = (
                f" {kind.capitalize()}{'…' if kind == 'practice' and card['practising'] else ' '}"
            )
            style = f"{palette.strong} reverse" if kind == self._kind else palette.strong
            end = canvas.write(x, 0, label, style if chosen else palette.muted)
            canvas.on_click(Box(x, 0, end - x, 1), partial(self._play, name, kind))
            x = end + 1
        x = canvas.width - _BUTTONS_WIDTH
        if canvas.width >= 56:
            x -= _STREAK_WIDTH
            if card["streak"]:
                canvas.spans(
                    x, 0, [("streak ", palette.muted), (str(card["streak"]), palette.strong)]
                )
        state, style = _state(canvas, card)
        if canvas.width < 46:
            state = state[:2]
        x -= _STATE_WIDTH if canvas.width >= 46 else 2
        canvas.write(x, 0, state, style)
        if x - _SHAPE_WIDTH >= 4 + max(columns(other["title"]) for other in self._cards):
            x -= _SHAPE_WIDTH - 3
            canvas.write(x, 0, count(card["boards"], "board"), palette.muted)
        canvas.write(0, 0, "▸" if chosen else "", palette.good)
        canvas.write(
            2, 0, clipped(card["title"], x - 3), palette.strong if chosen else palette.text
        )
        if described:
            text = clipped(card["description"], canvas.width - 2)
            canvas.write(2, 1, text, palette.muted if chosen else palette.faint)

    def _choose(self, mode: str) -> None:
        self._mode = mode

    def _step(self, step: int) -> None:
        at, total = self._chosen + step, len(self._cards)
        self._mode = self._cards[at % total if abs(step) == 1 else max(0, min(at, total - 1))][
            "name"
        ]

    def _switch_kind(self) -> None:
        self._kind = _KINDS[self._kind == _KINDS[0]]

    def _play(self, mode: str, kind: str) -> None:
        self._mode, self._kind = mode, kind
        self.navigator.play(mode, kind)

    def _restore(self) -> None:
        self.navigator.message = Message(self.service.saves.restore())
        self.navigator.poll()

    def _dismiss_offer(self) -> None:
        self.service.saves.dismiss_offer()
        self.refresh()


def _state(canvas: Canvas, card: Card) -> Span:
    palette = canvas.palette
    turns = f"{card['turns']}/{card['budget'] or '∞'}"
    return {
        "new": ("○ not started", palette.muted),
        "playing": (f"◐ {turns}", palette.strong),
        "won": (f"✓ won {turns}", palette.good),
        "lost": ("✗ lost", palette.bad),
    }[card["state"]]
