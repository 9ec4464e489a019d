import pytest

import midway
from midway.lab.simulate import Series, simulate
from midway.lab.statistics import win_rate
from tests.kit import every_game, game_of


@every_game
def test_any_number_of_workers_gives_the_same_report(name, pool):
    series = Series(midway.load(name, 3), ["random"] * 3, 5)
    assert simulate(series, 21) == simulate(series, 21, pool)


def test_each_game_is_another_deal_and_so_is_each_seed():
    game = midway.load("danger-park")
    outcomes = [
        Series(game, ["random"] * 2, seed).play(number) for seed in (1, 2) for number in range(6)
    ]
    assert len({repr(outcome) for outcome in outcomes}) == 12


def test_bots_rotate_so_that_a_seats_advantage_is_not_theirs():
    rigged = game_of(
        "danger-noodle", [{"deck": "animal", "name": "Win", "value": 30}], 3, first_player=1
    )
    report = simulate(Series(rigged, ["normal", "random", "easy"], 1), 30)
    assert [seat["win_rate"] for seat in report["seats"]] == [0, 1, 0]
    assert [bot["win_rate"] for bot in report["bots"]] == pytest.approx([1 / 3] * 3)


def test_a_shared_win_is_split():
    level = game_of("danger-noodle", [{"deck": "animal", "name": "Nil", "value": 0}])
    report = simulate(Series(level, ["random"] * 2, 1), 4)
    assert [seat["win_rate"] for seat in report["seats"]] == [0.5, 0.5]


@pytest.mark.parametrize(
    ("wins", "games", "interval"), [(50, 100, [0.4038, 0.5962]), (0, 10, [0, 0.2775])]
)
def test_the_interval_is_wilsons(wins, games, interval):
    assert win_rate(wins, games)["interval"] == pytest.approx(interval, abs=1e-4)
