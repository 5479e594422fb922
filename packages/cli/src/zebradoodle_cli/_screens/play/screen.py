"""The game's screen. No printable key is an action here, since any may be a symbol."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from zebradoodle import ZebradoodleError
from zebradoodle._service.documents import Hint, View
from zebradoodle_cli._screens.drawing import captions
from zebradoodle_cli._screens.drawing.canvas import Box, Canvas
from zebradoodle_cli._screens.drawing.chrome import (
    Action,
    Message,
    draw_header,
    draw_message,
    draw_too_small,
)
from zebradoodle_cli._screens.play.arranging import arrange
from zebradoodle_cli._screens.play.boards import draw_boards
from zebradoodle_cli._screens.play.keyboard import draw_keyboard
from zebradoodle_cli._screens.play.keys import MORE_KEYS
from zebradoodle_cli._screens.play.layout import Layout, Shape
from zebradoodle_cli._screens.play.motion import Motion
from zebradoodle_cli._screens.play.overview import draw_overview
from zebradoodle_cli._screens.play.scene import Scene
from zebradoodle_cli._screens.play.sitting import Sitting
from zebradoodle_cli._screens.screen import Screen

if TYPE_CHECKING:
    from zebradoodle_cli._screens.navigator import Navigator

_THINKING = Message("The coach is thinking…", "aside")
_USUAL_SPARE_ROWS, _MOST_SPARE_ROWS = 5, 9


class PlayScreen(Screen):
    def __init__(self, navigator: "Navigator", view: View) -> None:
        super().__init__(navigator)
        self._game = Sitting(self.service, view, navigator.drafts.get(view["id"], ""))
        self.present_colour = self._game.keyboard["present_colour"]
        self._motion = Motion(navigator.host.now, lambda: navigator.settings["motion"] == "on")
        self._key_layout = navigator.settings["keyboard"]
        self._layout: Layout | None = None
        self._hint: Message | None = None
        self._scroll = self._hidden = self._key_page = 0
        self._result_due = self._asked_again = False

    def begin(self) -> None:
        """Called once this is the screen on top."""
        if self._game.playing:
            self._game.check()
        else:
            self.show_result()

    def actions(self) -> list[Action]:
        game, navigator = self._game, self.navigator
        several = len(game.view["boards"]) > 1
        across = self._layout.across if self._layout else 1
        paged = bool(self._layout and len(self._layout.keys.pages) > 1)
        moves = {"left": -1, "right": 1, "up": -across, "down": across}
        looking = [
            Action(("tab",), lambda: game.next_board(1), "board" * several, "Tab/←→"),
            Action(("s-tab",), lambda: game.next_board(-1)),
            *(Action((key,), partial(self._move, step)) for key, step in moves.items()),
            Action(("pageup",), lambda: self._look_back(5), "earlier" * bool(self._hidden)),
            Action(("pagedown",), lambda: self._look_back(-5)),
            Action((MORE_KEYS,), self._turn_key_page, "more keys" * paged),
        ]
        leaving = [
            Action(("f1",), lambda: navigator.show_rules(game.view["mode"]), "help"),
            Action(("f2",), navigator.show_settings, "settings" * (not several)),
            Action(("escape",), self._leave, "back"),
        ]
        # The keys on show must not give the ending away while the last row is still turning.
        if not game.playing and self._motion.turned() == 1:
            return [Action(("enter",), self.show_result, "result"), *looking, *leaving]
        return [
            Action(("enter",), self._enter, "guess"),
            Action(("backspace", "delete"), lambda: game.retype(game.typing.text[:-1])),
            Action(("c-u", "c-w"), lambda: game.retype("")),
            *looking,
            Action(("c-t",), self._ask_for_hint, "hint"),
            Action(("c-g",), self._offer_to_give_up, "give up"),
            *leaving,
        ]

    def type(self, text: str) -> None:
        if self._game.playing:
            self._refuse(self._game.type(text))

    def paste(self, text: str) -> None:
        if self._game.playing:
            self._refuse(self._game.paste(text))

    def wheel(self, step: int) -> None:
        if self._hidden:
            self._look_back(-step)
        else:
            self._game.next_board(step)

    def moving(self) -> bool:
        return self._motion.moving

    def refresh(self) -> bool:
        game, seen = self._game, self._game.view
        if self._key_layout != self.navigator.settings["keyboard"]:
            game.rearrange_keys()
            self._key_layout = self.navigator.settings["keyboard"]
        if self._result_due and not self._motion.moving:
            self.show_result()
            return True
        self._advance(game.catch_up, here=False)
        return game.view != seen

    def show_result(self) -> None:
        from zebradoodle_cli._screens.pages.result import ResultPage

        self._result_due = False
        self._motion.stop()
        self.navigator.open(ResultPage(self.navigator, self._game.view))

    def draw(self, canvas: Canvas, message: Message | None) -> None:
        game, motion, view = self._game, self._motion, self._game.view
        shape = Shape(len(view["boards"]), view["width"], _rows(view), tuple(game.keyboard["rows"]))
        body = canvas.part(Box(0, 1, canvas.width, canvas.height - 1))
        self._layout = layout = arrange(shape, body.width, body.height)
        if layout is None:
            draw_too_small(canvas)
            return
        turned = motion.turned()
        scene = Scene(
            view,
            game.before,
            game.typing.text,
            refused=bool(game.objection),
            focus=game.focus if turned == 1 else game.focus_before,
            scroll=self._scroll,
            turned=turned,
            sway=motion.sway(),
            hop=motion.hop(),
        )
        status = captions.progress(scene.settled, brief=canvas.width < 60)
        draw_header(canvas, view["title"], captions.which_game(view), status)
        self._hidden = draw_boards(body, layout, scene, shape.rows, game.focus_on)
        if layout.overview:
            draw_overview(body, layout.overview, scene, game.focus_on)
        keyboard = body.part(layout.keyboard)
        draw_keyboard(keyboard, layout.keys, self._key_page, scene, self.navigator.press)
        if message := message or self._remark(scene):
            column = layout.message._replace(y=0, height=body.height)
            draw_message(body.part(column), layout.message.y, message)
        motion.draw_confetti(body)

    def _remark(self, scene: Scene) -> Message | None:
        status = scene.settled["status"]
        if status != "playing":
            return Message(captions.verdict(scene.view), "good" if status == "won" else "news")
        if self._game.objection:
            return Message(self._game.objection, "aside")
        if self._hint or scene.turned < 1:
            return self._hint
        guesses = scene.view["guesses"]
        if len(scene.view["boards"][scene.focus]["rows"]) < len(guesses):
            return Message(f"Latest guess: {guesses[-1]}", "aside")
        solved = captions.just_solved(scene.view)
        return Message(solved, "good") if solved and not scene.typed else None

    def _enter(self) -> None:
        if not self._game.playing:
            self.show_result()
        elif self._game.typing.text:
            self._advance(lambda: self._refuse(self._game.enter()))

    def _refuse(self, reason: str | None) -> None:
        if reason:
            self.navigator.message = Message(reason, "bad")
            self._motion.shake()

    def _advance(self, move: Callable[[], None], here: bool = True) -> None:
        """Make `move`, and show what it brought about. A game that ends `here` is shared."""
        seen = self._game.view
        move()
        view = self._game.view
        if view["guesses"] != seen["guesses"]:
            self._scroll, self._hint = 0, None
            self._motion.reveal(view["status"])
        if view["status"] != seen["status"]:
            if here:
                self.navigator.share(view)
            self._result_due = True
            if not self._motion.moving and self.navigator.screen is self:
                self.show_result()

    def _ask_for_hint(self) -> None:
        view = self._game.view

        def show(hint: Hint | ZebradoodleError) -> None:
            if self._game.view["guesses"] != view["guesses"]:
                return
            if isinstance(hint, ZebradoodleError):
                self._hint, message = None, Message(str(hint), "bad")
            else:
                self._hint = message = Message(hint["text"])
            if self.navigator.screen is self:
                self.navigator.message = message
            if self._asked_again:
                self._ask_for_hint()

        self._asked_again = self._hint is _THINKING
        if self._game.playing and not self._asked_again:
            self._hint = _THINKING
            self.navigator.in_background(lambda: self.service.coach.hint(view["id"]), show)

    def _offer_to_give_up(self) -> None:
        if not self._game.playing:
            return
        detail = "The game counts as lost, and every board shows its answer."
        self.navigator.confirm(
            "Give up this game?", detail, "give up", lambda: self._advance(self._game.give_up)
        )

    def _leave(self) -> None:
        self.navigator.drafts[self._game.view["id"]] = self._game.typing.text
        self.navigator.leave_game()

    def _move(self, step: int) -> None:
        if len(self._game.view["boards"]) == 1:
            self._look_back(-step)
        self._game.focus_on(self._game.focus + step)

    def _look_back(self, rows: int) -> None:
        self._scroll = max(0, min(self._scroll + rows, self._hidden))

    def _turn_key_page(self) -> None:
        self._key_page += 1


def _rows(view: View) -> int:
    """The whole budget or, if that is long or endless, a board that grows as it fills."""
    boards, budget = len(view["boards"]), view["budget"]
    if budget and budget <= boards + _MOST_SPARE_ROWS:
        return budget
    return max(boards + _USUAL_SPARE_ROWS, len(view["guesses"]) + (view["status"] == "playing"))
