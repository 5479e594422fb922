"""The mode that a player's own word list becomes."""

from collections.abc import Callable, Mapping

from zebradoodle._plugins.wordlist import WordList
from zebradoodle._rules.mode import Mode
from zebradoodle._rules.own_list import OwnList


def list_mode(
    own: OwnList,
    entries: Callable[[], Mapping[str, str]],
    english: Callable[[int], WordList | None],
) -> Mode:
    words = WordList(entries, definitions=entries)
    return Mode(
        name=own.name, title=own.title, boards=own.boards, budget=own.budget, dictionary=words
    )
