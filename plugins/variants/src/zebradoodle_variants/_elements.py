"""After the games that compare attributes, such as Poeltl: find an element."""

from functools import cache
from pathlib import Path

from zebradoodle import Cell, CustomMark, Mark, Mode, Row, WordList, hookimpl, message

SAME = CustomMark("correct", "The same as the answer's")
HIGHER = CustomMark("higher", "The answer's is higher", colour="orange", sign="↑", square="🔼")
LOWER = CustomMark("lower", "The answer's is lower", colour="blue", sign="↓", square="🔽")
DIFFERENT = CustomMark("different", "Not the same as the answer's", colour="grey", sign="≠")
# The f-block has no groups. Numbering its columns lets every element be told from the others.
GROUPS = ["1", "2", *(f"f{n}" for n in range(1, 15)), *map(str, range(3, 19))]
# The table has these. They are named here so that translators are shown them.
STATES = message("solid"), message("liquid"), message("gas"), message("unknown")
OTHER_SPELLINGS = {"ALUMINUM": "ALUMINIUM", "CESIUM": "CAESIUM", "SULPHUR": "SULFUR"}


@cache
def table() -> dict[str, list[str]]:
    """Each element's period, group, block and state, in order of atomic number."""
    lines = (Path(__file__).parent / "elements.txt").read_text(encoding="utf-8").splitlines()
    return {name.upper(): facts for name, *facts in map(str.split, lines) if name != "#"}


def compare(guess: str, answer: str) -> Row:
    own, true = (table()[OTHER_SPELLINGS.get(name, name)] for name in (guess, answer))
    steps = int(true[0]) - int(own[0]), GROUPS.index(true[1]) - GROUPS.index(own[1])
    marks = [HIGHER if step > 0 else LOWER if step < 0 else SAME for step in steps]
    marks += [SAME if own[fact] == true[fact] else DIFFERENT for fact in (2, 3)]
    # Another spelling of the answer wins too.
    tiles = [Mark.CORRECT] * len(guess) if own == true else []
    return *tiles, *map(Cell, own, marks)


class Elements(WordList):
    def refusal(self, guess: str, /) -> str | None:
        return super().refusal(guess) and message("{guess} is not an element", guess=guess)

    def define(self, word: str, /) -> str:
        name = OTHER_SPELLINGS.get(word, word)
        return message("element number {number}", number=list(table()).index(name) + 1)


@hookimpl
def zebradoodle_modes() -> list[Mode]:
    return [
        Mode(
            name="elements",
            budget=6,
            dictionary=Elements(table, OTHER_SPELLINGS),
            scorer=compare,
            description="Name a chemical element, and see how it compares with the hidden one.",
            rules=[
                "Each cell holds a fact about your guess. Its mark says how the answer differs.",
                "The columns of the f-block count as f1 to f14, between groups 2 and 3.",
                "State is at room temperature, and unknown for an element never seen in bulk.",
            ],
            marks=[SAME, HIGHER, LOWER, DIFFERENT],
            columns=["Period", "Group", "Block", "State"],
            same_width=False,
        )
    ]
