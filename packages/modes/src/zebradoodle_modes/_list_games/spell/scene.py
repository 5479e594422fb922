"""What a speller is told: where an attempt went wrong, and how a word or a lesson came out."""

from zebradoodle import CustomMark, Ending, Grid, Line, Part, Table, Text, message
from zebradoodle_modes._list_games.spell.letters import aligned, letters, spelling
from zebradoodle_modes._list_games.spell.sitting import Attempt, Sitting

RIGHT = CustomMark("correct", message("The right letter"))
WRONG = CustomMark("wrong", message("A wrong letter, or one too many"), colour="red", sign="×")
MISSING = CustomMark("missing", message("A letter is missing here"), colour="yellow", sign="+")
_SQUARES_IN_A_ROW = 10
_MOST_EXTRA = 6


def marked(attempt: Attempt) -> Line:
    """It tells no letter that was not typed."""
    # A key held down must not shrink every tile.
    room = len(letters(attempt.word)) + _MOST_EXTRA
    pairs = aligned("".join(letters(attempt.typed)[: room + 1]), attempt.word)
    if len(pairs) > room:
        pairs = [*pairs[: room - 1], ("…", "")]
    if attempt.right:
        pairs = [(letter, letter) for letter in letters(attempt.typed)]
    marks = [_mark(typed, wanted) for typed, wanted in pairs]
    # A space is drawn as a gap, which could show no mark.
    tiles = ["␣" if typed == " " != wanted else typed or "_" for typed, wanted in pairs]
    return Line(tiles, marks, text=attempt.typed)


def _mark(typed: str, wanted: str) -> str:
    if not typed:
        return MISSING
    return RIGHT if wanted and spelling(typed) == spelling(wanted) else WRONG


def rightly(word: str) -> Line:
    return marked(Attempt(word, word, True))


def word_ending(sitting: Sitting, tries: int) -> Ending:
    word, count = sitting.words[0], len(sitting.attempts)
    lines = list(map(marked, sitting.attempts))
    if sitting.waiting:
        verdict, score = message("It is spelt “{word}”.", word=word), f"X/{tries}"
        lines.append(rightly(word))
    else:
        verdict = message(
            "You spelt “{word}” in {count} try.",
            "You spelt “{word}” in {count} tries.",
            word=word,
            count=count,
        )
        score = f"{count}/{tries}"
    squares = "".join("🟩" if attempt.right else "🟥" for attempt in sitting.attempts)
    return Ending(verdict, [Grid(lines)], score=score, squares=[squares])


def lesson_ending(sitting: Sitting) -> Ending:
    known, by_word = sitting.known(), sitting.by_word()
    missed = {
        word: [attempt.typed for attempt in attempts if not attempt.right]
        for word, attempts in by_word.items()
        if word not in known
    }
    figures = {"right": len(known), "count": len(by_word)}
    verdict = message(
        "{right} of {count} word right first time.",
        "{right} of {count} words right first time.",
        **figures,
    )
    parts: list[Part] = [Text(message("There are no words to practise."))]
    if missed:
        rows = [[word, ", ".join(dict.fromkeys(typed)) or "–"] for word, typed in missed.items()]
        parts = [Table(rows, [message("To practise"), message("You wrote")])]
    squares = "".join(
        "🟩" if word in known else "🟥" if attempts else "⬜" for word, attempts in by_word.items()
    )
    starts = range(0, len(squares), _SQUARES_IN_A_ROW)
    return Ending(
        verdict,
        parts,
        headline=message("Lesson stopped") if sitting.waiting else message("Lesson done"),
        score="{right}/{count}".format(**figures),
        squares=[squares[start : start + _SQUARES_IN_A_ROW] for start in starts],
    )
