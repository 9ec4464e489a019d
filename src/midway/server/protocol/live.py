"""The socket's own messages."""

from typing import Any, NotRequired

from pydantic import (
    BaseModel,
    StrictBool,
)
from typing_extensions import TypedDict

from midway.server.protocol.fields import Revision, Said, Word
from midway.server.protocol.views import Happening


class Hello(BaseModel):
    token: Word | None = None
    revision: Revision = 0
    compact: StrictBool = False  # for `Changes` in place of each `Update`
    cards: StrictBool = True  # whether the first of those is to bring the cards
    company: StrictBool = False  # whether to send `Company` too
    here: StrictBool = True  # until a message says "here" or "gone"


class Pulse(TypedDict):
    sent: int  # the version of the last update on this socket
    now: float


class Answer(TypedDict):
    """To a move that came on the socket, with the status that it would have got over HTTP."""

    id: str | int
    status: int
    detail: NotRequired[str]


class Changes(TypedDict):
    """The page's form of an update. A card is `{"$": its place in cards}`, and maybe more."""

    base: int  # the version that `edits` apply to, or 0 for none
    since: int
    edits: list[list[Any]]  # to a spectator's snapshot, as `engine/patches.py` describes
    own: list[list[Any]]  # more edits, which make the seat's snapshot of that and are not kept
    events: list[Happening]
    jump: NotRequired[bool]  # the events come without their notes, so a board cannot play them
    cards: NotRequired[list[dict[str, Any]]]
    answer: NotRequired[Answer]


class Line(TypedDict):
    number: int
    seat: int | None  # that its speaker has now
    name: str
    text: str
    at: float


class Company(TypedDict):
    here: list[int]  # seats
    lines: list[Line]  # of chat, that this socket has not been sent


class NewLine(BaseModel):
    id: Word  # the same one again counts once
    text: Said
