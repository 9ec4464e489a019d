import pytest

import midway
from midway.lab.simulate import Series, simulate
from tests.games.danger_noodle.kit import NOODLE, Noodle
from tests.games.danger_park.kit import BLUE, RED, Park, ride
from tests.games.parkscape.kit import Scape, park
from tests.kit import built_in, every_game, game_of, play_out, positions


def normal_move(scenario):
    return scenario.state.notation(midway.bot("normal", 1).choose(scenario.state))


@every_game
@pytest.mark.parametrize("bot", ["random", "easy", "normal"])
def test_a_bot_moves_legally_repeats_with_its_seed_and_leaves_the_state_alone(name, bot):
    twins = midway.bot(bot, 1), midway.bot(bot, 1)
    for state in positions(midway.load(name, 3).start(1)):
        before = state.view(state.seat), state.generator.dump()
        assert twins[0].choose(state) == twins[1].choose(state) in state.legal_actions()
        assert (state.view(state.seat), state.generator.dump()) == before


@pytest.mark.parametrize(
    ("name", "games"), [("danger-park", 120), ("parkscape", 120), ("danger-noodle", 1500)]
)
@pytest.mark.parametrize("bots", [["normal", "easy"], ["easy", "random"]])
def test_each_bot_beats_the_one_below_it(name, games, bots):
    report = simulate(Series(midway.load(name), bots, 1), games)
    assert report["bots"][0]["interval"][0] > 0.5


@every_game
def test_bots_go_by_what_cards_do_and_not_by_their_names(name):
    renamed = [row | {"name": "A " + row["name"]} for row in built_in(name)]
    games = midway.load(name), game_of(name, renamed)
    assert len({repr(play_out(game.start(1), "normal").result) for game in games}) == 1


def test_there_is_nothing_to_choose_for_chance_or_after_the_end():
    game = midway.load("danger-noodle")
    for state in (game.start(1, "manual"), play_out(game.start(1))):
        with pytest.raises(midway.MidwayError):
            midway.bot("normal").choose(state)
    with pytest.raises(midway.MidwayError, match="random, easy, normal"):
        midway.bot("genius")


def test_normal_takes_a_win_avoids_giving_one_and_heeds_a_peek():
    assert normal_move(Noodle([10, 10, 5], [5, 9]).draw("Yoink!")) == "take seat 1: +5"
    assert normal_move(Noodle([], [10, 10, 10, 5]).draw("Kill a Fella")) == "discard seat 1: +10"
    assert (
        normal_move(
            Noodle([3], [], special="Look at the top card.").draw("Special").do(f"stack {NOODLE}")
        )
        == "stop"
    )


def test_normal_closes_a_rivals_ride_rather_than_its_own():
    rides = ride("A", (0, 0), RED, "ss"), ride("B", (0, 1), BLUE, "ss")
    assert normal_move(Park(*rides, card="Close a ride.").improve()) == "pick 0,1"


def test_normal_pays_with_the_card_that_it_cannot_use():
    game = Scape(["Guest", "Coin 1"], parks=[[park("Zion")]], market=["Congaree"]).do(
        "buy Congaree"
    )
    assert normal_move(game) == "pay Coin 1"
