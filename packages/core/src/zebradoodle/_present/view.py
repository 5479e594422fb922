"""A game as the player may see it."""

import datetime as dt
from collections.abc import Mapping
from typing import Literal, NamedTuple

from typing_extensions import TypedDict

from zebradoodle._errors import Refusal
from zebradoodle._game import engine
from zebradoodle._game.drawing import ButtonView, EndingView, InputView, PartView
from zebradoodle._game.drawing_problems import checked_drawing
from zebradoodle._game.engine import Play, Status
from zebradoodle._game.history import Kind, Shown
from zebradoodle._game.marks import MarkEntry
from zebradoodle._game.pen import draw
from zebradoodle._game.puzzle import Difficulty, Puzzle
from zebradoodle._guessing.mode import Mode
from zebradoodle._guessing.position import Position
from zebradoodle._guessing.scenes.fields import GuessingFields, guessing_fields
from zebradoodle._guessing.scenes.scene import Words, scene_of
from zebradoodle._messages import message, translatable
from zebradoodle._messages import play as say
from zebradoodle._messages.players import GAVE_UP_UNTOLD, LOST_UNTOLD, WORD_WAITS
from zebradoodle._present.share import share_text
from zebradoodle._present.speech import labelled, news

_HINT_WARNING = message("Your result will say that you had a hint.")
_NOTE_MARKS = [(sign, label()) for sign, label in say.NOTES]


class NoteMark(TypedDict):
    sign: str
    label: str


class ClockView(TypedDict):
    left: float  # in seconds
    running: bool


class OfferView(TypedDict):
    """What a screen shows after a loss, in place of all that tells the answer."""

    text: str
    parts: list[PartView]
    button: ButtonView  # plays on
    decline: str  # the label for giving up


class SceneView(TypedDict):
    caption: list[str]  # which game this is; a header that is short of room drops from the end
    prompt: str | None
    parts: list[PartView]
    input: InputView | None
    notice: str  # what the latest move did
    wrong: bool  # whether the mode calls that move a mistake
    clock: ClockView | None
    offer: OfferView | None
    note_marks: list[NoteMark]  # for the levels 1 to 3
    buttons: list[ButtonView]
    legend: list[MarkEntry]
    direction: Literal["ltr", "rtl"]
    news: list[str]  # the latest move and where the game stands, for a screen reader


class ResultView(TypedDict):
    score: int
    unit: str
    best: int | None


class View(GuessingFields):
    id: str
    mode: str
    title: str
    kind: Kind
    date: str | None
    number: int | None
    status: Status
    open: bool  # whether a move is still accepted
    result: ResultView | None
    answers: list[str] | None
    difficulty: Difficulty
    difficulties: list[Difficulty]  # those that the mode offers
    prompt: str | None
    guesses: list[str]  # the moves
    preset: int  # how many of them the puzzle came with
    notes: dict[str, int]
    hints: int
    can_hint: bool  # whether hints are on offer or, once it is over, a review
    hint_warning: str | None  # what to have the player agree to, before a game's first hint
    every_day: bool  # false for a word list that has days with no puzzle
    error: str | None
    error_code: str | None
    headline: str | None  # these three once there is a result
    verdict: str | None
    share: str | None
    scene: SceneView


class Occasion(NamedTuple):
    """Which game it is, and who looks at it."""

    mode: str
    id: str = ""
    kind: Kind = "custom"
    date: dt.date | None = None
    number: int | None = None
    every_day: bool = True
    hints: int = 0
    can_hint: bool = False
    colour_blind: bool = False
    withheld: bool = False
    """Whether the game is over, but may tell no more of its answers than its moves have."""
    seconds: float = 0
    """Since the first move."""
    notes: Mapping[str, int] = {}
    lesson: str = ""


def shown_by(mode: Puzzle, game: Play) -> Shown:
    drawing = checked_drawing(mode, game.state)
    return {"title": mode.title, "unit": mode.unit, "scene": drawing}


def view_of(mode: Puzzle | None, game: Play, occasion: Occasion, kept: Shown | None = None) -> View:
    """A game whose plugin is gone has no `mode`. It is drawn from its state, or what was `kept`."""
    if isinstance(game.state, Position):
        game = game._replace(state=_titled(mode, game.state, occasion.mode))
    shown = kept or _shown(mode, game)
    drawing, result = shown["scene"], game.result
    ending = _ending(drawing["ending"], game, occasion.withheld)
    told = not (game.open or occasion.withheld)
    buttons = drawing["buttons"] if game.open else []
    if mode and engine.can_undo(mode, game):
        buttons = [*buttons, {"label": say.UNDO(), "move": engine.UNDO}]
    drawn = ending["parts"] if ending and told and ending["parts"] else drawing["parts"]
    parts, verdict = list(map(labelled, drawn)), ending["verdict"] if ending else None
    offer = _offer(drawing["parts"]) if mode and game.offer and not occasion.withheld else None
    if offer:
        heard = news(offer["parts"], drawing, True, offer["text"])
    else:
        heard = news(parts, drawing, bool(game.moves), None if game.open else verdict)
    scene: SceneView = {
        "caption": _caption(occasion, game.difficulty),
        "prompt": drawing["prompt"],
        "parts": parts,
        "input": drawing["input"],
        "notice": drawing["notice"],
        "wrong": drawing["wrong"],
        "clock": _clock(mode.time_limit, game, occasion.seconds) if mode else None,
        "offer": offer,
        "note_marks": [{"sign": sign, "label": label} for sign, label in _NOTE_MARKS],
        "buttons": buttons,
        "legend": drawing["legend"],
        "direction": drawing["direction"],
        "news": heard,
    }
    view: View = {
        "id": occasion.id,
        "mode": occasion.mode,
        "title": shown["title"],
        "kind": occasion.kind,
        "date": occasion.date.isoformat() if occasion.date else None,
        "number": occasion.number,
        "status": game.status,
        "open": game.open,
        "result": None,
        "answers": list(game.answers) if told else None,
        "difficulty": game.difficulty,
        "difficulties": list(mode.levels()) if mode else [game.difficulty],
        "prompt": drawing["prompt"],
        "guesses": list(game.moves),
        "preset": game.preset,
        "notes": dict(occasion.notes),
        "hints": occasion.hints,
        "can_hint": occasion.can_hint and not occasion.withheld,
        "hint_warning": _hint_warning(occasion) if game.open else None,
        "every_day": occasion.every_day,
        "error": None,
        "error_code": None,
        "headline": ending["headline"] if ending else None,
        "verdict": verdict,
        "share": None,
        "scene": scene,
    }
    if result and ending:
        unit, best = translatable(shown["unit"]), None if occasion.withheld else result.best
        view["result"] = {"score": result.score, "unit": unit, "best": best}
        view["share"] = share_text(
            shown["title"],
            ending,
            drawing["legend"],
            occasion.kind,
            occasion.number,
            hinted=occasion.hints > 0,
            played_on=game.lost_after is not None,
            colour_blind=occasion.colour_blind,
        )
    if isinstance(position := game.state, Position):
        guessing = mode if isinstance(mode, Mode) else None
        words = Words(guessing, position)
        view = {**view, **guessing_fields(position, words, scene["parts"], drawing, told)}
        view["guesses"] = list(map(words.shown, game.moves))
        if told and guessing and not guessing.game.fixed_answers:
            view["answers"] = []
    return view


def refused(view: View, refusal: Refusal) -> View:
    return {**view, "error": refusal.message, "error_code": refusal.code}


def _shown(mode: Puzzle | None, game: Play) -> Shown:
    if not isinstance(position := game.state, Position):
        assert mode is not None
        return shown_by(mode, game)
    scene = mode.scene(position) if mode else scene_of(None, position)
    return {"title": position.display.title, "unit": "guesses", "scene": draw(scene, ())}


def _titled(mode: Puzzle | None, position: Position, name: str) -> Position:
    """Release 1 saved no title or legend with a game."""
    if position.display.title:
        return position
    own = mode._rulebook.display if isinstance(mode, Mode) else None
    return position._replace(display=own or position.display._replace(title=name))


def _ending(own: EndingView | None, game: Play, withheld: bool) -> EndingView | None:
    """The mode's ending, with the usual words for whatever it leaves out."""
    if game.result is None:
        return None
    won = game.result.won
    verdict = say.WON_PLAINLY() if won else GAVE_UP_UNTOLD() if game.gave_up else LOST_UNTOLD()
    verdict = say.TIME_UP() if game.timed_out else verdict
    own = own or {"verdict": verdict, "parts": [], "headline": "", "score": "", "squares": []}
    if game.lost_after is not None:
        own = {**own, "headline": "", "score": ""}
        if game.open:
            own = {**own, "verdict": say.PLAYING_ON()}
        elif not game.gave_up:
            own = {**own, "verdict": say.SOLVED_LATE(), "headline": say.GOT_THERE()}
    return {
        **own,
        "verdict": say.SENTENCES(parts=[verdict, WORD_WAITS(count=len(game.answers))])
        if withheld
        else own["verdict"],
        "headline": own["headline"] or (say.CHEERS[-1]() if won else say.GOT_AWAY()),
        "score": own["score"] or (str(game.result.score) if won else "X"),
    }


def _offer(parts: list[PartView]) -> OfferView:
    return {
        "text": say.OUT_OF_TURNS(),
        "parts": list(map(labelled, parts)),
        "button": {"label": say.PLAY_ON(), "move": engine.PLAY_ON},
        "decline": say.SHOW_ANSWER(),
    }


def _clock(limit: int | None, game: Play, seconds: float) -> ClockView | None:
    if limit is None:
        return None
    spent = max([0, *game.times[-1:], seconds if game.open else 0])
    return {"left": round(max(0, limit - spent), 2), "running": game.open and bool(game.times)}


def _hint_warning(occasion: Occasion) -> str | None:
    """Practice is not for comparing, so a hint costs nothing there."""
    costs = occasion.can_hint and not occasion.hints and occasion.kind != "practice"
    return _HINT_WARNING if costs else None


def _caption(occasion: Occasion, difficulty: Difficulty) -> list[str]:
    # A word list's puzzles from before it was added have no number.
    is_named = occasion.number is not None or not occasion.date
    caption: list[str] = [say.KINDS[occasion.kind](number=occasion.number)] if is_named else []
    if occasion.lesson:
        caption.append(occasion.lesson)
    if difficulty != "normal":
        caption.append(say.LEVELS[difficulty]())
    return [*caption, say.DATE(date=occasion.date)] if occasion.date else caption
