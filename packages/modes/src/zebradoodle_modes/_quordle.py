from zebradoodle import Mode, hookimpl
from zebradoodle_modes._english import english


@hookimpl
def zebradoodle_modes() -> list[Mode]:
    about = "Four words at once. Every guess plays on all four boards."
    return [Mode(name="quordle", boards=4, budget=9, dictionary=english(5), description=about)]
