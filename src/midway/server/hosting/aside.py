"""Long work on tables, done aside so that it holds up no other table.

Threads share one interpreter lock with the event loop, so these take turns: one runs at a time,
and at each `breathe()` past its slice it rests and goes to the back of the line.
"""

import asyncio
import threading
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from midway.server.refusal import Refused
from midway.support import breath

T = TypeVar("T")

THREADS = 64
SLICE_SECONDS = 0.002
REST_SECONDS = 0.001


class Aside:
    def __init__(self) -> None:
        self._threads = ThreadPoolExecutor(THREADS, "aside")
        self._line: deque[threading.Event] = deque()  # the first is running
        self._guard = threading.Lock()
        self._until = 0.0
        self._stopped = False

    async def run(self, work: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._threads, self._run, work)

    def stop(self) -> None:
        self._stopped = True
        self._threads.shutdown(wait=False, cancel_futures=True)

    def _run(self, work: Callable[[], T]) -> T:
        breath.THREAD.pause = self._pause
        self._wait_for_a_turn()
        try:
            return work()
        finally:
            self._end_turn()

    def _pause(self) -> None:
        if self._stopped:
            raise Refused(503, "The server is stopping. Try again in a moment.")
        if time.perf_counter() > self._until:
            time.sleep(REST_SECONDS)
            self._end_turn()
            self._wait_for_a_turn()

    def _wait_for_a_turn(self) -> None:
        called = threading.Event()
        with self._guard:
            self._line.append(called)
            self._line[0].set()
        called.wait()
        self._until = time.perf_counter() + SLICE_SECONDS

    def _end_turn(self) -> None:
        with self._guard:
            self._line.popleft()
            if self._line:
                self._line[0].set()
