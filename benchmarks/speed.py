"""Random play and copying, beside OpenSpiel's C++ games: one loop, one core, one run.

The two sides of a row take turns in short rounds, and each figure is the median of its rounds, so a
noisy machine slows both alike.
"""

import random
import sys
from collections.abc import Callable
from dataclasses import dataclass
from itertools import count, cycle
from operator import attrgetter
from statistics import median
from time import perf_counter
from typing import Any

import pyspiel

import midway

CHANCE = int(pyspiel.PlayerId.CHANCE)
PLAYERS = 4
ROUNDS = 15
SECONDS_A_ROUND = 0.2
POSITIONS = 50
PEERS = {
    "danger-noodle": f"pig(players={PLAYERS})",
    "parkscape": f"crazy_eights(players={PLAYERS})",
    "danger-park": "hearts",
}

# Drawn beforehand, so that the loop costs as little as it can beside either engine.
LUCK = cycle(random.Random(1).choices(range(1 << 24), k=10_007))


@dataclass
class Side:
    """How the one loop speaks to an engine. Each callable takes the state first."""

    start: Callable[[], Any]
    seat: Callable[[Any], int | None]
    over: int | None  # what `seat` is at the end
    legal: Callable[[Any], list[int]]
    apply: Callable[[Any, int], None]
    copy: Callable[[Any], Any]


def ours(name: str) -> Side:
    game = midway.load(name, PLAYERS)
    kind = type(game.start())
    seat = attrgetter("seat")
    seeds = count()
    return Side(
        lambda: game.start(next(seeds)), seat, None, kind.legal_actions, kind.apply, kind.copy
    )


def theirs(name: str) -> Side:
    game, kind = pyspiel.load_game(name), pyspiel.State
    over = int(pyspiel.PlayerId.TERMINAL)
    return Side(
        game.new_initial_state,
        kind.current_player,
        over,
        kind.legal_actions,
        kind.apply_action,
        kind.clone,
    )


def play(side: Side, state: Any, most: int = -1) -> int:
    """Plays at random to the end, or for `most` decisions. Returns how many the players made."""
    seat_of, over, legal, apply, draw = side.seat, side.over, side.legal, side.apply, random.random
    luck, decisions = LUCK.__next__, 0
    while (seat := seat_of(state)) != over and decisions != most:
        if seat == CHANCE:  # only OpenSpiel stops there
            left = draw()
            for action, probability in state.chance_outcomes():  # noqa: B007
                left -= probability
                if left < 0:
                    break
        else:
            actions = legal(state)
            action = actions[luck() % len(actions)]
            decisions += 1
        apply(state, action)
    return decisions


def playing(side: Side) -> tuple[float, float]:
    """Decisions a second and games a second, over one round."""
    games = decisions = 0
    began = perf_counter()
    while (spent := perf_counter() - began) < SECONDS_A_ROUND:
        decisions += play(side, side.start())
        games += 1
    return decisions / spent, games / spent


def halfway(side: Side, length: float) -> list[Any]:
    """Unfinished games, each stopped after half the decisions of an average one."""
    states: list[Any] = []
    while len(states) < POSITIONS:
        state = side.start()
        play(side, state, int(length / 2))
        if side.seat(state) != side.over:
            states.append(state)
    return states


def copying(side: Side, states: list[Any]) -> float:
    """Microseconds to make a copy and drop it, over one round."""
    copy, copies = side.copy, 0
    began = perf_counter()
    while (spent := perf_counter() - began) < SECONDS_A_ROUND / 2:
        for state in states:
            copy(state)
        copies += len(states)
    return spent / copies * 1e6


def compare(name: str, peer: str) -> None:
    sides = ours(name), theirs(peer)
    played = [[playing(side) for side in sides] for _ in range(ROUNDS)]
    decisions = [median(row[at][0] for row in played) for at in (0, 1)]
    games = [median(row[at][1] for row in played) for at in (0, 1)]
    lengths = [decisions[at] / games[at] for at in (0, 1)]
    states = [halfway(sides[at], lengths[at]) for at in (0, 1)]
    copied = [[copying(sides[at], states[at]) for at in (0, 1)] for _ in range(ROUNDS)]
    copies = [median(row[at] for row in copied) for at in (0, 1)]
    speed = median(mine[0] / other[0] for mine, other in played)
    cost = median(mine / other for mine, other in copied)
    for at, title in enumerate([name, peer.partition("(")[0]]):
        ratios = (f" ({speed:.2f}x)", f" ({cost:.2f}x)") if at == 0 else ("", "")
        print(
            f"| {title} | {decisions[at]:,.0f}{ratios[0]} | {games[at]:,.0f} "
            f"| {lengths[at]:.0f} | {copies[at]:.2f}{ratios[1]} |"
        )


if __name__ == "__main__":
    random.seed(1)
    print(f"{PLAYERS} players, {'compiled' if midway.COMPILED else 'interpreted'}\n")
    print("| game | decisions/s | games/s | decisions a game | a copy, \N{MICRO SIGN}s |")
    print("|---|---|---|---|---|")
    for game in sys.argv[1:] or PEERS:
        compare(game, PEERS[game])
