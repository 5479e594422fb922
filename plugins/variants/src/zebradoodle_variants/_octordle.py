from zebradoodle import Mode, hookimpl
from zebradoodle_modes import english


@hookimpl
def zebradoodle_modes() -> list[Mode]:
    about = "Eight words at once. Every guess plays on all eight boards."
    return [Mode(name="octordle", boards=8, budget=13, dictionary=english(5), description=about)]
