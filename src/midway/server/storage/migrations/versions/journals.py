"""Tables, and the entries of their journals."""

import sqlalchemy as sql
from alembic import op

revision = "1"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "midway_tables",
        sql.Column("id", sql.String, primary_key=True),
        sql.Column("version", sql.Integer, nullable=False),
        sql.Column("changed", sql.Double, nullable=False, index=True),
        sql.Column("due", sql.Double, index=True),
    )
    op.create_table(
        "midway_entries",
        sql.Column(
            "table_id",
            sql.String,
            sql.ForeignKey("midway_tables.id", ondelete="CASCADE"),
            primary_key=True,
        ),
        sql.Column("number", sql.Integer, primary_key=True),
        sql.Column("entry", sql.Text, nullable=False),
    )
