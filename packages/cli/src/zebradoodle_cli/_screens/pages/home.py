"""Today at a glance, and the way to every mode."""

from functools import partial
from typing import Literal

from zebradoodle.documents import Card, Home
from zebradoodle_cli._language import (
    date_text,
    say,
    speak_to,
    worded,
)
from zebradoodle_cli._screens.context import Context
from zebradoodle_cli._screens.drawing import tiles
from zebradoodle_cli._screens.drawing.canvas import Box, Canvas, Span
from zebradoodle_cli._screens.drawing.captions import countdown
from zebradoodle_cli._screens.drawing.chrome import Action
from zebradoodle_cli._screens.drawing.text import clipped, columns, wrapped
from zebradoodle_cli._screens.pages.home_list import Heading, HiddenModes, Line, lines_for
from zebradoodle_cli._screens.pages.mode_line import KINDS, Kind, draw_mode_line, widths_of
from zebradoodle_cli._screens.screen import Page
from zebradoodle_cli._screens.steps import (
    Go,
    Message,
    Next,
    ShowGame,
    ShowResults,
    ShowRules,
    ShowSettings,
    ShowStats,
)

_STRIPES = ("stripe", "other stripe", "stripe", "other stripe", "stripe")
_DOODLE = ("correct", "present", "present", "correct", "correct", "correct")
_NAME = tuple(zip("ZEBRADOODLE", _STRIPES + _DOODLE, strict=True))
_NAME_SIZES = {30: tiles.LARGE._replace(gap=1), 18: tiles.MEDIUM, 0: tiles.SMALL}  # by height
_DESCRIPTION_ROWS = 2
_LONGEST_SEARCH = 40


class HomePage(Page):
    def __init__(self, context: Context, mode: str | None) -> None:
        super().__init__(context)
        self._home: Home | None = None  # Read only once it is to be shown.
        self._mode = mode  # The choice is kept by name, since playing reorders the list.
        self._kind = KINDS[0]
        self._search: str | None = None
        self._unfolded = False
        self._player_name: str | None = None

    @property
    def _lines(self) -> list[Line]:
        cards = self._home["cards"] if self._home else []
        return lines_for(cards, self._search or "", self._unfolded)

    @property
    def _choices(self) -> list[Card | HiddenModes]:
        return [line for line in self._lines if not isinstance(line, Heading)]

    @property
    def _chosen(self) -> int:
        names = list(map(_name, self._choices))
        return names.index(self._mode) if self._mode in names else 0

    def refresh(self) -> bool:
        before = self._home, self._player_name
        self._home, self._player_name = self.player.home(), self.context.player_name()
        return before != (self._home, self._player_name)

    def actions(self) -> list[Action]:
        choices = self._choices
        total, chosen = len(choices), choices[self._chosen] if choices else None
        jumps = {"pageup": -10, "pagedown": 10, "home": -total, "end": total}
        moving = [
            Action(
                ("down",), lambda: self._choose((self._chosen + 1) % total), say("choose"), "↑↓←→"
            ),
            Action(("up",), lambda: self._choose((self._chosen - 1) % total)),
            *(Action((key,), partial(self._jump, step)) for key, step in jumps.items()),
            Action(("left", "right", "tab", "s-tab"), self._switch_kind),
        ] * bool(total)
        if self._search is not None:
            return self._search_actions(chosen, moving)
        leaving = [
            Action(("o", "f2"), ShowSettings, say("settings")),
            Action(("q",), lambda: Go.QUIT, say("quit")),
        ]
        search = Action(("/",), partial(self._search_for, ""), say("search"))
        if chosen is None:
            return leaving
        if isinstance(chosen, HiddenModes):
            unfold = Action(("enter", " "), self._unfold, say("show them"))
            return [*self._offers(), unfold, *moving, search, *leaving]
        mode, place = chosen["name"], chosen["place"]
        return [
            *self._offers(),
            Action(("enter", " "), lambda: self._play(mode, self._kind), say("play")),
            *self._player_actions(mode),
            search,
            Action(("d",), lambda: self._play(mode, "daily")),
            Action(("p",), lambda: self._play(mode, "practice")),
            Action(("s",), lambda: ShowStats(mode), say("stats")),
            Action(("?", "h", "f1"), lambda: ShowRules(mode), say("help")),
            leaving[0],
            Action(
                ("+", "="),
                partial(self._place, chosen, "pinned"),
                say("unpin") if place == "pinned" else say("pin"),
            ),
            Action(
                ("-",),
                partial(self._place, chosen, "hidden"),
                say("show") if place == "hidden" else say("hide"),
            ),
            *moving,
            leaving[1],
        ]

    def type(self, text: str) -> None:
        if self._search is not None:
            self._search_for((self._search + text)[:_LONGEST_SEARCH])

    def paste(self, text: str) -> None:
        self.type(text.strip())

    def wheel(self, step: int) -> None:
        self._jump(step)

    def draw_page(self, canvas: Canvas) -> None:
        if not self._home:
            return
        if self._player_name:
            name = clipped(self._player_name, canvas.width - 12)
            canvas.spans(
                1, 0, [(say("Player") + " ", canvas.palette.muted), (name, canvas.palette.strong)]
            )
            canvas.on_click(Box(0, 0, canvas.width, 1), lambda: Go.PLAYERS)
            canvas = canvas.part(Box(0, 1, canvas.width, canvas.height - 1))
        canvas = canvas.column(88 if canvas.width > 100 else 76)
        notes, palette = _notes(canvas, self._home), canvas.palette
        # The list as it is with no search decides the layout, which so stays still while typing.
        total = max(len(self._lines), len(lines_for(self._home["cards"], "", self._unfolded)))
        around = _DESCRIPTION_ROWS + len(notes) + 5
        size = next(
            size
            for height, size in _NAME_SIZES.items()
            if not height
            or (
                canvas.height > max(height, size.height + around + min(total, 20) - 1)
                and size.across(len(_NAME)) <= canvas.width
            )
        )
        above, room = size.height + 3, canvas.height - size.height - around
        pitch = 2 if 2 * total <= room else 1
        listed = max(1, min(room, total * pitch))
        y = max(0, room - listed) // 2

        tiles.draw_tiles(canvas, (canvas.width - size.across(len(_NAME))) // 2, y, size, _NAME)
        if self._search is None:
            canvas.centre(y + size.height + 1, _today(self._home, canvas.width), palette.muted)
        else:
            search = [
                (say("Search:") + " ", palette.muted),
                (self._search, palette.strong),
                (" ", palette.chosen),
            ]
            canvas.spans(2, y + size.height + 1, search)
        self._draw_modes(canvas.part(Box(0, y + above, canvas.width, listed)), pitch)
        y += above + listed + 1
        for row, line in enumerate(wrapped(self._about(), canvas.width, _DESCRIPTION_ROWS), y):
            canvas.centre(row, line, palette.muted)
        for row, (line, style) in enumerate(notes, y + _DESCRIPTION_ROWS):
            canvas.centre(row, line, style)

    def _about(self) -> str:
        if not (choices := self._choices):
            return say("No mode matches.") if self._search else say("No mode is installed.")
        chosen = choices[self._chosen]
        return "" if isinstance(chosen, HiddenModes) else worded(chosen["description"])

    def _draw_modes(self, canvas: Canvas, pitch: int) -> None:
        lines, choices, palette = self._lines, self._choices, canvas.palette
        if not choices:
            return
        chosen = choices[self._chosen]
        at = lines.index(chosen)
        height = max(canvas.height, len(lines) * pitch)
        self.scrolled(canvas, height, keep=max(0, at - 1) * pitch)  # Its heading stays in sight.
        canvas = self.scrolled(canvas, height, keep=at * pitch)
        widths = widths_of([choice for choice in choices if isinstance(choice, dict)], palette)
        for at, line in enumerate(lines):
            if not canvas.shows(at * pitch):
                continue
            box = Box(0, at * pitch, canvas.width - 1, 1)
            if isinstance(line, Heading):
                x = canvas.write(0, box.y, clipped(worded(line.text), box.width - 2), palette.muted)
                canvas.write(x + 1, box.y, "─" * (box.width - x - 1), palette.faint)
            elif isinstance(line, HiddenModes):
                canvas.write(0, box.y, "▸" * (line == chosen), palette.good)
                text = say("{count:,} hidden mode", "{count:,} hidden modes", count=line.total)
                canvas.write(2, box.y, f"{text}…", palette.muted)
                canvas.on_click(box, self._unfold)
            else:
                canvas.on_click(box, partial(self._choose, choices.index(line)))
                kind = self._kind if line is chosen else None
                play = partial(self._play, line["name"])
                draw_mode_line(canvas.part(box), line, kind, widths, play)

    def _player_actions(self, mode: str) -> list[Action]:
        """Someone who plays alone is not shown them."""
        listed = bool(self._player_name)
        return [
            Action(("w",), lambda: Go.PLAYERS, say("who") * listed),
            Action(("t",), lambda: ShowResults(mode), say("results") * listed),
        ] * self.context.saving

    def _offers(self) -> list[Action]:
        offers = []
        if self._home and self._home["restorable"]:
            offers.append(Action(("r",), self._restore, say("restore")))
            offers.append(Action(("x",), self._dismiss_offer, say("dismiss")))
        if self.context.undo:
            offers.append(Action(("u",), self._undo, say("undo")))
        for card in _overdue(self._home)[:1] if self._home else ():
            play = partial(self._play, card["name"], "daily", card["overdue"])
            offers.append(Action(("y",), play, say("yesterday")))
        return offers

    def _search_actions(
        self, chosen: Card | HiddenModes | None, moving: list[Action]
    ) -> list[Action]:
        """Letters go to the search, so no letter is an action."""
        search = self._search or ""
        actions = [
            *moving,
            Action(
                ("backspace", "delete"), partial(self._search_for, search[:-1] if search else None)
            ),
            Action(("c-u", "c-w"), partial(self._search_for, "")),
            Action(("escape",), self._end_search, say("end search")),
        ]
        if not isinstance(chosen, dict):
            return actions
        play = Action(("enter",), lambda: self._play(chosen["name"], self._kind), say("play"))
        return [play, Action(("f1",), lambda: ShowRules(chosen["name"]), say("help")), *actions]

    def _search_for(self, search: str | None) -> None:
        self._search = search
        if search:
            self._mode = None

    def _end_search(self) -> None:
        """The mode that was found stays chosen, so that it can be pinned or its stats seen."""
        if choices := self._choices:
            chosen = choices[self._chosen]
            self._mode = _name(chosen)
            self._unfolded |= isinstance(chosen, dict) and chosen["place"] == "hidden"
        self._search = None

    def _choose(self, at: int) -> None:
        self._mode = _name(self._choices[at])

    def _jump(self, step: int) -> None:
        if total := len(self._choices):
            self._choose(max(0, min(self._chosen + step, total - 1)))

    def _switch_kind(self) -> None:
        self._kind = KINDS[self._kind == KINDS[0]]

    def _unfold(self) -> None:
        at, self._unfolded = len(self._choices) - 1, True
        self._choose(at)

    def _place(self, card: Card, place: Literal["pinned", "hidden"]) -> Next:
        """Put `card` in that place, or take it out if it is there."""
        choices, at = self._choices, self._chosen
        hiding = place == "hidden" != card["place"]
        self.player.place(card["name"], "listed" if card["place"] == place else place)
        self.refresh()
        # The choice stays where it was, so that several can be hidden in a row.
        following = [*choices[at + 1 :], *choices[:at][::-1], card]
        self._mode = _name(following[0] if hiding else card)
        return (
            Message(say("{title} is now hidden, at the end of the list.", title=card["title"]))
            if hiding
            else None
        )

    def _play(self, mode: str, kind: Kind, date: str | None = None) -> Next:
        view = self.player.start(mode, kind, date=date)
        self._mode, self._kind = mode, kind
        if self._search is not None:
            self._end_search()
        return ShowGame(view)

    def _restore(self, backup: str | None = None) -> Next:
        outcome = self.context.service.saves.restore(backup)
        self.context.settings = self.player.settings()
        speak_to(self.player)
        self.refresh()
        return Message(outcome)

    def _undo(self) -> Next:
        outcome = self._restore(self.context.undo)
        self.context.undo = None
        return outcome

    def _dismiss_offer(self) -> None:
        self.context.service.saves.dismiss_offer()
        self.refresh()


def _name(choice: Card | HiddenModes) -> str:
    return "" if isinstance(choice, HiddenModes) else choice["name"]


def _today(home: Home, width: int) -> str:
    date = date_text(home["date"], "weekday")
    daily = say(
        "Daily #{number:,} · next in {time}",
        number=home["number"],
        time=countdown(home["seconds_left"]),
    )
    return f"{date} · {daily}" if columns(date + daily) + 3 <= width else daily


def _overdue(home: Home) -> list[Card]:
    return [card for card in home["cards"] if card["overdue"]]


def _notes(canvas: Canvas, home: Home) -> list[Span]:
    """Lines on the plugins that were skipped, a daily left over, and backups."""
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
    each = most // max(1, len(problems))
    notes = [(line, palette.bad) for text in problems for line in wrapped(text, canvas.width, each)]
    notes += [
        (line, palette.bad) for line in wrapped(worded(home["backup_error"]) or "", canvas.width, 3)
    ]
    for card in _overdue(home)[:1]:
        nudge = say(
            "Yesterday's {title} counts until midnight. Press {key} to finish it.",
            title=card["title"],
            key="Y",
        )
        notes += [(line, palette.strong) for line in wrapped(nudge, canvas.width)]
    if date := home["restorable"]:
        offer = say(
            "There is a backup of {date}. Press {yes} to restore it, or {no} to go without.",
            date=date_text(date),
            yes="R",
            no="X",
        )
        notes += [(line, palette.strong) for line in wrapped(offer, canvas.width)]
    return notes
