"""Who sits in the other seats: built-in bots, classes named as `module:Class`, or objects."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np

from midway.bots import bot
from midway.bots.built_in.practice import Episode
from midway.bots.guest import Player, check_name, is_guest
from midway.bots.guest_process import class_of
from midway.engine.generator import seeded
from midway.engine.state import Game, State, whole
from midway.support.errors import MidwayError, SetupError

Opponent = str | Player
Opponents = Opponent | Sequence[Opponent]


class Blindfolded:
    """Someone's own bot. It is shown only worlds that were dealt from its seat's knowledge."""

    def __init__(self, player: Player, seed: int) -> None:
        self.player = player
        self.luck = seeded(seed)

    def choose(self, state: State) -> int:
        action = self.player.choose(state.redealt(state.asked, self.luck.split()))
        if whole(action) not in state.legal:
            name = type(self.player).__name__
            raise MidwayError(f"The opponent {name} chose {action!r}, which is not legal now.")
        return action


def check_opponents(opponents: Opponents, game: Game[Any]) -> None:
    if not _pool(opponents):
        raise SetupError("opponents is an empty list.")
    for opponent in _pool(opponents):
        if isinstance(opponent, str) and not is_guest(opponent):
            bot(opponent).check(game)
            continue
        if isinstance(opponent, str):
            check_name(opponent)
            try:
                opponent = class_of(opponent)
            except (ImportError, AttributeError) as error:
                raise SetupError(f"The bot {opponent} cannot be loaded: {error}") from None
        elif isinstance(opponent, type):
            raise SetupError(f"An opponent is an object, not a class: {opponent.__name__}().")
        if not callable(getattr(opponent, "choose", None)):
            raise SetupError(
                "An opponent is a bot's name, module:Class or an object with choose(state), "
                f"not {opponent!r:.60}."
            )


def new_episode(game: Game[Any], opponents: Opponents, luck: np.random.Generator) -> Episode:
    """From a list, each seat's bot is drawn afresh."""
    deal, policy_rng = (int.from_bytes(luck.bytes(16)) for _ in range(2))
    seat, pool = int(luck.integers(game.players)), _pool(opponents)
    if len(pool) == 1 and isinstance(pool[0], str) and not is_guest(pool[0]):
        return Episode(game.start(deal), seat, [bot(pool[0], policy_rng)] * game.players)
    bots = [
        None if other == seat else _seated(pool[int(luck.integers(len(pool)))], policy_rng + other)
        for other in range(game.players)
    ]
    return Episode(game.start(deal), seat, bots)


def _pool(opponents: Opponents) -> Sequence[Any]:
    return opponents if isinstance(opponents, list | tuple) else [opponents]


def _seated(opponent: Opponent, seed: int) -> Player:
    if not isinstance(opponent, str):
        return Blindfolded(opponent, seed)
    return Blindfolded(class_of(opponent)(), seed) if is_guest(opponent) else bot(opponent, seed)
