"""Random play and copying, beside OpenSpiel's C++ games: the same loops, one core, one run.

The two sides of a row take turns in short rounds, and each figure is the median of its rounds, so a
noisy machine slows both alike.
"""

import random
import sys
from collections.abc import Callable
from dataclasses import dataclass
from itertools import count, cycle
from operator import attrgetter
from statistics import mean, median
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

LUCK = cycle(random.Random(1).choices(range(1 << 24), k=10_007))  # drawn beforehand


@dataclass
class Side:
    """How a loop speaks to an engine. Each callable takes the state first."""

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


def plain(side: Side, state: Any, most: int = -1) -> int:
    """Plays at random to the end, or for `most` decisions. Returns how many the players made."""
    seat_of, over, legal, apply = side.seat, side.over, side.legal, side.apply
    decisions = 0
    while (seat := seat_of(state)) != over and decisions != most:
        if seat == CHANCE:  # only OpenSpiel stops there
            actions, odds = zip(*state.chance_outcomes(), strict=True)
            apply(state, random.choices(actions, odds)[0])
        else:
            apply(state, random.choice(legal(state)))
            decisions += 1
    return decisions


def lean(side: Side, state: Any) -> int:
    """The same with as little Python as possible, which helps OpenSpiel's chance most."""
    seat_of, over, legal, apply = side.seat, side.over, side.legal, side.apply
    luck, draw, decisions = LUCK.__next__, random.random, 0
    while (seat := seat_of(state)) != over:
        if seat == CHANCE:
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


def playing(side: Side, loop: Callable[[Side, Any], int]) -> tuple[float, float]:
    """Decisions a second and games a second, over one round."""
    games = decisions = 0
    began = perf_counter()
    while (spent := perf_counter() - began) < SECONDS_A_ROUND:
        decisions += loop(side, side.start())
        games += 1
    return decisions / spent, games / spent


def halfway(side: Side, length: float) -> list[Any]:
    """Unfinished games, each stopped after half the decisions of an average one."""
    states: list[Any] = []
    while len(states) < POSITIONS:
        state = side.start()
        plain(side, state, int(length / 2))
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


def cells(rounds: list[list[float]], form: str) -> list[str]:
    """Our median with our ratio to theirs, and their median."""
    mine, other = (format(median(row[at] for row in rounds), form) for at in (0, 1))
    return [f"{mine} ({median(row[0] / row[1] for row in rounds):.2f}x)", other]


def compare(name: str, peer: str) -> None:
    sides = ours(name), theirs(peer)
    played = [[playing(side, plain) for side in sides] for _ in range(ROUNDS)]
    leanly = [[playing(side, lean)[0] for side in sides] for _ in range(ROUNDS)]
    games = [median(row[at][1] for row in played) for at in (0, 1)]
    lengths = [mean(row[at][0] / row[at][1] for row in played) for at in (0, 1)]
    states = [halfway(sides[at], lengths[at]) for at in (0, 1)]
    copied = [[copying(sides[at], states[at]) for at in (0, 1)] for _ in range(ROUNDS)]
    columns = [
        [name, peer.partition("(")[0]],
        cells(leanly, ",.0f"),
        cells([[decisions for decisions, _ in row] for row in played], ",.0f"),
        [f"{count:,.0f}" for count in games],
        [f"{length:.0f}" for length in lengths],
        cells(copied, ".2f"),
    ]
    for row in zip(*columns, strict=True):
        print("|", " | ".join(row), "|")


if __name__ == "__main__":
    random.seed(1)
    print(f"{PLAYERS} players, {'compiled' if midway.COMPILED else 'interpreted'}\n")
    print(
        "| game | decisions/s, lean loop | decisions/s, plain loop | games/s, plain loop "
        "| decisions a game | a copy, \N{MICRO SIGN}s |\n|---|---|---|---|---|---|"
    )
    for game in sys.argv[1:] or PEERS:
        compare(game, PEERS[game])
