from zebradoodle import Mode, hookimpl
from zebradoodle_modes._english import english


@hookimpl
def zebradoodle_modes() -> list[Mode]:
    about = "One five-letter word, and six tries to find it."
    return [Mode(name="wordle", boards=1, budget=6, dictionary=english(5), description=about)]
