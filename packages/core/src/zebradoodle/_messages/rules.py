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
    "Solve all {boards:,} boards in {count:,} guess.",
    "Solve all {boards:,} boards in {count:,} guesses.",
)
SOLVE = Template("goal", "Solve all {boards:,} boards in as few guesses as you can.")
BUDGET = Template("budget", "You have {count:,} guess.", "You have {count:,} guesses.")
MORE_IS_BETTER = Template("more_is_better", "The more guesses you last, the better your score.")
OWN_MARKS = Template("own_marks", "This mode has its own way of giving the usual marks.")
FAINT_TILES = Template(
    "faint_tiles",
    "Faint tiles in the next row remind you of what you have found. You still have to type them.",
)
FREE_REFUSALS = Template(
    "free_refusals", "A refused guess costs nothing. There is a new daily at midnight."
)
DIFFICULTY = {
    "hard": Template(
        "hard_rule",
        "In hard mode, a guess must keep every tile whose place is known, "
        "and use every tile that is known to be in the answer.",
    ),
    "ultra": Template(
        "ultra_rule", "In ultra mode, a guess must fit every row so far, as the answer would."
    ),
}
HARD_BY_PLACE = Template(
    "hard_by_place", "In hard mode, each place must also hold a tile that is still open there."
)
ANY_BOARD = Template("any_board", "With several boards, a guess has to fit only one of them.")

EXAMPLE = Template(
    "example",
    "If the answer is {answers:and}, the guess {guess} gets this row.",
    "If the answers are {answers:and}, the guess {guess} gets this row.",
)
EXAMPLE_BENT = Template(
    "example_bent",
    "If the answer is {answer}, the guess may get this row. "
    "The true mark of the {place:ordinal} tile is {mark}.",
)
EXAMPLE_REPEAT = Template(
    "example_repeat",
    "If the answer is {answer}, it has {tile} only once, "
    "so the {tile} on the {place:ordinal} tile is marked absent.",
)

GROUPS = {
    "pinned": Template("group_pinned", "Pinned"),
    "played": Template("group_played", "Your games"),
    "lists": Template("group_lists", "Word lists"),
    "built-in": Template("group_built_in", "Classics"),
    "hidden": Template("group_hidden", "Hidden"),
}
SKIPPED_PLUGIN = Template("skipped_plugin", "Skipped the plugin {name}: {cause}")
