"""The appendix: colours, immunity, spreading, tosses, relocation, and chains of abilities."""

import pytest

from tests.games.danger_park.kit import BLUE, GREEN, RED, Park, closed, ride


def test_the_placer_picks_the_type_of_each_token_of_a_colour():
    park = Park(ride("A", (0, 0), BLUE), card="Add 2 red hazards to a ride.").improve()
    assert park.asked == (RED, {"place Oil", "place Gas"})
    assert park.do("place Gas", "place Oil")["A"] == "oil gas"


def test_counting_a_colour_adds_both_its_types():
    park = Park(
        ride("A", (0, 0), RED, "", "oil gas gas trash"),
        card="Gain 1 for each red hazard in the park.",
    )
    assert park.improve()["money"] == [3, 0]


def test_an_effect_must_take_a_valid_target_if_there_is_one_and_does_what_it_can():
    park = Park(ride("A", (0, 0)), ride("B", (0, 1), RED, "s"), card="Injure 2 patrons on a ride.")
    assert (park.improve().done, park["incidents"]) == (True, 1)
    assert Park(ride("A", (0, 0)), card="Injure 2 patrons on a ride. Gain 1.").improve()[
        "money"
    ] == [1, 0]


def test_sickening_spares_groups_unless_they_are_named():
    assert (
        Park(ride("A", (0, 0), RED, "gs"), card="Sicken all patrons on a ride.").improve()["A"]
        == "gk"
    )
    assert (
        Park(ride("A", (0, 0), RED, "gs"), card="Sicken a group on a ride.").improve()["A"] == "sk"
    )


@pytest.mark.parametrize(
    "card",
    ["Add 1 Trash to an opponent's ride.", "Spread Trash from a ride.", "Midnight Fly-Tipping"],
)
def test_immunity_stops_added_spread_and_moved_hazards(card):
    park = Park(ride("A", (0, 0), RED, "", "trash"), ride("Maggot Manor", (0, 1), BLUE), card=card)
    assert (park.improve()["Maggot Manor"], park.kinds_told("immune")) == ("", ["immune"])


def test_immunity_stops_vomit_at_the_end_of_a_round():
    assert (
        Park(ride("Maggot Manor", (0, 0), RED, "k"), offer="New").end_round()["Maggot Manor"] == "k"
    )


def test_an_immune_rides_unwanted_patron_is_removed_with_no_incident():
    boat = "Nightmare Kid's Boat Adventure"
    park = Park(ride("A", (0, 0), RED, "sk", "oil", exits="E"), ride(boat, (0, 1), BLUE)).roll(1, 1)
    assert (park[boat], park["incidents"], park["entrance"]) == ("s", 0, "")


def test_spreading_works_from_a_snapshot_reaches_no_corner_and_is_lost_on_closed_rides():
    park = Park(
        ride("A", (0, 0), RED, "", "pests pests"), ride("B", (0, 1)), ride("Far", (0, 2)),
        closed("C", (1, 0)), ride("Corner", (1, 1)), card="Spread Pests from each ride.",
    ).improve()  # fmt: skip
    assert [park[name] for name in ("A", "B", "Far", "Corner")] == ["pests pests", "pests", "", ""]
    assert park.view["rides"][3]["hazards"] == {}


def test_the_cards_owner_steers_each_moved_hazard_and_a_closed_ride_removes_it():
    text = (
        "When Gas is added to this ride: "
        "move all Oil from this ride to a neighbouring open or closed ride."
    )
    park = Park(
        ride("A", (0, 1), BLUE, "", "oil oil", text=text), ride("W", (0, 0)), closed("C", (0, 2)),
        card="Add 1 Gas to an opponent's ride.",
    ).improve()  # fmt: skip
    assert park.asked == (BLUE, {"move 0,0", "move 0,2"})
    assert (park.do("move 0,0", "move 0,2")["W"], park["A"]) == ("oil", "gas")


def test_a_hazard_drawn_to_a_ride_takes_one_step_of_a_shortest_path_of_the_players_choice():
    park = Park(
        ride("Magnet", (0, 0)), ride("E", (0, 1)), ride("S", (1, 0)),
        ride("Far", (1, 1), BLUE, "", "electricity"), ride("Beyond", (1, 2)),
        card="Magnet Suit Raffle",
    ).improve("pick 0,0")  # fmt: skip
    assert park.asked == (RED, {"move 0,1", "move 1,0"})
    assert (park.do("move 1,0")["S"], park["Far"], park["Magnet"]) == (
        "electricity",
        "",
        "mechanical",
    )


@pytest.mark.parametrize(
    ("card", "first_stage", "hazard"),
    [
        ("Free Pig Lard", ["pick column 0"], "oil"),
        ("Electrician Internship Program", ["pick column 0"], "electricity"),
        ("Garbage Dump Partnership", ["pick row 1"], "trash"),
        ("Hindenburg Balloon Cart", ["pick 1,0"], "gas"),
        ("Surprise Failure", ["pick 0,0", "pick 1,0"], "mechanical"),
        ("Wasp-Filled Golf Carts", ["pick 1,0"], "pests"),
    ],
)
def test_a_second_stage_may_pick_any_ride_that_holds_the_hazard(card, first_stage, hazard):
    park = Park(
        ride("A", (0, 0), RED, "s", exits="E"), ride("Low", (1, 0), RED, "s", exits="E"),
        ride("Untouched", (0, 1), BLUE, "s", hazard, exits="E"),
        ride("Only Printed", (0, 2), BLUE, "s", hazard=hazard, exits="E"), card=card,
    )  # fmt: skip
    seat, options = park.improve(*first_stage).asked
    assert (seat, "pick 0,1" in options, "pick 1,0" in options, "pick 0,2" in options) == (
        RED,
        True,
        True,
        False,
    )


@pytest.mark.parametrize(
    ("face", "hit"), [(1, "A"), (3, "A"), (5, "North"), (6, "East"), (7, None), (8, None)]
)
def test_a_toss_rolls_a_d8_to_hit_or_stray_and_is_lost_off_the_open_rides(face, hit):
    park = Park(
        ride("North", (0, 1)), ride("A", (1, 1)), ride("East", (1, 2)), closed("South", (2, 1)),
        card="Toss 1 Trash at a ride.", die_sides=6,
    ).improve("pick 1,1")  # fmt: skip
    assert len(park.state.chance_outcomes()) == 8
    park.do(f"toss {face}")
    assert [name for name, after in park.summary().items() if after == "trash"] == [hit] * bool(hit)


def test_the_tornado_warning_swaps_two_rides_with_everything_on_them():
    park = Park(
        ride("A", (0, 0), RED, "s", "oil", blocked="E", exits="E"), ride("B", (0, 1), BLUE, "k"),
        card="Malfunctioning Tornado Warning System",
    ).improve("pick 0,0")  # fmt: skip
    assert (park.where("A"), park["A"], park.where("B"), park["B"]) == (
        (0, 1),
        "s oil xE",
        (0, 0),
        "k",
    )


def test_ticket_to_terror_moves_a_ride_to_touch_the_park_or_cover_a_closed_ride():
    park = Park(
        ride("A", (0, 0), BLUE, "s"), closed("C", (0, 1)), card="Ticket to Terror"
    ).improve()
    assert park.asked == (RED, {"relocate 0,1", "relocate 0,2", "relocate 1,1"})
    assert (park.do("relocate 0,1").where("A"), park["A"], len(park.view["rides"])) == (
        (0, 1),
        "s",
        1,
    )


def test_a_relocation_keeps_the_park_in_one_piece():
    park = Park(ride("A", (0, 0)), ride("Bend", (0, 1)), ride("B", (1, 1)), card="Ticket to Terror")
    assert park.improve("pick 0,1").where("Bend") == (1, 0)
    row = Park(
        ride("A", (0, 0)), ride("Middle", (0, 1)), ride("B", (0, 2)), card="Ticket to Terror"
    )
    assert row.improve().asked == (RED, {"pick 0,0", "pick 0,2"})


def test_each_printed_exit_takes_one_block():
    park = Park(ride("A", (0, 0), BLUE, blocked="N", exits="N E S"), card="Block 1 exit of a ride.")
    assert park.improve().asked == (RED, {"block E", "block S"})


def test_an_ability_never_fires_inside_its_own_consequences():
    echo = "When Oil is added to this ride: add 1 Oil to each adjacent ride."
    park = Park(
        ride("A", (0, 0), RED, text=echo), ride("B", (0, 1), BLUE, text=echo),
        card="Add 1 Oil to one of your rides.",
    ).improve()  # fmt: skip
    assert (park["A"], park["B"]) == ("oil oil", "oil")


def test_simultaneous_abilities_go_in_turn_order_and_each_owner_orders_their_own():
    text = "When Oil is added to this ride: gain 1."
    rides = [
        ride(f"R{n}", (0, n), owner, text=text) for n, owner in enumerate([RED, GREEN, GREEN, BLUE])
    ]
    park = Park(*rides, card="Add 1 Oil to each ride.", players=3, active=BLUE).improve()
    assert (park["money"], park.asked) == ([0, 1, 0], (GREEN, {"fire 0,1", "fire 0,2"}))
    park.do("fire 0,2")
    fired = [
        event.public.facts["ride"] for event in park.state.log.events if event.kind == "ability"
    ]
    assert fired == ["R3", "R2", "R1", "R0"]


def test_after_a_thousand_firings_in_a_turn_no_more_fire_and_the_log_says_so():
    text = "When a patron enters this ride: gain 1."
    park = Park(ride("A", (0, 0), text=text), entrance="k" * 1005).earn()
    assert park["money"] == [1000, 0]
    assert park.story().count("1000 abilities have fired this turn") == 1


def test_no_ride_has_the_most_of_something_that_none_has():
    park = Park(ride("A", (0, 0), RED, "s"), card="Injure 1 patron on a ride with the most Gas.")
    assert park.improve()["incidents"] == 0
