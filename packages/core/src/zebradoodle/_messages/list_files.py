"""What is said about reading a word-list file."""

from zebradoodle._messages.template import Template

# Errors: the file gives no list.
TOO_LARGE = Template("file_too_large", "The file is over the limit of {megabytes} MB")
TOO_MANY_ENTRIES = Template(
    "file_too_many_entries", "The file has more than {limit:,} entries, which is the limit"
)
TOO_MANY_CELLS = Template(
    "file_too_many_cells",
    "The file has more than {rows:,} rows or {cells:,} cells, counting blank ones, "
    "which is the limit. Copy the words into a new file.",
)
TOO_MUCH_TEXT = Template(
    "file_too_much_text", "The list has more than {megabytes} MB of text, which is the limit"
)
OTHER_FORMAT = Template(
    "file_other_format",
    "The file is in the format {format}. "
    "Save it as CSV UTF-8, as plain text in UTF-8, or as an Excel workbook (.xlsx).",
)
OLD_OFFICE = Template(
    "file_old_office",
    "The file is an old Office file (.xls or .doc), or one with a password. "
    "Save it as CSV UTF-8, as plain text in UTF-8, or as an Excel workbook (.xlsx).",
)
NOT_TEXT = Template(
    "file_not_text",
    "The file is not text, or its encoding can't be told. If it is text, choose its encoding "
    "(--encoding), such as cp932 for Japanese. "
    "Save it as CSV UTF-8, as plain text in UTF-8, or as an Excel workbook (.xlsx).",
)
NO_SUCH_ENCODING = Template(
    "encoding_unknown",
    "There is no encoding called “{name}”. Names look like utf-8 and windows-1251.",
)
WRONG_ENCODING = Template(
    "encoding_wrong",
    "The file is not in {name}, or is damaged. Choose another encoding (--encoding).",
)
BAD_JSON = Template(
    "json_unreadable", 'The file is JSON, but not a whole list of words such as ["cat", "dog"].'
)
NOT_A_WORKBOOK = Template(
    "workbook_other",
    "The file is a document or an archive, not an Excel workbook. "
    "Save it as CSV UTF-8, as plain text in UTF-8, or as an Excel workbook (.xlsx).",
)
DAMAGED_WORKBOOK = Template(
    "workbook_damaged",
    "The file is a damaged workbook. "
    "Save it as CSV UTF-8, as plain text in UTF-8, or as an Excel workbook (.xlsx).",
)
NO_WORKBOOKS = Template(
    "workbook_unavailable", "Workbooks can't be read here. Save it as CSV UTF-8."
)
WORKBOOK_TOO_LARGE = Template(
    "workbook_too_large",
    "The workbook unpacks to far more than a word list needs. "
    "Copy the words into a new workbook, or save them as CSV UTF-8.",
)
NO_SUCH_SHEET = Template(
    "sheet_unknown", "There is no sheet called “{name}”. The sheets are: {sheets:list}"
)
NO_SHEETS = Template("sheet_none", "The file is not a workbook, so it has no sheet “{name}”.")
NO_SUCH_COLUMN = Template(
    "column_unknown",
    "There is no column “{name}”. Give its heading, or its number from 1 to {columns}.",
)
WHICH_COLUMN = Template(
    "column_unclear",
    "Line {line} (“{text}”) does not show which column has the words. {options:sentences} "
    "Or name the columns in a header, such as: word,definition",
)
OPTION = Template("column_option", "{label}: give --columns {roles}.")
QUESTION = Template("column_question", "The file can be read in two ways. Which is right?")
ALL_ARE_WORDS = Template("columns_all_words", "Each column has words")
OTHERS_ARE_CLUES = Template("columns_word_clue", "The first has words, and the next has clues")
SECOND_IS_WORDS = Template("columns_clue_word", "The first has clues, and the next has words")
BAD_ROLES = Template(
    "columns_unreadable",
    "“{text}” does not fit the file's {count} column (--columns). Give one of: {roles:list}.",
    "“{text}” does not fit the file's {count} columns (--columns). "
    "Give each one of these, with commas between: {roles:list}.",
)
NO_WORD_COLUMN = Template("columns_no_word", "Choose a column for the words or names (--columns).")
BAD_HEADER = Template(
    "header_unreadable", "“{text}” is no line number (--header). Give 0 if there is no header."
)
BAD_EDIT = Template("edit_unknown", "A change names a line or a column that the file does not have")
TOO_MANY_COLUMNS = Template(
    "file_too_many_columns", "The table has more than {limit} columns, which is the limit"
)
TOO_MANY_PICTURES = Template(
    "pictures_too_large", "Even when made small, the pictures are over the limit of {megabytes} MB"
)
NOT_A_DATE = Template(
    "date_unreadable",
    "Line {line}: “{text}” is not a whole date. Write it as YYYY-MM-DD, "
    "or choose an order (--order) to ignore the dates.",
)
AMBIGUOUS_DATE = Template(
    "date_ambiguous",
    "Line {line}: the date “{text}” is ambiguous. It could be {one} or {other}, and no other date "
    "in the file settles which. Write the dates as YYYY-MM-DD.",
)
MIXED_DATES = Template(
    "date_mixed",
    "Line {line}: “{text}” has its day and month in another order than the dates above it. "
    "Write the dates as YYYY-MM-DD.",
)
NO_WORDS = Template("file_empty", "The file has no words in it")
NOTHING_PLAYABLE = Template(
    "file_unplayable", "The file has no words that can be played. {examples:sentences}"
)
EXAMPLE = Template("left_out_example", "Line {line}, “{text}”: {reason}.")

# Notes: how the file was read.
READ_AS = Template(
    "read_encoding",
    "The file is not UTF-8, and was read as {name}. "
    "If its letters look wrong, choose another encoding (--encoding).",
)
READ_COLUMN = Template("read_column", "The words are from the column “{words}”.")
READ_COLUMNS = Template(
    "read_columns", "The words are from the column “{words}”, and definitions from “{meanings}”."
)
KEPT_COLUMNS = Template("read_kept", "Other columns that are kept: {names:list}.")
IGNORED_COLUMNS = Template("read_ignored", "Columns that are left out: {names:list}.")
NOT_FIGURES = Template(
    "read_not_figures",
    "The column “{name}” is kept as text, since its cells are not all numbers in one unit, "
    "or dates that show which is the day. See “{text}”.",
)
DECIMAL_POINT = Template(
    "read_decimal_point",
    "In the column “{name}”, the point in {text} was read as a decimal point, not as thousands.",
)
MAYBE_TITLE = Template(
    "read_maybe_title",
    "Line {line}, “{text}”, was read as a word. If it is a title, put # before it.",
)
DEFINITIONS_CUT = Template(
    "definitions_cut",
    "{count} definition had to be cut to {limit} characters.",
    "{count:,} definitions had to be cut to {limit} characters.",
)
PHRASES = Template(
    "read_phrases",
    "An entry of several words was kept: {words}. If it is a title, put # before it.",
    "{count:,} entries of several words were kept: {words}. Put # before any that is a title.",
)
DATES_IGNORED = Template(
    "dates_ignored",
    "The file's dates were not used, since another order is chosen (--order).",
)
UNDATED = Template(
    "words_undated",
    "{count} word has no day of its own, and comes up only in practice: {words}.",
    "{count:,} words have no day of their own, and come up only in practice: {words}.",
)

# Why an entry is left out.
TITLE = Template("left_out_title", "it was taken for a title or header")
PART_LEFT_OUT = Template("left_out_part", "“{text}”: {reason}")
CHOSEN_OUT = Template("left_out_chosen", "you left it out")
SUM = Template("left_out_sum", "it sums up the rows above")
HIDDEN_ROW = Template("left_out_hidden_row", "its row is hidden, or filtered out")
HIDDEN_SHEET = Template("left_out_hidden_sheet", "the sheet is hidden")
NOTES_SHEET = Template("left_out_notes", "its sheet was taken for notes")
UNSAVED_FORMULA = Template(
    "left_out_formula", "the formula has no saved value, until a spreadsheet saves the file"
)
FAILED_FORMULA = Template("left_out_error", "its formula gave an error")
NO_PICTURE = Template("left_out_no_picture", "no picture of that name came with the file")
BAD_PICTURE = Template("left_out_bad_picture", "it is not a whole PNG, JPEG, GIF, WebP or BMP")
NO_WORD = Template("left_out_no_word", "its row has no word")
SENTENCE = Template("left_out_sentence", "it has more than {limit} words")
BRACKETS = Template("left_out_brackets", "it has brackets")
NO_LETTERS = Template("left_out_no_letters", "it has no letters")
TOO_SHORT = Template("left_out_short", "it has fewer than {limit} tiles")
TOO_LONG = Template("left_out_long", "it has more than {limit} tiles")
NOT_A_TILE = Template("left_out_character", "{character} can't stand on a tile")
REPEAT = Template("left_out_repeat", "it repeats line {line}")
TOO_FEW = Template(
    "left_out_too_few",
    "{boards} boards need {boards} words of {width} letters, and the list has {number}",
)
NO_PLAYABLE_DATE = Template(
    "date_none_playable",
    "None of the file's dates can have a puzzle: the first daily is on {first}. "
    "Change the dates, or choose an order (--order) to ignore them.",
    "None of the file's dates can have a puzzle: it takes {count} words of one length, on "
    "{first} or later. Change the dates, or choose an order (--order) to ignore them.",
)
