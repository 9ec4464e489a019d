"""Where to send pushes, which were sent already, and the key that signs them."""

from typing import Any

import sqlalchemy as sql

from midway.server.storage.schema import CALLS, DEVICES, HOLDINGS, SECRETS, insert
from midway.server.storage.store import Store


async def subscribe(store: Store, device: str, subscription: object | None) -> None:
    value = sql.null() if subscription is None else subscription
    change = DEVICES.update().where(DEVICES.c.key == device).values(subscription=value)
    await store.run(lambda connection: connection.execute(change))


async def claim(store: Store, table: str, key: str, mark: str) -> dict[str, Any]:
    """The subscriptions of the key's holders, by device. Only the first to ask gets them."""
    query = (
        sql.select(DEVICES.c.key, DEVICES.c.subscription)
        .join(HOLDINGS, DEVICES.c.player == HOLDINGS.c.player)
        .where(HOLDINGS.c.key == key, DEVICES.c.subscription.is_not(None))
    )

    def work(connection: sql.Connection) -> dict[str, Any]:
        found = {row.key: row.subscription for row in connection.execute(query)}
        marking = (
            insert(connection, CALLS)
            .values(table_id=table, key=key, mark=mark)
            .on_conflict_do_update(
                index_elements=["table_id", "key"], set_={"mark": mark}, where=CALLS.c.mark != mark
            )
        )
        return found if found and connection.execute(marking.returning(CALLS.c.key)).all() else {}

    return await store.run(work)


async def secret(store: Store, name: str, fresh: str) -> str:
    """The one that all servers share, which is `fresh` if there is none yet."""

    def work(connection: sql.Connection) -> str:
        new = insert(connection, SECRETS).values(name=name, secret=fresh)
        connection.execute(new.on_conflict_do_nothing())
        return str(connection.scalar(sql.select(SECRETS.c.secret).where(SECRETS.c.name == name)))

    return await store.run(work)
