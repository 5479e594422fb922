"""A game as plain text, for a program that reads as a player does."""

from collections.abc import Sequence

from zebradoodle._game import engine
from zebradoodle._game.inputs import TextBox, Typing
from zebradoodle._game.pen import draw
from zebradoodle._game.puzzle import Puzzle
from zebradoodle._game.scene import Scene
from zebradoodle._messages.rules import FAINT_TILES
from zebradoodle._present import narration, speech
from zebradoodle._present.rule_card import rule_card
from zebradoodle._present.view import View


def screen_text(view: View) -> str:
    lines = [*narration.introduction(view, ""), *narration.changes(view, None, ())]
    if view["open"]:
        lines.append(speech.sentence(narration.question(view)))
    return "\n".join(lines)


def instructions(mode: Puzzle, scenes: Sequence[Scene]) -> str:
    """The rules, and as much of the form of a move as the first `scenes` of some games share."""
    first, *others = (_form_of_a_move(scene) for scene in scenes)
    rules = [rule for rule in narration.rules(rule_card(mode)) if rule != FAINT_TILES()]
    lines = [f"{mode.title}.", *rules]
    lines += ["Reply with one move, as a line of text, and nothing else."]
    lines += [line for line in first if all(line in other for other in others)]
    if mode.undo:
        lines.append(f"The move {engine.UNDO} takes the last one back.")
    if mode.time_limit:
        lines.append(f"You have {mode.time_limit} seconds from your first move.")
    better = "higher" if mode.more_is_better else "lower"
    lines.append(f"The score counts {mode.unit}, and {better} is better.")
    return "\n".join(lines)


def _form_of_a_move(scene: Scene) -> list[str]:
    given, drawn = scene.input, draw(scene, ())["input"]
    if isinstance(given, Typing | TextBox) and given.completions:
        return [f"A move is one of: {'; '.join(given.completions)}."]
    if isinstance(given, Typing):
        return [f"A move is typed with these keys: {' '.join(sorted(given.alphabet.keys))}"]
    return [drawn["how"]] if drawn else []
