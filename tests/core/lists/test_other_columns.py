"""Names, facts and pictures beside the words, and the CSV that holds them all."""

import base64
import csv
import io
import re

import pytest
from PIL import Image

pytestmark = pytest.mark.slow

CLUBS = """Club,Country,Founded,Colours,Group
1. FC Köln,Germany,1948,"red, white",A
1. FC Nürnberg,Germany,1900,red,B
Bodø/Glimt,Norway,1916,yellow,A
1860 Munich,Germany,1860,blue,B
"""


@pytest.fixture
def exported(cli, tmp_path):
    """Adds a file as a list, and gives the rows of its export."""

    def export(text, *options, name="things"):
        (path := tmp_path / "in.csv").write_bytes(text.encode())
        export.added = cli("lists", "add", name, path, *options)
        assert export.added.exit_code == 0, export.added.stderr
        cli("lists", "export", name, tmp_path / "out.csv")
        export.text = (tmp_path / "out.csv").read_text(encoding="utf-8-sig")
        return [row[:-1] for row in csv.reader(io.StringIO(export.text))]

    return export


def test_names_and_facts_are_kept_as_they_are_written(exported):
    assert exported(CLUBS) == [
        ["word (Club)", "clue", "set", "date", "Country", "Founded", "Colours", "Group"],
        ["1. FC Köln", "", "", "", "Germany", "1948", "red, white", "A"],
        ["1. FC Nürnberg", "", "", "", "Germany", "1900", "red", "B"],
        ["Bodø/Glimt", "", "", "", "Norway", "1916", "yellow", "A"],
        ["1860 Munich", "", "", "", "Germany", "1860", "blue", "B"],
    ]
    assert "kept: Country, Founded, Colours, Group." in exported.added.stdout


@pytest.mark.parametrize(
    ("text", "row"),
    [
        ("answer,clue 1,clue 2,clue 3\nRome,old,hilly,big", ["Rome", "old", "hilly", "big"]),
        ("group,word\nfruit,apple", ["apple", "", "fruit"]),
        ("Event,Date\nMoon landing,20 July 1969", ["Moon landing", "", "20 July 1969"]),
        ('Rank,Film,Year\n1,"Cars, Inc.",2001\n2,Up,2009', ["Cars, Inc.", "", "1", "2001"]),
    ],
)
def test_a_column_that_is_no_word_or_clue_stays_apart(exported, text, row):
    word, clue, _, _, *others = exported(text)[1]
    assert [word, clue, *others] == row


@pytest.mark.parametrize(
    "text",
    [
        CLUBS,
        "Week,Spelling,Meaning,word\n1,'tis,=1+1,\n2,-ing,'=x,\n",
        'word,clue,set,date,week\nWeek 3,<b>a</b> &amp; b,A,,1\nman/men,1. one,,,2\n#tag,"a,",B,,',
    ],
)
def test_an_export_reads_back_as_the_same_table(exported, cli, tmp_path, text):
    rows, first = exported(text), exported.text
    assert not any(cell.startswith(("=", "-i")) for row in rows for cell in row)
    assert "how it was already" in cli("lists", "update", "things", tmp_path / "out.csv").stdout
    assert exported(first, name="again") == rows


def test_what_stands_round_a_table_is_no_name(read):
    text = "Facts,,Figures\nClub,Country,Seats\nAjax,Holland,5\nRoma,Italy,7\nTotal,,12\n"
    assert list(read(text).entries) == ["AJAX", "ROMA"]


@pytest.mark.parametrize(
    ("cells", "said"),
    [
        ("1948;about 1900;1916", "“Size” is kept as text.* “about 1900”"),
        ("03/04/1999;05/06/1998;01/02/1990", "“Size” is kept as text"),
        ("1.948;987;2.000", "1.948 was read as a decimal"),
    ],
)
def test_figures_that_may_not_compare_as_meant_are_pointed_out(read, cells, said):
    rows = map(";".join, zip(["Ajax", "Roma", "Lyon"], cells.split(";"), strict=True))
    assert re.search(said, read("\n".join(["Club;Size", *rows])).summary)


def test_a_picture_is_made_small_and_loses_its_metadata(exported, cli, tmp_path):
    (tmp_path / "photos").mkdir()
    exif = Image.Exif()
    exif[270], exif[274] = "a lion", 6
    Image.new("RGB", (2000, 1000)).save(tmp_path / "photos/lion.jpg", exif=exif, comment="lion")
    rows = exported("word,picture\nlion,photos/lion.jpg\n")
    assert rows[1][-1] == "photos/lion.jpg"
    (stored,) = re.findall(r'"photos/lion.jpg": ?"([^"]+)"', cli("export", "-").stdout)
    data = base64.b64decode(stored)
    assert Image.open(io.BytesIO(data)).size == (320, 640)
    assert b"lion" not in data
    (tmp_path / "photos/lion.jpg").unlink()
    assert "how it was already" in cli("lists", "update", "things", tmp_path / "out.csv").stdout


@pytest.mark.parametrize("cell", ["../lion.png", "{outside}", "link.png", "none.png", "text.png"])
def test_a_picture_is_never_taken_from_outside_the_folder(cli, tmp_path, cell):
    Image.new("RGB", (8, 8)).save(outside := tmp_path / "lion.png")
    (folder := tmp_path / "list").mkdir()
    (folder / "text.png").write_text("no picture")
    try:
        (folder / "link.png").symlink_to(outside)
    except OSError:
        pytest.skip("links can't be made here")
    (folder / "in.csv").write_text(f"word,picture\nlion,{cell.format(outside=outside)}\n")
    said = cli("lists", "add", "cats", folder / "in.csv").stdout
    assert ("not a whole PNG" if cell == "text.png" else "no picture of that name") in said
    cli("lists", "export", "cats", folder / "out.csv")
    assert ".png" not in (folder / "out.csv").read_text(encoding="utf-8")
