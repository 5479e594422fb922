"""Files as teachers have them: columns, dates, encodings, phrases and scripts."""

import unicodedata

import pytest

from zebradoodle import ZebradoodleError


@pytest.fixture
def read(read):
    """A spaced slash stands for the end of a line."""

    def read_lines(text, **choices):
        return read(text if isinstance(text, bytes) else text.replace(" / ", "\r\n"), **choices)

    return read_lines


@pytest.mark.parametrize("separator", [",", ";", "\t"])
@pytest.mark.parametrize(
    ("text", "entries"),
    [
        (
            "Spelling pattern,Word,Definition / kn,knight,a soldier / wr,wrist,a joint",
            {"KNIGHT": "a soldier", "WRIST": "a joint"},
        ),
        (
            "Term,Week,Word,Definition / Autumn,1,island,land / Autumn,2,friend,a pal",
            {"ISLAND": "land", "FRIEND": "a pal"},
        ),
        ("Word,Synonym,Antonym / big,large,small / hot,warm,cold", {"BIG": "large", "HOT": "warm"}),
        ("Question,Answer / a pet,cat / a pal,dog", {"CAT": "a pet", "DOG": "a pal"}),
        ("Word,Date added / cat,03/04/2026", {"CAT": ""}),
        (
            "Paris,Capital of France / rome,a city / bern,a city",
            {"PARIS": "Capital of France", "ROME": "a city", "BERN": "a city"},
        ),
        ("Word,Word class / island,noun / arrive,verb", {"ISLAND": "", "ARRIVE": ""}),
        ("Spelling rule,Word / silent k,knight / silent w,wrist", {"KNIGHT": "", "WRIST": ""}),
        ("Term,Week,Spelling / Autumn,1,island / Autumn,2,friend", {"ISLAND": "", "FRIEND": ""}),
        ("Term,Week,Target / Autumn,1,island / Autumn,2,friend", {"ISLAND": "", "FRIEND": ""}),
        (
            "Term,Definition / atom,a particle / cell,a unit",
            {"ATOM": "a particle", "CELL": "a unit"},
        ),
        (
            "Word of the day,Example / island,An island. / pal,My pal.",
            {"ISLAND": "An island.", "PAL": "My pal."},
        ),
        (
            "accident,a mishap / answer,reply or explanation / appear,come into view",
            {"ACCIDENT": "a mishap", "ANSWER": "reply or explanation", "APPEAR": "come into view"},
        ),
        (
            "answer,reply or explanation / appear,come into view",
            {"ANSWER": "reply or explanation", "APPEAR": "come into view"},
        ),
    ],
)
def test_the_column_of_words_is_found(read, text, entries, separator):
    assert read(text.replace(",", separator)).entries == entries


@pytest.mark.parametrize("header", ["Red group,Blue group", "red group,blue group"])
def test_two_columns_of_words_need_a_choice(read, header):
    text = f"{header} / cat,island / dog,friend"
    with pytest.raises(ZebradoodleError, match="--column"):
        read(text)
    for column in (header.split(",")[1].upper(), "2", "B"):
        assert read(text, column=column).entries == {"ISLAND": "", "FRIEND": ""}
    assert read(text, column="1").entries == {"CAT": "", "DOG": ""}


def test_a_column_that_is_not_there_is_refused(read):
    with pytest.raises(ZebradoodleError, match=r"no column “Green”.* from 1 to 2"):
        read("Red,Blue / cat,island", column="Green")


def test_the_report_says_which_columns_were_read(read):
    summary = read("Week,Word,Meaning / 1,cat,a pet").summary
    assert "The words are from the column “Word”, and definitions from “Meaning”." in summary


@pytest.mark.parametrize(
    "dates",
    [
        ("2026-03-02", "2026-03-13"),
        ("2026/3/2", "2026-03-13 00:00:00"),
        ("02/03/2026", "13/03/2026"),
        ("3/2/26", "3/13/26"),
        ("02.03.2026", "13.03.2026"),
        ("2-Mar-26", "Friday 13th March 2026"),
        ("March 2, 2026", "Fri, Mar 13, 2026"),
        ("46083", "20260313"),
    ],
)
def test_each_word_is_on_its_date(read, dates):
    reading = read("Date;Word / {};island / {};friend".format(*dates))
    assert reading.schedule == {"2026-03-02": ["ISLAND"], "2026-03-13": ["FRIEND"]}
    assert reading.entries == {"ISLAND": "", "FRIEND": ""}


@pytest.mark.parametrize(
    "text", ["2026-03-02,island,land", "When,Thing,Meaning / 2.3.2026,island,land"]
)
def test_dates_need_no_header(read, text):
    reading = read(text)
    assert (reading.schedule, reading.entries) == ({"2026-03-02": ["ISLAND"]}, {"ISLAND": "land"})


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ("03/04/2026,cat / 05/04/2026,dog", "Line 2.*ambiguous.*2026-03-04 or 2026-04-03"),
        ("13/04/2026,cat / 04/14/2026,dog", "Line 3.*another order"),
        ("2 March,cat", "Line 2: “2 March” is not a whole date"),
        ("2026-03-02,cat / 2026-02-30,dog", "Line 3: “2026-02-30” is not"),
        ("2026-03-02,cat / 2026-03-99999999999,dog", "Line 3: “2026-03-9+” is not"),
    ],
)
def test_a_date_is_never_guessed(read, rows, cause):
    with pytest.raises(ZebradoodleError, match=cause):
        read(f"Date,Word / {rows}")


def test_a_word_may_have_two_dates_and_one_with_none_is_reported(read):
    reading = read("Date,Word / 2026-03-02,cat / 2026-03-02,hen / ,dog / 2026-03-04,cat")
    assert reading.schedule == {"2026-03-02": ["CAT"], "2026-03-04": ["CAT"]}
    assert "only in practice: HEN, DOG." in reading.summary
    assert not reading.left_out


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("кот дом лес", "windows-1251"),
        ("ılık kitap şeker dağ", "windows-1254"),
        ("niño perro árbol", "windows-1252"),
        ("straße mädchen", "windows-1252"),
        ("żółw łąka kot", "windows-1250"),
        ("λόγος νερό θάλασσα ήλιος σπίτι", "windows-1253"),
        ("كتاب قلم", "windows-1256"),
        ("さくら すし ねこ", "cp932"),
    ],
)
def test_another_encoding_is_read_and_named(read, text, encoding):
    text = text.replace(" ", "\r\n")
    reading = read(text.encode(encoding))
    assert reading.entries == read(text).entries
    assert f"was read as {encoding}" in reading.summary


@pytest.mark.parametrize(
    ("text", "encoding"), [("ağaç / kuş", "windows-1254"), ("cat / café", "mac-roman")]
)
def test_a_file_too_short_to_tell_says_how_it_was_read_and_can_be_put_right(read, text, encoding):
    data = text.replace(" / ", "\n").encode(encoding)
    assert "If its letters look wrong, choose another encoding" in read(data).summary
    assert read(data, encoding=encoding).entries == read(text).entries


def test_one_accent_at_the_end_of_a_long_file_is_read(read):
    assert "CAFÉ" in read("cat," + "purr " * 50_000 + " / café,a place").entries


@pytest.mark.parametrize("name", ["klingon", "hex", "a\0b", "ascii"])
def test_a_wrong_encoding_is_named(read, name):
    with pytest.raises(ZebradoodleError, match="encoding"):
        read("café", encoding=name)


@pytest.mark.parametrize("joiner", [" / ", ", "])
def test_digits_spaces_and_punctuation_are_kept(read, joiner):
    reading = read(joiner.join(["don’t", "ice cream", "T-shirt", "K8s", "3-D"]))
    assert list(reading.entries) == ["DON'T", "ICE CREAM", "T-SHIRT", "K8S", "3-D"]


@pytest.mark.parametrize(
    ("text", "entries"),
    [
        ('["word", "cat", "ice cream"]', {"WORD": "", "CAT": "", "ICE CREAM": ""}),
        ('{"name": "Pets", "words": ["cat", "dog"]}', {"CAT": "", "DOG": ""}),
        ('{"cat": "a pet", "dog": null}', {"CAT": "a pet", "DOG": ""}),
        ('[["cat", "a pet"], ["dog", "a pal"]]', {"CAT": "a pet", "DOG": "a pal"}),
        ('[{"id": 1, "word": "cat", "definition": "a pet"}]', {"CAT": "a pet"}),
    ],
)
def test_json_is_read(read, text, entries):
    reading = read(text)
    assert (reading.entries, reading.left_out) == (entries, [])


def test_a_phrase_with_a_definition_is_not_suspected_of_being_a_title(read):
    assert "several words" not in read("French,English\nle café,coffee\nla sœur,sister").summary


def test_a_phrase_among_words_is_pointed_out(read):
    reading = read("cow / pig (animal) / hen / Good luck / Page 1")
    assert list(reading.entries) == ["COW", "PIG", "HEN", "GOOD LUCK"]
    assert "several words was kept: GOOD LUCK." in reading.summary
    assert [line for line, _, _ in reading.left_out] == [5]


def test_a_long_run_of_marks_is_never_normalised_whole(read, monkeypatch):
    lengths, real = [], unicodedata.normalize
    monkeypatch.setattr(
        unicodedata, "normalize", lambda form, text: lengths.append(len(text)) or real(form, text)
    )
    marks = "a" + "\u0301\u0323" * 40_000
    assert list(read(f"word,definition\ncat,{marks}\n{marks},x\ndog,a pet".encode()).entries) == [
        "CAT",
        "DOG",
    ]
    assert max(lengths) < 100
