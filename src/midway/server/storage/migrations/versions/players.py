"""Players with their devices and seats, chat, and pushes."""

from typing import Any

import sqlalchemy as sql
from alembic import op

revision = "2"
down_revision = "1"


def _column(name: str, kind: Any, *references: Any, **more: Any) -> sql.Column[Any]:
    return sql.Column(name, kind, *references, nullable=False, **more)


def _of(name: str, owner: str, **more: Any) -> sql.Column[Any]:
    return _column(name, sql.String, sql.ForeignKey(f"{owner}.id", ondelete="CASCADE"), **more)


def upgrade() -> None:
    op.create_table(
        "midway_summaries",
        _of("table_id", "midway_tables", primary_key=True),
        _column("version", sql.Integer),
        _column("summary", sql.Text),
    )
    op.create_table(
        "midway_lines",
        _of("table_id", "midway_tables", primary_key=True),
        _column("number", sql.BigInteger, primary_key=True),
        _column("key", sql.String, index=True),
        _column("line", sql.Text),
    )
    op.create_table(
        "midway_calls",
        _of("table_id", "midway_tables", primary_key=True),
        _column("key", sql.String, primary_key=True),
        _column("mark", sql.String),
    )
    op.create_table(
        "midway_players",
        _column("id", sql.String, primary_key=True),
        _column("name", sql.Text),
        _column("salt", sql.String),
    )
    op.create_table(
        "midway_devices",
        _column("key", sql.String, primary_key=True),
        _of("player", "midway_players", index=True),
        _column("link", sql.Boolean),
        sql.Column("subscription", sql.Text),
    )
    op.create_table(
        "midway_holdings",
        _of("player", "midway_players", primary_key=True),
        _column("key", sql.String, primary_key=True, index=True),
        _column("since", sql.Double),
    )
    op.create_table(
        "midway_visits",
        _of("player", "midway_players", primary_key=True),
        _of("table_id", "midway_tables", primary_key=True, index=True),
        _column("hidden", sql.Boolean),
        _column("seen", sql.Text),
    )
    op.create_table(
        "midway_secrets", _column("name", sql.String, primary_key=True), _column("secret", sql.Text)
    )
