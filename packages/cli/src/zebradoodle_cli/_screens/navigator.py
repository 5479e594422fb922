"""The stack of screens, the ways between them, and what they share."""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import Protocol, TypeVar

from prompt_toolkit.output import ColorDepth

from zebradoodle import ZebradoodleError
from zebradoodle._service import DamagedSaveError, NotFoundError, Service
from zebradoodle._service.documents import View
from zebradoodle_cli._screens.drawing.canvas import Box, Canvas
from zebradoodle_cli._screens.drawing.chrome import Message, draw_footer, draw_too_small
from zebradoodle_cli._screens.drawing.palette import palette_for
from zebradoodle_cli._screens.screen import Screen

_Result = TypeVar("_Result")
_LEAST_WIDTH, _LEAST_HEIGHT = 40, 14
_PAUSE = 1.0


class Host(Protocol):
    """What the screens need of a terminal."""

    depth: ColorDepth
    light: bool

    def now(self) -> float: ...

    def quit(self) -> None: ...

    def copy(self, text: str) -> None: ...

    def in_background(self, work: Callable[[], Callable[[], None]]) -> None:
        """Call `work` on another thread, and then what it returns on this one."""


class Navigator:
    """Screens are imported as they are opened, to keep them out of the first frame's way."""

    def __init__(self, service: Service, host: Host) -> None:
        self.service = service
        self.host = host
        self.settings = {
            name: next(iter(setting.choices)) for name, setting in service.settings.offered.items()
        }
        self.message: Message | None = None
        self.shares: dict[str, str] = {}  # by game, for those finished in this run
        self.drafts: dict[str, str] = {}  # by game, what is typed and not yet entered
        self._stack: list[Screen] = []
        self._canvas: Canvas | None = None
        self._deaf_until = -math.inf

    @property
    def screen(self) -> Screen:
        return self._stack[-1]

    def start(self, view: View | None, notice: str | None) -> None:
        from zebradoodle_cli._screens.pages.home import HomePage

        self._stack = [HomePage(self, view["mode"] if view else None)]
        self.message = Message(notice) if notice else None
        try:
            self._load(view)
        except DamagedSaveError as error:
            self.message = Message(str(error), "bad")
            self._load(None)

    def open(self, screen: Screen) -> None:
        screen.refresh()
        self._stack.append(screen)

    def back(self) -> None:
        self._stack.pop()
        self.screen.refresh()

    def home(self) -> None:
        del self._stack[1:]
        self.screen.refresh()

    def leave_game(self) -> None:
        """Go back to wherever the game was opened from."""
        from zebradoodle_cli._screens.play.screen import PlayScreen

        games = [at for at, screen in enumerate(self._stack) if isinstance(screen, PlayScreen)]
        del self._stack[games[0] if games else len(self._stack) :]
        self.screen.refresh()

    def play(self, mode: str, kind: str = "daily", date: str | None = None) -> None:
        view = self.service.games.start(mode, kind, date=date)
        self.leave_game()
        self._show(view)

    def show_stats(self, mode: str) -> None:
        from zebradoodle_cli._screens.pages.stats import StatsPage

        self.home()
        self.open(StatsPage(self, mode))

    def show_rules(self, mode: str) -> None:
        from zebradoodle_cli._screens.pages.rules import RulesPage

        self.open(RulesPage(self, mode))

    def show_settings(self) -> None:
        from zebradoodle_cli._screens.pages.settings import SettingsPage

        self.open(SettingsPage(self))

    def confirm(self, question: str, detail: str, verb: str, act: Callable[[], object]) -> None:
        from zebradoodle_cli._screens.pages.question import QuestionPage

        self.open(QuestionPage(self, question, detail, verb, act))

    def share(self, view: View) -> None:
        if text := view["share"]:
            self.shares[view["id"]] = text
            self.host.copy(text)

    def in_background(
        self, work: Callable[[], _Result], done: Callable[[_Result | ZebradoodleError], None]
    ) -> None:
        """Call `work` off the screen's thread, and give `done` its result or its error."""

        def finish(outcome: _Result | Exception) -> None:
            if isinstance(outcome, Exception) and not isinstance(outcome, ZebradoodleError):
                raise outcome
            with self._reporting():
                done(outcome)

        def attempt() -> Callable[[], None]:
            try:
                return partial(finish, work())
            except Exception as error:
                return partial(finish, error)

        self.host.in_background(attempt)

    def press(self, key: str) -> None:
        if key in ("c-c", "c-d", "c-q"):
            self.host.quit()
            return
        if (len(key) == 1 or key == "enter") and self.host.now() < self._deaf_until:
            self._deaf_until = self.host.now() + _PAUSE
            return
        actions = (a for a in self.screen.actions() if key in a.keys or key.lower() in a.keys)
        if action := next(actions, None):
            self._act(action.run)
        elif len(key) == 1:
            self._act(partial(self.screen.type, key))

    def paste(self, text: str) -> None:
        self._act(partial(self.screen.paste, text))

    def click(self, x: int, y: int) -> None:
        if self._canvas and (target := self._canvas.target(x, y)):
            self._act(target)

    def wheel(self, step: int) -> None:
        self._act(partial(self.screen.wheel, step))

    def poll(self) -> bool:
        """Catch up with the clock and other windows. Returns whether to draw again."""
        with self._reporting():
            before, self.settings = self.settings, self.service.settings.get()
            return self.screen.refresh() or self.settings != before
        return True

    def draw(self, width: int, height: int) -> Canvas:
        theme = self.settings["theme"]
        palette = palette_for(
            self.host.depth,
            light=self.host.light if theme == "system" else theme == "light",
            painted=theme != "system",
            colour_blind=self.settings["palette"] == "colour-blind",
            present=self.screen.present_colour,
        )
        self._canvas = canvas = Canvas(width, height, palette)
        if width < _LEAST_WIDTH or height < _LEAST_HEIGHT:
            draw_too_small(canvas)
        else:
            self.screen.draw(canvas.part(Box(0, 0, width, height - 1)), self.message)
            draw_footer(canvas, self.screen.actions())
        return canvas

    def _load(self, view: View | None) -> None:
        self.settings = self.service.settings.get()
        if view:
            self._show(view)
        else:
            self.screen.refresh()

    def _show(self, view: View) -> None:
        from zebradoodle_cli._screens.play.screen import PlayScreen

        game = PlayScreen(self, view)
        self._stack.append(game)
        game.begin()

    def _act(self, act: Callable[[], object]) -> None:
        self.message, before = None, self.screen
        with self._reporting():
            act()
        if self.screen is not before:
            self._canvas = None  # Its targets belong to a screen that has gone.

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except ZebradoodleError as error:
            if isinstance(error, DamagedSaveError | NotFoundError):
                # What the open screens show is gone. Home has the offer of a backup.
                # The rest of a guess must not be taken there for shortcuts, until typing pauses.
                if self._stack[1:]:
                    self._deaf_until = self.host.now() + _PAUSE
                del self._stack[1:]
                with suppress(ZebradoodleError):
                    self.screen.refresh()
            self.message = Message(str(error), "bad")
