from zebradoodle import Mode, hookimpl
from zebradoodle_modes import english


@hookimpl
def zebradoodle_modes() -> list[Mode]:
    about = "One seven-letter word, and six tries to find it."
    return [Mode(name="wordle7", boards=1, budget=6, dictionary=english(7), description=about)]
