"""Designers' pictures. Each is kept for as long as a player or a table has it."""

import hashlib
import time
from collections.abc import Collection

import sqlalchemy as sql

from midway.cards.packs.pictures import Picture
from midway.server import limits
from midway.server.refusal import Refused
from midway.server.storage.schema import DRAFTS, PICTURES, SHOWINGS, UPLOADS, insert
from midway.server.storage.store import Store

GRACE = 600  # seconds in which a new picture may still be on its way into a draft


async def fetch(store: Store, ids: Collection[str]) -> dict[str, bytes]:
    """By id, each as WebP. One that is not there is left out."""
    query = sql.select(PICTURES.c.id, PICTURES.c.data).where(PICTURES.c.id.in_(ids))
    return {id: bytes(data) for id, data in await store.select(query)}


async def sizes(store: Store, ids: Collection[str]) -> dict[str, tuple[int, int]]:
    query = sql.select(PICTURES.c.id, PICTURES.c.width, PICTURES.c.height)
    rows = await store.select(query.where(PICTURES.c.id.in_(ids)))
    return {id: (width, height) for id, width, height in rows}


async def keep(store: Store, player: str, picture: Picture) -> str:
    id = hashlib.sha256(picture.data).hexdigest()[:32]
    row = {"id": id, "size": len(picture.data), **vars(picture)}

    def work(connection: sql.Connection) -> None:
        if not _has_room(connection, player, id, len(picture.data)):
            drop_unused(connection, player)
            if not _has_room(connection, player, id, len(picture.data)):
                most = f"{limits.PICTURES} pictures, or {limits.PICTURE_BYTES // 10**6} MB of them"
                raise Refused(409, f"You may keep {most}. Delete a draft that you no longer need.")
        sweep(connection)
        if (
            connection.scalar(sql.select(sql.func.sum(PICTURES.c.size))) or 0
        ) > limits.ALL_PICTURE_BYTES:
            raise Refused(409, "This server has no room for more pictures.")
        connection.execute(insert(connection, PICTURES).on_conflict_do_nothing(), row)
        upload = insert(connection, UPLOADS).values(player=player, picture=id, at=time.time())
        connection.execute(
            upload.on_conflict_do_update(
                index_elements=["player", "picture"], set_={"at": time.time()}
            )
        )

    await store.run(work)
    return id


async def show(store: Store, table: str, ids: Collection[str]) -> None:
    """They stay for as long as the table does, whatever becomes of their draft."""
    rows = [{"table_id": table, "picture": id} for id in {*ids}]
    if rows:
        await store.run(lambda db: db.execute(insert(db, SHOWINGS).on_conflict_do_nothing(), rows))


def sweep(connection: sql.Connection) -> None:
    had = [sql.exists().where(each.c.picture == PICTURES.c.id) for each in (UPLOADS, SHOWINGS)]
    connection.execute(PICTURES.delete().where(*(~each for each in had)))


def _has_room(connection: sql.Connection, player: str, id: str, size: int) -> bool:
    others = sql.select(PICTURES.c.size).join(UPLOADS, UPLOADS.c.picture == PICTURES.c.id)
    kept = connection.scalars(others.where(UPLOADS.c.player == player, PICTURES.c.id != id)).all()
    return len(kept) < limits.PICTURES and sum(kept) + size <= limits.PICTURE_BYTES


def drop_unused(connection: sql.Connection, player: str) -> None:
    drafts = connection.scalars(sql.select(DRAFTS.c.draft).where(DRAFTS.c.player == player))
    used = {id for draft in drafts for id in draft["pictures"].values()}
    old = UPLOADS.c.player == player, UPLOADS.c.at < time.time() - GRACE
    unused = {*connection.scalars(sql.select(UPLOADS.c.picture).where(*old))} - used
    connection.execute(UPLOADS.delete().where(*old, UPLOADS.c.picture.in_(unused)))
    sweep(connection)
