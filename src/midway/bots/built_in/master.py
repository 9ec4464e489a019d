"""The bot that searches with the learned value."""

from __future__ import annotations

from pathlib import Path
from typing import Any, final

from midway.bots.built_in.expert import decide_by
from midway.bots.built_in.greedy import Bot, evaluation_of
from midway.bots.built_in.learned import LEAD, Learned
from midway.bots.built_in.search import Budget
from midway.engine.generator import Generator
from midway.engine.state import Game, State
from midway.games.common.ai.evaluation import Evaluation
from midway.games.common.ai.network import Network


@final
class MasterBot(Bot):
    """With the weights in that `file`, or else those that come with the game."""

    def __init__(self, generator: Generator, budget: Budget, file: Path | None) -> None:
        super().__init__(generator)
        self.budget = budget
        self.file = file

    def check(self, game: Game[Any]) -> None:
        _network_of(game, self.file)

    def decide(self, state: State) -> int:
        evaluation = learned_for(state, self.generator, LEAD, self.file)
        return decide_by(evaluation, state, self.budget, self.generator)


def learned_for(
    state: State, luck: Generator, keenness: float = 0.0, file: Path | None = None
) -> Evaluation[Any]:
    """For a game that has no learned value, it is the hand-written one."""
    network, thumb = _network_of(state.game, file), evaluation_of(state)
    if network is None:
        return thumb
    return Learned(network, thumb, state.players, luck.split(), keenness)


def _network_of(game: Game[Any], file: Path | None) -> Network | None:
    from midway.bots.weights import network_of  # which imports pydantic, and is seldom wanted

    return network_of(game, file)
