"""A word list's sets, any of which can be played as a lesson."""

from zebradoodle.documents import Lesson
from zebradoodle_cli._language import say, worded
from zebradoodle_cli._screens.context import Context
from zebradoodle_cli._screens.drawing.canvas import Canvas
from zebradoodle_cli._screens.drawing.chrome import Action, draw_header
from zebradoodle_cli._screens.screen import ChoicePage
from zebradoodle_cli._screens.steps import Go, Next, ShowGame


class LessonsPage(ChoicePage):
    def __init__(self, context: Context, mode: str, lessons: list[Lesson]) -> None:
        super().__init__(context)
        self._mode, self._lessons = mode, lessons
        self.at = next((at for at, lesson in enumerate(lessons) if lesson["current"]), 0)

    def rows(self) -> list[list[str]]:
        return [[worded(lesson["title"]), worded(lesson["about"])] for lesson in self._lessons]

    def actions(self) -> list[Action]:
        return self.choosing(say("play"))

    def draw_page(self, canvas: Canvas) -> None:
        draw_header(canvas, say("Choose a lesson"))
        self.draw_rows(self.body(canvas, 68))

    def take(self, at: int) -> Next:
        return [Go.BACK, ShowGame(self.player.start(self._mode, lesson=self._lessons[at]["set"]))]
