"""What is said about how to play, and on the home screen."""

from zebradoodle._messages.template import Template

CORRECT = {
    "letter": Template("correct", "The right letter in the right place"),
    "digit": Template("correct", "The right digit in the right place"),
    "symbol": Template("correct", "The right symbol in the right place"),
}
PRESENT = Template("present", "In the answer, but somewhere else")
ABSENT = Template("absent", "Not in the answer, or no more of it")
LABELS = {
    # Translators: a screen reader says this of a tile, after its letter.
    "correct": Template("label", "correct"),
    # Translators: a screen reader says this of a tile whose letter is elsewhere in the answer.
    "present": Template("label", "present"),
    # Translators: a screen reader says this of a tile whose letter is not in the answer.
    "absent": Template("label", "absent"),
}

FIND_IN = Template(
    "goal", "Find the answer in {count:,} guess.", "Find the answer in {count:,} guesses."
)
FIND = Template("goal", "Find the answer in as few guesses as you can.")
SOLVE_IN = Template(
    "goal",
    "Solve the {boards:,} boards in {count:,} guess.",
    "Solve the {boards:,} boards in {count:,} guesses.",
)
SOLVE = Template("goal", "Solve the {boards:,} boards in as few guesses as you can.")
TYPE_OF_WIDTH = {
    "letter": Template("typing", "Type a word of {width} letters, and press Enter for its clues."),
    "digit": Template("typing", "Type a guess of {width} digits, and press Enter for its clues."),
    "symbol": Template("typing", "Type a guess of {width} symbols, and press Enter for its clues."),
}
TYPE = Template("typing", "Type a guess, and press Enter for its clues.")
EVERY_BOARD = Template(
    "every_board", "Each board has its own answer, and a guess counts on all the unsolved ones."
)
BUDGET = Template("budget", "The limit is {count:,} guess.", "The limit is {count:,} guesses.")
MORE_IS_BETTER = Template("more_is_better", "The more guesses you last, the better your score.")
OWN_MARKS = Template("own_marks", "This mode has its own way of giving the usual marks.")
FAINT_TILES = Template(
    "faint_tiles",
    "Faint tiles in the next row remind you of what you have found. They are not typed for you.",
)
FREE_REFUSALS = Template(
    "free_refusals", "If a guess is not allowed, you are told why, and it costs nothing."
)
FREE_MOVES = Template(
    "free_refusals", "If a move is not allowed, you are told why, and it costs nothing."
)
DIFFICULTY = {
    "hard": Template(
        "hard_rule",
        "If you turn on hard mode, a guess must keep every tile whose place is known, "
        "and use every tile that is known to be in the answer.",
    ),
    "ultra": Template(
        "ultra_rule",
        "If you turn on ultra mode, a guess must be one that could still be the answer.",
    ),
}
HARD_BY_PLACE = Template(
    "hard_by_place",
    "If you turn on hard mode, each tile of a guess must be one that its place could still hold.",
)
ANY_BOARD = Template("any_board", "It is enough to keep to the clues of one unsolved board.")

EXAMPLE = Template(
    "example",
    "If the answer is {answers:and}, the guess {guess} gets this row.",
    "If the answers are {answers:and}, the guess {guess} gets this row.",
)
EXAMPLE_BENT = Template(
    "example_bent",
    "If the answer is {answer}, the guess {guess} may get this row. "
    "The mark on {tile}, the {place:ordinal} tile, is false. The truth is: {meaning}.",
)
EXAMPLE_REPEAT = Template(
    "example_repeat",
    "If the answer is {answer}, it has {tile} only once, "
    "so the {tile} on the {place:ordinal} tile is marked absent.",
)

GROUPS = {
    "pinned": Template("group_pinned", "Pinned"),
    "own": Template("group_own", "Your games"),
    "played": Template("group_played", "Played before"),
    "lists": Template("group_lists", "Word lists"),
    "built-in": Template("group_built_in", "Classics"),
    "hidden": Template("group_hidden", "Hidden"),
}
SKIPPED_PLUGIN = Template("skipped_plugin", "Skipped the plugin {name}: {cause}")
