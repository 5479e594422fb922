"""Every way that one word of the list game Spell can go, for a page that plays it early.

The views are drawn with a stand-in for each miss. A page puts its own lines in their places, and so
needs to know only how an attempt is marked.
"""

from collections.abc import Callable
from typing import Any

from zebradoodle._errors import Refusal
from zebradoodle._game import engine
from zebradoodle._game.engine import Play
from zebradoodle._game.puzzle import Puzzle
from zebradoodle._game.settings import SETTINGS
from zebradoodle._messages import code_of
from zebradoodle._present import speech
from zebradoodle._present.phrasebook import engine_refusals, row_phrases
from zebradoodle._present.share import for_the_colour_blind
from zebradoodle._present.view import View, shown_by

SPELL = "spell"
"""The built-in list game whose marking spelling-game.js repeats."""
# A word has letters, so this is never right.
_MISS = "0"
_OF_THE_DAY = ("id", "kind", "date", "number", "notes", "share")


def spelling_phrases(mode: Puzzle, start: Play, view_of: Callable[[Play], View]) -> dict[str, Any]:
    """`missed`, `won` and `gave_up` have an outcome for each number of misses before the move."""
    legend = view_of(start)["scene"]["legend"]
    labels = speech.mark_labels(legend)

    def outcome(play: Play) -> dict[str, object]:
        view, ending = view_of(play), shown_by(mode, play)["scene"]["ending"]
        scene = view["scene"]
        lines = [
            line for part in scene["parts"] if part["kind"] == "grid" for line in part["lines"]
        ]
        first_row = scene["news"].index(speech.row(lines[0], (), labels)) if lines else 0
        squares = "\n".join(ending["squares"]) if ending else ""
        standard, colour_blind = SETTINGS["palette"].choices
        return {
            "view": {name: value for name, value in view.items() if name not in _OF_THE_DAY}
            | {"scene": {**scene, "caption": []}},
            "first_row": first_row,
            "score": ending and ending["score"],
            "squares": {standard: squares, colour_blind: for_the_colour_blind(squares, legend)},
        }

    phrases: dict[str, Any] = {"missed": [], "won": [], "gave_up": []}
    play, (word,) = start, start.answers
    while play.open:
        phrases["won"].append(outcome(engine.play(mode, play, word)))
        phrases["gave_up"].append(outcome(engine.give_up(mode, play)))
        phrases["missed"].append(outcome(play := engine.play(mode, play, _MISS)))
    try:
        engine.play(mode, start, "")
    except Refusal as refusal:
        phrases["empty"] = [code_of(refusal.message, ""), refusal.message]
    return {**phrases, **engine_refusals(), "word": word, "speech": row_phrases(legend, False)}
