"""The Gymnasium environment: one learner, and bots in the other seats."""

from __future__ import annotations

import os
from collections.abc import Mapping
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from midway.bots import bot
from midway.engine.state import State
from midway.envs.observer import (
    BOUND,
    RENDER_MODES,
    check_settings,
    observer_of,
    rendered,
    rewards_of,
)
from midway.games import spec_of
from midway.support.errors import IllegalAction, SetupError

Numbers = NDArray[np.float32]


class MidwayGym(gymnasium.Env):  # type: ignore[misc]
    metadata = {"render_modes": RENDER_MODES, "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        game: str,
        players: int = 2,
        opponents: str = "normal",
        pack: str | os.PathLike[str] | None = None,
        options: Mapping[str, object] | None = None,
        render_mode: str | None = None,
        reward: str = "win",
        strict: bool = False,
        rules: int | None = None,
    ) -> None:
        check_settings(reward, render_mode)
        self.render_mode = render_mode
        self._reward, self._strict, self._opponents = reward, strict, opponents
        self._bot = bot(opponents)
        self._game = spec_of(game).load(players, pack, options, rules)
        self._state: State | None = None
        self._seat = 0
        self._over = True
        size = observer_of(self._game).size
        self.observation_space = gymnasium.spaces.Box(-BOUND, BOUND, (size,), np.float32)
        self.action_space = gymnasium.spaces.Discrete(self._game.num_actions)

    @property
    def game_state(self) -> State:
        """The engine's own state, secrets and all."""
        if self._state is None:
            raise SetupError("Call reset() first.")
        return self._state

    def action_masks(self) -> NDArray[np.bool_]:
        state = self.game_state
        mask = observer_of(self._game).mask(state, self._seat).view(np.bool_)
        # A game can end before the learner's first move. It must still take a step to be paid.
        mask[0] |= state.result is not None and not self._over
        return mask

    def reset(
        self, *, seed: int | None = None, options: Any = None
    ) -> tuple[Numbers, dict[str, Any]]:
        super().reset(seed=seed)
        deal, policy_rng = (int.from_bytes(self.np_random.bytes(16)) for _ in range(2))
        self._seat = int(self.np_random.integers(self._game.players))
        self._state, self._bot = self._game.start(deal), bot(self._opponents, policy_rng)
        self._over = False
        self._play_the_others()
        return self._shown()

    def step(self, action: Any) -> tuple[Numbers, float, bool, bool, dict[str, Any]]:
        state, reward, fault = self.game_state, 0.0, {}
        if self._over:
            raise SetupError("The episode is over. Call reset().")
        try:
            if state.result is None:
                state.apply(action)
        except IllegalAction as error:
            if self._strict:
                raise
            self._over, reward, fault = True, -1.0, {"illegal_action": str(error)}
        self._play_the_others()
        if state.result is not None:
            self._over, reward = True, rewards_of(state.result, self._reward)[self._seat]
        numbers, info = self._shown()
        return numbers, reward, self._over, False, info | fault

    def render(self) -> str | None:
        return rendered(self.game_state, self._seat, self.render_mode)

    def _play_the_others(self) -> None:
        state = self.game_state
        while state.result is None and state.asked != self._seat:
            state.apply(self._bot.choose(state))

    def _shown(self) -> tuple[Numbers, dict[str, Any]]:
        if self.render_mode == "human":
            self.render()
        info = {"seat": self._seat, "action_mask": self.action_masks().view(np.int8)}
        return observer_of(self._game).numbers(self.game_state, self._seat), info
