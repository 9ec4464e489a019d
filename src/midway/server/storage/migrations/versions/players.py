"""Players with their devices and seats, chat, and pushes."""

import sqlalchemy as sql
from alembic import op

from midway.server.storage.migrations.columns import owned_by, required

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.create_table(
        "midway_summaries",
        owned_by("table_id", "midway_tables"),
        required("version", sql.Integer),
        required("summary", sql.Text),
    )
    op.create_table(
        "midway_lines",
        owned_by("table_id", "midway_tables"),
        required("number", sql.BigInteger, primary_key=True),
        required("key", sql.String, index=True),
        required("line", sql.Text),
    )
    op.create_table(
        "midway_calls",
        owned_by("table_id", "midway_tables"),
        required("key", sql.String, primary_key=True),
        required("mark", sql.String),
    )
    op.create_table(
        "midway_players",
        required("id", sql.String, primary_key=True),
        required("name", sql.Text),
        required("salt", sql.String),
    )
    op.create_table(
        "midway_devices",
        required("key", sql.String, primary_key=True),
        owned_by("player", "midway_players", primary_key=False, index=True),
        required("link", sql.Boolean),
        sql.Column("subscription", sql.Text),
    )
    op.create_table(
        "midway_holdings",
        owned_by("player", "midway_players"),
        required("key", sql.String, primary_key=True, index=True),
        required("since", sql.Double),
    )
    op.create_table(
        "midway_visits",
        owned_by("player", "midway_players"),
        owned_by("table_id", "midway_tables", index=True),
        required("hidden", sql.Boolean),
        required("seen", sql.Text),
    )
    op.create_table(
        "midway_secrets",
        required("name", sql.String, primary_key=True),
        required("secret", sql.Text),
    )
