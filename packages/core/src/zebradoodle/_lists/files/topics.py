"""What people call the columns of a word list, and its parts."""

import re

_WORD = """
    word words wordlist spellings headword headwords palabra palabras mot mots wort wörter parola
    parole palavra palavras woord woorden ord słowo słowa slovo kelime kelimeler sözcük слово слова
    lernwörter λέξη λέξεις מילה מילים كلمة الكلمة 単語 单词 词语 단어
"""
_VOCABULARY = """
    spelling vocabulary vocab jargon glossary keyword keywords vocabulario vocabulaire
    vokabel vokabeln
"""
_TERM = "term terms término terme begriff термин"
_MAYBE = "answer answers name names entry entries item items list solution acronym front"
_MEANING = """
    definition definitions def meaning meanings description descriptions translation explanation
    definición definiciones significado traducción définition définitions signification traduction
    bedeutung erklärung übersetzung definizione significato definição betekenis definitie
    betydelse znaczenie definicja anlam anlamı tanım значение определение перевод ορισμός σημασία
    הגדרה معنى المعنى 意味 释义 뜻
"""
_CLUE = "clue clues hint hints gloss sens back question questions"
_DATE = "date dates fecha datum data tarih дата ημερομηνία תאריך تاريخ 日付 日期 날짜"
_TEXT = """
    note notes comment comments example examples sentence synonym english spanish french german
    italian latin español inglés deutsch englisch français anglais
"""
_SET = """
    week wk lesson unit set chapter semaine leçon unité woche lektion kapitel semana lección unidad
    settimana lezione lição tydzień lekcja hafta неделя урок
"""
_DETAIL = """
    # no nr n num number id level day year grade stage category topic type pos class pattern rule
    group speech page guid notetype deck tags article gender
"""
_FACT = """
    country city capital continent region colour color size height weight population founded born
    league club team title author symbol picture image photo
"""

WORD, VOCABULARY, TERM, MAYBE, MEANING, CLUE, DATE, TEXT, SET, DETAIL, FACT = range(1, 12)
"""Topics of a column. The first four head words, the surest first. A `DETAIL` defines nothing."""

_NAMES = (_WORD, _VOCABULARY, _TERM, _MAYBE, _MEANING, _CLUE, _DATE, _TEXT, _SET, _DETAIL, _FACT)
_TOPICS = {name: topic for topic, names in enumerate(_NAMES, 1) for name in names.split()}
_NOT_A_WORD = re.compile(r"(?:#|`|==|--|__).*|.*(?::|___)")
_COUNTED = re.compile(r"\b([^\W\d]+)(?:\.? ?\d+[a-z]?| (?:[A-Z]|[IVX]+|[Oo]ne|[Tt]wo|[Tt]hree))\b")


def topic_of(heading: str) -> int:
    """What a column with this heading holds, or 0 if that is not known."""
    parts = _parts(heading)
    if not 1 <= len(parts) <= 4 or {"a", "an", "or", "and"} & {*parts[:-1]} or parts[0] == "to":
        return 0
    first, last = _TOPICS.get(parts[0], 0), _TOPICS.get(parts[-1], 0)
    if len(parts) == 1 or first in (MEANING, DATE) or (first == SET and last != WORD):
        return first
    # In English the last word says what a thing is: "Spelling word", but "Word class".
    if (last == WORD and len(parts) < 4) or (
        first in (WORD, VOCABULARY) and (last in (0, MAYBE, TEXT) or len(parts) > 2)
    ):
        return VOCABULARY
    return 0 if len(parts) > 3 or last == MAYBE else last


def is_set_name(text: str) -> bool:
    """Whether `text` counts a part of a course, as "Week 3" and "Autumn, set B" do."""
    names = (found[1].lower() for found in _COUNTED.finditer(text[:200]))
    named = any(_TOPICS.get(name) == SET or name == "list" for name in names)
    return named or re.match(r"第\d+[课課週周]", text) is not None


def is_heading(text: str) -> bool:
    """Whether `text` is plainly a heading, such as "Week 3", and no entry such as "ice cream"."""
    if text.isalpha():
        return False
    parts = _parts(text)
    counted = any(map(str.isdigit, text[:200].split()))
    known = any(0 < _TOPICS.get(part, 0) < FACT for part in parts)
    listed = " " in text and not {"words", "spellings", "list"}.isdisjoint(parts)
    return bool(_NOT_A_WORD.fullmatch(text)) or (counted and known) or listed or is_set_name(text)


def _parts(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+|#", text[:200].lower())
