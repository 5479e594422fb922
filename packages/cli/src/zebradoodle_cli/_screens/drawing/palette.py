"""Every style on the screen, chosen by hand for each depth of colour.

Marks differ in lightness as well as in hue. Where that can't be relied on, a present tile is
underlined too, and with no colour at all each mark has a shape of its own.
"""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from prompt_toolkit.output import ColorDepth


class Face(NamedTuple):
    """How a tile looks."""

    style: str
    edge: str  # the style of the blocks or lines around it
    fill: str = ""  # its colour, if it has one
    frame: str = ""  # corners and sides, if it is outlined and not filled
    sides: str = "  "  # what stands either side of the symbol on a tile one row high
    blank: str = " "  # what a small tile shows when it has no symbol


class Palette(NamedTuple):
    text: str
    strong: str
    muted: str
    faint: str
    good: str
    bad: str
    faces: Mapping[str, Face]
    confetti: tuple[str, ...]
    coloured: bool

    @property
    def chosen(self) -> str:
        """For whatever has the focus."""
        return f"{self.strong} reverse"


# Each colour on a dark page and on a light one, and then the same from the 256 of xterm.
_SHADES = {
    "page": ("#15161b", "#fbfaf7", "#121212", "#ffffff"),
    "ink": ("#ecebe6", "#1d1e24", "#eeeeee", "#1c1c1c"),
    "muted": ("#9296a3", "#666a76", "#949494", "#626262"),
    "faint": ("#5b5f6c", "#a9abb3", "#585858", "#a8a8a8"),
    "empty": ("#24262e", "#ecebe6", "#262626", "#eeeeee"),
    "input": ("#313852", "#d9deef", "#5f5f87", "#d7d7ff"),
    "typed": ("#ecebe6", "#3a55b4", "#eeeeee", "#5f5faf"),
    "key": ("#5a5f70", "#d6d7dc", "#626262", "#d0d0d0"),
    "absent": ("#3b3d45", "#50535d", "#444444", "#4e4e4e"),
    "on absent": ("#c3c5cc", "#f1f1f1", "#c6c6c6", "#eeeeee"),
    "green": ("#2c8f53", "#2c8f53", "#00875f", "#00875f"),
    "yellow": ("#e9c046", "#f2c94c", "#ffd75f", "#ffd75f"),
    "purple": ("#cfa6f5", "#cfa6f5", "#d7afff", "#d7afff"),
    "orange": ("#d9600f", "#d9600f", "#d75f00", "#d75f00"),
    "blue": ("#8ccbff", "#8ccbff", "#87d7ff", "#87d7ff"),
    "red": ("#c93c46", "#c93c46", "#d70000", "#d70000"),
    "red ink": ("#ff7d85", "#b92632", "#ff8787", "#af0000"),
    "green ink": ("#5fcf8a", "#1d7541", "#5fd787", "#005f00"),
    "orange ink": ("#ff9a52", "#ad4a08", "#ff875f", "#af5f00"),
}
_WHITE, _BLACK = "#ffffff", "#121212"
_ROUND, _HEAVY, _DOUBLE, _DASHED, _NONE = "╭╮╰╯─│", "┏┓┗┛━┃", "╔╗╚╝═║", "┌┐└┘╌╎", " " * 6


@cache
def palette_for(
    depth: ColorDepth, light: bool, painted: bool, colour_blind: bool, present: str
) -> Palette:
    """`painted` covers the terminal's own background. `present` is the mode's colour for it."""
    correct, present = ("orange", "blue") if colour_blind else ("green", present)
    if depth is ColorDepth.DEPTH_1_BIT:
        return _without_colour()
    if depth is ColorDepth.DEPTH_4_BIT:
        return _sixteen(light, painted, correct, present)
    which = light + 2 * (depth is ColorDepth.DEPTH_8_BIT)
    shade = {name: shades[which] for name, shades in _SHADES.items()}
    page = f"bg:{shade['page']} fg:{shade['ink']}" if painted else ""

    def face(fill: str, ink: str, look: str = "") -> Face:
        return Face(f"bg:{shade[fill]} fg:{ink} {look}", f"{page} fg:{shade[fill]}", shade[fill])

    faces = {
        "correct": face(correct, _WHITE, "bold"),
        "present": face(present, _BLACK, "bold underline" if colour_blind else "bold"),
        "absent": face("absent", shade["on absent"]),
        "empty": face("empty", shade["faint"])._replace(blank="·"),
        "input": face("input", shade["ink"], "bold"),
        "ghost": face("input", shade[f"{correct} ink"], "italic"),
        "typed": face("typed", shade["page"], "bold"),
        "stripe": face("ink", shade["page"], "bold"),
        "other stripe": face("key" if light else "absent", shade["ink"], "bold"),
        "refused": face("red", _WHITE, "bold"),
        "key": face("key", _BLACK if light else _WHITE, "bold"),
        "spent": face("empty", shade["faint"]),
        "bare key": Face(f"{page} bold", page),
        "bare spent": Face(f"{page} fg:{shade['faint']}", page),
    }
    return Palette(
        text=page,
        strong=f"{page} bold",
        muted=f"{page} fg:{shade['muted']}",
        faint=f"{page} fg:{shade['faint']}",
        good=f"{page} fg:{shade[f'{correct} ink']} bold",
        bad=f"{page} fg:{shade['red ink']} bold",
        faces=faces,
        confetti=tuple(
            f"{page} fg:{shade[name]}"
            for name in ("green ink", "yellow", "purple", "blue", "red ink")
        ),
        coloured=True,
    )


def _sixteen(light: bool, painted: bool, correct: str, present: str) -> Palette:
    # Not the bright hues, which some schemes turn into greys.
    hues = {
        "green": "ansigreen",
        "yellow": "ansiyellow",
        "purple": "ansimagenta",
        "orange": "ansired",
        "blue": "ansicyan",
    }
    inks = dict.fromkeys(hues, "ansiblack") | {"purple": "ansiwhite", "orange": "ansiwhite"}
    page = "bg:ansiwhite fg:ansiblack" if light else "bg:ansiblack fg:ansigray"
    page = page if painted else ""
    # Many terminals show bold black as grey.
    strong = page if painted and light else f"{page} bold"
    faint = f"{page} fg:ansibrightblack"
    bad = f"{page} fg:{'ansired' if light else 'ansibrightred'} bold"

    def face(fill: str, ink: str) -> Face:
        return Face(f"bg:{fill} fg:{ink}", f"{page} fg:{fill}", fill)

    faces = {
        "correct": face(hues[correct], inks[correct]),
        "present": face(hues[present], f"{inks[present]} underline"),
        "absent": face("ansibrightblack", "ansiwhite"),
        "empty": Face(faint, faint, frame=_ROUND, blank="·"),
        "input": Face(strong, page, frame=_ROUND, blank="_"),
        "ghost": Face(f"{page} fg:{hues[correct]} italic", page, frame=_ROUND),
        "typed": Face(strong, strong, frame=_HEAVY),
        "refused": Face(bad, bad, frame=_DASHED),
        "key": face("ansigray", "ansiblack"),
        "spent": Face(faint, faint, frame=_NONE),
        "bare key": Face(strong, page),
        "bare spent": Face(faint, page),
    }
    faces |= {"stripe": faces["key"], "other stripe": faces["absent"]}
    good = f"{page} fg:{hues[correct]} bold"
    confetti = tuple(f"{page} fg:{hue}" for hue in hues.values())
    return Palette(page, strong, f"{page} dim", faint, good, bad, faces, confetti, True)


def _without_colour() -> Palette:
    faces = {
        "correct": Face("reverse bold", "", sides="[]"),
        "present": Face("underline bold", "", frame=_DOUBLE, sides="()"),
        "absent": Face("", "", frame=_NONE),
        "empty": Face("dim", "dim", frame=_ROUND, blank="·"),
        "input": Face("bold", "", frame=_ROUND, blank="_"),
        "ghost": Face("dim italic", "", frame=_ROUND, sides="__"),
        "typed": Face("bold", "bold", frame=_HEAVY),
        "refused": Face("bold strike", "", frame=_DASHED),
        "key": Face("bold", "dim", frame=_ROUND),
        "spent": Face("dim strike", "", frame=_NONE, sides="--"),
    }
    faces |= {"bare key": faces["key"], "bare spent": faces["spent"]}
    faces |= {"stripe": faces["correct"], "other stripe": faces["typed"]}
    return Palette("", "bold", "dim", "dim", "bold", "bold", faces, ("", "bold"), False)
