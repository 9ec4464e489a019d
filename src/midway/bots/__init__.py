"""Computer players. They know no game by name, and see no secret."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from midway.bots.greedy import Bot, GreedyBot, RandomBot
from midway.engine.errors import SetupError
from midway.engine.generator import seeded
from midway.engine.state import State

NAMES = ("random", "easy", "normal")
HUMAN = "human"  # in place of a bot's name, in a list of seats
EASY_SLIPS = 35  # in a hundred decisions


def bot(name: str, seed: Any = None) -> Bot:
    """A bot whose `choose(state)` returns an action and leaves the state as it was."""
    if name not in NAMES:
        raise SetupError(f"There is no bot {name!r}. The bots are {', '.join(NAMES)}.")
    if name == "random":
        return RandomBot(seeded(seed))
    return GreedyBot(seeded(seed), EASY_SLIPS if name == "easy" else 0)


def check_seats(seats: Sequence[str]) -> None:
    for seat in seats:
        if seat != HUMAN and seat not in NAMES:
            raise SetupError(f"A seat is {HUMAN} or a bot ({', '.join(NAMES)}), not {seat!r}.")


def bot_move(name: str, state: State) -> int:
    """A seated bot's move, seeded by the move's number so that a resumed game goes the same way."""
    return bot(name, len(state.log.moves) if state.log else None).choose(state)
