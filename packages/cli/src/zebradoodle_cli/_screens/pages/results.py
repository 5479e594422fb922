"""How everyone did at a mode's dailies, over a week or a month."""

import datetime as dt

from zebradoodle_cli._language import date_text, say, worded
from zebradoodle_cli._lines.results import (
    day_rows,
    key_line,
    missed_by_lines,
    missed_rows,
    note_lines,
    total_rows,
)
from zebradoodle_cli._private import ResultsTable
from zebradoodle_cli._screens.context import Context
from zebradoodle_cli._screens.drawing.canvas import Canvas
from zebradoodle_cli._screens.drawing.chrome import Action, draw_header, going_back, sideways
from zebradoodle_cli._screens.drawing.text import clipped, columns, wrapped
from zebradoodle_cli._screens.screen import Page

_PERIODS = (7, 28)
# Reading every player's save is too slow to do at each of the navigator's polls.
_READ_EVERY = 3.0
_LEAST_NAME, _DAY = 10, 7


class ResultsPage(Page):
    def __init__(self, context: Context, mode: str) -> None:
        super().__init__(context)
        self._modes, self._at = self.modes_around(mode)
        self._today = self._last = dt.date.fromisoformat(self.player.today()["date"])
        self._days = _PERIODS[0]
        self._words_shown = False
        self._read()

    def refresh(self) -> bool:
        before = self._table
        if self.context.host.now() > self._read_at + _READ_EVERY:
            self._read()
        return self._table != before

    def actions(self) -> list[Action]:
        back, forward = sideways()
        words = say("hide words") if self._words_shown else say("missed words")
        period = say("4 weeks") if self._days == _PERIODS[0] else say("a week")
        return [
            Action((back, "["), lambda: self._turn(-1), say("dates"), "←→"),
            Action((forward, "]"), lambda: self._turn(1)),
            Action(("p",), self._switch_period, period),
            *[Action(("m",), self._switch_words, words)] * bool(self._table["missed"]),
            Action(("tab",), lambda: self._turn_mode(1), say("mode")),
            Action(("s-tab",), lambda: self._turn_mode(-1)),
            *self.scrolling(),
            going_back(),
        ]

    def draw_page(self, canvas: Canvas) -> None:
        table, palette = self._table, canvas.palette
        first, last = date_text(table["first"], "day"), date_text(table["last"], "day")
        period = say("Results, {first} to {last}", first=first, last=last)
        draw_header(canvas, table["title"], period)
        body = self.body(canvas, 76)
        dates, each = table["dates"], min(7, (body.width - 1 - _LEAST_NAME) // _DAY)
        if self._words_shown:
            blocks, notes = [missed_rows(table)], missed_by_lines(table)
        else:
            weeks = [day_rows(table, dates[at : at + each]) for at in range(0, len(dates), each)]
            blocks = [total_rows(table), *weeks] if dates else []
            notes = [key_line(table)]
        notes = note_lines(table) + notes
        height = sum(len(rows) + 1 for rows in blocks)
        height += sum(len(wrapped(text, body.width - 1)) for text in notes)
        page, y = self.scrolled(body, max(body.height, height)), 0
        for rows in blocks:
            _draw_rows(page, y, rows)
            y += len(rows) + 1
        for text in notes:
            y = page.paragraph(0, y, text, palette.muted)

    def _read(self) -> None:
        first = self._last - dt.timedelta(self._days - 1)
        results, mode = self.context.service.results, self._modes[self._at]["name"]
        self._table: ResultsTable = worded(results.table(mode, first, self._last))
        self._read_at: float = self.context.host.now()

    def _turn(self, step: int) -> None:
        self._last = min(self._today, self._last + dt.timedelta(step * self._days))
        self._words_shown = False
        self._read()

    def _turn_mode(self, step: int) -> None:
        self._at = (self._at + step) % len(self._modes)
        self._turn(0)

    def _switch_period(self) -> None:
        self._days = _PERIODS[self._days == _PERIODS[0]]
        self._turn(0)

    def _switch_words(self) -> None:
        """They are answers, so they wait to be asked for."""
        self._words_shown = not self._words_shown


def _draw_rows(canvas: Canvas, top: int, rows: list[list[str]]) -> None:
    """Names give way first, and then the columns on the right."""
    palette = canvas.palette
    longest, *widths = (max(map(columns, column)) + 2 for column in zip(*rows, strict=True))
    first = min(longest - 2, max(_LEAST_NAME, canvas.width - sum(widths)))
    for y, (name, *cells) in enumerate(rows, top):
        x = first
        canvas.write(0, y, clipped(name, first), palette.muted if y == top else palette.strong)
        for cell, width in zip(cells, widths, strict=True):
            if x + width > canvas.width:
                break
            style = palette.muted if y == top else palette.text
            x = canvas.write(x + width - columns(cell), y, cell, style)
