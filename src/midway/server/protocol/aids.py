"""Previews, odds, hints and reviews."""

from __future__ import annotations

from typing import Any

from pydantic import (
    BaseModel,
    StrictInt,
)

from midway.server.protocol.fields import Name
from midway.server.protocol.views import Choice, Happening


class Preview(BaseModel):
    action: str
    events: list[Happening]  # up to the next draw, die or question
    then: list[Choice]  # if the same seat is asked next


class Previews(BaseModel):
    revision: int
    previews: list[Preview]


class Chance(BaseModel):
    text: str
    chance: float
    about: dict[str, Any]


class Odds(BaseModel):
    revision: int
    odds: list[Chance]


class RatedMove(BaseModel):
    action: str
    label: str
    target: dict[str, Any]
    chance: float
    reason: str


class Hint(BaseModel):
    revision: int
    moves: list[RatedMove]


class Mistake(BaseModel):
    step: int
    turn: int
    prompt: str
    played: RatedMove
    better: RatedMove


class SeatReview(BaseModel):
    chances: list[float]
    luck: float  # what its own dice and draws added to its chance,
    cost: float  # and what its choices lost
    mistakes: list[Mistake]


class Review(BaseModel):
    steps: list[int]  # of the replay, for each of a seat's chances
    seats: list[SeatReview]


class PlayOn(BaseModel):
    step: StrictInt  # of the replay. The asker gets the seat that must answer there
    name: Name | None = None


class PlayingOn(BaseModel):
    id: str
    seat: int
    token: str
