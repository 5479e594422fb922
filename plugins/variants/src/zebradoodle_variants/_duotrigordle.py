from zebradoodle import Mode, hookimpl
from zebradoodle_modes import english


@hookimpl
def zebradoodle_modes() -> list[Mode]:
    about = "Thirty-two words at once, with only five guesses to spare."
    return [
        Mode(name="duotrigordle", boards=32, budget=37, dictionary=english(5), description=about)
    ]
