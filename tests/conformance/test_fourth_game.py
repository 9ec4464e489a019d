"""A line in the registry is all that a new game needs from outside its folder."""

from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test

import midway.envs
from midway.cli import app
from midway.lab.balance.report import balance
from midway.lab.balance.survey import Survey
from midway.lab.simulate import Series, simulate

GAME = "coconut-shy"


def test_it_gets_bots_that_beat_random_play():
    for bot in ("normal", "expert@20"):
        report = simulate(Series(midway.load(GAME), [bot, "random"], 1), 80)
        assert report["bots"][0]["interval"][0] > 0.5


def test_it_gets_environments():
    api_test(midway.envs.aec(GAME, 3), num_cycles=50)
    check_env(midway.envs.gym(GAME))


def test_it_gets_a_balance_report():
    report = balance(Survey(Series(midway.load(GAME), ["normal"] * 2, 1)), 20)
    assert (report["rounds"]["median"]["value"], len(report["cards"])) == (4, 10)


def test_it_gets_the_command_line(tmp_path, capsys):
    lines = [f"play {GAME} --seats normal,easy", f"cards print {GAME} --out {tmp_path}/cards.pdf"]
    for line in lines:
        app(line.split(), standalone_mode=False)
    assert "(winner)" in capsys.readouterr().out
    assert (tmp_path / "cards.pdf").read_bytes().startswith(b"%PDF")
