"""The games on offer, and their cards."""

from __future__ import annotations

from typing import Any

from pydantic import (
    BaseModel,
)


class OptionOffer(BaseModel):
    name: str
    about: str
    choices: list[int | bool] | None  # None for a free number


class GameOffer(BaseModel):
    name: str
    title: str
    blurb: str
    players: list[int]
    options: list[OptionOffer]
    expansion: str | None  # what its own adds, if it has one


class Menu(BaseModel):
    games: list[GameOffer]
    bots: list[str]


class Cards(BaseModel):
    cards: list[dict[str, Any]]
