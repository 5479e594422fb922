"""Small puzzles of many kinds, which between them have every part and every input."""

import io

from PIL import Image

from zebradoodle import (
    Button,
    Cell,
    CustomMark,
    Hint,
    Items,
    Mark,
    Order,
    Outline,
    Pick,
    Picture,
    Puzzle,
    Result,
    Scene,
    Swap,
    Table,
    Text,
    TextBox,
    Tile,
    Tiles,
)

FLAG = CustomMark("flag", "There may be a mine.", colour="red", sign="F")


class Scripted(Puzzle):
    """Its scene never changes, and it accepts any move. Only `wins` ends it."""

    shown: Scene
    wins: str = "WIN"

    def deal(self, chance):
        return ["any"]

    def start(self, answers):
        return None, 0

    def move(self, state, move):
        return move, state[1] + 1

    def result(self, state):
        return Result(True, state[1]) if state[0] == self.wins else None

    def scene(self, state):
        return self.shown

    def hint(self, state):
        return Hint("Look again.", self.wins)


def _flag():
    image, file = Image.new("RGB", (60, 40), "#0000ff"), io.BytesIO()
    image.paste("#ff0000", (30, 0, 60, 40))
    image.save(file, "PNG")
    return file.getvalue()


def _grid(width, height, tile):
    return Tiles([[tile(x, y) for x in range(width)] for y in range(height)], by_place=True)


def _digit(x, y):
    return Tile(str((x + y * 4) % 9 + 1), locked=True) if (x * 7 + y * 5) % 3 == 1 else ""


def _ground(x, y):
    return Tile("", FLAG) if x == y == 3 else Tile(str(x % 3 or ""), locked=True) if y < 2 else ""


_WORDS = ["OAK", "ICE", "ICE CREAM", "STRAWBERRY", "ÉCLAIR", "ELM", "東京", "ASH"]
_REPLIES = [
    "Because the air scatters blue light more than it scatters red light, in every direction",
    "Because it reflects the sea",
    "Nobody knows",
]
_RING = [[(0, 0), (900, 0), (900, 900), (0, 900)], [(300, 300), (600, 300), (600, 600), (300, 600)]]
_SCENES = {
    "sudoku": (
        Scene([_grid(9, 9, _digit)], Pick(actions=[Button(n, n) for n in "123456789"])),
        "C3 5",
    ),
    "mines": (
        Scene([_grid(16, 16, _ground)], Pick(actions=[Button("Dig", "DIG"), Button("Flag", "F")])),
        "A10 F",
    ),
    "search": (
        Scene(
            [_grid(6, 8, lambda x, y: chr(0x3042 + x + 6 * y)), Items(["ねこ", "いぬ"], "To find")],
            Pick(2, "Trace a word", most=6),
        ),
        "A1 B2 C3",
    ),
    "boxes": (
        Scene([_grid(4, 4, lambda x, y: Tile("x", region="PQRS"[x // 2 + y // 2 * 2]))], Pick()),
        "A1",
    ),
    "missing": (Scene([Tiles([_WORDS])], Pick(2), wrong=True), "OAK, ELM"),
    "quiz": (
        Scene(
            [Tiles([[Tile(text, name=n) for n, text in zip("XYZ", _REPLIES, strict=True)]])],
            Pick(),
            prompt="Why is the sky blue?",
        ),
        "Z",
    ),
    "pairs": (
        Scene(
            [
                Table([[Cell("Birds", FLAG), Cell("ROBIN, HERON", FLAG)]]),
                Tiles([_WORDS[:4], _WORDS[4:]], shuffle=True),
            ],
            Pick(2),
        ),
        "ICE CREAM, ÉCLAIR",
    ),
    "slide": (
        Scene([_grid(3, 2, lambda x, y: Tile("JKLMNP"[x + 3 * y], locked=x == y == 1))], Swap()),
        "A1 C2",
    ),
    "queue": (
        Scene(
            [
                Tiles(
                    [
                        ["MARS"],
                        [Tile("EARTH", Mark.CORRECT, note="1 AU", locked=True)],
                        ["PLUTO"],
                        ["VENUS"],
                    ]
                )
            ],
            Order(),
        ),
        "VENUS, EARTH, MARS, PLUTO",
    ),
    "comb": (
        Scene([Tiles(["QU", ["I", Tile("Z", Mark.PRESENT), "L"], "XV"], shuffle=True)], TextBox()),
        "QUIZ",
    ),
    "shape": (
        Scene(
            [Outline(_RING, "A ring"), Table([["Peru", "9,000 km"]], ["Guess", "Distance"])],
            TextBox("Country", completions=["Niger", "Nigeria", "Côte d'Ivoire", "South Korea"]),
        ),
        "NIGERIA",
    ),
    "ledger": (
        Scene([Table([["Tomatometer", "a b " * 30, *["c d " * 9] * 5]])], TextBox()),
        "WIN",
    ),
    "banner": (
        Scene(
            [Picture(_flag(), "Blue and red"), Picture(b"<svg/>", "A crest"), Text("Hot", FLAG)],
            TextBox(),
        ),
        "HAITI",
    ),
}
PUZZLES = {
    name: Scripted(
        name=name,
        shown=scene,
        wins=wins,
        marks=[FLAG, *Mark] if name in ("mines", "pairs", "banner") else list(Mark),
    )
    for name, (scene, wins) in _SCENES.items()
}
