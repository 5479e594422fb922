"""What people call the columns of a word list."""

import re

_WORD = """
    word words wordlist headword headwords term terms spelling spellings vocabulary vocab jargon
    glossary keyword keywords palabra palabras vocabulario término mot mots vocabulaire terme wort
    wörter begriff vokabel vokabeln lernwörter parola parole palavra palavras woord woorden ord
    słowo słowa slovo kelime kelimeler sözcük слово слова термин λέξη λέξεις מילה מילים كلمة
    الكلمة 単語 单词 词语 단어
"""
# These head a column of words, but are as likely to be a spelling list's first word.
_MAYBE_WORD = "answer answers name names entry entries item items list solution acronym front"
_MEANING = """
    definition definitions def meaning meanings description descriptions translation explanation
    definición definiciones significado traducción définition définitions signification traduction
    bedeutung erklärung übersetzung definizione significato definição betekenis definitie
    betydelse znaczenie definicja anlam anlamı tanım значение определение перевод ορισμός σημασία
    הגדרה معنى المعنى 意味 释义 뜻
"""
_MAYBE_MEANING = "clue clues hint hints gloss sens back"
_OTHER = """
    # no nr n num number id note notes comment comments example examples sentence level week
    category topic type pos english spanish french german italian latin español inglés deutsch
    englisch français anglais
"""

WORD, MAYBE_WORD, MEANING, MAYBE_MEANING, OTHER = (
    frozenset(names.split()) for names in (_WORD, _MAYBE_WORD, _MEANING, _MAYBE_MEANING, _OTHER)
)
_ARTICLES = frozenset({"a", "an", "to"})


def label(cell: str) -> str:
    """The known label that `cell` is or, like "Spelling word", is built on. Else empty."""
    parts: list[str] = re.findall(r"[^\W\d_]+|#", cell[:60].lower())
    if len(parts) == 1:
        known = (WORD, MAYBE_WORD, MEANING, MAYBE_MEANING, OTHER)
        return parts[0] if any(parts[0] in names for names in known) else ""
    if not 2 <= len(parts) <= 3 or parts[0] in _ARTICLES:
        return ""
    if parts[-1] in OTHER:
        return parts[-1]
    ends = (parts[-1], parts[0])
    return next((part for names in (MEANING, WORD) for part in ends if part in names), "")
