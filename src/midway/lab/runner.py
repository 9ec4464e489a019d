"""Doing numbered work in batches: here, on this machine's cores, or on a cluster.

Results come back in order, and the batches do not depend on who does them, so every way of
running gives the same answer.
"""

from __future__ import annotations

import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import ExitStack
from functools import partial
from multiprocessing import active_children, get_context
from typing import Any, Self, TypeVar

from midway.support.errors import MidwayError

T = TypeVar("T")

BATCHES = 64  # at least, unless there is less work than that
LARGEST_BATCH = 200
BATCHES_A_WORKER = 4  # in hand at once, so that memory does not grow with the work
MOST_ON_WINDOWS = 61  # processes in a pool: it refuses more


class Runner:
    """Works in this process. Inside `with`, Ctrl-C ends a `map` early and sets `stopped`."""

    def __init__(self) -> None:
        self.stopped = False
        self.on_done: Callable[[int], None] = lambda count: None
        self.cleanup = ExitStack()
        self._waiting = False

    def __enter__(self) -> Self:
        if threading.current_thread() is threading.main_thread():
            before = signal.signal(signal.SIGINT, self._interrupt)
            self.cleanup.callback(signal.signal, signal.SIGINT, before)
        return self

    def __exit__(self, *error: object) -> None:
        self.cleanup.close()

    def workers(self) -> int:
        return 1

    def submit(self, job: Callable[[range], T], numbers: range) -> Callable[[], T]:
        """Start a batch, and return the function that waits for its result."""
        return partial(job, numbers)

    def map(self, job: Callable[[range], T], total: int) -> Iterator[T]:
        size = max(1, min(LARGEST_BATCH, total // BATCHES))
        pending: deque[tuple[int, Callable[[], T]]] = deque()
        begun = 0
        while (pending or begun < total) and not self.stopped:
            while begun < total and len(pending) < BATCHES_A_WORKER * self.workers():
                numbers = range(begun, min(total, begun + size))
                pending.append((len(numbers), self.submit(job, numbers)))
                begun = numbers.stop
            count, wait = pending.popleft()
            try:
                self._waiting = True
                result = wait()
                self._waiting = False
            except KeyboardInterrupt:
                self.stopped = True
                return
            except BrokenExecutor:
                raise MidwayError("A worker process was killed, so the run cannot go on.") from None
            self.on_done(count)
            yield result

    def _interrupt(self, *signal_and_frame: Any) -> None:
        """The first Ctrl-C breaks only a wait, so no total is ever left half added."""
        urgent = self._waiting or self.stopped
        self.stopped, self._waiting = True, False
        if urgent:
            raise KeyboardInterrupt


class Pool(Runner):
    def __init__(self, processes: int) -> None:
        super().__init__()
        if sys.platform == "win32":
            processes = min(processes, MOST_ON_WINDOWS)
        self.processes = processes
        deaf = (signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the main process to handle
        self.pool = ProcessPoolExecutor(processes, get_context("spawn"), signal.signal, deaf)
        self.others = active_children()
        self.cleanup.callback(self._shut_down)

    def workers(self) -> int:
        return self.processes

    def submit(self, job: Callable[[range], T], numbers: range) -> Callable[[], T]:
        return self.pool.submit(job, numbers).result

    def _shut_down(self) -> None:
        for worker in active_children():
            if worker not in self.others:
                worker.terminate()  # its batch may take minutes, and nobody is waiting for it
        self.pool.shutdown()
