"""Today at a glance."""

from functools import partial

from zebradoodle._service import count
from zebradoodle._service.documents import Card, Home
from zebradoodle_cli._screens.context import Context
from zebradoodle_cli._screens.drawing import tiles
from zebradoodle_cli._screens.drawing.canvas import Box, Canvas, Span
from zebradoodle_cli._screens.drawing.captions import countdown, long_date
from zebradoodle_cli._screens.drawing.chrome import Action
from zebradoodle_cli._screens.drawing.text import columns, wrapped
from zebradoodle_cli._screens.pages.mode_line import KINDS, draw_mode_line
from zebradoodle_cli._screens.screen import Page
from zebradoodle_cli._screens.steps import (
    Go,
    Message,
    Next,
    ShowGame,
    ShowRules,
    ShowStats,
)

_STRIPES = ("stripe", "other stripe", "stripe", "other stripe", "stripe")
_DOODLE = ("correct", "present", "present", "correct", "correct", "correct")
_NAME = tuple(zip("ZEBRADOODLE", _STRIPES + _DOODLE, strict=True))
_NAME_SIZES = {30: tiles.LARGE._replace(gap=1), 18: tiles.MEDIUM, 0: tiles.SMALL}  # by height
_DESCRIPTION_ROWS = 2


class HomePage(Page):
    def __init__(self, context: Context, mode: str | None) -> None:
        super().__init__(context)
        self._home: Home | None = None  # Read only once it is to be shown.
        self._backup_error: str | None = None
        self._mode = mode
        self._kind = KINDS[0]

    @property
    def _cards(self) -> list[Card]:
        return self._home["cards"] if self._home else []

    @property
    def _chosen(self) -> int:
        return next((at for at, card in enumerate(self._cards) if card["name"] == self._mode), 0)

    def refresh(self) -> bool:
        before, self._home = self._home, self.service.records.home()
        error, self._backup_error = self._backup_error, self.service.saves.backup_error()
        return (before, error) != (self._home, self._backup_error)

    def actions(self) -> list[Action]:
        total = len(self._cards)
        leaving = [
            Action(("o", "f2"), lambda: Go.SETTINGS, "settings"),
            Action(("q",), lambda: Go.QUIT, "quit"),
        ]
        if not (self._home and total):
            return leaving
        mode = self._cards[self._chosen]["name"]
        jumps = {"pageup": -10, "pagedown": 10, "home": -total, "end": total}
        offer = [
            Action(("r",), self._restore, "restore"),
            Action(("x",), self._dismiss_offer, "dismiss"),
        ]
        return [
            *(offer if self._home["restorable"] else []),
            *([Action(("u",), self._undo, "undo")] if self.context.undo else []),
            *(
                Action(
                    ("y",), partial(self._play, card["name"], "daily", card["overdue"]), "yesterday"
                )
                for card in _overdue(self._home)[:1]
            ),
            Action(("enter", " "), lambda: self._play(mode, self._kind), "play"),
            Action(("down",), lambda: self._choose((self._chosen + 1) % total), "choose", "↑↓←→"),
            Action(("up",), lambda: self._choose((self._chosen - 1) % total)),
            *(Action((key,), partial(self._jump, step)) for key, step in jumps.items()),
            Action(("left", "right", "tab", "s-tab"), self._switch_kind),
            Action(("d",), lambda: self._play(mode, "daily")),
            Action(("p",), lambda: self._play(mode, "practice")),
            Action(("s",), lambda: ShowStats(mode), "stats"),
            Action(("?", "h", "f1"), lambda: ShowRules(mode), "how to play"),
            *leaving,
        ]

    def wheel(self, step: int) -> None:
        self._jump(step)

    def draw_page(self, canvas: Canvas) -> None:
        if not self._home:
            return
        canvas = canvas.column(88 if canvas.width > 100 else 76)
        notes = _notes(canvas, self._home, self._backup_error)
        size = next(
            size
            for height, size in _NAME_SIZES.items()
            if canvas.height > height and size.across(len(_NAME)) <= canvas.width
        )
        above = size.height + 3
        room = canvas.height - above - _DESCRIPTION_ROWS - 2 - len(notes)
        pitch = 2 if 2 * len(self._cards) <= room else 1
        listed = max(1, min(room, len(self._cards) * pitch))
        y = max(0, room - listed) // 2

        tiles.draw_tiles(canvas, (canvas.width - size.across(len(_NAME))) // 2, y, size, _NAME)
        canvas.centre(y + size.height + 1, _today(self._home, canvas.width), canvas.palette.muted)
        self._draw_modes(canvas.part(Box(0, y + above, canvas.width, listed)), pitch)
        y += above + listed + 1
        about = self._cards[self._chosen]["description"] if self._cards else "No mode is installed."
        for row, line in enumerate(wrapped(about, canvas.width, _DESCRIPTION_ROWS), y):
            canvas.centre(row, line, canvas.palette.muted)
        for row, (line, style) in enumerate(notes, y + _DESCRIPTION_ROWS):
            canvas.centre(row, line, style)

    def _draw_modes(self, canvas: Canvas, pitch: int) -> None:
        cards, chosen = self._cards, self._chosen
        canvas = self.scrolled(canvas, len(cards) * pitch, keep=chosen * pitch)
        longest = max((columns(card["title"]) for card in cards), default=0)
        for at, card in enumerate(cards):
            box = Box(0, at * pitch, canvas.width - 1, 1)
            canvas.on_click(box, partial(self._choose, at))
            kind = self._kind if at == chosen else None
            draw_mode_line(canvas.part(box), card, kind, longest, partial(self._play, card["name"]))

    def _choose(self, at: int) -> None:
        self._mode = self._cards[at]["name"]

    def _jump(self, step: int) -> None:
        if self._cards:
            self._choose(max(0, min(self._chosen + step, len(self._cards) - 1)))

    def _switch_kind(self) -> None:
        self._kind = KINDS[self._kind == KINDS[0]]

    def _play(self, mode: str, kind: str, date: str | None = None) -> Next:
        self._mode, self._kind = mode, kind
        return ShowGame(self.service.games.start(mode, kind, date=date))

    def _restore(self, backup: str | None = None) -> Next:
        outcome = self.service.saves.restore(backup)
        self.context.settings = self.service.settings.get()
        self.refresh()
        return Message(outcome)

    def _undo(self) -> Next:
        outcome = self._restore(self.context.undo)
        self.context.undo = None
        return outcome

    def _dismiss_offer(self) -> None:
        self.service.saves.dismiss_offer()
        self.refresh()


def _today(home: Home, width: int) -> str:
    date = long_date(home["date"])
    daily = f"Daily #{home['number']:,} · next in {countdown(home['seconds_left'])}"
    return f"{date} · {daily}" if columns(date + daily) + 3 <= width else daily


def _overdue(home: Home) -> list[Card]:
    return [card for card in home["cards"] if card["overdue"]]


def _notes(canvas: Canvas, home: Home, backup_error: str | None) -> list[Span]:
    """Lines on the plugins that were skipped, a daily left over, and backups."""
    palette, problems = canvas.palette, home["problems"]
    most = max(1, min(6, (canvas.height - 14) // 2))
    if len(problems) > most:
        more = count(len(problems) - most + 1, "more plugin" if most > 1 else "plugin")
        problems = [*problems[: most - 1], f"Skipped {more}: see zebradoodle plugins list"]
    each = most // max(1, len(problems))
    notes = [(line, palette.bad) for text in problems for line in wrapped(text, canvas.width, each)]
    notes += [(line, palette.bad) for line in wrapped(backup_error or "", canvas.width, 3)]
    for card in _overdue(home)[:1]:
        nudge = f"Yesterday's {card['title']} counts until midnight. Press Y to finish it."
        notes += [(line, palette.strong) for line in wrapped(nudge, canvas.width)]
    if date := home["restorable"]:
        offer = f"There is a backup of {date}. Press R to restore it, or X to go without."
        notes += [(line, palette.strong) for line in wrapped(offer, canvas.width)]
    return notes
