"""Shorthand for the migrations. Those that were released depend on it, so never change it."""

from typing import Any

import sqlalchemy as sql


def required(name: str, kind: Any, *references: Any, **more: Any) -> sql.Column[Any]:
    return sql.Column(name, kind, *references, nullable=False, **more)


def owned_by(name: str, owner: str, primary_key: bool = True, **more: Any) -> sql.Column[Any]:
    key = sql.ForeignKey(f"{owner}.id", ondelete="CASCADE")
    return required(name, sql.String, key, primary_key=primary_key, **more)
