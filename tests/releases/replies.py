"""What a release said of its own sample save, as requests that a later one can be asked again."""

import gzip
import json
import re

from tests.support.clock import Clock
from tests.support.http import ask

# Sentences may be reworded and the coach may get better, so only the type of these is promised.
# A challenge may get a newer code, and the old one is opened by a request of its own.
# Each is a pattern for a route and the place of a field in its reply. A cell's text is a result.
MAY_CHANGE = re.compile(
    r"\S+ error|challenges code|games/\S+/hints text|modes/\S+/rules (rules|example)"
    r"|games/\S+/review (summary|skill|luck|guesses (coach|skill|luck))"
)
# The changelog gives the upgrade step for each of these.
REMOVED = re.compile(r"games/\S+/keyboard rows|modes/\S+/rules legend|home restorable")
# Since release 1, these keep the squares of a right-to-left row in their order.
RIGHT_TO_LEFT_MARK = "\u200f"


def clock_of_samples():
    return Clock("2026-03-02 12:00", "Europe/Berlin")


def write(path, exchanges):
    lines = "".join(json.dumps(each, ensure_ascii=False) + "\n" for each in exchanges)
    path.write_bytes(gzip.compress(lines.encode(), mtime=0))


def read(path):
    """Each exchange is [method, address, body, status, document]."""
    return [json.loads(line) for line in gzip.decompress(path.read_bytes()).splitlines()]


def differences(client, exchanges):
    """Ask each request in turn, and say where a reply lacks or changes what was in the old one."""
    found = []
    for method, address, body, *then in exchanges:
        now = list(ask(client, method, address, body))
        found += _compare(then, now, f"{method} {address} {body or ''}", address.partition("?")[0])
    return found


def _wins(distribution):
    """Releases 1 and 2 also had empty rows for scores that can't win."""
    return {turns: wins for turns, wins in distribution.items() if wins}


def _compare(then, now, where, field):
    if isinstance(then, dict) and isinstance(now, dict):
        for name, value in then.items():
            if REMOVED.fullmatch(f"{field} {name}"):
                continue
            if name not in now:
                yield f"{where}: {name} is gone"
            elif name == "distribution":
                if _wins(value) != _wins(now[name]):
                    yield f"{where}: {name} was {value}, and is {now[name]}"
            elif name == "keys" and value.keys() != now[name].keys():
                yield f"{where}: {name} was {value}, and is {now[name]}"
            elif not MAY_CHANGE.fullmatch(f"{field} {name}") or type(value) is not type(now[name]):
                yield from _compare(value, now[name], f"{where} {name}", f"{field} {name}")
    elif isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        for index, pair in enumerate(zip(then, now, strict=True)):
            yield from _compare(*pair, f"{where}[{index}]", field)
    elif then != now and then != str(now).replace(RIGHT_TO_LEFT_MARK, ""):
        yield f"{where}: was {then!r}, and is {now!r}"
