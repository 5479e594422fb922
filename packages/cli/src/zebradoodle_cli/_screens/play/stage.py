"""The room under a game's header, where its parts are drawn and its input is taken."""

from collections.abc import Callable
from functools import partial

from zebradoodle.documents import View
from zebradoodle_cli._language import say, worded
from zebradoodle_cli._reading import completions
from zebradoodle_cli._screens.context import Context
from zebradoodle_cli._screens.drawing.buttons import button_lines, draw_buttons
from zebradoodle_cli._screens.drawing.canvas import Box, Canvas
from zebradoodle_cli._screens.drawing.chrome import Action, draw_message, message_lines
from zebradoodle_cli._screens.drawing.parts import Stack, stack_of
from zebradoodle_cli._screens.play.animation import Animation
from zebradoodle_cli._screens.play.columns import Columns
from zebradoodle_cli._screens.play.notes import Notes
from zebradoodle_cli._screens.steps import Message, Next

_BUTTON_KEYS = [f"f{number}" for number in range(3, 13)]
_WIDEST = 104


class Stage:
    """This one is for a scene that takes only its buttons. Each kind of input has a subclass.

    From the top, it draws the parts, a line for messages, any text field, and the buttons.
    `play` plays a move, and returns a message if it was refused.
    """

    field_height = 0
    draws_prompt = False  # which otherwise stands under the header
    lists_buttons = False  # among the keys at the foot, since it does not draw them

    def __init__(
        self,
        context: Context,
        view: View,
        animation: Animation,
        notes: Notes,
        play: Callable[[str], Message | None],
    ) -> None:
        self.context, self.animation, self.notes, self.play = context, animation, notes, play
        self.view = self.before = view  # `before` is the game before its latest move
        self.columns = Columns()
        self.chosen = 0  # among the buttons, or the completions
        self._completed = ""
        self.begin()

    @property
    def settled(self) -> View:
        """The game without the move that is still turning, so that nothing gives it away."""
        return self.view if self.animation.turned() == 1 else self.before

    def begin(self) -> None:
        """Set up whatever the input needs to remember."""

    def show(self, view: View) -> None:
        """Take the latest view of the game, which may be no different."""
        if view["guesses"] != self.view["guesses"]:
            self.before = self.view
        self.view = view

    def offer(self, move: str) -> None:
        """Make a hint's `move` ready, so that Enter plays it."""
        moves = [button["move"].casefold() for button in self.view["scene"]["buttons"]]
        self.chosen = moves.index(move.casefold()) if move.casefold() in moves else self.chosen

    def moves(self) -> list[Action]:
        """The keys that make a move, while the game is open."""
        if not (buttons := self.buttons()):
            return []
        return [
            Action(("enter",), buttons[self.chosen % len(buttons)].run, say("play")),
            Action(("down", "right", "tab"), partial(self.choose, 1), say("choose"), "↑↓"),
            Action(("up", "left", "s-tab"), partial(self.choose, -1)),
        ]

    def buttons(self) -> list[Action]:
        """Those that are drawn. Each has a key too, as far as they go round."""
        return [
            Action(
                tuple(_BUTTON_KEYS[at : at + 1]),
                partial(self.play, button["move"]),
                worded(button["label"]),
            )
            for at, button in enumerate(self.settled["scene"]["buttons"])
        ]

    def chosen_button(self) -> int | None:
        """The one that Enter presses."""
        return self.chosen % (len(self.buttons()) or 1)

    def choose(self, step: int) -> None:
        self.chosen += step

    def completions(self, names: list[str], typed: str) -> list[str]:
        """From the chosen one on. There are none for a name that is whole, and begins no other."""
        if typed != self._completed:
            self._completed, self.chosen = typed, 0
        found = completions(names, typed, self.view)
        if list(map(str.casefold, found)) in ([], [typed.casefold()]):
            return []
        at = self.chosen % len(found)
        return found[at:] + found[:at]

    def looking(self) -> list[Action]:
        """The keys that change only what is in view."""
        return self.columns.actions()

    def help(self) -> dict[str, str]:
        """What its keys do, for the help."""
        return {}

    def type(self, text: str) -> Next:
        return None

    def paste(self, text: str) -> Message | None:
        return None

    def take_note(self) -> None:
        self.notes.begin()

    def wheel(self, step: int) -> None:
        self.columns.scroll(step)

    def leave(self) -> None:
        """Keep whatever should be there when the game is opened again."""

    def refuse(self, reason: str | None) -> Message | None:
        if not reason:
            return None
        self.animation.shake()
        return Message(reason, "bad")

    def stack(self) -> Stack:
        return stack_of(self.view["scene"]["parts"], self.view["scene"])

    def status(self, standing: Message | None) -> Message | None:
        """What to say when there is no news. `standing` is a hint, or the result so far."""
        return standing

    def draw_field(self, canvas: Canvas) -> None:
        """On `field_height` lines."""

    def draw(self, canvas: Canvas, message: Message | None, standing: Message | None) -> bool:
        """Returns whether it fits. `standing` is a message that gives way to any other."""
        body = canvas.column(_WIDEST) if canvas.width > _WIDEST else canvas
        buttons = self.buttons() if self.view["open"] else []
        listed = min(button_lines(buttons, body.width), body.height // 2)
        room = body.height - self.field_height - listed - 2
        message = message or self.status(standing)
        # A message has two lines. A longer one covers the parts, which then scroll.
        longer = max(0, len(message_lines(message, canvas)) - 2) if message else 0
        height = self.columns.arrange(self.stack(), body.width, room)
        pause = int(room - height > 2)  # between the message and what is under it
        top = (room - pause - height + 1) // 2
        y = top + height
        lifted = max(0, top - longer)
        self.columns.draw(body.part(Box(0, lifted, body.width, max(1, y - longer - lifted))))
        if message:
            draw_message(canvas.part(Box(0, 0, canvas.width, y + 2)), y + 1, message)
        y += 2 + pause
        self.draw_field(body.part(Box(0, y, body.width, self.field_height)))
        place = body.part(Box(0, y + self.field_height, body.width, listed))
        draw_buttons(place, buttons, self.chosen_button())
        return True
