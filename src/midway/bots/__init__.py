"""Computer players. They know no game by name, and see no secret."""

from __future__ import annotations

from typing import Any

from midway.bots.greedy import Bot, GreedyBot, RandomBot
from midway.engine.errors import SetupError
from midway.engine.generator import seeded

NAMES = ("random", "easy", "normal")
EASY_SLIPS = 35  # in a hundred decisions


def bot(name: str, seed: Any = None) -> Bot:
    """A bot whose `choose(state)` returns an action and leaves the state as it was."""
    if name not in NAMES:
        raise SetupError(f"There is no bot {name!r}. The bots are {', '.join(NAMES)}.")
    if name == "random":
        return RandomBot(seeded(seed))
    return GreedyBot(seeded(seed), EASY_SLIPS if name == "easy" else 0)
