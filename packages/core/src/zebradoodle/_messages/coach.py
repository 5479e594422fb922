"""What the coach says."""

from zebradoodle._messages.template import Template

TOO_MANY_ANSWERS = Template(
    "cannot_coach", "{title} can't be coached: it has too many answers to go through"
)
TOO_MANY_BOARDS = Template("cannot_coach", "{title} can't be coached: it has too many boards")
TOO_MANY_HIDDEN = Template(
    "cannot_coach", "{title} can't be coached: it hides too many answers together"
)
OTHER_GOAL = Template(
    "cannot_coach",
    "{title} can't be coached: the coach knows only how to find answers in few guesses",
)
MARKS_DO_NOT_FOLLOW = Template(
    "cannot_coach", "{title} can't be coached: its marks may not follow from its answers"
)
TRIAL_FAILED = Template(
    "cannot_coach",
    "{title} can't be coached: the coach could not try other words against its rules",
)
TOO_SLOW = Template("cannot_coach", "{title} can't be coached here: its rules take too long")
NO_ANSWERS_OF_WIDTH = Template("cannot_coach", "{title} has no answers of length {width}")
NO_SUCH_ANSWERS = Template("cannot_coach", "{title} has no answers like this one")
NO_ANSWERS = Template("cannot_coach", "{title} has no answers")
RULES_READ_PROMPT = Template(
    "cannot_coach",
    "{title} can't be coached: its rules may give away what the clue means",
)
NEEDS_A_ROW = Template("needs_a_row", "The coach needs a first row of {title} to work from")
NOT_OVER = Template("not_over", "A game can be reviewed once it is over")
NONE_ON_DATE = Template("none_finished", "You have not finished the {title} of {date}")
BAD_STEP = Template("bad_step", "A hint's step must be 1 or 2")

# What fits a board.
REMAIN = Template("remain", "{count:,} answer remains.", "{count:,} answers remain.")
REMAIN_LIKELY = Template(
    "remain_likely", "{count:,} likely answer remains.", "{count:,} likely answers remain."
)
REMAIN_RARER = Template(
    "remain_rarer", "{count:,} rarer word remains.", "{count:,} rarer words remain."
)
REMAIN_AT_LEAST = Template(
    "remain_at_least",
    "No listed answer fits, but at least {count:,} other guess does.",
    "No listed answer fits, but at least {count:,} other guesses do.",
)
REMAIN_PAIRS = Template(
    "remain_pairs",
    "{count:,} pair of listed answers fits.",
    "{count:,} pairs of listed answers fit.",
)
OTHERS_FIT = Template(
    "others_fit", "{count:,} other word fits too.", "{count:,} other words fit too."
)
SOME_FIT = Template("some_fit", "At least {count:,} guess fits.", "At least {count:,} guesses fit.")
NONE_FOUND = Template("none_found", "The coach has not yet found a guess that fits.")
OUT_OF_TIME = Template("out_of_time", "The coach ran out of time, so this is its best so far.")
NOTHING_FITS = Template("nothing_fits", "No word that the coach knows fits.")
ON_BOARD = Template("on_board", "Board {board}: {text}")
ON_BOARDS = Template("remain_on_boards", "{total:,} answers remain on {boards} boards.")
ON_BOARDS_LIKELY = Template(
    "remain_likely_on_boards", "{total:,} likely answers remain on {boards} boards."
)
FEWEST = Template("fewest", "Board {board} has the fewest, {least:,}.")
FEWEST_TIED = Template("fewest_tied", "{tied} boards have the fewest, {least:,}.")
NONE_IN_VIEW = Template("none_in_view", "No board is in view.")
SOLVED = Template("solved", "Solved: {word}")
WORDS_ARE = Template("words_are", "It is {words:and}.", "They are {words:and}.")
WORDS_INCLUDE = Template("words_include", "They include {words:and}.")
WORDS_LIKELIEST = Template(
    "words_likeliest", "The likeliest is {words:and}.", "The likeliest are {words:and}."
)
LIKELIEST_AND_REST = Template(
    "likeliest_and_rest",
    "{word} is likeliest, and {words:and} fits too.",
    "{word} is likeliest, and {words:and} fit too.",
)
SENTENCES = Template("sentences", "{parts:sentences}")

# What to play.
TRY = Template("try", "Try {word}.")
TRY_PROBE = Template("try_probe", "Try {word} to narrow things down.")
NO_OFFER = Template("no_offer", "The coach has no word to offer.")
NO_TURNS = Template("no_turns", "No guesses are left.")
OUT_OF_VIEW = Template("out_of_view", "Out of view.")
CHANCE = Template("chance", "{chance:.0%} chance.")
SMALL_CHANCE = Template("small_chance", "Under 1% chance.")
MUST_BE_RIGHT = Template("must_be_right", "Almost certainly right.")
LEAVES = Template("leaves", "Leaves about {left:,.1f}.")

# Reviews.
WHY_SAME = Template("why_same", "The coach would play this too.")
BEST = Template("best_play", "No guess was better.")
NEARLY_BEST = Template("nearly_best", "About as good as any guess.")
COST = Template("cost", "This cost {regret:.2f} guesses on average.")
COST_ABOUT = Template("cost_about", "This cost about {regret:.2f} guesses on average.")
WHY_OTHER = Template("why_other", "The coach would play {word}.")
WHY_NONE = Template("why_none", "The coach had no word to offer.")
PRESET = Template("preset", "This guess came with the puzzle.")
SOLVED_IT = Template("solved_it", "Solved.")
SOLVED_BOARD = Template("solved_board", "Solved board {boards:and}.", "Solved boards {boards:and}.")
IGNORED_CLUE = Template("ignored_clue", "This guess ignored a clue. {reason}.")
BOARD_BEGAN = Template(
    "board_began",
    "Board {boards:and} began with this guess.",
    "Boards {boards:and} began with this guess.",
)
UNLISTED_GUESS = Template("unlisted_guess", "{word} is not in our word list.")
UNLISTED_ANSWER = Template(
    "unlisted_answer", "{word} is not in our word list, so the coach could not count it."
)
NOTHING_TO_GRADE = Template("nothing_to_grade", "There is no guess to grade.")
SKILL = Template("skill", "Skill {skill}.")
SKILL_AND_LUCK = Template("skill_and_luck", "Skill {skill}, luck {luck}.")
MOST_TO_GAIN = Template("most_to_gain", "Most to gain: {coach} in place of {guess}.")
MOST_TO_GAIN_THOUGH_RIGHT = Template(
    "most_to_gain", "Most to gain: {coach} in place of {guess}, though that was right."
)
AS_GOOD = Template(
    "as_good", "Your guess was as good as the coach's.", "Each guess was as good as the coach's."
)
GAVE_UP = Template(
    "gave_up_early",
    "You gave up with {count:,} guess left.",
    "You gave up with {count:,} guesses left.",
)
COACH_WON = Template(
    "coach_won",
    "The coach would have won in {count:,} guess: {words:list}.",
    "The coach would have won in {count:,} guesses: {words:list}.",
)
REVIEW_KEY = Template(
    "review_key", "Bars show the answers left. Skill is out of 100, and a luck of 50 is average."
)
COACH_LOST = Template("coach_lost", "The coach would have lost, after {words:list}.")
CANNOT_PLAY = Template("cannot_play", "“{guess}” can't be played: {reason}")

# Rows that were typed.
BAD_ROW = Template("bad_row", "Row {number} ({text}): {reason}")
TOO_MANY_ROWS = Template("bad_row", "A game has at most {most:,} rows")
ALREADY_WON = Template("already_won", "the game was already won")
ALL_SOLVED = Template("already_won", "That game is already won")
NEEDS_MARKS = Template("needs_marks", "write a guess, a colon and its marks, like salet:BBYBG")
UNEVEN_GUESS = Template("uneven_guess", "the guess must be as long as {first}")
UNLIKE_GUESS = Template("unlike_guess", "the guess must keep the given tiles of {first}")
SET_COUNT = Template(
    "set_count",
    "give {count} set of marks, one for each unsolved board, not {given}",
    "give {count} sets of marks, one for each unsolved board, not {given}",
)
MARK_COUNT = Template(
    "mark_count",
    "{guess} needs {count} mark, not {given}",
    "{guess} needs {count} marks, not {given}",
)
NOT_A_MARK = Template("not_a_mark", "“{text}” is not a mark: use {marks:list}")
LETTER_FOR = Template("letter_for", "{letter} for {name}")
NO_SUCH_ROW = Template(
    "no_such_row", "no answer gives {guess} that row. Write it like {examples:list}"
)
WHICH_ROW = Template("which_row", "that could be several rows. Write one of {examples:list}")
ROW_IMPOSSIBLE = Template(
    "row_impossible", "Row {number} ({row}) is impossible: no word in the list gives those marks"
)
ROWS_CONFLICT = Template(
    "rows_conflict",
    "Row {number} ({row}) conflicts with row {other} ({other_row}): no word fits both",
)
ROWS_ALL_CONFLICT = Template(
    "rows_conflict", "Row {number} ({row}) conflicts with the rows before it: no word fits them all"
)
CONFLICT_ON_BOARD = Template("rows_conflict", "{conflict} on board {board}")
