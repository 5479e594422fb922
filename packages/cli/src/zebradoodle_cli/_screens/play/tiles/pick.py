"""Picking tiles, and then submitting them or choosing what to do with them."""

from functools import partial
from typing import cast

from zebradoodle.documents import PickView
from zebradoodle_cli._language import say, worded
from zebradoodle_cli._reading import folded
from zebradoodle_cli._screens.drawing.canvas import Canvas
from zebradoodle_cli._screens.drawing.chrome import Action, key_name
from zebradoodle_cli._screens.drawing.text import clipped, clusters
from zebradoodle_cli._screens.play.tiles.pointing import PointingStage
from zebradoodle_cli._screens.steps import Next


class PickStage(PointingStage):
    """Where a move names one tile, that is the one at the cursor."""

    _kept = False  # whether the picks are still those of a wrong move
    _listing = False  # whether a comma or a space ended the last name

    @property
    def _pick(self) -> PickView:
        return cast("PickView", self.view["scene"]["input"])

    @property
    def most(self) -> int:
        return self._pick["most"]

    def deal(self) -> None:
        super().deal()
        # Places say nothing of what they spell, so that has a line of its own.
        self.field_height = int(self.most > 1 and self.separator == " ")

    def draw_field(self, canvas: Canvas) -> None:
        if self.field_height:
            texts = [worded(tile["text"]) for tile in self.picked]
            gap = " " if any(clusters(text)[1:] for text in texts) else ""
            canvas.centre(0, clipped(gap.join(texts), canvas.width), canvas.palette.strong)

    def moves(self) -> list[Action]:
        switching = [
            Action(("tab",), partial(self.choose, 1), say("action")),
            Action(("s-tab",), partial(self.choose, -1)),
        ]
        picks_at_once = self.most == 1 and not self._pick["actions"]
        return [
            *([Action(("enter",), self.enter, say("pick"))] if picks_at_once else []),
            *self.pointing(say("pick") if self.most > 1 else ""),
            *(switching if self._pick["actions"][1:] else []),
        ]

    def buttons(self) -> list[Action]:
        own = [
            Action((), partial(self._play, action["move"]), worded(action["label"]), key.upper())
            for action, key in zip(self._pick["actions"], self._action_keys(), strict=True)
        ]
        if self.most > 1 and not own:
            own.append(Action(("enter",), self._play, say("Submit")))
        return [*own, *super().buttons()]

    def chosen_button(self) -> int | None:
        is_ready = self.most == 1 or len(self.picked) >= self._pick["count"]
        if actions := self._pick["actions"]:
            return self.chosen % len(actions) if is_ready else None
        return 0 if is_ready and self.most > 1 else None

    def help(self) -> dict[str, str]:
        keys = {key_name(" "): say("Pick a tile, or put it back.")} if self.most > 1 else {}
        if self._pick["actions"]:
            keys["Tab"] = say("Choose what Enter does. Each button also has a key of its own.")
        return keys | super().help()

    def type(self, text: str) -> Next:
        keys = self._action_keys()
        is_naming = self.typed and (self.named(self.typed + text) or not self.named(self.typed))
        if text.lower() in keys and not is_naming:
            self.chosen = keys.index(text.lower())
            return self._play(self._pick["actions"][self.chosen]["move"])
        if self._kept and text not in ", ":  # A move that is typed out starts afresh.
            self.clear()
        was_typing, step = bool(self.typed), super().type(text)
        self._listing |= was_typing and not self.typed
        return step

    def enter(self) -> Next:
        """It also submits a move that was typed out, but not one whose names each end in Enter."""
        typed_out, before = self._listing and self.typed, len(self.picked)
        step, self._listing = super().enter(), False
        is_whole = typed_out and len(self.picked) >= max(before + 1, self._pick["count"])
        return self.submit() if is_whole and not self._pick["actions"][1:] else step

    def clear(self) -> None:
        super().clear()
        self._kept = self._listing = False

    def take(self, place: int) -> Next:
        self._kept = False
        if self.most == 1:
            return None if self._pick["actions"] else self._play()
        if len(self.picked) == self.most and not self.is_picked(place):
            return self.refuse(say("You can pick no more than {most}.", most=self.most))
        self.toggle(place)
        return None

    def submit(self) -> Next:
        if self.most > 1 and len(self.picked) < self._pick["count"]:
            return self.take_here()
        actions = self._pick["actions"]
        return self._play(actions[self.chosen % len(actions)]["move"] if actions else "")

    def prepare(self, places: list[int], rest: str) -> None:
        self.picked = [self.tiles[at] for at in places] if self.most > 1 else []
        moves = [folded(action["move"]) for action in self._pick["actions"]]
        self.chosen = moves.index(rest) if rest in moves else self.chosen

    def drag(self, start: int, place: int) -> None:
        """It picks the tiles that it passes, and going back over them puts them back."""
        if self.picked[1:] and self.picked[-2] is self.tiles[place]:
            self.picked.pop()
        elif self.picked and len(self.picked) < self.most and not self.is_picked(place):
            self.toggle(place)
        self.cursor = place

    def _action_keys(self) -> list[str]:
        """A label's first character or else a digit, so long as it begins no tile's name."""
        taken = {" ", ",", "", *(folded(tile["name"])[:1] for tile in self.tiles)}
        firsts = [worded(action["label"])[:1].lower() for action in self._pick["actions"]]
        digits = (digit for digit in "1234567890" if digit not in {*taken, *firsts})
        return [
            next(digits, "") if key in taken or key in firsts[:at] else key
            for at, key in enumerate(firsts)
        ]

    def _play(self, action: str = "") -> Next:
        picked = self.picked if self.most > 1 else [self.tiles[self.cursor]]
        if len(picked) < self._pick["count"]:
            return self.refuse(say("Pick {least} first.", least=self._pick["count"]))
        if picked[0]["locked"]:
            return self.locked(named=False)
        self.clear()
        self.dragged = None
        refusal = self.play(f"{self.move_of(picked)} {action}".strip())
        if not refusal and self.view["scene"]["wrong"] and self.view["open"] and len(picked) > 1:
            free = {tile["name"]: tile for tile in self.tiles if not tile["locked"]}
            self.picked = [free[tile["name"]] for tile in picked if tile["name"] in free]
            self._kept = True
        return refusal
