"""Closures, injuries, insurance and strategies."""

import pytest

import midway
from tests.games.danger_park.kit import BLUE, COVERS, GAME, GREEN, RED, Park, closed, ride
from tests.kit import positions

OIL = "Add 1 Oil to each ride."
INSURE = "insure Squalor Cover"


@pytest.mark.parametrize(
    ("hazards", "closes"),
    [("oil oil oil", True), ("gas trash vomit", True), ("oil oil gas gas gas trash", False)],
)
def test_a_ride_closes_with_four_of_one_type_or_four_different_types(hazards, closes):
    park = Park(ride("A", (0, 0), BLUE, "", hazards), card=OIL).improve()
    assert (park["A"] == "closed", park["incidents"]) == (closes, int(closes))


def test_a_closed_ride_sends_out_its_patrons_and_loses_its_hazards_blocks_and_owner():
    park = Park(
        ride("A", (0, 0), BLUE, "gs", "oil oil oil", blocked="S", exits="E S"),
        ride("B", (0, 1), BLUE),
        ride("D", (1, 0), BLUE),
        card=OIL,
    ).improve()
    shut = park.view["rides"][0]
    assert (shut["open"], shut["owner"], shut["hazards"], shut["blocked"]) == (False, None, {}, [])
    assert park["B"] == "gs oil"


def test_a_closed_ride_is_no_target_and_has_no_ability():
    park = Park(
        closed("C", (0, 0), text="When Oil is added to another ride: add 1 Gas to that ride."),
        ride("A", (0, 1)),
        card="Add 1 Oil to a ride.",
    ).improve()
    assert (park.done, park["A"]) == (True, "oil")


def test_a_grey_ride_can_gain_hazards_from_cards_and_close():
    park = Park(ride("A", (0, 0), hazard="grey"), card="Add 4 Oil to a ride.")
    assert park.improve()["A"] == "closed"


def test_closures_wait_until_the_effect_has_hit_all_its_rides_but_not_for_its_next_step():
    park = Park(
        ride("A", (0, 0), RED, "", "oil oil oil"), ride("B", (0, 1)), card=f"{OIL} Then gain 1."
    ).improve(INSURE)
    assert park.kinds_told("hazard", "closure", "gain") == ["hazard", "hazard", "closure", "gain"]


def test_rides_close_clockwise_from_the_current_player_and_each_owner_orders_their_own():
    owners = [RED, GREEN, GREEN, BLUE]
    rides = [ride(f"R{n}", (0, n), owner, "", "oil oil oil") for n, owner in enumerate(owners)]
    park = Park(*rides, card=OIL, players=3, active=GREEN).improve()
    assert park.asked == (GREEN, {"close 0,1", "close 0,2"})
    assert (park.do("close 0,2")["R2"], park["R1"]) == ("closed", "oil oil oil oil")
    for seat in (GREEN, GREEN, RED, BLUE):
        assert park.asked[0] == seat
        park.do("insure Breakdown Cover" if seat == GREEN else INSURE)


def test_a_closing_ride_counts_as_closed_to_arrivals():
    park = Park(
        ride("A", (0, 0), RED, "s", "oil oil oil", exits="E"),
        ride(
            "B",
            (0, 1),
            BLUE,
            text="When a patron enters this ride: 1 patron exits this ride.",
            exits="W",
        ),
        card=OIL,
    ).improve()
    # It crosses A and comes back, and B's ability does not fire inside itself.
    assert (park["A"], park["B"], park["entrance"]) == ("closed", "s oil", "")


def test_a_closing_ride_traps_nobody_but_its_redirects_and_exit_injuries_still_apply():
    text = "Patrons cannot exit. Exiting singles are injured. Exiting groups go to another ride."
    park = Park(
        ride("A", (0, 0), RED, "gsk", "oil oil oil", text=text), ride("B", (0, 1)), card=OIL
    )
    assert (park.improve()["B"], park["entrance"], park["incidents"]) == ("g oil", "k", 2)


@pytest.mark.parametrize("kind", ["group", "single", "sick"])
def test_the_controller_picks_the_victim_and_any_injured_figure_is_one_incident(kind):
    park = Park(ride("A", (0, 0), BLUE, "gsk"), card="Injure 1 patron on a ride.").improve()
    assert park.asked == (RED, {"pick group", "pick single", "pick sick"})
    assert (len(park.do(f"pick {kind}")["A"]), park["incidents"], park["entrance"]) == (2, 1, "")


def test_the_owner_must_take_one_of_the_policies_that_are_left():
    park = Park(
        ride("A", (0, 0), BLUE, "", "oil oil oil"), card=OIL, insurance={RED: "blue blue blue"}
    )
    assert park.improve().asked == (
        BLUE,
        {f"insure {COVERS[c]}" for c in ("yellow", "green", "red")},
    )
    assert park.do(INSURE).insured(BLUE) == ["green"]


def test_with_no_policy_left_the_owner_takes_none():
    park = Park(ride("A", (0, 0), BLUE, "", "oil oil oil"), card=OIL)
    park.state.policies = ()
    assert park.improve().done


def test_each_holder_of_a_matching_policy_is_asked_clockwise_and_may_cash_any_number():
    park = Park(
        ride("A", (0, 0), RED, "", "trash flood vomit"), card=OIL, players=3, active=GREEN,
        insurance={RED: "blue", BLUE: "red", GREEN: "red red"},
    ).improve()  # fmt: skip
    assert park.asked == (GREEN, {"cash Fireball Cover", "decline"})
    park.do("cash Fireball Cover", "cash Fireball Cover")
    assert park.asked[0] == BLUE
    park.do("decline")
    assert (park["money"], park.insured(BLUE), park.insured(GREEN)) == ([0, 0, 10], ["red"], [])
    assert park.asked == (RED, {f"insure {name}" for name in COVERS.values()})


def test_a_policy_cannot_be_cashed_on_the_closure_that_earned_it_but_can_on_the_next():
    park = Park(
        ride("A", (0, 0), RED, "", "oil oil oil"),
        ride("B", (0, 1), BLUE, "", "oil oil oil"),
        card=OIL,
    ).improve("insure Fireball Cover")
    assert (park["money"], park["B"]) == ([0, 0], "closed")
    assert park.do("cash Fireball Cover")["money"] == [5, 0]


@pytest.mark.parametrize(("first", "asked"), [("Oil", BLUE), ("Trash", RED)])
def test_the_placer_orders_mixed_tokens_and_the_first_to_meet_the_threshold_is_the_cause(
    first, asked
):
    park = Park(
        ride("A", (0, 0), RED, "", "flood vomit mechanical"),
        card="Add 1 Oil and 1 Trash to a ride.",
        insurance={BLUE: "red"},
    ).improve()
    assert park.asked == (RED, {"place Oil", "place Trash"})
    assert park.do(f"place {first}").asked[0] == asked


def test_a_moved_hazard_can_be_the_cause():
    park = Park(
        ride("A", (0, 0), RED, "", "oil"), ride("B", (0, 1), BLUE, "", "oil oil oil"),
        card="Midnight Fly-Tipping", insurance={RED: "red"},
    )  # fmt: skip
    assert park.improve("cash Fireball Cover")["money"] == [5, 0]


def test_a_ride_that_a_card_simply_closes_has_no_cause():
    park = Park(ride("A", (0, 0), BLUE, "", "oil"), card="Close a ride.", insurance={RED: "red"})
    assert park.improve(INSURE).done


def test_policies_are_worth_nothing_at_the_end():
    park = Park(ride("A", (0, 0)), insurance={BLUE: "red red"}, spare=0).end_round()
    assert park.state.result.scores == [0, 0]


def test_a_strategy_cashes_itself_once_on_anyones_turn_even_if_it_holds_for_one_step():
    park = Park(
        ride("A", (0, 0), BLUE),
        card=f"{OIL} Remove all Oil from each ride. {OIL}",
        strategies={BLUE: "Cash in when you own a ride with Oil."},
    )
    assert park.view["players"][BLUE]["strategy"] is None
    park.improve()
    assert park.kinds_told("hazard", "strategy", "clean") == [
        "hazard",
        "strategy",
        "clean",
        "hazard",
    ]
    assert (park.done, park["money"]) == (True, [0, 10])
    assert park.view["players"][BLUE]["strategy"]["name"] == "Plan 1"


def test_one_cashed_strategy_can_meet_another():
    strategies = {
        RED: "Cash in when you are the poorest.",
        BLUE: "Cash in when there is a Gas in the park.",
    }
    park = Park(ride("A", (0, 0)), card="Add 1 Gas to a ride.", strategies=strategies, money=[5, 0])
    assert park.improve()["money"] == [15, 10]


def test_a_resampled_strategy_is_never_one_that_is_already_met():
    met = {
        "deck": "strategy",
        "name": "Met",
        "value": 1,
        "text": "Cash in when you own a ride.",
        "copies": 50,
    }
    park = Park(
        ride("A", (0, 0), BLUE), strategies={BLUE: "Cash in when you own no rides."}, deck=[met]
    )
    worlds = [park.state.resample(RED, seed) for seed in range(40)]
    kept = {world.view(BLUE)["players"][BLUE]["strategy"]["name"] for world in worlds}
    assert kept == {"Plan 1", "Hopeless"}


def test_a_strategy_is_not_met_by_hazards_that_are_only_being_replaced():
    spotless = {RED: "Cash in when you own a ride with no hazards."}
    for card, money in (
        ("Turn all Oil on a ride into Gas.", 0),
        ("Remove all Oil from a ride.", 10),
    ):
        park = Park(ride("A", (0, 0), RED, "", "oil"), card=card, strategies=spotless)
        assert park.improve()["money"] == [money, 0]


def test_an_injury_on_a_closing_ride_still_happens_on_that_ride():
    park = Park(
        ride("Lightning Rod Lookout", (0, 0), BLUE, "s", "electricity " * 3),
        card="Add 1 Electricity to a ride.",
        strategies={RED: "When a patron is injured on an opponent's ride: cash in."},
    )
    assert park.improve()["money"] == [10, 0]


def test_an_ability_cannot_save_a_ride_that_has_reached_four():
    park = Park(
        ride("Car Wash Rapids", (0, 0)),
        ride("B", (0, 1), RED, "", "flood flood flood"),
        card="Add 1 Flood to each ride.",
        insurance={BLUE: "blue"},
    )
    assert (park.improve("cash Liquid Assets Cover")["B"], park["money"]) == ("closed", [0, 5])


def test_one_rides_ability_does_not_close_another_before_its_own_has_fired():
    text = "When Oil is added to this ride: add 1 single to this ride, then gain 1."
    park = Park(
        ride("A", (0, 0), RED, text=text),
        ride("B", (0, 1), BLUE, "", "oil " * 3, text=text),
        card=OIL,
    ).improve()
    assert (park["money"], park["B"]) == ([1, 1], "closed")


def test_at_round_end_each_player_has_their_abilities_and_closures_before_the_next():
    text = "At the end of the round: add 1 single to this ride, then gain 1."
    rides = [
        ride(f"R{seat}", (0, seat), seat, "k", "vomit " * 3, text=text) for seat in (RED, BLUE)
    ]
    park = Park(*rides).end_round(INSURE)
    assert park.kinds_told("gain", "closure") == ["gain", "closure"] * 2


def test_no_closure_and_no_patron_is_left_over_when_a_turn_begins():
    for seed in range(30):
        for state in positions(midway.load(GAME, 4).start(seed), seed):
            if state.notation(state.legal_actions()[0]).startswith("take"):
                view = state.view(None)
                assert not any(each["closing"] for each in view["rides"])
                assert not any(view["walking"].values())
                assert all(each["patrons"]["single"] < 5 for each in view["rides"])
