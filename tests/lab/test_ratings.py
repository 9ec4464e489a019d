import random

import pytest

from midway.lab.ratings import MEAN, POINTS, ratings_of


@pytest.mark.parametrize("wins", [0, 1, 49, 50, 51, 55, 100])
def test_of_two_bots_the_one_with_more_wins_is_first(wins):
    rated = ratings_of(["a", "b"], {("a", "b"): wins, ("b", "a"): 100 - wins}, 2)
    lead = rated["a"][0] - rated["b"][0]
    assert (lead > 0, lead < 0) == (wins > 50, wins < 50)
    assert rated["a"][0] + rated["b"][0] == pytest.approx(2 * MEAN)


@pytest.mark.parametrize("players", [2, 4])
def test_the_intervals_hold_the_true_ratings_about_nineteen_times_in_twenty(players):
    dice, skills, held = random.Random(1), {"a": -1, "b": -0.2, "c": 0.4, "d": 0.8}, []
    for _ in range(100):
        above = {(a, b): 0 for a in skills for b in skills}
        for _ in range(200):
            table = dice.sample(sorted(skills), players)
            order = sorted(table, key=lambda bot: dice.expovariate(2.718282 ** skills[bot]))
            for place, bot in enumerate(order):
                for other in order[place + 1 :]:
                    above[bot, other] += 1
        for bot, (rating, margin) in ratings_of(sorted(skills), above, players).items():
            held.append(abs(rating - MEAN - POINTS * skills[bot]) <= margin)
    assert 0.91 < sum(held) / len(held) < 0.99
