"""What the game's screen says above its boards, and in its line for messages."""

from zebradoodle.documents import View
from zebradoodle_cli._language import say, worded
from zebradoodle_cli._reading import mark_labels, newly_solved, ranges
from zebradoodle_cli._screens.drawing import captions
from zebradoodle_cli._screens.drawing.canvas import Canvas, Span
from zebradoodle_cli._screens.drawing.game_rows import has_signs
from zebradoodle_cli._screens.drawing.palette import mark_face
from zebradoodle_cli._screens.drawing.text import clipped, columns, wrapped
from zebradoodle_cli._screens.play.frame import Frame
from zebradoodle_cli._screens.play.open_game import OpenGame
from zebradoodle_cli._screens.steps import Message

_PROMPT_LINES = 3


def draw_prompt_and_legend(canvas: Canvas, y: int, view: View) -> int:
    """The puzzle's prompt, and the signs of a mode's own marks. Returns the line after them."""
    for line in wrapped(worded(view["prompt"]) or "", canvas.width - 2, _PROMPT_LINES):
        canvas.centre(y, line, canvas.palette.strong)
        y += 1
    if not has_signs(view["legend"]):
        return y
    spans: list[Span] = []
    labels = mark_labels(view["legend"])
    for entry in view["legend"]:
        face = canvas.palette.faces[mark_face(entry["name"])]
        sample = f"{face.sides[0]}{face.sign or ' '}{face.sides[1]}"
        spans += [(sample, face.style), (f" {labels[entry['name']]}  ", canvas.palette.muted)]
    width = sum(columns(text) for text, _ in spans) - 2
    if width > canvas.width:
        return y  # The help has it.
    canvas.spans((canvas.width - width) // 2, y, spans)
    return y + 1


def status_message(
    game: OpenGame, frame: Frame, standing: Message | None, width: int
) -> Message | None:
    """What matters most now. `standing` is a hint or a notice, which lasts for the turn."""
    view, status = frame.view, frame.settled["status"]
    if status != "playing":
        return Message(captions.verdict(view), "good" if status == "won" else "news")
    if game.refusal:
        return Message(game.refusal, "aside")
    if choices := game.completions:
        return Message(clipped(f"▸ {' · '.join(choices[:20])}", width - 4), "aside")
    if standing or frame.turned < 1:
        return standing
    if len(view["boards"][frame.focus]["rows"]) < len(view["guesses"]):
        return Message(say("Latest guess: {guess}", guess=view["guesses"][-1]), "aside")
    if view["boards"][1:] and not frame.typed and (solved := newly_solved(view, frame.before)):
        return Message(captions.solved_by(view["guesses"][-1], solved), "good")
    if (tiles := frame.still_open()) and view["guesses"]:
        runs, place = " ".join("–".join(ends) for ends in ranges(tiles)), len(frame.typed) + 1
        text = say("The {place:ordinal} tile can be: {tiles}", place=place, tiles=runs)
        return Message(text, "aside")
    # Korean is typed letter by letter, and read in syllables.
    if len(game.typing.word) < len("".join(frame.typed).strip()):
        return Message(game.typing.word, "aside")
    return None
