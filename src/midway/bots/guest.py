"""Someone's own bot, named as `module:Class`.

It plays from a process of its own, which holds no secret and can be stopped whatever it is doing.
"""

from __future__ import annotations

import re
import threading
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache, partial
from secrets import token_hex
from typing import Any, Protocol, TypeVar

from midway.bots import bot, guest_process
from midway.engine.generator import seeded
from midway.engine.state import Game, State
from midway.support.child import Child, Ended, Shared
from midway.support.errors import MidwayError, SetupError

T = TypeVar("T")

TIME_LIMIT = 10.0  # seconds a decision, unless told otherwise
LOADING = 120.0  # seconds to import the module and make the bot, before each game
NAME = re.compile(r"[\w.]+:\w+")


class Player(Protocol):
    def choose(self, state: State) -> int: ...


class Forfeit(MidwayError):
    """A bot raised, overran its time or moved illegally."""

    def __init__(self, name: str, reason: str) -> None:
        super().__init__(name, reason)
        self.name = name
        self.reason = reason

    def __str__(self) -> str:
        return f"{self.name} forfeits: it {self.reason}"


def is_guest(name: str) -> bool:
    return ":" in name.partition("=")[0]  # after that comes a path


def check_name(name: str) -> None:
    if not NAME.fullmatch(name):
        raise SetupError(f"{name!r} is not module:Class, as in my_bot:MyBot for my_bot.py.")


@dataclass(frozen=True)
class Seating:
    """Makes the players of one run. A guest's process is kept from game to game within the run."""

    time_limit: float = TIME_LIMIT
    run: str = field(default_factory=token_hex)

    def check(self, name: str, game: Game[Any] | None = None) -> None:
        """A wrong name should fail before anyone has played."""
        if not is_guest(name):
            built_in = bot(name)
            if game is not None:
                built_in.check(game)
            return
        check_name(name)
        try:
            Guest(self, name, 0, 0).begin().close()
        except Forfeit as forfeit:
            raise SetupError(f"The bot {name} {forfeit.reason}") from None

    def player(self, name: str, seed: int, twin: int = 0) -> Player:
        """`twin` tells apart the players of one name at a table, who must share no memory."""
        return Guest(self, name, twin, seed) if is_guest(name) else bot(name, seed)


class Guest:
    """For one game."""

    def __init__(self, seating: Seating, name: str, twin: int, seed: int) -> None:
        self.name = name
        self.key = (seating.run, name, twin)
        self.time_limit = seating.time_limit
        self.luck = seeded(seed)
        self.child: Child | None = None

    def begin(self) -> Child:
        running = _children()
        # A cluster's worker outlives a run, and the bot's code may have changed since.
        for key in [key for key in running if key[0] != self.key[0] or not running[key].alive]:
            running.pop(key).close()
        if self.key not in running:
            running[self.key] = Child()
        child = running[self.key]
        self._ask(child, partial(guest_process.begin, self.name, self.luck.word()), LOADING)
        return child

    def choose(self, state: State) -> int:
        first = self.child is None
        self.child = self.child or self.begin()
        world = state.redealt(state.asked, self.luck.split())
        world.manual = False
        if first:  # importing the rules and unpacking the cards is not the bot's time
            self._ask(self.child, partial(id, world), LOADING, _shared(state.game))
        work = partial(guest_process.choose, world)
        action = self._ask(self.child, work, self.time_limit, _shared(state.game))
        if type(action) is not int or action not in state.legal:
            raise Forfeit(self.name, f"moved illegally: {action!s:.60} is not a legal action.")
        return action

    def _ask(
        self, child: Child, work: Callable[[], T], seconds: float, shared: Shared | None = None
    ) -> T:
        try:
            return child.call(work, seconds, shared)
        except Ended as ended:
            reason = f"ended its process, with status {ended.status}."
            if ended.status is None:
                reason = f"took longer than the limit of {seconds:g} s."
            raise Forfeit(self.name, reason) from None
        except MidwayError as error:
            raise Forfeit(self.name, str(error)) from None


_shared = lru_cache(maxsize=4)(Shared)
_local = threading.local()


def _children() -> dict[tuple[str, str, int], Child]:
    """This thread's, since a cluster's worker may play several games at once."""
    running: dict[tuple[str, str, int], Child] = _local.__dict__.setdefault("running", {})
    return running
