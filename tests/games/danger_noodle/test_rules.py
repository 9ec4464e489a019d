from itertools import permutations

import pytest

import midway
from tests.games.danger_noodle.kit import GAME, NOODLE, Noodle
from tests.kit import built_in, game_of, play_out

AGAIN = {"draw", "stop"}


def test_nothing_is_dealt_and_the_deck_has_a_hundred_cards():
    view = midway.load(GAME, 8).start(1).view(None)
    assert (view["deck"], view["discards"]) == (100, [])
    assert [(p["total"], p["cards"], p["shield"]) for p in view["players"]] == [(0, [], 0)] * 8


def test_the_first_player_is_random_unless_named():
    assert {midway.load(GAME, 3).start(seed).seat for seed in range(20)} == {0, 1, 2}
    assert {midway.load(GAME, 3, options={"first_player": 2}).start(s).seat for s in range(5)} == {
        2
    }


def test_a_player_must_draw_once_and_may_then_stop_and_play_passes_clockwise():
    game = Noodle([], [], [], active=2)
    assert game.asked == (2, {"draw"})
    assert game.draw(3, 4).asked == (2, AGAIN)
    assert (game.do("stop").asked, game.totals) == ((0, {"draw"}), [0, 0, 7])


def test_on_25_a_plus_5_wins():
    result = Noodle([10, 10, 5], [7]).draw(5).state.result
    assert (result.winners, result.scores, result.reason) == ([0], [0, -23], "exactly 30")


def test_on_28_a_plus_5_goes_over_and_play_goes_on():
    game = Noodle([10, 10, 8], []).draw(5)
    assert (game.totals, game.asked) == ([33, 0], (0, AGAIN))


def test_on_35_a_minus_5_wins():
    assert Noodle([10, 10, 10, 5], []).draw(-5).winners == [0]


def test_a_negative_stays_in_the_hand_and_ends_the_turn():
    game = Noodle([10], []).draw(-5)
    assert (game.hands, game.totals, game.state.seat) == ([[-5, 10], []], [5, 0], 1)


def test_a_total_can_fall_below_zero():
    assert Noodle([], []).draw(-10).totals == [-10, 0]


def test_a_noodle_discards_the_whole_hand_and_ends_the_turn():
    game = Noodle([10, 10], [3]).draw(NOODLE)
    assert (game.hands, game.state.seat) == ([[], [3]], 1)
    assert game.discards == ["+10", "+10", NOODLE]


def test_anti_venom_stops_three_noodles_without_ending_the_turn_and_the_fourth_bites():
    game = Noodle([10], []).draw("Anti-Venom")
    assert (game.shields, game.totals, game.discards) == ([3, 0], [10, 0], [])
    for left in (2, 1, 0):
        assert game.draw(NOODLE).asked == (0, AGAIN)
        assert (game.shields[0], game.totals[0], "Anti-Venom" in game.discards) == (
            left,
            10,
            not left,
        )
    assert (game.draw(NOODLE).totals, game.state.seat) == ([0, 0], 1)


def test_a_shield_lasts_across_turns_and_only_its_owners_draws_use_it():
    game = Noodle([10], [5]).draw("Anti-Venom").do("stop").draw(NOODLE)
    assert (game.shields, game.totals) == ([3, 0], [10, 0])
    assert (game.draw(NOODLE).shields, game.totals) == ([2, 0], [10, 0])


@pytest.mark.parametrize("shields", list(permutations(["Anti-Venom", "Decoy Duck"])))
def test_a_second_shield_adds_its_charges_and_one_with_a_price_goes_last(shields):
    game = Noodle([10], []).draw(*shields)
    assert game.shields == [4, 0]
    game.draw(NOODLE, NOODLE, NOODLE)
    assert (game.totals, game.discards.count("Anti-Venom"), game.shields) == ([10, 0], 1, [1, 0])


def test_a_trade_tells_no_total_from_halfway_through():
    game = Noodle([10, 10, 8, 2, -2], [], discards=[-5]).draw("Store Credit").do("offer seat 0: -2")
    assert "Player 1 trades -2 (-2) for -5 (-5) from the discards and has 25." in game.story()
    assert not game.kinds_told("lose", "take")


def test_kill_a_fella_discards_any_one_opposing_animal_but_never_a_shield():
    game = Noodle([1], [5, -5], [2], active=2).draw("Anti-Venom").do("stop").draw("Kill a Fella")
    assert game.asked == (0, {"discard seat 1: +5", "discard seat 1: -5", "discard seat 2: +2"})
    game.do("discard seat 1: -5")
    assert (game.totals, game.discards, game.asked) == (
        [1, 5, 2],
        ["-5", "Kill a Fella"],
        (0, AGAIN),
    )


def test_a_special_with_no_target_does_nothing():
    game = Noodle([5], []).draw("Kill a Fella", "Steel-Toed Boots")
    assert (game.totals, game.asked) == ([5, 0], (0, AGAIN))


def test_kill_a_fella_is_compulsory_even_when_it_hands_an_opponent_the_win():
    assert Noodle([], [5] * 7).draw("Kill a Fella").winners == [1]


def test_a_player_on_40_wins_on_being_handed_a_minus_10():
    assert Noodle([-10], [10] * 4).draw("Steel-Toed Boots").winners == [1]


def test_a_player_on_29_wins_by_handing_over_a_minus_1():
    assert Noodle([10, 10, 10, -1], []).draw("Steel-Toed Boots").winners == [0]


def test_a_negative_that_is_received_ends_nobodys_turn():
    assert Noodle([], [-5]).draw("Yoink!").asked == (0, AGAIN)
    assert Noodle([-5], []).draw("Steel-Toed Boots").asked == (0, AGAIN)


@pytest.mark.parametrize(("active", "winner"), [(0, 0), (1, 2), (2, 2), (3, 0)])
def test_of_several_on_30_the_active_player_wins_or_else_the_nearest_clockwise(active, winner):
    near = [10] * 4
    assert Noodle(near, [], near, [], active=active).draw("Stampede").winners == [winner]


def test_30_is_checked_only_when_the_card_has_fully_resolved():
    text = "Discard your highest animal. Discard your highest animal."
    assert Noodle([10] * 4, [], special=text).draw("Special").state.result is None


def test_the_discards_are_shuffled_only_when_a_draw_needs_them():
    game = Noodle([], [], deck=[1], discards=[2, 3, 3]).draw(1)
    assert (game.view["deck"], len(game.discards)) == (0, 3)
    game.do("draw")
    odds = {game.state.notation(action): chance for action, chance in game.state.chance_outcomes()}
    assert (odds, game.discards) == ({"deal +2": 1 / 3, "deal +3": 2 / 3}, [])


def test_with_no_card_left_to_draw_the_closest_to_30_win():
    result = Noodle([10, 10, 7], [10, 10, 10, 2], [], deck=[1]).draw(1).state.result
    assert (result.winners, result.scores) == ([0, 1], [-2, -2, -30])


def test_after_ten_thousand_draws_the_closest_to_30_wins():
    rows = [{"deck": "animal", "name": "One", "value": 1}, {"deck": "special", "name": "Dud"}]
    state = play_out(game_of(GAME, rows).start(1))
    assert (state.view(None)["draws"], sorted(state.result.scores)) == (10_000, [-30, -29])


def test_a_peek_is_private_keeps_the_order_and_sees_only_what_the_deck_holds():
    game = Noodle([], [], deck=["Periscope Rat", 1, 2], discards=[9]).draw("Periscope Rat")
    game.do("stack +2", "stack +1")
    assert [card["name"] for card in game.state.view(0)["top"]] == ["+2", "+1"]
    assert game.state.view(1)["top"] == game.view["top"] == [None, None]
    assert "+2, +1" in game.story(0)
    assert "+2" not in game.story(1)
    assert game.do("draw", "stop", "draw").totals == [2, 1]  # with no chance step


def test_the_peeker_remembers_the_order_in_a_resampled_world_and_others_do_not():
    game = Noodle([], []).draw("Periscope Rat").do(*(f"stack +{n}" for n in range(1, 6)))
    tops = [{game.state.resample(seat, seed).deck.top for seed in range(9)} for seat in (0, 1)]
    assert (tops[0], len(tops[1])) == ({game.state.deck.top}, 9)


def test_the_pack_has_every_named_card_and_at_least_six_specials():
    values = {row["name"]: int(row.get("value", 0)) for row in built_in(GAME)}
    assert (values["Formal Chicken"], values["Furry Nope"], values["Murder Log"]) == (5, -5, -10)
    assert all(values[name] > 0 for name in ("Forest Corgi", "Prison Pony", "Floating Potato"))
    assert all(values[name] < 0 for name in ("Stab Rabbit", "Sea Spider"))
    assert {"Extra-Long Horse", NOODLE, "Kill a Fella", "Anti-Venom", "Steel-Toed Boots"} <= {
        *values
    }
    assert {1, -1} <= {*values.values()}
    assert len({row["text"] for row in built_in(GAME) if row["deck"] == "special"}) >= 6
