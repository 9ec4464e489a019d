import math
import pickle

import pytest

import midway
from midway.bots.built_in import search
from midway.bots.built_in.greedy import evaluation_of
from midway.engine.generator import seeded
from midway.lab.simulate import Series, simulate
from tests.bots import tiny_noodle as tiny
from tests.games.danger_noodle.kit import NOODLE, Noodle
from tests.games.danger_park.kit import BLUE, RED, Park, ride
from tests.kit import built_in, every_game, game_of, play_out, positions

TINY = game_of("danger-noodle", tiny.ROWS, first_player=0)


def perfect(position):
    return max(tiny.moves(position), key=lambda move: tiny.worth(tiny.solved(), position, move))


def test_the_simulator_agrees_with_the_exact_solution_of_a_tiny_pack():
    games, wins = 6000, 0
    for seed in range(games):
        state = TINY.start(seed)
        while state.result is None:
            state.apply(state.parse(perfect(tiny.position_of(state))))
        wins += state.result.winners == [0]
    exact = tiny.solved()[tiny.START]
    assert abs(wins / games - exact) < 3 * math.sqrt(exact * (1 - exact) / games)


def test_the_engines_odds_are_those_of_the_solved_pack_at_every_draw():
    for seed in range(50):
        for state in positions(TINY.start(seed), seed):
            drawn = state.copy()
            drawn.manual = True
            drawn.apply(drawn.parse("draw"))
            found = []
            for card, odds in drawn.chance_outcomes():
                after = drawn.copy()
                after.apply(card)
                over = after.result is not None
                passes = not over and after.seat != state.seat
                found.append((odds, None if over else tiny.position_of(after), passes))
            expected = tiny.outcomes(tiny.position_of(state), "draw")
            assert sorted(found, key=repr) == sorted(expected, key=repr)


def points_lost(name, games):
    """Against perfect play. A game's loss is what each of its moves gave away, added up."""
    values, lost = tiny.solved(), 0
    for seed in range(games):
        state, bot = TINY.start(seed), midway.bot(name, seed)
        while state.result is None:
            position = tiny.position_of(state)
            move = (
                state.notation(bot.choose(state)) if state.seat == seed % 2 else perfect(position)
            )
            lost += values[position] - tiny.worth(values, position, move)
            state.apply(state.parse(move))
    return 100 * lost / games


def test_expert_comes_within_two_points_of_perfect_play_where_normal_does_not():
    assert points_lost("expert@3000", 300) < 2 < points_lost("normal", 300)


@pytest.mark.parametrize(("name", "games"), [("danger-park", 30), ("parkscape", 30)])
def test_expert_on_a_small_budget_beats_easy(name, games):
    report = simulate(Series(midway.load(name), ["expert@40", "easy"], 1), games)
    assert report["bots"][0]["interval"][0] > 0.5


@every_game
def test_expert_repeats_with_its_seed_moves_legally_and_leaves_the_state_alone(name):
    twins = midway.bot("expert@24", 1), pickle.loads(pickle.dumps(midway.bot("expert@24", 1)))
    for state in positions(midway.load(name, 4).start(1)):
        before = state.view(state.seat), state.generator.dump()
        assert twins[0].choose(state) == twins[1].choose(state) in state.legal_actions()
        assert (state.view(state.seat), state.generator.dump()) == before


@every_game
def test_expert_goes_by_what_cards_do_and_not_by_their_names(name):
    renamed = [row | {"name": "A " + row["name"]} for row in built_in(name)]
    games = midway.load(name), game_of(name, renamed)
    assert len({repr(play_out(game.start(1), "expert@24").result) for game in games}) == 1


def moves(bot, scenario):
    state = scenario.state
    return {state.notation(midway.bot(bot, seed).choose(state)) for seed in range(5)}


def test_expert_draws_a_card_that_it_does_not_want_rather_than_leave_it_to_win_the_game():
    game = Noodle([10, 10, 6], [10, 10, 1], special="Look at the top card.")
    game.draw("Special").do("stack +9")
    assert (moves("normal", game), moves("expert@200", game)) == ({"stop"}, {"draw"})


def test_expert_counts_the_last_cards_and_leaves_the_noodle_to_its_rival():
    game = Noodle([10], [10, 10], deck=[10, NOODLE]).draw(10)
    assert (moves("normal", game), moves("expert@200", game)) == ({"draw"}, {"stop"})


def test_expert_answers_out_of_turn_for_its_own_seat():
    rides = (
        ride("Theirs", (0, 0), RED),
        ride("Source", (0, 1), BLUE, "g", exits="E, W"),
        ride("Mine", (0, 2), BLUE),
    )
    park = Park(*rides, card="1 patron exits a ride with a group.").improve()
    assert (park.view["active"], park.state.seat) == (RED, BLUE)
    assert moves("expert@100", park) == {"send 0,2"}


def test_the_search_stops_early_between_moves_that_come_to_the_same():
    state = Noodle([], [], special="Choose one: end your turn; or end your turn.").draw("Special")
    [trial] = search.search(
        state.state, evaluation_of(state.state), search.Budget(10**6), seeded(1)
    )
    assert len(trial.win_probabilities) == search.LAP


def test_a_budget_in_seconds_ends_the_search():
    """With a million million playouts to go, this would otherwise never return."""
    state = Noodle([10, 10, 5], [5, 9], deck=[1, 2, NOODLE]).draw(1).state
    assert search.search(
        state, evaluation_of(state), search.Budget(10**12, 0.01), seeded(1), finalists=2
    )
    assert midway.bot("expert@.01s").choose(state) in state.legal_actions()


@pytest.mark.parametrize(
    "budget", ["", "0", "0s", "-5", "1.5", "1e3", "nans", "infs", "5ms", "\u0665", "9" * 5000]
)
def test_a_bad_budget_is_refused_with_the_two_ways_to_write_one(budget):
    with pytest.raises(midway.MidwayError, match=r"expert@200 .* expert@0\.5s"):
        midway.bot(f"expert@{budget}")
