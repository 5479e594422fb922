"""Making a challenge, and finding the mode and the puzzle that one means here."""

from collections.abc import Sequence
from hashlib import sha256

from zebradoodle._errors import NotFoundError, PluginError, ZebradoodleError
from zebradoodle._game import engine
from zebradoodle._game.blame import blamed_on
from zebradoodle._game.engine import Play
from zebradoodle._game.puzzle import Puzzle
from zebradoodle._guessing import playing
from zebradoodle._guessing.deals.dealing import MAX_PROMPT, parted_answers
from zebradoodle._guessing.dictionary import tile_noun
from zebradoodle._guessing.mode import Mode
from zebradoodle._guessing.position import Position
from zebradoodle._lists import any_word
from zebradoodle._messages import lists as say
from zebradoodle._messages.play import CHALLENGE_MODE_MISSING
from zebradoodle._service.catalogue import Catalogue
from zebradoodle._service.play.challenge_codes import Challenge, ListRules
from zebradoodle._service.play.chosen import chosen_answers
from zebradoodle._wording import excerpt, printable


def make(modes: Catalogue, name: str, typed: Sequence[str], is_any: bool, clue: str) -> Challenge:
    """A challenge that is known to be playable. If `is_any`, its words need be on no list."""
    mode = modes.get(name)
    clue = printable(" ".join(clue.split()))
    if len(clue) > MAX_PROMPT:
        raise ZebradoodleError(say.LONG_CLUE(limit=MAX_PROMPT))
    if not isinstance(mode, Mode):
        if clue:
            raise ZebradoodleError(say.OWN_PROMPT(title=mode.title))
        with blamed_on(mode.name):
            answers = chosen_answers(mode, typed if len(typed) > 1 else _parted(*typed))
            return Challenge(mode.name, tuple(answers))
    with blamed_on(mode.name):
        words = parted_answers(any_word.opened(mode, typed) if is_any else mode, typed)
        is_any = is_any and not _keeps_its_rules(mode, words)
        setup = _position(any_word.opened(mode, words) if is_any else mode, words).setup
    answers = setup.any_word or setup.answers
    if modes.list_modes(mode.name):
        rules = ListRules(mode.title, mode.budget)
        return Challenge(mode.name, answers, clue or setup.prompt or "", is_any, rules)
    if clue and setup.prompt:
        raise ZebradoodleError(say.OWN_PROMPT(title=mode.title))
    return Challenge(mode.name, answers, clue, is_any)


def mode_for(modes: Catalogue, challenge: Challenge) -> Puzzle:
    """The mode in which this player meets `challenge`."""
    mode, words = modes.find(challenge.mode), challenge.answers
    if challenge.rules:
        # A friend's list of the same name may be another list, or an older edition.
        if isinstance(mode, Mode) and modes.list_modes(mode.name) and not challenge.any_word:
            same = (mode.boards, mode.budget) == (len(words), challenge.rules.budget)
            if same and any_word.takes(mode, words):
                return mode
        return any_word.standalone(words, *challenge.rules)
    if mode is None:
        raise NotFoundError(CHALLENGE_MODE_MISSING(name=excerpt(challenge.mode)))
    if not (challenge.any_word and isinstance(mode, Mode)):
        return mode
    with blamed_on(mode.name):
        return any_word.opened(mode, words)


def game_id(mode: Puzzle, challenge: Challenge) -> str:
    """The id comes from the challenge, so that opening its link again resumes the game."""
    parts = [mode.name, *challenge.answers, *filter(None, [challenge.clue])]
    dictionary = mode.dictionary if isinstance(mode, Mode) else None
    if isinstance(dictionary, any_word.AnyWord) and dictionary.is_listed:
        # The same words also make a challenge with the usual rules.
        parts.append("\0")
    return sha256(" ".join(parts).encode()).hexdigest()[:24]


def begin(mode: Puzzle, challenge: Challenge) -> Play:
    """The game of `challenge` in its `mode_for`. Its clue replaces any prompt."""
    if not isinstance(mode, Mode):
        return engine.begin(mode, chosen_answers(mode, challenge.answers))
    setup = _position(mode, challenge.answers).setup
    game = engine.begin(mode, setup.answers)
    setup = setup._replace(prompt=challenge.clue or setup.prompt)
    return game._replace(state=game.state._replace(setup=setup))


def _parted(text: str = "") -> list[str]:
    """Answers typed as one text are parted by the strongest separator that it holds."""
    separator = next((each for each in "\n;," if each in text), None)
    return [part for part in text.split(separator) if part.strip()]


def _keeps_its_rules(mode: Mode, words: Sequence[str]) -> bool:
    """Whether `words` are the mode's own, and "any letters" has no meaning in it, as in a sum."""
    if not any_word.takes(mode, words):
        return False
    try:
        _position(any_word.opened(mode, words), words)
    except ZebradoodleError:
        return True
    return tile_noun(mode.dictionary.alphabet) != "letter"


def _position(mode: Mode, words: Sequence[str]) -> Position:
    if not any_word.is_open_to_any(mode):
        return mode.start(mode.chosen(words))
    alphabet = mode.dictionary.alphabet
    try:
        with blamed_on(mode.name):
            position = mode.start(mode.chosen(words))
            tiles = alphabet.split(position.setup.answers[0])
            playing.play(mode, position, "".join(reversed(tiles)))
    except PluginError as error:
        # A mode's rules may need words of its own, for an opening guess or to mark a row.
        answers = list(map(excerpt, words))
        raise ZebradoodleError(say.NOT_ANY_WORD(title=mode.title, answers=answers)) from error
    spelt = tuple(map(alphabet.show, words))
    return position._replace(setup=position.setup._replace(any_word=spelt))
