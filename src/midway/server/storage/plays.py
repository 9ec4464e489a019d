"""Games that people finished with a designer's pack, and their ratings. They go with the table."""

import time
from collections.abc import Collection
from typing import Any

import sqlalchemy as sql

from midway.server.protocol.lab import Rating
from midway.server.storage.schema import METADATA, PLAYERS, TABLES, Json, insert
from midway.server.storage.store import Store

MOST_READ = 1000  # games, the latest
MOST_VERSIONS = 500  # of all of one player's drafts


def _of(name: str, owner: sql.Column[Any]) -> sql.Column[Any]:
    return sql.Column(name, sql.ForeignKey(owner, ondelete="CASCADE"), primary_key=True)


PLAYS = sql.Table(
    "midway_plays",
    METADATA,
    _of("table_id", TABLES.c.id),
    sql.Column("digest", sql.String, nullable=False, index=True),
    sql.Column("ended", sql.Double, nullable=False),
    sql.Column("play", Json, nullable=False),
)
RATINGS = sql.Table(
    "midway_ratings",
    METADATA,
    _of("table_id", TABLES.c.id),
    sql.Column("seat", sql.Integer, primary_key=True),
    sql.Column("key", sql.String, nullable=False, index=True),  # so that it can be forgotten
    sql.Column("stars", sql.Integer, nullable=False),
    sql.Column("note", Json, nullable=False),
)
# The packs that a player's draft has been. A digest gets here only from a pack's own rows.
VERSIONS = sql.Table(
    "midway_versions",
    METADATA,
    _of("player", PLAYERS.c.id),
    sql.Column("draft", sql.String, primary_key=True),
    sql.Column("digest", sql.String, primary_key=True),
    sql.Column("at", sql.Double, nullable=False),
)


async def keep(store: Store, table: str, digest: str, ended: float, play: object) -> None:
    row = {"table_id": table, "digest": digest, "ended": ended, "play": play}
    await store.run(lambda db: db.execute(insert(db, PLAYS).on_conflict_do_nothing(), row))


async def rate(store: Store, table: str, seat: int, key: str, rating: Rating) -> None:
    given = {"key": key, **rating.model_dump()}

    def work(connection: sql.Connection) -> None:
        row = insert(connection, RATINGS).values(table_id=table, seat=seat, **given)
        connection.execute(
            row.on_conflict_do_update(index_elements=["table_id", "seat"], set_=given)
        )

    await store.run(work)


async def rating(store: Store, table: str, key: str) -> Rating | None:
    query = RATINGS.select().where(RATINGS.c.table_id == table, RATINGS.c.key == key)
    return next((Rating(stars=r.stars, note=r.note) for r in await store.select(query)), None)


async def read(store: Store, digests: Collection[str]) -> tuple[list[Any], list[Rating]]:
    """The games with those packs and their ratings, the latest first."""
    query = PLAYS.select().where(PLAYS.c.digest.in_(digests)).order_by(PLAYS.c.ended.desc())
    latest = query.limit(MOST_READ).subquery()
    rated = sql.select(RATINGS.c.stars, RATINGS.c.note).join(
        latest, latest.c.table_id == RATINGS.c.table_id
    )
    # Not by seat, which would say who wrote what.
    ratings = await store.select(rated.order_by(latest.c.ended.desc(), RATINGS.c.key))
    games = [play for [play] in await store.select(sql.select(latest.c.play))]
    return games, [Rating.model_construct(stars=stars, note=note) for stars, note in ratings]


async def versions(store: Store, player: str, draft: str, digest: str) -> list[str]:
    """Note that the draft is this pack now, and give the others that it has been."""
    own, now = VERSIONS.c.player == player, {"at": time.time()}
    latest = sql.select(VERSIONS.c.at).where(own).order_by(VERSIONS.c.at.desc())
    others = sql.select(VERSIONS.c.digest).where(VERSIONS.c.digest != digest)

    def work(connection: sql.Connection) -> list[str]:
        row = insert(connection, VERSIONS).values(player=player, draft=draft, digest=digest, **now)
        connection.execute(
            row.on_conflict_do_update(index_elements=["player", "draft", "digest"], set_=now)
        )
        if old := connection.scalar(latest.offset(MOST_VERSIONS).limit(1)):
            connection.execute(VERSIONS.delete().where(own, VERSIONS.c.at <= old))
        return list(connection.scalars(others.where(own, VERSIONS.c.draft == draft)))

    return await store.run(work)
