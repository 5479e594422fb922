"""What the screens and line mode both read from a view."""

import re
import unicodedata
from collections.abc import Iterable

from zebradoodle.documents import SceneView, View
from zebradoodle_cli._language import say

_ACCENTS = re.compile("[\u0300-\u036f]")


def stopped_counting(view: View, before: View) -> bool:
    """Whether midnight has turned a daily into a game from the archive."""
    return (before["kind"], view["kind"]) == ("daily", "archive")


def too_late() -> str:
    return say("It is past midnight, so a win will not count for your streak.")


def thinking(view: View) -> str:
    """Only a guessing game has `boards`, and the coach."""
    return say("The coach is thinking…") if "boards" in view else say("Looking for a hint…")


def still_thinking(share: float) -> str:
    return say("The coach is thinking, and has used {share:.0%} of its time…", share=share)


def budget_text(budget: int | None) -> str:
    if budget is None:
        return say("no limit on guesses")
    return say("{count:,} guess", "{count:,} guesses", count=budget)


def boards_text(number: int) -> str:
    return say("{count:,} board", "{count:,} boards", count=number)


def folded(text: str) -> str:
    """`text` with no capitals or Latin accents, for matching what a player has typed."""
    return _ACCENTS.sub("", unicodedata.normalize("NFKD", text)).casefold()


def completions(words: Iterable[str], typed: str, view: View) -> list[str]:
    """The unplayed `words` that begin with `typed`, or with a later word that does.

    If there is none, those that hold it anywhere.
    """
    typed, played = folded(typed).lstrip(), set(map(folded, view["guesses"]))
    found = {w: key for w in words if typed and typed in (key := folded(w)) and key not in played}
    begun = [word for word, key in found.items() if f" {typed}" in f" {key}"]
    begun.sort(key=lambda word: (found[word] != typed, not found[word].startswith(typed)))
    return begun or list(found)


def held_back(view: View) -> View:
    """The view with nothing that tells the answer, while the player may yet choose to play on."""
    if not (offer := view["scene"]["offer"]):
        return view
    scene: SceneView = {**view["scene"], "parts": offer["parts"]}
    return {**view, "scene": scene, "result": None, "headline": None, "verdict": None}


def is_over(view: View) -> bool:
    return not (view["open"] or view["scene"]["offer"])
