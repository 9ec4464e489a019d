"""Who is at each table just now, on this server or another, and what they say there."""

import asyncio
import secrets
import time
from collections import Counter
from collections.abc import Callable, Coroutine, Iterator
from contextlib import contextmanager, suppress
from typing import Any

from midway.server.storage import chat
from midway.server.storage.store import Store, StoreError

RUMOUR_SECONDS = 20  # between a server's reminders of who is with it
FADING_SECONDS = 50  # after which those with a silent server have gone


class Gathering:
    """The open pages of one table, on this server."""

    def __init__(self) -> None:
        self.here: Counter[str] = Counter()  # pages that are being looked at, by key
        self.pages: set[asyncio.Event] = set()  # each is set when there is news
        self.lines: list[chat.Said] | None = None  # until somebody wants them
        self.reading = asyncio.Lock()


class Company:
    def __init__(self, store: Store, spawn: Callable[[Coroutine[Any, Any, None]], None]) -> None:
        self._store = store
        self._spawn = spawn
        self._server = secrets.token_hex(4)
        self._gatherings: dict[str, Gathering] = {}
        self._elsewhere: dict[str, dict[str, tuple[list[str], float]]] = {}  # by table and server

    def here(self, table: str) -> set[str]:
        """The keys of those who are looking at it."""
        afar = [key for keys, _ in self._elsewhere.get(table, {}).values() for key in keys]
        return {*afar, *self._with_us(table)}

    @contextmanager
    def page(self, table: str) -> Iterator[asyncio.Event]:
        gathering, news = self._gatherings.setdefault(table, Gathering()), asyncio.Event()
        gathering.pages.add(news)
        try:
            yield news
        finally:
            gathering.pages.remove(news)
            if not gathering.pages:
                del self._gatherings[table]

    def count(self, table: str, key: str, change: int) -> None:
        """One more of the key's pages is being looked at, or one fewer."""
        before = self._with_us(table)
        self._gatherings[table].here[key] += change
        if self._with_us(table) != before:
            self._wake(table)
            self._spawn(self._spread([self._rumour(table)]))

    async def lines(self, table: str) -> list[chat.Said]:
        gathering = self._gatherings[table]
        async with gathering.reading:
            if gathering.lines is None:
                gathering.lines = await chat.lines(self._store, table)
            return gathering.lines

    async def spoken(self, table: str) -> None:
        await self._reread(table)
        await self._spread([{"server": self._server, "table": table}])

    def overhear(self, rumour: dict[str, Any]) -> None:
        table, server = rumour["table"], rumour["server"]
        if server != self._server and "here" in rumour:
            self._elsewhere.setdefault(table, {})[server] = rumour["here"], time.monotonic()
            self._wake(table)
        elif server != self._server:
            self._spawn(self._reread(table))

    async def remind(self, since: float) -> None:
        for table, servers in list(self._elsewhere.items()):
            for server, (_, heard) in list(servers.items()):
                if heard < time.monotonic() - FADING_SECONDS:
                    del servers[server]
                    self._wake(table)
            if not servers:
                del self._elsewhere[table]
        await self._spread([self._rumour(each) for each in self._gatherings if self._with_us(each)])

    async def _reread(self, table: str) -> None:
        if gathering := self._gatherings.get(table):
            async with gathering.reading:
                gathering.lines = None
            self._wake(table)

    def _with_us(self, table: str) -> list[str]:
        return sorted(+self._gatherings[table].here) if table in self._gatherings else []

    def _rumour(self, table: str) -> dict[str, Any]:
        return {"server": self._server, "table": table, "here": self._with_us(table)}

    async def _spread(self, rumours: list[dict[str, Any]]) -> None:
        with suppress(StoreError):  # the next reminder makes up for it
            await self._store.announce(rumours)

    def _wake(self, table: str) -> None:
        for news in self._gatherings[table].pages if table in self._gatherings else ():
            news.set()
