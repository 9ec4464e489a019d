import copy
import pickle
import random

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import midway
from midway.envs import gym
from midway.envs.observer import Observer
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


class Peeper:
    def __init__(self):
        self.hands = []

    def choose(self, state):
        self.hands.append(state.hands[1 - state.seat])
        return state.legal_actions()[0]


class Cheat:
    def choose(self, state):
        return -5


def test_an_object_is_an_opponent_and_never_sees_the_learners_hand():
    peeper = Peeper()
    env = gym("parkscape", opponents=peeper)
    seat = env.reset(seed=1)[1]["seat"]
    while not peeper.hands:
        env.step(env.action_masks().argmax())
    assert peeper.hands[-1] != env.game_state.hands[seat]
    assert len(peeper.hands[-1]) == len(env.game_state.hands[seat])


def test_a_class_a_budget_and_a_league_are_opponents():
    peeper = Peeper()
    for opponents in (f"{__name__}:Peeper", "master@1", ["random", peeper]):
        env = gymnasium.make("midway/parkscape-v1", opponents=opponents)
        assert episode(env, 1) == episode(env, 1)
    met = []
    for seed in range(8):
        peeper.hands.clear()
        episode(env, seed)
        met.append(bool(peeper.hands))
    assert set(met) == {True, False}


@pytest.mark.parametrize(
    ("opponents", "complaint"),
    [
        (Peeper, "not a class"),
        (5, "choose"),
        ([], "empty"),
        ("nowhere:Bot", "No module named 'nowhere'"),
        ("master=nothing.json", "Cannot read"),
        (Cheat(), "Cheat chose -5"),
    ],
)
def test_a_wrong_opponent_is_named(opponents, complaint):
    with pytest.raises(midway.MidwayError, match=complaint):
        episode(gym("parkscape", opponents=opponents), 1)


@pytest.mark.parametrize("twin_of", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_keeps_its_cards_and_options_when_their_file_is_gone(tmp_path, twin_of):
    (sheet := tmp_path / "cards.csv").write_text("deck,name,value,copies\nanimal,Two,2,30\n")
    env = gym("danger-noodle", pack=sheet, options={"goal": 8})
    env.reset(seed=1)
    twin = twin_of(env)
    sheet.unlink()
    assert episode(twin, 2) == episode(env, 2)
    assert twin.game_state.result.reason == "exactly 8"


def test_an_action_may_be_a_batch_of_one():
    env = midway.envs.gym("parkscape", strict=True)
    env.reset(seed=1)
    before = env.game_state.view(None)
    env.step(np.array([env.action_masks().argmax()]))
    assert env.game_state.view(None) != before


def test_an_opponent_that_raises_ends_the_episode():
    class Brittle:
        broken = False

        def choose(self, state):
            if self.broken:
                raise KeyError("lost my place")
            return state.legal_actions()[0]

    env = midway.envs.gym("parkscape", opponents=(opponent := Brittle()))
    env.reset(seed=1)
    opponent.broken = True
    with pytest.raises(KeyError):
        for _ in range(50):
            env.step(env.action_masks().argmax())
    with pytest.raises(midway.MidwayError, match="Call reset"):
        env.step(env.action_masks().argmax())


def test_a_large_batch_lays_out_each_observation_once(monkeypatch):
    envs = gymnasium.make_vec("midway/danger_noodle-v1", 20)
    monkeypatch.setattr(Observer, "lay_out", None)
    envs.reset(seed=1)
    assert envs.step([0] * 20)[0] in envs.observation_space
