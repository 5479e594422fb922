"""What is said about word lists and their schedules. `list_files` has the reading of a file."""

from zebradoodle._messages.template import Template

# Errors.
CANT_ADD = Template("list_cannot_add", "Can't add “{name}”: {problem}")
CANT_UPDATE = Template("list_cannot_update", "Can't update {name}: {problem}")
BAD_NAME = Template(
    "list_bad_name", "a name has up to 40 of a-z, 0-9, - and _, and starts with a letter or digit"
)
BAD_TITLE = Template("list_bad_title", "a title is one line of up to {limit} characters")
BAD_BOARDS = Template("list_bad_boards", "the number of boards must be from 1 to {limit}")
BAD_BUDGET = Template(
    "list_bad_budget", "the budget must be from {boards} (a guess for each board) to {limit:,}"
)
BAD_WORD = Template("list_bad_word", "“{word}” can't be a word: {reason}")
MISSPELT = Template("list_misspelt", "“{word}” must be written as {spelling}")
BAD_DEFINITION = Template(
    "list_bad_definition",
    "the definition of {word} has more than {limit} characters, or a control character",
)
TOO_FEW_WORDS = Template(
    "list_too_few_words",
    "it needs 1 word of one length",
    "it needs {count} words of one length, one for each board",
)
BAD_SCHEDULE = Template("list_bad_schedule", "its schedule does not fit its words")
BAD_ORDER = Template("list_bad_order", "The order must be shuffled, file or dates, not “{text}”.")
BAD_START = Template(
    "list_bad_start",
    "“{text}” can't be the date of a puzzle. Write it as YYYY-MM-DD, from {first} on.",
)
BAD_DAY = Template(
    "list_bad_day", "“{text}” is not a weekday. Write them as mon,wed,fri or mon-fri, or as all."
)
NO_SUCH_GAME = Template(
    "list_no_such_game", "A list can't make a game called “{name}”. The games are: {known:list}"
)
NOT_THIS_GAME = Template("list_not_this_game", "This table can't be played as {game}. {problem}")
NO_PUZZLE_MADE = Template("list_too_few_rows", "The table has too few rows for a puzzle of {game}.")
ONLY_GUESS_HAS_BOARDS = Template("list_no_boards", "Only the game guess has several boards.")
NO_SUCH_ROW = Template("list_no_such_row", "The table has no row {line}.")
NOT_IN_TABLE = Template(
    "list_no_such_word", "“{word}” is not in the table. Add a row for it first."
)
NO_SUCH_SET = Template("list_no_such_set", "The table has no set called “{name}”.")
LAST_ROW = Template("list_last_row", "A list needs a row. Remove the whole list instead.")
ROW_REFUSED = Template("list_row_refused", "“{word}” can't be played: {reason}.")
DAY_IS_FIXED = Template(
    "list_day_fixed", "The puzzle of {date} can't change, since it is past or has been shown."
)
NO_DATES = Template("list_no_dates", "The list has no column of dates to go by.")
BAD_GUESSES = Template("list_bad_guesses", "The file of extra guesses can't be used. {error}")
NAME_OF_MODE = Template("list_name_of_mode", "The name {name} is taken by the mode {title}")
NAME_OF_LIST = Template(
    "list_name_taken", "There is already a list called {name}. Update it, or choose another name."
)
NO_SUCH_LIST = Template(
    "list_unknown", "There is no word list called “{name}”. The lists are: {known:list}"
)
NO_LISTS = Template("list_none", "There is no word list called “{name}”. None has been added yet.")
CHANGED_MEANWHILE = Template("list_changed", "{title} was changed meanwhile. Try again.")
NOTHING_TO_UNDO = Template("list_nothing_to_undo", "{title} has no update to take back.")
NOT_SAVED = Template("list_not_saved", "The word list was not changed.")
NO_PUZZLE = Template("no_puzzle", "{title} has no puzzle on {date}. The next is on {next}.")
NO_MORE_PUZZLES = Template("no_more_puzzles", "{title} has no puzzle on {date}, or after it.")
HINTS_OFF_FOR = Template("hints_off", "Hints are turned off for {title}.")

# Reports.
ADDED = Template(
    "list_added",
    "Added {title}: {count} word of {widths} letters.",
    "Added {title}: {count:,} words of {widths} letters.",
)
UPDATED = Template(
    "list_updated",
    "Updated {title}: {count} word of {widths} letters.",
    "Updated {title}: {count:,} words of {widths} letters.",
)
DESCRIBED = Template(
    "list_described",
    "{title} has {count} word of {widths} letters.",
    "{title} has {count:,} words of {widths} letters.",
)
PREVIEWED = Template(
    "list_previewed",
    "{title} would have {count} word of {widths} letters.",
    "{title} would have {count:,} words of {widths} letters.",
)
ROWS = {
    ADDED: Template(
        "list_added",
        "Added {title}: {count} row for {game}.",
        "Added {title}: {count:,} rows for {game}.",
    ),
    UPDATED: Template(
        "list_updated",
        "Updated {title}: {count} row for {game}.",
        "Updated {title}: {count:,} rows for {game}.",
    ),
    DESCRIBED: Template(
        "list_described",
        "{title} has {count} row for {game}.",
        "{title} has {count:,} rows for {game}.",
    ),
    PREVIEWED: Template(
        "list_previewed",
        "{title} would have {count} row for {game}.",
        "{title} would have {count:,} rows for {game}.",
    ),
}
"""The same four, for a game that is not guessing."""
WIDTHS = Template("list_widths", "{least} to {most}")
DEFINED = Template("list_defined", "{count} has a definition.", "{count:,} have a definition.")
ONE_BOARD = Template(
    "list_one_board",
    "A puzzle has 1 board and 1 guess.",
    "A puzzle has 1 board and {count} guesses.",
)
BOARDS = Template("list_boards", "A puzzle has {boards} boards and {count} guesses.")
ANY_LETTERS = Template("list_any_letters", "Any letters make a guess.")
ENGLISH_GUESSES = Template("list_english", "A guess is one of these words or an English word.")
LANGUAGE_GUESSES = Template(
    "list_language", "A guess is one of these words or a word in {language}."
)
OWN_GUESSES = Template("list_own_guesses", "A guess is one of these words.")
EXTRA_GUESSES = Template(
    "list_extra_guesses", "{count} extra guess is allowed.", "{count:,} extra guesses are allowed."
)
GUESSES_LEFT_OUT = Template(
    "list_guesses_left_out",
    "{count} entry in the file of guesses is a title, a repeat or no word (line {lines:list}).",
    "{count:,} entries in the file of guesses are titles, repeats or no words "
    "(see lines {lines:list}).",
)
SOME_ANY_LETTERS = Template(
    "list_some_any_letters", "Any letters make a guess at these lengths: {widths:list}."
)
CLUE_FIRST = Template("list_clue", "The definition is shown first, as a clue.")
NO_CLUE = Template(
    "list_no_clue",
    "{count} word has no definition, and so no clue.",
    "{count:,} words have no definition, and so no clue.",
)
HINTS_OFF = Template("list_hints_off", "Hints are off.")
SHUFFLED_FROM = Template("list_shuffled_from", "The words come shuffled, from {start}.")
IN_ORDER = Template(
    "list_in_order", "The words come in the file's order from {start}, and then begin again."
)
ON_DAYS = Template("list_on_days", "There is a puzzle on {days:and}.")
BY_DATES = Template(
    "list_by_dates",
    "There is one puzzle, on {first}.",
    "Each word comes on its own date: {count:,} puzzles, from {first} to {last}.",
)
FROM_TODAY = Template("list_from_today", "Earlier puzzles stay as they were.")
FROM_TOMORROW = Template(
    "list_from_tomorrow", "Today's puzzle may have been seen, so the dailies change from tomorrow."
)
WEEKS = Template(
    "list_weeks",
    "From {start}, {count} set has a week.",
    "From {start}, {count:,} sets have a week each.",
)
TAKES_OVER = Template("list_takes_over", "The set “{name}” takes over on {start}.")
OTHER_SETS_STAY = Template(
    "list_sets_stay",
    "{count} set that is not in the file stays as it was: {names:list}.",
    "{count:,} sets that are not in the file stay as they were: {names:list}.",
)
AS_BEFORE = Template(
    "list_read_as_before", "The file was read as the last one was: {choices:list}."
)
NOT_AS_BEFORE = Template(
    "list_not_read_as_before", "The last file's choices don't fit this one: {choices:list}."
)
OPTIONS_BROUGHT_FORWARD = Template(
    "list_options_brought_forward",
    "The options that were to begin on {date} now apply to every coming puzzle.",
)
PAST_STAYS = Template(
    "list_past_stays", "No word was moved to a date that is past or has been shown: {dates:list}."
)
UNCHANGED = Template("list_unchanged", "That is how it was already.")
RETURNED = Template("list_returned", "Its earlier games and puzzles have come back.")
UNDONE = Template("list_undone", "The last update of {title} was taken back.")
READ_BACK = Template("list_read_back", "The words are: {words:list}.")
REPORT = Template("list_report", "{parts:sentences}")
WEEKDAYS = (
    Template("monday", "Monday"),
    Template("tuesday", "Tuesday"),
    Template("wednesday", "Wednesday"),
    Template("thursday", "Thursday"),
    Template("friday", "Friday"),
    Template("saturday", "Saturday"),
    Template("sunday", "Sunday"),
)

# The mode that a list becomes.
GUESS_TITLE = Template("list_guess", "Guess the word")
ABOUT_GUESS = Template("list_about_guess", "Find a word from the colours of each guess.")
ABOUT = Template(
    "list_about", "The answers come from a word list. A guess need not be on the list."
)
ABOUT_ANY_LETTERS = Template(
    "list_about_any_letters", "The answers come from a word list. Any letters make a guess."
)

# Challenges with any word.
ANY_WORD_TITLE = Template("any_word_title", "Challenge")
ABOUT_ANY_WORD = Template("any_word_about", "A friend chose the answer. Any letters make a guess.")
NO_COACH = Template(
    "any_word_no_coach", "The coach can't help here, since the answer may be any word at all."
)
LONG_CLUE = Template("clue_too_long", "A clue has up to {limit} characters.")
OWN_PROMPT = Template("clue_not_taken", "{title} has a clue of its own, and can't take another.")
NOT_ANY_WORD = Template("any_word_not_taken", "{title} can't be played with {answers:and}.")
