"""Designers' drafts and pictures."""

from typing import Any

import sqlalchemy as sql
from alembic import op

revision = "3"
down_revision = "2"


def _column(name: str, kind: Any, *references: Any, **more: Any) -> sql.Column[Any]:
    return sql.Column(name, kind, *references, nullable=False, **more)


def _of(name: str, owner: str) -> sql.Column[Any]:
    key = sql.ForeignKey(f"{owner}.id", ondelete="CASCADE")
    return _column(name, sql.String, key, primary_key=True)


def upgrade() -> None:
    op.create_table(
        "midway_drafts",
        _of("player", "midway_players"),
        _column("id", sql.String, primary_key=True),
        _column("game", sql.String),
        _column("version", sql.String),
        _column("changed", sql.Double),
        _column("draft", sql.Text),
    )
    op.create_table(
        "midway_pictures",
        _column("id", sql.String, primary_key=True),
        _column("width", sql.Integer),
        _column("height", sql.Integer),
        _column("size", sql.Integer),
        _column("data", sql.LargeBinary),
    )
    op.create_table(
        "midway_uploads",
        _of("player", "midway_players"),
        _column("picture", sql.String, primary_key=True, index=True),
        _column("at", sql.Double),
    )
    op.create_table(
        "midway_showings",
        _of("table_id", "midway_tables"),
        _column("picture", sql.String, primary_key=True, index=True),
    )
