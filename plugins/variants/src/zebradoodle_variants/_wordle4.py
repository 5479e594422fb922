from zebradoodle import Mode, hookimpl
from zebradoodle_modes import english


@hookimpl
def zebradoodle_modes() -> list[Mode]:
    about = "One four-letter word. Fewer letters give fewer clues."
    return [Mode(name="wordle4", boards=1, budget=6, dictionary=english(4), description=about)]
