import copy
import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.wrappers import vector as wrappers

import midway
from midway.envs import gym, observe, vector
from midway.games import REGISTRY

every_game = pytest.mark.parametrize("name", list(REGISTRY))


def any_legal(masks, dice):
    return (masks * (1 + dice.random(masks.shape))).argmax(axis=1)


@every_game
@pytest.mark.parametrize("settings", [{}, {"players": 3, "reward": "score", "observation": "full"}])
def test_it_plays_the_very_games_of_gymnasiums_own_vector_env(name, settings):
    settings = {"opponents": "random", "observation": "compact"} | settings
    ours = vector(name, 3, **settings)
    theirs = gymnasium.vector.SyncVectorEnv([lambda: gym(name, **settings)] * 3)
    assert (ours.observation_space, ours.action_space) == (
        theirs.observation_space,
        theirs.action_space,
    )
    (seen, info), (wanted, _) = ours.reset(seed=5), theirs.reset(seed=5)
    assert (seen == wanted).all()
    dice, ends = np.random.default_rng(0), 0
    while ends < 6:
        assert (ours.action_masks() == info["action_mask"]).all()
        actions = any_legal(ours.action_masks(), dice)
        (*got, info), (*wanted, other) = ours.step(actions), theirs.step(actions)
        assert all(a.dtype == b.dtype and (a == b).all() for a, b in zip(got, wanted, strict=True))
        assert (info["seat"] == other["seat"]).all()
        assert (info["action_mask"] == other["action_mask"])[~got[2]].all()
        ends += got[2].sum()


@every_game
def test_the_compact_ids_make_it_and_its_numbers_are_few_and_are_observes(name):
    envs = gymnasium.make_vec(f"midway/{name.replace('-', '_')}_compact-v1", 2)
    seen, info = envs.reset(seed=1)
    state = envs.game_states[1]
    assert (seen[1] == observe(state, info["seat"][1], observation="compact")["observation"]).all()
    assert seen.shape[1] < observe(state)["observation"].size / 4


def test_an_illegal_action_ends_only_its_own_game_unless_it_is_an_error():
    envs, strict = vector("parkscape", 2), vector("parkscape", 2, strict=True)
    for each in (envs, strict):
        each.reset(seed=1)
    masks = envs.action_masks()
    actions = [masks[0].argmax(), masks[1].argmin()]
    _, rewards, ended, _, info = envs.step(actions)
    assert (rewards.tolist(), ended.tolist()) == ([0, -1], [False, True])
    assert info["_illegal_action"].tolist() == [False, True]
    with pytest.raises(midway.IllegalAction, match="game 1"):
        strict.step(actions)
    assert (strict.action_masks() == masks).all()


def test_wrong_use_is_named():
    for count in (0, -1, 1.5, "2", 10**9):
        with pytest.raises(midway.MidwayError, match="num_envs"):
            vector("parkscape", count)
    envs = vector("danger-noodle", 2)
    with pytest.raises(midway.MidwayError, match="reset"):
        envs.step([0, 0])
    with pytest.raises(midway.MidwayError, match="seed"):
        envs.reset(seed=[1])
    envs.reset(seed=[1, None])
    for actions in ([0], [0.0, 0.0], 0, [[0, 0]]):
        with pytest.raises(midway.MidwayError, match="2 whole numbers"):
            envs.step(actions)


def test_gymnasiums_vector_wrappers_work_and_a_copy_goes_on_alike():
    envs = vector("danger-noodle", 4, options={"goal": 9})
    recorded = wrappers.RecordEpisodeStatistics(wrappers.NormalizeObservation(envs))
    recorded.reset(seed=1)
    episodes = []
    for _ in range(100):
        *_, info = recorded.step(envs.action_masks().argmax(axis=1))
        episodes += list(info["episode"]["r"][info["_episode"]]) if "episode" in info else []
    assert set(episodes) == {-1, 1}
    # Apart, since Gymnasium 1.1 cannot make a list of its own statistics.
    *_, infos = wrappers.DictInfoToList(envs).step(envs.action_masks().argmax(axis=1))
    assert [info["action_mask"].tolist() for info in infos] == envs.action_masks().tolist()
    twins = [envs, copy.deepcopy(envs), pickle.loads(pickle.dumps(envs))]
    for _ in range(50):
        seen = {each.step(each.action_masks().argmax(axis=1))[0].tobytes() for each in twins}
        assert len(seen) == 1
