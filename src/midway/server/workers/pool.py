"""Processes that think, so that the server does not."""

from __future__ import annotations

import asyncio
import itertools
import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, TypeVar

from midway.engine.state import Game
from midway.server.refusal import Refused
from midway.support.child import Child, Ended, Shared
from midway.support.errors import MidwayError

T = TypeVar("T")

MOST_WORKERS = 8
# Niceness. Answering people comes first, then a designer's check or file, and long jobs last.
AWAITED, THINKING, BACKGROUND = 2, 10, 15

_shared = lru_cache(maxsize=64)(Shared)


class WorkerDied(Refused):
    def __init__(self, who: str, how: str) -> None:
        super().__init__(503, f"The {who}'s process {how}. Try again.")


@dataclass(order=True)
class Order:
    place: tuple[bool, int]
    job: Callable[[], Any] = field(compare=False)
    seconds: float = field(compare=False)
    game: Game[Any] | None = field(compare=False)
    answer: asyncio.Future[Any] = field(compare=False)


def usable_cores() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, MOST_WORKERS)


class Workers:
    """Each process is started by its first job, and again after it dies."""

    def __init__(
        self, count: int, most_waiting: int, who: str = "bot", niceness: int = THINKING
    ) -> None:
        self._who = who
        self._niceness = niceness
        self._most_waiting = most_waiting
        self._orders: asyncio.PriorityQueue[Order] = asyncio.PriorityQueue()
        self._urgent = 0  # of those waiting
        self._numbers = itertools.count()
        self._threads = ThreadPoolExecutor(count)
        self._tasks = [asyncio.create_task(self._serve()) for _ in range(count)]

    @property
    def waiting(self) -> int:
        return self._orders.qsize()

    def check_room(self, urgent: bool = True) -> None:
        """For work that can be refused. A move at a table in play never is."""
        if (self._urgent if urgent else self.waiting) >= self._most_waiting:
            busy = f"The {self._who}s have too much to think about. Try again in a minute."
            raise Refused(429, busy)

    async def run(
        self,
        job: Callable[[], T],
        seconds: float,
        urgent: bool = True,
        game: Game[Any] | None = None,
    ) -> T:
        """A job that refers to a `game` should name it, so that a worker is sent it only once."""
        answer: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._orders.put_nowait(
            Order((not urgent, next(self._numbers)), job, seconds, game, answer)
        )
        self._urgent += urgent
        return await answer

    async def stop(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        self._threads.shutdown(wait=False)

    async def _serve(self) -> None:
        child, loop = None, asyncio.get_running_loop()
        try:
            while True:
                order = await self._orders.get()
                self._urgent -= not order.place[0]
                if order.answer.cancelled():
                    continue
                try:
                    if child is None or not child.alive:
                        # What it says when it fails could quote a secret.
                        child = Child(discreet=True, niceness=self._niceness)
                    result = await loop.run_in_executor(self._threads, _carry_out, child, order)
                    if not order.answer.cancelled():
                        order.answer.set_result(result)
                except (Ended, MidwayError, OSError, RecursionError) as error:
                    if not order.answer.cancelled():
                        order.answer.set_exception(self._refusal(error))
        finally:
            if child:
                child.close()

    def _refusal(self, error: Exception) -> MidwayError:
        if isinstance(error, MidwayError):
            return error
        late = isinstance(error, Ended) and error.status is None
        return WorkerDied(self._who, "took too long" if late else "died")


def _carry_out(child: Child, order: Order) -> Any:
    return child.call(order.job, order.seconds, _shared(order.game) if order.game else None)
