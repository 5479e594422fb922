import datetime as dt
import io
import zipfile

import openpyxl
import pytest
from openpyxl.styles import Font

from zebradoodle import ZebradoodleError

ROWS = [["Word", "Definition"], ["apple", "a fruit"], ["beach", "sand"], ["café", "a place"]]
DEFINED = {"APPLE": "a fruit", "BEACH": "sand", "CAFÉ": "a place"}
SHEET = "xl/worksheets/sheet1.xml"


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    return book


def saved(book):
    book.save(stream := io.BytesIO())
    return stream.getvalue()


def edited(old, new, part=SHEET):
    with (
        zipfile.ZipFile(io.BytesIO(saved(workbook(Words=ROWS)))) as source,
        zipfile.ZipFile(stream := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as target,
    ):
        assert old in source.read(part)
        for name in source.namelist():
            data = source.read(name)
            target.writestr(name, data.replace(old, new, 1) if name == part else data)
    return stream.getvalue()


def test_a_table_is_found_wherever_it_stands_whatever_the_file_is_called(read):
    rows = [["Week 3"], [], *([None, number or "No.", *row] for number, row in enumerate(ROWS))]
    assert read(saved(workbook(Words=rows)), filename="words.csv").entries == DEFINED


def test_text_that_was_renamed_to_xlsx_is_read_as_text(read):
    assert list(read(b"cat\ndog\n", filename="words.xlsx").entries) == ["CAT", "DOG"]


def test_each_sheet_of_words_is_a_set_and_the_others_are_reported(lists):
    book = workbook(
        Notes=[["Notes"], ["Learn these by Friday"]],
        Spring=ROWS,
        Old=[["relic"]],
        Summer=[["Summer words"], [None, "Definition", "Words"], [None, "a star", "sun"]],
        Autumn=[["leaf", "part of a tree"]],
    )
    book["Old"].sheet_state = "hidden"
    report = lists.add("Year", saved(book))
    assert lists.show("year")["sets"] == [
        {"name": "Spring", "words": [*DEFINED]},
        {"name": "Summer", "words": ["SUN"]},
        {"name": "Autumn", "words": ["LEAF"]},
    ]
    assert [each["definition"] for each in report["entries"]][3:] == ["a star", "part of a tree"]
    assert {each["sheet"] for each in report["left_out"]} == {"Notes", "Old", "Summer"}


@pytest.mark.parametrize("headings", [("Clue", "Meaning"), ("Definition", "Hint")])
def test_sheets_may_head_their_clues_differently(read, headings):
    first = [["Word", headings[0]], *ROWS[1:3]]
    second = [["Spelling", "Notes", headings[1]], ["café", "hard", "a place"]]
    assert read(saved(workbook(One=first, Two=second))).entries == DEFINED


def test_sheets_may_head_their_weeks_differently(lists):
    fall = [["Week", "Word"], ["Week 1", "cat"], ["Week 2", "dog"]]
    spring = [["Wk", "Word"], ["Week 3", "hen"], ["Week 4", "owl"]]
    lists.add("Year", saved(workbook(Fall=fall, Spring=spring)))
    assert [each["name"] for each in lists.show("year")["sets"]] == [f"Week {n}" for n in "1234"]


def test_a_second_column_of_clues_gives_those_that_the_first_lacks(read):
    book = workbook(One=ROWS[:3], Two=[["Word", "Sentence"], ROWS[3]])
    assert read(saved(book), columns="word,clue,clue").entries == DEFINED


def test_weeks_of_one_name_on_two_sheets_stay_apart(lists):
    weeks = [["Week 1"], ["cat"], ["Week 2"], ["dog"]]
    lists.add("Year", saved(workbook(Fall=weeks, Spring=weeks)))
    names = [each["name"] for each in lists.show("year")["sets"]]
    assert names == ["Fall: Week 1", "Fall: Week 2", "Spring: Week 1", "Spring: Week 2"]


def test_hidden_rows_and_formulas_with_no_value_are_left_out_and_reported(read):
    book = workbook(Words=[*ROWS, ['=LOWER("DOG")'], ["hen", "#N/A"]])
    book["Words"].row_dimensions[3].hidden = True
    reading = read(saved(book))
    assert reading.entries == {"APPLE": "a fruit", "CAFÉ": "a place", "HEN": ""}
    assert [(line, reason[:17]) for line, _, reason in reading.left_out] == [
        (3, "its row is hidden"),
        (5, "the formula has n"),
        (6, "its formula gave "),
    ]


def test_numbers_are_as_the_sheet_shows_them_and_a_merged_cell_is_in_each_row(lists):
    shown = [
        (1948.0, "General", "1948"),
        (0.1 + 0.2, "General", "0.3"),
        (50000, "#,##0", "50,000"),
        (0.455, "0%", "46%"),
        (1.5, '"£"#,##0.00_);[Red]-0', "£1.50"),
        (1.8, '0.00" m"', "1.80 m"),
        (dt.datetime(1948, 2, 13), "dd/mm/yy", "1948-02-13"),
        (True, "General", "TRUE"),
    ]
    book = workbook(
        Clubs=[["Name", *"ABCDEFGH", "Land"], ["Köln", *(v for v, _, _ in shown), "DE"]]
    )
    for cell, (_, pattern, _) in zip(book["Clubs"][2][1:], shown, strict=False):
        cell.number_format = pattern
    book["Clubs"].append(["Mainz"])
    book["Clubs"].merge_cells("J2:J3")
    _, first, second = lists.add("Clubs", saved(book), dry_run=True)["table"]["lines"]
    assert first["cells"] == ["Köln", *(text for _, _, text in shown), "DE"]
    assert second["cells"] == ["Mainz", *[""] * 8, "DE"]


def test_a_bold_first_row_is_a_header_whatever_it_says(read):
    book = workbook(Words=[["thing", "sort"], *ROWS[1:]])
    book["Words"]["A1"].font = Font(bold=True)
    assert read(saved(book)).entries == DEFINED


def test_values_that_excel_converted_are_words_or_are_reported(read):
    reading = read(saved(workbook(Words=[["cat"], [True], [12.5], [dt.date(2026, 5, 1)]])))
    assert list(reading.entries) == ["CAT", "TRUE"]
    assert [line for line, _, _ in reading.left_out] == [3, 4]


@pytest.mark.parametrize("size", [b"A1:A1", b"A1:XFD1048576"])
def test_the_size_that_a_sheet_declares_is_not_believed(read, size):
    assert read(edited(b"A1:B4", size)).entries == DEFINED


@pytest.mark.slow
@pytest.mark.parametrize(
    "rows",
    [
        b'<row r="2000000000"><c><v>1</v></c></row>',
        b"".join(b'<row r="%d"><c r="XFD%d"/></row>' % (row, row) for row in range(5, 400)),
    ],
    ids=["tall", "wide"],
)
def test_a_huge_sparse_sheet_is_refused(read, rows):
    with pytest.raises(ZebradoodleError, match="counting blank ones"):
        read(edited(b"</sheetData>", rows + b"</sheetData>"))


def test_a_zip_bomb_is_refused_unopened(read):
    with pytest.raises(ZebradoodleError, match="unpacks to far more"):
        read(edited(b"</sheetData>", b" " * 10_000_000 + b"</sheetData>"))


def test_xml_entities_are_not_expanded(read):
    with pytest.raises(ZebradoodleError, match="damaged workbook"):
        read(edited(b"<worksheet", b'<!DOCTYPE w [<!ENTITY a "aaaa">]><worksheet'))


def test_a_workbook_cut_short_is_called_damaged(read):
    with pytest.raises(ZebradoodleError, match="damaged workbook"):
        read(saved(workbook(Words=ROWS))[:-100])


def test_another_kind_of_archive_is_named(read):
    with zipfile.ZipFile(stream := io.BytesIO(), "w") as archive:
        archive.writestr("word/document.xml", "<w/>")
    with pytest.raises(ZebradoodleError, match="not an Excel workbook"):
        read(stream.getvalue(), filename="words.docx")


@pytest.mark.parametrize("sheet", ["Week 2", "week 2 ", "2"])
def test_a_sheet_is_chosen_by_name_or_number(read, sheet):
    data = saved(workbook(**{"Week 1": ROWS, "Week 2": [["knight"], ["wrist"]]}))
    assert list(read(data, sheet=sheet).entries) == ["KNIGHT", "WRIST"]


def test_a_sheet_that_is_not_there_is_refused_with_those_that_are(read):
    with pytest.raises(ZebradoodleError, match=r"“Week 9”\. The sheets are: Words"):
        read(saved(workbook(Words=ROWS)), sheet="Week 9")


def test_strict_open_xml_is_read(read):
    usual, strict = b"http://schemas.openxmlformats.org/", b"http://purl.oclc.org/ooxml/"
    names = {
        b"spreadsheetml/2006/main": b"spreadsheetml/main",
        b"officeDocument/2006/relationships": b"officeDocument/relationships",
    }
    with (
        zipfile.ZipFile(io.BytesIO(saved(workbook(Words=ROWS)))) as source,
        zipfile.ZipFile(stream := io.BytesIO(), "w") as target,
    ):
        for name in source.namelist():
            part = source.read(name).replace(b"<workbook ", b'<workbook conformance="strict" ')
            for old, new in names.items():
                part = part.replace(usual + old, strict + new)
            target.writestr(name, part)
    assert read(stream.getvalue()).entries == DEFINED


def test_excels_escapes_are_decoded(read):
    book = workbook(Words=[ROWS[0], ["apple_x000D_", "a_x000A_round_x0009_fruit"]])
    assert read(saved(book)).entries == {"APPLE": "a round fruit"}


def test_a_workbooks_own_dates_are_never_ambiguous(read):
    book = workbook(Words=[["Date", "Word"], [dt.date(2026, 3, 4), "island"]])
    assert read(saved(book)).schedule == {"2026-03-04": ["ISLAND"]}
