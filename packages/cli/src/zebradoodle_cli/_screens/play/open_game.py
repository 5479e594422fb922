"""A game while it is open: the latest view of it, the typing, and the board in focus."""

from zebradoodle._service import Service, StaleTurnError
from zebradoodle._service.documents import View
from zebradoodle_cli._screens.play.frame import is_open
from zebradoodle_cli._screens.play.typing import Typing


class OpenGame:
    def __init__(self, service: Service, view: View, typed: str) -> None:
        self._games = service.games
        self.view = view
        self.before = view  # as it was before the latest guess
        self.keyboard = self._games.keyboard(view["id"])
        self.typing = Typing(view["width"], self.keyboard["spellings"], typed)
        self.refusal: str | None = None  # to a full row, before it is entered
        self.focus = self.focus_before = 0
        self._settle_focus()

    @property
    def playing(self) -> bool:
        return self.view["status"] == "playing"

    def type(self, char: str) -> str | None:
        """Returns the reason, if `char` is no symbol here."""
        self._settle_focus()
        before = self.typing.text
        foreign = self.typing.add(char)
        if self.typing.text != before:
            self.check()
        return foreign and self._ask(foreign)

    def paste(self, text: str) -> str | None:
        """Add `text` to the row, or put it in the row's place if it is a whole guess."""
        self._settle_focus()
        symbols = self.typing.read(text[:1000])
        if symbols is None:
            return self._ask(text[:1000])
        row = symbols if len(symbols) >= self.view["width"] else self.typing.text + symbols
        if len(row) > self.view["width"]:
            return self._ask(row)
        self.retype(row)
        return None

    def retype(self, text: str) -> None:
        self.typing.replace(text)
        self.check()

    def check(self) -> None:
        self.refusal = None
        if self.typing.full and self.playing:
            self.refusal = self._ask(self.typing.text)

    def enter(self) -> str | None:
        """Play the row. Returns the reason if it was not played."""
        try:
            view = self._games.guess(self.view["id"], self.typing.text, len(self.view["guesses"]))
        except StaleTurnError as error:
            self.catch_up()
            return str(error)
        if not view["error"]:
            self.typing.replace("")
        self._show({**view, "error": None})
        return view["error"]

    def give_up(self) -> None:
        self._show(self._games.give_up(self.view["id"]))

    def catch_up(self) -> None:
        self._show(self._games.view(self.view["id"]))

    def rearrange_keys(self) -> None:
        self.keyboard = self._games.keyboard(self.view["id"])

    def focus_on(self, index: int) -> None:
        self.focus = index % len(self.view["boards"])

    def next_board(self, step: int) -> None:
        """Move to the next board that is open, or to the very next if the game is over."""
        boards = self.view["boards"]
        order = [(self.focus + step * (n + 1)) % len(boards) for n in range(len(boards))]
        self.focus = next((at for at in order if is_open(boards[at]) or not self.playing), order[0])

    def _show(self, view: View) -> None:
        seen, self.view = self.view, view
        if view["guesses"] != seen["guesses"]:
            self.before, self.focus_before = seen, self.focus
            self._settle_focus()
        if view != seen:
            self.check()

    def _settle_focus(self) -> None:
        """Keep the focus, and so the keys, on a board that has the latest guess."""
        boards, turns = self.view["boards"], len(self.view["guesses"])
        order = [*range(self.focus, len(boards)), *range(self.focus)]
        self.focus = max(
            order, key=lambda at: (is_open(boards[at]), len(boards[at]["rows"]) == turns)
        )

    def _ask(self, text: str) -> str | None:
        return self._games.refusal(self.view["id"], text)
