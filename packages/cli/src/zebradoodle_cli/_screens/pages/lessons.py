"""A word list's sets, any of which can be played as a lesson."""

from functools import partial

from zebradoodle.documents import Lesson
from zebradoodle_cli._language import say, worded
from zebradoodle_cli._screens.context import Context
from zebradoodle_cli._screens.drawing.canvas import Box, Canvas
from zebradoodle_cli._screens.drawing.chrome import (
    Action,
    choosing,
    draw_choice,
    draw_header,
    going_back,
)
from zebradoodle_cli._screens.drawing.text import clipped, columns
from zebradoodle_cli._screens.screen import Page
from zebradoodle_cli._screens.steps import Go, Next, ShowGame


class LessonsPage(Page):
    def __init__(self, context: Context, mode: str, lessons: list[Lesson]) -> None:
        super().__init__(context)
        self._mode, self._lessons = mode, lessons
        self._at = next((at for at, lesson in enumerate(lessons) if lesson["current"]), 0)

    def actions(self) -> list[Action]:
        play = Action(("enter", " "), lambda: self._play(self._at), say("play"))
        return [play, *choosing(self._step), going_back()]

    def draw_page(self, canvas: Canvas) -> None:
        draw_header(canvas, say("Choose a lesson"), "")
        body = self.body(canvas, 68)
        page = self.scrolled(body, max(body.height, len(self._lessons)), keep=self._at)
        titles = [clipped(worded(lesson["title"]), page.width // 2) for lesson in self._lessons]
        x = max(map(columns, titles)) + 5
        for y, lesson in enumerate(self._lessons):
            draw_choice(page, y, titles[y], y == self._at)
            page.write(x, y, clipped(worded(lesson["about"]), page.width - x), page.palette.muted)
            page.on_click(Box(0, y, page.width, 1), partial(self._play, y))

    def _step(self, step: int) -> None:
        self._at = (self._at + step) % len(self._lessons)

    def _play(self, at: int) -> Next:
        return [Go.BACK, ShowGame(self.player.start(self._mode, lesson=self._lessons[at]["set"]))]
