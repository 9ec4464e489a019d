"""Bringing a sheet into the workshop loses nothing, and nor does taking it out again."""

from datetime import date

import openpyxl
import pytest
from openpyxl.comments import Comment

import midway
from midway.cards.packs.pack import pack_from_grids
from midway.cards.sheets.sheet import parse_sheet
from midway.games import spec_of
from midway.server.protocol.workshop import DraftCard
from midway.server.workers import drafts
from tests.cards.workbooks import picture, saved, unzipped, zipped

GAME = "danger-noodle"
YAK = {"deck": "animal", "name": "Yak", "value": "1"}


def read(sheet, **columns):
    return drafts.read(GAME, sheet if isinstance(sheet, bytes) else sheet.encode(), columns)[0]


def book_of(**worksheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in worksheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    return book


def test_every_worksheet_of_cards_comes_in_and_goes_out_again():
    book = book_of(
        Zoo=[["deck", "name", "value"], ["animal", "Yak", 1]],
        Ideas=[["More yaks"]],
        Pool=[["name", "deck"], ["Hose", "noodle"]],
    )
    draft = read(saved(book))
    hose = {"deck": "noodle", "name": "Hose", "worksheet notes": "Pool"}
    assert draft.pack == [YAK | {"worksheet notes": "Zoo"}, hose]
    assert draft.remarks == ['The worksheet "Ideas" has no header of cards, and is left out.']
    written = drafts.write(GAME, [*draft.pack, YAK | {"name": "Ox"}], ".xlsx")
    again = [(row["name"], row["worksheet notes"]) for row in read(written).pack]
    assert again == [("Yak", "Zoo"), ("Ox", "Zoo"), ("Hose", "Pool")]


@pytest.mark.parametrize("header", ["deck,name,value", "kind,title,points"])
def test_cards_above_a_sorted_header_come_in(header):
    draft = read(f"My pack\nanimal,Yak,1\nanimla,Ox,\n{header}\nnoodle,Hose,")
    assert [row["name"] for row in draft.pack] == ["Yak", "Ox", "Hose"]
    assert "above the header, as after sorting" in draft.remarks[0]
    assert '"My pack"' in draft.remarks[1]


def test_other_headers_are_guessed_and_the_designer_has_the_last_word():
    sheet = "Type;Title;Qty;Effect;Power\nSpecials;Swipe;2;Draw a card, then stop.;3"
    draft = read(sheet)
    assert [(each.title, each.column, each.sample, each.sure) for each in draft.columns] == [
        ("Type", "deck", "Specials", False),
        ("Title", "name", "Swipe", False),
        ("Qty", "copies", "2", False),
        ("Effect", "text", "Draw a card, then stop.", False),
        ("Power", "", "3", False),
    ]
    [row] = read(sheet, Power="copies", Effect="notes").pack
    assert (row["deck"], row["copies"], row["Qty notes"]) == ("special", "3", "2")
    assert "text" not in row
    assert read("Art,Karte\nanimal,Yak", Art="deck", Karte="name").pack[0]["name"] == "Yak"
    with pytest.raises(midway.PackError, match="not a column"):
        read(sheet, Power="might")


@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
def test_notes_stay_as_they_were_shown_with_their_links_and_comments(suffix):
    header = ["deck", "name", "value", "date notes", "win notes", "notes"]
    book = book_of(Zoo=[header, ["animal", "Yak", 1, date(2026, 3, 14), 0.55, "one\n“two”\n3"]])
    book.active["E2"].number_format = "0%"
    book.active["C2"].comment = Comment("Too low?", "Ann")
    book.active["F2"].hyperlink = "https://example.org/yak"
    [row] = read(saved(book)).pack
    assert row == YAK | {
        "date notes": "2026-03-14",
        "win notes": "55%",
        "notes": "one\n“two”\n3",
        "comments and links": "value: Too low?\nnotes: https://example.org/yak",
    }
    assert read(drafts.write(GAME, [row], suffix)).pack == [row]


@pytest.mark.parametrize("name", ["#NAME?", date(2026, 1, 2)])
def test_a_doubtful_cell_is_a_problem_until_it_is_confirmed(name):
    [row] = read(saved(book_of(Zoo=[["deck", "name", "value"], ["animal", name, 1]]))).pack
    [whole] = drafts.check(GAME, [row]).problems
    [own] = drafts.check_card(GAME, DraftCard(card=row)).problems
    assert (whole.card, whole.column, whole.message) == (0, "name", own.message)
    assert str(name) in own.message
    assert "?name" not in drafts.write(GAME, [row], ".csv").decode()
    del row["?name"]
    assert drafts.check(GAME, [row]).problems == []
    for suffix in (".csv", ".xlsx"):
        sheet = parse_sheet(drafts.write(GAME, [row], suffix), "")
        assert pack_from_grids(sheet, spec_of(GAME).layout).rows[0]["name"] == str(name)


@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
def test_a_download_does_not_turn_a_failed_formula_into_a_name(suffix):
    rows = read("deck,name,value\nanimal,#WERT!,1").pack
    assert read(drafts.write(GAME, rows, suffix)).pack == rows


def test_a_zip_brings_its_pictures_and_takes_them_out_again():
    sheet = "deck,name,value,art\nanimal,A,1,art/Yak.JPG\nanimal,B,1,b.png\nanimal,C,1,c.png"
    files = {"cards.csv": sheet, "art/yak.jpg": picture(500), "b.png": "not one", "spare.gif": ""}
    data = zipped({f"pack/{k}": v for k, v in (files | {"back-animal.png": picture(9)}).items()})
    draft, pictures = drafts.read(GAME, data, {})
    assert (
        pictures.keys() == drafts.read_pack(GAME, data)[1].keys() == {"art/Yak.JPG", "back-animal"}
    )
    assert ["b.png" in draft.remarks[0], "spare.gif" in draft.remarks[1]] == [True, True]
    sizes = {name: (each.width, each.height) for name, each in pictures.items()}
    warned = [(w.card, w.message) for w in drafts.check(GAME, draft.pack, sizes).warnings]
    assert [card for card, said in warned if "is missing" in said] == [1, 2]
    assert [card for card, said in warned if "9 by 9" in said] == [None]

    stored = {name: each.data for name, each in pictures.items()}
    rows = [*draft.pack, YAK | {"art": "../up.png"}]
    out = drafts.write(GAME, rows, ".zip", stored | {"../up.png": stored["back-animal"]})
    assert [*unzipped(out)] == ["cards.xlsx", "back-animal.webp", "art/Yak.JPG", "3-up.png"]
    assert unzipped(out)["art/Yak.JPG"].startswith(b"\xff\xd8")
    assert drafts.read(GAME, out, {})[1].keys() == {*pictures, "3-up.png"}
