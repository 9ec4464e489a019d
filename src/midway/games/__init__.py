"""The one registry of games."""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence
from importlib import import_module
from typing import TYPE_CHECKING, Any

from midway.engine.state import Game
from midway.support.errors import SetupError

if TYPE_CHECKING:
    from midway.games.common.spec import GameSpec

# Each module has a SPEC, and is imported only when its game is wanted.
REGISTRY = {
    "danger-park": "midway.games.danger_park",
    "parkscape": "midway.games.parkscape",
    "danger-noodle": "midway.games.danger_noodle",
}


def spec_of(name: str) -> GameSpec:
    if not isinstance(name, str) or name not in REGISTRY:
        raise SetupError(f"There is no game {name!r}. The games are {', '.join(REGISTRY)}.")
    found: GameSpec = import_module(REGISTRY[name]).SPEC
    return found


def load(
    name: str,
    players: int = 2,
    pack: str | os.PathLike[str] | None = None,
    options: Mapping[str, object] | None = None,
    add: Sequence[str | os.PathLike[str]] | None = None,
) -> Game[Any]:
    """A game for so many players, with the built-in cards or those of the sheet at `pack`.

    The sheets in `add` are expansions, which are laid over those cards in turn. The name
    "expansion" stands for the game's own.

    >>> load("danger-noodle", players=3, options={"first_player": 2}).start(seed=1).seat
    2
    """
    spec = spec_of(name)
    return spec.load(players, spec.pack(pack, add), options)
