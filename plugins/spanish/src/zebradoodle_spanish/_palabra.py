from pathlib import Path

from zebradoodle import Alphabet, Language, Mode, hookimpl

KEYS = Alphabet(
    ["QWERTYUIOP", "ASDFGHJKLÑ", "ZXCVBNM"],
    folds={"á": "A", "é": "E", "í": "I", "ó": "O", "ú": "U", "ü": "U"},
)
SPANISH = Language("es", "Español", KEYS, Path(__file__).parent / "words" / "es", range(3, 9))


@hookimpl
def zebradoodle_languages() -> list[Language]:
    return [SPANISH]


@hookimpl
def zebradoodle_modes() -> list[Mode]:
    about = "A five-letter Spanish word. Ñ is a letter of its own, and accents don't count."
    spanish = SPANISH.words(5)
    return [Mode(name="palabra", boards=1, budget=6, dictionary=spanish, description=about)]
