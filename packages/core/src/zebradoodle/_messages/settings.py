"""What is said about the settings."""

from zebradoodle._messages.template import Template

DIFFICULTY = Template("setting", "Difficulty")
ABOUT_DIFFICULTY = Template(
    "about_setting",
    "Hard: keep greens in place and reuse every find. Ultra: fit every clue. "
    "A game's first guess fixes it.",
)
NORMAL = Template("choice", "Normal")
HARD = Template("choice", "Hard")
ULTRA = Template("choice", "Ultra")

PALETTE = Template("setting", "Palette")
ABOUT_PALETTE = Template(
    "about_setting", "The colour-blind palette marks tiles in orange and blue."
)
STANDARD = Template("choice", "Standard")
COLOUR_BLIND = Template("choice", "Colour-blind")

THEME = Template("setting", "Theme")
ABOUT_THEME = Template("about_setting", "Light or dark, or as your system has it.")
SYSTEM = Template("choice", "System")
LIGHT = Template("choice", "Light")
DARK = Template("choice", "Dark")

MOTION = Template("setting", "Motion")
ABOUT_MOTION = Template("about_setting", "Tiles that turn, rows that shake, and confetti.")
ON = Template("choice", "On")
OFF = Template("choice", "Off")

KEYBOARD = Template("setting", "Keyboard")
ABOUT_KEYBOARD = Template("about_setting", "How A to Z are laid out on screen.")
ALPHABETICAL = Template("choice", "Alphabetical")

LANGUAGE = Template("setting", "Language")
ABOUT_LANGUAGE = Template("about_setting", "The language of menus and messages, not of the words.")
AUTOMATIC = Template("choice", "Automatic")

NO_SUCH_SETTING = Template("no_such_setting", "a setting must be one of {names:list}")
NO_SUCH_VALUE = Template("no_such_value", "{name} must be one of {values:list}")
REFUSED = Template("bad_setting", "That setting was not saved: {problem}")
NOT_SAVED = Template("not_saved", "That setting was not saved.")
