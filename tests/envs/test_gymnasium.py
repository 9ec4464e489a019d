import random

import gymnasium
import pytest
from gymnasium.utils.env_checker import check_env

import midway
from midway.envs import gym
from midway.games import spec_of
from tests.kit import every_game, every_table


def episode(env, seed):
    dice, (numbers, info) = random.Random(seed), env.reset(seed=seed)
    shown, rewards, over = [numbers.tobytes()], [], False
    while not over:
        mask = env.unwrapped.action_masks()
        assert mask.tolist() == info["action_mask"].astype(bool).tolist()
        numbers, reward, over, _, info = env.step(dice.choice(mask.nonzero()[0]))
        shown.append(numbers.tobytes())
        rewards.append(reward)
    return shown, rewards, info["seat"]


@every_table
def test_gymnasiums_own_check(name, players):
    check_env(gym(name, players, "random"))


@every_game
def test_the_learner_sits_anywhere_is_paid_at_the_end_and_a_seed_repeats(name):
    latest = f"midway/{name.replace('-', '_')}-v{spec_of(name).rules - 1}"
    env = gymnasium.make(latest, opponents="random")
    played = []
    for seed in range(8):
        played.append(episode(env, seed))
        _, rewards, seat = played[-1]
        winners = env.unwrapped.game_state.result.winners
        assert rewards == [0] * (len(rewards) - 1) + [(seat in winners) - (1 - seat in winners)]
    assert {seat for _, _, seat in played} == {0, 1}
    assert episode(gym(name, opponents="random"), 3) == played[3] != played[4]


def test_a_game_that_ends_before_the_learners_first_move_is_a_loss(tmp_path):
    (tmp_path / "cards.csv").write_text("deck,name,value\nanimal,Win,30\n")
    env = gym("danger-noodle", pack=tmp_path / "cards.csv", options={"first_player": 0})
    outcomes = {(seat, *rewards) for _, rewards, seat in (episode(env, seed) for seed in range(8))}
    assert outcomes == {(0, 1), (1, -1)}


def test_an_illegal_move_is_a_loss_unless_it_is_an_error():
    env, strict = gym("parkscape"), gym("parkscape", strict=True)
    env.reset(seed=1)
    assert env.step(env.action_masks().argmin())[1:3] == (-1, True)
    with pytest.raises(midway.MidwayError, match="reset"):
        env.step(0)
    assert episode(env, 2) == episode(strict, 2)
    strict.reset(seed=1)
    with pytest.raises(midway.IllegalAction):
        strict.step(strict.action_masks().argmin())


@pytest.mark.filterwarnings("ignore:.*is out of date")
def test_an_id_keeps_its_rules_and_the_plain_call_has_the_latest():
    envs = [gymnasium.make(f"midway/danger_park-v{n}") for n in (0, 1)] + [gym("danger-park")]
    for env in envs:
        env.reset(seed=1)
    assert [env.unwrapped.game_state.game.rules for env in envs] == [1, 2, 2]
    assert len({env.observation_space.shape for env in envs}) == 1
