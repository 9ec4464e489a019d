"""Designers' drafts and pictures."""

import sqlalchemy as sql
from alembic import op

from midway.server.storage.migrations.columns import owned_by, required

revision = "3"
down_revision = "2"


def upgrade() -> None:
    op.create_table(
        "midway_drafts",
        owned_by("player", "midway_players"),
        required("id", sql.String, primary_key=True),
        required("game", sql.String),
        required("version", sql.String),
        required("changed", sql.Double),
        required("draft", sql.Text),
    )
    op.create_table(
        "midway_pictures",
        required("id", sql.String, primary_key=True),
        required("width", sql.Integer),
        required("height", sql.Integer),
        required("size", sql.Integer),
        required("data", sql.LargeBinary),
    )
    op.create_table(
        "midway_uploads",
        owned_by("player", "midway_players"),
        required("picture", sql.String, primary_key=True, index=True),
        required("at", sql.Double),
    )
    op.create_table(
        "midway_showings",
        owned_by("table_id", "midway_tables"),
        required("picture", sql.String, primary_key=True, index=True),
    )
