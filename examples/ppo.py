"""Train MaskablePPO on the CPU, and end with a bot. Needs the `research` extra, and sb3-contrib.

python examples/ppo.py danger-noodle --minutes 5 [--option banking=1]
midway arena danger-noodle --bots examples.ppo:Trained,normal,random --games 1000
midway play danger-noodle --seats human,examples.ppo:Trained
"""

import argparse
from functools import cache
from pathlib import Path
from statistics import mean
from time import perf_counter
from typing import Any

import numpy as np
import torch
from gymnasium.wrappers import TransformObservation
from sb3_contrib import MaskablePPO
from stable_baselines3.common.env_util import make_vec_env

import midway.envs

ENVIRONMENTS = 16
STEPS = 256  # in each of them, between updates
REPORTS = 10

torch.set_num_threads(1)  # the network is too small to share out


def squashed(numbers: Any) -> Any:
    """Observations are plain counts, and a network learns better from small numbers."""
    return np.sign(numbers) * np.log1p(np.abs(numbers))


def model_file(game: str) -> Path:
    return Path(f"ppo-{game}.zip")


def train(game: str, minutes: float, opponents: str, seed: int, option: list[str]) -> None:
    options = {key: int(value) for key, value in (each.split("=") for each in option)}

    def make() -> Any:
        env = midway.envs.gym(game, opponents=opponents, options=options, observation="compact")
        return TransformObservation(env, squashed, None)

    envs = make_vec_env(make, ENVIRONMENTS, seed)
    settings = {"n_steps": STEPS, "batch_size": 512, "n_epochs": 4, "gamma": 1.0, "ent_coef": 0.005}
    model = MaskablePPO("MlpPolicy", envs, seed=seed, stats_window_size=10**6, **settings)
    print(f"minutes      steps    games   won against {opponents}, while exploring")
    began = perf_counter()
    for report in range(1, REPORTS + 1):
        while perf_counter() - began < 60 * minutes * report / REPORTS:
            model.learn(ENVIRONMENTS * STEPS, reset_num_timesteps=False)
        if wins := [(episode["r"] + 1) / 2 for episode in model.ep_info_buffer or ()]:
            spent = (perf_counter() - began) / 60
            print(
                f"{spent:7.1f} {model.num_timesteps:10,} {len(wins):8,}   {mean(wins):.1%}",
                flush=True,
            )
            model.ep_info_buffer.clear()
            model.save(model_file(game))
    print(f"Saved {model_file(game)}")


@cache
def loaded(game: str) -> Any:
    return MaskablePPO.load(model_file(game), device="cpu")


class Trained:
    """Plays two-player games with the model in the current folder."""

    def choose(self, state: Any) -> int:
        seen = midway.envs.observe(state, observation="compact")
        numbers, mask = squashed(seen["observation"]), seen["action_mask"]
        action, _ = loaded(state.game.name).predict(numbers, action_masks=mask, deterministic=True)
        return int(action)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Train MaskablePPO on a two-player game.")
    parser.add_argument("game", nargs="?", default="danger-noodle")
    parser.add_argument("--minutes", type=float, default=5)
    parser.add_argument("--opponents", default="normal")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--option", action="append", default=[], metavar="KEY=NUMBER")
    train(**vars(parser.parse_args()))
