"""Self-play on a worker, cut into batches of positions."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from midway.bots.built_in.self_play import SelfPlay, Tape
from midway.bots.weights import features_of
from midway.engine.generator import derive, seeded
from midway.engine.state import Game
from midway.games.common.ai.network import Network, Weights
from midway.support.breath import now

Floats = NDArray[np.float32]
Indices = NDArray[np.intp]

BATCH = 256  # positions
BATCHES = 12  # in a lesson,
LONGEST = 5.0  # unless it has taken so many seconds


@dataclass(frozen=True)
class Batch:
    """`rows` has a row for each seat, followed by one for each of its things."""

    rows: csr_array
    sizes: Indices  # how many of them each seat has
    # By position and seat:
    scores: Floats
    chances: Floats
    leads: Floats


@dataclass(frozen=True)
class Lesson:
    games: int
    batches: list[Batch]


@dataclass(frozen=True)
class Teacher:
    """`games` has one for each number of players."""

    games: Sequence[Game[Any]]
    weights: Weights
    seed: int
    first: int  # the number of the next lesson
    hasty: int
    wild: int
    trace: float

    def teach(self, numbers: range) -> list[Lesson]:
        return [self.lesson(derive(self.seed, self.first + number)) for number in numbers]

    def lesson(self, seed: int) -> Lesson:
        luck, shuffler = seeded(seed), np.random.default_rng(seed)
        odds = np.array([1 / game.players for game in self.games])
        game = self.games[shuffler.choice(len(odds), p=odds / odds.sum())]
        features = features_of(game)
        assert features is not None
        network = Network(self.weights, features, game.start(0, "manual").cards)
        play = SelfPlay(network, self.hasty, self.wild, self.trace)
        games, until = 0, now() + LONGEST
        while len(play.tape.seats) < BATCH * BATCHES * game.players and now() < until:
            play.play(game.begin(luck.split(), False, None), luck)
            games += 1
        columns = len(network.facts) + len(network.things)
        return Lesson(games, batches_of(play.tape, game.players, columns, shuffler))


def batches_of(
    tape: Tape, players: int, columns: int, shuffler: np.random.Generator
) -> list[Batch]:
    if not tape.seats:
        return []
    starts = np.array([*tape.rows, len(tape.columns)], np.int32)
    parts = (np.array(tape.amounts, np.float32), np.array(tape.columns, np.int32), starts)
    rows = csr_array(parts, shape=(len(tape.rows), columns))
    sizes = np.diff([*tape.seats, len(tape.rows)]).reshape(-1, players)
    spans = np.split(np.arange(len(tape.rows)), tape.seats[players::players])
    scores = np.array(tape.scores, np.float32).reshape(-1, players)
    chances, leads = np.array(tape.targets, np.float32).reshape(-1, players, 2).transpose(2, 0, 1)
    return [
        Batch(
            rows[np.concatenate([spans[at] for at in chosen])],
            sizes[chosen].ravel(),
            scores[chosen],
            chances[chosen],
            leads[chosen],
        )
        for chosen in np.array_split(shuffler.permutation(len(spans)), max(1, len(spans) // BATCH))
    ]
