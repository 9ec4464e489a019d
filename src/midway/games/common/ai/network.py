"""The learned value: from a description of a position to each seat's chance of winning.

docs/bots.md draws it. `lab/training/learner.py` does the same sums in NumPy, and their gradients.
"""

from __future__ import annotations

import math
from typing import Any, Final, final

from midway.cards.runtime.phrase import Card, CardState
from midway.games.common.ai.features import Features, Sketch, traits_of
from midway.games.common.ai.vector import ZERO, ZEROS, Vector

# By name: a fact, a sort of thing, a word on a thing's card, or a row of a later layer.
Weights = dict[str, list[float]]

OWN: Final = [f"own {unit}" for unit in range(len(ZEROS))]
ALL: Final = [f"all {unit}" for unit in range(len(ZEROS))]
HEADS: Final = ["bias", "gain", "sharpness", "edge"]
SHARPEST: Final = 4.0


@final
class Network:
    """Weights laid out for one pack. What they have no name for counts for nothing."""

    def __init__(self, weights: Weights, features: Features[Any], cards: tuple[Card, ...]) -> None:
        self.weights = weights
        self.features = features
        self.cards = cards
        self.facts: Final = self.rows(features.inputs.facts)
        self.things: Final[list[Vector | None]] = [None] * (len(features.inputs.sorts) * len(cards))
        self.own: Final = self.rows(OWN)
        self.all: Final = self.rows(ALL)
        self.bias, self.gain, self.sharpness, self.edge = self.rows(HEADS)

    def rows(self, names: list[str]) -> list[Vector]:
        return [Vector(self.weights.get(name, ZEROS)) for name in names]

    def thing(self, sort: int, card: int) -> Vector:
        row = self.things[sort * len(self.cards) + card]
        if row is None:
            row = Vector(ZEROS)
            traits = traits_of(self.cards[card], self.features.inputs.sorts[sort])
            for name, share in traits.items():
                row.add(Vector(self.weights.get(name, ZEROS)), share)
            self.things[sort * len(self.cards) + card] = row
        return row


@final
class Prospect:
    """What the network makes of one seat."""

    def __init__(self) -> None:
        self.summary: Final = Vector(ZEROS)
        self.lead = 0.0  # at the end, over the mean of all the seats
        self.chance = 0.0


@final
class Judge(Sketch):
    """Runs a network as a position is described to it. It is for one thread."""

    def __init__(self, network: Network, players: int) -> None:
        self.network: Final = network
        self.prospects: Final = [Prospect() for _ in range(players)]
        self.base: Final = Vector(ZEROS)  # the facts of the seat
        self.open: Final = Vector(ZEROS)  # and those together with the latest thing's
        self.shared: Final = Vector(ZEROS)
        self.seats = 0
        self.things = 0
        self.facts = 0

    def judge(self, state: CardState, daring: bool = False) -> list[Prospect]:
        """By seat. They are good until the next call."""
        self.seats = self.facts = 0
        if state.result is None:
            self.network.features.describe(state, daring, self)
            self.close_seat()
            self.conclude()
            state.ponder(self.facts + 64 * self.seats)
        else:
            winners = state.result.winners
            for seat, prospect in enumerate(self.prospects):
                prospect.lead = self.network.features.score(state, seat)
                prospect.chance = 1 / len(winners) if seat in winners else 0.0
            self.centre()
        return self.prospects

    def seat(self, score: float) -> None:
        if self.seats:
            self.close_seat()
        prospect = self.prospects[self.seats]
        prospect.lead = score
        prospect.summary.assign(ZERO)
        self.open.assign(self.network.facts[0])
        self.seats += 1
        self.things = 0

    def thing(self, sort: int, card: int) -> None:
        self.close_thing()
        self.things += 1
        self.open.assign(self.base)
        self.open.add(self.network.thing(sort, card), 1.0)

    def put(self, fact: int, amount: float) -> None:
        if amount:
            self.facts += 1
            self.open.add(self.network.facts[fact], amount)

    def close_thing(self) -> None:
        if self.things:
            self.open.rectify()
            self.prospects[self.seats - 1].summary.add(self.open, 1.0)
        else:
            self.base.assign(self.open)

    def close_seat(self) -> None:
        """A thing counts by the difference that it makes, so one without weights makes none."""
        self.close_thing()
        self.base.rectify()
        self.prospects[self.seats - 1].summary.add(self.base, 1.0 - self.things)

    def conclude(self) -> None:
        network, share = self.network, 1 / self.seats
        self.base.assign(ZERO)
        for prospect in self.prospects:
            self.base.add(prospect.summary, share)
        self.shared.assign(network.bias)
        self.base.feed(network.all, self.shared)
        sharpness = 0.0
        for prospect in self.prospects:
            self.open.assign(self.shared)
            prospect.summary.feed(network.own, self.open)
            self.open.rectify()
            prospect.lead += self.open.dot(network.gain)
            prospect.chance = self.open.dot(network.edge)
            sharpness += share * self.open.dot(network.sharpness)
        self.centre()
        slope, best, total = math.exp(min(SHARPEST, sharpness)), -math.inf, 0.0
        for prospect in self.prospects:
            prospect.chance += slope * prospect.lead
            best = max(best, prospect.chance)
        for prospect in self.prospects:
            prospect.chance = math.exp(prospect.chance - best)
            total += prospect.chance
        for prospect in self.prospects:
            prospect.chance /= total

    def centre(self) -> None:
        mean = 0.0
        for prospect in self.prospects:
            mean += prospect.lead / len(self.prospects)
        for prospect in self.prospects:
            prospect.lead -= mean
