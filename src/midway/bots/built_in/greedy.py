"""The bots that do not search."""

from __future__ import annotations

import math
from typing import Any, Final, TypeVar, final

from midway.engine.budget import Meter
from midway.engine.generator import Generator
from midway.engine.state import Game, State
from midway.games import spec_of
from midway.games.common.ai.evaluation import Evaluation
from midway.support.errors import SetupError
from midway.support.native import mypyc_attr

S = TypeVar("S", bound=State)

LOOKING_STEPS: Final = 1_000_000  # for a decision's look-ahead


def evaluation_of(state: State) -> Evaluation[Any]:
    """The one that its game comes with."""
    return spec_of(state.game.name).evaluation


def imagine(state: S, luck: Generator, seconds: float = math.inf) -> S:
    """A world dealt from the asked seat's knowledge, with the budget for looking ahead in it."""
    world = state.redealt(state.asked, luck.split())
    world.meter = Meter(LOOKING_STEPS, state.meter, seconds)
    return world


def check_asked(state: State) -> None:
    if state.asked < 0:
        over = state.result is not None
        raise SetupError("The game is over." if over else "It is for chance to answer now.")


@mypyc_attr(serializable=True)
class Bot:
    def __init__(self, generator: Generator) -> None:
        self.generator = generator

    def check(self, game: Game[Any]) -> None:
        """Raises SetupError if it cannot play that game."""

    def choose(self, state: State) -> int:
        check_asked(state)
        return state.legal[0] if len(state.legal) == 1 else self.decide(state)

    def decide(self, state: State) -> int:
        raise NotImplementedError

    def any_of(self, actions: list[int]) -> int:
        return actions[self.generator.below(len(actions))]


@final
class RandomBot(Bot):
    def decide(self, state: State) -> int:
        return self.any_of(state.legal)


@final
class GreedyBot(Bot):
    """Takes the action that the game rates best, in a world dealt from its own knowledge.

    In `slips` of a hundred decisions it settles for any of the better half instead, or for either
    of two.
    """

    def __init__(self, generator: Generator, slips: int) -> None:
        super().__init__(generator)
        self.slips = slips

    def decide(self, state: State) -> int:
        world = imagine(state, self.generator)
        ratings = evaluation_of(world).advise(world)
        ranked = sorted(ratings, reverse=True)
        slipped = self.generator.below(100) < self.slips
        good_enough = ranked[max(1, (len(ranked) - 1) // 2)] if slipped else ranked[0]
        return self.any_of([a for at, a in enumerate(world.legal) if ratings[at] >= good_enough])
