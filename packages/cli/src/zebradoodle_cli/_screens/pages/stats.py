"""A mode's figures, and a calendar that opens any past daily."""

import calendar
import datetime as dt
from functools import partial

from zebradoodle.documents import Day
from zebradoodle_cli._language import date_text, labelled, say, worded
from zebradoodle_cli._screens.context import Context
from zebradoodle_cli._screens.drawing.canvas import Box, Canvas
from zebradoodle_cli._screens.drawing.chrome import Action, draw_header, going_back, sideways
from zebradoodle_cli._screens.drawing.stats_chart import draw_record, record_height
from zebradoodle_cli._screens.drawing.text import wrapped
from zebradoodle_cli._screens.pages.carry import carry_form
from zebradoodle_cli._screens.screen import Page
from zebradoodle_cli._screens.steps import Next, ShowGame

_CELL = 5
_CALENDAR_WIDTH = 7 * _CELL - 1
_WEEKS = 6
_SIGNS = {"new": " ", "playing": "…", "won": "✓", "lost": "✗"}
_FACES = {"new": "spent", "playing": "present", "won": "correct", "lost": "absent"}


class StatsPage(Page):
    def __init__(self, context: Context, mode: str) -> None:
        super().__init__(context)
        self._modes, self._at = self.modes_around(mode)
        self._date = dt.date.fromisoformat(self.player.today()["date"])
        self._practice = False
        self._days: list[Day] = []

    @property
    def _mode(self) -> str:
        return self._modes[self._at]["name"]

    def refresh(self) -> bool:
        before = self._days
        self._page = worded(self.player.stats_page(self._mode))
        self._days = self.player.calendar(self._mode, self._date.year, self._date.month)
        return self._days != before

    def actions(self) -> list[Action]:
        back, forward = sideways()
        steps = {back: -1, "up": -7, "down": 7}
        return [
            Action(("enter",), self._play, say("play day")),
            Action((forward,), lambda: self._step(1), say("day"), "↑↓←→"),
            *(Action((key,), partial(self._step, days)) for key, days in steps.items()),
            Action(("pageup", "["), lambda: self._turn_month(-1), say("month"), say("PgUp/Dn")),
            Action(("pagedown", "]"), lambda: self._turn_month(1)),
            Action(("tab",), lambda: self._turn_mode(1), say("mode")),
            Action(("s-tab",), lambda: self._turn_mode(-1)),
            Action(
                ("p",), self._switch_figures, say("dailies") if self._practice else say("practice")
            ),
            Action(("c",), lambda: carry_form(self.context, self._modes[self._at]), say("carry")),
            going_back(),
        ]

    def draw_page(self, canvas: Canvas) -> None:
        place = f"{self._at + 1}/{len(self._modes)}"
        draw_header(canvas, self._modes[self._at]["title"], say("Stats"), place)
        body = self.body(canvas, 90 if canvas.width > 100 else 74)
        beside = body.width >= _CALENDAR_WIDTH + 32
        pitch = 2 if beside and body.height >= 2 * _WEEKS + 5 else 1
        month = pitch * (_WEEKS + 2) + 1 + (pitch == 1)
        record = self._page["practice"] if self._practice else self._page["dailies"]
        if beside:
            # A scroll bar may take two columns.
            figures = record_height(record, body.width - _CALENDAR_WIDTH - 8)
            page = self.scrolled(body, min(body.height, max(month, figures)))
            left = page.part(Box(0, 0, page.width - _CALENDAR_WIDTH - 6, page.height))
            x = page.width - _CALENDAR_WIDTH
        else:
            page, x = body, (body.width - _CALENDAR_WIDTH) // 2
            left = page.part(Box(x, month + 1, _CALENDAR_WIDTH, page.height - month - 1))
        draw_record(left, record)
        self._draw_calendar(page.part(Box(x, 0, _CALENDAR_WIDTH, month)), pitch)

    def _draw_calendar(self, canvas: Canvas, pitch: int) -> None:
        palette, date = canvas.palette, self._date
        canvas.centre(0, date_text(date, "month"), palette.strong)
        for x, arrow, step in ((0, " ‹ ", -1), (canvas.width - 3, " › ", 1)):
            canvas.button(x, 0, arrow, palette.strong, partial(self._turn_month, step))
        # Translators: at most two letters each. Keep the commas.
        for weekday, name in enumerate(say("Mo,Tu,We,Th,Fr,Sa,Su").split(",")):
            canvas.write(weekday * _CELL + 1, pitch, name[:3], palette.muted)
        for number, day in enumerate(self._days, 1):
            week, weekday = divmod(date.replace(day=1).weekday() + number - 1, 7)
            box = Box(weekday * _CELL, (week + 2) * pitch, _CELL - 1, 1)
            if number == date.day:
                style = palette.chosen
            elif day["state"] == "new" or not palette.coloured:
                style = palette.text if day["playable"] else palette.faint
            else:
                style = palette.faces[_FACES[day["state"]]].style
            won_late = day["state"] == "won" and day["kind"] == "archive"
            canvas.write(
                box.x, box.y, f" {number:>2}{'+' if won_late else _SIGNS[day['state']]}", style
            )
            if day["playable"]:
                canvas.on_click(box, partial(self._play, date.replace(day=number)))
        lines = wrapped(self._about(self._days[date.day - 1]), canvas.width, 2)
        for y, line in enumerate(lines, canvas.height - len(lines)):
            canvas.centre(y, line, palette.muted)

    def _about(self, day: Day) -> str:
        date, state = date_text(day["date"], "day"), day["text"]
        if day["kind"] == "archive" and day["state"] != "playing":
            return say("{date}: {state} (archive)", date=date, state=state)
        return labelled(date, state)

    def _go(self, date: dt.date) -> None:
        """Move to `date`, or to the nearest day of its month that can be played."""
        days = self.player.calendar(self._mode, date.year, date.month)
        playable = [number for number, day in enumerate(days, 1) if day["playable"]]
        if playable:
            self._date = date.replace(day=min(playable, key=lambda number: abs(number - date.day)))
            self._days = days

    def _step(self, days: int) -> None:
        self._go(self._date + dt.timedelta(days))

    def _turn_month(self, step: int) -> None:
        year, month = divmod(self._date.year * 12 + self._date.month - 1 + step, 12)
        last = calendar.monthrange(year, month + 1)[1]
        self._go(dt.date(year, month + 1, min(self._date.day, last)))

    def _turn_mode(self, step: int) -> None:
        self._at = (self._at + step) % len(self._modes)
        self.refresh()

    def _switch_figures(self) -> None:
        self._practice = not self._practice

    def _play(self, date: dt.date | None = None) -> Next:
        self._date = date or self._date
        return ShowGame(self.player.start(self._mode, date=self._date.isoformat()))
