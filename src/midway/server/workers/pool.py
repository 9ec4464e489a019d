"""Processes that think, so that the server does not.

The standard library's pool fails every job when one worker dies, cannot end a worker that hangs,
and leaves its workers behind when the server is killed. These end when their pipe closes.
"""

from __future__ import annotations

import asyncio
import itertools
import os
import pickle
import sys
from asyncio.subprocess import DEVNULL, PIPE, Process
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, TypeVar

from midway.server.refusal import Refused
from midway.server.workers import jobs

T = TypeVar("T")

MOST_WORKERS = 8


class WorkerDied(Refused):
    def __init__(self, who: str, how: str) -> None:
        super().__init__(503, f"The {who}'s process {how}. Try again.")


@dataclass(order=True)
class Order:
    place: tuple[bool, int]
    job: Callable[[], Any] = field(compare=False)
    seconds: float = field(compare=False)
    answer: asyncio.Future[Any] = field(compare=False)


def usable_cores() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, MOST_WORKERS)


class Workers:
    """Each process is started by its first job, and again after it dies."""

    def __init__(self, count: int, most_waiting: int, who: str = "bot") -> None:
        self._who = who
        self._most_waiting = most_waiting
        self._orders: asyncio.PriorityQueue[Order] = asyncio.PriorityQueue()
        self._urgent = 0  # of those waiting
        self._numbers = itertools.count()
        self._tasks = [asyncio.create_task(self._serve()) for _ in range(count)]

    @property
    def waiting(self) -> int:
        return self._orders.qsize()

    def check_room(self, urgent: bool = True) -> None:
        """For work that can be refused. A move at a table in play never is."""
        if (self._urgent if urgent else self.waiting) >= self._most_waiting:
            busy = f"The {self._who}s have too much to think about. Try again in a minute."
            raise Refused(429, busy)

    async def run(self, job: Callable[[], T], seconds: float, urgent: bool = True) -> T:
        answer: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._orders.put_nowait(Order((not urgent, next(self._numbers)), job, seconds, answer))
        self._urgent += urgent
        return await answer

    async def stop(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def _serve(self) -> None:
        process = None
        try:
            while True:
                order = await self._orders.get()
                self._urgent -= not order.place[0]
                if order.answer.cancelled():
                    continue
                try:
                    async with asyncio.timeout(order.seconds):
                        if process is None or process.returncode is not None:
                            process = await _start()
                        result = await _ask(process, order.job)
                    if not order.answer.cancelled():
                        order.answer.set_result(result)
                except (OSError, EOFError) as error:  # TimeoutError is an OSError
                    await _end(process)
                    how = "took too long" if isinstance(error, TimeoutError) else "died"
                    if not order.answer.cancelled():
                        order.answer.set_exception(WorkerDied(self._who, how))
        finally:
            await _end(process)


async def _start() -> Process:
    # It imports from where the server does. What it says when it fails could quote a secret.
    return await asyncio.create_subprocess_exec(
        *(sys.executable, "-P", "-m", jobs.__name__),
        env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
        stdin=PIPE,
        stdout=PIPE,
        stderr=DEVNULL,
    )


async def _ask(process: Process, job: Callable[[], Any]) -> Any:
    assert process.stdin and process.stdout
    process.stdin.write(jobs.framed(job))
    [size] = jobs.SIZE.unpack(await process.stdout.readexactly(jobs.SIZE.size))
    return pickle.loads(await process.stdout.readexactly(size))


async def _end(process: Process | None) -> None:
    if process:
        with suppress(ProcessLookupError):
            process.kill()
        await process.wait()
