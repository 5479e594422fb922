"""A mode's rules with other words, read from files of one word a line."""

from zebradoodle._alphabets.alphabet import Alphabet
from zebradoodle._decoding import decode, encoding_of
from zebradoodle._errors import ZebradoodleError
from zebradoodle._guessing.dictionary import MAX_WIDTH
from zebradoodle._guessing.mode import Mode
from zebradoodle._plugins.wordlist import WordList
from zebradoodle._wording import excerpt

MAX_BYTES = 20 * 2**20

#: A name for messages, and the content.
File = tuple[str, bytes]


def with_words(mode: Mode, answers: File | None, guesses: File | None) -> Mode:
    """Where no file is given, the mode's own list stays."""
    own = mode.dictionary
    files = {file: _text(*file) for file in (answers, guesses) if file}
    alphabet = own.alphabet
    if not set(alphabet.read("".join(set("".join(files.values()))))) <= set(alphabet.symbols):
        alphabet = Alphabet.of([*files.values(), alphabet.symbols])
    words = {file: _words(file[0], text, alphabet) for file, text in files.items()}
    dictionary = WordList(
        words[answers] if answers else own.answers,
        words[guesses] if guesses else getattr(own, "guesses", own.answers),
        suggestions=getattr(own, "suggestions", own.answers),
        alphabet=alphabet,
    )
    return mode.model_copy(update={"dictionary": dictionary})


def _text(name: str, data: bytes) -> str:
    if len(data) > MAX_BYTES:
        raise ZebradoodleError(f"{name} is over {MAX_BYTES // 2**20} MB")
    if (encoding := encoding_of(data)) is None:
        raise ZebradoodleError(f"{name} is not UTF-8 text, or holds control characters")
    return decode(data, encoding)[0]


def _words(name: str, text: str, alphabet: Alphabet) -> list[str]:
    words = []
    for number, line in enumerate(text.splitlines(), 1):
        word = line.strip()
        plain = word.isalnum() and word.isascii()
        if len(word) > MAX_WIDTH or not (plain or _is_one_word(word, alphabet)):
            raise ZebradoodleError(
                f"{name}, line {number}: “{excerpt(word)}” is not one word of up to "
                f"{MAX_WIDTH} symbols"
            )
        if word:
            words.append(word)
    if not words:
        raise ZebradoodleError(f"{name} holds no words")
    return words


def _is_one_word(word: str, alphabet: Alphabet) -> bool:
    spelt = set(alphabet.read(word)) <= set(alphabet.symbols)
    return spelt and len(word.split()) <= 1 and set(word).isdisjoint(",;")
