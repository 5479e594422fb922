from pathlib import Path

from zebradoodle import Alphabet, Mode, WordList, hookimpl

WORDS = Path(__file__).parent / "words"
KEYS = Alphabet(
    ["QWERTYUIOP", "ASDFGHJKLÑ", "ZXCVBNM"],
    folds={"á": "A", "é": "E", "í": "I", "ó": "O", "ú": "U", "ü": "U"},
)


@hookimpl
def zebradoodle_modes() -> list[Mode]:
    about = "A five-letter Spanish word. Ñ is a letter of its own, and accents don't count."
    spanish = WordList(WORDS / "answers.txt", WORDS / "guesses.txt", alphabet=KEYS)
    return [Mode(name="palabra", boards=1, budget=6, dictionary=spanish, description=about)]
