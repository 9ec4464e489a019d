"""The workshop's balance runs, and what people's games with a designer's pack came to."""

from typing import Any

import sqlalchemy as sql
from alembic import op

revision = "4"
down_revision = "3"


def _column(name: str, kind: Any, *references: Any, **more: Any) -> sql.Column[Any]:
    return sql.Column(name, kind, *references, nullable=False, **more)


def _of(name: str, owner: str) -> sql.Column[Any]:
    key = sql.ForeignKey(f"{owner}.id", ondelete="CASCADE")
    return _column(name, sql.String, key, primary_key=True)


def upgrade() -> None:
    op.create_table(
        "midway_runs",
        _of("player", "midway_players"),
        _column("draft", sql.String, primary_key=True),
        _column("id", sql.String, index=True),
        _column("stage", sql.String),
        _column("message", sql.Text),
        _column("progress", sql.Double),
        _column("watched", sql.Double),
        _column("tended", sql.Double),
        sql.Column("results", sql.Text),
        sql.Column("report", sql.Text),
    )
    op.create_table(
        "midway_plays",
        _of("table_id", "midway_tables"),
        _column("digest", sql.String, index=True),
        _column("ended", sql.Double),
        _column("play", sql.Text),
    )
    op.create_table(
        "midway_ratings",
        _of("table_id", "midway_tables"),
        _column("seat", sql.Integer, primary_key=True),
        _column("key", sql.String, index=True),
        _column("stars", sql.Integer),
        _column("note", sql.Text),
    )
    op.create_table(
        "midway_versions",
        _of("player", "midway_players"),
        _column("draft", sql.String, primary_key=True),
        _column("digest", sql.String, primary_key=True),
        _column("at", sql.Double),
    )
