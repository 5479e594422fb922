"""The coach's review of a finished game, with a chart of the answers left and its reasons."""

import math
from functools import partial

from zebradoodle import ZebradoodleError
from zebradoodle.documents import BoardsView, Review, ReviewedGuess, View
from zebradoodle_cli._language import number_text, say, worded
from zebradoodle_cli._screens.context import Context
from zebradoodle_cli._screens.drawing import tiles
from zebradoodle_cli._screens.drawing.canvas import Box, Canvas
from zebradoodle_cli._screens.drawing.captions import caption
from zebradoodle_cli._screens.drawing.chrome import Action, draw_header, going_back
from zebradoodle_cli._screens.drawing.game_rows import boards_in, boards_shape, line_row, looks_of
from zebradoodle_cli._screens.drawing.palette import mark_face
from zebradoodle_cli._screens.drawing.rows import Row, draw_row, plan_row
from zebradoodle_cli._screens.drawing.text import columns
from zebradoodle_cli._screens.screen import Page

_LINES_A_GUESS = 6  # in a table that is spaced out, and under it


class ReviewPage(Page):
    def __init__(self, context: Context, view: View) -> None:
        super().__init__(context)
        self.looks = looks_of(view["scene"]["legend"])
        self._view = view
        self._review: Review | ZebradoodleError | None = None
        context.host.in_background(lambda: self.player.review(view["id"]), self._take)

    def _take(self, review: Review | ZebradoodleError) -> None:
        self._review = worded(review) if isinstance(review, dict) else review

    def actions(self) -> list[Action]:
        return [*self.scrolling(), going_back("enter")]

    def draw_page(self, canvas: Canvas) -> None:
        view, review = self._view, self._review
        draw_header(canvas, say("{title} review", title=view["title"]), caption(view))
        body = self.body(canvas, 100)
        if not isinstance(review, dict):
            text = worded(review) if review else say("The coach is going over your game…")
            body.centred_paragraph(body.height // 3, text)
        else:
            pitch = 2 if body.height >= _LINES_A_GUESS * (len(review["guesses"]) + 1) else 1
            self.draw_scrolled(body, partial(self._draw_review, review, pitch))

    def _draw_review(self, review: Review, pitch: int, canvas: Canvas) -> int:
        palette, guesses = canvas.palette, review["guesses"]
        y = canvas.centred_paragraph(0, review["summary"], palette.strong) + 1
        if guesses and (boards := boards_in(self._view["scene"])):
            table = Box(0, y, canvas.width, pitch * len(guesses) + 1)
            self._draw_table(canvas.part(table), boards, guesses, pitch)
            y += table.height + 1
        y = canvas.paragraph(0, y, review["coach_text"], palette.strong)
        for number, guess in enumerate(guesses, 1):
            y = canvas.paragraph(0, y + 1, f"{number}. {guess['guess']}", palette.strong)
            for text in (*guess["notes"], guess["why"], guess["left"]):
                y = canvas.paragraph(3, y, text)
        return canvas.centred_paragraph(y + 1, review["key"], palette.muted) if guesses else y

    def _draw_table(
        self, canvas: Canvas, boards: BoardsView, guesses: list[ReviewedGuess], pitch: int
    ) -> None:
        palette = canvas.palette
        shape = boards_shape(boards, self._view["scene"])._replace(cells=(), headings=())
        word = max(5, *(columns(guess["coach"] or "") for guess in guesses))
        most = max(max(guess["before"], guess["after"], 1) for guess in guesses)
        digits = len(f"{most:,}")
        plan = plan_row(shape, tiles.SMALL)
        counts_width = max(12, 2 * digits + 3) + 2
        if canvas.width < plan.across + word + counts_width + 28:
            plan = plan_row(shape, tiles.TINY)
        counts = max(5, plan.across) + 2
        chart = counts + counts_width
        skill_name, luck_name, coach_name = say("Skill"), say("Luck"), say("Coach")
        wide = max(3, columns(skill_name)), max(3, columns(luck_name))
        word = max(word, columns(coach_name))
        coached = canvas.width - chart - sum(wide) - 4 - word >= 0
        skill = canvas.width - sum(wide) - 2 - (word + 2) * coached
        length = skill - chart - 2

        def draw_scores(y: int, scores: list[str], style: str) -> int:
            cells = [f"{score:>{width}}  " for score, width in zip(scores, wide, strict=True)]
            return canvas.spans(skill, y, [(cell, style) for cell in cells])

        canvas.write(0, 0, say("Guess"), palette.muted)
        canvas.write(counts, 0, say("Answers left"), palette.muted)
        x = draw_scores(0, [skill_name, luck_name], palette.muted)
        canvas.write(x, 0, coach_name, palette.muted)
        for turn, guess in enumerate(guesses):
            y = (turn + 1) * pitch
            draw_row(canvas, 0, y, plan, _row(boards, turn))
            x = canvas.write(counts, y, number_text(guess["before"]).rjust(digits), palette.muted)
            x = canvas.write(x, y, " → ", palette.muted)
            canvas.write(x, y, number_text(guess["after"]), palette.strong)
            before, after = (
                math.ceil(length * math.log1p(left) / math.log1p(most))
                for left in (guess["before"], guess["after"])
            )
            canvas.write(chart, y, ("▆" if palette.coloured else "░") * before, palette.faint)
            canvas.write(chart, y, "▆" * after, palette.faces["correct"].edge)
            scores = ["–" if n is None else str(n) for n in (guess["skill"], guess["luck"])]
            x = draw_scores(y, scores, palette.text)
            if guess["coach"] == guess["guess"]:
                canvas.write(x, y, "✓", palette.good)
            elif guess["coach"] and x + columns(guess["coach"]) <= canvas.width:
                canvas.write(x, y, guess["coach"])


def _row(boards: BoardsView, turn: int) -> Row:
    """A guess's marks or, on several boards, only whether it solved one."""
    grids = boards["grids"]
    line = next(grid["lines"][turn] for grid in grids if grid["lines"][turn:])
    if boards["total"] == 1:
        return line_row(line)
    solved = any(grid["state"] == "solved" and len(grid["lines"]) == turn + 1 for grid in grids)
    return Row([(tile, mark_face("correct" if solved else "absent")) for tile in line["tiles"]])
