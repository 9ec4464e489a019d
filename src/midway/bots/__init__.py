"""Computer players. They know no game by name, and see no secret."""

from __future__ import annotations

import re
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Any

from midway.bots.built_in.expert import ExpertBot
from midway.bots.built_in.greedy import Bot, GreedyBot, RandomBot
from midway.bots.built_in.master import MasterBot
from midway.bots.built_in.search import Budget
from midway.engine.generator import seeded
from midway.engine.state import State
from midway.support.errors import SetupError

NAMES = ("random", "easy", "normal", "expert", "master")
HUMAN = "human"  # in place of a bot's name, in a list of seats
EASY_SLIPS = 35  # in a hundred decisions
# The game's usual number of playouts, cut short only on a slow machine.
USUAL_BUDGETS = {"expert": Budget(seconds=0.8), "master": Budget(seconds=0.6)}


def bot(name: str, seed: Any = None) -> Bot:
    """A bot whose `choose(state)` returns an action and leaves the state as it was."""
    kind = kind_of(name) if isinstance(name, str) else ""
    if kind == "master":
        searcher, equals, file = name.partition("=")
        if equals and not file:
            raise SetupError("After master= comes a file that `midway train` wrote.")
        return MasterBot(seeded(seed), _budget(searcher), Path(file).absolute() if file else None)
    if kind == "expert":
        return ExpertBot(seeded(seed), _budget(name))
    if name not in NAMES:
        raise SetupError(f"There is no bot {name!r}. The bots are {', '.join(NAMES)}.")
    if name == "random":
        return RandomBot(seeded(seed))
    return GreedyBot(seeded(seed), EASY_SLIPS if name == "easy" else 0)


def kind_of(name: str) -> str:
    """Without its budget or its weights."""
    return re.split("[@=]", name)[0]


def check_seats(seats: Sequence[str], others: Collection[str] = ()) -> None:
    """For a table, where no seat may set how long its bot thinks, or name a file or a module."""
    bots = [*NAMES, *others]
    for seat in seats:
        if seat != HUMAN and seat not in bots:
            raise SetupError(f"A seat is {HUMAN} or a bot ({', '.join(bots)}), not {seat!r}.")


def bot_move(name: str, state: State) -> int:
    """A seated bot's move, seeded by the move's number so that a resumed game goes the same way."""
    return bot(name, len(state.log.moves) if state.log else None).choose(state)


def _budget(name: str) -> Budget:
    if name in USUAL_BUDGETS:
        return USUAL_BUDGETS[name]
    kind, amount = kind_of(name), name.partition("@")[2]
    if re.fullmatch(r"[0-9]{1,9}", amount) and int(amount):
        return Budget(playouts=int(amount))
    if re.fullmatch(r"[0-9]{0,6}\.?[0-9]{1,6}s", amount) and float(amount[:-1]):
        return Budget(playouts=10**12, seconds=float(amount[:-1]))
    raise SetupError(
        f"{name!r} has no budget above zero. Write {kind}@200 for 200 playouts a decision, "
        f"or {kind}@0.5s for half a second."
    )
