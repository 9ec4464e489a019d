from statistics import fmean, stdev

import pytest

import midway
from midway.bots.built_in.search import Budget
from midway.bots.coach import hint, review, tempered
from midway.bots.luck import Luck
from midway.engine.generator import seeded
from midway.engine.playback import played_back
from midway.match.match import log_of
from tests.bots import tiny_noodle as tiny
from tests.games.danger_noodle.kit import NOODLE, Noodle
from tests.games.danger_park.kit import BLUE, RED, Park, ride
from tests.games.parkscape.kit import Scape, park
from tests.kit import every_game, game_of, play_out, positions


def test_a_hint_ranks_the_best_few_moves_and_knows_a_sure_win():
    state = Noodle([10, 10, 5], [1, 2, 3, 5, 9]).draw("Yoink!").state
    best, *others = hint(state, 1)
    assert (best.notation, best.win_probability) == ("take seat 1: +5", 1)
    assert len(others) == 2
    assert 0.9 > others[0].win_probability >= others[1].win_probability > 0.1


@every_game
def test_a_hint_is_the_same_in_every_world_that_the_seat_cannot_tell_apart(name):
    for step, state in enumerate(positions(midway.load(name, 3).start(2))):
        if step % 10 == 0:
            first, second = (
                [(move.notation, move.win_probability) for move in hint(world, 1, Budget(36))]
                for world in (state, state.resample(state.seat, step))
            )
            assert first == second
            assert len(first) == min(3, len(state.legal_actions()))


def test_there_is_no_hint_after_the_end():
    with pytest.raises(midway.MidwayError, match="over"):
        hint(play_out(midway.load("danger-noodle").start(1)))


def reviewed(game, seed, bots):
    match = midway.Match(game, seed)
    players = [midway.bot(name, seed) for name in bots]
    while match.state.result is None:
        match.apply(players[match.state.seat].choose(match.state))
    moves = log_of(match.state).moves
    return match.state, moves, review(game, moves)


@pytest.mark.parametrize(
    ("name", "options"),
    [("danger-park", {"incident_limit": 6}), ("parkscape", {}), ("danger-noodle", {})],
)
def test_a_review_follows_each_seats_chance_and_finds_a_random_players_mistakes(name, options):
    game = midway.load(name, options=options)
    state, moves, reviews = reviewed(game, 1, ["normal", "random"])
    assert state.result.winners == [0]
    assert [each.win_probabilities[-1] for each in reviews] == [1, 0]
    for each in reviews:
        assert len(each.win_probabilities) == state.turns + 2
        assert 0.25 < each.win_probabilities[0] < 0.75
    costs = [mistake.cost for mistake in reviews[1].mistakes]
    assert 1 <= len(costs) <= 3
    assert costs == sorted(costs, reverse=True)
    for mistake in reviews[1].mistakes:
        assert moves[mistake.number - 1] == mistake.played.notation != mistake.better.notation


def test_nine_in_ten_of_a_reviews_mistakes_are_mistakes_by_the_exact_solution():
    """Not all, since a review judges a move by playouts that are less than perfect."""
    game, judged = game_of("danger-noodle", tiny.ROWS), []
    for seed in range(25):
        _, moves, reviews = reviewed(game, seed, ["random", "random"])
        for mistake in (mistake for each in reviews for mistake in each.mistakes):
            state = game.start(chance="manual")
            for move in moves[: mistake.number - 1]:
                state.apply(state.parse(move))
            played, better = (
                tiny.worth(tiny.solved(), tiny.position_of(state), move.notation)
                for move in (mistake.played, mistake.better)
            )
            judged.append(better > played)
    assert len(judged) > 20
    assert sum(judged) >= 0.9 * len(judged)


def test_noise_is_not_called_a_mistake():
    """The two alternatives are the same, yet each draws its own luck."""
    fork = "Choose one: look at the top card; or look at the top card."
    rows = [
        {"deck": "animal", "name": "Ten", "value": 10, "copies": 12},
        {"deck": "noodle", "name": "Snake", "copies": 6},
        {"deck": "special", "name": "Fork", "copies": 12, "text": fork},
    ]
    game, forks = game_of("danger-noodle", rows), 0
    for seed in range(10):
        _, moves, reviews = reviewed(game, seed, ["normal", "normal"])
        forks += sum(move.startswith("choose") for move in moves)
        blamed = [mistake.played.notation for each in reviews for mistake in each.mistakes]
        assert not [move for move in blamed if move.startswith("choose")]
    assert forks > 30


def reason(scenario, notation):
    [move] = [each for each in hint(scenario.state, 1, Budget(60)) if each.notation == notation]
    return move.reason([])


def test_a_hint_says_what_each_move_does():
    assert reason(Noodle([10, 10, 5], [5, 9]).draw("Yoink!"), "take seat 1: +5") == "Wins the game."
    taking = reason(Noodle([10], [5, 9]).draw("Yoink!"), "take seat 1: +9")
    assert taking == "Brings you 9 points nearer the goal. Sets your rivals back by 9 points."
    gamble = Noodle([10, 10], [], deck=[5, 5, 1, NOODLE]).draw(5)
    assert reason(gamble, "draw") == "Of 3 cards, 1 would win and 1 would cost you your points."
    rides = ride("A", (0, 0), RED, "ss"), ride("B", (0, 1), BLUE, "ss")
    assert "Rivals lose 1 ride." in reason(Park(*rides, card="Close a ride.").improve(), "pick 0,1")
    guest = Scape(["Guest", "Coin 1"], parks=[[park("Zion")]])
    assert reason(guest, "play Guest").startswith("Scores 1 point.")


def test_a_reason_leaves_out_what_every_move_does():
    rides = ride("A", (0, 0), RED, "ss"), ride("B", (0, 1), BLUE, "ss")
    both = Park(*rides, card="Add 1 Oil to a ride, then gain 3.").improve()
    assert reason(both, "pick 0,0") == "Your rides gain 1 hazard."
    assert reason(both, "pick 0,1") == "Rivals' rides gain 1 hazard."


@every_game
def test_every_hinted_move_has_a_short_reason(name):
    for step, state in enumerate(positions(midway.load(name, 2).start(2))):
        if step % 15 == 0:
            assert all(0 < len(move.reason([])) < 110 for move in hint(state, 1, Budget(12)))


def scripted(*moves):
    rows = [
        {"deck": "animal", "name": "Fifteen", "value": 15, "copies": 25},
        {"deck": "noodle", "name": "Snake", "copies": 15},
    ]
    return review(game_of("danger-noodle", rows, first_player=0), moves)


def test_a_review_tells_luck_from_skill():
    found = ["draw", "deal Fifteen"]
    lucky, idle = scripted(*found, *found)
    assert lucky.luck == pytest.approx(1 - lucky.win_probabilities[0], abs=0.12)
    assert (lucky.cost, idle.luck, idle.cost) == (0, 0, 0)
    timid, winner = scripted(*found, "stop", *found, *found)
    assert timid.cost >= timid.mistakes[0].cost > 0.02
    assert 0 < timid.luck < winner.luck


def test_the_luck_of_cards_that_were_peeked_at_is_counted_when_they_are_seen():
    rows = [
        {"deck": "animal", "name": "Fifteen", "value": 15, "copies": 10},
        {"deck": "noodle", "name": "Snake", "copies": 30},
        {"deck": "special", "name": "Peek", "copies": 1, "text": "Look at the top 2 cards."},
    ]
    moves = ["draw", "deal Peek", "stack Fifteen", "stack Fifteen", "draw", "draw"]
    lucky, _ = review(game_of("danger-noodle", rows, first_player=0), moves)
    assert lucky.luck == pytest.approx(1 - lucky.win_probabilities[0], abs=0.12)


def test_luck_adds_up_to_nothing_in_the_long_run():
    game, lucks = game_of("danger-noodle", tiny.ROWS), []
    for seed in range(60):
        match = midway.Match(game, seed)
        play_out(match.state, "normal")
        state = game.start(chance="manual")
        luck = Luck(state, seeded(seed))
        for _ in played_back(state, log_of(match.state).moves):
            luck.see(state)
        luck.see(state)
        lucks.append(sum(luck.by_seat))
    assert abs(fmean(lucks)) < 3 * stdev(lucks) / len(lucks) ** 0.5
    assert stdev(lucks) > 0.2


@pytest.mark.parametrize("players", [2, 3, 4])
def test_tempering_keeps_what_is_certain_or_even_and_draws_the_rest_inwards(players):
    fair = 1 / players
    for chance in (0, fair, 1):
        assert tempered(chance, players, 0.8) == pytest.approx(chance)
    assert 0.1 < tempered(0.1, players, 0.8) < fair < tempered(0.9, players, 0.8) < 0.9
    assert tempered(0.7, players, 1) == pytest.approx(0.7)
