import codecs
import unicodedata

import pytest

from zebradoodle import ZebradoodleError

WORDS = {"APPLE": "", "CAFÉ": "", "ISLAND": ""}
DEFINED = {"APPLE": "a fruit, round", "CAFÉ": "a place for coffee", "ISLAND": "land in water"}
CLEAN = "apple\ncafé\nisland\n"
TABLE = 'apple,"a fruit, round"\ncafé,a place for coffee\nisland,land in water\n'


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_any_encoding_and_line_end_gives_the_same_list(read, encoding, end):
    if (encoding, end) == ("cp1252", "\r"):
        # Only old Macs end lines so.
        encoding = "mac-roman"
    assert read(TABLE.replace("\n", end).encode(encoding)).entries == DEFINED


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_utf16_needs_no_mark_even_in_another_script(read, encoding):
    assert list(read("кошка\nсобака\n".encode(encoding)).entries) == ["КОШКА", "СОБАКА"]


@pytest.mark.parametrize(
    "text",
    [
        "  Apple \n\n\nCAFÉ\t\n\n   \nisland\xa0",
        "apple\n\ncafé\nisland\n",
        "Apple\ncafé\nisland\nAPPLE\n",
        unicodedata.normalize("NFD", CLEAN),
        "ap\xadple\n\u200bcafé\n\ufeffisland\n",
        "ａｐｐｌｅ\ncafé\nisland\n",
        "1. apple\n2. café\n3. island\n",
        "1) apple\n(2) café\n3.island\n",
        "1 apple\n2 café\n3 island\n",
        "1 - apple\n2 - café\n3: island\n",
        "a) apple\nb) café\nc) island\n",
        "1,apple\n2,café\n3,island\n",
        "1.\tapple\n2.\tcafé\nisland\n",
        "- apple\n* café\n•\tisland\n",
        "apple,\ncafé,\nisland.\n",
        '"apple"\n“café”\n**island**\n',
        '"apple\ncafé\nisland\n',
        "apple\n\tcafé\nisland\n",
        "apple, café, island",
        "apple;café;island;\n",
        "apple café  island\n",
        "apple\tcafé\tisland\n",
        "1. apple 2. café 3. island",
        "Week 3: apple, café, island",
        "Spelling words: apple, café, island",
        "Week 3\napple, café, island",
        "Words\napple, café, island",
        "Animals\n\napple, café, island",
        "Spelling list\n\napple café island",
        "```\n" + CLEAN + "```\n",
    ],
)
def test_a_list_as_people_type_it_gives_the_clean_words(read, text):
    assert read(text).entries == WORDS


@pytest.mark.parametrize(
    "top",
    [
        "word\n",
        "Words:\n",
        "TERM\n",
        "Palabra\n",
        "Answer\n",
        "Spellings\nWord\n",
        "Week 3 spelling list\n\nword\n",
        "Holiday things\nWord\n",
        "Holidays\nWord\n",
        "Holidays\n\nword\n",
        "Holidays\n\n",
        "HOLIDAYS\n\n",
        "Holidays\n========\n",
        "# Holidays\n",
        "Topic: holidays\n",
        "Name: ______\nDate: ______\n\n",
        "Year 4, Week 3\n",
        "20 words\n",
        "Week 3\nHolidays\n\n",
    ],
)
def test_a_title_or_header_never_becomes_an_answer(read, top):
    assert read(top + CLEAN).entries == WORDS


def test_a_line_above_a_numbered_list_is_its_title(read):
    assert read("holidays\n1. apple\n2. café\n3. island").entries == WORDS


def test_a_capitalised_line_that_repeats_the_file_name_is_a_title(read):
    assert read("Holidays\n" + CLEAN, filename=r"C:\Class\holidays.txt").entries == WORDS


@pytest.mark.parametrize("first", ["answer", "name", "meaning", "number", "week", "London"])
def test_a_first_word_is_not_taken_for_a_header(read, first):
    assert list(read(f"{first}\n{CLEAN}").entries) == [first.upper(), *WORDS]


def test_label_words_further_down_are_words(read):
    assert list(read("word\nword\nterm\nwork\n").entries) == ["WORD", "TERM", "WORK"]
    assert list(read("work\nword\nworld\n").entries) == ["WORK", "WORD", "WORLD"]
    assert list(read("word, work, world").entries) == ["WORD", "WORK", "WORLD"]
    assert list(read("word,a unit of language\nverb,a doing word").entries) == ["WORD", "VERB"]
    assert list(read("work,a job\nword,a name\nsense,meaning").entries) == ["WORK", "WORD", "SENSE"]


def test_a_doubtful_first_line_is_reported_whichever_way_it_is_read(read):
    assert "Line 1, “Holidays”, was read as a word" in read("Holidays\n" + CLEAN).summary
    assert read("word\n" + CLEAN).left_out == [(1, "word", "it was taken for a title or header")]


@pytest.mark.parametrize(
    "text",
    [
        TABLE,
        "word,definition\n" + TABLE,
        "Spelling word , Meaning \n" + TABLE,
        "Thing,Definition\n" + TABLE,
        "English,Spanish\n" + TABLE,
        "Thing,Sort\n" + TABLE,
        TABLE.replace("land in water", "\x1b[32mland in water\x1b[0m"),
        "Holidays\n\n" + TABLE,
        "Holidays,\n" + TABLE,
        "Holidays,\n,\nWord,Definition\n" + TABLE + ",\n,\n",
        "Author,Sam\nClass,Oak\nTopic,holidays\nTerm,spring\n\nword,definition\n" + TABLE,
        "sep=,\nword,definition\n" + TABLE + "word,definition\n",
        TABLE.replace('"', ""),
        TABLE.replace('"a fruit, round"', ' "a fruit,\nround"'),
        "apple;a fruit, round\ncafé;a place for coffee\nisland;land in water\n",
        "apple\ta fruit, round\ncafé\ta place for coffee\nisland\tland in water\n",
        "1. apple - a fruit, round\n2. café: a place for coffee\n3. island — land in water\n",
        "Meaning;Word\na fruit, round;apple\na place for coffee;café\nland in water;island\n",
        "#;Word;Level;Definition\n1;apple;easy;a fruit, round\n2;café;hard;a place for coffee\n"
        "3;island;hard;land in water\n",
        "1;apple;a fruit, round;x\n2;café;a place for coffee;x\n3;island;land in water;x\n",
        "| Word | Meaning |\n|---|---|\n| apple | a fruit, round |\n"
        "| café | a place for coffee |\n| island | land in water |\n",
    ],
)
def test_a_table_as_people_save_it_gives_the_clean_definitions(read, text):
    assert read(text).entries == DEFINED


def test_two_languages_on_a_line_are_a_word_and_its_definition(read):
    assert read("gato,cat").entries == {"GATO": "cat"}
    assert read("gato,cat\nperro,dog").entries == {"GATO": "cat", "PERRO": "dog"}


def test_a_definition_with_commas_is_not_a_list(read):
    assert read("apple, a fruit, red or green").entries == {"APPLE": "a fruit, red or green"}
    assert read("apple: a round fruit").entries == {"APPLE": "a round fruit"}
    assert read("term: part of the year").entries == {"TERM": "part of the year"}


def test_a_quote_left_open_swallows_no_words(read):
    assert list(read('apple,"a fruit\nbeach,sand\ncat,"a pet"\n').entries) == [
        "APPLE",
        "BEACH",
        "CAT",
    ]


@pytest.mark.parametrize(
    "text",
    ["cat,dog,fish\nbird,cow,pig\n", "cat   dog\nhen   pig\n", "Pets,Fruit,Toys\ncat,fig,top"],
)
def test_several_words_on_several_lines_are_refused_and_not_guessed_at(read, text):
    with pytest.raises(ZebradoodleError, match=r"Line \d .* which column .*--column"):
        read(text)


def test_every_entry_left_out_has_its_line_and_its_reason(read):
    lines = ["cat", "ask a pal to help", "", "Week 2", "12", "a", "x" * 21, "dog", "CAT", "horse"]
    reading = read("\n".join([*lines, "\x1b[2Jcow"]), boards=2, encoding="utf-8")
    assert list(reading.entries) == ["CAT", "DOG"]
    assert [(line, reason) for line, _, reason in reading.left_out] == [
        (2, "it has more than 4 words"),
        (4, "it was taken for a title or header"),
        (5, "it has no letters"),
        (6, "it has fewer than 2 tiles"),
        (7, "it has more than 20 tiles"),
        (9, "it repeats line 1"),
        (10, "2 boards need 2 words of 5 letters, and the list has 1"),
        (11, "U+001B can't stand on a tile"),
    ]
    assert all(text.isprintable() for _, text, _ in reading.left_out)


def test_a_definition_with_no_word_is_not_played(read):
    reading = read("cat,a pet\n,fruit\ndog,a pet\n")
    assert reading.left_out == [(2, "fruit", "its row has no word")]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("straße\nSTRAẞE", ["STRAßE"]),
        ("ılık\nkitap\nKİTAP", ["ILIK", "KİTAP"]),
        ("λόγος\nΛΌΓΟΣ", ["ΛΌΓΟΣ"]),
        ("שלום\nספר", ["שלום", "ספר"]),
        ("さくら、すし、ねこ", ["さくら", "すし", "ねこ"]),
    ],
)
def test_each_letter_of_any_script_takes_one_tile(read, text, words):
    assert list(read(text).entries) == words


def test_a_long_definition_is_cut_and_the_cut_is_reported(read):
    reading = read("cat," + "purr " * 200)
    assert len(reading.entries["CAT"]) == 500
    assert "1 definition had to be cut to 500 characters." in reading.summary


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "no words in it"),
        (b"word,definition\n", "no words in it"),
        (b"a pet,cat\na big cat,lion\nhound,dog", "which column has the words"),
        (b"a\nb\n", "Line 1, “a”: it has fewer than 2 tiles"),
        (codecs.BOM_UTF16_LE + b"c\0a", "not in utf-16, or is damaged"),
        (b"%PDF-1.7\ncat\n", "PDF"),
        (b"{\\rtf1 cat}", "RTF"),
        (b"\xd0\xcf\x11\xe0\xa1", "old Office file"),
        (b'["cat", "dog", ', "JSON"),
        (b"<html><p>cat</p>", "HTML"),
        (bytes(range(256)), "not text"),
    ],
)
def test_a_file_that_gives_no_list_is_refused_with_the_cause(read, data, cause):
    with pytest.raises(ZebradoodleError, match=cause):
        read(data)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("unit", "times", "cause"),
    [
        (b"a", 20 * 2**20 + 1, "20 MiB"),
        (b"\n", 2_000_001, "2,000,000 rows"),
        (b"a,", 5_000_001, "5,000,000 cells"),
        (b"cat\n", 500_021, "500,000 entries"),
        (b"cat ", 500_021, "500,000 entries"),
    ],
)
def test_a_file_over_a_limit_is_refused(read, unit, times, cause):
    with pytest.raises(ZebradoodleError, match=cause):
        read(unit * times)
