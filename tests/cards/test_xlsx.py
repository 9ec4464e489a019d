"""What only a workbook can hold: formulas, dates, merged cells and styles."""

import io
import re

import openpyxl
import pytest

import midway
from midway.cards.packs.pack import pack_from_grids
from midway.cards.sheets.sheet import parse_sheet, sheet_bytes
from midway.games import spec_of
from tests.cards.workbooks import raw_workbook, row, unzipped, zipped

# The styles are: plain, Excel's d-mmm, a date of its own, a percentage, and a number with a unit.
STYLES = """
<numFmts><numFmt numFmtId="164" formatCode="dd/mm/yy"/><numFmt numFmtId="165" formatCode='0 "days"'/></numFmts>
<cellStyleXfs><xf numFmtId="14"/></cellStyleXfs>
<cellXfs><xf/><xf numFmtId="16"/><xf numFmtId="164"/><xf numFmtId="9"/><xf numFmtId="165"/></cellXfs>
"""
STRINGS = "<si/><si><r><t>Big </t></r><r><t>Yak</t></r><rPh><t>yaku</t></rPh></si>"


def read(rows, **more):
    data = raw_workbook(rows, styles=STYLES, strings=STRINGS, **more)
    return pack_from_grids(parse_sheet(data, "cards"), spec_of("danger-noodle").layout).rows


@pytest.mark.parametrize(
    ("cell", "text"),
    [
        ("<c><f>0.1*30</f><v>3.0000000000000004</v></c>", "3"),
        ('<c t="str"><f>B2</f><v>Yak</v></c>', "Yak"),
        ('<c t="str"><f>""</f><v></v></c>', ""),
        ('<c t="b"><v>1</v></c>', "TRUE"),
        ('<c s="4"><v>5</v></c>', "5"),
        ('<c s="1"/>', ""),
        ('<c r="" s="" t=""><v>5</v></c>', "5"),
        ('<c t="s"><v>1</v></c>', "Big Yak"),
        ("two_x000D_\nlines", "two lines"),
        ("_x005F_x000D_", "_x000D_"),
    ],
)
def test_a_cell_reads_as_the_spreadsheet_shows_it(cell, text):
    assert read(row("animal", "Yak", "1", cell))[0].get("flavor", "") == text


DOUBTFUL = [
    ("<c><f>1+1</f><v/></c>", '"=1+1" is a formula with no saved result'),
    ('<c t="str"><f t="shared" si="0"/></c>', '"=" is a formula with no saved result'),
    ('<c t="e"><f>+5 Chicken</f><v>#NAME?</v></c>', '"#NAME?" is the error of a formula'),
    ('<c t="e"><v>#REF!</v></c>', '"#REF!" is the error of a formula'),
    ('<c s="1"><v>46024</v></c>', "a date"),
    ('<c s="2"><v>5</v></c>', "a date"),
    ('<c t="d"><v>2026-01-02</v></c>', "a date"),
    ('<c s="3"><v>1</v></c>', "a percentage"),
    ('<c t="str"><f>+5 Chicken</f><v>#ERROR!</v></c>', '"#ERROR!" is the error of a formula'),
    ('<c t="e" vm="1"><v>#VALUE!</v></c>', "a picture placed in the cell"),
]


@pytest.mark.parametrize(("cell", "reason"), DOUBTFUL)
def test_a_cell_that_is_not_what_was_typed_is_named_unless_it_is_a_note(cell, reason):
    with pytest.raises(midway.PackError) as caught:
        read(row("animal", "Yak", cell, cell))
    assert [(p.row, p.column) for p in caught.value.problems] == [(2, "value"), (2, "flavor")]
    assert all(reason in str(problem) for problem in caught.value.problems)
    assert read(row("animal", "Yak", "1", "", cell)) == read(row("animal", "Yak", "1"))


def test_a_cell_merged_downwards_belongs_to_each_row():
    merges = '<mergeCell ref="A2:A3"/><mergeCell ref="C2:C9"/>'
    cards = read(row("animal", "Yak", "3") + row("", "Ox"), after=merges)
    assert [(card["deck"], card["value"]) for card in cards] == [("animal", "3")] * 2


def test_a_cell_merged_across_columns_is_named():
    with pytest.raises(midway.PackError, match=r"row 2, column flavor: .* merged .* C2:D2"):
        read(row("animal", "Yak", "3"), after='<mergeCell ref="C2:D2"/>')


def test_a_row_hidden_by_a_filter_is_still_a_card():
    hidden = row("noodle", "Hose").replace("<row>", '<row hidden="1">')
    assert [card["name"] for card in read(hidden)] == ["Hose"]


def test_formatting_far_below_the_cards_is_no_row():
    assert len(read(row("noodle", "Hose") + row('<c r="XFD1048576" s="1"/>'))) == 1


def test_a_cell_with_no_address_is_in_the_row_that_holds_it():
    slip = row("animal", "Ox", "many").replace("<row>", '<row r="5">')
    with pytest.raises(midway.PackError, match=r"^row 5, column value"):
        read(row("animal", "Yak", "1") + slip)


def rewritten(*changes):
    """A workbook with those bytes replaced, in its parts and in their names."""
    parts = unzipped(sheet_bytes([["deck", "name"], ["noodle", "Hose"]], ".xlsx"))
    for old, new in changes:
        parts = {
            name.replace(old, new): data.replace(old.encode(), new.encode())
            for name, data in parts.items()
        }
    return parts  # fmt: skip


def by_openpyxl(parts):
    book = openpyxl.load_workbook(io.BytesIO(zipped(parts)), data_only=True)
    return [[(cell.value, cell.data_type) for cell in sheet[2]] for sheet in book]


def by_midway(parts):
    return [[(cell, getattr(cell, "doubt", "")) for cell in sheet[1]] for sheet in parse_sheet(zipped(parts), "")]  # fmt: skip


@pytest.mark.filterwarnings("ignore")
def test_what_openpyxl_would_lose_is_kept():
    """If this fails on openpyxl's side, see whether it can now replace our reader."""
    plain = rewritten()
    cased = {name.replace("sheet1", "Sheet1"): data for name, data in plain.items()}
    strict = rewritten(
        ("schemas.openxmlformats.org/spreadsheetml/2006/main", "purl.oclc.org/ooxml/spreadsheetml/main"),
        ("schemas.openxmlformats.org/officeDocument/2006/relationships", "purl.oclc.org/ooxml/officeDocument/relationships"),
    )  # fmt: skip
    for parts in (cased, strict):
        assert by_midway(parts) == by_midway(plain)
        assert by_openpyxl(parts) == []

    def having(cell):
        part = "xl/worksheets/sheet1.xml"
        return plain | {part: re.sub(rb'<c r="B2".*?</c>', cell, plain[part])}

    for pair in (
        (b'<c r="B2" t="str"><f>A1</f></c>', b'<c r="B2" t="str"><f>A1</f><v></v></c>'),
        (b'<c r="B2" t="e" vm="1"><v>#VALUE!</v></c>', b'<c r="B2" t="e"><v>#VALUE!</v></c>'),
    ):
        one, other = map(having, pair)
        assert by_openpyxl(one) == by_openpyxl(other)
        assert by_midway(one) != by_midway(other)


def test_an_export_is_ready_to_edit():
    grid = [["name", "value", "text"], ["007", "-5", "End your turn. " * 20], ["7"]]
    sheet = openpyxl.load_workbook(io.BytesIO(sheet_bytes(grid, ".xlsx"))).active
    assert sheet.freeze_panes == "A2"
    assert all(cell.font.bold for cell in sheet[1])
    assert [sheet["A2"].value, sheet["A3"].value, sheet["B2"].value] == ["007", "7", -5]
    assert sheet["C2"].alignment.wrap_text
    columns = [sheet.column_dimensions[letter] for letter in "ABC"]
    assert [(c.width, c.number_format) for c in columns] == [(10, "@"), (10, "General"), (60, "@")]
