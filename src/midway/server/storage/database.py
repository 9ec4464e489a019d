"""Reaching SQLite or PostgreSQL, and bringing its schema up to date."""

from __future__ import annotations

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from threading import Event
from typing import Any

import sqlalchemy as sql
from sqlalchemy.exc import ArgumentError, SQLAlchemyError

from midway.support.errors import SetupError

SCHEMA = "4"  # the latest migration
CONNECTIONS = 8  # to PostgreSQL
CHANNEL = "midway"
LISTEN_SECONDS = 1
MIGRATING = 0x6D6964776179  # the advisory lock under which servers migrate one at a time
# Without these, a database that has vanished would hold a request for minutes.
PATIENCE = {
    "connect_timeout": 5,
    "tcp_user_timeout": 10_000,
    "keepalives_idle": 5,
    "keepalives_interval": 2,
}
# Nor may a server that froze in mid-commit hold up the others.
OPTIONS = "-c lock_timeout=1s -c idle_in_transaction_session_timeout=10s"
NO_DRIVER = (
    "PostgreSQL needs the package psycopg and the library libpq, and one is missing. Run: "
    "pip install 'psycopg[binary]'. If there is none for this machine, pip install psycopg, and "
    "install libpq (libpq5 on Debian) or PostgreSQL itself. SQLite needs neither."
)


def connect(address: str) -> sql.Engine:
    try:
        url = sql.make_url(address)
    except (ArgumentError, ValueError):
        url = sql.URL.create("unknown")
    if url.get_backend_name() in ("postgresql", "postgres"):
        return _postgresql(url)
    if url.get_backend_name() != "sqlite" or url.host:
        examples = "sqlite:///tables.db or postgresql://user:password@host/name"
        raise SetupError(f"The database needs a URL such as {examples}.")
    engine = sql.create_engine(
        url.set(drivername="sqlite"),
        poolclass=sql.StaticPool,
        connect_args={"check_same_thread": False},
    )
    sql.event.listen(engine, "connect", _tune_sqlite)
    return engine


def _postgresql(url: sql.URL) -> sql.Engine:
    if "@" in (url.host or ""):  # any error would quote the password's tail as a host
        raise SetupError("In the database's URL, write an @ in the password as %40.")
    given = {key: " ".join(values) for key, values in url.normalized_query.items()}
    # Of two values for one setting, the later counts.
    options = [OPTIONS, os.environ.get("PGOPTIONS", ""), given.get("options", "")]
    encoding = given.get("client_encoding") or os.environ.get("PGCLIENTENCODING", "UTF8")
    if "ASCII" in encoding.upper() or encoding in ("", "auto"):  # psycopg would give bytes for text
        encoding = "UTF8"
    settings = {key: PATIENCE[key] for key in PATIENCE if key not in given}
    try:
        return sql.create_engine(
            url.set(drivername="postgresql+psycopg"),
            pool_size=CONNECTIONS,
            pool_pre_ping=True,
            connect_args={**settings, "options": " ".join(options), "client_encoding": encoding},
        )
    except ImportError:
        raise SetupError(NO_DRIVER) from None
    except ArgumentError as error:
        raise SetupError(f"The database's URL is wrong: {error}") from None


def _tune_sqlite(connection: Any, _: object) -> None:
    # Damaged text must spoil its own table, and not be quoted in a database error.
    connection.text_factory = lambda data: data.decode(errors="replace")
    # On macOS a plain fsync stops at the drive's cache. Other systems ignore these two.
    connection.execute("PRAGMA fullfsync = ON")
    connection.execute("PRAGMA checkpoint_fullfsync = ON")
    connection.execute("PRAGMA journal_mode = WAL")
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA foreign_keys = ON")


def place(engine: sql.Engine) -> str:
    """For its owner's eyes, but without the password, which may also be in the URL's query."""
    url = engine.url
    if engine.dialect.name == "sqlite":
        return str(Path(url.database or "").absolute())
    return str(sql.URL.create("postgresql", url.username, None, url.host, url.port, url.database))


def is_current(connection: sql.Connection) -> bool:
    """So that most starts need not import Alembic."""
    if not sql.inspect(connection).has_table("midway_schema"):
        return False
    return list(connection.scalars(sql.text("SELECT version_num FROM midway_schema"))) == [SCHEMA]


def migrate(connection: sql.Connection) -> None:
    """All in the caller's transaction, so a migration that is cut short leaves nothing behind."""
    from alembic import command
    from alembic.config import Config
    from alembic.util import CommandError

    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("BEGIN IMMEDIATE")  # the driver begins none for a schema change
    else:
        connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
        connection.execute(sql.select(sql.func.pg_advisory_xact_lock(MIGRATING)))
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "midway.server.storage:migrations")
    try:
        command.upgrade(config, "head")
    except CommandError:
        raise SetupError("This database is from a later Midway. Upgrade to open it.") from None


def listen(engine: sql.Engine, hear: Callable[[str], None], stop: Event) -> None:
    """Pass on PostgreSQL's notifications until told to stop, connecting again after any break."""
    import psycopg

    while not stop.is_set():
        # Requests report a lost database, and the sweep finds what was missed meanwhile.
        with suppress(SQLAlchemyError, psycopg.Error, RuntimeError, ValueError):
            pooled = engine.raw_connection()
            connection: Any = pooled.driver_connection
            try:
                connection.autocommit = True
                connection.execute(f"LISTEN {CHANNEL}")
                while not stop.is_set():
                    for notice in connection.notifies(timeout=LISTEN_SECONDS):
                        hear(notice.payload)
            finally:
                pooled.invalidate()
        stop.wait(LISTEN_SECONDS)


def file_identity(engine: sql.Engine) -> int | None:
    """Which file a SQLite database's name stands for now, if any."""
    try:
        named = engine.dialect.name == "sqlite" and engine.url.database
        return Path(named).stat().st_ino if named else None
    except OSError:
        return None
