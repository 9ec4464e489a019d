"""Computer players. They know no game by name, and see no secret."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Any

from midway.bots.built_in.expert import ExpertBot
from midway.bots.built_in.greedy import Bot, GreedyBot, RandomBot
from midway.bots.built_in.search import Budget
from midway.engine.generator import seeded
from midway.engine.state import State
from midway.support.errors import SetupError

NAMES = ("random", "easy", "normal", "expert")
HUMAN = "human"  # in place of a bot's name, in a list of seats
EASY_SLIPS = 35  # in a hundred decisions
# The game's usual number of playouts, cut short only on a slow machine.
USUAL_BUDGET = Budget(seconds=0.8)


def bot(name: str, seed: Any = None) -> Bot:
    """A bot whose `choose(state)` returns an action and leaves the state as it was."""
    if isinstance(name, str) and name.startswith("expert@"):
        return ExpertBot(seeded(seed), _budget(name))
    if name not in NAMES:
        raise SetupError(f"There is no bot {name!r}. The bots are {', '.join(NAMES)}.")
    if name == "expert":
        return ExpertBot(seeded(seed), USUAL_BUDGET)
    if name == "random":
        return RandomBot(seeded(seed))
    return GreedyBot(seeded(seed), EASY_SLIPS if name == "easy" else 0)


def check_seats(seats: Sequence[str], budgets: bool = False) -> None:
    """Only with `budgets` may a seat set how long its bot thinks."""
    for seat in seats:
        if seat != HUMAN:
            if (seat.partition("@")[0] if budgets else seat) not in NAMES:
                raise SetupError(f"A seat is {HUMAN} or a bot ({', '.join(NAMES)}), not {seat!r}.")
            bot(seat)  # a wrong budget fails before anyone has played


def bot_move(name: str, state: State) -> int:
    """A seated bot's move, seeded by the move's number so that a resumed game goes the same way."""
    return bot(name, len(state.log.moves) if state.log else None).choose(state)


def _budget(name: str) -> Budget:
    amount = name.partition("@")[2]
    if re.fullmatch(r"[0-9]{1,9}", amount) and int(amount):
        return Budget(playouts=int(amount))
    if re.fullmatch(r"[0-9]{0,6}\.?[0-9]{1,6}s", amount) and float(amount[:-1]):
        return Budget(playouts=10**12, seconds=float(amount[:-1]))
    raise SetupError(
        f"{name!r} has no budget above zero. Write expert@200 for 200 playouts a decision, "
        "or expert@0.5s for half a second."
    )
