"""A table in memory, kept in step with the store."""

from __future__ import annotations

import asyncio
import time
from collections.abc import Callable, Coroutine
from typing import Any, TypeVar

from midway.match.record import OtherRules
from midway.server import telemetry
from midway.server.refusal import Refused
from midway.server.storage.store import Store, StoreError
from midway.server.table import journal
from midway.server.table.state import Table, rebuild
from midway.support.errors import MidwayError

T = TypeVar("T")
Decide = Callable[[Table], journal.Entry | None]

QUICK_ENTRIES = 20  # more are replayed in a thread


class Damaged(Refused):
    """It never says what is wrong, since that could quote a secret move."""

    def __init__(self, reason: str = "This table's record is damaged.") -> None:
        super().__init__(410, reason)


class Room:
    """`table` is only ever replaced by one that is stored, so whoever reads it needs no lock."""

    def __init__(self, id: str, store: Store, on_change: Callable[[Room], None]) -> None:
        self.id = id
        self.changed = asyncio.Event()  # set once, and then replaced
        self.watchers = 0
        self.used_at = time.monotonic()
        self.ours = True  # whether this server is to make the bot's move, if one is due
        self._store = store
        self._on_change = on_change
        self._table: Table | None = None
        self._lock = asyncio.Lock()
        self._jobs: dict[str, tuple[int, asyncio.Task[Any]]] = {}

    @property
    def table(self) -> Table:
        assert self._table is not None
        return self._table

    @property
    def version(self) -> int:
        return self._table.version if self._table else 0

    async def catch_up(self, to: int | None = None) -> None:
        async with self._lock:
            if to is None or self.version < to:
                await self._catch_up()

    async def change(self, decide: Decide) -> Table:
        """Store the entry that `decide` makes, and only then let anyone see it.

        Whatever does not end in a stored entry is decided again if the store turns out to be
        ahead: another server may have written, or an acknowledgement may have been lost.
        """
        async with self._lock:
            while True:
                try:
                    if entry := decide(self.table):
                        return await self._append(entry)
                except StoreError:
                    raise
                except MidwayError:
                    if not await self._catch_up():
                        raise
                else:
                    if not await self._catch_up():
                        return self.table

    def once(self, job: str, work: Callable[[], Coroutine[Any, Any, T]]) -> asyncio.Future[T]:
        """The result of `work` for this revision, however many ask for it. A failure is retried."""
        revision, task = self._jobs.get(job, (None, None))
        failed = task and task.done() and (task.cancelled() or task.exception())
        if task is None or failed or revision != self.table.revision:
            task = asyncio.create_task(work())
            task.add_done_callback(lambda done: done.cancelled() or done.exception())
            self._jobs[job] = self.table.revision, task
        return asyncio.shield(task)

    def wake(self) -> None:
        self.changed.set()
        self.changed = asyncio.Event()

    async def _append(self, entry: journal.Entry) -> Table:
        before = self.table
        table = before.after([entry])
        await self._store.append(self.id, before.version, [journal.write_entry(entry)], table.due)
        telemetry.ENTRIES.labels(entry.kind).inc()
        if table.over and not before.over:
            telemetry.log.info("game_over", table=self.id, revisions=table.revision)
        self._publish(table, ours=True)
        return table

    async def _catch_up(self) -> bool:
        known = self._table
        version, texts = await self._store.read(self.id, self.version)
        if 0 < version < self.version:  # a backup was restored
            known, (version, texts) = None, await self._store.read(self.id)
        if not version:
            raise Refused(404, "There is no such table.")
        if known and version == known.version:
            return False
        if known and len(texts) <= QUICK_ENTRIES:
            table = _replayed(known, version, texts)
        else:
            table = await asyncio.to_thread(_replayed, known, version, texts)
        self._publish(table, ours=known is None)
        return True

    def _publish(self, table: Table, ours: bool) -> None:
        self._table, self.ours, self.used_at = table, ours, time.monotonic()
        self.wake()
        self._on_change(self)


def _replayed(known: Table | None, version: int, texts: list[str]) -> Table:
    try:
        entries = [journal.read_entry(text) for text in texts]
        table = known.after(entries) if known else rebuild(entries)
    except OtherRules as error:
        raise Damaged(f"This table needs another release of Midway: {error}.") from None
    except Exception:  # a damaged entry can fail in any way
        raise Damaged from None
    if table.version != version:
        raise Damaged
    return table
