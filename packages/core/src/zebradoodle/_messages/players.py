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
NAME_IS_SIMILAR = Template(
    "name-is-similar", "“{other}” is here too. If “{name}” is the same person, remove one of them."
)
JOIN_NAME_IN_USE = Template(
    "name-in-use",
    "The name “{other}” is in use. If that is you, ask the host for a code, which moves you to this"
    " device with your games. If not, choose another name.",
)
JOIN_NAME_IS_SIMILAR = Template(
    "name-is-similar",
    "“{other}” is here already. If that is you, ask the host for a code, which moves you to this"
    " device with your games.",
)
NO_SUCH_CLASS = Template(
    "no-such-class", "There is no class called “{name}”. To see the classes: zebradoodle players"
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

# The room.
ROOM_CLOSED = Template("room-closed", "The room is closed to newcomers. Ask the host to open it.")
ROOM_FULL = Template("room-full", "The room is full: it takes at most {limit} devices.")
BAD_MOVE_CODE = Template(
    "bad-move-code", "That code is wrong, used or out of date. Ask the host for a new one."
)
DEFAULT_IS_HOST = Template(
    "default-player-is-host", "The default player sees every answer, and so stays on this computer."
)
NOT_A_LIST = Template("not-a-list", "{title} is not a word list, so it has no next word.")
NO_SPARE_WORD = Template(
    "room-no-spare-word",
    "The list has no spare word left, so this one is also today’s daily or a coming one.",
)
PUZZLE_OVER = Template("room-puzzle-over", "The host has ended that puzzle.")
SEAT_NOT_STARTED = Template("seat-not-started", "Not started")
SEAT_NO_DEVICE = Template("seat-no-device", "No device")
SEAT_UNDER_WAY = Template("seat-under-way", "Under way")
SEAT_ON = Template("seat-on-guess", "On guess {number:,}")
SEAT_METER = Template("seat-meter", "{figure} {label}")
SEAT_FINISHED = Template("seat-finished", "Finished")
SEAT_GUESSES = Template("seat-guesses", "✓ {count:,} guess", "✓ {count:,} guesses")
SEAT_SCORE = Template("seat-score", "✓ {unit}: {score:,}")
NO_GAME_LEFT = Template("no-game-left", "Guests must see at least one game.")

# A room's guests.
NOT_OFFERED = Template("not-offered", "The host has not opened {title} to guests.")
WORD_WAITS = Template(
    "word-waits",
    "The answer stays hidden until the host shows it, or its day is over.",
    "The answers stay hidden until the host shows them, or their day is over.",
)
LOST_UNTOLD = Template("lost", "You lost.")
GAVE_UP_UNTOLD = Template("gave_up", "You gave up.")
REVIEW_WAITS = Template("review-waits", "The review waits until the answer is shown.")
ONLY_PAST_WORDS = Template(
    "only-past-words",
    "In a room, the words of {title} can be played only once they have had a day.",
)
NO_LIST_COACH = Template(
    "no-list-coach", "In a room, the coach names no word of a list, since some are still to come."
)
NO_LIST_CHALLENGE = Template(
    "no-list-challenge", "In a room, only the host can set a challenge of a word list."
)
DAILY_SEED = Template("daily-seed", "In a room, a seed can't name a day's puzzle.")
TOO_MANY_GAMES = Template(
    "too-many-games",
    "A guest can start {limit} games a day. Today's dailies and the host's puzzles are still open.",
)

# Results.
BACKWARDS = Template("period-backwards", "The period can't begin on {first} and end on {last}.")
LEFT_OUT = Template("player-left-out", "{name} is left out. {error}")
NO_WORDS = Template("no-words-to-show", "{title} has no results by word.")
NO_SUCH_SET = Template("no-such-set", "{title} has no set called “{name}”. It has {names:and}.")
NO_SETS = Template("no-such-set", "{title} has no sets.")
GAME_LEFT_OUT = Template("game-left-out", "A game of {name} is left out. {error}")
WON_IN_GUESSES = Template("key-of-guesses", "A number is a win in that many guesses.")
WON_WITH = Template("key-of-scores", "A number is a win, with its score in {unit}.")
KEY_OF_SPELLING = Template(
    "key-of-spelling",
    "A cell has what was typed, in order, with a semicolon between games. ✓ stands for the right"
    " spelling. ✗ ended without it, and … is under way. A total counts the words that were right at"
    " the very first attempt, out of those tried.",
)
KEY_OF_BRACKETS = Template("key-of-brackets", "Guessing games are in brackets, and in no total.")
KEY_OF_FINDING = Template(
    "key-of-finding",
    "A cell has what was played, in order, with a semicolon between games. ✓ is found, ✗ is lost,"
    " and … is under way. A total counts the words that were found in their first game, out of"
    " those finished.",
)

# Homework.
NOTHING_TO_HAND_IN = Template("nothing-to-hand-in", "You have not played {title} yet.")
NO_HOMEWORK = Template("not-a-list", "{title} is not a word list, so it has no homework.")
NOT_HOMEWORK = Template("not-homework", "It is not a file that “Hand in” made.")
BAD_ZIP = Template("bad-zip", "This zip is damaged, or needs a password.")
HOMEWORK_TOO_LARGE = Template("homework-too-large", "It holds too much. The limit is {limit} MiB.")
OTHER_LIST = Template("homework-of-other-list", "It is for a list “{name}” that is not here.")
HOMEWORK_OF_DEFAULT = Template(
    "homework-of-default", "It is signed “{name}”, which is the default player's name."
)
HOMEWORK_OF_OTHER_CLASS = Template(
    "homework-of-other-class",
    "The player “{name}” is in {group}. If this is someone else, they must sign with another name.",
)
WHOSE_HOMEWORK = Template("whose-homework", "It is signed “{name}”, which is like {names:and}.")
SIGNED_OTHERWISE = Template("homework-signed", "The file is signed “{name}”.")
GAMES_TAKEN = Template("homework-taken", "{count:,} game came in.", "{count:,} games came in.")
NO_GAMES_TAKEN = Template("homework-known", "Its games were here already.")
COLLECTED = Template("collected", "Matched: {matched:,}. New: {new:,}. Refused: {refused:,}.")

# Carried figures.
BAD_FIGURE = Template("bad-figure", "Each figure must be a whole number from 0 to {limit:,}.")
MORE_WON_THAN_PLAYED = Template(
    "more-won-than-played", "Games won ({won:,}) can't be more than games played ({played:,})."
)
STREAK_OVER_BEST = Template(
    "streak-over-best", "The current streak ({streak:,}) can't be longer than the best ({best:,})."
)
BEST_OVER_WON = Template(
    "best-over-won", "The best streak ({best:,}) can't be more than games won ({won:,})."
)
BAD_DISTRIBUTION = Template("bad-distribution", "A win in this mode takes 1 to {limit:,} guesses.")
DISTRIBUTION_DIFFERS = Template(
    "distribution-differs",
    "The wins by number of guesses add up to {total:,}, but games won is {won:,}.",
)
NOTHING_TO_CARRY = Template("nothing-to-carry", "With no game played, there is nothing to carry.")
FIGURES_NOT_SAVED = Template("figures-not-saved", "The figures were not saved.")
CARRIED = Template("carried", "Your figures now count in {title}, as of {date}.")
CORRECTED = Template(
    "carried-corrected", "Corrected the figures for {title}. They still stand as of {date}."
)
NONE_CARRIED = Template("none-carried", "No figures have been carried into {title}.")
CARRIED_REMOVED = Template("carried-removed", "Removed the figures carried into {title}.")
