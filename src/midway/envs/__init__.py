"""Environments for research. Importing this registers them with PettingZoo and Gymnasium."""

from __future__ import annotations

import os
from collections.abc import Mapping

from midway.games import REGISTRY, spec_of
from midway.support.errors import extra

with extra("research"):
    import gymnasium
    import pettingzoo

from midway.envs.multi_agent import MidwayAEC
from midway.envs.observer import observe
from midway.envs.single_agent import MidwayGym

__all__ = ["aec", "gym", "observe"]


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
    latest = _id(game, spec_of(game).rules)
    env.spec = gymnasium.envs.registration.EnvSpec(latest, _GYM, kwargs=settings)
    return env


_GYM = "midway.envs.single_agent:MidwayGym"


def _id(game: str, rules: int) -> str:
    return f"midway/{game.replace('-', '_')}-v{rules - 1}"


# An id keeps its rules, so that results under it stay comparable.
for _game in REGISTRY:
    for _rules in range(1, spec_of(_game).rules + 1):
        _settings = {"game": _game, "rules": _rules}
        pettingzoo.register("aec", _id(_game, _rules), MidwayAEC, kwargs=_settings)
        gymnasium.register(_id(_game, _rules), _GYM, kwargs=_settings)
