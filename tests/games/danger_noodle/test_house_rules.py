"""The options `banking` and `goal`."""

import pytest

import midway
from midway.games import spec_of
from tests.games.danger_noodle.kit import GAME, NOODLE, Noodle


@pytest.mark.parametrize("last", [NOODLE, -2, 9])
def test_a_noodle_a_negative_or_going_over_costs_only_this_turns_animals(last):
    game = Noodle([10], [], banking=True).draw(10).do("stop").draw(1).do("stop").draw(3, last)
    assert (game.hands, game.totals, game.state.seat) == ([[10, 10], [1]], [20, 1], 1)
    assert "+3" in game.discards


def test_a_shield_keeps_the_turn_going_with_its_animals_still_at_risk():
    game = Noodle([5], [], banking=True, special="Ignore the next Noodle you draw.")
    assert game.draw(4, "Special", NOODLE).totals == [9, 0]
    assert game.draw(NOODLE).totals == [5, 0]


def test_a_special_can_pick_out_a_banked_animal_and_takes_ones_own_at_risk_first():
    game = Noodle([5], [7], banking=True, special="Each player discards their highest animal.")
    assert game.draw(5, "Special", NOODLE).hands == [[5], []]
    game = Noodle([9], [], banking=True, special="Discard your highest animal.")
    assert game.draw(2, "Special", NOODLE).hands == [[], []]


def test_a_swap_moves_only_what_is_at_risk_and_whoever_is_left_over_the_goal_can_come_down():
    game = Noodle([5], [10, 10, 8], banking=True, special="Swap hands with an opponent.")
    assert game.draw(4, "Special").do("stop").totals == [5, 32]
    assert game.draw(3).draw(1).do("stop").draw(-2).winners == [1]


def test_the_goal_can_be_another_number():
    game = Noodle([7], [], goal=12)
    assert "exactly 12" in game.state.prompt().text(["A", "B"])
    assert (game.draw(5).winners, game.state.result.reason) == ([0], "exactly 12")


def test_the_odds_and_the_bot_know_what_would_lose_the_turn():
    game = Noodle([], [], banking=True, deck=[10, 10, 7, 3, 5, -1, NOODLE]).draw(10, 10, 7)
    assert [each.facts["count"] for each in spec_of(GAME).odds(game.state)] == [1, 1, 2]
    bot, early = midway.bot("normal", 1), Noodle([], [], banking=True).draw(1)
    early.state.deck.bag = sorted([early.kinds["+5"]] * 9 + [early.kinds[NOODLE]])
    game.state.deck.bag.remove(game.kinds["+3"])
    assert [each.state.notation(bot.choose(each.state)) for each in (early, game)] == [
        "draw",
        "stop",
    ]
