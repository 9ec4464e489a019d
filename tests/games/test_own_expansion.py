"""The expansion that comes with a game."""

import shutil
from dataclasses import replace

import pytest

import midway
from midway.games import danger_noodle, spec_of
from midway.server.http.menu import menu
from midway.server.table import journal, lobby, views
from midway.server.table.state import rebuild
from midway.server.workers import drafts
from scripts.positions import opened

GAME = "danger-noodle"
HEADER = "deck,name,copies,value\n"
HEN = {"deck": "animal", "name": "Hen", "copies": "9", "value": "5"}


@pytest.fixture
def sheet(tmp_path, monkeypatch):
    """Where the expansion is, of a Danger Noodle that has been moved."""
    moved = replace(danger_noodle.SPEC, sheet=tmp_path / "cards.csv")
    shutil.copy(danger_noodle.SPEC.sheet, moved.sheet)
    monkeypatch.setattr(danger_noodle, "SPEC", moved)
    monkeypatch.chdir(tmp_path)
    (tmp_path / "expansion.csv").write_text(
        HEADER + "animal,Llama,2,3\nspecial,Yoink!,0\nanimal,Emu,1,4"
    )
    return tmp_path / "expansion.csv"


def added(rows):
    return {row["name"] for row in rows} - {row["name"] for row in spec_of(GAME).built_in.rows}


def offer():
    return next(game.expansion for game in menu().games if game.name == GAME)


def test_it_is_added_by_name_unless_a_file_has_that_name(sheet):
    assert added(midway.load(GAME, add=["expansion"]).sheet) == {"Llama", "Emu"}
    sheet.with_suffix("").write_text(HEADER + "animal,Yak,1,2")
    assert added(midway.load(GAME, add=["expansion"]).sheet) == {"Yak"}


def test_the_form_and_the_workshop_are_told_of_it(sheet):
    assert offer() == "Adds 2 new cards: Llama, Emu."
    assert added(drafts.workshop.__wrapped__(GAME).expanded) == {"Llama", "Emu"}


def test_a_game_without_one_offers_none(sheet):
    sheet.unlink()
    assert offer() is None
    with pytest.raises(midway.MidwayError, match="no expansion of its own"):
        midway.load(GAME, add=["expansion"])
    with pytest.raises(midway.MidwayError, match="no expansion of its own"):
        opened(GAME, expansion=True)


def test_a_table_keeps_it_through_a_restart_and_a_rematch(sheet):
    def restarted(entries):
        return rebuild(journal.read_entry(journal.write_entry(entry)) for entry in entries)

    first = restarted(opened(GAME, expansion=True))
    second = restarted([lobby.open_rematch(first, journal.Rematched("next", "key"))])
    for table in (first, second):
        shown = views.snapshot(table, None)
        assert (shown["expansion"], shown["own_pack"]) == (True, False)
        assert added(table.game.sheet) == {"Llama", "Emu"}
    own = restarted(opened(GAME, expansion=True, pack=[HEN]))
    assert own.own_pack and set(own.game.kinds) == {"Hen", "Llama", "Emu"}
