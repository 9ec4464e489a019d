"""Tables' journals in a database. Nothing is acknowledged until it is here."""

from __future__ import annotations

import asyncio
import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any, TypeVar

import sqlalchemy as sql
from sqlalchemy.exc import IntegrityError, SQLAlchemyError

from midway.server import database
from midway.server.refusal import Refused

T = TypeVar("T")

CHANNEL = "midway"
RELISTEN_SECONDS = 1

METADATA = sql.MetaData()
TABLES = sql.Table(
    "midway_tables",
    METADATA,
    sql.Column("id", sql.String, primary_key=True),
    sql.Column("version", sql.Integer, nullable=False),  # how many entries it has
    sql.Column("changed", sql.Double, nullable=False, index=True),
    sql.Column("due", sql.Double, index=True),  # when a bot is to move
)
ENTRIES = sql.Table(
    "midway_entries",
    METADATA,
    sql.Column("table_id", sql.ForeignKey(TABLES.c.id, ondelete="CASCADE"), primary_key=True),
    sql.Column("number", sql.Integer, primary_key=True),
    sql.Column("entry", sql.Text, nullable=False),
)

_ID, _HAD = sql.bindparam("table", type_=sql.String), sql.bindparam("had", type_=sql.Integer)
_ADVANCE = TABLES.update().where(TABLES.c.id == _ID, TABLES.c.version == _HAD)
_READ = (
    sql.select(TABLES.c.version, ENTRIES.c.entry)
    .outerjoin_from(TABLES, ENTRIES, (ENTRIES.c.table_id == _ID) & (ENTRIES.c.number > _HAD))
    .where(TABLES.c.id == _ID)
    .order_by(ENTRIES.c.number)
)


class StoreError(Refused):
    """The database cannot be reached or written."""

    def __init__(self, cause: object) -> None:
        super().__init__(503, f"The database failed: {cause}. Try again in a moment.")


class Overtaken(Refused):
    """Another writer got there first."""

    def __init__(self) -> None:
        super().__init__(409, "The table changed meanwhile. Try again.")


class Store:
    """The database decides every race: an entry is added only to the version that it was made for.

    The work is done in threads, so a slow disk or database never stops the event loop.
    """

    def __init__(self, url: str) -> None:
        self._engine = database.connect(url)
        self._shared = self._engine.dialect.name == "postgresql"
        self._threads = ThreadPoolExecutor(database.CONNECTIONS if self._shared else 1)
        self._closed = threading.Event()
        self._file: int | None = None
        self.steady_since = time.time()  # since it opened, or last failed
        try:
            self._transact(database.migrate)
        except BaseException:
            self.close()
            raise
        self._file = database.file_identity(self._engine)

    async def append(self, id: str, had: int, entries: Sequence[str], due: float | None) -> None:
        """Add entries to a table that has `had` of them, or raise Overtaken. 0 makes the table."""
        head = {"version": had + len(entries), "changed": time.time(), "due": due}
        rows = [{"table_id": id, "number": n, "entry": e} for n, e in enumerate(entries, had + 1)]

        def write(connection: sql.Connection) -> None:
            if not had:
                connection.execute(TABLES.insert(), {"id": id, **head})
            elif not connection.execute(_ADVANCE, {"table": id, "had": had, **head}).rowcount:
                raise Overtaken
            connection.execute(ENTRIES.insert(), rows)
            if self._shared:
                news = f"{id} {head['version']}"
                connection.execute(sql.select(sql.func.pg_notify(CHANNEL, news)))

        await self._run(write)

    async def read(self, id: str, had: int = 0) -> tuple[int, list[str]]:
        """A table's version, which is 0 if there is no such table, and its entries after `had`."""
        rows = await self._select(_READ, table=id, had=had)
        return rows[0][0] if rows else 0, [entry for _, entry in rows if entry is not None]

    async def changed_since(self, moment: float) -> dict[str, int]:
        query = sql.select(TABLES.c.id, TABLES.c.version).where(TABLES.c.changed >= moment)
        return dict(await self._select(query))

    async def count_changed_since(self, moment: float) -> int:
        [[count]] = await self._select(
            sql.select(sql.func.count()).where(TABLES.c.changed > moment)
        )
        return int(count)

    async def due_by(self, moment: float) -> list[str]:
        query = sql.select(TABLES.c.id).where(TABLES.c.due <= moment)
        return [id for [id] in await self._select(query)]

    async def expire(self, unchanged_since: float) -> int:
        old = TABLES.delete().where(TABLES.c.changed < unchanged_since)
        return await self._run(lambda connection: connection.execute(old).rowcount)

    async def check(self) -> None:
        await self._select(sql.select(TABLES.c.id).limit(1))

    def listen(self, hear: Callable[[str, int], object]) -> None:
        """Call `hear` on this event loop with each table and version that any server stores."""
        if self._shared:
            loop = asyncio.get_running_loop()
            threading.Thread(target=self._listen, args=(loop, hear), daemon=True).start()

    def close(self) -> None:
        self._closed.set()
        self._threads.shutdown()
        self._engine.dispose()

    def _listen(self, loop: asyncio.AbstractEventLoop, hear: Callable[[str, int], object]) -> None:
        import psycopg

        while not self._closed.is_set():
            # Requests report a lost database, and the sweep finds what was missed meanwhile.
            with suppress(SQLAlchemyError, psycopg.Error, RuntimeError, ValueError):
                pooled = self._engine.raw_connection()
                connection: Any = pooled.driver_connection
                try:
                    connection.autocommit = True
                    connection.execute(f"LISTEN {CHANNEL}")
                    while not self._closed.is_set():
                        for notice in connection.notifies(timeout=RELISTEN_SECONDS):
                            id, version = notice.payload.split()
                            loop.call_soon_threadsafe(hear, id, int(version))
                finally:
                    pooled.invalidate()
            self._closed.wait(RELISTEN_SECONDS)

    async def _select(self, query: sql.Executable, **values: object) -> Sequence[Any]:
        return await self._run(lambda connection: connection.execute(query, values).all())

    async def _run(self, work: Callable[[sql.Connection], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._threads, self._transact, work)

    def _transact(self, work: Callable[[sql.Connection], T]) -> T:
        # SQLite would go on writing to a file that has been deleted, and lose it all on closing.
        if self._file and self._file != database.file_identity(self._engine):
            cause = "its file was moved or deleted"
        else:
            try:
                with self._engine.begin() as connection:
                    return work(connection)
            except IntegrityError:
                raise Overtaken from None
            except SQLAlchemyError as error:
                # Only the driver's first line: SQLAlchemy's own words quote rows, secrets and all.
                cause = str(getattr(error, "orig", None) or type(error).__name__).split("\n")[0]
        self.steady_since = time.time()
        raise StoreError(cause.rstrip("."))
