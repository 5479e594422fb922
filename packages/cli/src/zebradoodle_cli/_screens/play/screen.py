"""The game's screen. No printable key is an action here, since any may be a symbol."""

from functools import partial

from zebradoodle import ZebradoodleError
from zebradoodle.documents import Hint, View
from zebradoodle_cli._language import say, worded
from zebradoodle_cli._reading import is_part, shows_all, stopped_counting, too_late
from zebradoodle_cli._screens.context import Context
from zebradoodle_cli._screens.drawing import captions
from zebradoodle_cli._screens.drawing.canvas import Box, Canvas
from zebradoodle_cli._screens.drawing.chrome import (
    Action,
    choosing,
    draw_header,
    draw_message,
    draw_too_small,
)
from zebradoodle_cli._screens.drawing.game_rows import looks_of, shape_of
from zebradoodle_cli._screens.drawing.tiles import symbol_width
from zebradoodle_cli._screens.play.animation import Animation
from zebradoodle_cli._screens.play.arranging import arrange
from zebradoodle_cli._screens.play.boards import draw_boards
from zebradoodle_cli._screens.play.frame import Frame
from zebradoodle_cli._screens.play.key_layouts import MORE_KEYS, control_labels
from zebradoodle_cli._screens.play.keyboard import draw_keyboard
from zebradoodle_cli._screens.play.layout import Layout, Shape
from zebradoodle_cli._screens.play.open_game import OpenGame
from zebradoodle_cli._screens.play.overview import draw_overview
from zebradoodle_cli._screens.play.status_line import draw_prompt_and_legend, status_message
from zebradoodle_cli._screens.screen import Screen
from zebradoodle_cli._screens.steps import (
    Confirm,
    Go,
    Message,
    Next,
    ShowResult,
    ShowRules,
    ShowSettings,
)

_PART_BUILT = 3  # columns that hold nearly every tile that is typed in parts
_LEAST_LINES = 16  # boards to leave room for, when only some are shown
_USUAL_SPARE_ROWS, _MOST_SPARE_ROWS = 5, 9


class PlayScreen(Screen):
    def __init__(self, context: Context, view: View) -> None:
        super().__init__(context)
        self._game = OpenGame(self.player, view, context.drafts.get(view["id"], ""))
        self.looks = looks_of(view["legend"])
        self._animation = Animation(context.host.now, lambda: context.settings["motion"] == "on")
        self._key_layout = context.settings["keyboard"]
        self._layout: Layout | None = None
        self._hint: Message | None = None
        self._scroll = self._hidden = self._key_page = 0
        self._thinking = False
        self._hint_step = 0  # the last that was shown in this turn
        self._notice: Message | None = None
        self._result_due = not self._game.playing

    def actions(self) -> list[Action]:
        game = self._game
        several = len(game.view["boards"]) > 1
        across = self._layout.across if self._layout else 1
        paged = bool(self._layout and len(self._layout.keys.pages) > 1)
        moves = {"left": -1, "right": 1, "up": -across, "down": across}
        looking = [
            Action(("tab",), lambda: game.next_board(1), say("board") * several, "Tab/←→"),
            Action(("s-tab",), lambda: game.next_board(-1)),
            *(Action((key,), partial(self._move, step)) for key, step in moves.items()),
            Action(("pageup",), lambda: self._look_back(5), say("earlier") * bool(self._hidden)),
            Action(("pagedown",), lambda: self._look_back(-5)),
            Action((MORE_KEYS,), self._turn_key_page, say("more keys") * paged),
        ]
        leaving = [
            # Some terminals keep F1 for their own help. They send Ctrl+/ as Ctrl+_.
            Action(("f1", "c-_"), lambda: ShowRules(game.view["mode"], game.view), say("help")),
            Action(("f2",), lambda: ShowSettings(game.view), say("settings") * (not several)),
            Action(("escape",), self._leave, say("back")),
        ]
        # The keys on show must not give the ending away while the last row is still turning.
        if not game.playing and self._animation.turned() == 1:
            return [Action(("enter",), self._show_result, say("result")), *looking, *leaving]
        completing = [
            Action(("tab", "right"), game.complete, say("complete")),
            *choosing(game.choose_completion),
        ]
        return [
            # Translators: what Enter does with a guess.
            Action(("enter",), self._enter, say("submit")),
            *(completing if game.completions else []),
            Action(("backspace", "delete"), game.typing.erase),
            Action(("c-u", "c-w"), lambda: game.typing.replace("")),
            *looking,
            Action(("c-t",), self._ask_for_hint, say("hint") * game.view["can_hint"]),
            Action(("c-g",), self._offer_to_give_up, say("give up")),
            *leaving,
        ]

    def type(self, text: str) -> Next:
        return self._refuse(self._game.type(text)) if self._game.playing else None

    def paste(self, text: str) -> Next:
        return self._refuse(self._game.paste(text)) if self._game.playing else None

    def wheel(self, step: int) -> None:
        if self._hidden:
            self._look_back(-step)
        else:
            self._game.next_board(step)

    def moving(self) -> bool:
        return self._animation.moving

    def refresh(self) -> bool:
        game, seen = self._game, self._game.view
        if self._key_layout != self.context.settings["keyboard"]:
            game.rearrange_keys()
            self._key_layout = self.context.settings["keyboard"]
        game.catch_up()
        self._follow(seen, here=False)
        return game.view != seen

    def due(self) -> Next:
        return self._show_result() if self._result_due and not self._animation.moving else None

    def draw(self, canvas: Canvas, message: Message | None) -> None:
        game, animation, view = self._game, self._animation, self._game.view
        top = draw_prompt_and_legend(canvas, 1, view)
        shape = self._shape(canvas.height - top)
        layout = arrange(shape, canvas.width, canvas.height - top)
        # A blank line keeps a legend's samples apart from the tiles, if the tiles can spare it.
        if layout and top > 1 and not layout.boards[0].y:
            lower = arrange(shape, canvas.width, canvas.height - top - 1)
            if lower and (lower.row, lower.boards[0].height) == (
                layout.row,
                layout.boards[0].height,
            ):
                layout, top = lower, top + 1
        self._layout = layout
        body = canvas.part(Box(0, top, canvas.width, canvas.height - top))
        if layout is None:
            draw_too_small(canvas)
            return
        turned = animation.turned()
        frame = Frame(
            view,
            game.before,
            game.typing.faces,
            refused=bool(game.refusal),
            focus=game.focus if turned == 1 else game.focus_before,
            scroll=self._scroll,
            turned=turned,
            sway=animation.sway(),
            hop=animation.hop(),
        )
        status = captions.progress(frame.settled, brief=canvas.width < 60)
        draw_header(canvas, view["title"], captions.which_game(view), status)
        self._hidden = draw_boards(body, layout, frame, shape.rows, game.focus_on)
        if layout.overview:
            draw_overview(body, layout.overview, frame, game.focus_on)
        keyboard = body.part(layout.keyboard)
        draw_keyboard(keyboard, layout.keys, self._key_page, frame)
        standing = self._hint or self._notice
        if message := message or status_message(game, frame, standing, layout.message.width):
            column = layout.message._replace(y=0, height=body.height)
            draw_message(body.part(column), layout.message.y, message)
        animation.draw_confetti(body)

    def _shape(self, height: int) -> Shape:
        game, view = self._game, self._game.view
        keys = tuple(map(tuple, game.keyboard["keys"]))
        every_key = [key for row in keys for key in row]
        symbol = symbol_width([*every_key, *game.typing.faces])
        if any(map(is_part, every_key)):
            symbol = max(symbol, _PART_BUILT)
        shown = len(view["shown"])
        boards = shown if shows_all(view) else max(shown, _LEAST_LINES)
        digits = max(2, len(str(len(view["boards"]))))
        # Any more rows than the window has lines are laid out alike.
        rows = min(_rows(view, boards), height + 1)
        return Shape(boards, shape_of(view, symbol), rows, keys, control_labels(), digits)

    def _show_result(self) -> Next:
        self._result_due = False
        self._animation.stop()
        return ShowResult(self._game.view)

    def _enter(self) -> Next:
        if not self._game.playing:
            return self._show_result()
        if not self._game.typing.text:
            return None
        seen = self._game.view
        reason = self._game.enter()
        self._follow(seen)
        return self._refuse(reason)

    def _refuse(self, reason: str | None) -> Next:
        if not reason:
            return None
        self._animation.shake()
        return Message(reason, "bad")

    def _follow(self, seen: View, here: bool = True) -> None:
        """Show what has happened since `seen`. A game that ends `here` is shared."""
        view = self._game.view
        if view["guesses"] != seen["guesses"]:
            self._scroll, self._hint, self._hint_step, self._notice = 0, None, 0, None
            # Boards that are ranked afresh at each guess have no row to stay and turn.
            if shows_all(view):
                # Where more guesses are better, the end is nothing to cheer.
                ended = view["more_is_better"] and view["status"] == "won"
                self._animation.reveal("lost" if ended else view["status"])
        if stopped_counting(view, seen):
            self._hint, self._notice = None, Message(too_late())
        if view["status"] != seen["status"]:
            if here:
                self.context.share(view)
            self._result_due = True

    def _ask_for_hint(self) -> Next:
        """A slip of the finger must neither mark the game as hinted nor give a word away."""
        view = self._game.view
        if not self._game.playing or self._thinking:
            return None
        if not view["can_hint"]:
            return Message(say("This game has no hints."))
        if self._hint_step:
            detail = say("The coach offers a guess, which may be the answer.")
            return Confirm(
                say("Show a guess?"), detail, say("yes, show it"), partial(self._fetch_hint, 2)
            )
        if not view["hints"] and view["kind"] != "practice":
            detail = say(
                "The coach counts the answers left. Your result will say that you had a hint."
            )
            return Confirm(
                say("Take a hint?"), detail, say("yes, take it"), partial(self._fetch_hint, 1)
            )
        self._fetch_hint(1)
        return None

    def _fetch_hint(self, step: int) -> None:
        view = self._game.view

        def show(hint: Hint | ZebradoodleError) -> None:
            self._thinking = False
            if self._game.view["guesses"] != view["guesses"]:
                return
            if isinstance(hint, ZebradoodleError):
                self._hint = Message(worded(hint), "bad")
            else:
                self._hint, self._hint_step = Message(hint["text"]), step
                self.refresh()

        self._hint, self._thinking = Message(say("The coach is thinking…"), "aside"), True
        self.context.in_background(lambda: self.player.hint(view["id"], step), show)

    def _offer_to_give_up(self) -> Next:
        detail = say("The game counts as lost, and you see the answers.")
        question = Confirm(say("Give up this game?"), detail, say("yes, give up"), self._give_up)
        return question if self._game.playing else None

    def _give_up(self) -> None:
        seen = self._game.view
        self._game.give_up()
        self._follow(seen)

    def _leave(self) -> Next:
        self.context.drafts[self._game.view["id"]] = self._game.typing.text
        return Go.OUT_OF_GAME

    def _move(self, step: int) -> None:
        if len(self._game.view["boards"]) == 1:
            self._look_back(-step)
        self._game.move_focus(step)

    def _look_back(self, rows: int) -> None:
        self._scroll = max(0, min(self._scroll + rows, self._hidden))

    def _turn_key_page(self) -> None:
        self._key_page += 1


def _rows(view: View, boards: int) -> int:
    """The whole budget or, if that is long or endless, a board that grows as it fills."""
    budget = view["budget"]
    if budget and budget <= boards + _MOST_SPARE_ROWS:
        return budget
    return max(boards + _USUAL_SPARE_ROWS, len(view["guesses"]) + (view["status"] == "playing"))
