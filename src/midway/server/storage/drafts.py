"""A player's drafts. Of two saves to one version the first wins, and the other is told of it."""

import time

import sqlalchemy as sql

from midway.server import limits
from midway.server.protocol.studio import Saved, Saving, Shelved
from midway.server.refusal import Refused
from midway.server.storage import pictures
from midway.server.storage.schema import DRAFTS, insert
from midway.server.storage.store import Store


async def shelf(store: Store, player: str, game: str) -> list[Shelved]:
    own = sql.select(DRAFTS.c.draft, DRAFTS.c.changed).order_by(DRAFTS.c.changed.desc())
    rows = await store.select(own.where(DRAFTS.c.player == player, DRAFTS.c.game == game))
    return [
        Shelved(**{**sheet, "changes": len(sheet["changes"]), "changed": changed})
        for sheet, changed in rows
    ]


async def read(store: Store, player: str, id: str) -> Saved | None:
    return await store.run(lambda connection: _read(connection, player, id))


async def save(store: Store, player: str, sent: Saving) -> Saved:
    """Returns what is stored now, which has another version if the save was too late."""
    id = sent.sheet.id
    new = {"version": sent.version, "changed": time.time(), "draft": sent.sheet.model_dump()}

    def work(connection: sql.Connection) -> Saved:
        current = DRAFTS.update().where(*_one(player, id), DRAFTS.c.version == sent.had)
        if not connection.execute(current.values(new)).rowcount:
            others = sql.select(sql.func.count()).where(
                DRAFTS.c.player == player, DRAFTS.c.id != id
            )
            if (connection.scalar(others) or 0) >= limits.DRAFTS:
                raise Refused(
                    409, f"You may keep {limits.DRAFTS} drafts. Discard one to save this."
                )
            first = insert(connection, DRAFTS).values(player=player, id=id, game=sent.game, **new)
            connection.execute(first.on_conflict_do_nothing())
        return _read(connection, player, id) or Saved(version=sent.version, sheet=sent.sheet)

    return await store.run(work)


async def discard(store: Store, player: str, id: str) -> None:
    def work(connection: sql.Connection) -> None:
        connection.execute(DRAFTS.delete().where(*_one(player, id)))
        pictures.drop_unused(connection, player)

    await store.run(work)


def _read(connection: sql.Connection, player: str, id: str) -> Saved | None:
    query = sql.select(DRAFTS.c.version, DRAFTS.c.draft).where(*_one(player, id))
    row = connection.execute(query).first()
    return Saved(version=row.version, sheet=row.draft) if row else None


def _one(player: str, id: str) -> tuple[sql.ColumnElement[bool], ...]:
    return DRAFTS.c.player == player, DRAFTS.c.id == id
