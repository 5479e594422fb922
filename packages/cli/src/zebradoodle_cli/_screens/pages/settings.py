"""The settings, each saved as it is changed, and the way to backups and to clearing progress."""

from functools import partial
from typing import NamedTuple

from zebradoodle.documents import View
from zebradoodle_cli._language import say, speak_to, worded
from zebradoodle_cli._screens.context import Context
from zebradoodle_cli._screens.drawing import tiles
from zebradoodle_cli._screens.drawing.canvas import Box, Canvas
from zebradoodle_cli._screens.drawing.chrome import (
    Action,
    choosing,
    draw_choice,
    draw_header,
    going_back,
    sideways,
)
from zebradoodle_cli._screens.drawing.text import columns
from zebradoodle_cli._screens.pages.backups import BackupsPage
from zebradoodle_cli._screens.screen import Page
from zebradoodle_cli._screens.steps import Act, Confirm, Go, Message, Next

_SAMPLE = list(zip("ZEBRA", ["correct", "absent", "present", "absent", "correct"], strict=True))


class _Command(NamedTuple):
    label: str
    about: str
    verb: str
    run: Act


class SettingsPage(Page):
    """Opened from a game, it offers only the difficulties that mean something there."""

    def __init__(self, context: Context, view: View | None = None) -> None:
        super().__init__(context)
        self._offered = self.player.setting_choices()
        if view and view["difficulties"][1:]:
            difficulty = self._offered["difficulty"]
            kept = [*view["difficulties"], difficulty["value"]]
            difficulty["choices"] = {k: v for k, v in difficulty["choices"].items() if k in kept}
        elif view:
            del self._offered["difficulty"]
        self._names = list(self._offered)
        self._at = 0  # counts through the settings, and then the commands

    @property
    def _commands(self) -> list[_Command]:
        backups = say("See the backups of your save, and bring back the games of one.")
        return [
            _Command(
                say("Restore a backup…"), backups, say("open"), partial(BackupsPage, self.context)
            ),
            _Command(say("Clear all progress…"), _clearing(), say("clear"), self._offer_to_clear),
        ] * self.context.saving

    @property
    def _command(self) -> _Command:
        return self._commands[self._at - len(self._names)]

    def actions(self) -> list[Action]:
        if self._at < len(self._names):
            # Passing through a right-to-left language must not turn the keys round.
            back, forward = ("left", "right") if self._names[self._at] == "language" else sideways()
            changing = [
                Action((forward, "enter", " "), lambda: self._cycle(1), say("change"), "←→"),
                Action((back,), lambda: self._cycle(-1)),
            ]
        else:
            changing = [Action(("enter",), self._command.run, self._command.verb)]
        return [
            *choosing(self._step),
            Action(("tab",), lambda: self._step(1)),
            Action(("s-tab",), lambda: self._step(-1)),
            *changing,
            going_back("f2"),
        ]

    def draw_page(self, canvas: Canvas) -> None:
        draw_header(
            canvas,
            say("Settings"),
            say("Shared with the web app") if self.context.saving else say("For this run only"),
        )
        body, palette = self.body(canvas, 68), canvas.palette
        rows = len(self._names) + len(self._commands)
        pitch = 2 if body.height >= 2 * rows + 6 else 1
        below = rows * pitch + (pitch == 1)
        page = self.scrolled(body, min(body.height, below + 7))
        labels = [worded(setting["label"]) for setting in self._offered.values()]
        choices_at = max(map(columns, labels)) + 5
        for at, (name, label) in enumerate(zip(self._names, labels, strict=True)):
            draw_choice(page, at * pitch, label, at == self._at)
            self._draw_choices(
                page.part(Box(choices_at, at * pitch, page.width - choices_at, 1)), name
            )
        for at, command in enumerate(self._commands, len(self._names)):
            end = draw_choice(page, at * pitch, command.label, at == self._at)
            page.on_click(Box(0, at * pitch, end, 1), command.run)
        is_setting = self._at < len(self._names)
        about = self._offered[self._names[self._at]]["about"] if is_setting else self._command.about
        page.paragraph(2, below, worded(about), palette.muted, 3)
        if page.height >= below + 6:
            tiles.draw_tiles(page, 2, below + 3, tiles.MEDIUM, _SAMPLE)

    def _draw_choices(self, canvas: Canvas, name: str) -> None:
        palette, choices = canvas.palette, worded(self._offered[name]["choices"])
        current = self._value(name)
        if (
            name == "language"
            or sum(columns(label) + 3 for label in choices.values()) > canvas.width
        ):
            parts = ["‹ ", choices.get(current, current), " ›"]
            end = canvas.spans(0, 0, [(part, palette.strong) for part in parts])
            canvas.on_click(Box(0, 0, end, 1), partial(self._cycle, 1, name))
            return
        x = 0
        for value, label in choices.items():
            style = palette.chosen if value == current else palette.muted
            x = canvas.button(x, 0, f" {label} ", style, partial(self._change, name, value)) + 1

    def _value(self, name: str) -> str:
        return str(dict(self.context.settings)[name])

    def _step(self, step: int) -> None:
        self._at = (self._at + step) % (len(self._names) + len(self._commands))

    def _cycle(self, step: int, name: str | None = None) -> None:
        name = name or self._names[self._at]
        values = list(self._offered[name]["choices"])
        current = self._value(name)  # It may be a language whose catalogue has gone.
        at = values.index(current) + step if current in values else 0
        self._change(name, values[at % len(values)])

    def _change(self, name: str, value: str) -> None:
        self._at = self._names.index(name)
        self.context.settings = self.player.settings(**{name: value})
        speak_to(self.player)

    def _offer_to_clear(self) -> Next:
        return Confirm(say("Clear all progress?"), _clearing(), say("yes, clear it"), self._clear)

    def _clear(self) -> Next:
        cleared = self.context.service.saves.clear()
        self.context.undo = cleared["backup"]
        undo = say("Press {key} to undo it.", key="U") if cleared["backup"] else ""
        return [Go.HOME, Message(f"{worded(cleared['message'])} {undo}")]


def _clearing() -> str:
    return say("Every game, streak and figure goes, in the browser too. A backup is made first.")
