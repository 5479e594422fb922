"""The prompt_toolkit application: one window, which shows whatever the navigator draws."""

import asyncio
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

from prompt_toolkit.application import Application
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.keys import Keys
from prompt_toolkit.layout import Layout, Window
from prompt_toolkit.layout.mouse_handlers import MouseHandlers
from prompt_toolkit.layout.screen import Screen, WritePosition
from prompt_toolkit.mouse_events import MouseButton, MouseEvent, MouseEventType
from prompt_toolkit.output import ColorDepth

from zebradoodle import ZebradoodleError
from zebradoodle_cli._screens.device import clipboard, colours, placing
from zebradoodle_cli._screens.device.ascii import in_ascii
from zebradoodle_cli._screens.device.keystrokes import Keystrokes
from zebradoodle_cli._screens.drawing.canvas import Gesture
from zebradoodle_cli._screens.navigator import Navigator
from zebradoodle_cli._screens.steps import Next
from zebradoodle_cli._waiting import saying_if_slow

_FRAME = 1 / 30
_POLL = 0.5
_MOUSE = (Keys.Vt100MouseEvent, Keys.WindowsMouseEvent)
_WHEEL = {MouseEventType.SCROLL_UP: -1, MouseEventType.SCROLL_DOWN: 1}
_GESTURES: dict[tuple[MouseEventType, MouseButton], Gesture] = {
    (MouseEventType.MOUSE_DOWN, MouseButton.LEFT): "click",
    (MouseEventType.MOUSE_DOWN, MouseButton.RIGHT): "right click",
    (MouseEventType.MOUSE_MOVE, MouseButton.LEFT): "drag",
    (MouseEventType.MOUSE_UP, MouseButton.LEFT): "drop",
}


class Terminal:
    """The navigator's host, on the input and output of prompt_toolkit's current session."""

    def __init__(self, runner: asyncio.Runner) -> None:
        self._runner = runner
        bindings = KeyBindings()
        bindings.add(Keys.Any)(self._on_key)
        self._window = _Surface(self._paint)
        self._app = Application[None](
            Layout(self._window),
            key_bindings=bindings,
            full_screen=True,
            mouse_support=True,
            color_depth=lambda: self.depth,
            include_default_pygments_style=False,
            erase_when_done=True,
        )
        # How long an Escape waits to see if it begins a sequence.
        self._app.ttimeoutlen = 0.05
        self.depth: ColorDepth = colours.colour_depth(self._app.output)
        self.light = colours.light_by_environment()
        self._unicode = sys.platform == "win32" or "utf" in self._app.output.encoding().lower()
        self._keystrokes = Keystrokes()
        self._next_frame: asyncio.TimerHandle | None = None

    def run(self, navigator: Navigator) -> None:
        self._navigator = navigator
        showing = self._app.run_async(self._begin, set_exception_handler=False, handle_sigint=False)
        self._send_unless_windows(placing.KEEP_ORDER)
        try:
            with self._leaving_on_signals(), suppress(EOFError):
                self._runner.run(showing)
        finally:
            self._send_unless_windows(placing.REORDER)

    def now(self) -> float:
        return self._runner.get_loop().time()

    def quit(self) -> None:
        if self._app.is_running and not self._app.is_done:
            self._app.exit()

    def copy(self, text: str) -> None:
        self._send(clipboard.copy_sequence(text))
        threading.Thread(target=clipboard.copy_with_system, args=[text], daemon=True).start()

    def in_background(self, work: Callable[[], Any], done: Callable[[Any], Next]) -> None:
        loop = asyncio.get_running_loop()

        def finish(outcome: object) -> None:
            if isinstance(outcome, Exception) and not isinstance(outcome, ZebradoodleError):
                raise outcome
            self._navigator.run(lambda: done(outcome))
            self._app.invalidate()

        def work_and_report() -> None:
            try:
                outcome = work()
            except Exception as error:
                outcome = error
            with suppress(RuntimeError):  # The player has quit, and the loop is closed.
                loop.call_soon_threadsafe(finish, outcome)

        # A daemon, unlike an executor's thread, lets the player quit while the coach thinks.
        threading.Thread(target=work_and_report, daemon=True).start()

    def _begin(self) -> None:
        loop = asyncio.get_running_loop()
        loop.set_exception_handler(self._on_error)
        # Only once input is raw, or the reply would be echoed.
        loop.call_soon(self._send_unless_windows, colours.BACKGROUND_QUERY)
        loop.call_later(_POLL, self._keep_polling)

    def _send_unless_windows(self, sequence: str) -> None:
        # Its terminals never reorder, and its old console would print the sequence.
        if sys.platform != "win32":
            self._send(sequence)

    def _send(self, sequence: str) -> None:
        self._app.output.write_raw(sequence)
        self._app.output.flush()

    def _keep_polling(self) -> None:
        if self._app.is_running:
            with self._saying_if_slow():
                if self._navigator.poll():
                    self._app.invalidate()
            asyncio.get_running_loop().call_later(_POLL, self._keep_polling)

    def _paint(self, screen: Screen, mouse: MouseHandlers, width: int, height: int) -> None:
        # Asked first, or an animation that ends during this frame would never get its last.
        moving = self._navigator.screen.moving()
        canvas = self._navigator.draw(width, height)
        for y, row in enumerate(canvas.cells if self._unicode else map(in_ascii, canvas.cells)):
            placing.place_row(screen, y, row, self.depth)
        screen.height = height
        mouse.set_mouse_handler_for_range(0, width, 0, height, self._on_mouse)
        if self._next_frame:
            self._next_frame.cancel()
        if moving:
            self._next_frame = asyncio.get_running_loop().call_later(_FRAME, self._app.invalidate)

    def _on_key(self, event: KeyPressEvent) -> None:
        with self._saying_if_slow():
            self._read_key(event)

    def _read_key(self, event: KeyPressEvent) -> None:
        waiting = event.key_processor.input_queue
        more = bool(waiting) and waiting[0].key not in _MOUSE
        for kind, text in self._keystrokes.read(event.key_sequence[0], more):
            if kind == "reply":
                light = colours.light_by_reply(text)
                self.light = self.light if light is None else light
            elif kind == "paste":
                self._navigator.paste(text)
            elif text == "c-l":
                self._app.renderer.clear()
            elif text == "c-z":
                self._send_unless_windows(placing.REORDER)
                self._app.suspend_to_background()
            else:
                self._navigator.press(text)

    def _on_mouse(self, event: MouseEvent) -> object:
        if event.event_type in _WHEEL:
            self._navigator.wheel(_WHEEL[event.event_type])
        elif gesture := _GESTURES.get((event.event_type, event.button)):
            with self._saying_if_slow():
                self._navigator.point(gesture, event.position.x, event.position.y)
        else:
            return NotImplemented
        return None

    def _on_error(self, loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
        """A bug must leave the alternate screen first, or nobody could read of it."""
        if self._app.is_running and not self._app.is_done:
            self._app.exit(exception=context.get("exception") or RuntimeError(context["message"]))

    @contextmanager
    def _saying_if_slow(self) -> Iterator[None]:
        """No frame is drawn while a call waits for the save, so this writes past the renderer."""
        output, said = self._app.output, []

        def tell(text: str) -> None:
            said.append(text)
            rows, width = output.get_size()
            output.cursor_goto(rows - (sys.platform == "win32"), 0)
            output.reset_attributes()
            output.erase_end_of_line()
            output.write(text[: width - 1])
            output.flush()

        with saying_if_slow(tell):
            yield
        if said:
            self._app.renderer.clear()
            self._app.invalidate()

    @contextmanager
    def _leaving_on_signals(self) -> Iterator[None]:
        def leave(number: int, frame: object) -> None:
            if self._app.loop:
                self._app.loop.call_soon_threadsafe(self.quit)

        names = ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK")
        numbers = [getattr(signal, name) for name in names if hasattr(signal, name)]
        if threading.current_thread() is not threading.main_thread():
            numbers = []
        before = {number: signal.signal(number, leave) for number in numbers}
        try:
            yield
        finally:
            for number, handler in before.items():
                signal.signal(number, handler)


class _Surface(Window):
    """Copies cells straight to the screen, which is far quicker than laying out text."""

    def __init__(self, paint: Callable[[Screen, MouseHandlers, int, int], None]) -> None:
        super().__init__()
        self._paint = paint

    def write_to_screen(
        self,
        screen: Screen,
        mouse_handlers: MouseHandlers,
        write_position: WritePosition,
        parent_style: str,
        erase_bg: bool,
        z_index: int | None,
    ) -> None:
        self._paint(screen, mouse_handlers, write_position.width, write_position.height)
