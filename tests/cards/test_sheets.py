import csv
import io
import zipfile

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import midway
from midway.cards.packs.pack import read_pack
from midway.cards.sheets.header import tables_of
from midway.games import spec_of
from tests.cards.workbooks import zipped
from tests.kit import GAMES, built_in, game_of, pack_of, play_out, write_pack

NOODLE = spec_of("danger-noodle").layout
PARK = spec_of("danger-park").layout

CLEAN = """\
deck,name,copies,value,text
animal,Zoë's Yak,2,5,
animal,"Bear, Brown",1,-5,
special,Swipe,1,,Steal an opponent's animal.
"""


@pytest.fixture
def read(tmp_path):
    def read(content, layout=NOODLE):
        path = tmp_path / "cards.csv"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_pack(path, layout)

    return read


def rewritten(change=lambda rows: rows, **dialect):
    out = io.StringIO()
    csv.writer(out, **dialect).writerows(change(list(csv.reader(CLEAN.splitlines()))))
    return out.getvalue()


def workbook(*sheets):
    book = openpyxl.Workbook()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()


ROWS = list(csv.reader(CLEAN.splitlines()))

SAME = {
    "semicolons": rewritten(delimiter=";"),
    "tabs": rewritten(delimiter="\t"),
    "all quoted": rewritten(quoting=csv.QUOTE_ALL),
    "a space after each comma": CLEAN.replace(",", ", "),
    "byte-order mark": CLEAN.encode("utf-8-sig"),
    "utf-16": CLEAN.encode("utf-16"),
    "windows-1252": CLEAN.encode("cp1252"),
    "decomposed accent": CLEAN.replace("ë", "e\u0308"),
    "old mac line ends": CLEAN.replace("\n", "\r"),
    "headers in any case and spacing": CLEAN.replace("deck,name,copies", " DECK ,Name,Copies:"),
    "columns in another order": rewritten(lambda rows: [row[::-1] for row in rows]),
    "rows in another order": rewritten(lambda rows: [rows[0], *rows[:0:-1]]),
    "a title above": "My deck, version 3\n\n" + CLEAN,
    "empty rows and columns": rewritten(lambda rows: [r for row in rows for r in (["", *row, ""], [""] * 7)]),
    "notes": rewritten(lambda rows: [[*row, "too good?" if n else "My notes"] for n, row in enumerate(rows)]),
    "another game's empty column": rewritten(lambda rows: [[*row, "" if n else "exits"] for n, row in enumerate(rows)]),
    "numbers as people write them": CLEAN.replace(",2,5,", ",2.0,+5,").replace("-5", "\u22125"),
    "scientific notation": CLEAN.replace(",2,", ",2.00E+00,"),
    "utf-16 with no mark": CLEAN.encode("utf-16-le"),
    "a dollar sign": CLEAN.replace(",5,", ",$5,"),
    "curly quotes": CLEAN.replace("'", "\u2019"),
    "a line break in a cell": CLEAN.replace("Steal an opponent's animal.", '"Steal an\nopponent\'s animal."'),
    "plural deck": CLEAN.replace("animal,", "Animals,"),
    "a card with no copies": CLEAN + "noodle,Retired,0,,\n",
    "a title that says deck, and semicolons": "Deck, version 3\n" + rewritten(delimiter=";"),
    "a title that names two columns": "Name:,Ann,Copies:,3\n" + CLEAN,
    "Excel's line for the delimiter": "sep=;\r\n" + rewritten(delimiter=";"),
    "decimal commas": rewritten(delimiter=";").replace(";2;5;", ";2,0;5,00;"),
    "non-breaking spaces": CLEAN.replace(" ", "\xa0").replace(",5,", ",5\u202f$,").encode(),
    "empty columns past the limit": CLEAN.replace("\n", "," * 200 + "\n"),
    "a worksheet for each deck": workbook(ROWS[:3], [["Specials"], ROWS[0][::-1], ROWS[3][::-1]]),
    "a worksheet of totals": workbook([["Deck", "Copies"], ["animal", 3]], ROWS),
    "a long worksheet of scores": workbook(ROWS, [[30]] * 2500),
    "a worksheet of totals by set": workbook([["Deck", "Set", "Copies"], ["animal", "A", 3]], ROWS),
    "a column of sets": rewritten(lambda rows: [[*row, "Zoo" if n else "Set"] for n, row in enumerate(rows)]),
    "an empty column that is nearly set": rewritten(lambda rows: [[*row, "" if n else "Sets"] for n, row in enumerate(rows)]),
    "a zip as a Mac makes it": zipped({"pack/": "", "pack/a.csv": CLEAN, "__MACOSX/pack/._a.csv": "x"}),
    "xlsx with a sheet of notes": workbook([["Ideas"]], [ROWS[0], ["animal", "Zoë's Yak", 2, 5.0], *ROWS[2:]]),
}  # fmt: skip


@pytest.mark.parametrize("variant", SAME)
def test_a_sheet_as_people_save_it_reads_as_the_clean_one(read, variant):
    assert read(SAME[variant]).digest == read(CLEAN).digest


@pytest.mark.parametrize(
    "change", [(",5,", ",6,"), (",2,", ",3,"), ("Yak", "Ox"), ("Steal", "Discard")]
)
def test_a_pack_that_plays_or_reads_differently_has_another_digest(read, change):
    assert read(CLEAN.replace(*change)).digest != read(CLEAN).digest


@pytest.mark.parametrize("name", GAMES)
def test_the_order_of_rows_changes_no_game(name):
    games = [game_of(name, built_in(name)[::step]) for step in (1, -1)]
    assert play_out(games[0].start(1)).view(0) == play_out(games[1].start(1)).view(0)


@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
@pytest.mark.parametrize("name", GAMES)
def test_an_exported_pack_comes_back_whole(name, suffix, tmp_path):
    spec = spec_of(name)
    write_pack(tmp_path / f"cards{suffix}", spec.built_in, spec.layout)
    assert read_pack(tmp_path / f"cards{suffix}", spec.layout).rows == spec.built_in.rows


@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
def test_an_exported_cell_is_never_a_formula_and_comes_back_as_it_was(suffix, tmp_path):
    names = ["=1+1", "+5 Chicken", "-x", "@home", "'=quoted", "'Tis", "007", 'Say "hi"']
    pack = pack_of("danger-noodle", [{"deck": "animal", "name": n, "value": -1} for n in names])
    path = tmp_path / f"cards{suffix}"
    write_pack(path, pack, NOODLE)
    assert [row["name"] for row in read_pack(path, NOODLE).rows] == names
    if suffix == ".csv":
        assert not any(row[1][0] in "=+-@" for row in csv.reader(path.read_text().splitlines()))
    else:
        assert {cell.data_type for cell in openpyxl.load_workbook(path).active["B"]} == {"s"}


def test_a_bad_sheet_gets_all_its_errors_with_row_column_word_and_what_would_fit(read):
    sheet = """\
Rides, draft two

deck,name,copise,hazard,exits,value,text
ride,Spinner,many,Oyl,N Q,,On failure: add 1 Oil to each adjacnet ride.
rdie,Other,,,,,
improvement,spinner,,,,3,Close that ride.
strategy,,,,,2.5,
"""
    with pytest.raises(midway.PackError) as caught:
        read(sheet, PARK)
    found = {(p.row, p.column, p.fault.word): p.fault for p in caught.value.problems}
    assert set(found) == {
        (3, "copise", "copise"),
        (4, "copies", "many"),
        (4, "hazard", "Oyl"),
        (4, "exits", "Q"),
        (4, "text", "adjacnet"),
        (5, "deck", "rdie"),
        (6, "name", "spinner"),
        (6, "value", "3"),
        (6, "text", "that ride"),
        (7, "name", ""),
        (7, "value", "2.5"),
    }
    assert "adjacent" in found[4, "text", "adjacnet"].expected
    assert 'row 4, column hazard: "Oyl" is not a hazard type. Did you mean "Oil"?' in str(
        caught.value
    )
    assert "What would fit: N, E, S, W." in str(caught.value)


@pytest.mark.parametrize(
    ("cell", "sides"),
    [("NE", "N, E"), ("e/n", "N, E"), ("up, Left", "N, W"), ("South;west", "S, W")],
)
def test_exits_can_be_written_in_several_ways(read, cell, sides):
    assert read(f'deck,name,exits\nride,R,"{cell}"', PARK).rows[0]["exits"] == sides


def test_a_back_with_no_arrows_differs_from_one_left_blank(read):
    pack = read("deck,name,exits,closed_exits\nride,A,N,\nride,B,N,none\nride,C,N,S", PARK)
    game = spec_of("danger-park").load(2, pack_of("danger-park", pack.rows))
    assert [ride.closed_exits for ride in game.catalogue.rides] == [0b0001, 0, 0b0100]


def bomb():
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sheet.xml", b" " * 21_000_000)
    return out.getvalue()


REFUSED = {
    "no header row": "",
    "no name column": "deck,value\nanimal,1",
    "two value columns": "deck,name,value,Value\nanimal,A,1,2",
    "no header. Head it": CLEAN + "animal,Bear, Polar,1,-5,,\nnoodle,N,1,,,stray",
    "not a column of this game": "deck,name,value,qty\nanimal,A,1,3",
    "stray quotation mark": CLEAN + 'animal,"Open,1,1,\n',
    "control character": CLEAN.replace("Yak", "\x1b[2J"),
    '"1,000" does not fit': CLEAN.replace(",2,", ',"1,000",'),
    "limit of 2 MB": CLEAN + " " * 2_000_000,
    "more than 20 MB": bomb(),
    "limit of 2,000 rows": "deck,name\n" + "".join(f"noodle,N{n}\n" for n in range(2001)),
    "at most 5,000 cards": CLEAN + "noodle,N,4999,,\n",
    "up to 500 characters": CLEAN + "special,S,1,," + "End your turn. " * 40,
    "2 worksheets": workbook(ROWS, ROWS),
    "row 2 of worksheet 3, column value": workbook(ROWS[:3], [ROWS[0], ["animal", "Ox", 1, "x"]]),
    'row 1 of worksheet 3, column nmae: "nmae"': workbook(
        ROWS, [["deck", "nmae", "text"], ["noodle", "N"]]
    ),
    "row 1, column name: This looks like a card": rewritten(sorted),
    r'"\?\[2J" is not a column': "deck,name,\x1b[2J\nnoodle,N,x",
    "row 2, column name: .* error of a formula": CLEAN.replace("Zoë's Yak", "#NAME?"),
    "not text in an encoding": CLEAN.encode("cp1252").replace(
        b"Yak", b"\x81\x8d\xd8\xd8\xd8\xd8.."
    ),
    'row 2, column name: "#ERROR!" is the error': CLEAN.replace("Zoë's Yak", "#ERROR!"),
    'row 2, column name: "#WERT!" is the error': CLEAN.replace("Zoë's Yak", "#WERT!"),
    'row 2, column name: "#¿NOMBRE.?" is the error': CLEAN.replace("Zoë's Yak", "#¿NOMBRE?"),
    'row 2, column name: "#NOM.?" is the error': workbook([["deck", "name"], ["noodle", "#NOM?"]]),
    "column art: .* a picture placed in the cell": "deck,name,art\nnoodle,N,#VALUE!",
    "It must be a whole number from 0 to 5000.$": CLEAN.replace(",2,", ",5001,"),
    "an .ods. Save it as": zipped({"mimetype": "", "content.xml": ""}),
    "In Numbers, choose": zipped({"Index/Document.iwa": ""}),
    "holds 2 sheets": zipped({"a.csv": CLEAN, "b.csv": CLEAN}),
    "holds no .xlsx or .csv sheet": zipped({"a.png": ""}),
    "limit of 2,500 files": zipped({"a.csv": CLEAN} | {f"{n}.png": "" for n in range(2500)}),
    "sheet in this zip is larger": zipped({"a.csv": CLEAN + " " * 2_000_000}),
    "not a readable .xlsx": workbook(ROWS)[:300],
    "Save it as .xlsx": b"\xd0\xcf\x11\xe0 an old workbook",
}


@pytest.mark.parametrize("reason", REFUSED)
def test_what_cannot_be_read_is_refused_with_the_reason(read, reason):
    with pytest.raises(midway.PackError, match=reason):
        read(REFUSED[reason])


def test_the_tables_of_a_workbook_leave_out_titles_and_totals():
    grids = [[["Deck", "Copies"], ["animal", "3"]], [["Animals"], *ROWS[:3]], ROWS[::3]]
    assert [each.grid[each.at :] for each in tables_of(grids, NOODLE.columns)] == [
        ROWS[:3],
        ROWS[::3],
    ]


def test_a_title_does_not_count_towards_the_limit_of_rows(read):
    rows = "".join(f"noodle,N{n}\n" for n in range(2000))
    assert read(f"My deck\ndeck,name\n{rows}").count() == 2000


@pytest.mark.parametrize(
    ("name", "encoding"),
    [("Café Cat", "mac-roman"), ("Zoë", "mac-roman"), ("Ann\u2019s Yak", "mac-roman"), ("Bär", "cp850"),
     ("Медведь", "cp1251"), ("Pająk", "cp1250"), ("Zoë", "utf-8"), ("Ann\u2019s Yak", "utf-8")],
)  # fmt: skip
def test_a_sheet_that_is_not_in_unicode_gets_a_warning(read, name, encoding):
    [remark] = read(CLEAN.encode("cp1252") + f"noodle,{name}\n".encode(encoding)).remarks
    assert all(words in remark for words in ("Windows-1252", "Zoë's", "CSV UTF-8"))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("name", ["Медведь", "熊猫", "✓ → ★★★", "ÅÄÖ åäö", "#WINNING!"])
def test_unicode_is_never_in_doubt(read, name, encoding):
    pack = read(f"deck,name,copies,value,text\nnoodle,{name}".encode(encoding))
    assert (pack.rows[0]["name"], pack.remarks) == (name, ())


def test_a_row_above_the_header_that_may_be_a_card_gets_a_warning(read):
    [remark] = read("animal,Yak\ndeck,name\nnoodle,Hose").remarks
    assert remark.startswith("Row 1 looks like a card")


@pytest.mark.parametrize(
    "name",
    [
        "Éléphant créé",
        "CAFÉ",
        "Größe",
        "¿Qué? ¡Ñu!",
        "SÃO João",
        "Œuf à 5 €",
        "Yak™…",
        "Hyvää yötä",
    ],
)
def test_windows_1252_keeps_its_letters(read, name):
    assert read(f"deck,name\nnoodle,{name}".encode("cp1252")).rows[0]["name"] == name


@pytest.fixture(scope="module")
def scratch(tmp_path_factory):
    return tmp_path_factory.mktemp("damaged") / "cards.csv"


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(
    st.integers(0, len(CLEAN)),
    st.integers(0, 9),
    st.binary(max_size=6) | st.text(max_size=6).map(str.encode),
)
def test_a_damaged_sheet_either_plays_or_is_a_pack_error(scratch, at, cut, insert):
    scratch.write_bytes(CLEAN.encode()[:at] + insert + CLEAN.encode()[at + cut :])
    try:
        state = midway.load("danger-noodle", pack=scratch).start(1)
    except midway.PackError as error:
        assert str(error)
    else:
        state.apply(state.legal_actions()[0])
        assert state.view(0)["draws"] == 1
