"""Alembic runs this file to migrate."""

from alembic import context

context.configure(connection=context.config.attributes["connection"], version_table="midway_schema")
context.run_migrations()
