"""The end of a game: its answers, the stats, what to share and what to play next."""

from typing import Literal

from zebradoodle.documents import View
from zebradoodle_cli._language import labelled, say, worded
from zebradoodle_cli._screens.context import Context
from zebradoodle_cli._screens.drawing import captions, tiles
from zebradoodle_cli._screens.drawing.canvas import Box, Canvas
from zebradoodle_cli._screens.drawing.chrome import Action, draw_header, key_name
from zebradoodle_cli._screens.drawing.game_rows import boards_in, looks_of
from zebradoodle_cli._screens.drawing.parts import stack_of
from zebradoodle_cli._screens.drawing.stats_chart import draw_record, record_height
from zebradoodle_cli._screens.drawing.text import clipped, columns
from zebradoodle_cli._screens.pages.review import ReviewPage
from zebradoodle_cli._screens.pages.stats import StatsPage
from zebradoodle_cli._screens.screen import Page
from zebradoodle_cli._screens.steps import Go, Message, Next, ShowGame

_FIGURES_WIDTH = 28
_GUTTER = 4
_SIZES = (tiles.MEDIUM, tiles.SPACED, tiles.SMALL)
_SURROUND = 6  # rows for the verdict above, and for sharing and the next game below


class ResultPage(Page):
    def __init__(self, context: Context, view: View) -> None:
        super().__init__(context)
        self.looks = looks_of(view["scene"]["legend"])
        self._view = view
        boards = boards_in(view["scene"])
        self._grids = boards["grids"] if boards else []
        self._links = [link["url"] for grid in self._grids for link in grid["links"]]
        self._wide = bool(
            not boards or self._grids[1:] or self._grids[0]["columns"] or boards["width"] > 12
        )
        self._record = worded(self.player.record(view["id"]))
        self._next = self.player.up_next(view["mode"])
        self._today = self.player.today()

    def refresh(self) -> bool:
        player, mode = self.player, self._view["mode"]
        before, self._today = self._today, player.today()
        if before["date"] != self._today["date"]:
            self._record, self._next = worded(player.record(self._view["id"])), player.up_next(mode)
        return before != self._today

    def actions(self) -> list[Action]:
        mode, several = self._view["mode"], len(self._grids) > 1
        return [
            Action(("enter",), self._play_next, say("next")),
            Action(("tab",), lambda: Go.BACK, say("boards") if several else say("board")),
            *[Action(("r",), lambda: ReviewPage(self.context, self._view), say("review"))]
            * (self._view["can_hint"] and not self._view["open"]),
            Action(("c",), self._copy, say("copy")),
            *([Action(("l",), self._copy_links, say("link"))] if self._links else []),
            *self.scrolling(),
            Action(("p",), lambda: self._play(mode, "practice"), say("practice")),
            Action(("s",), lambda: StatsPage(self.context, mode), say("stats")),
            Action(("q",), lambda: Go.QUIT),
            Action(("escape",), lambda: Go.OUT_OF_GAME, say("back")),
        ]

    def draw_page(self, canvas: Canvas) -> None:
        view, palette = self._view, canvas.palette
        draw_header(canvas, view["title"], captions.caption(view), captions.hints(view))
        body = self.body(canvas, 104 if self._wide or canvas.width > 100 else 72)
        beside = body.width >= 68
        width = body.width - (_FIGURES_WIDTH + _GUTTER) * beside
        room = body.height - _SURROUND
        parts = stack_of(view["scene"]["parts"], view["scene"])
        stack, size = parts.fitted(_SIZES, width - 2, room)
        height = stack.height(width - 2, size)
        figures = record_height(self._record, _FIGURES_WIDTH)
        needed = max(height, figures) if beside else height + 1 + figures
        room = min(room, needed)
        y = (body.height - _SURROUND - room) // 3

        style = palette.good if view["status"] == "won" else palette.strong
        body.centred_paragraph(y, captions.verdict(view), style, 2)
        left = self.scrolled(body.part(Box(0, y + 2, width, room)), needed)
        stack.draw(left.part(Box(0, 0, width - 2, height)), size, centred=False)
        if beside:
            place = body.part(Box(width + _GUTTER, y + 2, _FIGURES_WIDTH, room))
        else:
            place = left.part(Box(0, needed - figures, width - 2, figures))
        draw_record(place, self._record)
        self._draw_outlook(body.part(Box(0, y + room + 3, body.width, 3)))

    def _draw_outlook(self, canvas: Canvas) -> None:
        palette, view = canvas.palette, self._view
        heading = (view["share"] or "").partition("\n")[0]
        copied = view["id"] in self.context.shares
        note = say("copied, and shown when you quit") if copied else say("{key} copies it", key="C")
        if columns(f"{heading} · {note}") <= canvas.width:
            heading = f"{heading} · {note}"
        canvas.centre(0, clipped(heading, canvas.width), palette.muted)
        if self._next["kind"] == "daily":
            following = say("{title} daily", title=self._next["title"])
        else:
            following = say("{title} practice", title=self._next["title"])
        button = clipped(f" {labelled(key_name('enter'), following)} ", canvas.width)
        time = captions.countdown(self._today["seconds_left"])
        wait = "   " + say("Next daily in {time}", time=time)
        if view["date"] not in (None, self._today["date"]) or not view["every_day"]:
            wait = ""  # Today's daily is out already, or tomorrow may have none.
        if columns(button + wait) > canvas.width:
            canvas.centre(1, wait.strip())
            wait = ""
        x = (canvas.width - columns(button + wait)) // 2
        canvas.write(canvas.button(x, 2, button, palette.chosen, self._play_next), 2, wait)

    def _play_next(self) -> Next:
        return self._play(self._next["mode"], self._next["kind"])

    def _play(self, mode: str, kind: Literal["daily", "practice"]) -> Next:
        # A new puzzle is what "play again" means, though an older one may be unfinished.
        return ShowGame(self.player.start(mode, kind, fresh=kind == "practice"))

    def _copy(self) -> Next:
        # Read afresh, since the squares follow the palette.
        return self.context.share(self._view["id"], self.player.view(self._view["id"])["share"])

    def _copy_links(self) -> Next:
        # The answer's column is too narrow for an address, and a wrapped one can't be clicked.
        self.context.host.copy("\n".join(self._links))
        return Message(self._links[0])
