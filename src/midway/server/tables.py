"""All the tables of one server: loading them, moving their bots, and waking their watchers."""

from __future__ import annotations

import asyncio
import logging
import secrets
from collections.abc import Iterator
from contextlib import contextmanager

from midway.bots import bot
from midway.engine.errors import RecordError
from midway.server.store import Store, StoreError
from midway.server.table import Refused, Table

RETRY_SECONDS = 2

logger = logging.getLogger(__name__)


class Tables:
    """Everything here runs on the event loop, so a table is never seen half-changed."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self._loaded: dict[str, Table] = {}
        self._watchers: dict[str, set[asyncio.Event]] = {}
        self._bots: dict[str, asyncio.Task[None]] = {}

    def get(self, table_id: str) -> Table:
        if table_id not in self._loaded:
            try:
                rows = self.store.load(table_id) if table_id.isalnum() else None
                if rows is None:
                    raise Refused(404, "There is no such table.")
                self._loaded[table_id] = Table(self.store, *rows)
            except (RecordError, ValueError):  # its message could quote a secret move
                raise Refused(410, "This table's record is damaged.") from None
            self._wake_bots(table_id)
        return self._loaded[table_id]

    @contextmanager
    def changing(self, table_id: str) -> Iterator[Table]:
        try:
            yield self.get(table_id)
        except StoreError:
            self._loaded.pop(table_id, None)
            raise
        for watcher in self._watchers.get(table_id, ()):
            watcher.set()
        self._wake_bots(table_id)

    @contextmanager
    def watching(self, table_id: str) -> Iterator[asyncio.Event]:
        """An event that is set whenever the table changes."""
        changed = asyncio.Event()
        watchers = self._watchers.setdefault(table_id, set())
        watchers.add(changed)
        try:
            yield changed
        finally:
            watchers.remove(changed)
            if not watchers:
                del self._watchers[table_id]

    def stop(self) -> None:
        for task in self._bots.values():
            task.cancel()

    def _wake_bots(self, table_id: str) -> None:
        if table_id not in self._bots and self._loaded[table_id].bot_to_move():
            self._bots[table_id] = asyncio.create_task(self._move_bots(table_id))

    async def _move_bots(self, table_id: str) -> None:
        try:
            while True:
                try:
                    if not await self._move_bot(table_id):
                        return
                except StoreError as error:
                    logger.warning("A bot's move at table %s must wait: %s", table_id, error)
                    await asyncio.sleep(RETRY_SECONDS)
        finally:
            del self._bots[table_id]

    async def _move_bot(self, table_id: str) -> bool:
        table = self.get(table_id)
        name = table.bot_to_move()
        if name is None or table.state is None:
            return False
        revision = table.revision
        world = table.state.resample(table.state.seat, secrets.randbits(128))
        action = await asyncio.to_thread(bot(name).choose, world)
        with self.changing(table_id) as table:
            if table.revision == revision:
                table.apply(action)
        return True
