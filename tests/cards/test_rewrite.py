"""`export` and `tune` keep a designer's worksheets, order, notes and pictures."""

import json
from datetime import datetime

import openpyxl
import pytest
from openpyxl.comments import Comment

from midway.cards.packs.gallery import gallery_of
from midway.cards.packs.pack import pack_from_rows
from midway.cards.packs.rewrite import write_changed
from midway.games import spec_of
from tests.cards.workbooks import picture, unzipped

SPEC = spec_of("danger-noodle")
ZOO = [
    ("My zoo", None, None, None),
    ("Name", "Notes", "Deck", "Value"),
    ("Yak", "one\ntwo", "Animals", 1),
    (None, None, None, None),
    ("Ant", datetime(2026, 3, 14), "Animals", 2),
]


@pytest.fixture
def source(tmp_path):
    book = openpyxl.Workbook()
    book.active.title = "Ideas"
    book.active.append(["Win rate", 0.55])
    book.active["B1"].number_format = "0%"
    for title, rows in (("Zoo", ZOO), ("Pool", [("deck", "name"), ("noodle", "Hose")])):
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book["Zoo"]["D3"].comment = Comment("Too low?", "Ann")
    book["Zoo"]["A5"].hyperlink = "https://example.org/ant"
    book.save(tmp_path / "mine.xlsx")
    return tmp_path / "mine.xlsx"


def test_only_the_changed_cells_change(source, tmp_path):
    rows = [row | {"value": "3"} if row["name"] == "Yak" else row for row in SPEC.pack(source).rows]
    tuned, out = pack_from_rows(rows, SPEC.layout), tmp_path / "out.xlsx"
    assert write_changed(out, SPEC.layout, tuned, [source], {"Yak": "value was 1"}) == []
    book = openpyxl.load_workbook(out)
    assert book.sheetnames == ["Ideas", "Zoo", "Pool"]
    assert (book["Ideas"]["B1"].value, book["Ideas"]["B1"].number_format) == (0.55, "0%")
    expected = [(*row, None) for row in ZOO]
    expected[1:3] = [(*ZOO[1], "tuning notes"), (*ZOO[2][:3], 3, "value was 1")]
    assert [*book["Zoo"].values] == expected
    assert book["Zoo"]["D3"].comment.text == "Too low?"
    assert book["Zoo"]["A5"].hyperlink.target == "https://example.org/ant"
    assert SPEC.pack(out).rows == tuned.rows


@pytest.mark.parametrize("suffix", [".csv", ".xlsx", ".zip"])
@pytest.mark.parametrize("built_in", [False, True])
def test_an_expansion_is_merged_with_its_notes(source, tmp_path, suffix, built_in):
    added, out = tmp_path / "more.csv", tmp_path / f"out{suffix}"
    added.write_text(
        "deck,name,copies,value,set,my notes\nanimal,YAK,2,4,Zoo,stronger\n,Ant,0\n"
        ",Trash Panda,0\nanimal,Ox,1,1,Zoo,new"
    )
    whole = None if built_in else source
    pack = SPEC.pack(whole, [added])
    assert pack.added == {"YAK", "Ox"}
    warnings = write_changed(out, SPEC.layout, pack, SPEC.sheets(whole, [added]))
    assert sorted(map(str, SPEC.pack(out).rows)) == sorted(map(str, pack.rows))
    if suffix == ".csv":
        kept = ["stronger", "new", *([] if built_in else ["one\ntwo", "Too low?", "2026-03-14"])]
        assert all(note in out.read_text() for note in kept)
    assert ["Ideas" in each for each in warnings] == [True] * (suffix == ".csv" and not built_in)


def test_pictures_are_found_beside_each_sheet_and_travel_in_a_zip(run, tmp_path):
    arts = ["Art/Big.png", "small.png", "bad.png", "gone.png", "../secret.png"]
    (tmp_path / "more/art").mkdir(parents=True)
    files = {"more/art/big.png": picture(400), "more/small.png": picture(20), "more/bad.png": b"?"}
    files |= {"more/back-noodle.png": picture(400), "secret.png": picture(400)}
    for name, data in files.items():
        (tmp_path / name).write_bytes(data)
    rows = "".join(f"noodle,Café {at},{art}\n" for at, art in enumerate(arts))
    (tmp_path / "more/a.csv").write_text(f"deck,name,art\n{rows}", "cp1252")
    assert [*gallery_of([tmp_path / "more/a.csv"], SPEC.layout)] == [*arts[:3], "back-noodle"]

    checked = json.loads(run("cards check danger-noodle --add more/a.csv --json").stdout)
    said = {each["row"]: each["message"] for each in checked["warnings"]}
    expected = {None: "1252", 3: "20 by 20", 4: "damaged", 5: "missing", 6: "sheet's folder"}
    assert said.keys() == expected.keys()
    assert all(words in said[row] for row, words in expected.items())

    told = run("cards export danger-noodle out.zip --add more/a.csv").stderr
    assert all(words in told for words in ("1252", "gone.png", "secret.png"))
    inside = unzipped((tmp_path / "out.zip").read_bytes())
    assert [*inside] == ["out.xlsx", *arts[:3], "back-noodle.png"]
    assert gallery_of([tmp_path / "out.zip"], SPEC.layout)[arts[0]] == picture(400)


@pytest.mark.parametrize("line", ["simulate parkscape --pack=a.csv", "cards check parkscape a.csv"])
def test_a_second_pack_is_refused(run, line):
    assert "--add" in run(f"{line} --pack b.csv", status=2).stderr
