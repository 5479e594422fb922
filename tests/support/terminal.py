"""The `zebradoodle` command on a screen that pyte emulates: in this process, or on a real pty."""

import asyncio
import base64
import io
import logging
import os
import re
import selectors
import sys
import threading
import time
from contextlib import ExitStack
from unittest import mock

import pexpect
import pyte
from prompt_toolkit.application import create_app_session
from prompt_toolkit.data_structures import Size
from prompt_toolkit.input import create_pipe_input
from prompt_toolkit.output.vt100 import Vt100_Output

from tests.support.command import ENTRY_POINT

ENTER, ESCAPE, TAB, BACKSPACE, DELETE = "\r", "\x1b", "\t", "\x7f", "\x1b[3~"
UP, DOWN, RIGHT, LEFT = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D"
PAGE_UP, PAGE_DOWN, END, F1, F2, F3 = "\x1b[5~", "\x1b[6~", "\x1b[F", "\x1bOP", "\x1bOQ", "\x1bOR"
GREEN, YELLOW, GREY, RED = "2c8f53", "e9c046", "3b3d45", "c93c46"
SIZES = [(80, 24), (120, 40), (200, 60)]
_PATIENCE = 60
_ESCAPE_WAIT = 0.06
# These would change the colours, or reach the real clipboard.
DROPPED_VARIABLES = ("NO_COLOR", "COLORFGBG", "DISPLAY", "WAYLAND_DISPLAY")
VARIABLES = {"TERM": "xterm-256color", "COLORTERM": "truecolor", "PATH": ""}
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

    def click(self, text, which=-1, offset=0, button=0):
        x, y = self.places(text)[which][offset]
        self.send(f"\x1b[<{button};{x + 1};{y + 1}M\x1b[<{button};{x + 1};{y + 1}m")

    def drag(self, *texts):
        first, *rest = (f"{x + 1};{y + 1}" for x, y in (self.places(t)[-1][0] for t in texts))
        for event in [f"0;{first}M", *(f"32;{place}M" for place in rest), f"0;{rest[-1]}m"]:
            self.send(f"\x1b[<{event}")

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


class _Tty(io.StringIO):
    def isatty(self):
        return True


class _SteppedLoop(asyncio.SelectorEventLoop):
    """Its time passes only as a test says. With nothing to do, it calls `when_idle`."""

    seconds = 0.0

    def __init__(self, when_idle):
        class Selector(selectors.DefaultSelector):
            def select(self, timeout=None):
                if timeout != 0 and not super().select(0):
                    when_idle()
                return super().select(0)

        super().__init__(Selector())

    def time(self):
        return self.seconds


class InProcess(Display):
    """`zebradoodle` with `arguments`, on a thread that runs only while a method here does."""

    def __init__(self, *arguments, size=(80, 24), encoding="utf-8"):
        super().__init__(size)
        self.running, self._status, self._unread = True, None, False
        self._app_turn, self._test_turn = threading.Semaphore(0), threading.Semaphore(0)
        self._stack = ExitStack()
        self.output = io.TextIOWrapper(io.BytesIO(), encoding, newline="")
        self._input = self._stack.enter_context(create_pipe_input())
        self._read_keys, self._input.read_keys = self._input.read_keys, self._take_keys
        self.loop = _SteppedLoop(self._wait_for_turn)
        root = logging.getLogger()
        with (
            mock.patch.multiple(sys, argv=["zebradoodle", *arguments], stdin=_Tty(), stdout=_Tty()),
            mock.patch("asyncio.events.new_event_loop", return_value=self.loop),
            mock.patch.object(root, "handlers", list(root.handlers)),
        ):
            threading.Thread(target=self._run, daemon=True).start()
            self.read()

    def send(self, keys):
        self._unread = bool(keys)
        self._input.send_text(keys)
        self.read()
        if keys.endswith(ESCAPE):
            self.pass_time(_ESCAPE_WAIT)

    def read(self):
        """Run the app until it has nothing left to do."""
        deadline = time.monotonic() + _PATIENCE
        while self.running:
            self._app_turn.release()
            assert self._test_turn.acquire(timeout=deadline - time.monotonic()), "The app hangs"
            # On Windows it takes another thread to tell the loop that there are keys.
            if not self._unread:
                break
        self.output.seek(0)
        self.feed(self.output.read())
        self.output.seek(0)
        self.output.truncate()
        assert not self._status, "The app failed. Its traceback is in the log."

    def pass_time(self, seconds=10):
        self.loop.seconds += seconds
        self.read()

    def resize(self, width, height):
        self.screen.resize(height, width)
        self.send(ctrl("l"))

    def close(self):
        with self._stack:
            self._input.close()
            while self.running:
                self.read()

    def _run(self):
        self._app_turn.acquire()
        output = Vt100_Output(self.output, self._size, "xterm-256color", enable_cpr=False)
        try:
            with create_app_session(self._input, output):
                ENTRY_POINT.load()()
        except SystemExit as exit_:
            self._status = exit_.code
        finally:
            self.running = False
            self._test_turn.release()

    def _wait_for_turn(self):
        self._test_turn.release()
        self._app_turn.acquire()

    def _size(self):
        return Size(self.screen.lines, self.screen.columns)

    def _take_keys(self):
        self._unread = False
        return self._read_keys()


class Pty(Display):
    """`zebradoodle` with `arguments`, as a child process."""

    def __init__(self, *arguments, size=(80, 24), program=("-m", "zebradoodle"), **variables):
        super().__init__(size)
        environment = {k: v for k, v in os.environ.items() if k not in DROPPED_VARIABLES}
        self.child = pexpect.spawn(
            sys.executable,
            [*program, *arguments],
            env=environment | VARIABLES | variables,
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
