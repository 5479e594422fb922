from zebradoodle import Mode, hookimpl, score
from zebradoodle_modes import english


def either_way(guess, answer):
    """The answer spelt backwards also wins: PARTS for STRAP."""
    return score(guess, guess if guess == answer[::-1] else answer)


@hookimpl
def zebradoodle_modes():
    return [Mode(name="mirror", boards=1, budget=6, dictionary=english(5), scorer=either_way)]
