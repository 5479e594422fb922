"""Each language's keyboard and conventions, and a Wordle in it."""

from pathlib import Path
from typing import Any

from zebradoodle import Alphabet, Language, Mode, hookimpl

from . import _hindi

WORDS = Path(__file__).parent / "words"
QWERTY = ["QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"]


def folds(**accented: str) -> dict[str, str]:
    """`folds(A="áà")` makes both á and à type A."""
    return {char: keys for keys, chars in accented.items() for char in chars}


def ignored(chars: str) -> dict[str, str]:
    """Folds that make `chars` type nothing, along with the unseen marks in pasted text."""
    return dict.fromkeys(chars + "\u200c\u200d\u200e\u200f\u061c", "")


def span(first: int, last: int) -> str:
    return "".join(map(chr, range(first, last + 1)))


ARABIC = Alphabet(
    ["ضصثقفغعهخحجد", "شسيبلاتنمكط", "ذئءؤرةوزظ"],
    # Short vowels and the stretching stroke are optional in writing.
    {"أ": "ا", "إ": "ا", "آ": "ا", "ى": "ي"} | ignored(span(0x64B, 0x652) + "\u0640\u0670"),
)
DUTCH = Alphabet(QWERTY, folds(A="áàâä", C="ç", E="éèêë", I="íîï", O="óôö", U="úûü", IJ="ĳ"))
FRENCH = Alphabet(
    ["AZERTYUIOP", "QSDFGHJKLM", "WXCVBN"],
    folds(A="àâä", C="ç", E="éèêë", I="îï", O="ôö", U="ùûü", Y="ÿ", AE="æ", OE="œ"),
)
GERMAN = Alphabet(["QWERTZUIOPÜ", "ASDFGHJKLÖÄ", "YXCVBNMß"], folds(E="é"))
GREEK = Alphabet(
    ["ΕΡΤΥΘΙΟΠ", "ΑΣΔΦΓΗΞΚΛ", "ΖΧΨΩΒΝΜ"],
    dict(zip("άέήίϊΐόύϋΰώ", "ΑΕΗΙΙΙΟΥΥΥΩ", strict=True)),
)
HEBREW = Alphabet(
    ["קראטופ", "שדגכעיחל", "זסבהנמצת"],
    # Vowel points are optional in writing.
    ignored(span(0x5B0, 0x5BD) + "\u05bf\u05c1\u05c2\u05c7"),
    finals=dict(zip("כמנפצ", "ךםןףץ", strict=True)),
)
HINDI = Alphabet(
    [
        *("अआइईउऊऋएऐओऔऑ", "कखगघङचछजझञट", "ठडढणतथदधनपफ", "बभमयरलवशषसह"),
        # Vowel signs, then the nasal signs, visarga, nukta and virama. Each joins a tile.
        list("\u093e\u093f\u0940\u0941\u0942\u0943\u0947\u0948"),
        list("\u094b\u094c\u0949\u0902\u0901\u0903\u093c\u094d"),
    ],
    ignored(""),
)
ITALIAN = Alphabet(QWERTY, folds(A="àá", E="èé", I="ìíî", O="òó", U="ùú"))
JAPANESE = Alphabet(
    [
        *("あいうえおかきくけこ", "さしすせそたちつてと", "なにぬねのはひふへほ"),
        *("まみむめもやゆよわをん", "らりるれろがぎぐげご", "ざじずぜぞだぢづでど"),
        *("ばびぶべぼぱぴぷぺぽ", "ぁぃぅぇぉゃゅょっーゔ"),
    ],
    # Katakana lie 0x60 above their hiragana. Three old ones have no key.
    {chr(ord(kana) + 0x60): kana for kana in span(0x3041, 0x3094) if kana not in "ゎゐゑ"},
)
KOREAN = Alphabet(["ㅂㅈㄷㄱㅅㅛㅕㅑ", "ㅁㄴㅇㄹㅎㅗㅓㅏㅣ", "ㅋㅌㅊㅍㅠㅜㅡ"])
POLISH = Alphabet([*QWERTY, "ĄĆĘŁŃÓŚŹŻ"])
PORTUGUESE = Alphabet(QWERTY, folds(A="áàâã", C="ç", E="éê", I="í", O="óôõ", U="úü"))
RUSSIAN = Alphabet(["ЙЦУКЕНГШЩЗХЪ", "ФЫВАПРОЛДЖЭ", "ЯЧСМИТЬБЮ"], {"ё": "Е"})
SWEDISH = Alphabet(["QWERTYUIOPÅ", "ASDFGHJKLÖÄ", "ZXCVBNM"], folds(A="à", E="éè"))
TURKISH = Alphabet(["ERTYUIOPĞÜ", "ASDFGHJKLŞİ", "ZCVBNMÖÇ"], folds(A="â", İ="iî", I="ı", U="û"))
UKRAINIAN = Alphabet(["ЙЦУКЕНГШЩЗХЇ", "ФІВАПРОЛДЖЄ", "ЯЧСМИТЬБЮҐ"])

# A code, the language's own name, its alphabet, the width, the guesses, and what to tell players.
WORDLES = [
    ("ar", "العربية", ARABIC, 5, 6, "An Arabic word. أ, إ and آ count as ا, and ى as ي."),
    ("de", "Deutsch", GERMAN, 5, 6, "A German word. Ä, Ö, Ü and ß are letters of their own."),
    ("el", "Ελληνικά", GREEK, 5, 6, "A Greek word. Accents don't count."),
    ("fr", "Français", FRENCH, 5, 6, "A French word. Accents don't count, and Œ is O and E."),
    ("he", "עברית", HEBREW, 5, 6, "A Hebrew word. A final form counts as its usual letter."),
    ("hi", "हिन्दी", HINDI, 3, 10, "A Hindi word. A tile is a letter with all of its signs."),
    ("it", "Italiano", ITALIAN, 5, 6, "An Italian word. Accents don't count."),
    ("ja", "日本語", JAPANESE, 4, 10, "A Japanese word in kana. Katakana count as hiragana."),
    ("ko", "한국어", KOREAN, 6, 6, "A Korean word in basic letters. ㄲ and ㅐ are two tiles each."),
    ("nl", "Nederlands", DUTCH, 5, 6, "A Dutch word. Accents don't count, and IJ is two tiles."),
    ("pl", "Polski", POLISH, 5, 6, "A Polish word. Letters such as Ą and Ł have their own keys."),
    ("pt", "Português", PORTUGUESE, 5, 6, "A Portuguese word. Accents don't count, and Ç is C."),
    ("ru", "Русский", RUSSIAN, 5, 6, "A Russian noun. Ё counts as Е."),
    ("sv", "Svenska", SWEDISH, 5, 6, "A Swedish word. Å, Ä and Ö are letters of their own."),
    ("tr", "Türkçe", TURKISH, 5, 6, "A Turkish word. I and İ are different letters."),
    ("uk", "Українська", UKRAINIAN, 5, 6, "A Ukrainian word. Ґ, Є, І and Ї have their own keys."),
]
OWN_RULES: dict[str, dict[str, Any]] = {
    "hi": {"marks": _hindi.MARKS, "scorer": _hindi.by_first_letter, "game": _hindi.LetterKeys()}
}
LANGUAGES = {
    code: Language(code, name, alphabet, WORDS / code, range(3, 9))
    for code, name, alphabet, *_ in WORDLES
}


@hookimpl
def zebradoodle_languages() -> list[Language]:
    return list(LANGUAGES.values())


@hookimpl
def zebradoodle_modes() -> list[Mode]:
    return [
        Mode(
            name=f"wordle-{code}",
            title=f"Wordle {name}",
            boards=1,
            budget=budget,
            dictionary=LANGUAGES[code].words(width),
            description=about,
            **OWN_RULES.get(code, {}),
        )
        for code, name, _, width, budget, about in WORDLES
    ]
