import json

import pytest

from midway.cards.language.reader import Language
from midway.cards.packs.pack import pack_from_rows
from midway.cards.problems import MOST_PROBLEMS, Fault, PackError
from midway.cli.checking import check_sheets
from midway.games import spec_of
from midway.games.common.review import concerns
from midway.server.protocol.workshop import DraftCard
from midway.server.workers import drafts
from tests.kit import built_in, every_game

PARKS = [
    {"deck": "park", "name": "Dell", "cost": "1", "capacity": "2", "amenities": "Hiking, Caves"},
    {"deck": "park", "name": "Lake", "cost": "1", "capacity": "2", "amenities": "Hiking, Boating"},
]


def warned(game, rows, **options):
    seen, spec = [], spec_of(game)
    try:
        pack_from_rows(rows, spec.layout, seen)
    except PackError:
        assert seen
    return [each.as_problem() for each in concerns(spec, seen, options)]


def card(deck, **cells):
    return {"deck": deck, "name": "Odd", **cells}


def visitor(amenities):
    return card("visitor", value="1", amenities=amenities)


@every_game
def test_our_own_cards_have_none(name):
    spec = spec_of(name)
    for add in [[], ["expansion"]] if spec.expansion else [[]]:
        seen = []
        spec.pack(spec.sheet, add, seen)
        assert seen and [str(each.as_problem()) for each in concerns(spec, seen, {})] == []


@pytest.mark.parametrize(
    ("game", "row", "column", "said"),
    [
        ("parkscape", visitor("Hikng"), "amenities", 'no park or Upgrade has. Did you mean "Hiking"?'),
        ("parkscape", visitor("Hikin"), "amenities", 'Did you mean "Hiking"?'),
        ("parkscape", card("park", cost="1", capacity="1", amenities="Campng"), "amenities", 'Did you mean "Camping"?'),
        ("parkscape", card("upgrade", value="1"), "amenities", "adds no amenity"),
        *[("parkscape", card(deck, value="1"), "text", "no text") for deck in ("utility", "attack", "event")],
        ("danger-park", card("strategy", value="5"), "text", "no text"),
        ("danger-park", card("improvement"), "text", "no text"),
        ("danger-park", card("insurance", hazard="red", value="0"), "value", "pays nothing"),
        ("danger-park", card("ride", tag="Watr"), "tag", 'Did you mean "Water"?'),
        ("danger-noodle", card("special"), "text", "no text"),
        ("danger-noodle", card("animal", value="92"), "value", "over 30"),
        ("danger-noodle", card("noodle", art="fxo"), "art", 'Did you mean "fox"?'),
        ("danger-noodle", card("special", art="fxo", manual="yes"), "art", "no picture"),
    ],
)  # fmt: skip
def test_a_card_gets_one_warning_at_its_cell(game, row, column, said):
    [warning] = warned(game, [row, *built_in(game)])
    assert (warning.row, warning.column) == (2, column) and said in warning.fault.message


@pytest.mark.parametrize(
    "row",
    [
        card("animal", value="91"),  # the negative ones come to 61
        card("noodle", art="Fox"),
        card("special", copies="0", art="fxo"),
        card("special", manual="yes"),
    ],
)
def test_these_get_none(row):
    assert warned("danger-noodle", [row, *built_in("danger-noodle")]) == []


def test_a_visitor_may_be_suited_by_an_upgrade_or_a_text_that_is_in_play():
    def homeless(*more):
        return [
            each.fault.message
            for each in warned("parkscape", [visitor("Caves, Boating"), *PARKS, *more])
        ]

    ramp = {"deck": "upgrade", "name": "Ramp", "value": "1", "amenities": "Boating"}
    assert homeless() == [
        'Odd needs "Boating" and "Caves", which no park has together and no Upgrade adds.'
    ]
    assert (
        homeless(ramp) == homeless(ramp | {"amenities": "", "text": "This park gains caves."}) == []
    )
    assert homeless(ramp | {"manual": "yes"}) == homeless(ramp | {"copies": "0"}) == homeless()


def test_a_park_with_no_room_needs_an_upgrade_that_adds_some():
    cupboard = card("park", cost="1", capacity="0")
    assert [each.column for each in warned("parkscape", [cupboard])] == ["capacity"]
    assert warned("parkscape", [cupboard, *built_in("parkscape")]) == []


def test_the_animals_must_be_able_to_make_the_goal():
    fours, crab = (
        card("animal", value="4", copies="9"),
        {"deck": "animal", "name": "Crab", "value": "-2"},
    )
    assert [str(each) for each in warned("danger-noodle", [fours])] == [
        "No set of these animals adds up to exactly 30."
    ]
    assert warned("danger-noodle", [fours], goal=32) == warned("danger-noodle", [fours, crab]) == []
    assert warned("danger-noodle", [fours, crab | {"value": "4", "text": "It is worth 2."}]) == []


def test_the_list_has_an_end():
    *listed, more = warned("danger-noodle", [card("special", name=f"S{n}") for n in range(300)])
    assert len(listed) == MOST_PROBLEMS and "more warnings" in str(more)


def test_an_expansion_is_judged_with_its_pack_and_blamed_for_its_own_rows(run, tmp_path):
    header = "deck,name,copies,value,amenities\n"
    (tmp_path / "a.csv").write_text(
        header + "visitor,Caver,1,1,Caves\n,Rockslid,0\n,Termites,0\nvisitor,Skier,1,1,Snow"
    )
    (tmp_path / "b.csv").write_text(header + "upgrade,Pothole,1,1,Caves")
    report = json.loads(run("cards check parkscape --add a.csv --add b.csv --json").stdout)
    assert [(each["row"], each["word"]) for each in report["warnings"]] == [
        (3, "Rockslid"),
        (5, "Snow"),
    ]
    assert report["warnings"][0]["message"].startswith("In a.csv: ") and report["problems"] == []


def test_they_are_listed_beside_problems(tmp_path, capsys):
    (tmp_path / "a.csv").write_text("deck,name,value\nanimal,Hen,lots\nspecial,Dud")
    for as_json, said in (
        (False, "Warning: row 3, column text: Dud"),
        (True, '"warnings": [{"row": 3'),
    ):
        with pytest.raises(PackError, match="row 2"):
            check_sheets(spec_of("danger-noodle"), tmp_path / "a.csv", None, {}, as_json, False)
        assert said in capsys.readouterr().out


def test_the_workshop_is_given_the_mended_cell():
    [warning] = drafts.check("parkscape", [*PARKS, visitor("caves; hikng")]).warnings
    assert (warning.card, warning.guess, warning.mended) == (2, "Hiking", "caves; Hiking")


def test_what_the_language_says_of_a_text_is_passed_on(monkeypatch, tmp_path, capsys):
    read = Language.read

    class Remarked:
        read_back = "Stop there."

        def __init__(self, *given, **more):
            self.text, self.warnings = read(*given, **more), [Fault("Odd.", "your", span=(4, 8))]

        def __getattr__(self, name):
            return getattr(self.text, name)

    monkeypatch.setattr(Language, "read", lambda *given, **more: Remarked(*given, **more))
    nap = card("animal", value="30", text="End   your turn.")
    proof = drafts.check_card("danger-noodle", DraftCard(card=nap))
    assert (proof.read_back, proof.warnings[0].span) == ("Stop there.", [6, 10])
    (tmp_path / "a.csv").write_text(",".join(nap) + "\n" + ",".join(nap.values()))
    for as_json in (True, False):
        check_sheets(spec_of("danger-noodle"), tmp_path / "a.csv", None, {}, as_json, True)
    report, *lines = capsys.readouterr().out.splitlines()
    assert json.loads(report)["read_back"] == [{"row": 2, "name": "Odd", "text": "Stop there."}]
    assert lines[:2] == ["row 2, Odd: Stop there.", "Warning: row 2, column text: Odd."]
