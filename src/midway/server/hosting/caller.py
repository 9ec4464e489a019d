"""Telling people by a push that a table is waiting for them, once for each occasion."""

import asyncio
import time
from collections.abc import Callable, Coroutine, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any

from midway.server.hosting import web_push
from midway.server.hosting.company import Company
from midway.server.hosting.room import Room
from midway.server.storage import pushes
from midway.server.storage.store import Overtaken, Store, StoreError
from midway.server.table.summary import Call, calls

ABSENT_SECONDS = 3  # before someone who is not looking is called, in case their page is loading
PRESENT_SECONDS = 45  # before anyone is, since a page may be open with nobody at it
STALE_SECONDS = 300  # after which a table that has merely been loaded calls nobody


class Caller:
    def __init__(
        self,
        store: Store,
        company: Company,
        services: Sequence[str],
        spawn: Callable[[Coroutine[Any, Any, None]], None],
    ) -> None:
        self.services = services if web_push.INSTALLED else ()
        self._store = store
        self._company = company
        self._spawn = spawn
        self._threads = ThreadPoolExecutor(4)
        self._private = ""
        self._waiting: dict[str, tuple[object, asyncio.TimerHandle]] = {}

    def attend(self, room: Room) -> None:
        table = room.table
        occasion = table.asked_since, table.version - table.revision  # the rest are not moves
        if self.services and self._waiting.get(room.id, (None,))[0] != occasion:
            self.dismiss(room)
            if room.ours and table.changed_at > time.time() - STALE_SECONDS:
                self._wait(room, occasion, ABSENT_SECONDS)

    def dismiss(self, room: Room) -> None:
        if waiting := self._waiting.pop(room.id, None):
            waiting[1].cancel()

    def stop(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)

    async def private_key(self) -> str:
        fresh = web_push.new_private_key()
        self._private = self._private or await pushes.secret(self._store, "push", fresh)
        return self._private

    def _wait(self, room: Room, occasion: object, seconds: float) -> None:
        timer = asyncio.get_running_loop().call_later(seconds, self._due, room, occasion, seconds)
        self._waiting[room.id] = occasion, timer

    def _due(self, room: Room, occasion: object, waited: float) -> None:
        table, early = room.table, waited == ABSENT_SECONDS
        if sum(bool(sitter.key) for sitter in table.seats) < 2 and not (table.timer or table.claim):
            return  # bots can wait
        # The host's key has no page of its own, so nobody knows whether it is being looked at.
        spared = self._company.here(room.id) | {*table.hosts} if early else set()
        for key, call in calls(table).items():
            if key not in spared:
                self._spawn(self._call(room, key, call))
        if early:
            self._wait(room, occasion, PRESENT_SECONDS - ABSENT_SECONDS)

    async def _call(self, room: Room, key: str, call: Call) -> None:
        names = ", ".join(room.table.names())
        message = {"title": call.words, "body": f"{room.table.spec.title}: {names}"}
        with suppress(StoreError, Overtaken):  # the home page says it too
            for device, to in (await pushes.claim(self._store, room.id, key, call.mark)).items():
                if web_push.trusted(to["endpoint"], self.services):  # the list may have shrunk
                    how = to, {**message, "table": room.id}, await self.private_key()
                    loop = asyncio.get_running_loop()
                    if not await loop.run_in_executor(self._threads, web_push.post, *how):
                        await pushes.subscribe(self._store, device, None)
