"""OpenSpiel's IS-MCTS on our games. Needs the `research` extra.

python examples/ismcts.py parkscape      # a game inside OpenSpiel, against random moves
midway arena parkscape --bots examples.ismcts:Searcher,normal,expert@0.04s --games 20
"""

import random
import sys
from time import perf_counter
from typing import Any

import numpy as np
import pyspiel
from open_spiel.python.algorithms import ismcts, mcts

import midway.envs.openspiel

SECONDS = 0.04


class TimedISMCTS(ismcts.ISMCTSBot):  # type: ignore[misc]
    """OpenSpiel's search, stopped by the clock instead of by a count."""

    def __init__(self, game: Any, seconds: float) -> None:
        rollouts = mcts.RandomRolloutEvaluator(n_rollouts=1)
        super().__init__(game, rollouts, uct_c=2.0, max_simulations=10**9)
        self.seconds = seconds

    def run_search(self, state: Any) -> Any:
        self.deadline = perf_counter() + self.seconds
        try:
            return super().run_search(state)
        except TimeoutError:
            return self.get_final_policy(state, self._root_node)

    def sample_root_state(self, state: Any) -> Any:
        if perf_counter() > self.deadline and self._root_node.total_visits > 0:
            raise TimeoutError
        return super().sample_root_state(state)


class Searcher:
    """The same search as a bot for `midway arena`."""

    def choose(self, state: Any) -> int:
        spiel = midway.envs.openspiel.wrap(state)
        return int(TimedISMCTS(spiel.get_game(), SECONDS).step(spiel))


def main(name: str = "danger-noodle") -> None:
    game = pyspiel.load_game(f"midway_{name.replace('-', '_')}(players=2)")
    state, searcher = game.new_initial_state(), TimedISMCTS(game, SECONDS)
    while not state.is_terminal():
        if state.is_chance_node():
            outcomes, odds = zip(*state.chance_outcomes(), strict=True)
            state.apply_action(np.random.choice(outcomes, p=odds))
        elif state.current_player() == 0:
            state.apply_action(searcher.step(state))
        else:
            state.apply_action(random.choice(state.legal_actions()))
    print(state.observation_string(0))
    print("Returns for IS-MCTS and for random:", state.returns())


if __name__ == "__main__":
    main(*sys.argv[1:])
