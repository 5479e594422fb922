"""What is said about a guess, a puzzle and the end of a game."""

from zebradoodle._messages.template import Template

# A noun changes the rest of its sentence in most languages, so each has a sentence of its own.
TOO_SHORT = {
    "letter": Template(
        "too_short",
        "Too short: needs {count} letter, not {typed}",
        "Too short: needs {count} letters, not {typed}",
    ),
    "digit": Template(
        "too_short",
        "Too short: needs {count} digit, not {typed}",
        "Too short: needs {count} digits, not {typed}",
    ),
    "symbol": Template(
        "too_short",
        "Too short: needs {count} symbol, not {typed}",
        "Too short: needs {count} symbols, not {typed}",
    ),
}
TOO_LONG = {
    "letter": Template(
        "too_long",
        "Too long: needs {count} letter, not {typed}",
        "Too long: needs {count} letters, not {typed}",
    ),
    "digit": Template(
        "too_long",
        "Too long: needs {count} digit, not {typed}",
        "Too long: needs {count} digits, not {typed}",
    ),
    "symbol": Template(
        "too_long",
        "Too long: needs {count} symbol, not {typed}",
        "Too long: needs {count} symbols, not {typed}",
    ),
}
MUST_BE = {
    "letter": Template("must_be", "{place:ordinal} letter must be {tile}"),
    "digit": Template("must_be", "{place:ordinal} digit must be {tile}"),
    "symbol": Template("must_be", "{place:ordinal} symbol must be {tile}"),
}
CANNOT_BE = {
    "letter": Template("cannot_be", "{place:ordinal} letter can't be {tile}"),
    "digit": Template("cannot_be", "{place:ordinal} digit can't be {tile}"),
    "symbol": Template("cannot_be", "{place:ordinal} symbol can't be {tile}"),
}

GAME_OVER = Template("game_over", "This game is over")
NOT_ON_KEYBOARD = Template("not_on_keyboard", "“{text}” is not on this keyboard")
HAS_BLANK = Template("not_on_keyboard", "Fill in the blanks first")
IMPOSSIBLE_WIDTH = Template("impossible_width", "A word must have 1 to {most} symbols")
ALREADY_GUESSED = Template("already_guessed", "Already guessed {guess}")
NOT_IN_WORD_LIST = Template("not_in_word_list", "{guess} is not in the word list")
NOT_IN_DICTIONARY = Template("not_in_dictionary", "{reason}")
AGAINST_THE_RULES = Template("against_the_rules", "{reason}")
NOT_A_MOVE = Template("against_the_rules", "That is not a move")
NOTHING_TO_UNDO = Template("nothing_to_undo", "There is no move to take back")
NOT_YET = Template("not_yet", "This daily can be played on {date}")
STALE_TURN = Template("stale_turn", "This game has moved on in another window")

DIFFICULTY = {
    "hard": Template("hard_mode", "Hard mode: {reason}"),
    "ultra": Template("ultra_mode", "Ultra mode: {reason}"),
}
FITS_NO_BOARD = Template("fits_no_board", "Fits no board. Board {board}: {reason}")
MUST_CONTAIN = Template("must_contain", "Guess must contain {tile}")
MUST_CONTAIN_TWICE = Template("must_contain", "Guess must contain {tile} twice")
MUST_CONTAIN_MANY = Template("must_contain", "Guess must contain {tile} {times} times")
AT_MOST = (
    Template("cannot_contain", "Guess can't contain {tile}"),
    Template("cannot_contain", "Guess can't contain {tile} more than once"),
    Template("cannot_contain", "Guess can't contain {tile} more than twice"),
    Template("cannot_contain", "Guess can't contain {tile} more than {times} times"),
)
DOES_NOT_FIT = Template("does_not_fit", "Guess does not fit the marks of {guess}")

NO_CHOSEN_ANSWERS = Template(
    "no_chosen_answers", "{title} picks its own answers, so they can't be chosen"
)
ANSWER_COUNT = Template(
    "answer_count",
    "{title} needs {count:,} answer, not {given:,}",
    "{title} needs {count:,} answers, not {given:,}",
)
BAD_ANSWER = Template("bad_answer", "“{answer}” can't be an answer: {reason}")
REPEATED_ANSWER = Template(
    "repeated_answer", "{answer} is given twice, and each board needs its own answer"
)
UNEVEN_ANSWERS = Template("uneven_answers", "{first} and {answer} must be of the same length")
NOT_DEALT_TOGETHER = Template(
    "not_dealt_together", "By the rules of {title}, {answers:and} can't make a puzzle"
)
TOO_FEW_ANSWERS = Template(
    "too_few_answers",
    "{title} can't be dealt: it needs {count:,} answer of one length, each a legal guess",
    "{title} can't be dealt: it needs {count:,} answers of one length, each a legal guess",
)
BAD_CHALLENGE = Template(
    "bad_challenge", "That is not a challenge code. Check that it was copied whole."
)
OTHER_CHALLENGE = Template("other_challenge", "That challenge is for {theirs}, not {ours}")
CHALLENGE_MODE_MISSING = Template(
    "challenge_mode_missing",
    "That challenge is for the mode {name}, which is not here. "
    "Install its pack or add its word list, then open the challenge again.",
)

BAD_KIND = Template("bad_kind", "The kind must be daily, archive, practice or custom")
BAD_DIFFICULTY = Template("bad_difficulty", "Difficulty must be normal, hard or ultra, not {text}")
BAD_SEED = Template("bad_seed", "A seed must be a whole number or a string, not {text}")
BAD_SPLIT = Template("bad_split", "A split is train or test, and goes with no date or answers")
NO_SPLIT = Template("bad_split", "{title} has too few puzzles to split")
NO_SUCH_PUZZLE = Template(
    "bad_answers", "{title} can't make a puzzle of “{text}”. Give answers like “{example}”"
)
BAD_TIME = Template("bad_time", "A move's time must be a number of seconds, not {text}")
ONE_PUZZLE = Template("one_puzzle", "Give only one of a date, answers, a seed and a challenge")
UNDATED = Template("undated", "Only a daily or an archive game has a date")
NEEDS_CHALLENGE = Template("needs_challenge", "A custom game needs a challenge code")
NEEDS_MODE = Template("needs_mode", "A game needs a mode, or a challenge code")
NEEDS_DATE = Template("needs_date", "An archive game needs a date")
BAD_DATE = Template("bad_date", "“{text}” is not a date. Write it as YYYY-MM-DD.")
FUTURE_DATE = Template("future_date", "{date} is in the future. Today is {today}.")
EARLY_DATE = Template("early_date", "{date} is before the first daily, {first}.")
EARLY_CLOCK = Template(
    "early_date", "{date} is before the first daily, {first}. Is this computer's clock right?"
)
BAD_MONTH = Template("bad_month", "There is no such month")
NO_SUCH_GAME = Template("no_such_game", "There is no such game. Progress may have been cleared.")
NO_SUCH_MODE = Template(
    "no_such_mode", "There is no mode called “{name}”. The modes are: {names:list}"
)
NO_SUCH_MODE_YET = Template(
    "no_such_mode", "There is no mode called “{name}”. The modes are: {names:list}. {advice}"
)
NOT_ADDED = Template("no_such_mode", "“{name}” is not installed. To add it, run: {command}")
MORE_GAMES = Template("more_games", "For more games, run “{command}” with one of: {packs:list}")
NONE_FINISHED = Template("none_finished", "You have not finished a game yet")
NONE_FINISHED_OF = Template("none_finished", "You have not finished a game of {title} yet")
MODE_FAILED = Template("mode_failed", "The mode {name} failed: {cause}")

KINDS = {
    "daily": Template("kind", "Daily #{number:,}"),
    "archive": Template("kind", "Archive #{number:,}"),
    "practice": Template("kind", "Practice"),
    "custom": Template("kind", "Challenge"),
    "lesson": Template("kind", "Lesson"),
}
LEVELS = {"hard": Template("level", "Hard"), "ultra": Template("level", "Ultra")}
DATE = Template("date", "{date:date}")
TURN = Template("turn", "Guess {turn}")
TURN_OF = Template("turn", "Guess {turn} of {budget}")
# Translators: this follows a figure such as 3/6, in the header of a game. Keep it short.
GUESSES = Template("meter", "guess", "guesses")
# Translators: this follows a figure such as 2/4, in the header of a game. Keep it short.
SOLVED = Template("meter", "solved")
SOLVED_BOARD = Template("just_solved", "{guess} solved board {number}")
SOLVED_BOARDS = Template(
    "just_solved", "{guess} solved {count:,} board.", "{guess} solved {count:,} boards."
)
NEAREST = Template("nearest", "The {shown} nearest to done, of {left:,} left")
UNDO = Template("undo", "Undo")
OUT_OF_TURNS = Template("offer", "That is a loss. You can still play on, or see the answer.")
PLAY_ON = Template("offer", "Play on")
SHOW_ANSWER = Template("offer", "Show the answer")
PLAYING_ON = Template("lost", "You are playing on. The loss stands.")
GOT_THERE = Template("got_there", "Got there in the end")
SOLVED_LATE = Template("lost", "You solved it by playing on. The loss stands.")
TIME_UP = Template("time_up", "Time is up.")
NOTES = (
    ("✗", Template("note", "no")),
    ("?", Template("note", "maybe")),
    ("!", Template("note", "yes")),
)
BAD_NOTE = Template("bad_note", "A note is on a key or a tile, and its level is 0 to 3")
NOTE_NOT_SAVED = Template("not_saved", "The note was not saved.")
NO_HINTS = Template("no_hints", "{title} has no hints")
NUDGE_MEANING = Template("nudge", "Its definition begins: “{words}…”")
NUDGE_TILE = Template("nudge", "The answer has {tile} in it.")
NUDGE_PLACE = Template("nudge", "The {place:ordinal} tile is {tile}.")
TRY_MOVE = Template("try_move", "Try {move}.")

# By how many guesses solved no board.
CHEERS = (
    Template("cheer", "Wild!"),
    Template("cheer", "Dazzling!"),
    Template("cheer", "Stripes earned!"),
    Template("cheer", "Well spotted!"),
    Template("cheer", "Nicely done!"),
)
LAST_GUESS = Template("cheer", "By a whisker!")
CAUGHT = Template("cheer", "Caught at last!")
GOT_AWAY = Template("got_away", "That one got away")
WON = Template("won", "You won in {count:,} guess.", "You won in {count:,} guesses.")
WON_PLAINLY = Template("won", "You won.")
LASTED = Template("lasted", "You lasted {count:,} guess.", "You lasted {count:,} guesses.")
LOST = Template(
    "lost",
    "You lost. The answer was {answers:and}.",
    "You lost. The answers were {answers:and}.",
)
GAVE_UP = Template(
    "gave_up",
    "You gave up. The answer was {answers:and}.",
    "You gave up. The answers were {answers:and}.",
)
SENTENCES = Template("verdict", "{parts:sentences}")
LOST_BOARDS = Template("lost", "You lost, with {solved:,} of {boards:,} solved.")
GAVE_UP_BOARDS = Template("gave_up", "You gave up, with {solved:,} of {boards:,} solved.")

GAME_NOT_SAVED = Template("not_saved", "The new game was not saved.")
GUESS_NOT_SAVED = Template("not_saved", "Your guess was not saved.")
GIVING_UP_NOT_SAVED = Template("not_saved", "Giving up was not saved.")
HINT_NOT_SAVED = Template("not_saved", "The hint was not saved.")
