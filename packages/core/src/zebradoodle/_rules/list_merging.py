"""Which list here, if any, a list from another computer is."""

import itertools
import re
from collections.abc import Collection

from zebradoodle._rules.own_list import OwnList, essence

_RENAMED = re.compile(r"-imported(-\d+)?$")
# Leaves room in a name, and in a title, for what a renaming adds.
_STEM = 26
_TITLE = 45


def merged_list(incoming: OwnList, ours: Collection[OwnList], declared: Collection[str]) -> OwnList:
    """What `incoming` is here: one of `ours` with the editions of both, or a list with a free name.

    The names of plugins' modes, which are `declared`, are not free.
    """
    alike = [own for own in ours if own.id == incoming.id or _is_copy(incoming, own)]
    if alike:
        own = min(alike, key=lambda own: (own.id != incoming.id, own.name != incoming.name))
        joined = own.with_editions(incoming.editions[1:])
        return joined._replace(removed=own.removed and incoming.removed)
    taken = {*declared, *(own.name for own in ours)}
    if incoming.name not in taken:
        return incoming
    endings = itertools.chain([""], (f"-{number}" for number in itertools.count(2)))
    names = (f"{_stem(incoming)}-imported{ending}" for ending in endings)
    editions = (e._replace(title=f"{e.title[:_TITLE]} (imported)") for e in incoming.editions)
    return incoming._replace(name=next(n for n in names if n not in taken), editions=(*editions,))


def _is_copy(incoming: OwnList, own: OwnList) -> bool:
    """Release 1 had no identities, and knew a list by its name and its words."""
    renamed = "-imported" in own.name or "-imported" in incoming.name
    related = own.name == incoming.name or (renamed and _stem(own) == _stem(incoming))
    return bool(related) and essence(incoming.editions[0]) in map(essence, own.editions)


def _stem(own: OwnList) -> str:
    return _RENAMED.sub("", own.name)[:_STEM]
