"""Someone's own bot, named as `module:Class`.

It plays from a process of its own, which holds no secret and can be stopped whatever it is doing.
"""

from __future__ import annotations

import json
import pickle
import re
import subprocess
import sys
import threading
from contextlib import suppress
from dataclasses import dataclass, field
from queue import Empty, SimpleQueue
from secrets import token_hex
from typing import Any, Protocol

from midway.bots import bot
from midway.engine.generator import seeded
from midway.engine.state import State
from midway.support.errors import MidwayError, SetupError

TIME_LIMIT = 10.0  # seconds a decision, unless told otherwise
LOADING = 120.0  # seconds to import the module and make the bot, before each game
NEW_GAME, POSITION = b"G", b"P"  # before a seed, and before a state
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
    return ":" in name


@dataclass(frozen=True)
class Seating:
    """Makes the players of one run. A guest's process is kept from game to game within the run."""

    time_limit: float = TIME_LIMIT
    run: str = field(default_factory=token_hex)

    def check(self, name: str) -> None:
        """A wrong name should fail before anyone has played."""
        if not is_guest(name):
            bot(name)
        elif not NAME.fullmatch(name):
            raise SetupError(f"{name!r} is not module:Class, as in my_bot:MyBot for my_bot.py.")
        else:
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
        self.process: Process | None = None

    def begin(self) -> Process:
        running = _processes()
        # A cluster's worker outlives a run, and the bot's code may have changed since.
        for key in [key for key in running if key[0] != self.key[0] or not running[key].alive()]:
            running.pop(key).close()
        if self.key not in running:
            running[self.key] = Process(self.name)
        process = running[self.key]
        process.ask(self.luck.word(), LOADING, new_game=True)
        return process

    def choose(self, state: State) -> int:
        self.process = self.process or self.begin()
        world = state.redealt(state.asked, self.luck.split())
        world.manual = False
        action = self.process.ask(world, self.time_limit)
        if type(action) is not int or action not in state.legal:
            raise Forfeit(self.name, f"moved illegally: {action!s:.60} is not a legal action.")
        return action


class Process:
    def __init__(self, name: str) -> None:
        self.name = name
        command = [sys.executable, "-m", "midway.bots.guest_process", name]
        self.child: Any = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.replies: SimpleQueue[bytes] = SimpleQueue()
        threading.Thread(target=self._listen, daemon=True).start()

    def alive(self) -> bool:
        return self.child.poll() is None

    def ask(self, message: object, seconds: float, new_game: bool = False) -> Any:
        if new_game:
            # One pickler a game sends the cards once, and after that only refers to them.
            self.pickler = pickle.Pickler(self.child.stdin)
        with suppress(OSError):  # if it has died, the reply says so
            self.child.stdin.write(NEW_GAME if new_game else POSITION)
            self.pickler.dump(message)
            self.child.stdin.flush()
        try:
            line = self.replies.get(timeout=seconds)
        except Empty:
            self.close()
            raise Forfeit(self.name, f"took longer than the limit of {seconds:g} s.") from None
        if not line:
            self.close()
            raise Forfeit(self.name, f"ended its process, with status {self.child.returncode}.")
        reply = json.loads(line)
        if "error" in reply:
            raise Forfeit(self.name, reply["error"])
        return reply["action"]

    def close(self) -> None:
        self.child.kill()
        self.child.wait()
        with suppress(OSError):
            self.child.stdin.close()

    def _listen(self) -> None:
        with self.child.stdout as lines:
            for line in lines:
                self.replies.put(line)
        self.replies.put(b"")


_local = threading.local()


def _processes() -> dict[tuple[str, str, int], Process]:
    """This thread's, since a cluster's worker may play several games at once."""
    running: dict[tuple[str, str, int], Process] = _local.__dict__.setdefault("running", {})
    return running
