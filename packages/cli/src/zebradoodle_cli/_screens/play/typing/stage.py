"""The keys and the drawing of a scene that takes typing."""

from functools import partial

from zebradoodle.documents import BoardsView, Keyboard, View
from zebradoodle_cli._language import say, worded
from zebradoodle_cli._private import narration
from zebradoodle_cli._reading import is_over
from zebradoodle_cli._screens.drawing.canvas import Box, Canvas
from zebradoodle_cli._screens.drawing.chrome import Action, choosing, ctrl_name, draw_message
from zebradoodle_cli._screens.drawing.game_rows import boards_in, boards_shape, has_signs
from zebradoodle_cli._screens.drawing.parts import Stack, stack_of
from zebradoodle_cli._screens.drawing.parts.picture import Figure
from zebradoodle_cli._screens.drawing.text import clipped
from zebradoodle_cli._screens.drawing.tiles import SMALL, symbol_width
from zebradoodle_cli._screens.play.stage import Stage
from zebradoodle_cli._screens.play.typing.arranging import arrange
from zebradoodle_cli._screens.play.typing.boards import draw_boards
from zebradoodle_cli._screens.play.typing.frame import Frame, is_unsolved, most_rows, shows_all
from zebradoodle_cli._screens.play.typing.key_layouts import MORE_KEYS, control_labels
from zebradoodle_cli._screens.play.typing.keyboard import draw_keyboard
from zebradoodle_cli._screens.play.typing.layout import Layout, Shape
from zebradoodle_cli._screens.play.typing.overview import draw_overview
from zebradoodle_cli._screens.play.typing.row import TypedRow
from zebradoodle_cli._screens.steps import Message

_PART_BUILT = 3  # columns that hold nearly every tile that is typed in parts
_LEAST_LINES = 16  # boards to leave room for, when only some are shown
_LEAST_BESIDE = 76
_USUAL_SPARE_ROWS, _MOST_SPARE_ROWS = 5, 9


class TypingStage(Stage):
    """No printable key is an action here, since any may be a symbol."""

    lists_buttons = True

    def begin(self) -> None:
        self._layout: Layout | None = None
        self._focus = self._focus_before = 0  # a place among the grids
        self._scroll = self._hidden = self._key_page = 0
        self._read_keys(self.context.drafts.get(self.view["id"], ""))
        self._settle_focus()

    def show(self, view: View) -> None:
        seen = self.view
        super().show(view)
        if view["guesses"] != seen["guesses"]:
            now, before = _boards(view), _boards(seen)
            self._scroll, self._focus_before = 0, self._focus
            # Boards that are ranked afresh at each guess have no row to stay and turn.
            same = shows_all(now) and len(now["grids"]) == len(before["grids"])
            if same and most_rows(now) > most_rows(before):
                self.animation.reveal(is_over(view), now["cheer"] and view["status"] == "won")
            else:
                self.animation.stop()
            self._focus = self._focus if same else 0
            self._settle_focus()
        if view != seen or self._key_layout != self.context.settings["keyboard"]:
            self._focus %= len(_boards(view)["grids"])
            self._read_keys(self._row.text)

    def moves(self) -> list[Action]:
        completing = [
            Action(("tab", "right"), self._complete, say("complete")),
            *choosing(self.choose),
        ]
        return [
            # Translators: what Enter does with a guess.
            Action(("enter",), self._enter, say("submit")),
            *(completing if self._completions() else []),
            Action(("backspace", "delete"), self._row.erase),
            Action(("c-u", "c-w"), partial(self._row.replace, "")),
        ]

    def looking(self) -> list[Action]:
        several = _boards(self.view)["total"] > 1
        across = self._layout.across if self._layout else 1
        paged = bool(self._layout and len(self._layout.keys.pages) > 1)
        steps = {"left": -1, "right": 1, "up": -across, "down": across}
        return [
            Action(("tab",), partial(self._next_board, 1), say("board") * several, "Tab/←→"),
            Action(("s-tab",), partial(self._next_board, -1)),
            *(Action((key,), partial(self._move_focus, step)) for key, step in steps.items()),
            Action(("pageup",), partial(self._look_back, 5), say("earlier") * bool(self._hidden)),
            Action(("pagedown",), partial(self._look_back, -5)),
            Action((MORE_KEYS,), self._turn_key_page, say("more keys") * paged),
        ]

    def help(self) -> dict[str, str]:
        boards = {"Tab": say("The next unsolved board. Arrows or a click reach any board.")}
        return {
            **(boards if _boards(self.view)["total"] > 1 else {}),
            "_": say("A blank, to think with. In a full row, a letter fills the first blank."),
            ctrl_name("U"): say("Clear the row."),
        }

    def type(self, text: str) -> Message | None:
        self._settle_focus()
        return self.refuse(self._row.add(text))

    def paste(self, text: str) -> Message | None:
        self._settle_focus()
        return self.refuse(self._row.paste(text))

    def wheel(self, step: int) -> None:
        if self._hidden:
            self._look_back(-step)
        else:
            self._next_board(step)

    def leave(self) -> None:
        self.context.drafts[self.view["id"]] = self._row.text

    def draw(self, canvas: Canvas, message: Message | None, standing: Message | None) -> bool:
        scene, animation = self.view["scene"], self.animation
        at, height = scene["parts"].index(_boards(self.view)), canvas.height
        above = stack_of(scene["parts"][:at], scene)
        if _boards(self.view)["total"] > 1 or any(isinstance(b, Figure) for b in above.blocks):
            canvas, above = _draw_above(canvas, above), Stack(())
        top = canvas.height < height
        shape = self._shape(canvas.height, above, stack_of(scene["parts"][at + 1 :], scene))
        self._layout = layout = arrange(shape, canvas.width, canvas.height)
        if layout is None:
            return False
        if (top or has_signs(scene["legend"])) and not layout.boards[0].y - layout.above.height:
            # A blank line keeps what is above apart from the tiles, if the tiles can spare it.
            lower = arrange(shape, canvas.width, canvas.height - 1)
            kept = layout.row, layout.boards[0].height
            if lower and (lower.row, lower.boards[0].height) == kept:
                layout, canvas = lower, canvas.part(Box(0, 1, canvas.width, canvas.height - 1))
        turned, settled = animation.turned(), self.settled
        frame = Frame(
            _boards(self.view),
            _boards(settled),
            self.view["open"],
            self._row.faces,
            refused=bool(self._row.full and self._row.refusal and not self._row.has_blanks),
            focus=self._focus if turned == 1 else self._focus_before,
            scroll=self._scroll,
            turned=turned,
            sway=animation.sway(),
            hop=animation.hop(),
            notes=self.notes,
        )
        self._hidden = draw_boards(canvas, layout, frame, shape.rows, self._focus_on)
        if layout.overview:
            draw_overview(canvas, layout.overview, frame, self._focus_on)
        above.draw(canvas.part(layout.above), layout.row.size)
        shape.below.draw(canvas.part(layout.below, -layout.row.leading), layout.row.size)
        typing = settled["scene"]["input"]
        marks = typing["keys"] if typing and typing["kind"] == "typing" else {}
        draw_keyboard(canvas.part(layout.keyboard), layout.keys, self._key_page, frame, marks)
        if message := message or self._status(frame, standing, layout.message.width):
            column = layout.message._replace(y=0, height=canvas.height)
            draw_message(canvas.part(column), layout.message.y, message)
        return True

    def _status(self, frame: Frame, standing: Message | None, width: int) -> Message | None:
        """What matters most now."""
        row, moves = self._row, self.view["guesses"]
        if frame.refused and row.refusal:
            return Message(row.refusal, "aside")
        if choices := self._completions():
            return Message(clipped(f"▸ {' · '.join(choices[:20])}", width - 4), "aside")
        if standing or frame.turned < 1:
            return standing
        if moves and len(frame.boards["grids"][frame.focus]["lines"]) < most_rows(frame.boards):
            return Message(say("Latest guess: {guess}", guess=moves[-1]), "aside")
        if (news := frame.boards["just_solved"]) and not frame.typed:
            return Message(worded(news), "good")
        if (tiles := frame.still_open()) and moves:
            runs = " ".join("–".join(ends) for ends in narration.ranges(tiles))
            place = len(frame.typed) + 1
            text = say("The {place:ordinal} tile can be: {tiles}", place=place, tiles=runs)
            return Message(text, "aside")
        # Korean is typed letter by letter, and read in syllables.
        if len(row.word) < len("".join(frame.typed).strip()):
            return Message(row.word, "aside")
        return None

    def _shape(self, height: int, above: Stack, below: Stack) -> Shape:
        boards = _boards(self.view)
        row = boards_shape(boards, self.view["scene"])
        keys = tuple(map(tuple, self._keyboard["keys"]))
        every_key = [key for line in keys for key in line]
        symbol = max(row.symbol, symbol_width([*every_key, *self._row.faces]))
        if any(narration.key_label(key) != key for key in every_key):
            symbol = max(symbol, _PART_BUILT)
        count = (
            len(boards["grids"]) if shows_all(boards) else max(len(boards["grids"]), _LEAST_LINES)
        )
        rows = boards["height"]
        if not rows or rows > count + _MOST_SPARE_ROWS:  # The board grows as it fills.
            rows = max(count + _USUAL_SPARE_ROWS, most_rows(boards) + self.view["open"])
        rows = min(rows, height + 1)  # Any more than the window has lines are laid out alike.
        digits = max(2, len(str(boards["total"])))
        return Shape(
            count, row._replace(symbol=symbol), rows, keys, control_labels(), digits, above, below
        )

    def _read_keys(self, typed: str) -> None:
        """A move may change the keys and the row, and what the mode says of the typing."""
        player, view = self.context.player, self.view
        self._key_layout: str = self.context.settings["keyboard"]
        self._keyboard: Keyboard = player.keyboard(view["id"])
        typed = typed if view["open"] else ""
        self._row: TypedRow = TypedRow(player, view["id"], _boards(view), self._keyboard, typed)

    def _enter(self) -> Message | None:
        """The start of a guess is completed, and is played too if it could only be one thing."""
        if self._row.refusal and (choices := self._completions()):
            self._complete()
            if choices[1:]:
                return None
        if not self._row.text:
            return None
        refusal = self.play(self._row.finished_text())
        if not refusal:
            self._row.replace("")
        return refusal

    def _completions(self) -> list[str]:
        return self.completions(self._keyboard["completions"], self._row.word)

    def _complete(self) -> None:
        self._row.replace(self._completions()[0])

    def _focus_on(self, at: int) -> None:
        self._focus = at

    def _move_focus(self, step: int) -> None:
        if (count := len(_boards(self.view)["grids"])) == 1:
            self._look_back(-step)
        self._focus = (self._focus + step) % count

    def _from_focus(self, step: int = 1) -> list[int]:
        count = len(_boards(self.view)["grids"])
        return [(self._focus + at * step) % count for at in range(count)]

    def _next_board(self, step: int) -> None:
        """Move to the next board that is open, or to the very next if none is."""
        grids, order = _boards(self.view)["grids"], [*self._from_focus(step)[1:], self._focus]
        self._focus = next((at for at in order if grids[at]["state"] == "open"), order[0])

    def _settle_focus(self) -> None:
        """Keep the focus, and so the keys, on a board that has the latest guess."""
        grids = _boards(self.view)["grids"]
        latest = most_rows(_boards(self.view))
        self._focus = max(
            self._from_focus(),
            key=lambda at: (is_unsolved(grids[at]), len(grids[at]["lines"]) == latest),
        )

    def _look_back(self, rows: int) -> None:
        self._scroll = max(0, min(self._scroll + rows, self._hidden))

    def _turn_key_page(self) -> None:
        self._key_page += 1


def _draw_above(canvas: Canvas, stack: Stack) -> Canvas:
    """Returns the room that is left. A picture goes beside the boards, if there is width for it."""
    if canvas.width >= _LEAST_BESIDE and any(isinstance(b, Figure) for b in stack.blocks):
        width = canvas.width * 2 // 5
        stack, size = stack.fitted([SMALL], width - 2, canvas.height - 2)
        height = stack.height(width - 2, size)
        stack.draw(canvas.part(Box(1, (canvas.height - height) // 2, width - 2, height)), size)
        return canvas.part(Box(width, 0, canvas.width - width, canvas.height))
    stack, size = stack.fitted([SMALL], canvas.width, canvas.height // 3)
    stack.draw(canvas, size)
    top = stack.height(canvas.width, size)
    return canvas.part(Box(0, top, canvas.width, canvas.height - top))


def _boards(view: View) -> BoardsView:
    boards = boards_in(view["scene"])
    assert boards is not None  # A scene that takes typing has them.
    return boards
