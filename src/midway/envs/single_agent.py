"""The Gymnasium environment: one learner, and bots in the other seats."""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from midway.bots.built_in.practice import Episode
from midway.engine.state import State
from midway.envs.observer import Numbers, check_settings, observer_of, rewards_of
from midway.envs.opponents import Opponents, check_opponents, new_episode
from midway.envs.rendering import RENDER_MODES, rendered
from midway.games import spec_of
from midway.games.common.ai.compact import Row
from midway.support.errors import IllegalAction, SetupError


class MidwayGym(gymnasium.Env):  # type: ignore[misc]
    metadata = {"render_modes": RENDER_MODES, "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        game: str,
        players: int = 2,
        opponents: Opponents = "normal",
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
        self.render_mode = render_mode
        self._reward, self._strict, self._opponents = reward, strict, opponents
        spec = spec_of(game)
        self._game = spec.load(players, spec.pack(pack, add), options, rules)
        check_opponents(opponents, self._game)
        self._episode: Episode | None = None
        self._observer = observer_of(self._game, observation)
        self.observation_space = self._observer.space()
        self.action_space = gymnasium.spaces.Discrete(self._game.num_actions)

    @property
    def game_state(self) -> State:
        """The engine's own state, secrets and all."""
        return self._begun().state

    def action_masks(self) -> NDArray[np.bool_]:
        mask = bytearray(self._game.num_actions)
        self._begun().mask(Row(mask, 0))
        return np.frombuffer(mask, np.bool_)

    def reset(
        self, *, seed: int | None = None, options: Any = None
    ) -> tuple[Numbers, dict[str, Any]]:
        super().reset(seed=seed)
        self._episode = new_episode(self._game, self._opponents, self.np_random)
        return self._shown()

    def step(self, action: Any) -> tuple[Numbers, float, bool, bool, dict[str, Any]]:
        episode = self._begun()
        if episode.over:
            raise SetupError("The episode is over. Call reset().")
        if isinstance(action, np.ndarray) and action.size == 1:
            action = action.item()  # a batch of one, as a policy gives it
        reward, fault = take_step(episode, action, self._reward, self._strict)
        numbers, info = self._shown()
        return (
            numbers,
            reward,
            episode.over,
            False,
            info | ({"illegal_action": fault} if fault else {}),
        )

    def render(self) -> Any:
        return rendered(self.game_state, self._begun().seat, self.render_mode)

    def _begun(self) -> Episode:
        if self._episode is None:
            raise SetupError("Call reset() first.")
        return self._episode

    def _shown(self) -> tuple[Numbers, dict[str, Any]]:
        if self.render_mode == "human":
            self.render()
        seat = self._begun().seat
        info = {"seat": seat, "action_mask": self.action_masks().view(np.int8)}
        return self._observer.numbers(self.game_state, seat), info


def take_step(episode: Episode, action: Any, reward: str, strict: bool) -> tuple[float, str]:
    """Returns the reward, and what was wrong with the action."""
    state = episode.state
    try:
        if state.result is None:
            state.apply(action)
    except IllegalAction as error:
        if strict:
            raise
        episode.over = True
        return -1.0, str(error)
    episode.play_the_others()
    episode.over = state.result is not None
    return 0.0 if state.result is None else rewards_of(state.result, reward)[episode.seat], ""
