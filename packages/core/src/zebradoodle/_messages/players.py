"""Named players, the room, results and carried figures."""

from zebradoodle._messages.template import Template

# Names.
NAME_EMPTY = Template("name-empty", "A name needs at least one character that can be seen.")
NAME_TOO_LONG = Template(
    "name-too-long", "A name can have at most {limit} characters, and that one has {count:,}."
)
NAME_UNPRINTABLE = Template(
    "name-unprintable", "A name can't hold control characters, as “{name}” does."
)
NAME_NOT_TEXT = Template("name-not-text", "A player's name is a string, and not {text}.")
NAME_IN_USE = Template("name-in-use", "The name “{name}” is in use. Choose another.")
NAME_LOOKS_ALIKE = Template(
    "name-looks-alike", "“{name}” looks too like “{other}”, which is in use. Choose another name."
)
TOO_MANY_PLAYERS = Template(
    "too-many-players", "A computer can have at most {limit:,} players. Remove one first."
)
NO_SUCH_PLAYER = Template(
    "no-such-player", "There is no player called “{name}”. To see who there is: zebradoodle players"
)
PLAYER_GONE = Template("player-gone", "That player has been removed.")
NONE_REMOVED = Template("no-such-removed-player", "No player called “{name}” has been removed.")
DEFAULT_STAYS = Template(
    "default-player-stays", "The default player holds the word lists, and can't be removed."
)
RESTORE_BLOCKED = Template(
    "restore-name-in-use",
    "“{name}” can't come back while another player is called “{other}”. Rename that one first.",
)
PLAYERS_UNUSABLE = Template("players-unusable", "Can't use the list of players in {path}. {cause}")
