"""What travels between the server and its clients. The browser's types are generated from these."""

from __future__ import annotations

from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, StrictInt, StringConstraints

LONGEST_NAME = 40

# No control characters, nor those that reorder a line.
PLAIN = r"^[^\p{Cc}\u202a-\u202e\u2066-\u2069]*$"
Word = Annotated[str, StringConstraints(min_length=1, max_length=200, pattern=PLAIN)]
Revision = Annotated[StrictInt, Field(ge=0, le=2**31)]


class NewTable(BaseModel):
    game: Word
    seats: Annotated[list[Word], Field(max_length=64)]
    options: dict[Word, StrictInt | bool | None] | None = None


class NewPlayer(BaseModel):
    name: Annotated[
        str,
        StringConstraints(
            strip_whitespace=True, min_length=1, max_length=LONGEST_NAME, pattern=PLAIN
        ),
    ]


class Move(BaseModel):
    id: Word | StrictInt
    revision: Revision
    action: Word


class Hello(BaseModel):
    token: Word | None = None
    revision: Revision = 0


class TableMade(BaseModel):
    id: str
    host_token: str


class SeatTaken(BaseModel):
    seat: int
    token: str


class Stored(BaseModel):
    revision: int


class Refusal(BaseModel):
    detail: str


class Choice(BaseModel):
    action: str
    label: str
    target: dict[str, Any]


class Decision(BaseModel):
    seat: int
    prompt: str
    about: dict[str, Any]
    options: list[Choice]


class Outcome(BaseModel):
    scores: list[int]
    winners: list[int]
    reason: str


class Seat(BaseModel):
    name: str
    player: str  # "human", or a bot's name
    taken: bool


class Snapshot(BaseModel):
    game: str
    title: str
    options: dict[str, Any]
    seats: list[Seat]
    seat: int | None
    revision: int
    view: dict[str, Any] | None
    decision: Decision | None
    result: Outcome | None


class Happening(BaseModel):
    model_config = ConfigDict(extra="allow")

    number: int
    revision: int
    kind: str
    text: str


class Update(Snapshot):
    events: list[Happening]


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


class Menu(BaseModel):
    games: list[GameOffer]
    bots: list[str]
