"""A game while it is open: the latest view of it, the typing, and the board in focus."""

from zebradoodle import Player
from zebradoodle.documents import View
from zebradoodle_cli._language import worded
from zebradoodle_cli._private import StaleTurnError
from zebradoodle_cli._reading import completions, is_open, shows_all
from zebradoodle_cli._screens.play.typing import Typing


class OpenGame:
    """`focus` is an index into the view's boards, and always one of those that are shown."""

    def __init__(self, player: Player, view: View, typed: str) -> None:
        self._player = player
        self.view = view
        self.before = view  # as it was before the latest guess
        self.keyboard = player.keyboard(view["id"])
        self.typing = Typing(player, view, self.keyboard, typed if self.playing else "")
        self.focus = self.focus_before = view["shown"][0]
        self._choice = ("", 0)  # a typed word, and which of its completions is chosen
        self._settle_focus()

    @property
    def playing(self) -> bool:
        return self.view["status"] == "playing"

    @property
    def refusal(self) -> str | None:
        """Why a full row would be refused, before it is entered."""
        return self.typing.refusal if self.playing and self.typing.full else None

    @property
    def completions(self) -> list[str]:
        """The guesses that the typing may lead to, from the chosen one on."""
        word = self.typing.word
        found = completions(self.keyboard["completions"], word, self.view) if self.playing else []
        if found in ([], [word]):
            return []
        at = self._choice[1] % len(found) if self._choice[0] == word else 0
        return found[at:] + found[:at]

    def choose_completion(self, step: int) -> None:
        word, at = self._choice
        self._choice = self.typing.word, (at if word == self.typing.word else 0) + step

    def complete(self) -> None:
        self.typing.replace(self.completions[0])

    def type(self, char: str) -> str | None:
        """Returns the reason, if there is no key for `char`."""
        self._settle_focus()
        return self.typing.add(char)

    def paste(self, text: str) -> str | None:
        """Returns the reason, if `text` does not go in the row."""
        self._settle_focus()
        return self.typing.paste(text)

    def enter(self) -> str | None:
        """Play the row. Returns the reason if it was not played.

        The start of a guess is completed, and is played too if it could only be one thing.
        """
        if self.typing.refusal and (choices := self.completions):
            self.complete()
            if choices[1:]:
                return None
        text, turn = self.typing.finished_text(), len(self.view["guesses"])
        try:
            view = self._player.guess(self.view["id"], text, turn=turn)
        except StaleTurnError as error:
            self.catch_up()
            return worded(error)
        if not view["error"]:
            self.typing.replace("")
        self._show({**view, "error": None, "error_code": None})
        return view["error"]

    def give_up(self) -> None:
        self._show(self._player.give_up(self.view["id"]))

    def catch_up(self) -> None:
        self._show(self._player.view(self.view["id"]))

    def rearrange_keys(self) -> None:
        self.keyboard = self._player.keyboard(self.view["id"])

    def focus_on(self, index: int) -> None:
        self.focus = index

    def move_focus(self, step: int) -> None:
        shown = self.view["shown"]
        self.focus = shown[(shown.index(self.focus) + step) % len(shown)]

    def next_board(self, step: int) -> None:
        """Move to the next board that is open, or to the very next if the game is over."""
        boards, order = self.view["boards"], self._from_focus()
        order = [*order[1:][::step], self.focus]
        self.focus = next((at for at in order if is_open(boards[at]) or not self.playing), order[0])

    def _show(self, view: View) -> None:
        seen, self.view = self.view, view
        if view["guesses"] != seen["guesses"]:
            self.before, self.focus_before = seen, self.focus
            if not shows_all(view):
                self.focus = view["shown"][0]  # The boards have been ranked afresh.
            self._settle_focus()
        if self.typing.text and view != seen:
            self.typing.replace(self.typing.text)

    def _from_focus(self) -> list[int]:
        shown = self.view["shown"]
        at = shown.index(self.focus)
        return shown[at:] + shown[:at]

    def _settle_focus(self) -> None:
        """Keep the focus, and so the keys, on a board that has the latest guess."""
        boards, turns = self.view["boards"], len(self.view["guesses"])
        self.focus = max(
            self._from_focus(),
            key=lambda at: (is_open(boards[at]), len(boards[at]["rows"]) == turns),
        )
