from zebradoodle import Alphabet, Mode, hookimpl


class Times:
    alphabet = Alphabet(["1234567890", ":"], folds={".": ":"})
    answers = tuple(f"{hour:02}:{minute:02}" for hour in range(24) for minute in range(60))

    def refusal(self, guess):
        return None if guess in self.answers else f"{guess} is not a time from 00:00 to 23:59"


@hookimpl
def zebradoodle_modes():
    return [Mode(name="clock", boards=1, budget=5, dictionary=Times())]
