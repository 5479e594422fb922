"""How reading a word list grows in time and memory, beside a plain read of the same file.

    python benchmarks/lists.py [--sizes 5000 50000 500000]

The peer for CSV is `list(csv.reader(...))`, and for xlsx it is openpyxl's read-only rows.
Time is the least CPU time of interleaved runs. Memory is the peak that tracemalloc sees.
"""

import argparse
import csv
import io
import random
import string
import tempfile
import time
import tracemalloc
from collections.abc import Callable
from pathlib import Path

import openpyxl

from zebradoodle._lists.files.reading import Source, read_table
from zebradoodle._service import Service

Rows = list[tuple[str, str]]
Reader = Callable[[bytes], object]


def rows_of(size: int) -> Rows:
    chance = random.Random(size)
    words: dict[str, None] = {}
    while len(words) < size:
        words["".join(chance.choices(string.ascii_lowercase, k=chance.randint(4, 12)))] = None
    return [("word", "definition"), *((word, f"a kind of {word[::-1]}") for word in words)]


def as_csv(rows: Rows) -> bytes:
    csv.writer(text := io.StringIO()).writerows(rows)
    return text.getvalue().encode()


def as_xlsx(rows: Rows) -> bytes:
    book = openpyxl.Workbook(write_only=True)
    sheet = book.create_sheet()
    for row in rows:
        sheet.append(row)
    book.save(stream := io.BytesIO())
    return stream.getvalue()


def read_list(data: bytes) -> object:
    return read_table(Source(data))


def plain_csv(data: bytes) -> object:
    return list(csv.reader(io.StringIO(data.decode())))


def plain_xlsx(data: bytes) -> object:
    return list(openpyxl.load_workbook(io.BytesIO(data), read_only=True).worksheets[0].values)


def add_and_deal(data: bytes) -> None:
    with tempfile.TemporaryDirectory() as home:
        service = Service(Path(home))
        service.lists.add("words", data)
        service.player.start("words")


def seconds(read: Reader, data: bytes) -> float:
    began = time.process_time()
    read(data)
    return time.process_time() - began


def megabytes(read: Reader, data: bytes) -> float:
    tracemalloc.start()
    read(data)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak / 2**20


def compare(name: str, size: int, data: bytes, ours: Reader, peer: Reader, runs: int) -> None:
    pairs = [(seconds(ours, data), seconds(peer, data)) for _ in range(runs)]
    took, peer_took = map(min, zip(*pairs, strict=True))
    held, peer_held = megabytes(ours, data), megabytes(peer, data)
    print(
        f"{name:<16}{size:>9,}{took:>9.2f}{took / size * 1e6:>9.1f}{took / peer_took:>8.1f}"
        f"{held:>8.1f}{held / size * 2**20:>9.0f}{held / peer_held:>8.1f}",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sizes", type=int, nargs="+", default=[5_000, 50_000, 500_000])
    sizes = parser.parse_args().sizes
    print(" " * 20 + "words        s  µs/word  × peer      MB   B/word  × peer")
    for size in sizes:
        data = as_csv(rows_of(size))
        compare("read CSV", size, data, read_list, plain_csv, runs=2)
        compare("add, then deal", size, data, add_and_deal, plain_csv, runs=1)
    # openpyxl is slow enough that a tenth of each size shows the growth.
    for size in (size // 10 for size in sizes):
        compare("read xlsx", size, as_xlsx(rows_of(size)), read_list, plain_xlsx, runs=2)


if __name__ == "__main__":
    main()
