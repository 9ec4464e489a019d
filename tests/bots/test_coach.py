import pytest

import midway
from midway.bots.built_in.search import Budget
from midway.bots.coach import hint, review
from midway.match.match import log_of
from tests.bots import tiny_noodle as tiny
from tests.games.danger_noodle.kit import Noodle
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
