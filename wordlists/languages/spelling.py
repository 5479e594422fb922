"""The languages whose words come from a spelling dictionary and a word count."""

import re
from collections.abc import Callable, Iterator
from functools import cached_property

import pymorphy3
import simplemma
import wordfreq

from wordlists.languages.hunspell import Hunspell

# A dictionary's name, and the length up to which every form is taken. Longer words are taken if
# they are headwords or in use, since some languages have millions of forms.
_DICTIONARIES = {
    "ar": ("ar", 0),
    "de": ("de_DE", 8),
    "el": ("el_GR", 8),
    "fr": ("fr", 8),
    "he": ("he_IL", 0),
    "hi": ("hi_IN", 0),
    "it": ("it_IT", 8),
    "nl": ("nl", 8),
    "pl": ("pl_PL", 6),
    "pt": ("pt_BR", 6),
    "ru": ("ru_RU", 6),
    "sv": ("sv_SE", 8),
    "tr": ("tr_TR", 6),
    "uk": ("uk_UA", 6),
}
# These list inflected forms as headwords, by the hundred thousand.
_NO_HEADWORDS = {"ar", "tr"}
# Once in three million words.
_EVERYDAY = 10**-6.5
_LONGEST = 8
_ARABIC_VERB = re.compile("^ي|^تت|نا$|وا$|ت$")


class SpellingSource:
    """The words that Hunspell or simplemma knows, ranked by wordfreq."""

    def __init__(self, code: str) -> None:
        self._code = code
        name, self._every_form_to = _DICTIONARIES[code]
        self._hunspell = Hunspell(name)
        self._frequencies: dict[str, float] = wordfreq.get_frequency_dict(code)

    def legal(self) -> Iterator[str]:
        for word in self._counted():
            if self._is_word(word) or simplemma.is_known(word, self._code):
                yield word
        listed = set() if self._code in _NO_HEADWORDS else self._hunspell.headwords()
        if self._every_form_to:
            listed |= self._hunspell.forms(self._every_form_to)
        for word in sorted(filter(self._fits, listed)):
            if not self._is_capitalised(word) and self._hunspell.accepts(word):
                yield word.lower()

    def everyday(self) -> Iterator[str]:
        english = wordfreq.get_frequency_dict("en")
        headwords = self._hunspell.headwords()
        for token, frequency in self._frequencies.items():
            if frequency < _EVERYDAY:
                return
            word = self._restored(token)
            # A word that is far commoner in English is counted here for its English sense.
            if english.get(token, 0) < 8 * frequency and any(
                self._hunspell.accepts(form) and self._is_base(form, headwords)
                for form in self._cases(word)
            ):
                yield word

    def in_use(self) -> Iterator[str]:
        for word in self._counted():
            if self._is_word(word) or not self._hunspell.accepts(word.capitalize()):
                yield word

    def _counted(self) -> Iterator[str]:
        return map(self._restored, filter(self._fits, self._frequencies))

    def _fits(self, word: str) -> bool:
        # A Hindi tile is several characters.
        return self._code == "hi" or (len(word) <= _LONGEST + 1 and word.isalpha())

    def _restored(self, token: str) -> str:
        """wordfreq folds case, which loses ß and ς."""
        if self._code == "de" and "ss" in token and not self._is_word(token):
            sharp = token.replace("ss", "ß", 1)
            return sharp if self._is_word(sharp) else token
        return re.sub("σ$", "ς", token)

    def _is_word(self, word: str) -> bool:
        return any(map(self._hunspell.accepts, self._cases(word)))

    def _cases(self, word: str) -> list[str]:
        # German nouns have capitals, so there a capital does not tell a name.
        return [word, word.capitalize()] if self._code == "de" else [word]

    def _is_capitalised(self, word: str) -> bool:
        return word not in self._cases(word.lower())

    def _is_base(self, word: str, headwords: set[str]) -> bool:
        if self._code == "ru":
            return self._is_russian_noun(word)
        # Arabic's headwords have vowel marks, so its conjugated verbs are told by their shape.
        if _ARABIC_VERB.search(word) if self._code == "ar" else word not in headwords:
            return False
        known = simplemma.is_known(word, self._code)
        return bool(known and simplemma.lemmatize(word, self._code) == word)

    @cached_property
    def _is_russian_noun(self) -> Callable[[str], bool]:
        parse = pymorphy3.MorphAnalyzer().parse
        names = {"Name", "Surn", "Patr", "Geox", "Orgn", "Trad", "Abbr"}

        def is_noun(word: str) -> bool:
            best = parse(word)[0]
            is_base = best.normal_form.replace("ё", "е") == word.replace("ё", "е")
            return is_base and best.tag.POS == "NOUN" and names.isdisjoint(best.tag.grammemes)

        return is_noun
