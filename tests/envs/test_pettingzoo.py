import copy
import os
import pickle
import random
import subprocess
import sys

import numpy as np
import pettingzoo
import pytest
from pettingzoo.test import api_test, seed_test

import midway
from midway.envs import aec, observe
from tests.games.danger_noodle.kit import Noodle
from tests.kit import GAMES, every_game, every_table, game_of, positions


def episode(env, seed=0):
    """Plays at random from where the environment is. Returns all that it showed, and the pay."""
    dice, shown, paid = random.Random(seed), [], dict.fromkeys(env.possible_agents, 0.0)
    for agent in env.agent_iter():
        seen, reward, over, cut, _ = env.last()
        paid[agent] += reward
        shown.append((agent, seen["observation"].tobytes(), seen["action_mask"].tobytes(), cut))
        env.step(None if over else dice.choice(seen["action_mask"].nonzero()[0]))
    return shown, list(paid.values())


@every_table
def test_pettingzoos_own_checks(name, players):
    api_test(aec(name, players), num_cycles=150)
    seed_test(lambda: aec(name, players), num_cycles=30)


@every_table
def test_the_mask_is_the_engines_legal_set_and_the_final_rewards_are_paid(name, players):
    env, twin = aec(name, players), midway.load(name, players).start(5)
    env.reset(seed=5)
    dice = random.Random(1)
    while twin.result is None:
        masks = [env.observe(agent)["action_mask"].nonzero()[0].tolist() for agent in env.agents]
        assert masks == [twin.legal_actions() * (seat == twin.seat) for seat in range(players)]
        assert (env.agent_selection, env.last()[1:3]) == (f"player_{twin.seat}", (0, False))
        action = dice.choice(masks[twin.seat])
        env.step(np.int32(action))
        twin.apply(twin.parse(twin.notation(action)))
    assert env.game_state.view(None) == twin.view(None)
    shares = [(seat in twin.result.winners) / len(twin.result.winners) for seat in range(players)]
    assert episode(env)[1] == pytest.approx([(s * players - 1) / (players - 1) for s in shares])


def test_settings_survive_seeded_and_unseeded_resets():
    env = pettingzoo.make(
        "aec", "midway/danger_park-v0", players=3, options={"incident_limit": 2}, reward="score"
    )
    for seed in (1, None, 1):
        env.reset(seed=seed, options={"unknown": 1})
        paid, state = episode(env)[1], env.unwrapped.game_state
        scores = state.result.scores
        assert state.view(0)["incident_limit"] == 2
        assert paid == pytest.approx([score - (sum(scores) - score) / 2 for score in scores])


@every_game
def test_a_seed_fixes_its_episode_and_those_after_it(name):
    def episodes(env, *seeds):
        return [env.reset(seed=seed) or episode(env) for seed in seeds]

    env = aec(name)
    first, second, other = episodes(env, 1, None, 2)
    assert first != second != other != first
    assert episodes(aec(name), 1, None) == episodes(env, 1, None) == [first, second]


def test_episodes_do_not_depend_on_hash_order():
    script = (
        "import hashlib; from tests.envs.test_pettingzoo import *\n"
        "for env in map(aec, GAMES):\n"
        "    env.reset(seed=1); print(hashlib.sha256(repr(episode(env)).encode()).hexdigest())"
    )
    outputs = {
        subprocess.check_output(
            [sys.executable, "-c", script], env=os.environ | {"PYTHONHASHSEED": n}
        )
        for n in "12"
    }
    assert [len(output.split()) for output in outputs] == [len(GAMES)]


@every_game
def test_an_illegal_move_ends_the_episode_and_leaves_no_trace(name):
    env, fresh = aec(name, 3), aec(name, 3)
    env.reset(seed=1)
    mover = env.game_state.seat
    env.step(env.last()[0]["action_mask"].argmin())
    assert "not a legal action" in env.last()[4]["illegal_action"]
    assert episode(env)[1] == [-(seat == mover) for seat in range(3)]
    env.reset(seed=2)
    fresh.reset(seed=2)
    assert episode(env) == episode(fresh)


def test_mistakes_are_named():
    with pytest.raises(midway.MidwayError, match="reset"):
        aec("parkscape").step(0)
    with pytest.raises(midway.MidwayError, match="'win' or 'score'"):
        aec("parkscape", reward="money")
    strict = aec("danger-noodle", strict=True)
    strict.reset(seed=1)
    with pytest.raises(midway.IllegalAction):
        strict.step(7)
    assert strict.last()[2] is False


def test_a_copy_goes_on_alike_and_the_picture_shows_no_hand():
    env = aec("parkscape", render_mode="ansi")
    env.reset(seed=1)
    hand = env.game_state.view(0)["players"][0]["hand"]
    assert ("Market" in env.render(), hand[0]["name"] in env.render()) == (True, False)
    twins = [copy.deepcopy(env), pickle.loads(pickle.dumps(env))]
    assert [episode(twin) for twin in twins] == [episode(env)] * 2


@every_table
def test_an_observation_tells_apart_whatever_a_view_does(name, players):
    """Only the count of draws, and the order of a pile, may differ unseen."""
    shown = {}
    for seed in range(3):
        for state in positions(midway.load(name, players).start(seed), seed):
            known = state.view(state.seat) | {"draws": 0}
            summary = ("".join(sorted(repr(known))), state.legal_actions(), state.prompt().template)
            assert shown.setdefault(observe(state)["observation"].tobytes(), summary) == summary


def test_a_card_is_described_by_what_it_does_whatever_its_name():
    def offered(name, text):
        rows = [{"deck": "ride", "name": "Ride", "copies": 9, "exits": "N", "hazard": "Oil"}]
        rows.append({"deck": "improvement", "name": name, "copies": 9, "text": text})
        state = game_of("danger-park", rows).start(1)
        return observe(state)["fields"]["offer"][1]

    gain = offered("A", "Gain 3.")
    assert np.array_equal(gain, offered("B", "gain three"))
    assert (offered("A", "Gain 7.") - gain).sum() == 4
    assert not np.array_equal(
        offered("A", "Add 1 Oil to a ride."), offered("A", "Add 1 Gas to a ride.")
    )


def test_a_chosen_player_is_observed():
    text = "Choose an opponent. Give one of your animals to that player."
    game = Noodle([3, 5], [], [], special=text).draw("Special")
    game.do(max(game.asked[1]))
    assert [observe(game.state, seat)["fields"]["chosen"].tolist() for seat in (0, 1)] == [
        [0, 0, 1],
        [0, 1, 0],
    ]
