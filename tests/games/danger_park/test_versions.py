"""Where rules version 2 differs from version 1, and its option `cash_by_choice`."""

import pytest

import midway
from midway.games import spec_of
from midway.support.errors import SetupError
from tests.games.danger_park.kit import BLUE, GAME, RED, Park, closed, ride
from tests.kit import play_out


@pytest.mark.parametrize(("rules", "riders", "waiting"), [(1, "", "s"), (2, "s", "")])
def test_a_patron_may_go_back_over_a_closed_ride_to_the_one_it_left(rules, riders, waiting):
    teacups = ride("Oily Teacups", (0, 0), RED, "s", "oil")
    park = Park(teacups, closed("Bat Mountain", (0, 1)), rules=rules).roll(1)
    assert (park["Oily Teacups"], park["entrance"]) == (f"{riders} oil oil".strip(), waiting)


def test_the_way_back_is_one_of_the_exits_to_spread_over():
    park = Park(
        ride("A", (0, 0), RED, "ss", "oil", exits="E"),
        closed("C", (0, 1), exits="E W"),
        ride("B", (0, 2), BLUE),
    ).roll(1, 1)
    assert (park["A"], park["B"]) == ("s mechanical oil", "s")


def test_nobody_goes_back_to_a_ride_that_is_closing():
    park = Park(
        ride("A", (0, 0), RED, "s", exits="E"), closed("C", (0, 1), exits="W"), card="Close a ride."
    )
    assert park.improve()["entrance"] == "s"


def tossed(*neighbours, **options):
    card = "Toss 1 Trash at a grey ride."
    target = ride("A", (1, 1), BLUE, hazard="grey")
    return Park(target, *neighbours, card=card, **options).improve("toss 4")


def test_the_thrower_chooses_between_two_rides_that_a_token_touches():
    for answer, after in {"land 1,1": ("trash", ""), "land 0,1": ("", "trash")}.items():
        park = tossed(ride("North", (0, 1), BLUE))
        assert park.asked == (RED, {"land 1,1", "land 0,1"})
        assert (park.do(answer)["A"], park["North"]) == after


def test_chance_picks_among_several_neighbours_and_a_closed_one_loses_the_token():
    park = tossed(ride("North", (0, 1)), closed("East", (1, 2)))
    assert park.asked == (midway.CHANCE, {"touch N", "touch E"})
    assert park.do("touch E").asked == (RED, {"land 1,1", "land 1,2"})
    assert (park.do("land 1,2")["A"], park["North"], park.done) == ("", "", True)


def test_a_four_just_hits_with_no_neighbour_or_under_version_1():
    for park in (tossed(), tossed(ride("North", (0, 1)), rules=1)):
        assert (park["A"], park.done) == ("trash", True)


RICH = "Cash in when you have at least 3 coins."
HOPELESS = "Cash in when you have at least 99 coins."


def by_choice(red, blue, card="Gain 3. The poorest player gains 7."):
    strategies = {RED: red, BLUE: blue}
    return Park(
        ride("A", (0, 0)), card=card, strategies=strategies, money=[0, 5], cash_by_choice=True
    )


def test_a_player_can_wait_so_as_to_stay_the_poorest_and_cash_after_earning():
    park = by_choice(RICH, HOPELESS)
    assert park.asked == (BLUE, {"decline"})  # who has met what Red holds
    park.do("decline").improve()
    assert park.asked == (RED, {"decline", "cash Plan 0"})
    assert park.state.view(RED)["players"][RED]["ready"]
    assert "ready" not in park.state.view(BLUE)["players"][RED]
    assert (park.do("decline")["money"], park.done) == ([10, 5], True)
    assert (park.earn("cash Plan 0")["money"], park.done) == ([20, 5], True)
    assert park.earn().done


def test_cashing_at_once_is_the_players_own_loss():
    park = by_choice(RICH, HOPELESS).do("decline").improve("cash Plan 0")
    assert park["money"] == [13, 12]


def test_a_player_is_asked_whether_or_not_the_strategy_that_was_met_is_theirs():
    park = by_choice(HOPELESS, RICH).do("decline").improve()
    assert park.asked == (RED, {"decline"})


def test_a_strategy_stays_met_and_is_cashed_at_the_end():
    park = by_choice(RICH, HOPELESS, "Gain 3. Pay 3.").do("decline").improve("decline")
    park.state.incidents = 99
    assert park.end_round().state.result.scores == [10, 5]


def test_bots_cash_by_choice():
    game = midway.load(GAME, options={"cash_by_choice": True})
    matches = [midway.Match(game, seed) for seed in range(6)]
    told = [[e["kind"] for e in play_out(m.state, "normal") and m.events(None)] for m in matches]
    assert any("strategy" in kinds[: -kinds[::-1].index("round_end")] for kinds in told)


def test_version_1_has_only_its_own_options():
    assert "cash_by_choice" not in spec_of(GAME).load(rules=1).options
    with pytest.raises(SetupError, match="Rules version 1 of Danger Park has no option"):
        spec_of(GAME).load(options={"cash_by_choice": True}, rules=1)
