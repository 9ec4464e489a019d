"""Environments for research. Importing this registers them with PettingZoo and Gymnasium."""

from __future__ import annotations

import os
from collections.abc import Mapping

from midway.games import REGISTRY
from midway.support.errors import extra

with extra("research"):
    import gymnasium
    import pettingzoo

from midway.envs.multi_agent import MidwayAEC
from midway.envs.observer import observe
from midway.envs.single_agent import MidwayGym

__all__ = ["aec", "gym", "observe"]

VERSION = 0  # raised when rules, observations or rewards change


def aec(
    game: str,
    players: int = 2,
    pack: str | os.PathLike[str] | None = None,
    options: Mapping[str, object] | None = None,
    render_mode: str | None = None,
    *,
    reward: str = "win",
    strict: bool = False,
) -> MidwayAEC:
    """A PettingZoo AEC environment, with an agent in every seat."""
    return MidwayAEC(game, players, pack, options, render_mode, reward, strict)


def gym(
    game: str,
    players: int = 2,
    opponents: str = "normal",
    pack: str | os.PathLike[str] | None = None,
    options: Mapping[str, object] | None = None,
    render_mode: str | None = None,
    *,
    reward: str = "win",
    strict: bool = False,
) -> MidwayGym:
    """A Gymnasium environment, with bots in the other seats."""
    env = MidwayGym(game, players, opponents, pack, options, render_mode, reward, strict)
    settings = {"players": players, "opponents": opponents, "pack": pack, "options": options}
    settings |= {"game": game, "render_mode": render_mode, "reward": reward, "strict": strict}
    env.spec = gymnasium.envs.registration.EnvSpec(_id(game), _GYM, kwargs=settings)
    return env


_GYM = "midway.envs.single_agent:MidwayGym"


def _id(game: str) -> str:
    return f"midway/{game.replace('-', '_')}-v{VERSION}"


for _game in REGISTRY:
    pettingzoo.register("aec", _id(_game), aec, kwargs={"game": _game})
    gymnasium.register(_id(_game), _GYM, kwargs={"game": _game})
