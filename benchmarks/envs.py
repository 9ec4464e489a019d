"""Steps a second through PettingZoo's loop, beside its own tic-tac-toe and RLCard's Uno.

Each step makes an observation and picks a legal action at random. The environments take turns in
short rounds on one core, and each figure is the median of its rounds.

Then the batched environment, beside `gym` under Gymnasium's `make_vec`.
"""

import random
from collections.abc import Callable
from functools import partial
from statistics import median
from time import perf_counter
from typing import Any

import gymnasium
import numpy as np
import pettingzoo
import rlcard

import midway.envs
from midway.games import REGISTRY

ROUNDS = 11
SECONDS_A_ROUND = 0.3
BATCH = 256


def aec_game(env: Any) -> int:
    """Returns the number of moves. Steps that only retire an agent cost time, and don't count."""
    env.reset()
    moves = 0
    for _ in env.agent_iter():
        seen, _, over, cut, _ = env.last()
        env.step(None if over or cut else random.choice(seen["action_mask"].nonzero()[0]))
        moves += not (over or cut)
    return moves


def rlcard_game(env: Any) -> int:
    seen, _ = env.reset()
    moves = 0
    while not env.is_over():
        seen, _ = env.step(random.choice(list(seen["legal_actions"])))
        moves += 1
    return moves


def rate(play: Callable[[], int]) -> float:
    moves, began = 0, perf_counter()
    while (spent := perf_counter() - began) < SECONDS_A_ROUND:
        moves += play()
    return moves / spent


def stepper(envs: Any) -> Callable[[], int]:
    """Each game takes a random legal action, by ranks that were drawn beforehand."""
    masks, dice = envs.reset(seed=1)[1]["action_mask"], np.random.default_rng(1)
    ranks = dice.integers(1, 128, (64, *masks.shape), np.int8)

    def step() -> int:
        nonlocal masks
        masks = envs.step((masks * random.choice(ranks)).argmax(axis=1))[-1]["action_mask"]
        return BATCH

    for _ in range(100):  # into the middle of the games
        step()
    return step


def batched() -> None:
    print("| game | opponents | `make_vec` | `vector` | ratio |")
    for name in REGISTRY:
        for opponents in ("normal", "random"):
            id = f"midway/{name.replace('-', '_')}-v1"
            sides = [
                stepper(gymnasium.make_vec(id, BATCH, opponents=opponents)),
                stepper(midway.envs.vector(name, BATCH, opponents=opponents)),
            ]
            rounds = [[rate(side) for side in sides] for _ in range(ROUNDS)]
            rates = [f"{median(each[at] for each in rounds):,.0f} |" for at in (0, 1)]
            ratio = median(ours / theirs for theirs, ours in rounds)
            print(f"| {name} | {opponents} |", *rates, f"{ratio:.1f}x |")


def one_at_a_time() -> None:
    tictactoe = pettingzoo.make("aec", "classic/tictactoe-v3")
    games = {name: partial(aec_game, midway.envs.aec(name)) for name in REGISTRY}
    games["tictactoe"] = partial(aec_game, tictactoe)
    games["tictactoe, unwrapped"] = partial(aec_game, tictactoe.unwrapped)
    games["uno"] = partial(rlcard_game, rlcard.make("uno"))
    rounds = [{name: rate(play) for name, play in games.items()} for _ in range(ROUNDS)]
    peers = list(games)[len(REGISTRY) :]
    print("| environment | steps/s |", *(f"to {peer} |" for peer in peers))
    for name in games:
        ratios = [f"{median(each[name] / each[peer] for each in rounds):.2f}x |" for peer in peers]
        print(f"| {name} | {median(each[name] for each in rounds):,.0f} |", *ratios)


if __name__ == "__main__":
    one_at_a_time()
    batched()
