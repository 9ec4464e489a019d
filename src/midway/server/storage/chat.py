"""What is said at a table. It is kept beside the journal, so no game depends on it."""

import time
from typing import NamedTuple

import sqlalchemy as sql

from midway.server import limits
from midway.server.refusal import Refused
from midway.server.storage.schema import LINES, insert
from midway.server.storage.store import Overtaken, Store


class Said(NamedTuple):
    number: int
    key: str
    id: str
    name: str
    text: str
    at: float


async def lines(store: Store, table: str) -> list[Said]:
    return await store.run(lambda connection: _lines(connection, table))


async def say(store: Store, table: str, key: str, id: str, name: str, text: str) -> None:
    def work(connection: sql.Connection) -> None:
        earlier, now = _lines(connection, table), time.time()
        own = [line for line in earlier if line.key == key]
        if any(line.id == id for line in own):
            return
        if sum(line.at > now - 60 for line in own) >= limits.LINES_A_MINUTE:
            raise Refused(429, f"That is {limits.LINES_A_MINUTE} messages in a minute. Wait a bit.")
        # By the clock, so that no number comes twice, even after lines have been forgotten.
        number = max(int(now * 1000), earlier[-1].number + 1 if earlier else 0)
        line = {"id": id, "name": name, "text": text, "at": now}
        connection.execute(LINES.insert().values(table_id=table, number=number, key=key, line=line))
        for old in earlier[: max(0, len(earlier) + 1 - limits.LINES)]:
            gone = LINES.delete().where(LINES.c.table_id == table, LINES.c.number == old.number)
            connection.execute(gone)

    try:
        await store.run(work)
    except Overtaken:  # by a line through another server
        await store.run(work)


async def carry_over(store: Store, table: str, rematch: str) -> None:
    said = sql.select(sql.literal(rematch), LINES.c.number, LINES.c.key, LINES.c.line)
    copy = LINES.c.keys(), said.where(LINES.c.table_id == table)
    await store.run(
        lambda db: db.execute(insert(db, LINES).from_select(*copy).on_conflict_do_nothing())
    )


def _lines(connection: sql.Connection, table: str) -> list[Said]:
    query = LINES.select().where(LINES.c.table_id == table).order_by(LINES.c.number)
    return [Said(number, key, **line) for _, number, key, line in connection.execute(query)]
