from zebradoodle import Mode, WordList, hookimpl
from zebradoodle_modes import english

ANSWERS = ["crane", "eagle", "egret", "finch", "goose", "heron", "raven", "robin", "stork"]


@hookimpl
def zebradoodle_modes() -> list[Mode]:
    words = WordList(answers=ANSWERS, guesses=english(5))
    about = "Every answer is a bird."
    return [Mode(name="birds", boards=1, budget=6, dictionary=words, description=about)]
