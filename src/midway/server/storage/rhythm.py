"""A busy server works in beats.

Taken as they come, moves each find the processor's caches cold, and cost about twice what they do
in a batch. So while many tables are moving, the event loop naps after each commit: the kernel holds
what arrives, and it is all read, decided, stored and sent together.
"""

import asyncio
import time
from collections.abc import Iterable

BEAT_SECONDS = 0.035
SENDING_SECONDS = 0.002  # after a commit, for its news to go out
BUSY_TABLES = 25  # that have changed in half a second
WINDOW_SECONDS = 0.5


class Rhythm:
    def __init__(self) -> None:
        self._tables: set[str] = set()
        self._window_ends = self._woke_at = 0.0
        self._busy = False

    async def after_commit(self, tables: Iterable[str]) -> None:
        now = time.monotonic()
        if now > self._window_ends:
            self._busy = (
                len(self._tables) >= BUSY_TABLES and now < self._window_ends + WINDOW_SECONDS
            )
            self._tables, self._window_ends = set(), now + WINDOW_SECONDS
        self._tables.update(tables)
        if self._busy:
            await asyncio.sleep(SENDING_SECONDS)
            time.sleep(max(0, self._woke_at + BEAT_SECONDS - time.monotonic()))
            self._woke_at = time.monotonic()
            await asyncio.sleep(SENDING_SECONDS)
