"""The database's schema, as Alembic migrations. They run whenever the server starts."""
