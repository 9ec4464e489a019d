"""The database's tables. They change only with a migration."""

import json
from typing import Any

import sqlalchemy as sql
from sqlalchemy.dialects import postgresql, sqlite

METADATA = sql.MetaData()


class Json(sql.TypeDecorator[Any]):
    """As ASCII text, which a database of any encoding can hold."""

    impl = sql.Text
    cache_ok = True

    def process_bind_param(self, value: Any, dialect: sql.Dialect) -> str:
        return json.dumps(value)

    def process_result_value(self, value: Any, dialect: sql.Dialect) -> Any:
        return None if value is None else json.loads(value)


def insert(connection: sql.Connection, table: sql.Table) -> Any:
    """One that has `on_conflict_do_nothing` and `on_conflict_do_update`."""
    return (sqlite if connection.dialect.name == "sqlite" else postgresql).insert(table)


def _table(name: str, *columns: sql.Column[Any]) -> sql.Table:
    return sql.Table(f"midway_{name}", METADATA, *columns)


def _of(name: str, owner: sql.Column[Any]) -> sql.Column[Any]:
    return sql.Column(name, sql.ForeignKey(owner, ondelete="CASCADE"), primary_key=True)


def _column(name: str, kind: Any, **more: Any) -> sql.Column[Any]:
    return sql.Column(name, kind, nullable=False, **more)


TABLES = _table(
    "tables",
    _column("id", sql.String, primary_key=True),
    _column("version", sql.Integer),  # how many entries it has
    _column("changed", sql.Double, index=True),
    sql.Column("due", sql.Double, index=True),  # when a bot is to move
)
ENTRIES = _table(
    "entries",
    _of("table_id", TABLES.c.id),
    _column("number", sql.Integer, primary_key=True),
    _column("entry", sql.Text),
)
SUMMARIES = _table(
    "summaries",
    _of("table_id", TABLES.c.id),
    _column("version", sql.Integer),
    _column("summary", Json),
)
LINES = _table(
    "lines",
    _of("table_id", TABLES.c.id),
    _column("number", sql.BigInteger, primary_key=True),
    _column("key", sql.String, index=True),
    _column("line", Json),
)
# The last occasion of which a seat was told by a push.
CALLS = _table(
    "calls",
    _of("table_id", TABLES.c.id),
    _column("key", sql.String, primary_key=True),
    _column("mark", sql.String),
)
PLAYERS = _table(
    "players",
    _column("id", sql.String, primary_key=True),
    _column("name", Json),
    _column("salt", sql.String),  # of their links, so a new one revokes them
)
# The hash of a browser's cookie, or of a link.
DEVICES = _table(
    "devices",
    _column("key", sql.String, primary_key=True),
    sql.Column(
        "player", sql.ForeignKey(PLAYERS.c.id, ondelete="CASCADE"), nullable=False, index=True
    ),
    _column("link", sql.Boolean),
    sql.Column("subscription", Json),  # to pushes
)
# A rematch keeps its keys, so holding one is holding that seat all through a series.
HOLDINGS = _table(
    "holdings",
    _of("player", PLAYERS.c.id),
    _column("key", sql.String, primary_key=True, index=True),
    _column("since", sql.Double),
)
VISITS = _table(
    "visits",
    _of("player", PLAYERS.c.id),
    sql.Column(
        "table_id", sql.ForeignKey(TABLES.c.id, ondelete="CASCADE"), primary_key=True, index=True
    ),
    _column("hidden", sql.Boolean),
    _column("seen", Json),  # by key, how many events its player has been shown
)
SECRETS = _table(
    "secrets", _column("name", sql.String, primary_key=True), _column("secret", sql.Text)
)
DRAFTS = _table(
    "drafts",
    _of("player", PLAYERS.c.id),
    _column("id", sql.String, primary_key=True),
    _column("game", sql.String),
    _column("version", sql.String),  # the page's own mark of its latest save
    _column("changed", sql.Double),
    _column("draft", Json),
)
# By the hash of its data. One that no player and no table has is deleted.
PICTURES = _table(
    "pictures",
    _column("id", sql.String, primary_key=True),
    _column("width", sql.Integer),
    _column("height", sql.Integer),
    _column("size", sql.Integer),
    _column("data", sql.LargeBinary),
)
UPLOADS = _table(
    "uploads",
    _of("player", PLAYERS.c.id),
    _column("picture", sql.String, primary_key=True, index=True),
    _column("at", sql.Double),
)
SHOWINGS = _table(
    "showings",
    _of("table_id", TABLES.c.id),
    _column("picture", sql.String, primary_key=True, index=True),
)
