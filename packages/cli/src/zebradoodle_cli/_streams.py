"""The standard streams: their encodings, and what happens when output can't be written."""

import codecs
import errno
import io
import os
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING

import click

from zebradoodle_cli._logs import log

if TYPE_CHECKING:
    from _typeshed import ReadableBuffer

_BY_MARK = "zebradoodle_input"


def set_encodings() -> None:
    """Make pipes and files UTF-8 on Windows too, and obey a byte order mark in the input."""
    # A codec finds the mark, since looking at the first bytes now would wait for them.
    codecs.register(_find_codec)
    # Windows gives a pipe a legacy code page, which has no squares and few of the world's letters.
    legacy_pipes = sys.platform == "win32" and not os.environ.get("PYTHONIOENCODING")
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if not isinstance(stream, io.TextIOWrapper):
            continue
        encoding = codecs.lookup(stream.encoding).name
        if not stream.isatty() and (legacy_pipes or encoding == "utf-8"):
            encoding = _BY_MARK if stream is sys.stdin else "utf-8"
        # A character that does not fit must cost a sign or two, and not the game.
        stream.reconfigure(encoding=encoding, errors="replace")


@contextmanager
def reporting_write_errors() -> Iterator[None]:
    """Exit with 1 and one line if standard output can't be written, as on a full disk."""
    try:
        try:
            yield
        finally:
            if sys.stdout:
                sys.stdout.flush()
    except OSError as error:
        if not _from_output(error):
            raise
        log.debug("The output could not be written", exc_info=True)
        # A reader that has gone, such as `head`, wanted no more. Windows calls that EINVAL.
        if error.errno not in (errno.EPIPE, errno.EINVAL):
            with suppress(OSError):
                click.echo(f"Error: Can't write the output: {error.strerror}", err=True)
        # Python flushes again as it exits, and would print the error a second time.
        for descriptor in (1, 2):
            os.dup2(os.open(os.devnull, os.O_WRONLY), descriptor)
        sys.exit(1)


def _from_output(error: OSError) -> bool:
    """An OSError does not name its stream, so look at what raised it."""
    *_, (frame, _) = traceback.walk_tb(error.__traceback__)
    return frame.f_globals["__name__"] in (click.echo.__module__, __name__)


class _InputDecoder(codecs.IncrementalDecoder):
    """UTF-8, with or without a mark, or the marked UTF-16 that Windows PowerShell's `>` writes."""

    _chosen: codecs.IncrementalDecoder | None = None

    def decode(self, input: "ReadableBuffer", final: bool = False) -> str:
        if self._chosen is None:
            wide = bytes(input)[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
            decoder = codecs.getincrementaldecoder("utf-16" if wide else "utf-8-sig")
            self._chosen = decoder(self.errors)
        return self._chosen.decode(bytes(input), final)


def _find_codec(name: str) -> codecs.CodecInfo | None:
    if name != _BY_MARK:
        return None
    utf8 = codecs.lookup("utf-8")
    return codecs.CodecInfo(
        utf8.encode,
        utf8.decode,
        incrementalencoder=utf8.incrementalencoder,
        incrementaldecoder=_InputDecoder,
        name=_BY_MARK,
    )
