"""A round robin between bots, and their ratings."""

from __future__ import annotations

import hashlib
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import combinations, permutations
from math import comb
from typing import Any

from midway.lab.ratings import ratings_of
from midway.lab.runner import Runner
from midway.lab.simulate import Keep, Outcome, Scoreboard, Series, forfeits_in
from midway.lab.statistics import win_rate
from midway.support.errors import SetupError

MOST_TABLES = 1000


@dataclass(frozen=True)
class Arena:
    """Each set of bots that fills a table plays the same deals, moving round the seats."""

    tables: Sequence[Series]
    bots: Sequence[str]

    @classmethod
    def of(cls, everyone: Series) -> Arena:
        bots, players = everyone.bots, everyone.game.players
        if len(set(bots)) < len(bots):
            raise SetupError(f"{max(bots, key=bots.count)} is named twice. Name each bot once.")
        if len(bots) < players:
            raise SetupError(f"Tables of {players} need at least {players} bots, not {len(bots)}.")
        if comb(len(bots), players) > MOST_TABLES:
            raise SetupError(f"These bots make more than the limit of {MOST_TABLES:,} tables.")
        return cls([replace(everyone, bots=table) for table in combinations(bots, players)], bots)

    def play_all(self, numbers: range) -> list[Outcome]:
        """Tables take turns, so that a run which is cut short is still even."""
        count = len(self.tables)
        return [self.tables[number % count].play(number // count) for number in numbers]


def hold(
    arena: Arena, games: int, runner: Runner | None = None, keep: Keep | None = None
) -> dict[str, Any]:
    """`games` at each table."""
    boards = [Scoreboard(table) for table in arena.tables]
    above: dict[tuple[str, str], list[float]] = defaultdict(
        lambda: [0.0, 0]
    )  # times, and of how many
    played = 0
    for outcomes in (runner or Runner()).map(arena.play_all, games * len(boards)):
        for outcome in outcomes:
            board = boards[played % len(boards)]
            series, ranks = board.series, _ranks(outcome)
            names = series.names(board.games)
            for a, b in permutations(range(len(names)), 2):
                above[names[a], names[b]][0] += (ranks[a] < ranks[b]) + (ranks[a] == ranks[b]) / 2
                above[names[a], names[b]][1] += 1
            if keep is not None:
                keep(series, board.games, outcome)
            board.add(outcome)
            played += 1
    if not played:
        raise KeyboardInterrupt  # stopped with nothing to keep
    times = {pair: counts[0] for pair, counts in above.items()}
    ratings = ratings_of(arena.bots, times, arena.tables[0].game.players)
    order = sorted(arena.bots, key=lambda name: -ratings[name][0])
    return {
        "game": arena.tables[0].game.name,
        "games": played,
        "seed": arena.tables[0].seed,
        "bots": [_standing(name, *ratings[name], boards) for name in order],
        "pairings": [
            {
                "bots": list(pair),
                "games": above[pair][1],
                **win_rate(above[pair][0], int(above[pair][1])),
            }
            for pair in combinations(order, 2)
            if pair in above
        ],
        "forfeits": forfeits_in(boards),
        "digest": hashlib.sha256(b"".join(board.digest.digest() for board in boards)).hexdigest(),
    }


def _ranks(outcome: Outcome) -> list[int]:
    """For each seat, how many finished above it: the winners first, and the rest by score."""
    marks = [(seat in outcome.winners, score) for seat, score in enumerate(outcome.scores)]
    return [sum(other > mark for other in marks) for mark in marks]


def _standing(name: str, rating: float, margin: float, boards: list[Scoreboard]) -> dict[str, Any]:
    own = [board for board in boards if name in board.series.bots]
    games = sum(board.games for board in own)
    wins = sum(board.by_bot[board.series.bots.index(name)] for board in own)
    return {
        "name": name,
        "rating": rating,
        "rating_interval": [rating - margin, rating + margin],
        "games": games,
        **(win_rate(wins, games) if games else {"win_rate": None, "interval": None}),
    }
