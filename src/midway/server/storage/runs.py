"""Balance runs: the latest of each draft. Any server can report on one, or tell it to stop."""

import time
from typing import Any

import sqlalchemy as sql

from midway.server import limits
from midway.server.protocol.lab import BalanceRun, RunResults, RunStage
from midway.server.storage.schema import METADATA, PLAYERS, Json, insert
from midway.server.storage.store import Store

LIVE = ("waiting", "running")
LOST_SECONDS = 20  # without word from the server that has the run
LOST = "The server that was playing the games has stopped. Start again."
REPLACED = "It was stopped for a run on another of your drafts. You can have one at a time."

RUNS = sql.Table(
    "midway_runs",
    METADATA,
    sql.Column("player", sql.ForeignKey(PLAYERS.c.id, ondelete="CASCADE"), primary_key=True),
    sql.Column("draft", sql.String, primary_key=True),
    sql.Column("id", sql.String, nullable=False, index=True),
    sql.Column("stage", sql.String, nullable=False),
    sql.Column("message", Json, nullable=False),
    sql.Column("progress", sql.Double, nullable=False),
    sql.Column("watched", sql.Double, nullable=False),  # when a page last asked about it
    sql.Column("tended", sql.Double, nullable=False),  # when its server last wrote
    sql.Column("results", Json),
    sql.Column("report", sql.Text),  # the whole, as JSON, which only a worker reads
)
_IS_LIVE = RUNS.c.stage.in_(LIVE)


async def begin(store: Store, player: str, draft: str, id: str) -> None:
    now, own = time.time(), RUNS.c.player == player
    fresh = {"id": id, "stage": "waiting", "message": "", "progress": 0}
    fresh |= {"watched": now, "tended": now}
    latest = sql.select(RUNS.c.draft).where(own).order_by(RUNS.c.watched.desc())

    def work(connection: sql.Connection) -> None:
        others = RUNS.update().where(own, _IS_LIVE)
        connection.execute(others.values(stage="stopped", message=REPLACED))
        run = insert(connection, RUNS).values(player=player, draft=draft, **fresh)
        connection.execute(
            run.on_conflict_do_update(index_elements=["player", "draft"], set_=fresh)
        )
        old = connection.scalars(latest.offset(limits.DRAFTS)).all()
        connection.execute(RUNS.delete().where(own, RUNS.c.draft.in_(old)))

    await store.run(work)


async def watch(store: Store, player: str, draft: str) -> BalanceRun:
    """Asking is what keeps a run going."""
    now, shown = time.time(), RUNS.c["stage", "message", "progress", "results"]
    live = RUNS.update().where(*_of(player, draft), _IS_LIVE)

    def work(connection: sql.Connection) -> Any:
        lost = live.where(RUNS.c.tended < now - LOST_SECONDS)
        connection.execute(lost.values(stage="failed", message=LOST))
        connection.execute(live.values(watched=now))
        return connection.execute(sql.select(*shown).where(*_of(player, draft))).first()

    row = await store.run(work)
    return BalanceRun.model_validate(row._asdict() if row else {})


async def cancel(store: Store, player: str, draft: str) -> None:
    live = RUNS.update().where(*_of(player, draft), _IS_LIVE)
    await store.run(lambda db: db.execute(live.values(stage="stopped", message="Cancelled.")))


async def report(store: Store, player: str, draft: str) -> str | None:
    rows = await store.select(sql.select(RUNS.c.report).where(*_of(player, draft)))
    return rows[0][0] if rows else None


async def tend(store: Store, id: str, **changes: object) -> float | None:
    """When it was last watched. None if it has ended, and then nothing changes."""
    live = RUNS.update().where(RUNS.c.id == id, _IS_LIVE).returning(RUNS.c.watched)
    rows = await store.select(live.values(tended=time.time(), **changes))
    return rows[0][0] if rows else None


async def advance(store: Store, id: str, progress: float, results: RunResults, report: str) -> bool:
    """Whether it is to go on."""
    news = {"progress": progress, "results": results.model_dump(), "report": report}
    return await tend(store, id, **news) is not None


async def end(store: Store, id: str, stage: RunStage, message: str) -> None:
    await tend(store, id, stage=stage, message=message)


def _of(player: str, draft: str) -> tuple[sql.ColumnElement[bool], ...]:
    return RUNS.c.player == player, RUNS.c.draft == draft
