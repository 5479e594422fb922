"""The end of a game: its answers, the stats, what to share and what to play next."""

from zebradoodle._service.documents import BoardView, View
from zebradoodle_cli._screens.context import Context
from zebradoodle_cli._screens.drawing import captions, tiles
from zebradoodle_cli._screens.drawing.canvas import Box, Canvas, Span
from zebradoodle_cli._screens.drawing.chrome import Action, draw_header
from zebradoodle_cli._screens.drawing.palette import Palette
from zebradoodle_cli._screens.drawing.stats_chart import draw_figures, figures_height
from zebradoodle_cli._screens.drawing.text import clipped, columns, wrapped
from zebradoodle_cli._screens.screen import Page
from zebradoodle_cli._screens.steps import (
    Go,
    Message,
    Next,
    ShowGame,
    ShowReview,
    ShowStats,
)

_FIGURES_WIDTH = 28
_GUTTER = 4
_LEAST_DEFINITION_WIDTH = 16
_SURROUND = 6  # rows for the verdict above, and for sharing and the next game below


class ResultPage(Page):
    def __init__(self, context: Context, view: View, present_colour: str) -> None:
        super().__init__(context)
        self.present_colour = present_colour
        self._view = view
        self._practice = view["kind"] == "practice"
        self._stats = self.service.records.stats(view["mode"])
        self._next = self.service.records.up_next(view["mode"])
        self._today = self.service.records.today()

    def refresh(self) -> bool:
        records, mode = self.service.records, self._view["mode"]
        before, self._today = self._today, records.today()
        if before["date"] != self._today["date"]:
            self._stats, self._next = records.stats(mode), records.up_next(mode)
        return before != self._today

    def actions(self) -> list[Action]:
        mode = self._view["mode"]
        return [
            Action(("enter",), self._play_next, "next"),
            Action(("tab",), lambda: Go.BACK, "boards" if self._view["boards"][1:] else "board"),
            Action(("r",), lambda: ShowReview(self._view), "review"),
            Action(("c",), self._copy, "copy"),
            *self.scrolling(),
            Action(("p",), lambda: self._play(mode, "practice"), "practice"),
            Action(("s",), lambda: ShowStats(mode), "stats"),
            Action(("q",), lambda: Go.QUIT),
            Action(("escape",), lambda: Go.OUT_OF_GAME, "back"),
        ]

    def draw_page(self, canvas: Canvas) -> None:
        view, palette = self._view, canvas.palette
        draw_header(canvas, view["title"], captions.which_game(view), captions.hints(view))
        body = self.body(canvas, 104 if view["boards"][1:] or canvas.width > 100 else 72)
        beside = body.width >= 68
        width = body.width - (_FIGURES_WIDTH + _GUTTER) * beside
        room = body.height - _SURROUND
        size = self._tile_size(width - 1, room)
        lines = _answers(view["boards"], palette, width - 2, room)
        board = size.down(len(view["guesses"])) + 1 if size else 0
        figures = figures_height(self._stats, self._practice) + 2
        needed = max(board + len(lines), figures) if beside else board + len(lines) + 1 + figures
        room = min(room, needed)
        y = (body.height - _SURROUND - room) // 3

        style = palette.good if view["status"] == "won" else palette.strong
        body.centre(y, clipped(captions.verdict(view), body.width), style)
        left = self.scrolled(body.part(Box(0, y + 2, width, room)), needed)
        for row, line in enumerate(lines):
            left.spans(0, row, line)
        if size:
            for row, marks in enumerate(view["boards"][0]["rows"]):
                top = len(lines) + 1 + row * (size.height + size.leading)
                tiles.draw_tiles(left, 0, top, size, zip(view["guesses"][row], marks, strict=True))
        if beside:
            self._draw_stats(body.part(Box(width + _GUTTER, y + 2, _FIGURES_WIDTH, room)))
        else:
            self._draw_stats(left.part(Box(0, needed - figures, width - 2, figures)))
        self._draw_outlook(body.part(Box(0, y + room + 3, body.width, 3)))

    def _tile_size(self, width: int, room: int) -> tiles.TileSize | None:
        """For showing a lone board beneath its answer."""
        view = self._view
        if view["boards"][1:] or not view["guesses"]:
            return None
        wide = tiles.symbol_width("".join(view["guesses"]))
        sizes = [s.holding(wide) for s in (tiles.MEDIUM, tiles.SPACED, tiles.SMALL, tiles.TINY)]
        sizes = [size for size in sizes if size.across(view["width"]) <= width] or sizes[-1:]
        flat = next(size for size in sizes if size.down(2) == 2)
        return next((s for s in sizes if s.down(len(view["guesses"])) + 3 <= room), flat)

    def _draw_stats(self, canvas: Canvas) -> None:
        view = self._view
        x = canvas.write(0, 0, "Practice" if self._practice else "Dailies", canvas.palette.strong)
        counted = view["kind"] in ("daily", "practice")
        if not counted:
            canvas.write(x, 0, ", without this game", canvas.palette.muted)
        latest = len(view["guesses"]) if counted and view["status"] == "won" else 0
        below = canvas.part(Box(0, 2, canvas.width, canvas.height - 2))
        draw_figures(below, self._stats, self._practice, latest)

    def _draw_outlook(self, canvas: Canvas) -> None:
        palette, view = canvas.palette, self._view
        heading = (view["share"] or "").partition("\n")[0]
        copied = view["id"] in self.context.shares
        note = " · copied, and shown when you quit" if copied else " · C copies it"
        if columns(heading + note) <= canvas.width:
            heading += note
        canvas.centre(0, clipped(heading, canvas.width), palette.muted)
        button = clipped(f" Enter: {self._next['title']} {self._next['kind']} ", canvas.width)
        wait = f"   Next daily in {captions.countdown(self._today['seconds_left'])}"
        if view["date"] not in (None, self._today["date"]):
            wait = ""  # Today's daily is out already.
        if columns(button + wait) > canvas.width:
            canvas.centre(1, wait.strip())
            wait = ""
        x = (canvas.width - columns(button + wait)) // 2
        canvas.spans(x, 2, [(button, palette.chosen), (wait, palette.text)])
        canvas.on_click(Box(x, 2, columns(button), 1), self._play_next)

    def _play_next(self) -> Next:
        return self._play(self._next["mode"], self._next["kind"])

    def _play(self, mode: str, kind: str) -> Next:
        return ShowGame(self.service.games.start(mode, kind))

    def _copy(self) -> Next:
        # Read afresh, since the squares follow the palette.
        self.context.share(self.service.games.view(self._view["id"]))
        return Message("Copied. It will also be on screen when you quit.")


def _answers(boards: list[BoardView], palette: Palette, width: int, room: int) -> list[list[Span]]:
    """Lines for every answer, the missed ones first, and spaced out if there is room."""
    ordered = sorted(boards, key=lambda board: board["solved"])
    entries = [_answer(board, len(boards) > 1, palette, width) for board in ordered]
    spaced = [line for entry in entries for line in [*entry, []]][:-1]
    return spaced if len(spaced) <= room else [line for entry in entries for line in entry]


def _answer(board: BoardView, with_turns: bool, palette: Palette, width: int) -> list[list[Span]]:
    solved, definition = board["solved"], board["definition"] or ""
    turns = (f"in {len(board['rows']):<2} ", palette.muted) if solved else ("    ✗ ", palette.bad)
    answer = f" {board['answer']} ", palette.faces["correct"].style if solved else palette.chosen
    head = [turns, answer] if with_turns else [answer]
    indent = sum(columns(text) for text, _ in head) + 1
    if width - indent < _LEAST_DEFINITION_WIDTH:
        return [head, *([(line, palette.text)] for line in wrapped(definition, width))]
    first, *rest = wrapped(definition, width - indent) or [""]
    return [
        [*head, (f" {first}", palette.text)],
        *([(" " * indent + line, palette.text)] for line in rest),
    ]
