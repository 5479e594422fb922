"""The game's screen: what every game has. A stage draws its parts and takes its input."""

from functools import partial
from math import ceil

from zebradoodle import ZebradoodleError
from zebradoodle.documents import ClockView, Hint, MarkEntry, MeterView, View
from zebradoodle_cli._language import say, worded
from zebradoodle_cli._private import StaleTurnError
from zebradoodle_cli._reading import (
    held_back,
    is_over,
    still_thinking,
    stopped_counting,
    thinking,
    too_late,
)
from zebradoodle_cli._screens.context import Context
from zebradoodle_cli._screens.drawing import captions
from zebradoodle_cli._screens.drawing.canvas import Box, Canvas, Span
from zebradoodle_cli._screens.drawing.chrome import Action, ctrl_name, draw_header, draw_too_small
from zebradoodle_cli._screens.drawing.game_rows import boards_in, has_signs, looks_of
from zebradoodle_cli._screens.drawing.palette import mark_face
from zebradoodle_cli._screens.drawing.text import columns, wrapped
from zebradoodle_cli._screens.pages.result import ResultPage
from zebradoodle_cli._screens.pages.rules import RulesPage
from zebradoodle_cli._screens.pages.settings import SettingsPage
from zebradoodle_cli._screens.play.animation import Animation
from zebradoodle_cli._screens.play.notes import Notes
from zebradoodle_cli._screens.play.stage import Stage
from zebradoodle_cli._screens.play.tiles.order import OrderStage
from zebradoodle_cli._screens.play.tiles.pick import PickStage
from zebradoodle_cli._screens.play.tiles.stage import tiles_in
from zebradoodle_cli._screens.play.tiles.swap import SwapStage
from zebradoodle_cli._screens.play.tiles.text_box import TextBoxStage
from zebradoodle_cli._screens.play.typing.stage import TypingStage
from zebradoodle_cli._screens.screen import Screen
from zebradoodle_cli._screens.steps import Confirm, Go, Message, Next, Tone

_PROMPT_LINES = 3
_STAGES: dict[str, type[Stage]] = {
    "pick": PickStage,
    "swap": SwapStage,
    "order": OrderStage,
    "text_box": TextBoxStage,
}


def _stage_for(view: View) -> type[Stage]:
    """Boards stay as they were once a game is closed. Other inputs go."""
    given = view["scene"]["input"]
    if given and given["kind"] == "typing":
        return TypingStage if boards_in(view["scene"]) else Stage
    if given and view["open"] and (given["kind"] == "text_box" or tiles_in(view)):
        return _STAGES[given["kind"]]
    return Stage


class PlayScreen(Screen):
    def __init__(self, context: Context, view: View) -> None:
        super().__init__(context)
        self._view = view = held_back(view)
        self.looks = looks_of(view["scene"]["legend"])
        self._animation = Animation(context.host.now, lambda: context.settings["motion"] == "on")
        self._notes = Notes(view, self._note)
        self._stage = _stage_for(view)(context, view, self._animation, self._notes, self._play)
        self._standing: Message | None = None  # a hint or a notice, which lasts for the turn
        self._thinking = False
        self._hint_step = 0  # the last that was shown in this turn
        self._result_due = is_over(view)

    def actions(self) -> list[Action]:
        if self._notes.taken:
            return self._notes.actions()
        view, stage, looking = self._view, self._stage, self._stage.looking()
        crowded = any(action.label for action in looking)
        leaving = [
            # Some terminals keep F1 for their own help. They send Ctrl+/ as Ctrl+_.
            Action(("f1", "c-_"), self._show_rules, say("help")),
            Action(
                ("f2",), partial(SettingsPage, self.context, view), say("settings") * (not crowded)
            ),
            Action(("escape",), self._leave, say("back")),
        ]
        if offer := stage.settled["scene"]["offer"]:
            button = offer["button"]
            playing_on = Action(
                ("enter",), partial(self._play, button["move"]), worded(button["label"])
            )
            declining = Action(("c-g",), self._give_up, worded(offer["decline"]))
            return [playing_on, declining, *looking, *leaving]
        if not stage.settled["open"]:
            return [Action(("enter",), self._show_result, say("result")), *looking, *leaving]
        is_won = stage.settled["status"] == "won"
        return [
            # The keys on show must not give the ending away while the last row is still turning.
            *([] if view["open"] else [Action(("enter",), self._hurry)]),
            *stage.moves(),
            *(b if stage.lists_buttons else b._replace(label="") for b in stage.buttons()),
            *([Action(("c-o",), self._show_result, say("result"))] if is_won else []),
            *looking,
            Action(("c-t",), self._ask_for_hint, say("hint") * stage.settled["can_hint"]),
            Action(("c-g",), self._offer_to_give_up, say("finish") if is_won else say("give up")),
            Action(("c-n",), stage.take_note, say("note") * self._notes.possible),
            *leaving,
        ]

    def type(self, text: str) -> Next:
        taker = self._notes if self._notes.taken else self._stage
        return taker.type(text) if self._view["open"] else None

    def paste(self, text: str) -> Next:
        return self._stage.paste(text) if self._view["open"] else None

    def wheel(self, step: int) -> None:
        self._stage.wheel(step)

    def moving(self) -> bool:
        return self._animation.moving

    def refresh(self) -> bool:
        seen = self._view
        self._show(self.player.view(seen["id"]), here=False)
        return self._view != seen or self._thinking

    def due(self) -> Next:
        return self._show_result() if self._result_due and not self._animation.moving else None

    def draw(self, canvas: Canvas, message: Message | None) -> None:
        view, settled, standing = self._view, self._stage.settled, self._standing
        if offer := settled["scene"]["offer"]:
            standing = Message(offer["text"])
        elif settled["result"] and not (standing and view["open"]):
            won = view["status"] == "won"
            tone: Tone = "good" if won else "aside" if view["open"] else "news"
            verdict = captions.verdict(view) if won or not view["open"] else view["verdict"]
            standing = Message(verdict or "", tone)
        if self._notes.taken:
            message = message or self._notes.explanation()
        self._notes.begin_frame(settled["open"])
        prompt = wrapped(worded(view["scene"]["prompt"]) or "", canvas.width - 2, _PROMPT_LINES)
        prompt = [] if self._stage.draws_prompt else prompt
        legend = _legend(canvas, view["scene"]["legend"])
        top = 1 + len(prompt) + bool(legend)
        body = canvas.part(Box(0, top, canvas.width, canvas.height - top))
        if not self._stage.draw(body, message, standing):
            draw_too_small(canvas)
            return
        self._notes.draw_cursor(canvas)
        meters = [_meter(part) for part in settled["scene"]["parts"] if part["kind"] == "meter"]
        status = [captions.hints(view), *(meters[-1:] if canvas.width < 60 else meters)]
        status.append(_clock(view["scene"]["clock"]))
        draw_header(
            canvas,
            view["title"],
            captions.caption(view),
            captions.SEPARATOR.join(filter(None, status)),
        )
        for y, line in enumerate(prompt, 1):
            canvas.centre(y, line, canvas.palette.strong)
        canvas.spans((canvas.width - _width(legend)) // 2, top - 1, legend)
        self._animation.draw_confetti(body)

    def _play(self, move: str) -> Message | None:
        moves = self._view["guesses"]
        try:
            view = self.player.guess(self._view["id"], move, turn=len(moves))
        except StaleTurnError as error:
            self.refresh()
            reason: str | None = worded(error)
        else:
            self._show({**view, "error": None, "error_code": None})
            reason = view["error"]
        if reason:
            return self._stage.refuse(reason)
        view = self._view
        if (notice := view["scene"]["notice"]) and view["open"] and view["guesses"] != moves:
            self._standing = Message(notice)
            if view["status"] == "won":  # The result stays in view.
                self._standing = Message(f"{worded(notice)} · {captions.verdict(view)}", "good")
        return None

    def _note(self, target: str, level: int) -> None:
        self._show(self.player.note(self._view["id"], target, level))

    def _show(self, view: View, here: bool = True) -> None:
        """Take the latest view. A game that ends `here`, and not in another window, is shared."""
        seen, view = self._view, held_back(view)
        self._view = self._notes.view = view
        self._notes.taken &= view["open"]
        self.looks = looks_of(view["scene"]["legend"])
        if (stage := _stage_for(view)) is type(self._stage):
            self._stage.show(view)
        else:
            self._stage = stage(self.context, view, self._animation, self._notes, self._play)
        if view["guesses"] != seen["guesses"]:
            self._standing, self._hint_step = None, 0
        if stopped_counting(view, seen):
            self._standing = Message(too_late())
        if view["status"] == "won" != seen["status"] and stage is not TypingStage:
            self._animation.cheer()
        if is_over(view) and not is_over(seen):
            if here or view["scene"]["clock"]:
                self.context.share(view["id"], view["share"])
            # Time runs out in the middle of typing, which must not go to the result's keys.
            self._result_due = not view["scene"]["clock"]

    def _hurry(self) -> Next:
        self._animation.stop()
        return self._show_result() if is_over(self._view) else None

    def _show_result(self) -> Next:
        self._result_due = False
        self._animation.stop()
        return ResultPage(self.context, self._view)

    def _show_rules(self) -> Next:
        keys = self._stage.help()
        if self._view["can_hint"]:
            keys[ctrl_name("T")] = say("A hint. Ask again to be offered a move.")
        if self._notes.possible:
            keys[ctrl_name("N")] = say("Make a note on a tile or a key. A right click does too.")
        keys |= {
            ctrl_name("G"): say("Give up."),
            "F2": say("Settings."),
            ctrl_name("C"): say("Quit."),
        }
        return RulesPage(self.context, self._view["mode"], keys, self._view["kind"] == "lesson")

    def _ask_for_hint(self) -> Next:
        """A slip of the finger must neither mark the game as hinted nor give a word away."""
        view = self._view
        if not view["open"] or self._thinking:
            return None
        if not view["can_hint"]:
            return Message(say("This game has no hints."))
        if self._hint_step:
            detail = say("You are offered a move, which may be the answer.")
            return Confirm(
                say("Show a move?"), detail, say("yes, show it"), partial(self._fetch_hint, 2)
            )
        if view["hint_warning"]:
            detail = worded(view["hint_warning"])
            return Confirm(
                say("Take a hint?"), detail, say("yes, take it"), partial(self._fetch_hint, 1)
            )
        self._fetch_hint(1)
        return None

    def _fetch_hint(self, step: int) -> None:
        view = self._view

        def show(hint: Hint | ZebradoodleError) -> None:
            self._thinking = False
            if self._view["guesses"] != view["guesses"]:
                return
            if isinstance(hint, ZebradoodleError):
                self._standing = Message(worded(hint), "bad")
            else:
                self._standing, self._hint_step = Message(hint["text"]), step
                self.refresh()
                if hint["guess"]:
                    self._stage.offer(hint["guess"])

        def tell(share: float) -> None:
            # This is on the coach's thread. The next `refresh` has it drawn.
            if self._view["guesses"] == view["guesses"]:
                self._standing = Message(still_thinking(share), "aside")

        self._standing, self._thinking = Message(thinking(view), "aside"), True
        self.context.host.in_background(
            lambda: self.player.hint(view["id"], step, progress=tell), show
        )

    def _offer_to_give_up(self) -> Next:
        detail = say("The game counts as lost, and you see the answers.")
        if self._view["result"]:
            detail = say("Your result stands, and you see the answers.")
        question = Confirm(say("Give up this game?"), detail, say("yes, give up"), self._give_up)
        return question if self._view["open"] else None

    def _give_up(self) -> None:
        self._show(self.player.give_up(self._view["id"]))
        self._result_due = True

    def _leave(self) -> Next:
        self._stage.leave()
        return Go.OUT_OF_GAME


def _meter(meter: MeterView) -> str:
    total = "" if meter["total"] is None else f"/{meter['total']}"
    return f"{meter['value']}{total} {worded(meter['label'])}"


def _clock(clock: ClockView | None) -> str:
    return "{}:{:02}".format(*divmod(ceil(clock["left"]), 60)) if clock else ""


def _legend(canvas: Canvas, legend: list[MarkEntry]) -> list[Span]:
    """The signs of a mode's own marks, if they fit on a line. The help has them too."""
    spans: list[Span] = []
    for entry in legend:
        face = canvas.palette.faces[mark_face(entry["name"])]
        sample = f"{face.sides[0]}{face.sign or ' '}{face.sides[1]}"
        spans += [(sample, face.style), (f" {worded(entry['label'])}  ", canvas.palette.muted)]
    return spans if has_signs(legend) and _width(spans) <= canvas.width else []


def _width(spans: list[Span]) -> int:
    return columns("".join(text for text, _ in spans)) - 2
