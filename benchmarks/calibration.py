"""Whether the coach's chances come true.

    python benchmarks/calibration.py GAME [--games N] [--players N] [--bots NAME] [--option KEY=N]

Bots play whole games. Some of their turns get a seat's chance, as in a review, and some of their
decisions a hint. The chances are sorted into tenths, and set beside the share that was won.
"""

import argparse
import os
import random
from dataclasses import dataclass
from typing import Any

import numpy as np

import midway
from midway.bots import coach
from midway.bots.built_in.search import Budget
from midway.engine.generator import derive, seeded
from midway.lab.runner import Pool, Runner

HINTS = 3  # a game
HINT_BUDGET = Budget(24)
TURNS = 12  # a game
KINDS = ("review", "hint")


@dataclass(frozen=True)
class Games:
    game: Any
    bots: str
    seed: int
    usual_turns: float
    usual_decisions: float

    def play(self, numbers: range) -> list[Any]:
        return [self.tally(derive(self.seed, number)) for number in numbers]

    def tally(self, seed: int) -> Any:
        """By kind and tenth: how many chances were stated, their sum, and the wins."""
        state, bot = self.game.start(seed), midway.bot(self.bots, seed + 1)
        turns: dict[int, Any] = {}
        decisions = []
        while state.result is None:
            turns.setdefault(state.turns, state.copy())
            action = bot.choose(state)
            if len(state.legal) > 1:
                decisions.append((state.copy(), action))
            state.apply(action)
        dice, luck, stated = random.Random(seed), seeded(seed + 2), []
        # Each position is as likely to be taken in a long game as in a short one.
        for position in turns.values():
            if dice.random() < TURNS / self.usual_turns:
                seat = dice.randrange(state.players)
                stated.append((0, seat, coach.chance_of(position, seat, luck)))
        for position, action in decisions:
            if dice.random() < HINTS / self.usual_decisions:
                for move in coach.hint(position, seed + 3, HINT_BUDGET):
                    if move.notation == position.notation(action):
                        stated.append((1, position.seat, move.win_probability))
        tally, winners = np.zeros((len(KINDS), 10, 3)), state.result.winners
        for kind, seat, chance in stated:
            tally[kind, min(9, int(10 * chance))] += 1, chance, (seat in winners) / len(winners)
        return tally


def usual(game: Any) -> tuple[float, float]:
    """The turns and the real decisions of a game, roughly."""
    turns = decisions = 0
    for seed in range(50):
        state, bot = game.start(seed), midway.bot("normal", seed)
        while state.result is None:
            decisions += len(state.legal) > 1
            state.apply(bot.choose(state))
        turns += state.turns
    return turns / 50, decisions / 50


def report(tallies: Any) -> None:
    for kind, name in enumerate(KINDS):
        counts, stated, won = tallies[:, kind].transpose(2, 0, 1)
        count = np.maximum(1, counts.sum(axis=0))
        misses = (won - stated).sum(axis=0) / count
        # A game's positions share one result, so the error is reckoned by games.
        errors = np.sqrt(((won - stated - misses * counts) ** 2).sum(axis=0)) / count
        print(f"{name}: tenth, chances, stated, won, and the miss with its 95% margin")
        for tenth in np.flatnonzero(counts.sum(axis=0)):
            shares = [100 * each[:, tenth].sum() / count[tenth] for each in (stated, won)]
            miss = f"{100 * misses[tenth]:+5.1f} ({196 * errors[tenth]:.1f})"
            print(f"{tenth:3} {count[tenth]:8,.0f} {shares[0]:6.1f} {shares[1]:6.1f}  {miss}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("game")
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--players", type=int, default=2)
    parser.add_argument("--bots", default="master@1")
    parser.add_argument("--option", action="append", default=[])
    parser.add_argument("--seed", type=int, default=2026)
    parser.add_argument("--workers", type=int, default=os.cpu_count())
    given = parser.parse_args()
    options = {key: int(value) for key, value in (each.split("=") for each in given.option)}
    game = midway.load(given.game, given.players, options=options)
    games = Games(game, given.bots, given.seed, *usual(game))
    with Pool(given.workers) if given.workers > 1 else Runner() as runner:
        report(np.array([each for batch in runner.map(games.play, given.games) for each in batch]))
