from zebradoodle import Mode, hookimpl
from zebradoodle_modes import english


@hookimpl
def zebradoodle_modes() -> list[Mode]:
    about = "Two words at once. Every guess plays on both boards."
    return [Mode(name="dordle", boards=2, budget=7, dictionary=english(5), description=about)]
