from zebradoodle import Mode, hookimpl
from zebradoodle_modes._english import english


@hookimpl
def zebradoodle_modes() -> list[Mode]:
    about = "Sixteen words at once, with only five guesses to spare."
    return [Mode(name="sedecordle", boards=16, budget=21, dictionary=english(5), description=about)]
