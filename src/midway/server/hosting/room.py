"""A table in memory, kept in step with the store."""

from __future__ import annotations

import asyncio
import time
from collections.abc import Callable, Coroutine
from functools import cache, partial
from typing import Any, TypeVar

from midway.match.record import OtherRules
from midway.server import telemetry
from midway.server.hosting.aside import Aside
from midway.server.refusal import Refused
from midway.server.storage.store import Store, StoreError
from midway.server.table import journal
from midway.server.table.state import Table, rebuild
from midway.server.table.updates import Edition
from midway.support.errors import MidwayError

T = TypeVar("T")
Decide = Callable[[Table], journal.Entry | None]

QUICK_ENTRIES = 20  # more are replayed aside

_entries = cache(telemetry.ENTRIES.labels)


class Damaged(Refused):
    """It never says what is wrong, since that could quote a secret move."""

    def __init__(self, reason: str = "This table's record is damaged.") -> None:
        super().__init__(410, reason)


class Room:
    """`table` is only ever replaced by one that is stored, so whoever reads it needs no lock."""

    table: Table  # once it has a version
    edition: Edition

    def __init__(
        self, id: str, store: Store, aside: Aside, on_change: Callable[[Room], None]
    ) -> None:
        self.id = id
        self.version = 0
        self.listeners: dict[Callable[[], object], None] = {}  # called, in order, at each change
        self.watchers = 0
        self.loaded = True  # until the server lets it go
        self.used_at = time.monotonic()
        self.ours = True  # whether this server is to make the bot's move, if one is due
        self.counted = False  # whether its result has gone to its pack's designer
        self._store = store
        self._on_change = on_change
        self._aside = aside
        self._aside_lock = asyncio.Lock()  # so that a table has one place in the line
        self._lock = asyncio.Lock()
        self._jobs: dict[str, tuple[int, asyncio.Task[Any]]] = {}

    async def work(self, job: Callable[[], T], long: bool = False) -> T:
        """All that runs this table's rules or shows it goes through here.

        The built-in cards are known to be quick. Anyone else's are worked on aside.
        """
        if not long and not self.table.own_pack:
            return job()
        async with self._aside_lock:
            return await self._aside.run(job)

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
                    if decided := await self.work(partial(_decided, self.table, decide)):
                        return await self._append(*decided)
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
        for listener in [*self.listeners]:
            listener()

    async def changed(self) -> None:
        event = asyncio.Event()
        self.listeners[event.set] = None
        try:
            await event.wait()
        finally:
            del self.listeners[event.set]

    async def _append(self, entry: journal.Entry, table: Table) -> Table:
        before = self.table
        await self._store.append(self.id, before.version, [journal.write_entry(entry)], table.due)
        _entries(entry.kind).inc()
        if table.over and not before.over:
            telemetry.log.info("game_over", table=self.id, revisions=table.revision)
        self._publish(table, ours=True)
        return table

    async def _catch_up(self) -> bool:
        known = self.table if self.version else None
        version, texts = await self._store.read(self.id, self.version)
        if 0 < version < self.version:  # a backup was restored
            known, (version, texts) = None, await self._store.read(self.id)
        if not version:
            raise Refused(404, "There is no such table.")
        if known and version == known.version:
            return False
        long = known is None or len(texts) > QUICK_ENTRIES
        table = await self.work(partial(_replayed, known, version, texts), long)
        self._publish(table, ours=known is None)
        return True

    def _publish(self, table: Table, ours: bool) -> None:
        self.table, self.edition, self.version = table, Edition(table), table.version
        self.ours, self.used_at = ours, time.monotonic()
        self.wake()
        self._on_change(self)


def _decided(table: Table, decide: Decide) -> tuple[journal.Entry, Table] | None:
    entry = decide(table)
    return (entry, table.after([entry])) if entry else None


def _replayed(known: Table | None, version: int, texts: list[str]) -> Table:
    try:
        entries = map(journal.read_entry, texts)
        table = known.after(entries) if known else rebuild(entries)
    except OtherRules as error:
        raise Damaged(f"This table needs another release of Midway: {error}.") from None
    except Refused:
        raise
    except Exception:  # a damaged entry can fail in any way
        raise Damaged from None
    if table.version != version:
        raise Damaged
    return table
