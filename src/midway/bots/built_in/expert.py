"""The bot that searches."""

from __future__ import annotations

from typing import Any, final

from midway.bots.built_in.greedy import Bot, evaluation_of, imagine
from midway.bots.built_in.search import Budget, search
from midway.engine.generator import Generator
from midway.engine.state import State
from midway.games.common.ai.evaluation import Evaluation


@final
class ExpertBot(Bot):
    def __init__(self, generator: Generator, budget: Budget) -> None:
        super().__init__(generator)
        self.budget = budget

    def decide(self, state: State) -> int:
        return decide_by(evaluation_of(state), state, self.budget, self.generator)


def decide_by(evaluation: Evaluation[Any], state: State, budget: Budget, luck: Generator) -> int:
    stakes = evaluation.stakes(state)
    if not stakes:
        return evaluation.best(imagine(state, luck))
    playouts = max(1, round(stakes * (budget.playouts or evaluation.playouts())))
    return search(state, evaluation, Budget(playouts, stakes * budget.seconds), luck)[0].action
