import pytest

import midway
from tests.games.danger_park.kit import BLUE, RED, Park, ride


def test_the_player_runs_each_own_ride_once_in_any_order():
    park = Park(
        ride("A", (0, 0), RED, "s"), ride("B", (0, 1), BLUE, "s"), ride("C", (0, 2), RED, "s")
    )
    assert park.roll().asked == (RED, {"run 0,0", "run 0,2"})
    assert park.do("run 0,2", 8, 8).done
    assert [each["ran"] for each in park.view["rides"]] == [True, False, True]


def test_one_die_is_rolled_for_each_figure_of_any_kind():
    assert Park(ride("A", (0, 0), RED, "gsk")).roll(8, 8, 8).done


def test_at_most_eight_dice_are_rolled_but_every_patron_pays():
    park = Park(ride("A", (0, 0), RED, "k" * 10, "oil")).roll(*[1] * 8)
    assert (park["A"], park["entrance"]) == ("kk mechanical oil", "k" * 8)
    assert Park(ride("A", (0, 0), RED, "k" * 10)).roll(*[8] * 8).earn()["money"] == [10, 0]


@pytest.mark.parametrize(("face", "after"), [(2, "mechanical oil gas"), (3, "s oil gas")])
def test_a_die_must_exceed_the_total_number_of_hazards(face, after):
    assert Park(ride("A", (0, 0), RED, "s", "oil gas")).roll(face)["A"] == after


@pytest.mark.parametrize(("options", "sides"), [({}, 8), ({"die_sides": 6}, 6)])
def test_dice_have_eight_sides_or_six_and_are_fair(options, sides):
    state = Park(ride("A", (0, 0), RED, "s"), **options).roll().state
    assert state.seat == midway.CHANCE
    assert [chance for _, chance in state.chance_outcomes()] == [1 / sides] * sides


def test_dice_are_rolled_with_no_hazard_and_with_nine():
    assert Park(ride("A", (0, 0), RED, "s")).roll(1)["A"] == "s"
    nine = "oil oil oil gas gas gas flood flood flood"
    assert Park(ride("A", (0, 0), RED, "s", nine, hazard="grey")).roll(8)["entrance"] == "s"


def test_an_empty_ride_is_marked_as_run_with_no_roll_and_no_abilities():
    text = "Before rolling: gain 1. On success: gain 1. After rolling: gain 1."
    park = Park(ride("A", (0, 0), text=text)).roll()
    assert park.done
    assert (park.view["rides"][0]["ran"], park["money"]) == (True, [0, 0])


def test_any_number_of_failures_fires_the_ability_once_and_adds_one_hazard():
    park = Park(ride("A", (0, 0), RED, "sss", "oil", text="On failure: gain 1.")).roll(1, 1, 5)
    assert (park["A"], park["money"], park["entrance"]) == ("s mechanical oil", [1, 0], "ss")


def test_on_success_fires_only_when_no_die_fails():
    def earned(*dice):
        return Park(ride("A", (0, 0), RED, "ss", "oil", text="On success: gain 1.")).roll(*dice)[
            "money"
        ]

    assert (earned(2, 2), earned(1, 2)) == ([1, 0], [0, 0])


def test_a_failure_goes_ability_then_hazard_then_exits_then_closure():
    text = "On failure: gain 1. After rolling: gain 50."
    park = Park(ride("A", (0, 0), RED, "ss", "mechanical " * 3, text=text)).roll(1, 8)
    told = park.kinds_told("gain", "hazard", "walk", "closure", "flip")
    assert told == ["gain", "hazard", "walk", "closure", "walk", "flip"]
    assert park.do("insure Squalor Cover")["money"] == [1, 0]


def test_any_closure_that_a_roll_causes_waits_for_its_exits():
    park = Park(
        ride("Oily Teacups", (0, 0), RED, "s", "oil"),
        ride("B", (0, 1), BLUE, "", "oil oil oil", text="When a patron enters this ride: gain 1."),
    ).roll(1)
    assert park.kinds_told("walk", "closure") == ["walk", "closure", "walk"]
    assert (park["B"], park["money"], park["entrance"]) == ("closed", [0, 1], "s")


def test_failures_are_fixed_when_judged():
    park = Park(ride("A", (0, 0), RED, "ss", "oil", text="On failure: add 2 Oil to this ride."))
    assert park.roll(1, 2)["A"] == "s mechanical oil oil oil"


def test_with_fewer_patrons_than_failures_all_that_remain_exit():
    park = Park(
        ride("A", (0, 0), RED, "ss", "oil", text="On failure: injure 1 patron on this ride.")
    )
    assert (park.roll(1, 1)["entrance"], park["incidents"]) == ("s", 1)


def test_a_grey_ride_gains_no_hazard_from_failing():
    assert Park(ride("A", (0, 0), RED, "ss", "oil", hazard="grey")).roll(1, 8)["A"] == "s oil"


def test_patrons_who_reach_a_ride_not_yet_run_are_rolled_for_there():
    park = Park(ride("A", (0, 0), RED, "s", "oil", exits="E"), ride("B", (0, 1), RED, "s"))
    assert not park.roll("run 0,0", 1, 8).done
    assert park.do(8).done


def test_patrons_who_reach_a_ride_already_run_are_paid_for_and_not_rolled():
    park = Park(ride("A", (0, 0), RED, "s", "oil", exits="E"), ride("B", (0, 1), RED))
    assert park.roll("run 0,1", 1).done
    assert park.earn()["money"] == [1, 0]


@pytest.mark.parametrize("effect", ["remove all patrons from this ride", "close this ride"])
def test_a_ride_that_is_emptied_or_closed_before_its_roll_does_not_roll(effect):
    park = Park(
        ride("A", (0, 0), RED, "s", text=f"Before rolling: {effect}. After rolling: gain 1.")
    )
    park.state.policies = ()
    assert park.roll().done
    assert park["money"] == [0, 0]


def test_the_player_picks_each_die_to_re_roll_one_at_a_time_and_may_decline():
    park = Park(ride("A", (0, 0), RED, "sss", "oil", text="You may re-roll 2 dice.")).roll(1, 1, 5)
    assert park.asked == (RED, {"reroll 1", "reroll 5", "reroll nothing"})
    park.do("reroll 1", 7)
    assert park.asked == (RED, {"reroll 1", "reroll 5", "reroll 7", "reroll nothing"})
    twin = park.state.copy()
    assert park.do("reroll 1", 2)["A"] == "sss oil"
    twin.apply(twin.parse("reroll nothing"))
    assert twin.view(None)["entrance"]["single"] == 1


def test_the_view_shows_each_die_with_the_number_it_had_to_beat():
    park = Park(ride("A", (0, 0), RED, "ss", "oil")).roll(1, 5)
    assert park.view["rides"][0]["roll"] == {"dice": [1, 5], "threshold": 1}
