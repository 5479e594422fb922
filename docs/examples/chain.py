from zebradoodle import Game, Mode, hookimpl, message
from zebradoodle_modes import english


class Chain(Game):
    def refusal(self, mode, guess, clues):
        if clues.guesses and guess[0] != (last := clues.guesses[-1][-1]):
            return message("Begin with {letter}, which ended your last guess", letter=last)
        return super().refusal(mode, guess, clues)  # which refuses a repeated guess


@hookimpl
def zebradoodle_modes():
    about = "Each guess begins with the letter that ended the one before."
    words = english(5)
    return [Mode(name="chain", boards=1, budget=9, dictionary=words, game=Chain(), rules=[about])]
