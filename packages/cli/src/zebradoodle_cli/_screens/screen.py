"""What the navigator asks of a screen."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial

from zebradoodle.documents import Card
from zebradoodle_cli._language import say
from zebradoodle_cli._screens.context import Context
from zebradoodle_cli._screens.drawing.canvas import Box, Canvas
from zebradoodle_cli._screens.drawing.chrome import (
    Action,
    choosing,
    draw_choice,
    draw_message,
    draw_scrollbar,
    going_back,
)
from zebradoodle_cli._screens.drawing.palette import USUAL_LOOKS, Looks
from zebradoodle_cli._screens.drawing.text import clipped, columns
from zebradoodle_cli._screens.steps import Message, Next, Opens, Press


class Screen(Opens, ABC):
    """Any method but `draw` and `actions` may call the player, and let its errors through."""

    looks: Looks = USUAL_LOOKS  # of the marks that it draws

    def __init__(self, context: Context) -> None:
        self.context = context
        self.player = context.player

    @abstractmethod
    def actions(self) -> list[Action]:
        """What the keys do now, the most useful first and the way out last."""

    @abstractmethod
    def draw(self, canvas: Canvas, message: Message | None) -> None:
        """Draw all but the footer."""

    def refresh(self) -> bool:
        """Catch up with the clock and with other windows. Returns whether anything changed."""
        return False

    def due(self) -> Next:
        """What should happen now, though no key asked for it."""
        return None

    def moving(self) -> bool:
        """Whether another frame should follow soon."""
        return False

    def type(self, text: str) -> Next:
        """Take a character that is no action's key."""
        return None

    def paste(self, text: str) -> Next:
        """Take pasted text."""
        return None

    def wheel(self, step: int) -> Next:
        return Press("down" if step > 0 else "up")


class Scroller:
    """How far something that may be taller than its room has been scrolled."""

    def __init__(self) -> None:
        self._scroll = self.hidden = 0

    def page(self, canvas: Canvas, height: int, keep: int | None = None) -> Canvas:
        """A canvas `height` rows tall, seen through `canvas`, with row `keep` in view."""
        self.hidden = max(0, height - canvas.height)
        if keep is not None:
            self.bring(keep, keep + 1, canvas.height)
        self._scroll = max(0, min(self._scroll, self.hidden))
        if not self.hidden:
            return canvas.part(Box(0, (canvas.height - height) // 3, canvas.width, height))
        draw_scrollbar(canvas, canvas.width - 1, self._scroll, canvas.height, height)
        return canvas.part(Box(0, 0, canvas.width - 1, canvas.height), self._scroll)

    def bring(self, top: int, end: int, room: int) -> None:
        """Scroll no more than it takes to show the rows from `top` up to `end`."""
        self._scroll = max(min(self._scroll, top), end - room)

    def scroll(self, rows: int) -> None:
        self._scroll = max(0, min(self._scroll + rows, self.hidden))

    def actions(self) -> list[Action]:
        return [
            Action(("down",), lambda: self.scroll(1), say("scroll") if self.hidden else "", "↑↓"),
            Action(("up",), lambda: self.scroll(-1)),
            Action(("pagedown", " "), lambda: self.scroll(10)),
            Action(("pageup",), lambda: self.scroll(-10)),
        ]


class Page(Screen):
    """A screen with a header, and below it a body that scrolls if it must.

    In a right-to-left language all of it is mirrored, but for the order of tiles.
    """

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        scroller = Scroller()
        self.scrolled, self.scrolling = scroller.page, scroller.actions

    @abstractmethod
    def draw_page(self, canvas: Canvas) -> None: ...

    def draw(self, canvas: Canvas, message: Message | None) -> None:
        self.draw_page(canvas.in_reading_order())
        if message:
            draw_message(canvas, canvas.height - 1, message)

    def body(self, canvas: Canvas, width: int) -> Canvas:
        """The room below the header."""
        return canvas.part(Box(0, 2, canvas.width, canvas.height - 3)).column(width)

    def draw_scrolled(self, body: Canvas, draw: Callable[[Canvas], int]) -> None:
        """`draw` returns the lines that it took. It is first tried out of sight, to count them."""
        width = body.width - 2  # The rest is for a scroll bar.
        height = draw(body.part(Box(0, 0, width, 0)))
        draw(self.scrolled(body, height).part(Box(0, 0, width, height)))

    def modes_around(self, mode: str) -> tuple[list[Card], int]:
        """The modes that Tab goes through, and the place of `mode` among them."""
        cards = self.player.home()["cards"]
        cards = [card for card in cards if card["place"] != "hidden" or card["name"] == mode]
        return cards, next((at for at, card in enumerate(cards) if card["name"] == mode), 0)


class ChoicePage(Page):
    """A list, of which Enter or a click takes one row."""

    at = 0

    @abstractmethod
    def rows(self) -> list[list[str]]:
        """Each is a name, and then what is said of it."""

    @abstractmethod
    def take(self, at: int) -> Next: ...

    def choosing(self, verb: str, *more: Action) -> list[Action]:
        """The page's actions. `verb` says what taking a row does."""
        if not self.rows():
            return [going_back()]
        taking = Action(("enter", " "), partial(self.take, self.at), verb)
        return [taking, *more, *choosing(self._step), going_back()]

    def draw_rows(self, canvas: Canvas) -> None:
        """A name gives way to the rest, as far as half of the line."""
        if not (rows := self.rows()):
            return
        page = self.scrolled(canvas, max(canvas.height, len(rows)), keep=self.at)
        first, *widths = (max(map(columns, column)) + 3 for column in zip(*rows, strict=True))
        first = min(first, max(page.width // 2, page.width - sum(widths)))
        for y, (name, *cells) in enumerate(rows):
            draw_choice(page, y, clipped(name, first - 3), y == self.at)
            for at, cell in enumerate(cells):
                x = first + 2 + sum(widths[:at])
                page.write(x, y, clipped(cell, page.width - x), page.palette.muted)
            page.on_click(Box(0, y, page.width, 1), partial(self.take, y))

    def _step(self, step: int) -> None:
        self.at = (self.at + step) % len(self.rows())
