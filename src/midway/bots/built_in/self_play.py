"""A game that the learned value plays against itself, taken down for it to learn from."""

from __future__ import annotations

from typing import Final, final

from midway.bots.built_in.greedy import evaluation_of, imagine
from midway.bots.built_in.learned import LEAD, Learned
from midway.cards.runtime.phrase import CardState
from midway.engine.generator import Generator
from midway.games.common.ai.features import Sketch
from midway.games.common.ai.network import Network

MOST_POSITIONS: Final = 2000  # of one game
RETRIES: Final = 5  # of each move that luck had a part in


@final
class Tape(Sketch):
    """Descriptions as the rows of a sparse matrix. Its columns are the facts, then the things."""

    def __init__(self, network: Network) -> None:
        self.first_thing = len(network.facts)
        self.kinds = len(network.cards)
        self.columns: list[int] = []
        self.amounts: list[float] = []
        self.rows: list[int] = []  # where each begins in those
        self.seats: list[int] = []  # which of the rows are seats'
        # For each of those:
        self.scores: list[float] = []
        self.targets: list[float] = []  # two: its chance, and its lead at the end

    def seat(self, score: float) -> None:
        self.seats.append(len(self.rows))
        self.scores.append(score)
        self.rows.append(len(self.columns))
        self.put(0, 1.0)

    def thing(self, sort: int, card: int) -> None:
        self.rows.append(len(self.columns))
        self.put(self.first_thing + sort * self.kinds + card, 1.0)

    def put(self, fact: int, amount: float) -> None:
        if amount:
            self.columns.append(fact)
            self.amounts.append(amount)


@final
class Stretch:
    """A position as the network saw it, and what came between it and the next."""

    def __init__(self, estimates: list[float]) -> None:
        self.estimates = estimates
        self.luck = [0.0] * len(estimates)
        self.guessed = False


@final
class SelfPlay:
    """In `hasty` of a hundred decisions it follows the rules of thumb, and in `wild` it guesses."""

    def __init__(self, network: Network, hasty: int, wild: int, trace: float) -> None:
        self.network = network
        self.tape = Tape(network)
        self.hasty = hasty
        self.wild = wild
        self.trace = trace  # the lambda of TD(lambda)

    def play(self, state: CardState, luck: Generator) -> None:
        learned = Learned(self.network, evaluation_of(state), state.players, luck, LEAD)
        stretches = [Stretch(estimates_of(learned, state))]  # the first is not taken down
        while state.result is None and len(stretches) < MOST_POSITIONS:
            settled = learned.settled(state)
            if settled:
                stretches.append(self.take_down(learned, state, False))
            action = self.choose(learned, state, luck)
            if luck.below(100) < self.wild and not learned.features.is_routine(state):
                guess = state.legal[luck.below(len(state.legal))]
                stretches[-1].guessed = stretches[-1].guessed or guess != action
                action = guess
            if settled and learned.features.is_gamble(state, action):
                stretches.append(self.take_down(learned, state, True))
            before = state.copy()
            state.apply(action)
            if state.generator.counter != before.generator.counter:
                weigh_luck(learned, before, action, state, stretches[-1].luck)
        self.look_back(stretches[1:], estimates_of(learned, state))

    def choose(self, learned: Learned, state: CardState, luck: Generator) -> int:
        if len(state.legal) == 1:
            return state.legal[0]
        world = imagine(state, luck)
        if luck.below(100) < self.hasty:
            return learned.thumb.playout_move(world, luck)
        return learned.pick(world, world.legal, learned.features.depth(world), luck)

    def take_down(self, learned: Learned, state: CardState, daring: bool) -> Stretch:
        learned.features.describe(state, daring, self.tape)
        return Stretch(estimates_of(learned, state, daring))

    def look_back(self, stretches: list[Stretch], later: list[float]) -> None:
        """The targets are lambda-returns, less luck. What follows a guess says nothing."""
        for stretch in reversed(stretches):
            for at, estimate in enumerate(stretch.estimates):
                target = estimate if stretch.guessed else later[at] - stretch.luck[at]
                stretch.estimates[at] = target
                later[at] = self.trace * target + (1 - self.trace) * estimate
        for stretch in stretches:
            self.tape.targets += stretch.estimates


def estimates_of(learned: Learned, state: CardState, daring: bool = False) -> list[float]:
    estimates: list[float] = []
    for prospect in learned.judge.judge(state, daring):
        estimates.append(prospect.chance)
        estimates.append(prospect.lead)
    return estimates


def weigh_luck(
    learned: Learned, before: CardState, action: int, after: CardState, luck: list[float]
) -> None:
    """Add how much better the action came out than it does with other dice and draws.

    That is nothing on average, so taking it off a target leaves the truth and much less noise.
    """
    for retry in range(RETRIES + 1):
        state = before.copy() if retry else after.copy()
        state.generator = learned.luck.split()
        if retry:
            state.apply(action)
        learned.settle(state, 0, 0, learned.luck)
        share = (0.0 if retry else 1.0) - 1 / (RETRIES + 1)
        for at, estimate in enumerate(estimates_of(learned, state)):
            luck[at] += share * estimate
