"""The Gymnasium vector environment: many games, stepped and observed in compiled code."""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from gymnasium.spaces import Discrete
from gymnasium.utils.seeding import np_random
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from midway.bots.built_in.practice import Episode, mask_all, step_all
from midway.engine.state import State, whole
from midway.envs.observer import Numbers, check_settings, observer_of
from midway.envs.opponents import Opponents, check_opponents, new_episode
from midway.envs.rendering import RENDER_MODES, rendered
from midway.envs.single_agent import take_step
from midway.games import spec_of
from midway.support.errors import IllegalAction, SetupError

MOST_GAMES = 65_536

Flags = NDArray[np.bool_]


class MidwayVector(VectorEnv):  # type: ignore[misc]
    """It plays the very games that `SyncVectorEnv` would over `MidwayGym`, from the same seed."""

    def __init__(
        self,
        game: str,
        num_envs: int = 1,
        players: int = 2,
        opponents: Opponents = "normal",
        pack: str | os.PathLike[str] | None = None,
        options: Mapping[str, object] | None = None,
        render_mode: str | None = None,
        reward: str = "win",
        strict: bool = False,
        rules: int | None = None,
        observation: str = "compact",
        add: Sequence[str | os.PathLike[str]] | None = None,
    ) -> None:
        check_settings(reward, render_mode)
        self.num_envs = whole(num_envs) or 0
        if not 1 <= self.num_envs <= MOST_GAMES:
            raise SetupError(
                f"num_envs is a whole number from 1 to {MOST_GAMES:,}, not {num_envs!r}."
            )
        self.metadata = {
            "render_modes": RENDER_MODES,
            "render_fps": 1,
            "autoreset_mode": AutoresetMode.NEXT_STEP,
        }
        self.render_mode = render_mode
        self._reward, self._strict, self._opponents = reward, strict, opponents
        spec = spec_of(game)
        self._game = spec.load(players, spec.pack(pack, add), options, rules)
        check_opponents(opponents, self._game)
        self._observer = observer_of(self._game, observation)
        self.single_observation_space = self._observer.space()
        self.single_action_space = Discrete(self._game.num_actions)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self._luck = [np.random.default_rng() for _ in range(self.num_envs)]
        self._episodes: list[Episode] = []
        self._seats = np.zeros(self.num_envs, int)

    @property
    def game_states(self) -> list[State]:
        """The engine's own states, secrets and all."""
        return [episode.state for episode in self._begun()]

    def action_masks(self) -> Flags:
        masks = bytearray(self.num_envs * self._game.num_actions)
        mask_all(self._begun(), self._game.num_actions, masks)
        return np.frombuffer(masks, np.bool_).reshape(self.num_envs, -1)

    def reset(
        self, *, seed: Any = None, options: Mapping[str, Any] | None = None
    ) -> tuple[Numbers, dict[str, Any]]:
        seeds: Any = [seed] * self.num_envs if seed is None else seed
        if (first := whole(seed)) is not None:
            super().reset(seed=first)
            seeds = range(first, first + self.num_envs)
        if np.shape(seeds) != (self.num_envs,) or any(
            each is not None and whole(each) is None for each in seeds
        ):
            raise SetupError(f"seed is a whole number, or a list of {self.num_envs}.")
        wanted = (options or {}).get("reset_mask", [True] * self.num_envs)
        if np.shape(wanted) != (self.num_envs,) or not (self._episodes or all(wanted)):
            raise SetupError(
                f"reset_mask is {self.num_envs} flags, and all are set at the first reset."
            )
        episodes: Sequence[Episode | None] = self._episodes or [None for _ in wanted]
        self._episodes = [
            self._start(place, seeds[place]) if wanted[place] or episode is None else episode
            for place, episode in enumerate(episodes)
        ]
        return self._shown({})

    def step(
        self, actions: Any
    ) -> tuple[Numbers, NDArray[np.float64], Flags, Flags, dict[str, Any]]:
        episodes, chosen = self._begun(), np.asarray(actions)
        if chosen.shape != (self.num_envs,) or chosen.dtype.kind not in "iu":
            raise SetupError(f"step takes {self.num_envs} whole numbers, not {actions!r:.60}.")
        numbers = chosen.tolist()
        if self._strict:
            self._check(numbers)
        rewards, ended = np.zeros(self.num_envs), np.zeros(self.num_envs, bool)
        info: dict[str, Any] = {}
        for place in step_all(episodes, numbers):
            if episodes[place].over:
                episodes[place] = self._start(place, None)
                continue
            rewards[place], fault = take_step(episodes[place], numbers[place], self._reward, False)
            ended[place] = True
            if fault:
                self._add_info(info, {"illegal_action": fault}, place)
        observations, info = self._shown(info)
        return observations, rewards, ended, np.zeros(self.num_envs, bool), info

    def render(self) -> tuple[Any, ...]:
        return tuple(rendered(each.state, each.seat, self.render_mode) for each in self._begun())

    def _check(self, actions: list[int]) -> None:
        """Before any game moves, so that the error leaves them all as they were."""
        for place, episode in enumerate(self._episodes):
            if episode.state.result is None and actions[place] not in episode.state.legal:
                raise IllegalAction(f"{actions[place]} is not a legal action in game {place} now.")

    def _start(self, place: int, seed: Any) -> Episode:
        if seed is not None:
            self._luck[place] = np_random(int(seed))[0]
        episode = new_episode(self._game, self._opponents, self._luck[place])
        self._seats[place] = episode.seat
        return episode

    def _begun(self) -> list[Episode]:
        if not self._episodes:
            raise SetupError("Call reset() first.")
        return self._episodes

    def _shown(self, info: dict[str, Any]) -> tuple[Numbers, dict[str, Any]]:
        if self.render_mode == "human":
            self.render()
        for key, values in (
            ("seat", self._seats.copy()),
            ("action_mask", self.action_masks().view(np.int8)),
        ):
            info |= {key: values, f"_{key}": np.ones(self.num_envs, bool)}
        return self._observer.of_all(self._episodes), info
