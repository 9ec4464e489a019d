"""The bot that searches."""

from __future__ import annotations

from typing import final

from midway.bots.built_in.greedy import Bot, evaluation_of, imagine
from midway.bots.built_in.search import Budget, search
from midway.engine.generator import Generator
from midway.engine.state import State


@final
class ExpertBot(Bot):
    def __init__(self, generator: Generator, budget: Budget) -> None:
        super().__init__(generator)
        self.budget = budget

    def decide(self, state: State) -> int:
        evaluation = evaluation_of(state)
        stakes = evaluation.stakes(state)
        if not stakes:
            return evaluation.best(imagine(state, self.generator))
        playouts = max(1, round(stakes * (self.budget.playouts or evaluation.playouts())))
        budget = Budget(playouts, stakes * self.budget.seconds)
        return search(state, evaluation, budget, self.generator)[0].action
