"""The puzzle that a person's own answers mean, or a refusal if they make none."""

from collections.abc import Sequence

from zebradoodle._errors import Refusal
from zebradoodle._game import engine
from zebradoodle._game.chance import Chance
from zebradoodle._game.drawing_problems import checked_drawing
from zebradoodle._game.engine import Play
from zebradoodle._game.inputs import TextBox, Typing
from zebradoodle._game.puzzle import Puzzle
from zebradoodle._guessing.mode import Mode
from zebradoodle._logs import log
from zebradoodle._messages import play as say
from zebradoodle._wording import excerpt

_SAMPLES = 8


def chosen_answers(mode: Puzzle, typed: Sequence[str]) -> Sequence[str]:
    """With no `chosen` of its own, a puzzle has only ever met answers as its `deal` spells them."""
    answers = mode.chosen(typed)
    if isinstance(mode, Mode):
        return answers
    if type(mode).chosen is not Puzzle.chosen:
        return _drawable(mode, answers).answers
    samples = [_drawable(mode, mode.deal(Chance(f"sample {n}"))) for n in range(_SAMPLES)]
    refusal = None
    for form in (_as_dealt(mode, answers, samples), answers, [each.title() for each in answers]):
        try:
            return _drawable(mode, form).answers
        except Refusal as own:
            refusal = refusal or own
        except Exception:
            log.debug("The mode %s does not take %r", mode.name, form, exc_info=True)
    given, example = (excerpt("; ".join(each), 80) for each in (answers, samples[0].answers))
    raise refusal or Refusal(say.NO_SUCH_PUZZLE(title=mode.title, text=given, example=example))


def _drawable(mode: Puzzle, answers: Sequence[str]) -> Play:
    game = engine.begin(mode, answers)
    checked_drawing(mode, game.state)
    return game


def _as_dealt(mode: Puzzle, answers: Sequence[str], samples: Sequence[Play]) -> list[str]:
    """Each as the samples or their completions spell it, or else in the case that they all have."""
    dealt = [answer for game in samples for answer in game.answers]
    given = mode.scene(samples[0].state).input
    offered = given.completions if isinstance(given, Typing | TextBox) else ()
    known = {text.casefold(): text for text in [*offered, *dealt]}

    def spelt(answer: str) -> str:
        if "".join(dealt).isupper():
            return answer.upper()
        if "".join(dealt).islower():
            return answer.lower()
        capitalised = answer.islower() and all(text[0].isupper() for text in dealt)
        return known.get(answer.casefold(), answer.title() if capitalised else answer)

    # A name of several words may have been taken for several answers.
    return list(map(spelt, [" ".join(answers)] if len(dealt) == len(samples) else answers))
