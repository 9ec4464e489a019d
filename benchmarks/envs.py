"""Steps a second through PettingZoo's loop, beside its own tic-tac-toe and RLCard's Uno.

Each step makes an observation and picks a legal action at random. The environments take turns in
short rounds on one core, and each figure is the median of its rounds.
"""

import random
from collections.abc import Callable
from functools import partial
from statistics import median
from time import perf_counter
from typing import Any

import pettingzoo
import rlcard

import midway.envs
from midway.games import REGISTRY

ROUNDS = 11
SECONDS_A_ROUND = 0.3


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


if __name__ == "__main__":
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
