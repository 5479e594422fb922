"""The row that is being typed. Only core knows which tiles the text makes, so each key asks it."""

import unicodedata
from typing import NamedTuple

from zebradoodle import Player
from zebradoodle.documents import BoardsView, Keyboard
from zebradoodle_cli._language import worded
from zebradoodle_cli._private import PluginError

_NO_KEY = "not_on_keyboard"
_BLANK = "_"
_LONGEST_PASTE, _LONGEST_TILE = 1000, 16


class _Reading(NamedTuple):
    text: str
    word: str  # as running text, which composes Korean syllables
    tiles: list[str]
    faces: list[str]
    refusal: str | None
    has_keys: bool


class TypedRow:
    """It never holds more tiles than the row has, or anything but blanks that has no key."""

    def __init__(
        self, player: Player, game_id: str, boards: BoardsView, keyboard: Keyboard, text: str
    ) -> None:
        self._player, self._game_id = player, game_id
        self._width, self._given = boards["width"], boards["given"]
        self._keys = {key for row in keyboard["keys"] for key in row}
        # A space is a blank, unless it may stand between words.
        self._spaced = " " in {*self._given, *self._keys} or not boards["same_width"]
        self._finals = keyboard["finals"]
        self._row = self._read(text)
        # What the row did not take. The next character may complete it, as an accent does.
        self._left_over = ""

    @property
    def text(self) -> str:
        return self._row.text

    @property
    def word(self) -> str:
        return self._row.word

    @property
    def faces(self) -> list[str]:
        """What the tiles show. A word that is unfinished does not end in a final form."""
        tiles, faces = self._row.tiles, self._row.faces
        if 0 < len(tiles) < self._width and tiles[-1] in self._finals:
            return [*faces[:-1], tiles[-1]]
        return faces

    @property
    def full(self) -> bool:
        return len(self._row.tiles) == self._width

    @property
    def has_blanks(self) -> bool:
        return _BLANK in self.text and _BLANK not in self._keys

    @property
    def refusal(self) -> str | None:
        """Why the row would be refused as it stands."""
        return self._row.refusal

    def add(self, char: str) -> str | None:
        """Type `char`. Returns the reason, if there is no key for it."""
        char = _BLANK if char == " " and not (self._spaced or _BLANK in self._keys) else char
        if self.full and self.has_blanks:
            row = self._read(self.text.replace(_BLANK, char, 1))
            self._row = row if self._fits(row) else self._row
            return None if row.has_keys else row.refusal
        left_over, self._left_over = self._left_over, ""
        joins = unicodedata.category(char[0]) in ("Mn", "Mc", "Me", "Cf", "Sk")
        tries = [left_over + char] if joins or not left_over else [left_over + char, char]
        for text in tries:
            row = self._after(text)
            if not self._fits(row) and self._row.tiles[:2] == self._given[:1] * 2:
                # The given tile was typed, and then the whole word.
                row = self._read("".join(self._row.faces[1:]) + text)
            if self._fits(row):
                self._row = row
                return None
        self._left_over = (left_over + char if len(tries) == 1 else char)[-_LONGEST_TILE:]
        return None if row.has_keys or (joins and self.full) else row.refusal

    def paste(self, text: str) -> str | None:
        """Add `text`, or put it in the row's place if it is a whole guess. Returns any refusal."""
        row = self._read(text[:_LONGEST_PASTE].strip())
        if row.refusal and len(row.tiles) < self._width:
            row = self._read(self.text + row.text)
        if not self._fits(row):
            return row.refusal
        self._row, self._left_over = row, ""
        return None

    def erase(self) -> None:
        """Take back the last key: a whole tile, or the last part of one that was built up."""
        tiles, faces = list(self._row.tiles), list(self._row.faces)
        # A gap comes by itself, and so goes with the tile before it.
        while tiles and tiles[-1] == self._given[len(tiles) - 1] and tiles[-1] not in self._keys:
            del tiles[-1], faces[-1]
        kept = tiles[-1][:-1] if tiles and tiles[-1] not in self._keys else ""
        # Given tiles alone look like an empty row, and so must act as one.
        only_given = tiles[:-1] == self._given[: len(tiles) - 1] and not kept
        self.replace("" if only_given else "".join(faces[:-1]) + kept)

    def replace(self, text: str) -> None:
        self._row, self._left_over = self._read(text), ""

    def finished_text(self) -> str:
        """The text to play, with any given tiles that come after what is typed."""
        rest = self._given[len(self._row.tiles) :]
        return self.text + "".join(filter(None, rest)) if all(rest) else self.text

    def _after(self, text: str) -> _Reading:
        """The row with `text` added. A given tile may be typed, or left for the row to supply."""
        row, before = self._read(self.text + text), self.text
        for place in range(len(self._row.tiles), self._width):
            given = self._given[place]
            if not given or row.tiles[place : place + 1] in ([], [given]):
                break
            before += given
            row = self._read(before + text)
        return row

    def _fits(self, row: _Reading) -> bool:
        return row.has_keys and len(row.tiles) <= self._width

    def _read(self, text: str) -> _Reading:
        if not text:
            return _Reading("", "", [], [], None, True)
        try:
            typed = self._player.read(self._game_id, text)
        except PluginError as error:
            # The mode failed on this very guess. It must still be seen, to be erased.
            row, last = self._read(text[:-1]), [text[-1].upper()]
            return _Reading(text, text, row.tiles + last, row.faces + last, worded(error), True)
        tiles, faces = typed["tiles"], typed["faces"]
        faces += tiles[len(faces) :]  # A gap at the end has no face.
        has_keys = typed["error_code"] != _NO_KEY
        if not has_keys and _BLANK in tiles:
            has_keys = self._read(text.replace(_BLANK, "")).has_keys
        return _Reading(text, typed["guess"], tiles, faces, typed["error"], has_keys)
