"""The PettingZoo environment."""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from midway.engine.generator import seeded
from midway.engine.state import State
from midway.envs.observer import check_settings, observer_of, rewards_of
from midway.envs.rendering import RENDER_MODES, rendered
from midway.games import spec_of
from midway.support.errors import IllegalAction, SetupError


class MidwayAEC(AECEnv):  # type: ignore[misc]
    """It checks moves itself, so it needs none of PettingZoo's wrappers, nor their cost."""

    def __init__(
        self,
        game: str,
        players: int = 2,
        pack: str | os.PathLike[str] | None = None,
        options: Mapping[str, object] | None = None,
        render_mode: str | None = None,
        reward: str = "win",
        strict: bool = False,
        rules: int | None = None,
        observation: str = "full",
        add: Sequence[str | os.PathLike[str]] | None = None,
    ) -> None:
        check_settings(reward, render_mode)
        self.metadata = {
            "name": f"midway_{game}".replace("-", "_"),
            "render_modes": RENDER_MODES,
            "is_parallelizable": False,
            "render_fps": 1,
        }
        self.render_mode = render_mode
        self._reward, self._strict = reward, strict
        spec = spec_of(game)
        self._game = spec.load(players, spec.pack(pack, add), options, rules)
        self._observer = observer_of(self._game, observation)
        self._luck = seeded(None)
        self._state: State | None = None
        self.possible_agents = [f"player_{seat}" for seat in range(self._game.players)]
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        actions = self._game.num_actions
        self.action_spaces = {agent: spaces.Discrete(actions) for agent in self._seats}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=self._observer.space(),
                action_mask=spaces.Box(0, 1, (actions,), np.int8),
            )
            for agent in self._seats
        }

    @property
    def game_state(self) -> State:
        """The engine's own state, secrets and all."""
        if self._state is None:
            raise SetupError("Call reset() first.")
        return self._state

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Discrete[np.int64]:
        return self.action_spaces[agent]

    def reset(self, seed: Any = None, options: Any = None) -> None:
        if seed is None:
            self._state = self._game.begin(self._luck.split(), False, None)
        else:
            self._state = self._game.start(seed)
            self._luck = seeded(seed).split()
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = self.rewards.copy()
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = self.terminations.copy()
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self.agent_selection = self.agents[0]
        self._move_on()

    def observe(self, agent: str) -> dict[str, Any]:
        seen = self._observer.observe(self.game_state, self._seats[agent])
        if self.terminations.get(agent, True):
            seen["action_mask"][:] = 0
        return seen

    def step(self, action: Any) -> None:
        state, agent = self.game_state, self.agent_selection
        if agent not in self.terminations:
            raise SetupError("The episode is over. Call reset().")
        if self.terminations[agent]:
            self._was_dead_step(action)
            return
        try:
            state.apply(action)
        except IllegalAction as error:
            if self._strict:
                raise
            self.infos[agent] = {"illegal_action": str(error)}
            self._finish([-1.0 if each == agent else 0.0 for each in self.agents])
        else:
            self._move_on()

    def render(self) -> Any:
        return rendered(self.game_state, None, self.render_mode)

    def close(self) -> None:
        pass

    def _move_on(self) -> None:
        state = self.game_state
        if state.result is None:
            self.agent_selection = self.possible_agents[state.asked]
        else:
            self._finish(rewards_of(state.result, self._reward))
        if self.render_mode == "human":
            self.render()

    def _finish(self, rewards: list[float]) -> None:
        """Nothing is paid before the end, so there are no earlier rewards to clear."""
        self.rewards = dict(zip(self.agents, rewards, strict=True))
        self._accumulate_rewards()
        self.terminations = dict.fromkeys(self.agents, True)
