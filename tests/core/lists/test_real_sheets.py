"""Small versions of the files that teachers and makers really have."""

import pytest

from zebradoodle import ZebradoodleError


def file(text):
    return text.replace(" / ", "\n").replace("⇥", "\t")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (
            "un ou une,le ou la,word / une,la,pomme / un,le,livre / un,le, / une,la, / un,le,",
            "POMME LIVRE",
        ),
        (
            "une,la,pomme / un,le,livre / un,le,chat / une,la,table / un,le,chien",
            "POMME LIVRE CHAT TABLE CHIEN",
        ),
        (
            "island / sudden(ly) / man/men / answer* / ship (-ped, -ment) / library",
            "ISLAND SUDDEN SUDDENLY MAN MEN ANSWER SHIP LIBRARY",
        ),
        ("colo(u)r / February / equip (–ped) / amigo/a", "COLOR COLOUR FEBRUARY EQUIP AMIGO"),
        (
            "1. apple     4. tiger / 2. lemon     5. zebra / 3. grape     6. horse",
            "APPLE LEMON GRAPE TIGER ZEBRA HORSE",
        ),
        ("1. cat 3. hen 5. fox / 2. dog 4. pig", "CAT DOG HEN PIG FOX"),
        ("1.⇥cat⇥3.⇥hen / 2.⇥dog⇥4.⇥pig", "CAT DOG HEN PIG"),
        ("1,cat,3,hen / 2,dog,4,pig", "CAT DOG HEN PIG"),
        ("1) cat   2) dog / 3) hen   4) pig", "CAT DOG HEN PIG"),
        ("cat, dog, fish, / bird, cow", "CAT DOG FISH BIRD COW"),
        ("word,word / cat,dog / fish,bird", "CAT DOG FISH BIRD"),
        ("Lesson 1 / Words with sh / 1. ship / 2. shop / Challenge / shadow", "SHIP SHOP SHADOW"),
        ("Unit 3 / Short a / 1. cat / Review / 2. dog / Bonus / elephant", "CAT DOG ELEPHANT"),
        ("spelling / island / rhythm", "SPELLING ISLAND RHYTHM"),
    ],
)
def test_the_words_are_found_in_their_order(read, text, words):
    assert list(read(file(text), order="file").entries) == words.split()


@pytest.mark.parametrize(
    ("text", "entries"),
    [
        ("apple 蘋果 / lemon 檸檬", {"APPLE": "蘋果", "LEMON": "檸檬"}),
        ("1. apple (n.) 사과 / 2. ice cream 아이스", {"APPLE": "사과", "ICE CREAM": "아이스"}),
        ("кошка cat / собака dog", {"КОШКА": "cat", "СОБАКА": "dog"}),
        ("apple⇥manzana / lemon⇥limón", {"APPLE": "manzana", "LEMON": "limón"}),
        (
            "#separator:tab / #html:true / <b>apple</b>⇥a fruit / pear&nbsp;⇥another",
            {"APPLE": "a fruit", "PEAR": "another"},
        ),
        (
            '#separator:tab / #tags column:1 / food⇥apple⇥"a ""red"" / fruit" / ⇥pear⇥one<br>more',
            {"APPLE": 'a "red" fruit', "PEAR": "one more"},
        ),
        ('word,meaning / "der Tisch, -e",table', {"DER TISCH": "table (-e)"}),
        ("die Uhr, -en - clock / gehen - to go", {"DIE UHR": "clock (-en)", "GEHEN": "to go"}),
        ('word,meaning / "gehen, ging",to go', {"GEHEN": "to go (ging)"}),
        ("le chat,cat / la pomme,apple", {"LE CHAT": "cat", "LA POMME": "apple"}),
        ("word,meaning,word,meaning / cat,a pet,hen,a bird", {"CAT": "a pet", "HEN": "a bird"}),
    ],
)
def test_a_word_is_parted_from_its_clue(read, text, entries):
    assert read(file(text)).entries == entries


@pytest.mark.slow
@pytest.mark.parametrize(
    "text",
    [
        "Week 1 / apple, lemon, grape / Week 2 / tiger, zebra, horse",
        "Week 1 / apple lemon grape / Week 2 / tiger zebra horse",
        "Week 1: apple, lemon, grape / Week 2: tiger, zebra, horse",
        "Week 1,apple,lemon,grape / Week 2,tiger,zebra,horse",
        "Week 1,Week 2 / apple,tiger / lemon,zebra / grape,horse",
        'Week,Words / Week 1,"apple, lemon, grape" / Week 2,"tiger, zebra, horse"',
        "Week,Word 1,Word 2,Word 3 / Week 1,apple,lemon,grape / Week 2,tiger,zebra,horse",
        "Lesson,Word / Week 1,apple / ,lemon / ,grape / Week 2,tiger / ,zebra / ,horse",
        "Spring / Week 1 / apple / lemon / Challenge / grape / Week 2 / tiger / zebra / horse",
        "# Week 1 / apple / #pear / lemon / grape / # Week 2 / tiger / zebra / horse",
        "Week 1 / word,clue / apple,a / lemon,b / grape,c / "
        "Week 2 / word,clue / tiger,d / zebra,e / horse,f",
    ],
)
def test_weeks_are_sets_however_they_are_laid_out(lists, text):
    lists.add("Term", file(text))
    assert lists.show("term")["sets"] == [
        {"name": "Week 1", "words": ["APPLE", "LEMON", "GRAPE"]},
        {"name": "Week 2", "words": ["TIGER", "ZEBRA", "HORSE"]},
    ]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Pets / cat / dog /  / Food / bread / milk", ["Pets", "Food"]),
        ("PETS / cat / dog / FOOD / bread / milk", ["PETS", "FOOD"]),
        ("Term,Week,Word / Fall,1,cat / Fall,1,ox / Spring,1,hen / Spring,1,pig", None),
    ],
)
def test_sets_need_not_be_counted(lists, text, names):
    lists.add("Term", file(text))
    found = [each["name"] for each in lists.show("term")["sets"]]
    assert found == (names or ["Fall 1", "Spring 1"])


def test_two_columns_that_may_both_be_words_are_a_question(cli, tmp_path):
    (path := tmp_path / "words.txt").write_text("apple\tlemon\ngrape\ttiger\n")
    asked = cli("lists", "add", "fruit", path)
    assert asked.exit_code == 1
    assert "--columns word,word" in asked.stderr
    assert "--columns word,clue" in asked.stderr
    assert "4 words" in cli("lists", "add", "all", path, "--columns", "word,word").stdout
    assert "2 have a def" in cli("lists", "add", "two", path, "--columns", "word,clue").stdout


@pytest.mark.parametrize("roles", ["word,banana", "word,clue,other", "clue,other"])
def test_roles_that_do_not_fit_are_refused(read, roles):
    with pytest.raises(ZebradoodleError, match="--columns"):
        read("apple,lemon\n", columns=roles)


def test_roles_are_remembered_only_for_a_file_with_the_same_headings(lists):
    lists.add("Pets", "Red group,Blue group\ncat,dog\n", columns="ignore,word")
    lists.update("pets", "Red group,Blue group\nhen,pig\n")
    assert lists.show("pets")["words"] == ["PIG"]
    lists.update("pets", "zebra: a striped horse")
    assert lists.show("pets")["words"] == ["ZEBRA"]


def test_the_header_can_be_named_or_denied(read):
    text = "hund,dog\nkatze,cat\nmaus,mouse\n"
    assert list(read(text, header="1", column="1").entries) == ["KATZE", "MAUS"]
    assert list(read("word,term\n" + text, header="0", column="1").entries)[:2] == ["WORD", "HUND"]


@pytest.mark.parametrize(
    "text",
    [
        "りんご / みかん / ぶどう",
        "たまご / さかな / やさい / くだもの",
        "word,meaning / りんご,apple / みかん,orange / ぶどう,grape",
    ],
)
def test_kana_in_shift_jis_never_become_a_list_of_nonsense(read, text):
    data = file(text).encode("cp932")
    with pytest.raises(ZebradoodleError, match="--encoding"):
        read(data)
    assert read(data, encoding="cp932").entries == read(file(text)).entries


def test_a_preview_shows_each_line_and_takes_corrections(lists):
    text = file("Lesson 1 / ship / shoop / Challenge / shadow(s) / x")
    lines = lists.add("Sh", text, dry_run=True)["table"]["lines"]
    assert [(line["kind"], line["words"], line["problems"]) for line in lines][2:] == [
        ("entry", ["shoop"], []),
        ("heading", [], ["it was taken for a title or header"]),
        ("entry", ["shadow", "shadows"], []),
        ("entry", [], ["it has fewer than 2 tiles"]),
    ]
    edits = {1: {"kind": "out"}, 2: {"cells": ["shop"]}, 3: {"kind": "entry"}}
    report = lists.add("Sh", text, extras={"edits": edits}, order="file")
    assert lists.show("sh")["words"] == ["SHOP", "CHALLENGE", "SHADOW", "SHADOWS"]
    assert [each["line"] for each in report["left_out"]] == [1, 2, 6]


@pytest.mark.parametrize(
    "edits", [{9: {"kind": "out"}}, {0: {"kind": "x"}}, {0: {"cells": ["a", "b"]}}, {"a": {}}]
)
def test_a_correction_that_does_not_fit_is_refused(lists, edits):
    with pytest.raises(ZebradoodleError):
        lists.add("Pets", "cat\ndog\n", extras={"edits": edits})


def test_a_teachers_notes_do_not_stand_in_for_an_empty_column_of_meanings(cli, player, tmp_path):
    (tmp_path / "a.csv").write_text("word,meaning,notes\napple,,Sam is weak here\nlemon,,Ask Kim\n")
    cli("lists", "add", "fruit", tmp_path / "a.csv")
    view = player.give_up(player.start("fruit", answers=["apple"])["id"])
    assert "Sam is weak" not in str(view)
