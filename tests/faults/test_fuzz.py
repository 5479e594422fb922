import random

import pytest

from tests.faults.parsers import TARGETS, Parsers

AWKWARD = [
    b"\x1b[2J",
    b"\x00",
    b"\xff",
    b"\n",
    b'"',
    b"[" * 300,
    b"9" * 30,
    b"-",
    "\u0301ß".encode(),
]


def mutated(data, chance):
    for _ in range(chance.randint(0, 3)):
        start = chance.randint(0, len(data))
        piece = chance.choice([*AWKWARD, b"", chance.randbytes(1), data[start // 2 : start]])
        data = data[:start] + piece + data[start + chance.randint(0, 2) :]
    return data


@pytest.mark.parametrize("target", TARGETS)
def test_a_parser_refuses_cleanly_or_gives_harmless_text(target, home):
    parsers, chance = Parsers(home), random.Random(target)
    seeds = parsers.seeds(target)
    for _ in range(20 if target in ("imports", "list_options") else 150):
        parsers.run(target, mutated(chance.choice(seeds), chance))
