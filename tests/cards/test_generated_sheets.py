"""Generated sheets come back as they were, and either play to an end or raise PackError."""

import csv
import io
import zipfile

import openpyxl
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

import midway
from midway.cards.packs.pack import pack_from_grids
from midway.cards.sheets.sheet import clean, parse_sheet, sheet_bytes
from midway.games import spec_of
from tests.conformance.facts import cards_are_conserved
from tests.kit import every_game, play_out
from tests.writer import Writer

quick = settings(derandomize=True, max_examples=60, deadline=None, database=None)

TRICKY = ["=1+1", "=5", "+5", "-5", "-0", "-05", "'=x", "''+", "'", "@5", "007", "1-2", "1e3", "TRUE", "#N/A", "'#REF!"]  # fmt: skip
TRICKY += ["_x000D_", "_x005F_", "_x0041_x0042_", "x005F_", " =1", "a;b", '"', "\x1b", "\u0663", "<&>"]  # fmt: skip
cells = st.lists(st.sampled_from(TRICKY) | st.text(max_size=5), max_size=2).map("".join)


def trimmed(rows):
    return {(r, c): cell for r, row in enumerate(rows) for c, cell in enumerate(row) if cell}


@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
@quick
@given(st.lists(st.lists(cells, max_size=4), max_size=4))
@example([[cell] for cell in TRICKY])
def test_any_cell_comes_back_as_it_was_and_is_never_a_formula(suffix, rows):
    grid = [["deck", "name"], *rows]
    data = sheet_bytes(grid, suffix)
    (back,) = parse_sheet(data, "cards")
    assert trimmed(back) == trimmed(map(clean, row) for row in grid)
    assert {type(cell) for row in back for cell in row} == {str}  # so none is in doubt
    if suffix == ".csv":
        for cell in trimmed(csv.reader(io.StringIO(data.decode()))).values():
            assert cell[0] not in "=+-@ \t" or int(cell) < 0
    else:
        sheet = openpyxl.load_workbook(io.BytesIO(data)).active
        assert {cell.data_type for row in sheet for cell in row if cell.value} <= {"s", "n"}


@st.composite
def sheets(draw, name):
    """A few cards of each deck, with new counts and sentences, and up to two slips."""
    spec = spec_of(name)
    writer = Writer(name, draw(st.integers(0, 10**6)))
    rows = []
    for deck in spec.layout.decks:
        known = [row for row in spec.built_in.rows if row["deck"] == deck]
        for n in range(draw(st.sampled_from([2, 3] * 6 + [1, 0]))):
            row = draw(st.sampled_from(known)) | {"name": f"{deck} {n}"}
            row["copies"] = draw(st.sampled_from(["8", "4", "20", "1", "0"]))
            if row.get("text"):
                row["text"] = writer.text_for(deck)
            rows.append(row)
    header = draw(st.permutations(spec.layout.columns))
    grid = [header, *([row.get(column, "") for column in header] for row in rows)]
    for _ in range(draw(st.sampled_from([0, 0, 1, 2]))):
        row, place = draw(st.sampled_from(grid[::-1])), draw(st.integers(0, len(header) - 1))
        words = st.permutations(row[place].split()).map(" ".join)
        row[place] = draw(st.integers(-99, 99).map(str) | words | cells)
    return grid


@every_game
def test_a_generated_sheet_plays_to_an_end_or_is_a_pack_error(name):
    spec = spec_of(name)
    played = []

    @settings(quick, max_examples=45)
    @given(sheets(name), st.sampled_from([".csv", ".xlsx"]), st.sampled_from(spec.players))
    def check(grid, suffix, players):
        try:
            pack = pack_from_grids(parse_sheet(sheet_bytes(grid, suffix), "cards"), spec.layout)
            game = spec.load(players, pack)
        except midway.PackError as error:
            assert error.problems
            return
        assert cards_are_conserved(play_out(game.start(1)))
        again = [
            spec.layout.columns,
            *([row.get(c, "") for c in spec.layout.columns] for row in pack.rows),
        ]
        assert (
            pack_from_grids(parse_sheet(sheet_bytes(again, suffix), "cards"), spec.layout).rows
            == pack.rows
        )
        played.append(grid)

    check()
    assert len(played) >= 3


WORKBOOK = zipfile.ZipFile(io.BytesIO(sheet_bytes([["deck", "name", "value"], ["animal", "Yak", "5"]], ".xlsx")))  # fmt: skip


@settings(quick, max_examples=150)
@given(st.sampled_from([n for n in WORKBOOK.namelist() if "rels" in n or "xl/w" in n]), st.data())
def test_a_damaged_workbook_either_loads_or_is_a_pack_error(damaged, data):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w") as archive:
        for part in WORKBOOK.namelist():
            pieces = WORKBOOK.read(part).decode().split('"')
            if part == damaged:
                pieces[data.draw(st.integers(0, len(pieces) - 1))] = data.draw(cells)
            archive.writestr(part, '"'.join(pieces))
    spec = spec_of("danger-noodle")
    try:
        game = spec.load(2, pack_from_grids(parse_sheet(out.getvalue(), "cards"), spec.layout))
    except midway.PackError as error:
        assert error.problems
    else:
        assert [card.name for card in game.start(1).cards] == ["Yak"]
