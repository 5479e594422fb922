import pytest

from zebradoodle import Mode, WordList
from zebradoodle_modes import english

# No member of this family tells the others apart; CLAMP nearly does.
FAMILY = ["BATCH", "CATCH", "HATCH", "LATCH", "MATCH", "PATCH", "WATCH"]


@pytest.fixture
def family():
    def make(budget=6, suggestions=("CLAMP",), **fields):
        words = WordList(FAMILY, ["CLAMP", "BLIMP", "NATCH", "RATCH"], suggestions=suggestions)
        return Mode(name="family", boards=1, budget=budget, dictionary=words, **fields)

    return make


@pytest.fixture(scope="session")
def some_english():
    """A tenth of the five-letter words."""
    words = english(5)
    guesses = words.guesses[::10]
    return WordList(words.answers[::10], guesses, suggestions=words.suggestions)
