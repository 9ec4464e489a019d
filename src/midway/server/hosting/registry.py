"""All the tables of one server: opening and loading them, and letting them go."""

from __future__ import annotations

import asyncio
import re
import time
from collections.abc import Callable, Coroutine, Sequence
from contextlib import nullcontext, suppress
from functools import partial
from typing import Any, TypeVar

from midway.bots import HUMAN
from midway.server import limits, telemetry
from midway.server.hosting.aside import Aside
from midway.server.hosting.bot_driver import BotDriver
from midway.server.hosting.caller import Caller
from midway.server.hosting.company import RUMOUR_SECONDS, Company
from midway.server.hosting.laboratory import Laboratory
from midway.server.hosting.room import Damaged, Decide, Room
from midway.server.refusal import Refused
from midway.server.storage import plays
from midway.server.storage.store import Store, StoreError
from midway.server.table import journal, playtests
from midway.server.table.state import Table, rebuild
from midway.server.workers.pool import AWAITED, Workers, usable_cores

T = TypeVar("T")
Make = Callable[[], Sequence[journal.Entry]]

SWEEP_SECONDS = 1
OVERDUE_SECONDS = 2  # after which any server makes a bot's move, and not just the last writer
EXPIRY_SECONDS = 3600
UPLOADS_AT_ONCE = 4  # packs and saved games being read, each with a place in the line aside


class Registry:
    def __init__(self, store: Store, settings: limits.Settings) -> None:
        self.store = store
        self.settings = settings
        self.thinkers = Workers(max(2, usable_cores()), limits.WAITING_MOVES)
        self.reviewers = Workers(1, limits.WAITING_REVIEWS)
        self.proofreaders = Workers(1, limits.WAITING_DRAFTS, "proofreader", AWAITED)
        self.lab = Laboratory(store, self._spawn)
        self.aside = Aside()
        self._uploading = asyncio.Semaphore(UPLOADS_AT_ONCE)
        self.guests = Workers(2, limits.WAITING_MOVES, "guest")
        self._bots = BotDriver(store, self.thinkers, self.guests, settings.guests)
        self.company = Company(store, self._spawn)
        self.caller = Caller(store, self.company, settings.push_services, self._spawn)
        self._rooms: dict[str, Room] = {}
        self.failure: StoreError | None = None  # for as long as the database does not answer
        self._damaged: set[str] = set()
        self._tasks: set[asyncio.Task[None]] = set()

    def start(self) -> None:
        telemetry.LOADED.set_function(lambda: len(self._rooms))
        telemetry.WAITING.set_function(lambda: self.thinkers.waiting)
        self.store.listen(self._hear, self.company.overhear)
        self._spawn(self._repeat(self.company.remind, RUMOUR_SECONDS))
        self._spawn(self._repeat(self._sweep, SWEEP_SECONDS))
        if self.settings.expire_days is not None:
            self._spawn(self._repeat(self._expire, EXPIRY_SECONDS))

    async def stop(self) -> None:
        self.aside.stop()
        self.caller.stop()
        for task in self._tasks:
            task.cancel()
        for room in list(self._rooms.values()):
            self._drop(room)
        pools = (self.thinkers, self.guests, self.reviewers, self.proofreaders, self.lab)
        await asyncio.gather(*(pool.stop() for pool in pools))
        self.store.close()

    async def open(self, id: str, make: Make, upload: bool = False) -> None:
        entries = await self._made(make, upload)
        table = await self.aside.run(partial(rebuild, entries))
        people = [sitter.player == HUMAN for sitter in table.seats]
        if not all(people):
            self.thinkers.check_room(urgent=any(people))
        await self._create(id, entries, table.due)

    async def shelve(self, id: str, make: Make) -> None:
        """Store a game that is only watched. No bot is ever due there, so it is not rebuilt."""
        await self._create(id, await self._made(make, upload=True), None)

    async def room(self, id: str, fresh: bool = True) -> Room:
        """Only a `fresh` room is sure to have what other servers have just stored."""
        if id not in self._rooms and not re.fullmatch("[0-9a-f]{16}", id):
            raise Refused(404, "There is no such table.")
        room = self._rooms.get(id) or Room(id, self.store, self.aside, self._changed)
        self._rooms[id], room.used_at = room, time.monotonic()
        try:
            if fresh or not room.version:
                await room.catch_up(None if fresh else 1)
        except Refused as refusal:
            if isinstance(refusal, Damaged) and id not in self._damaged:
                telemetry.log.error("table_damaged", table=id)
                self._damaged.add(id)
            if not (isinstance(refusal, StoreError) and room.version):
                self._drop(room)
            raise
        self._damaged.discard(id)
        return room if self._rooms.get(id) is room else await self.room(id, fresh)

    async def table(self, id: str) -> Table:
        return (await self.room(id)).table

    async def show(self, id: str, show: Callable[[Table], T], long: bool = False) -> T:
        room = await self.room(id)
        return await room.work(partial(show, room.table), long)

    async def change(self, id: str, decide: Decide) -> Table:
        return await (await self.room(id, fresh=False)).change(decide)

    async def _made(self, make: Make, upload: bool) -> list[journal.Entry]:
        if await self.store.count_changed_since(time.time() - limits.DAY) >= self.settings.tables:
            raise Refused(429, f"This server is full: {self.settings.tables:,} tables are in use.")
        async with self._uploading if upload else nullcontext():
            return list(await self.aside.run(make))

    async def _create(self, id: str, entries: list[journal.Entry], due: float | None) -> None:
        opened = entries[0]
        assert isinstance(opened, journal.Opened)
        await self.store.append(id, 0, [journal.write_entry(each) for each in entries], due)
        telemetry.ENTRIES.labels(opened.kind).inc()
        telemetry.log.info("table_opened", table=id, game=opened.game)

    def _changed(self, room: Room) -> None:
        if self._rooms.get(room.id) is room:
            self._bots.attend(room)
            self.caller.attend(room)
            if not room.counted and playtests.counts(room.table):
                room.counted = True
                self._spawn(self._count(room))
        elif room.id in self._rooms:  # it left memory in mid-change, and has come back
            self._hear(room.id, room.version)

    async def _count(self, room: Room) -> None:
        """Each server that loads the table does this, which makes up for one that died first."""
        table = room.table
        try:
            digest, play = await room.work(lambda: (table.pack.digest, playtests.play_of(table)))
            await plays.keep(self.store, room.id, digest, table.changed_at, play)
        except Refused:
            room.counted = False

    def _drop(self, room: Room) -> None:
        if self._rooms.get(room.id) is room:
            del self._rooms[room.id]
            room.loaded = False
            self._bots.dismiss(room)
            self.caller.dismiss(room)
            room.wake()

    def _hear(self, id: str, version: int) -> None:
        room = self._rooms.get(id)
        if room and room.version < version:
            self._spawn(self._follow(room, version))

    async def _follow(self, room: Room, version: int) -> None:
        try:
            await room.catch_up(version)
        except Refused:  # its sockets load it again, and report the cause
            self._drop(room)

    async def _sweep(self, since: float) -> None:
        """Do what nothing else will: the work of a server that died, this one's last life too."""
        for id, version in (await self.store.changed_since(since - self.store.lag)).items():
            self._hear(id, version)
        for id in await self.store.due_by(time.time() - OVERDUE_SECONDS):
            if id not in self._damaged and not self._bots.attending(id):
                with suppress(Refused):
                    room = await self.room(id)
                    room.ours = True
                    self._changed(room)
        self._evict()

    def _evict(self) -> None:
        idle_since = time.monotonic() - self.settings.idle_seconds
        unwatched = [room for room in self._rooms.values() if not room.watchers]
        for room in sorted(unwatched, key=lambda room: room.used_at):
            if room.used_at < idle_since or len(self._rooms) > limits.LOADED_TABLES:
                self._drop(room)

    async def _expire(self, since: float) -> None:
        days = self.settings.expire_days
        if days is not None and (count := await self.store.expire(time.time() - days * limits.DAY)):
            telemetry.log.info("tables_expired", count=count)

    async def _repeat(
        self, chore: Callable[[float], Coroutine[Any, Any, None]], pause: float
    ) -> None:
        """`chore` is told when it last began a run that went through."""
        last = time.time()
        while True:
            began = time.time()
            try:
                await chore(last)
                last = began
                if chore == self._sweep:
                    self.failure = None
            except StoreError as error:
                if not self.failure:
                    error.log()
                self.failure = error
            except Exception:  # every timer depends on this loop going on
                telemetry.log.exception("chore_failed")
            await asyncio.sleep(pause)

    def _spawn(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
