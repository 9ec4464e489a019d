"""Tables on disk. Nothing is acknowledged until it is here."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from typing import Any

import sqlalchemy as sql
from sqlalchemy.exc import IntegrityError, SQLAlchemyError

from midway.engine.errors import MidwayError

METADATA = sql.MetaData()

TABLES = sql.Table(
    "tables",
    METADATA,
    sql.Column("id", sql.String, primary_key=True),
    sql.Column("game", sql.String, nullable=False),
    sql.Column("rules", sql.Integer, nullable=False),
    sql.Column("options", sql.JSON, nullable=False),
    sql.Column("pack", sql.JSON, nullable=False),
    sql.Column("players", sql.JSON, nullable=False),
    sql.Column("host_hash", sql.String, nullable=False),
)
SEATS = sql.Table(
    "seats",
    METADATA,
    sql.Column("table_id", sql.ForeignKey("tables.id"), primary_key=True),
    sql.Column("seat", sql.Integer, primary_key=True),
    sql.Column("name", sql.String, nullable=False),
    sql.Column("token_hash", sql.String, nullable=False),
)
REVISIONS = sql.Table(
    "revisions",
    METADATA,
    sql.Column("table_id", sql.ForeignKey("tables.id"), primary_key=True),
    sql.Column("number", sql.Integer, primary_key=True),
    sql.Column("seat", sql.Integer),
    sql.Column("move_id", sql.String),
    sql.Column("moves", sql.JSON, nullable=False),
    sql.Column("generator", sql.String, nullable=False),
)


class StoreError(MidwayError):
    """The database cannot be reached or written."""


class Overtaken(StoreError):
    """Another writer got there first."""


@dataclass(frozen=True)
class TableRow:
    id: str
    game: str
    rules: int
    options: dict[str, Any]
    pack: list[dict[str, str]]
    players: list[str]  # "human" or a bot, by seat
    host_hash: str


@dataclass(frozen=True)
class SeatRow:
    table_id: str
    seat: int
    name: str
    token_hash: str


@dataclass(frozen=True)
class RevisionRow:
    """The deal, or one player's move, with the chance outcomes that followed it."""

    table_id: str
    number: int
    seat: int | None
    move_id: str | None
    moves: list[str]
    generator: str


class Store:
    def __init__(self, url: str) -> None:
        try:
            self._engine = sql.create_engine(url)
        except (SQLAlchemyError, ImportError, ValueError) as error:
            example = "sqlite:///tables.db"
            raise StoreError(f"The database needs a URL such as {example} ({error}).") from None
        if self._engine.dialect.name == "sqlite":
            sql.event.listen(self._engine, "connect", _tune_sqlite)
        with self._transaction() as connection:
            METADATA.create_all(connection)

    def add(self, row: TableRow | SeatRow | RevisionRow) -> None:
        table = {TableRow: TABLES, SeatRow: SEATS, RevisionRow: REVISIONS}[type(row)]
        with self._transaction() as connection:
            connection.execute(table.insert(), asdict(row))

    def load(self, table_id: str) -> tuple[TableRow, list[SeatRow], list[RevisionRow]] | None:
        with self._transaction() as connection:
            table = connection.execute(TABLES.select().where(TABLES.c.id == table_id)).first()
            if table is None:
                return None
            seats = connection.execute(SEATS.select().where(SEATS.c.table_id == table_id)).all()
            ours = REVISIONS.select().where(REVISIONS.c.table_id == table_id)
            revisions = connection.execute(ours.order_by(REVISIONS.c.number)).all()
        return (
            TableRow(*table),
            [SeatRow(*row) for row in seats],
            [RevisionRow(*row) for row in revisions],
        )

    def check(self) -> None:
        with self._transaction() as connection:
            connection.execute(sql.select(TABLES.c.id).limit(1))

    def close(self) -> None:
        self._engine.dispose()

    @contextmanager
    def _transaction(self) -> Iterator[sql.Connection]:
        try:
            with self._engine.begin() as connection:
                yield connection
        except IntegrityError:
            raise Overtaken("The table changed meanwhile. Try again.") from None
        except SQLAlchemyError as error:
            # Only the driver's own words: SQLAlchemy's would quote the row, secrets and all.
            cause = getattr(error, "orig", None) or type(error).__name__
            raise StoreError(f"The database failed: {cause}.") from None


def _tune_sqlite(connection: Any, _: object) -> None:
    connection.execute("PRAGMA journal_mode = WAL")
    connection.execute("PRAGMA synchronous = FULL")
