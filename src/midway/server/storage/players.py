"""Players in the database: their devices, the keys that they hold, and their tables."""

import secrets
import time
from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

import sqlalchemy as sql

from midway.server.storage import pictures
from midway.server.storage.plays import RATINGS, VERSIONS
from midway.server.storage.runs import RUNS
from midway.server.storage.schema import (
    DEVICES,
    DRAFTS,
    HOLDINGS,
    LINES,
    PLAYERS,
    SUMMARIES,
    TABLES,
    UPLOADS,
    VISITS,
    insert,
)
from midway.server.storage.store import Store


class Player(NamedTuple):
    id: str
    name: str
    salt: str


class Visit(NamedTuple):
    table: str
    hidden: bool
    summary: Any  # None unless it is of the table's latest version


class Players:
    def __init__(self, store: Store) -> None:
        self._store = store

    async def at(self, device: str | None, link: bool = False) -> Player | None:
        query = (
            PLAYERS.select().join(DEVICES).where(DEVICES.c.key == device, DEVICES.c.link == link)
        )
        rows = await self._store.select(query) if device else []
        return Player(*rows[0]) if rows else None

    async def enrol(self, device: str) -> Player:
        """Two tabs may ask at once, and then both get the player that the first one made."""
        new = Player(secrets.token_hex(8), "", secrets.token_hex(16))

        def work(connection: sql.Connection) -> None:
            connection.execute(PLAYERS.insert().values(new._asdict()))
            if not _add_device(connection, device, new, link=False):
                connection.execute(PLAYERS.delete().where(PLAYERS.c.id == new.id))

        await self._store.run(work)
        return await self.at(device) or new

    async def rename(self, player: Player, name: str) -> None:
        await self._do(PLAYERS.update().where(PLAYERS.c.id == player.id).values(name=name))

    async def devices(self, player: Player) -> list[bool]:
        """For each, whether it is only a link."""
        query = sql.select(DEVICES.c.link).where(DEVICES.c.player == player.id)
        return [link for [link] in await self._store.select(query)]

    async def add_device(self, player: Player, key: str, link: bool) -> None:
        await self._store.run(lambda connection: _add_device(connection, key, player, link))

    async def revoke(self, player: Player, but: str) -> None:
        await self._do(
            DEVICES.delete().where(DEVICES.c.player == player.id, DEVICES.c.key != but),
            PLAYERS.update().where(PLAYERS.c.id == player.id).values(salt=secrets.token_hex(16)),
        )

    async def merge(self, old: Player, into: Player) -> None:
        def work(connection: sql.Connection) -> None:
            for table in (HOLDINGS, VISITS, DRAFTS, UPLOADS, RUNS, VERSIONS):
                rows = connection.execute(table.select().where(table.c.player == old.id))
                if moved := [{**row._mapping, "player": into.id} for row in rows]:
                    connection.execute(insert(connection, table).on_conflict_do_nothing(), moved)
            browsers = DEVICES.update().where(DEVICES.c.player == old.id, ~DEVICES.c.link)
            connection.execute(browsers.values(player=into.id))
            connection.execute(PLAYERS.delete().where(PLAYERS.c.id == old.id))

        await self._store.run(work)

    async def forget(self, player: Player, spared: Collection[str]) -> None:
        own = HOLDINGS.c.player == player.id, HOLDINGS.c.key.not_in(spared)
        keys = sql.select(HOLDINGS.c.key).where(*own)
        tables = sql.select(VISITS.c.table_id).where(VISITS.c.player == player.id)
        await self._do(
            LINES.delete().where(LINES.c.key.in_(keys)),
            RATINGS.delete().where(RATINGS.c.key.in_(keys)),
            SUMMARIES.delete().where(SUMMARIES.c.table_id.in_(tables)),
            PLAYERS.delete().where(PLAYERS.c.id == player.id),
        )
        await self._store.run(pictures.sweep)

    async def holds(self, device: str | None, key: str) -> bool:
        query = sql.select(HOLDINGS.c.key).join(DEVICES, DEVICES.c.player == HOLDINGS.c.player)
        own = query.where(DEVICES.c.key == device, ~DEVICES.c.link, HOLDINGS.c.key == key)
        return bool(await self._store.select(own))

    async def held(self, player: Player, among: Collection[str] | None = None) -> set[str]:
        query = sql.select(HOLDINGS.c.key).where(HOLDINGS.c.player == player.id)
        query = query if among is None else query.where(HOLDINGS.c.key.in_(among))
        return {key for [key] in await self._store.select(query)}

    async def shared(self, player: Player) -> set[str]:
        """Those of their keys that another player holds too."""
        own = sql.select(HOLDINGS.c.key).where(HOLDINGS.c.player == player.id)
        query = sql.select(HOLDINGS.c.key).where(
            HOLDINGS.c.player != player.id, HOLDINGS.c.key.in_(own)
        )
        return {key for [key] in await self._store.select(query)}

    async def holders(self, key: str) -> list[Player]:
        query = PLAYERS.select().join(HOLDINGS).where(HOLDINGS.c.key == key)
        return [Player(*row) for row in await self._store.select(query.order_by(HOLDINGS.c.since))]

    async def first_holders(self, keys: Sequence[str]) -> dict[str, str]:
        holders: dict[str, str] = {}
        for start in range(0, len(keys), 500):
            query = HOLDINGS.select().where(HOLDINGS.c.key.in_(keys[start : start + 500]))
            for player, key, _ in await self._store.select(query.order_by(HOLDINGS.c.since)):
                holders.setdefault(key, player)
        return holders

    async def visit(self, player: Player, table: str, keys: Collection[str] = ()) -> None:
        """The table joins their list, and the keys those that they hold."""

        def work(connection: sql.Connection) -> None:
            visit = {"player": player.id, "table_id": table, "hidden": False, "seen": {}}
            connection.execute(insert(connection, VISITS).on_conflict_do_nothing(), visit)
            for key in keys:
                holding = {"player": player.id, "key": key, "since": time.time()}
                connection.execute(insert(connection, HOLDINGS).on_conflict_do_nothing(), holding)

        await self._store.run(work)

    async def visited(self, player: Player, table: str) -> tuple[bool, dict[str, int]] | None:
        """Whether they have hidden it, and how much each of their keys has seen."""
        query = sql.select(VISITS.c.hidden, VISITS.c.seen).where(*_visit(player, table))
        return next((tuple(row) for row in await self._store.select(query)), None)

    async def revisit(self, player: Player, table: str, **changes: object) -> None:
        await self._do(VISITS.update().where(*_visit(player, table)).values(changes))

    async def visits(self, player: Player) -> list[Visit]:
        """The latest first."""
        current = (SUMMARIES.c.table_id == TABLES.c.id) & (SUMMARIES.c.version == TABLES.c.version)
        query = (
            sql.select(TABLES.c.id, VISITS.c.hidden, SUMMARIES.c.summary)
            .select_from(VISITS.join(TABLES).outerjoin(SUMMARIES, current))
            .where(VISITS.c.player == player.id)
            .order_by(TABLES.c.changed.desc())
        )
        return [Visit(*row) for row in await self._store.select(query)]

    async def keep_summary(self, table: str, version: int, summary: object) -> None:
        kept = {"version": version, "summary": summary}
        await self._store.run(
            lambda connection: connection.execute(
                insert(connection, SUMMARIES)
                .values(table_id=table, **kept)
                .on_conflict_do_update(index_elements=["table_id"], set_=kept)
            )
        )

    async def _do(self, *statements: sql.Executable) -> None:
        await self._store.run(lambda connection: [*map(connection.execute, statements)])


def _add_device(connection: sql.Connection, key: str, player: Player, link: bool) -> bool:
    device = insert(connection, DEVICES).values(key=key, player=player.id, link=link)
    return bool(connection.execute(device.on_conflict_do_nothing().returning(DEVICES.c.key)).all())


def _visit(player: Player, table: str) -> tuple[sql.ColumnElement[bool], ...]:
    return VISITS.c.player == player.id, VISITS.c.table_id == table
