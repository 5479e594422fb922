"""Today at a glance, and the way to every mode."""

from functools import partial
from typing import Literal

from zebradoodle.documents import Card, Home
from zebradoodle_cli._language import date_text, say, worded
from zebradoodle_cli._screens.context import Context
from zebradoodle_cli._screens.drawing import tiles
from zebradoodle_cli._screens.drawing.canvas import Box, Canvas, Span
from zebradoodle_cli._screens.drawing.captions import countdown
from zebradoodle_cli._screens.drawing.chrome import Action, choosing
from zebradoodle_cli._screens.drawing.text import clipped, columns, wrapped
from zebradoodle_cli._screens.drawing.text_field import TextField
from zebradoodle_cli._screens.pages.home_lines import Kind, draw_lines, kinds_of
from zebradoodle_cli._screens.pages.home_list import HiddenModes, ModeList
from zebradoodle_cli._screens.pages.lessons import LessonsPage
from zebradoodle_cli._screens.pages.players import PlayersPage
from zebradoodle_cli._screens.pages.results import ResultsPage
from zebradoodle_cli._screens.pages.rules import RulesPage
from zebradoodle_cli._screens.pages.settings import SettingsPage
from zebradoodle_cli._screens.pages.stats import StatsPage
from zebradoodle_cli._screens.screen import Page
from zebradoodle_cli._screens.steps import Go, Message, Next, ShowGame

_STRIPES = ("stripe", "other stripe", "stripe", "other stripe", "stripe")
_DOODLE = ("correct", "present", "present", "correct", "correct", "correct")
_NAME = tuple(zip("ZEBRADOODLE", _STRIPES + _DOODLE, strict=True))
_NAME_SIZES = {30: tiles.LARGE._replace(gap=1), 18: tiles.MEDIUM}  # by height
_ROWS_FOR_ADVICE = 20
_DESCRIPTION_ROWS = 2


class HomePage(Page):
    def __init__(self, context: Context, mode: str | None) -> None:
        super().__init__(context)
        self._home: Home | None = None  # Read only once it is to be shown.
        self._modes = ModeList(self.player, mode)
        self._wanted: Kind = "daily"
        self._player_name: str | None = None

    @property
    def _kind(self) -> Kind:
        """The game that Enter starts."""
        return self._wanted if self._wanted in self._kinds() else "daily"

    def _kinds(self) -> list[Kind]:
        chosen = self._modes.chosen
        return kinds_of(chosen) if isinstance(chosen, dict) else ["daily", "practice"]

    def refresh(self) -> bool:
        before = self._home, self._player_name
        self._home, self._player_name = self.player.home(), self.context.player_name()
        self._modes.show(self._home["cards"])
        return before != (self._home, self._player_name)

    def actions(self) -> list[Action]:
        chosen = self._modes.chosen
        if self._modes.search:
            return self._search_actions(self._modes.search)
        settings = Action(("o", "f2"), partial(SettingsPage, self.context), say("settings"))
        quit_ = Action(("q",), lambda: Go.QUIT, say("quit"))
        search = Action(("/",), self._modes.begin_search, say("search"))
        if chosen is None:
            return [settings, quit_]
        if isinstance(chosen, HiddenModes):
            unfold = Action(("enter", " "), self._modes.unfold, say("show them"))
            return [*self._offers(), unfold, *self._moving(), search, settings, quit_]
        mode = chosen["name"]
        pin = say("unpin") if chosen["place"] == "pinned" else say("pin")
        hide = say("show") if chosen["place"] == "hidden" else say("hide")
        return [
            *self._offers(),
            Action(("enter", " "), lambda: self._play(mode, self._kind), say("play")),
            *[Action(("l",), lambda: self._play(mode, "lesson"), say("lesson"))]
            * chosen["lessons"],
            *self._player_actions(mode),
            search,
            Action(("d",), lambda: self._play(mode, "daily")),
            Action(("p",), lambda: self._play(mode, "practice")),
            Action(("s",), partial(StatsPage, self.context, mode), say("stats")),
            Action(("?", "h", "f1"), partial(self._help, mode), say("help")),
            settings,
            Action(("+", "="), partial(self._place, chosen, "pinned"), pin),
            Action(("-",), partial(self._place, chosen, "hidden"), hide),
            *self._moving(),
            quit_,
        ]

    def type(self, text: str) -> None:
        if self._modes.search is not None:
            self._modes.search.type(text)

    def paste(self, text: str) -> None:
        self.type(text.strip())

    def wheel(self, step: int) -> None:
        self._modes.jump(step)

    def draw_page(self, canvas: Canvas) -> None:
        if not self._home:
            return
        modes, palette = self._modes, canvas.palette
        if self._player_name:
            name = clipped(self._player_name, canvas.width - 12)
            canvas.spans(1, 0, [(say("Player") + " ", palette.muted), (name, palette.strong)])
            canvas.on_click(Box(0, 0, canvas.width, 1), partial(PlayersPage, self.context))
            canvas = canvas.part(Box(0, 1, canvas.width, canvas.height - 1))
        canvas = canvas.column(88 if canvas.width > 100 else 76)
        notes = _notes(canvas, self._home)
        around = _DESCRIPTION_ROWS + len(notes) + 5
        size = _name_size(canvas, around + min(modes.height, 20))
        above, room = size.height + 3, canvas.height - size.height - around
        pitch = 2 if 2 * modes.height <= room else 1
        listed = max(1, min(room, modes.height * pitch))
        y = max(0, room - listed) // 2

        tiles.draw_tiles(canvas, (canvas.width - size.across(len(_NAME))) // 2, y, size, _NAME)
        if modes.search is None:
            canvas.centre(y + size.height + 1, _today(self._home, canvas.width), palette.muted)
        else:
            x = canvas.write(2, y + size.height + 1, say("Search:") + " ", palette.muted)
            modes.search.draw(canvas, x, y + size.height + 1)
        self._draw_modes(canvas.part(Box(0, y + above, canvas.width, listed)), pitch)
        y += above + listed + 1
        canvas.centred_paragraph(y, self._about(), palette.muted, _DESCRIPTION_ROWS)
        for row, (line, style) in enumerate(notes, y + _DESCRIPTION_ROWS):
            canvas.centre(row, line, style)

    def _about(self) -> str:
        if (chosen := self._modes.chosen) is None:
            return say("No mode matches.") if self._modes.search else say("No mode is installed.")
        return "" if isinstance(chosen, HiddenModes) else worded(chosen["description"])

    def _draw_modes(self, canvas: Canvas, pitch: int) -> None:
        if chosen := self._modes.chosen:
            at = self._modes.lines.index(chosen)
            height = max(canvas.height, len(self._modes.lines) * pitch)
            self.scrolled(canvas, height, keep=max(0, at - 1) * pitch)  # to show its heading too
            page = self.scrolled(canvas, height, keep=at * pitch)
            draw_lines(page, self._modes, pitch, self._kind, self._play)

    def _moving(self) -> list[Action]:
        total = len(self._modes.choices)
        jumps = {"pageup": -10, "pagedown": 10, "home": -total, "end": total}
        down, up = choosing(self._modes.step)
        return [
            down._replace(shown_as="↑↓←→"),
            up,
            *(Action((key,), partial(self._modes.jump, step)) for key, step in jumps.items()),
            Action(("right", "tab"), partial(self._switch_kind, 1)),
            Action(("left", "s-tab"), partial(self._switch_kind, -1)),
        ] * bool(total)

    def _player_actions(self, mode: str) -> list[Action]:
        """Someone who plays alone is not shown them."""
        listed = bool(self._player_name)
        return [
            Action(("w",), partial(PlayersPage, self.context), say("who") * listed),
            Action(("t",), partial(ResultsPage, self.context, mode), say("results") * listed),
        ] * self.context.saving

    def _offers(self) -> list[Action]:
        offers = []
        if self._home and self._home["loss"]:
            offers.append(Action(("x",), self._dismiss_loss, say("dismiss")))
        if undo := self.context.undo:
            offers.append(Action(("u",), partial(self._restore, undo), say("undo")))
        if self._home and (card := _overdue(self._home)):
            play = partial(self._play, card["name"], "daily", card["overdue"])
            offers.append(Action(("y",), play, say("yesterday")))
        if self._home and (text := self._home["share"]):
            offers.append(
                Action(("c",), partial(self.context.share, "today", text), say("share today"))
            )
        return offers

    def _help(self, mode: str) -> Next:
        keys = {
            "D, P": say("Play the daily, or a practice puzzle."),
            "/": say("Search the modes."),
            "+": say("Pin this mode to the top of the list, or unpin it."),
            "-": say("Hide this mode, or show it again."),
            "S": say("Stats, and the dailies of past days."),
            "O": say("Settings."),
        }
        return RulesPage(self.context, mode, keys)

    def _search_actions(self, field: TextField) -> list[Action]:
        """Letters go to the search, so no letter is an action."""
        modes, chosen = self._modes, self._modes.chosen
        actions = [
            *self._moving(),
            *([] if field.text else [Action(("backspace",), modes.end_search)]),
            *field.actions(),
            Action(("escape",), modes.end_search, say("end search")),
        ]
        if not isinstance(chosen, dict):
            return actions
        play = Action(("enter",), lambda: self._play(chosen["name"], self._kind), say("play"))
        return [play, Action(("f1",), partial(self._help, chosen["name"]), say("help")), *actions]

    def _switch_kind(self, step: int) -> None:
        kinds = self._kinds()
        self._wanted = kinds[(kinds.index(self._kind) + step) % len(kinds)]

    def _place(self, card: Card, place: Literal["pinned", "hidden"]) -> Next:
        """Put `card` in that place, or take it out if it is there."""
        taking_out = card["place"] == place
        self.player.place(card["name"], "listed" if taking_out else place)
        message = None
        if place == "hidden" and not taking_out:
            self._modes.leave_choice()  # so that several can be hidden in a row
            text = say("{title} is now hidden, at the end of the list.", title=card["title"])
            message = Message(text)
        else:
            self._modes.choose(card["name"])
        self.refresh()
        return message

    def _play(self, mode: str, kind: Kind, date: str | None = None) -> Next:
        step: Next
        if kind != "lesson":
            step = ShowGame(self.player.start(mode, kind, date=date))
        elif len(lessons := self.player.lessons(mode)) > 1:
            step = LessonsPage(self.context, mode, lessons)
        else:
            step = ShowGame(self.player.start(mode, lesson=True))
        self._modes.choose(mode)
        self._wanted = kind
        if self._modes.search is not None:
            self._modes.end_search()
        return step

    def _restore(self, backup: str) -> Next:
        message = self.context.restore(backup)
        self.refresh()
        return message

    def _dismiss_loss(self) -> None:
        self.context.service.saves.dismiss_loss()
        self.refresh()


def _name_size(canvas: Canvas, rows: int) -> tiles.TileSize:
    """The largest tiles for the name that leave `rows` for the rest."""
    for least, size in _NAME_SIZES.items():
        tall_enough = canvas.height > least and canvas.height >= size.height + rows
        if tall_enough and size.across(len(_NAME)) <= canvas.width:
            return size
    return tiles.SMALL


def _today(home: Home, width: int) -> str:
    date = date_text(home["date"], "weekday")
    daily = say(
        "Daily #{number:,} · next in {time}",
        number=home["number"],
        time=countdown(home["seconds_left"]),
    )
    return f"{date} · {daily}" if columns(date + daily) + 3 <= width else daily


def _overdue(home: Home) -> Card | None:
    return next((card for card in home["cards"] if card["overdue"]), None)


def _notes(canvas: Canvas, home: Home) -> list[Span]:
    """Lines on skipped plugins, carried streaks, yesterday's daily and backups."""
    palette, problems = canvas.palette, worded(home["problems"])
    most = max(1, min(6, (canvas.height - 14) // 2))
    if len(problems) > most:
        more = say(
            "Skipped {count} plugin in all: see {command}",
            "Skipped {count} plugins in all: see {command}",
            count=len(problems),
            command="zebradoodle plugins list",
        )
        problems = [*problems[: most - 1], more]
    notes: list[Span] = []

    def add(text: str | None, style: str, most: int | None = None) -> None:
        notes.extend((line, style) for line in wrapped(worded(text) or "", canvas.width, most))

    for problem in problems:
        add(problem, palette.bad, most // len(problems))
    add(home["backup_error"], palette.bad, 3)
    if any(card["carried"] for card in home["cards"] if card["place"] != "hidden"):
        add("* " + say("The streak includes days from another game."), palette.muted)
    if any(card["own"] for card in home["cards"]):
        add(home["progress"], palette.strong)
    elif canvas.height >= _ROWS_FOR_ADVICE:
        add(home["more_games"], palette.muted)
    if card := _overdue(home):
        nudge = say(
            "Yesterday's {title} counts until midnight. Press {key} to finish it.",
            title=card["title"],
            key="Y",
        )
        add(nudge, palette.strong)
    add(home["loss"], palette.strong)
    return notes
