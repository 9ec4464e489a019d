import gymnasium
import numpy as np
import pytest

import midway
from midway.envs import aec, gym, observe
from midway.envs.observer import observer_of
from midway.games import REGISTRY, spec_of
from tests.kit import game_of, positions

every_game = pytest.mark.parametrize("name", list(REGISTRY))
every_layout = pytest.mark.parametrize("layout", ["full", "compact"])


@every_game
@every_layout
def test_the_bounds_are_modest_and_the_built_in_cards_never_pass_them(name, layout):
    for players in (2, spec_of(name).players[-1]):
        game = midway.load(name, players)
        observer = observer_of(game, layout)
        assert (observer.least < observer.most).all()
        assert np.median(observer.most - observer.least) <= 16
        for seed in range(4):
            for state in positions(game.start(seed), seed):
                numbers = observer.unbounded(state, state.seat)
                assert ((observer.least <= numbers) & (numbers <= observer.most)).all()


@every_layout
def test_a_count_past_its_bound_stays_at_the_bound(layout):
    rows = [
        {"deck": "animal", "name": "One", "value": 1},
        {"deck": "special", "name": "Wall", "text": "Ignore the next 99 Noodles.", "copies": 9},
    ]
    game = game_of("danger-noodle", rows)
    observer, state = observer_of(game, layout), game.start(1)
    while max(map(state.charges, range(2))) < 200:
        state.apply(0)
    assert observer.space().contains(observe(state, observation=layout)["observation"])


@every_game
@every_layout
def test_rescaling_keeps_different_positions_different(name, layout):
    plain = gym(name, opponents="random", observation=layout)
    scaled = gymnasium.wrappers.RescaleObservation(
        gym(name, opponents="random", observation=layout), -1, 1
    )
    seen = [set(), set()]
    for env, kept in zip((plain, scaled), seen, strict=True):
        env.reset(seed=1)
        for _ in range(10):
            numbers, _, over, *_ = env.step(env.unwrapped.action_masks().argmax())
            kept.add(numbers.tobytes())
            if over:
                env.reset()
    assert len(seen[0]) == len(seen[1]) > 5


@every_game
@pytest.mark.parametrize("add", [None, ["expansion"]])
def test_the_compact_observation_holds_no_secret(name, add):
    for step, state in enumerate(positions(midway.load(name, 3, add=add).start(3))):
        seat = step % 3
        seen = [
            observe(each, seat, observation="compact")
            for each in (state, state.resample(seat, step))
        ]
        assert (seen[0]["observation"] == seen[1]["observation"]).all()


@every_game
def test_frames_have_one_size_and_show_the_game(name):
    env = gymnasium.wrappers.RenderCollection(gym(name, render_mode="rgb_array"))
    env.reset(seed=1)
    env.step(env.unwrapped.action_masks().argmax())
    first, second = env.render()
    assert (first.shape, first.dtype) == (second.shape, np.uint8)
    assert (first != second).any()


def test_a_wrong_layout_is_named():
    with pytest.raises(midway.MidwayError, match="'full' or 'compact'"):
        aec("parkscape", observation="small")
