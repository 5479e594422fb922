"""The stack of screens. It gives keys to the one on top, and carries out what that returns."""

import math
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial

from zebradoodle import ZebradoodleError
from zebradoodle.documents import View
from zebradoodle_cli._language import speak_to, worded
from zebradoodle_cli._private import DamagedSaveError, NotFoundError
from zebradoodle_cli._screens import steps
from zebradoodle_cli._screens.context import Context
from zebradoodle_cli._screens.drawing.canvas import Box, Canvas, Gesture
from zebradoodle_cli._screens.drawing.chrome import draw_footer, draw_too_small
from zebradoodle_cli._screens.drawing.palette import palette_for
from zebradoodle_cli._screens.pages.home import HomePage
from zebradoodle_cli._screens.pages.question import QuestionPage
from zebradoodle_cli._screens.pages.stats import StatsPage
from zebradoodle_cli._screens.play.screen import PlayScreen
from zebradoodle_cli._screens.screen import Screen
from zebradoodle_cli._screens.steps import Act, Go, Message, Next

_LEAST_WIDTH, _LEAST_HEIGHT = 40, 14
_PAUSE = 1.0


class Navigator:
    """Home is always at the bottom of the stack."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._host = context.host
        self._message: Message | None = None
        self._stack: list[Screen] = []
        self._canvas: Canvas | None = None
        self._ignore_keys_until = -math.inf

    @property
    def screen(self) -> Screen:
        return self._stack[-1]

    @property
    def _game_at(self) -> int:
        """Where in the stack the open game is, or else its end."""
        games = (at for at, screen in enumerate(self._stack) if isinstance(screen, PlayScreen))
        return next(games, len(self._stack))

    def start(self, view: View | None, notice: str | None) -> None:
        """Open on the game `view`, or else on Home."""
        self._stack = [HomePage(self._context, view["mode"] if view else None)]
        self._message = Message(notice) if notice else None
        try:
            self._load(view)
        except DamagedSaveError as error:
            self._message = Message(worded(error), "bad")
            self._load(None)

    def press(self, key: str) -> None:
        """Take one character, or the name of a key, such as "enter" or "c-g"."""
        if key in ("c-c", "c-d", "c-q"):
            self._host.quit()
            return
        if (len(key) == 1 or key == "enter") and self._host.now() < self._ignore_keys_until:
            self._ignore_keys_until = self._host.now() + _PAUSE
            return
        actions = (a for a in self.screen.actions() if key in a.keys or key.lower() in a.keys)
        if action := next(actions, None):
            self._respond(action.run)
        elif len(key) == 1:
            self._respond(partial(self.screen.type, key))

    def paste(self, text: str) -> None:
        self._respond(partial(self.screen.paste, text))

    def point(self, gesture: Gesture, x: int, y: int) -> None:
        if self._canvas and (target := self._canvas.target(gesture, x, y)):
            # What a click said must outlast the release of its button.
            (self.run if gesture in ("drag", "drop") else self._respond)(target)

    def wheel(self, step: int) -> None:
        self._respond(partial(self.screen.wheel, step))

    def run(self, act: Act) -> None:
        """Call `act` and carry out what it returns. An error becomes a message."""
        before = self.screen
        with self._reporting():
            self._take(act())
            self._take(self.screen.due())
        if self.screen is not before:
            self._canvas = None  # Its targets belong to a screen that has gone.

    def poll(self) -> bool:
        """Catch up with the clock and other windows. Returns whether to draw again."""
        context = self._context
        with self._reporting():
            before, context.settings = context.settings, context.player.settings()
            if context.settings != before:
                speak_to(context.player)
            changed = self.screen.refresh() or context.settings != before
            if not (due := self.screen.due()):
                return changed
            self.run(lambda: due)
        return True

    def draw(self, width: int, height: int) -> Canvas:
        settings = self._context.settings
        theme = settings["theme"]
        palette = palette_for(
            self._host.depth,
            light=self._host.light if theme == "system" else theme == "light",
            painted=theme != "system",
            colour_blind=settings["palette"] == "colour-blind",
            looks=self.screen.looks,
        )
        self._canvas = canvas = Canvas(width, height, palette)
        if width < _LEAST_WIDTH or height < _LEAST_HEIGHT:
            draw_too_small(canvas)
        else:
            self.screen.draw(canvas.part(Box(0, 0, width, height - 1)), self._message)
            draw_footer(canvas, self.screen.actions())
        return canvas

    def _load(self, view: View | None) -> None:
        self._context.settings = self._context.player.settings()
        speak_to(self._context.player)
        if view:
            self._take(steps.ShowGame(view))
            self._take(self.screen.due())
        else:
            self.screen.refresh()

    def _respond(self, act: Act) -> None:
        self._message = None
        self.run(act)

    def _take(self, step: Next) -> None:
        match step:
            case None:
                pass
            case list():
                for part in step:
                    self._take(part)
            case Message():
                self._message = step
            case steps.Press(key):
                self.press(key)
            case steps.PlayAs(player_id):
                self._context.play_as(player_id)
                self.start(None, None)
            case Go.QUIT:
                self._host.quit()
            case Go.BACK | Go.HOME | Go.OUT_OF_GAME:
                del self._stack[{Go.BACK: -1, Go.HOME: 1}.get(step, self._game_at) :]
                self.screen.refresh()
            case steps.ShowGame(view):
                self._open(PlayScreen(self._context, view))
            case steps.Confirm():
                self._open(QuestionPage(self._context, step, self.screen))
            case Screen():
                self._open(step)
            case _ if callable(step):
                self._take(step())

    def _open(self, screen: Screen) -> None:
        screen.refresh()
        # A game replaces a game, and stats can open a game, so neither may pile up.
        if isinstance(screen, PlayScreen):
            del self._stack[self._game_at :]
        elif isinstance(screen, StatsPage):
            del self._stack[1:]
        self._stack.append(screen)

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except ZebradoodleError as error:
            if isinstance(error, DamagedSaveError | NotFoundError):
                # What the open screens show is gone. Home has the offer of a backup.
                # The rest of a guess must not be taken there for shortcuts, until typing pauses.
                if self._stack[1:]:
                    self._ignore_keys_until = self._host.now() + _PAUSE
                del self._stack[1:]
                with suppress(ZebradoodleError):
                    self.screen.refresh()
            self._message = Message(worded(error), "bad")
