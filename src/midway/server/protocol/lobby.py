"""Opening a table, and seating it."""

from __future__ import annotations

from typing import Annotated

from pydantic import (
    BaseModel,
    Field,
    StrictBool,
    StrictInt,
)

from midway.server import limits
from midway.server.protocol.fields import Name, Pictures, Revision, Rows, Secret, Word

LONGEST_TIMER = 7 * limits.DAY


class NewTable(BaseModel):
    game: Word
    seats: Annotated[list[Word], Field(max_length=64)]
    options: dict[Word, StrictInt | bool | None] | None = None
    pack: Rows | None = None
    pictures: Pictures = {}
    expansion: StrictBool = False  # the game's own, laid over the pack
    hints: StrictBool = False
    timer: Annotated[StrictInt, Field(ge=1, le=LONGEST_TIMER)] | None = None


class TableMade(BaseModel):
    id: str
    host_token: str


class Uploaded(BaseModel):
    id: str


class Link(BaseModel):
    url: str
    qr: list[str]  # rows of 0 and 1, without the margin
    others: list[Link]  # by the server's other addresses, and only for its own machine


class Named(BaseModel):
    name: Name


class NewPlayer(Named):
    id: Secret | None = None  # the same one again gives the same seat


class NewClaim(BaseModel):
    seat: StrictInt
    id: Secret
    withdrawn: StrictBool = False


class Verdict(BaseModel):
    at: float  # of the claim that it answers
    agrees: StrictBool


class SeatTaken(BaseModel):
    seat: int
    token: str


class Arrangement(BaseModel):
    version: Revision
    # A number keeps whoever has that seat now. A word is a bot, or "human" for a free seat.
    seats: Annotated[list[StrictInt | Word], Field(max_length=64)]


class Rematch(BaseModel):
    id: str
    host: bool  # whether the same token may deal there
