from midway.cards.packs.draft import draft_from_grids
from midway.games import spec_of


def test_a_draft_keeps_every_worksheet_whatever_the_order_of_its_columns():
    grids = [
        [["deck", "name", "value"], ["animal", "Yak", "1"]],
        [["name", "deck"], ["Hose", "noodle"]],
    ]
    rows, remarks = draft_from_grids(grids, spec_of("danger-noodle").layout)
    assert rows == [
        {"deck": "animal", "name": "Yak", "value": "1"},
        {"deck": "noodle", "name": "Hose"},
    ]
    assert remarks == []
