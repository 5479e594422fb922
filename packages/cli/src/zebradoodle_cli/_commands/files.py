"""Reading and writing the files that a command is given."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

import click

from zebradoodle import ZebradoodleError
from zebradoodle_cli._language import say

FILE = click.Path(readable=False, allow_dash=True)


@contextmanager
def reading(file: str | Path) -> Iterator[IO[bytes]]:
    """The file `-` is standard input."""
    try:
        with click.open_file(file, "rb") as stream:
            yield stream
    except OSError as error:
        raise ZebradoodleError(
            say("Can't read {file}: {cause}", file=file, cause=error.strerror)
        ) from error


def read_file(file: str | Path, limit: int) -> bytes:
    """The file, or enough of it for the service to see that it is over `limit`."""
    with reading(file) as stream:
        return stream.read(limit + 1)


def write_file(file: Path, pieces: Iterable[bytes]) -> None:
    """Whole or not at all. The file `-` is standard output."""
    if str(file) == "-":
        click.echo(b"".join(pieces), nl=False)
        return
    try:
        _write(file, pieces)
    except OSError as error:
        raise ZebradoodleError(
            say("Can't write {file}: {cause}", file=file, cause=error.strerror)
        ) from error


def _write(file: Path, pieces: Iterable[bytes]) -> None:
    if file.exists() and not file.is_file():
        file.write_bytes(b"".join(pieces))
        return
    if file.exists():
        with file.open("rb") as existing:
            if existing.read(6) == b"SQLite":
                raise ZebradoodleError(
                    say("{file} is a database, so it was not overwritten", file=file)
                )
    # An earlier export must survive a disk that fills up half way.
    target = file.resolve()
    partial = target.with_name(f".{target.name}.{os.getpid()}.partial")
    try:
        with partial.open("wb") as stream:
            stream.writelines(pieces)
            stream.flush()
            os.fsync(stream.fileno())
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)
