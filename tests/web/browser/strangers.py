"""Small puzzles of kinds that the project does not ship, as a stranger might write them."""

from zebradoodle import (
    Button,
    Cell,
    Hint,
    Items,
    Mark,
    Pick,
    Picture,
    Puzzle,
    Refusal,
    Result,
    Scene,
    Text,
    TextBox,
    Tile,
    Tiles,
    hookimpl,
)


class _Moves(Puzzle):
    """Its state is its moves."""

    def deal(self, chance):
        return ["ONLY"]

    def start(self, answers):
        return ()

    def move(self, state, move):
        return (*state, move)

    def result(self, state):
        return Result(True, len(state)) if len(state) == 3 else None


class Sudoku(_Moves):
    def scene(self, state):
        written = dict(move.split() for move in state)

        def tile(column, row):
            box = str(row // 3 * 3 + column // 3 + 1)
            if (column * 7 + row * 5) % 3 == 1:
                return Tile(str((row * 3 + row // 3 + column) % 9 + 1), locked=True, region=box)
            return Tile(written.get(f"{'ABCDEFGHI'[column]}{row + 1}", ""), region=box)

        rows = [[tile(column, row) for column in range(9)] for row in range(9)]
        digits = [Button(digit, digit) for digit in "123456789"]
        return Scene([Tiles(rows, by_place=True)], Pick(actions=[*digits, Button("Erase", "0")]))

    def hint(self, state):
        return Hint("Look at the first row.", "A1 1")


class Search(_Moves):
    def move(self, state, move):
        if move not in ("A1 B1 C1", "A1 B2 C3", "F8 F7 F6"):
            raise Refusal("No word is there")
        return (*state, move)

    def scene(self, state):
        rows = ["CATSEN", "LOREIP", "UMWDOL", "ORSITA", "METCOS", "ECTETG", "RADIPO", "SCINGD"]
        found = Items([Cell(move, Mark.CORRECT) for move in state], "Found")
        return Scene([Tiles([list(row) for row in rows], by_place=True), found], Pick(3, most=8))


class Quiz(_Moves):
    def scene(self, state):
        picture = b"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 3 2">
            <circle cx="1.5" cy="1" r=".6" fill="#c00"/>
            <script>console.error("ran")</script></svg>"""
        answers = [
            "A red circle on a plain white field, a little left of the middle",
            "Donaudampfschifffahrtsgesellschaftskapitänsmütze",
            "דגל לבן ובמרכזו עיגול אדום",
            "<b>None</b>",
        ]
        tiles = [Tile(text, name=name) for name, text in zip("ABCD", answers, strict=True)]
        question = Text(f"Question {len(state) + 1}")
        return Scene([Picture(picture, "A flag"), question, Tiles([tiles])], Pick())


class Rounds(_Moves):
    def move(self, state, move):
        if len(move) < 4:
            raise Refusal("Too short")
        return (*state, move)

    def scene(self, state):
        return Scene([], TextBox(completions=["Pear"] if state else ["Peru"]))


@hookimpl
def zebradoodle_modes():
    return [Sudoku(name="sudoku"), Search(name="search"), Quiz(name="quiz"), Rounds(name="rounds")]
