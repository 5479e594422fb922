"""A plugin with one small mode for each thing that a front end must be able to draw."""

CLUE_MODES = """
from zebradoodle import Alphabet, Cell, CustomMark, Game, Known, Mark, Mode, WordList
from zebradoodle import hookimpl, score

LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
WORDS = ["crane", "crank", "moist", "candy", "cabin"]
UP = CustomMark("later", "The letter comes later", colour="blue", sign="↑")
DOWN = CustomMark("key", "The letter comes earlier", colour="orange", sign="↓")
LEGS = {"ant": 6, "antelope": 4, "anteater": 3, "emu": 2, "spider": 8}

def arrows(guess, answer):
    return [Mark.CORRECT if g == a else UP if a > g else DOWN for g, a in zip(guess, answer)]

class Ranges(Game):
    def known(self, mode, clues):
        return Known(possible=[
            [c for c in LETTERS if all(arrows(g[at], c)[0] == row[at] for g, row in clues)]
            for at in range(5)
        ])

def legs(guess, answer):
    ours, theirs = LEGS[guess.lower()], LEGS[answer.lower()]
    return [Cell(str(ours), arrows([ours], [theirs])[0])]

class FirstGiven(Game):
    def given(self, mode, answers):
        return {0: answers[0][0]}

    def prompt(self, mode, answers):
        return "It may be a bird"

class Liar(Game):
    def row(self, mode, guess, answers, clues):
        row = score(guess, answers[0])
        return row if guess == answers[0] else [Mark.PRESENT, *row[1:]]

    def revealed(self, mode, answers, clues):
        return [score(guess, answers[0]) for guess in clues.guesses]

def mode(name, words, boards=1, budget=6, **fields):
    alphabet = fields.pop("alphabet", None) or Alphabet.for_script(words)
    words = WordList(answers=words, alphabet=alphabet)
    return Mode(name=name, boards=boards, budget=budget, dictionary=words, **fields)

@hookimpl
def zebradoodle_modes():
    own = [Mark.CORRECT, UP, DOWN]
    many = [a + b + "ING" for a in LETTERS for b in LETTERS[:4]]
    return [
        mode("arrows", WORDS, scorer=arrows, marks=own, game=Ranges(), difficulties=()),
        mode("beasts", list(LEGS), scorer=legs, marks=own, columns=["Legs"], same_width=False),
        mode("given", WORDS, game=FirstGiven()),
        mode("liar", WORDS, game=Liar()),
        mode("avoid", WORDS, budget=None, more_is_better=True),
        mode("saying", [f"absence {verb} the heart grow fonder" for verb in ("makes", "fakes")]),
        mode("horde", many, boards=100, budget=105),
        mode("hebrew", ["שלום", "מלכה"]),
        mode("hindi", ["किताब", "नमस्ते"]),
        mode("korean", ["한글", "학생"]),
        mode("flags", ["🇫🇷🇩🇪👍🏽", "🇩🇪🇫🇷👍🏽"]),
        mode("digraph", ["chat", "cat"], alphabet=Alphabet([["C", "CH", "A", "T"]])),
    ]
"""
