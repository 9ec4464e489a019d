"""The network of `games/common/ai/network.py` in NumPy, with its gradients and Adam."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np
from scipy.sparse import csr_array

from midway.cards.runtime.phrase import Card
from midway.games.common.ai.features import Features, traits_of
from midway.games.common.ai.network import ALL, HEADS, OWN, SHARPEST, Weights
from midway.games.common.ai.vector import WIDTH, ZEROS
from midway.lab.training.lessons import Batch, Floats

LATER = [*OWN, *ALL, *HEADS]
LEAD_LOSS = 0.5  # beside the cross-entropy of the chances
FORGETTING = 0.15  # of a card's words in each step, so that no word stands for one card
DECAY = 0.03
AVERAGING = 0.995  # the weights that play are a running mean of those that learn
DIGITS = 4


class Learner:
    """`table` has a row for each of `names`, and `spelling` adds those up to a batch's columns."""

    def __init__(
        self, weights: Weights, features: Features[Any], cards: Sequence[Card], seed: int
    ) -> None:
        columns = [{fact: 1.0} for fact in features.inputs.facts]
        columns += [traits_of(card, sort) for sort in features.inputs.sorts for card in cards]
        used = [name for column in columns for name in column]
        self.names = list(dict.fromkeys([*LATER, *used, *weights]))
        place = {name: at for at, name in enumerate(self.names)}
        shares = np.array([share for column in columns for share in column.values()], np.float32)
        starts = np.cumsum([0, *map(len, columns)])
        self.spelling = csr_array(
            (shares, [place[name] for name in used], starts), (len(columns), len(self.names))
        )
        self.is_word = np.ones(len(used), bool)
        self.is_word[starts[:-1]] = False
        self.table: Floats = np.array([weights.get(name, ZEROS) for name in self.names], np.float32)
        self.average = self.table.copy()
        self.momentum, self.power = np.zeros_like(self.table), np.zeros_like(self.table)
        self.steps = 0
        self.luck = np.random.default_rng(seed)

    def scatter(self, batches: Sequence[Batch]) -> None:
        """Random weights to start from, but none for what the games have not shown yet."""
        seen = sum(abs(batch.rows).sum(axis=0) for batch in batches) @ self.spelling > 0
        spread = np.where(seen, 0.15, 0.0)
        spread[: len(LATER)] = [0.1] * 2 * WIDTH + [0.01] * len(HEADS)
        self.table[:] = self.average[:] = self.luck.normal(size=self.table.shape) * spread[:, None]

    def weights(self) -> Weights:
        rows = self.average.astype(float).round(DIGITS)
        return {name: row.tolist() for name, row in zip(self.names, rows, strict=True) if row.any()}

    def learn(self, batch: Batch, rate: float) -> float:
        """One step. Returns the loss before it."""
        spelling = self.spelling.copy()
        kept = (self.luck.random(len(self.is_word)) > FORGETTING) / (1 - FORGETTING)
        spelling.data *= np.where(self.is_word, kept, 1)
        loss, gradient = descent(self.table, spelling, batch)
        self.steps += 1
        self.momentum += 0.1 * (gradient - self.momentum)
        self.power += 0.002 * (gradient * gradient - self.power)
        pace = np.sqrt(self.power / (1 - 0.998**self.steps)) + 1e-6
        self.table -= rate * (self.momentum / pace + DECAY * self.table * (self.power > 0))
        self.average += max(1 - AVERAGING, 10 / (self.steps + 10)) * (self.table - self.average)
        return loss


def descent(table: Floats, spelling: csr_array, batch: Batch) -> tuple[float, Floats]:
    """The mean loss, and its gradient."""
    own, shared = table[:WIDTH], table[WIDTH : 2 * WIDTH]
    bias, heads = table[2 * WIDTH], table[2 * WIDTH + 1 : len(LATER)]
    positions, players = batch.scores.shape
    ends = np.cumsum(batch.sizes)
    seats, count = ends - batch.sizes, ends[-1]
    shares = np.ones(count, np.float32)
    by_seat = csr_array((shares.copy(), np.arange(count), np.r_[0, ends]))
    shares[seats] = 2 - batch.sizes
    pooling = csr_array((shares, by_seat.indices, by_seat.indptr))

    units = batch.rows @ (spelling @ table)
    bases = units[seats]
    units += np.repeat(bases, batch.sizes, axis=0)
    units[seats] = bases
    np.maximum(units, 0, out=units)
    summaries = (pooling @ units).reshape(positions, players, WIDTH)
    means = summaries.mean(axis=1)
    hidden = np.maximum(_times(summaries, own) + (means @ shared + bias)[:, None], 0)
    gains, sharpness, edges = np.moveaxis(_times(hidden, heads.T), 2, 0)
    leads = _centred(batch.scores + gains)
    sharpness = sharpness.mean(axis=1, keepdims=True)
    slopes = np.exp(np.minimum(sharpness, SHARPEST))
    logits = slopes * leads + edges
    logits -= logits.max(axis=1, keepdims=True)
    logits -= np.log(np.exp(logits).sum(axis=1, keepdims=True))
    misses = leads - batch.leads
    clipped = np.clip(misses, -1, 1)  # Huber's loss
    loss = (LEAD_LOSS * clipped * (misses - clipped / 2) - batch.chances * logits).sum()

    d_logits = np.exp(logits) - batch.chances
    d_gains = _centred(slopes * d_logits + LEAD_LOSS * clipped)
    d_sharpness = (d_logits * leads).mean(axis=1, keepdims=True) * slopes * (sharpness < SHARPEST)
    d_heads = np.stack(np.broadcast_arrays(d_gains, d_sharpness, d_logits), axis=2) / positions
    d_hidden = _times(d_heads, heads) * (hidden > 0)
    d_shared = d_hidden.sum(axis=1)
    d_summaries = _times(d_hidden, own.T) + (d_shared @ shared.T / players)[:, None]
    d_units = pooling.T @ d_summaries.reshape(-1, WIDTH)
    d_units *= units > 0
    d_units[seats] = by_seat @ d_units
    gradient: Floats = spelling.T @ (batch.rows.T @ d_units)
    gradient[: len(LATER)] = np.vstack(
        [
            summaries.reshape(-1, WIDTH).T @ d_hidden.reshape(-1, WIDTH),
            means.T @ d_shared,
            d_shared.sum(axis=0),
            d_heads.reshape(-1, len(heads)).T @ hidden.reshape(-1, WIDTH),
        ]
    )
    return float(loss) / positions, gradient


def _times(stack: Floats, matrix: Floats) -> Floats:
    """As one product, which is many times quicker than one for each position."""
    return (stack.reshape(-1, len(matrix)) @ matrix).reshape(*stack.shape[:2], -1)


def _centred(numbers: Floats) -> Floats:
    centred: Floats = numbers - numbers.mean(axis=1, keepdims=True)
    return centred
