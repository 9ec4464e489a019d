"""Tables' journals in a database. Nothing is acknowledged until it is here."""

from __future__ import annotations

import asyncio
import json
import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any, NamedTuple, TypeVar

import sqlalchemy as sql
from sqlalchemy.exc import IntegrityError, SQLAlchemyError

from midway.server import telemetry
from midway.server.refusal import Refused
from midway.server.storage import database, faults
from midway.server.storage.rhythm import Rhythm
from midway.server.storage.schema import ENTRIES, METADATA, TABLES
from midway.support.errors import SetupError

T = TypeVar("T")

_VERSION = sql.cast(TABLES.c.version, sql.Integer)  # SQLite would hand back any damaged value
_ID, _HAD = sql.bindparam("table", type_=sql.String), sql.bindparam("had", type_=sql.Integer)
_OPEN, _ADD = TABLES.insert(), ENTRIES.insert()
_ADVANCE = TABLES.update().where(TABLES.c.id == _ID, TABLES.c.version == _HAD)
_NOTIFY = sql.text("SELECT pg_notify(:channel, each) FROM unnest(CAST(:news AS text[])) AS each")
_READ = (
    sql.select(_VERSION, ENTRIES.c.entry)
    .outerjoin_from(TABLES, ENTRIES, (ENTRIES.c.table_id == _ID) & (ENTRIES.c.number > _HAD))
    .where(TABLES.c.id == _ID)
    .order_by(ENTRIES.c.number)
)


class StoreError(Refused):
    """The database cannot be reached or written. `cause` may name its host: no client sees it."""

    def __init__(self, fault: faults.Fault, cause: str) -> None:
        super().__init__(503, f"The database failed: {fault.what}. Try again in a moment.")
        self.fault, self.cause = fault, cause

    def log(self) -> None:
        telemetry.log.error("database_failed", detail=self.cause)


class Locked(StoreError):
    """Another server is holding a table's row."""


class Overtaken(Refused):
    """Another writer got there first."""

    def __init__(self) -> None:
        super().__init__(409, "The table changed meanwhile. Try again.")


class Write(NamedTuple):
    id: str
    had: int
    entries: Sequence[str]
    due: float | None
    done: asyncio.Future[None]


class Store:
    """The database decides every race: an entry is added only to the version that it was made for.

    The work is done in threads, so a slow disk or database never stops the event loop.
    """

    def __init__(self, url: str) -> None:
        self._engine = database.connect(url)
        self._shared = self._engine.dialect.name == "postgresql"
        self._threads = ThreadPoolExecutor(database.CONNECTIONS if self._shared else 1)
        self._closed = threading.Event()
        self._queued: list[Write] = []
        self._flushing: asyncio.Task[None] | None = None
        self._rhythm = Rhythm()
        self._file: int | None = None
        # How long after its time stamp a change may show, for slow commits and clocks that differ.
        self.lag = 5 if self._shared else 0.25
        self.steady_since = time.time()  # since it opened, or last failed
        try:
            self._prepare()
        except BaseException:
            self.close()
            raise
        self._file = database.file_identity(self._engine)

    async def append(self, id: str, had: int, entries: Sequence[str], due: float | None) -> None:
        """Add entries to a table that has `had` of them, or raise Overtaken. 0 makes the table."""
        write = Write(id, had, entries, due, asyncio.get_running_loop().create_future())
        self._queued.append(write)
        if self._flushing is None or self._flushing.done():
            self._flushing = asyncio.create_task(self._flush())
        await write.done

    async def read(self, id: str, had: int = 0) -> tuple[int, list[str]]:
        """A table's version, which is 0 if there is no such table, and its entries after `had`."""
        rows = await self.select(_READ, table=id, had=had)
        return rows[0][0] if rows else 0, [entry for _, entry in rows if entry is not None]

    async def has(self, id: str) -> bool:
        return bool(await self.select(sql.select(TABLES.c.id).where(TABLES.c.id == id)))

    async def changed_since(self, moment: float) -> dict[str, int]:
        query = sql.select(TABLES.c.id, _VERSION).where(TABLES.c.changed >= moment)
        return dict(await self.select(query))

    async def count_changed_since(self, moment: float) -> int:
        [[count]] = await self.select(sql.select(sql.func.count()).where(TABLES.c.changed > moment))
        return int(count)

    async def due_by(self, moment: float) -> list[str]:
        query = sql.select(TABLES.c.id).where(TABLES.c.due <= moment)
        return [id for [id] in await self.select(query)]

    async def expire(self, unchanged_since: float) -> int:
        old = TABLES.delete().where(TABLES.c.changed < unchanged_since)
        return await self.run(lambda connection: connection.execute(old).rowcount)

    async def check(self) -> None:
        await self.select(sql.select(TABLES.c.id).limit(1))

    async def redact(self, id: str, naming: str, rewrite: Callable[[str], str]) -> None:
        """The one way in which a stored entry changes: for each that has `naming` in its text."""
        found = ENTRIES.select().where(ENTRIES.c.table_id == id, ENTRIES.c.entry.contains(naming))

        def work(connection: sql.Connection) -> None:
            for _, number, entry in connection.execute(found).all():
                same = ENTRIES.update().where(ENTRIES.c.table_id == id, ENTRIES.c.number == number)
                connection.execute(same.values(entry=rewrite(entry)))

        await self.run(work)

    async def announce(self, rumours: Sequence[object]) -> None:
        """Tell the other servers what is not worth storing. It may be missed."""
        if self._shared and rumours:
            news = [json.dumps(each) for each in rumours]
            await self.select(_NOTIFY, channel=database.CHANNEL, news=news)

    def listen(self, hear: Callable[[str, int], object], overhear: Callable[[Any], object]) -> None:
        """On this event loop, `hear` each version that a server stores, and `overhear` rumours."""
        if self._shared:
            loop = asyncio.get_running_loop()

            def relay(news: str) -> None:
                if news.startswith("{"):
                    loop.call_soon_threadsafe(overhear, json.loads(news))
                else:
                    id, version = news.split()
                    loop.call_soon_threadsafe(hear, id, int(version))

            how = (self._engine, relay, self._closed)
            threading.Thread(target=database.listen, args=how, daemon=True).start()

    def close(self) -> None:
        self._closed.set()
        self._threads.shutdown()
        self._engine.dispose()

    def _prepare(self) -> None:
        try:
            if not self._transact(database.is_current):
                self._transact(database.migrate)
            self._transact(_try_out)
        except StoreError as error:
            where, remedy = database.place(self._engine), error.fault.remedy
            raise SetupError(f"Cannot use the database {where}: {error.cause}.\n{remedy}") from None

    async def _flush(self) -> None:
        """Writes that arrive during a commit share the next, so a slow disk sets no low ceiling."""
        while self._queued:
            # In order, so that two servers never each hold a row that the other waits for.
            batch, self._queued = sorted(self._queued, key=lambda write: write.id), []
            await self._commit(batch)
            await self._rhythm.after_commit(write.id for write in batch)

    async def _commit(self, batch: list[Write]) -> None:
        try:
            await self.run(lambda connection: self._write(connection, batch))
        except Exception as error:
            for write in batch:
                if isinstance(error, Overtaken | Locked) and len(batch) > 1:
                    await self._commit([write])
                elif not write.done.cancelled():
                    write.done.set_exception(error)
        else:
            for write in batch:
                if not write.done.cancelled():
                    write.done.set_result(None)

    def _write(self, connection: sql.Connection, batch: list[Write]) -> None:
        now, opened, advanced, rows = time.time(), [], [], []
        for id, had, entries, due, _ in batch:
            head = {"version": had + len(entries), "changed": now, "due": due}
            if had:
                advanced.append({"table": id, "had": had, **head})
            else:
                opened.append({"id": id, **head})
            rows += [
                {"table_id": id, "number": n, "entry": e} for n, e in enumerate(entries, had + 1)
            ]
        if opened:
            connection.execute(_OPEN, opened)
        if advanced and connection.execute(_ADVANCE, advanced).rowcount < len(advanced):
            raise Overtaken
        connection.execute(_ADD, rows)
        if self._shared:
            news = [f"{write.id} {write.had + len(write.entries)}" for write in batch]
            connection.execute(_NOTIFY, {"channel": database.CHANNEL, "news": news})

    async def select(self, query: sql.Executable, **values: object) -> Sequence[Any]:
        return await self.run(lambda connection: connection.execute(query, values).all())

    async def run(self, work: Callable[[sql.Connection], T]) -> T:
        """In one transaction."""
        return await asyncio.get_running_loop().run_in_executor(self._threads, self._transact, work)

    def _transact(self, work: Callable[[sql.Connection], T]) -> T:
        # SQLite would go on writing to a file that has been deleted, and lose it all on closing.
        if self._file and self._file != database.file_identity(self._engine):
            fault, cause = faults.MOVED, faults.MOVED.what
        else:
            try:
                with self._engine.begin() as connection:
                    return work(connection)
            except IntegrityError:
                raise Overtaken from None
            except SQLAlchemyError as error:
                fault, cause = faults.diagnose(error)
                if self._shared and fault is faults.BUSY:
                    raise Locked(fault, cause) from None
        self.steady_since = time.time()
        raise StoreError(fault, cause)


def _try_out(connection: sql.Connection) -> None:
    """A database that cannot be read or written should fail at the start, not at the first move."""
    for table in METADATA.tables.values():
        connection.execute(table.select().limit(1)).all()
    connection.execute(TABLES.update().where(sql.false()).values(due=None))
