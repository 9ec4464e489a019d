"""Environments for research. Importing this registers them with PettingZoo and Gymnasium."""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence
from typing import Any

from midway.games import REGISTRY, spec_of
from midway.support.errors import extra

with extra("research"):
    import gymnasium
    import pettingzoo

from midway.envs.batched import MidwayVector
from midway.envs.multi_agent import MidwayAEC
from midway.envs.observer import observe
from midway.envs.opponents import Opponents
from midway.envs.single_agent import MidwayGym

__all__ = ["aec", "gym", "observe", "vector"]


def aec(
    game: str,
    players: int = 2,
    pack: str | os.PathLike[str] | None = None,
    options: Mapping[str, object] | None = None,
    render_mode: str | None = None,
    *,
    reward: str = "win",
    strict: bool = False,
    observation: str = "full",
    add: Sequence[str | os.PathLike[str]] | None = None,
) -> MidwayAEC:
    """A PettingZoo AEC environment, with an agent in every seat."""
    return MidwayAEC(
        game, players, pack, options, render_mode, reward, strict, None, observation, add
    )


def gym(
    game: str,
    players: int = 2,
    opponents: Opponents = "normal",
    pack: str | os.PathLike[str] | None = None,
    options: Mapping[str, object] | None = None,
    render_mode: str | None = None,
    *,
    reward: str = "win",
    strict: bool = False,
    observation: str = "full",
    add: Sequence[str | os.PathLike[str]] | None = None,
) -> MidwayGym:
    """A Gymnasium environment, with bots in the other seats."""
    settings: dict[str, Any] = {"game": game, "players": players, "opponents": opponents}
    settings |= {"pack": pack, "options": options, "render_mode": render_mode, "reward": reward}
    settings |= {"strict": strict, "observation": observation, "add": add}
    env = MidwayGym(**settings)
    latest = _id(game, spec_of(game).rules, observation)
    env.spec = gymnasium.envs.registration.EnvSpec(latest, _GYM, kwargs=settings)
    return env


def vector(
    game: str,
    num_envs: int,
    players: int = 2,
    opponents: Opponents = "normal",
    pack: str | os.PathLike[str] | None = None,
    options: Mapping[str, object] | None = None,
    render_mode: str | None = None,
    *,
    reward: str = "win",
    strict: bool = False,
    observation: str = "compact",
    add: Sequence[str | os.PathLike[str]] | None = None,
) -> MidwayVector:
    """So many of `gym`'s games as one Gymnasium vector environment."""
    return MidwayVector(
        game,
        num_envs,
        players,
        opponents,
        pack,
        options,
        render_mode,
        reward,
        strict,
        None,
        observation,
        add,
    )


_GYM = "midway.envs.single_agent:MidwayGym"
_VECTOR = "midway.envs.batched:MidwayVector"


def _id(game: str, rules: int, observation: str) -> str:
    layout = "" if observation == "full" else f"_{observation}"
    return f"midway/{game.replace('-', '_')}{layout}-v{rules - 1}"


# An id keeps its rules and its layout, so that results under it stay comparable.
for _game in REGISTRY:
    for _rules in range(1, spec_of(_game).rules + 1):
        for _layout, _batched in (("full", None), ("compact", _VECTOR)):
            _name = _id(_game, _rules, _layout)
            _settings = {"game": _game, "rules": _rules, "observation": _layout}
            pettingzoo.register("aec", _name, MidwayAEC, kwargs=_settings)
            gymnasium.register(_name, _GYM, vector_entry_point=_batched, kwargs=_settings)
