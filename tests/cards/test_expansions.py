import json

import pytest

import midway

HEADER = "deck,name,copies,value,amenities,text\n"


@pytest.fixture
def sheet(tmp_path):
    def sheet(name, *rows):
        (tmp_path / name).write_text(HEADER + "\n".join(rows), encoding="utf-8")
        return tmp_path / name

    return sheet


def cards_of(game):
    return {card.name: card for card in game.start(1).cards}


def test_rows_add_replace_and_remove_in_turn_and_may_quote_the_packs_names(sheet, tmp_path):
    first = sheet(
        "a.csv",
        'attack,Moths,2,1,,"Block an opponent\'s park with ""Camping""."',
        "utility,FEDERAL GRANT,5,1,,Draw 1 card.",
        ",rockslide,0",
    )
    game = midway.load("parkscape", add=[first, sheet("b.csv", "attack,Moths,3,1")])
    cards, base = cards_of(game), cards_of(midway.load("parkscape"))
    assert cards.keys() ^ base.keys() == {"Moths", "Rockslide", "FEDERAL GRANT", "Federal Grant"}
    assert (cards["Moths"].copies, cards["Moths"].effects) == (3, ())
    midway.Match(game, 1).save(tmp_path / "game.json")
    assert len(midway.Match.open(tmp_path / "game.json").state.cards) == len(cards)


def test_a_problem_names_its_sheet_and_a_clash_names_the_card(sheet):
    with pytest.raises(midway.PackError, match=r"row 3, column value: In b\.csv"):
        midway.load("parkscape", add=[sheet("b.csv", "attack,A,1,1", "attack,B,1,lots")])
    first = sheet("a.csv", "visitor,V,1,1,Caves", 'attack,Bats,1,1,,"Block a park with ""Caves""."')
    with pytest.raises(midway.PackError, match=r"With b\.csv: Bats: "):
        midway.load("parkscape", add=[first, sheet("b.csv", "visitor,V,1,1")])
    with pytest.raises(midway.MidwayError, match="add is a list"):
        midway.load("parkscape", add="a.csv")


def test_the_commands_take_expansions(run, sheet):
    sheet("a.csv", "utility,Picnic,4,1,,Draw 1 card.")
    checked = json.loads(run("cards check parkscape --add a.csv --json").stdout)
    run("cards export parkscape whole.csv --add a.csv")
    line = "simulate parkscape --bots random,random --games 4 --seed 1 --workers 1 --json"
    digests = [
        json.loads(run(f"{line} {cards}").stdout)["digest"]
        for cards in ("--add a.csv", "--pack whole.csv", "")
    ]
    assert digests[0] == digests[1] != digests[2]
    assert checked["cards"] == midway.load("parkscape").bulk + 4
