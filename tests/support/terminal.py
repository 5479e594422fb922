"""The full-screen app on a screen that pyte emulates: in this process, or on a real pty."""

import asyncio
import base64
import contextvars
import io
import os
import re
import sys
import time
from contextlib import ExitStack

import pexpect
import pyte
from prompt_toolkit.application import create_app_session
from prompt_toolkit.data_structures import Size
from prompt_toolkit.input import create_pipe_input
from prompt_toolkit.output import ColorDepth
from prompt_toolkit.output.vt100 import Vt100_Output

from zebradoodle_cli._screens.context import Context
from zebradoodle_cli._screens.device.terminal import Terminal
from zebradoodle_cli._screens.navigator import Navigator

ENTER, ESCAPE, TAB, BACKSPACE, DELETE = "\r", "\x1b", "\t", "\x7f", "\x1b[3~"
UP, DOWN, RIGHT, LEFT = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D"
PAGE_UP, PAGE_DOWN, END, F1, F2 = "\x1b[5~", "\x1b[6~", "\x1b[F", "\x1bOP", "\x1bOQ"
GREEN, YELLOW, GREY, RED = "2c8f53", "e9c046", "3b3d45", "c93c46"
SIZES = [(80, 24), (120, 40), (200, 60)]
_PATIENCE = 60
_DECORATION = {"", " ", *map(chr, range(0x2500, 0x25A0))}


def ctrl(letter):
    return chr(ord(letter.upper()) - 64)


def pasted(text):
    return f"\x1b[200~{text}\x1b[201~"


class Display:
    """What a player would see, given all that the app has written."""

    def __init__(self, size):
        self.screen = pyte.Screen(*size)
        self.written = ""
        self._stream = pyte.Stream(self.screen)

    def feed(self, text):
        self.written += text
        # pyte drops whatever follows a character of no width that is not an accent.
        self._stream.feed(text.replace("\u200e", ""))

    @property
    def lines(self):
        return ["".join(cell.data for cell in row) for row in self._rows()]

    @property
    def text(self):
        return "\n".join(self.lines)

    @property
    def copied(self):
        """What was last put on the clipboard."""
        copies = re.findall(r"\x1b\]52;c;(.*?)\x07", self.written)
        return base64.b64decode(copies[-1]).decode() if copies else None

    def places(self, text):
        """Each run of cells that spells `text`, whatever gaps and borders lie between them."""
        text = "".join(char for char in text if char not in _DECORATION)
        found = []
        for y, row in enumerate(self._rows()):
            xs = [x for x, cell in enumerate(row) if cell.data not in _DECORATION]
            line = "".join(row[x].data[0] for x in xs)
            for match in re.finditer(re.escape(text), line):
                found.append([(x, y) for x in xs[match.start() : match.end()]])
        return found

    def tiles(self, text, which=0):
        return [self.screen.buffer[y][x] for x, y in self.places(text)[which]]

    def click(self, text, which=-1, offset=0):
        x, y = self.places(text)[which][offset]
        self.send(f"\x1b[<0;{x + 1};{y + 1}M\x1b[<0;{x + 1};{y + 1}m")

    def guess(self, *guesses):
        self.send("".join(guess + ENTER for guess in guesses))

    def wait_for(self, text):
        deadline = time.monotonic() + _PATIENCE
        while not self.places(text):
            assert time.monotonic() < deadline, f"{text!r} never appeared on:\n{self.text}"
            time.sleep(0.02)
            self.read()

    def send(self, keys):
        raise NotImplementedError

    def read(self):
        raise NotImplementedError

    def _rows(self):
        across = range(self.screen.columns)
        rows = (self.screen.buffer[y] for y in range(self.screen.lines))
        return [[row.get(x, row.default) for x in across] for row in rows]


class _StoppedTerminal(Terminal):
    """Its time passes only as a test says, and it leaves the real clipboard alone."""

    seconds = 0.0

    def now(self):
        return self.seconds

    def copy(self, text):
        from zebradoodle_cli._screens.device.clipboard import copy_sequence

        self._send(copy_sequence(text))

    def _keep_polling(self):
        """A poll by the real clock could come between any two steps of a test."""


class InProcess(Display):
    """The real app, whose event loop runs only while a method here does."""

    def __init__(
        self,
        service,
        view=None,
        notice=None,
        size=(80, 24),
        depth=ColorDepth.TRUE_COLOR,
        encoding="utf-8",
    ):
        super().__init__(size)
        self._stack = ExitStack()
        self._output = io.TextIOWrapper(io.BytesIO(), encoding, newline="")
        self._input = self._stack.enter_context(create_pipe_input())
        output = Vt100_Output(self._output, self._size, "xterm-256color", enable_cpr=False)
        with create_app_session(self._input, output):
            self.terminal = _StoppedTerminal()
            context = contextvars.copy_context()
        self.terminal.depth, self.terminal.light = depth, False
        # Nothing may wait on the real clock, which on Windows stands still for 15 ms at a time.
        app = self.terminal.app
        app.ttimeoutlen = 0
        app.max_render_postpone_time = app.terminal_size_polling_interval = None
        self._unread = False
        self._read_keys, self._input.read_keys = self._input.read_keys, self._take_keys
        self.navigator = Navigator(Context(service, self.terminal))
        self.navigator.start(view, notice)
        self._loop = asyncio.new_event_loop()
        self._task = self._loop.create_task(self.terminal.show(self.navigator), context=context)
        self.read()

    @property
    def running(self):
        return not self._task.done()

    def send(self, keys):
        self._unread = bool(keys)
        self._input.send_text(keys)
        self.read()

    def read(self):
        self._loop.run_until_complete(self._settle())
        self._output.seek(0)
        self.feed(self._output.read())
        self._output.seek(0)
        self._output.truncate()
        if self._task.done():
            self._task.result()

    def pass_time(self, seconds=10):
        self.terminal.seconds += seconds
        self.navigator.poll()
        self._redraw()

    def resize(self, width, height):
        self.screen.resize(height, width)
        self._redraw()

    def close(self):
        self.terminal.quit()
        try:
            self._loop.run_until_complete(self._task)
        finally:
            self._loop.close()
            self._stack.close()

    def _redraw(self):
        self.terminal.app.invalidate()
        self.read()

    def _size(self):
        return Size(self.screen.lines, self.screen.columns)

    def _take_keys(self):
        self._unread = False
        return self._read_keys()

    async def _settle(self):
        # On Windows it takes another thread to tell the loop that there are keys.
        deadline = time.monotonic() + _PATIENCE
        while self._unread and self.running:
            assert time.monotonic() < deadline, "The keys were never read"
            await asyncio.sleep(0)
        # Enough turns for an Escape to time out, and a frame to be drawn.
        for _ in range(16):
            await asyncio.sleep(0)


class Pty(Display):
    """`zebradoodle` with `arguments`, as a child process."""

    def __init__(self, *arguments, size=(80, 24), program=("-m", "zebradoodle"), **variables):
        super().__init__(size)
        # These would change the colours, or reach the real clipboard.
        dropped = ("NO_COLOR", "COLORFGBG", "DISPLAY", "WAYLAND_DISPLAY")
        environment = {name: value for name, value in os.environ.items() if name not in dropped}
        environment |= {"TERM": "xterm-256color", "COLORTERM": "truecolor", "PATH": ""}
        self.child = pexpect.spawn(
            sys.executable,
            [*program, *arguments],
            env=environment | variables,
            dimensions=size[::-1],
            encoding="utf-8",
        )
        self.child.delaybeforesend = None

    def send(self, keys):
        self.child.send(keys)

    def read(self):
        """Returns whether there was anything to read."""
        try:
            self.feed(self.child.read_nonblocking(1 << 16, timeout=0.1))
        except pexpect.TIMEOUT:
            return False
        except pexpect.EOF:
            raise AssertionError(f"The app ended, leaving:\n{self.text}") from None
        return True

    def resize(self, width, height):
        self.screen.resize(height, width)
        self.child.setwinsize(height, width)

    def finish(self):
        """Wait for the end. Returns the exit status, and what was left on the normal screen."""
        self.child.expect(pexpect.EOF, timeout=_PATIENCE)
        self.feed(self.child.before)
        self.child.wait()
        left = self.written.rpartition("\x1b[?1049l")[2]
        return self.child.exitstatus, re.sub(r"\x1b\[[?\d;]*\w|\r", "", left)

    def close(self):
        self.child.close(force=True)
