"""What a worker process does. Run as a script, it is one: it answers jobs until its pipe closes.

A job carries the game's record, which is far quicker to send than a state with all its cards.
"""

from __future__ import annotations

import os
import pickle
import signal
import struct
import sys
from contextlib import suppress
from dataclasses import dataclass

from midway.bots import bot, coach
from midway.engine.state import State
from midway.match.record import Record

SIZE = struct.Struct("!I")  # before each pickle


@dataclass(frozen=True)
class Choose:
    record: Record
    bot: str
    seed: int

    def __call__(self) -> int:
        return bot(self.bot, self.seed).choose(_as_the_seat_knows_it(self.record, self.seed + 1))


@dataclass(frozen=True)
class Hint:
    record: Record
    seed: int

    def __call__(self) -> list[coach.Move]:
        return coach.hint(_as_the_seat_knows_it(self.record, self.seed + 1), self.seed)


@dataclass(frozen=True)
class Review:
    record: Record

    def __call__(self) -> list[coach.Review]:
        return coach.review(self.record.load_game(), self.record.moves)


def _as_the_seat_knows_it(record: Record, seed: int) -> State:
    state = record.replay()
    state.manual = False
    return state.resample(state.seat, seed)


def framed(thing: object) -> bytes:
    data = pickle.dumps(thing)
    return SIZE.pack(len(data)) + data


def work() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server, which ends its workers
    if hasattr(os, "nice"):
        os.nice(5)  # answering people comes before thinking
    with suppress(BrokenPipeError, EOFError, pickle.UnpicklingError):
        while sys.stdin.buffer.read(SIZE.size):
            job = pickle.load(sys.stdin.buffer)
            sys.stdout.buffer.write(framed(job()))
            sys.stdout.buffer.flush()


if __name__ == "__main__":
    work()
