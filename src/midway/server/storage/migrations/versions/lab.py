"""The workshop's balance runs, and what people's games with a designer's pack came to."""

import sqlalchemy as sql
from alembic import op

from midway.server.storage.migrations.columns import owned_by, required

revision = "4"
down_revision = "3"


def upgrade() -> None:
    op.create_table(
        "midway_runs",
        owned_by("player", "midway_players"),
        required("draft", sql.String, primary_key=True),
        required("id", sql.String, index=True),
        required("stage", sql.String),
        required("message", sql.Text),
        required("progress", sql.Double),
        required("watched", sql.Double),
        required("tended", sql.Double),
        sql.Column("results", sql.Text),
        sql.Column("report", sql.Text),
    )
    op.create_table(
        "midway_plays",
        owned_by("table_id", "midway_tables"),
        required("digest", sql.String, index=True),
        required("ended", sql.Double),
        required("play", sql.Text),
    )
    op.create_table(
        "midway_ratings",
        owned_by("table_id", "midway_tables"),
        required("seat", sql.Integer, primary_key=True),
        required("key", sql.String, index=True),
        required("stars", sql.Integer),
        required("note", sql.Text),
    )
    op.create_table(
        "midway_versions",
        owned_by("player", "midway_players"),
        required("draft", sql.String, primary_key=True),
        required("digest", sql.String, primary_key=True),
        required("at", sql.Double),
    )
