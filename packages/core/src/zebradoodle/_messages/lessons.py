"""What is said of a word list's lessons."""

from zebradoodle._messages.template import Template

NO_LESSONS = Template(
    "no_lessons", "{title} has no lessons: only a word list to spell or to guess has them"
)
NO_SUCH_SET = Template(
    "no_such_set", "{title} has no lesson called “{name}”. Its lessons are: {names:list}"
)
ONLY_A_SET = Template("one_puzzle", "A lesson takes no date, answers, seed or challenge")
NONE_BEGUN = Template("no_lesson_yet", "No lesson of {title} has begun yet")
COMING_WORDS = Template(
    "no_lesson_yet",
    "A lesson would give away the coming dailies of {title}. "
    "The host can divide the list into sets, or make it a game of Spell",
)
TOO_LONG = Template(
    "lesson_too_long", "A lesson has up to {limit:,} words. Divide {title} into smaller sets"
)
ALL_WORDS = Template("lesson", "All the words")
OTHER_WORDS = Template("lesson", "The other words")
WORDS = Template("lesson", "{count:,} word", "{count:,} words")
CURRENT = Template("lesson", "this week")
UNDER_WAY = Template("lesson", "under way")
LAST_TIME = Template("lesson", "last time {score:,}/{best:,}")
ABOUT = Template("lesson", "{parts:list}")
