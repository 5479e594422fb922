"""All that a game with the usual rules can say, for a page that plays it before Python arrives.

Whatever changes a sentence's form, such as a count, is gone through here. The rest are slots,
as in "{tile}", which the page fills.
"""

from collections.abc import Sequence

from zebradoodle._game.drawing import BoardsView, MeterView
from zebradoodle._game.engine import PLAY_ON
from zebradoodle._game.marks import Mark, MarkEntry
from zebradoodle._guessing.dictionary import tile_noun
from zebradoodle._guessing.mode import Mode
from zebradoodle._guessing.position import Position
from zebradoodle._guessing.rows import Row
from zebradoodle._guessing.rules import Board
from zebradoodle._guessing.scenes import ending, share
from zebradoodle._guessing.scenes.scene import typing_of
from zebradoodle._messages import Message, message, translatable
from zebradoodle._messages import play as say
from zebradoodle._present import speech
from zebradoodle._present.share import for_the_colour_blind

# A game with no limit is followed for so many guesses beyond its boards, and is then Python's.
_WITHOUT_LIMIT = 30


def phrasebook(mode: Mode, start: Position, boards: BoardsView) -> dict[str, object]:
    """It serves every puzzle of `mode` that has the shape of `start`, which `boards` shows."""
    budget, total = start.setup.budget, len(start.boards)
    unlimited = start._replace(setup=start.setup._replace(budget=None))
    last = (budget or total) + _WITHOUT_LIMIT
    offer = {
        "text": say.OUT_OF_TURNS(),
        "button": {"label": say.PLAY_ON(), "move": PLAY_ON},
        "decline": say.SHOW_ANSWER(),
    }
    return {
        **_refusals(mode, start),
        **_sharing(mode, start),
        "budget": budget,
        "turns": [_turn(mode, start, played) for played in range((budget or last) + 1)],
        "turns_on": {n: _turn(mode, unlimited, n) for n in range(budget or last, last)},
        "tallies": [_tally(start, solved) for solved in range(total + 1)],
        "labels": _labels(total),
        "speech": row_phrases(start.display.legend(), total > 1),
        "shape": speech.shape(boards),
        "sentence": speech.sentence("{text}"),
        "just_solved": say.SOLVED_BOARD(guess="{guess}", number="{number}"),
        "result": {"unit": translatable(mode.unit), "best": None},
        "got_away": say.GOT_AWAY(),
        "offer": offer if mode.play_on else None,
        "playing_on": {"verdict": say.PLAYING_ON()},
        "solved_late": {"verdict": say.SOLVED_LATE(), "headline": say.GOT_THERE()},
    }


def engine_refusals() -> dict[str, object]:
    """Those that any game may give."""
    return {"game_over": _coded(say.GAME_OVER()), "stale_turn": _coded(say.STALE_TURN())}


def _refusals(mode: Mode, start: Position) -> dict[str, object]:
    noun, width, tile = tile_noun(mode.dictionary.alphabet), start.setup.width, "{tile}"
    needed, places = width - len(start.setup.given), range(1, width + 1)
    more = [say.MUST_CONTAIN, say.MUST_CONTAIN_TWICE, *[say.MUST_CONTAIN_MANY] * width]
    return {
        **engine_refusals(),
        "has_blank": _coded(say.HAS_BLANK()),
        "too_short": _coded(say.TOO_SHORT[noun](count=needed, typed="{typed}")),
        "too_long": _coded(say.TOO_LONG[noun](count=needed, typed="{typed}")),
        "not_in_word_list": _coded(say.NOT_IN_WORD_LIST(guess="{guess}")),
        "already_guessed": _coded(say.ALREADY_GUESSED(guess="{guess}")),
        "difficulty": {name: _coded(t(reason="{reason}")) for name, t in say.DIFFICULTY.items()},
        "fits_no_board": say.FITS_NO_BOARD(board="{board}", reason="{reason}"),
        "must_be": [say.MUST_BE[noun](place=place, tile=tile) for place in places],
        "cannot_be": [say.CANNOT_BE[noun](place=place, tile=tile) for place in places],
        "must_contain": [more[times - 1](tile=tile, times=times) for times in places],
        "at_most": [say.AT_MOST[min(n, 3)](tile=tile, times=n) for n in range(width)],
    }


def _coded(refusal: Message) -> list[str]:
    return [refusal.template.code, refusal]


def _after(start: Position, played: int, solved: int) -> Position:
    boards = [Board("{answer}", done=place < solved) for place in range(len(start.boards))]
    return start._replace(guesses=("",) * played, boards=tuple(boards))


def _meter(value: int, label: str, total: int | None) -> dict[str, object]:
    part: MeterView = {"kind": "meter", "value": value, "label": label, "total": total}
    return {"part": part, "heard": speech.meter(part)}


def _turn(mode: Mode, start: Position, played: int) -> dict[str, object]:
    won, budget = _after(start, played, len(start.boards)), start.setup.budget
    return {
        "label": typing_of(mode, won).label,
        "meter": _meter(played, say.GUESSES(count=budget or played), budget),
        "won": {"headline": ending.headline(won), "verdict": ending.verdict(won, str)},
    }


def _tally(start: Position, solved: int) -> dict[str, object]:
    position, total = _after(start, 0, solved), len(start.boards)
    return {
        "meter": _meter(solved, say.SOLVED(), total) if total > 1 else None,
        "lost": ending.verdict(position, str),
        "gave_up": ending.verdict(position._replace(gave_up=True), str),
    }


def _labels(total: int) -> dict[str, str]:
    number = "{number}" if total > 1 else None
    return {
        "open": speech.board_state(number, "open", None, 0, 0),
        "begun": speech.board_state(number, "open", None, "{placed}", "{found}"),
        "solved": speech.board_state(number, "solved", "{answer}", 0, 0),
        "missed": speech.board_state(number, "missed", "{answer}", 0, 0),
        "untold": speech.board_state(number, "missed", None, 0, 0),
    }


def row_phrases(legend: Sequence[MarkEntry], several_boards: bool) -> dict[str, object]:
    """The pieces of `speech.row`."""
    row = message("{guess}: {marks:list}.", guess="{guess}", marks=["{marks}"])
    board = [message("Board {number}.", number="{number}")] if several_boards else []
    labels = speech.mark_labels(legend).items()
    return {
        "row": say.SENTENCES(parts=[*board, row]),
        "marks": {mark: say.SENTENCES(parts=["{tile}", label]) for mark, label in labels},
        "symbols": speech.SYMBOLS,
        "all_correct": message("all correct"),
        "comma": message("{items:list}", items=["{first}", "{next}"]),
        "semicolon": message("{first}; {next}", first="{first}", next="{next}"),
    }


def _sharing(mode: Mode, start: Position) -> dict[str, object]:
    legend, plain = start.display.legend(), start.setup._replace(given={})

    def shared(*rows: Row) -> str:
        boards = tuple(Board("", [row]) for row in rows)
        return share.squares(start._replace(setup=plain, boards=boards))[0]

    usual = {entry["name"]: entry["square"] for entry in legend}
    levels = {level: share.score(mode.at_level(start, level)) for level in mode.levels()}
    return {
        "squares": {
            "standard": usual,
            "colour-blind": {m: for_the_colour_blind(sign, legend) for m, sign in usual.items()},
        },
        "square_row": shared((Mark.ABSENT,)).replace(usual[Mark.ABSENT], "{squares}"),
        "missed": shared((Mark.ABSENT,), (Mark.ABSENT,))[0],
        "out_of": {level: score.removeprefix("X") for level, score in levels.items()},
    }
