"""A mode's rules with other words, read from files of one word a line."""

from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from pathlib import Path

from zebradoodle._errors import ZebradoodleError
from zebradoodle._plugins.wordlist import WordList
from zebradoodle._rules.alphabet import Alphabet
from zebradoodle._rules.dictionary import MAX_WIDTH
from zebradoodle._rules.mode import Mode
from zebradoodle._wording import excerpt

_MAX_BYTES = 20 * 10**6


def with_words(mode: Mode, answers: Path | None, guesses: Path | None) -> Mode:
    """Where no file is given, the mode's own list stays."""
    own = mode.dictionary
    files = {path: _text(path) for path in (answers, guesses) if path}
    alphabet = own.alphabet
    if not set(alphabet.read("".join(set("".join(files.values()))))) <= set(alphabet.symbols):
        alphabet = Alphabet.of([*files.values(), alphabet.symbols])
    words = {path: _words(path, text, alphabet) for path, text in files.items()}
    dictionary = WordList(
        words[answers] if answers else own.answers,
        words[guesses] if guesses else getattr(own, "guesses", own.answers),
        suggestions=lambda: getattr(own, "suggestions", own.answers),
        alphabet=alphabet,
    )
    return mode.model_copy(update={"dictionary": dictionary})


def _text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(_MAX_BYTES + 1)
        if len(data) > _MAX_BYTES:
            raise ZebradoodleError(f"{path} is over {_MAX_BYTES // 10**6} MB")
        return data.decode("utf-16" if data[:2] in (BOM_UTF16_LE, BOM_UTF16_BE) else "utf-8-sig")
    except OSError as error:
        raise ZebradoodleError(f"{path} can't be read: {error.strerror}") from None
    except UnicodeError:
        raise ZebradoodleError(f"{path} is not UTF-8 text") from None


def _words(path: Path, text: str, alphabet: Alphabet) -> list[str]:
    words = []
    for number, line in enumerate(text.splitlines(), 1):
        word = line.strip()
        plain = word.isalnum() and word.isascii()
        if len(word) > MAX_WIDTH or not (plain or _is_one_word(word, alphabet)):
            raise ZebradoodleError(
                f"{path}, line {number}: “{excerpt(word)}” is not one word of up to "
                f"{MAX_WIDTH} symbols"
            )
        if word:
            words.append(word)
    if not words:
        raise ZebradoodleError(f"{path} holds no words")
    return words


def _is_one_word(word: str, alphabet: Alphabet) -> bool:
    spelt = set(alphabet.read(word)) <= set(alphabet.symbols)
    return spelt and len(word.split()) <= 1 and set(word).isdisjoint(",;")
