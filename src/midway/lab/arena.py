"""A round robin between bots, and their ratings."""

from __future__ import annotations

import hashlib
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import combinations, permutations
from math import comb
from typing import Any

from openskill.models import PlackettLuce

from midway.lab.runner import Runner
from midway.lab.simulate import Outcome, Scoreboard, Series, forfeits_in
from midway.lab.statistics import Z_95, win_rate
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


def hold(arena: Arena, games: int, runner: Runner | None = None) -> dict[str, Any]:
    """`games` at each table."""
    model = PlackettLuce(tau=0)  # a bot's skill does not drift
    ratings = {name: model.rating() for name in arena.bots}
    boards = [Scoreboard(table) for table in arena.tables]
    above: dict[tuple[str, str], list[float]] = defaultdict(
        lambda: [0.0, 0]
    )  # times, and of how many
    played = 0
    for outcomes in (runner or Runner()).map(arena.play_all, games * len(boards)):
        for outcome in outcomes:
            board = boards[played % len(boards)]
            series, ranks = board.series, _ranks(outcome)
            names = [series.bots[series.bot_in(seat, board.games)] for seat in range(len(ranks))]
            rated = model.rate([[ratings[name]] for name in names], ranks=list(map(float, ranks)))
            ratings.update((name, team[0]) for name, team in zip(names, rated, strict=True))
            for a, b in permutations(range(len(names)), 2):
                above[names[a], names[b]][0] += (ranks[a] < ranks[b]) + (ranks[a] == ranks[b]) / 2
                above[names[a], names[b]][1] += 1
            board.add(outcome)
            played += 1
    if not played:
        raise KeyboardInterrupt  # stopped with nothing to keep
    order = sorted(arena.bots, key=lambda name: -ratings[name].mu)
    return {
        "game": arena.tables[0].game.name,
        "games": played,
        "seed": arena.tables[0].seed,
        "bots": [_standing(name, ratings[name].mu, ratings[name].sigma, boards) for name in order],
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


def _standing(name: str, mu: float, sigma: float, boards: list[Scoreboard]) -> dict[str, Any]:
    own = [board for board in boards if name in board.series.bots]
    games = sum(board.games for board in own)
    wins = sum(board.by_bot[board.series.bots.index(name)] for board in own)
    return {
        "name": name,
        "rating": mu,
        "rating_interval": [mu - Z_95 * sigma, mu + Z_95 * sigma],
        "games": games,
        **(win_rate(wins, games) if games else {"win_rate": None, "interval": None}),
    }
