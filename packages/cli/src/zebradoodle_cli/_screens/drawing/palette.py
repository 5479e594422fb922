"""Every style on the screen, chosen for each depth of colour.

Marks differ in lightness as well as in hue. Where that can't be relied on, a present tile is
underlined too, and with no colour at all each mark has a shape of its own. A mark that a mode
brings always shows its sign.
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
    sign: str = ""  # what stands after the symbol


class MarkLook(NamedTuple):
    """As much of a legend's entry as decides how the mark looks."""

    name: str
    colour: str
    sign: str


Looks = tuple[MarkLook, ...]
USUAL_LOOKS = (
    MarkLook("correct", "green", "✓"),
    MarkLook("present", "yellow", "~"),
    MarkLook("absent", "grey", ""),
)
_USUAL_SIGNS = {look.name: look.sign for look in USUAL_LOOKS}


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
    "grey": ("#3b3d45", "#50535d", "#444444", "#4e4e4e"),
    "on grey": ("#c3c5cc", "#f1f1f1", "#c6c6c6", "#eeeeee"),
    "green": ("#2c8f53", "#2c8f53", "#00875f", "#00875f"),
    "yellow": ("#e9c046", "#f2c94c", "#ffd75f", "#ffd75f"),
    "purple": ("#cfa6f5", "#cfa6f5", "#d7afff", "#d7afff"),
    "orange": ("#d9600f", "#d9600f", "#d75f00", "#d75f00"),
    "blue": ("#8ccbff", "#8ccbff", "#87d7ff", "#87d7ff"),
    "red": ("#c93c46", "#c93c46", "#d70000", "#d70000"),
    "brown": ("#8a5a33", "#8a5a33", "#875f00", "#875f00"),
    "white": ("#d4d6dd", "#c3c6d1", "#d0d0d0", "#c6c6c6"),
    "red ink": ("#ff7d85", "#b92632", "#ff8787", "#af0000"),
    "green ink": ("#5fcf8a", "#1d7541", "#5fd787", "#005f00"),
    "orange ink": ("#ff9a52", "#ad4a08", "#ff875f", "#af5f00"),
}
_WHITE, _BLACK = "#ffffff", "#121212"
_ROUND, _HEAVY, _DOUBLE, _DASHED, _NONE = "╭╮╰╯─│", "┏┓┗┛━┃", "╔╗╚╝═║", "┌┐└┘╌╎", " " * 6


def mark_face(mark: str) -> str:
    """The name of a mark's face. A mode may call a mark anything, even "key"."""
    return f"mark {mark}"


def shown_sign(look: MarkLook) -> str:
    """The usual three marks are told apart by their shapes, and need no sign."""
    return "" if _USUAL_SIGNS.get(look.name) == look.sign else look.sign


@cache
def palette_for(
    depth: ColorDepth, light: bool, painted: bool, colour_blind: bool, looks: Looks
) -> Palette:
    """`painted` covers the terminal's own background. `looks` are those of the mode's marks."""
    correct, present = ("orange", "blue") if colour_blind else ("green", "yellow")
    if depth is ColorDepth.DEPTH_1_BIT:
        palette = _without_colour()
    elif depth is ColorDepth.DEPTH_4_BIT:
        palette = _sixteen(light, painted, correct)
    else:
        palette = _many_colours(depth, light, painted, correct)
    faces = dict(palette.faces)
    for name, colour in {"correct": correct, "present": present, "absent": "grey"}.items():
        faces.setdefault(name, faces.get(colour, faces["unmarked"]))
        faces[mark_face(name)] = faces[name]
    faces[mark_face("unmarked")] = faces["unmarked"]
    underlined = colour_blind or depth is ColorDepth.DEPTH_4_BIT
    for look in _for_colour_blind(looks) if colour_blind else looks:
        usual = faces[look.name if look.name in _USUAL_SIGNS else "unmarked"]
        face = faces.get(look.colour, usual)._replace(sign=shown_sign(look))
        if look.name == "present" and underlined:
            face = face._replace(style=f"{face.style} underline")
        faces[mark_face(look.name)] = face
    if faces["refused"].fill and any(look.colour == "red" for look in looks):
        # A refused row must not pass for one that has been marked.
        ink = palette.bad.split("fg:")[-1]
        faces["refused"] = faces["empty"]._replace(style=f"bg:{faces['empty'].fill} fg:{ink}")
    picked = faces.pop("picked")
    faces |= {f"picked {name}": picked._replace(sign=face.sign) for name, face in faces.items()}
    return palette._replace(faces=faces)


def _for_colour_blind(looks: Looks) -> list[MarkLook]:
    """Correct and present take orange and blue, and a mark that had either takes a spare one."""
    taken = {"correct": "orange", "present": "blue"}
    claimed = [taken[look.name] for look in looks if look.name in taken]
    used = {look.colour for look in looks if look.name not in taken}
    spare = [colour for colour in ("purple", "white", "yellow", "brown") if colour not in used]
    moved = dict(zip(claimed, spare, strict=False))
    return [
        look._replace(colour=taken.get(look.name) or moved.get(look.colour, look.colour))
        for look in looks
    ]


def _many_colours(depth: ColorDepth, light: bool, painted: bool, correct: str) -> Palette:
    which = light + 2 * (depth is ColorDepth.DEPTH_8_BIT)
    shade = {name: shades[which] for name, shades in _SHADES.items()}
    page = f"bg:{shade['page']} fg:{shade['ink']}" if painted else ""

    def face(fill: str, ink: str, look: str = "") -> Face:
        return Face(f"bg:{shade[fill]} fg:{ink} {look}", f"{page} fg:{shade[fill]}", shade[fill])

    faces = {
        **{hue: face(hue, _WHITE, "bold") for hue in ("green", "orange", "red", "brown")},
        **{hue: face(hue, _BLACK, "bold") for hue in ("yellow", "purple", "blue", "white")},
        "grey": face("grey", shade["on grey"]),
        "unmarked": face("key", _BLACK if light else _WHITE, "bold"),
        "empty": face("empty", shade["faint"])._replace(blank="·"),
        "input": face("input", shade["ink"], "bold")._replace(blank="·"),
        "ghost": face("input", shade["muted"], "italic"),
        "typed": face("typed", shade["page"], "bold"),
        "locked": face("empty", shade["ink"]),
        "picked": face("ink", shade["page"], "bold"),
        "stripe": face("ink", shade["page"], "bold"),
        "other stripe": face("key" if light else "grey", shade["ink"], "bold"),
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


def _sixteen(light: bool, painted: bool, correct: str) -> Palette:
    # Not the bright hues, which some schemes turn into greys.
    hues = {
        "green": "ansigreen",
        "yellow": "ansiyellow",
        "purple": "ansimagenta",
        "orange": "ansired",
        "blue": "ansicyan",
        "red": "ansired",
        "brown": "ansiblue",
        "white": "ansigray",
        "grey": "ansibrightblack",
    }
    pale = ("green", "yellow", "blue", "white")
    page = "bg:ansiwhite fg:ansiblack" if light else "bg:ansiblack fg:ansigray"
    page = page if painted else ""
    # Many terminals show bold black as grey.
    strong = page if painted and light else f"{page} bold"
    faint = f"{page} fg:ansibrightblack"
    bad = f"{page} fg:{'ansired' if light else 'ansibrightred'} bold"

    def face(fill: str, ink: str) -> Face:
        return Face(f"bg:{fill} fg:{ink}", f"{page} fg:{fill}", fill)

    faces = {
        **{
            name: face(hue, "ansiblack" if name in pale else "ansiwhite")
            for name, hue in hues.items()
        },
        "unmarked": Face(strong, page, frame=_ROUND),
        "empty": Face(faint, faint, frame=_ROUND, blank="·"),
        "input": Face(strong, page, frame=_ROUND, blank="_"),
        "ghost": Face(f"{faint} italic", page, frame=_ROUND, sides="__"),
        "typed": Face(strong, strong, frame=_HEAVY),
        "refused": Face(bad, bad, frame=_DASHED),
        "locked": Face(page, faint, frame=_NONE),
        "picked": Face(f"{strong} reverse", strong, frame=_HEAVY, sides="<>"),
        "key": face("ansigray", "ansiblack"),
        "spent": Face(faint, faint, frame=_NONE),
        "bare key": Face(strong, page),
        "bare spent": Face(faint, page),
    }
    faces |= {"stripe": faces["key"], "other stripe": faces["grey"]}
    good = f"{page} fg:{hues[correct]} bold"
    confetti = tuple(f"{page} fg:{hue}" for hue in list(hues.values())[:5])
    return Palette(page, strong, f"{page} dim", faint, good, bad, faces, confetti, True)


def _without_colour() -> Palette:
    faces = {
        "correct": Face("reverse bold", "", sides="[]"),
        "present": Face("underline bold", "", frame=_DOUBLE, sides="()"),
        "absent": Face("", "", frame=_NONE),
        "unmarked": Face("bold", "", frame=_ROUND),
        "empty": Face("dim", "dim", frame=_ROUND, blank="·"),
        "input": Face("bold", "", frame=_ROUND, blank="_"),
        "ghost": Face("dim italic", "", frame=_ROUND, sides="__"),
        "typed": Face("bold", "bold", frame=_HEAVY),
        "refused": Face("bold strike", "", frame=_DASHED),
        "locked": Face("", "", frame=_NONE),
        "picked": Face("reverse bold", "bold", frame=_HEAVY, sides="<>"),
        "key": Face("bold", "dim", frame=_ROUND),
        "spent": Face("dim strike", "", frame=_NONE, sides="--"),
    }
    faces |= {"bare key": faces["key"], "bare spent": faces["spent"]}
    faces |= {"stripe": faces["correct"], "other stripe": faces["typed"]}
    return Palette("", "bold", "dim", "dim", "bold", "bold", faces, ("", "bold"), False)
