"""A player across tables and devices. Only the page uses these."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field

from midway.server.protocol.fields import Name, Revision, Word

Tokens = Annotated[list[Word], Field(max_length=16)]


class Arrival(BaseModel):
    tokens: Tokens  # that this browser has for the table
    linked: Word | None = None  # from a private link, to be kept if no seat is held here yet


class Standing(BaseModel):
    """What a browser may do at a table. Each string goes where a token would."""

    seats: list[str]
    host: str | None
    dealer: str | None
    seen: dict[int, int]  # by seat, how many events its player has been shown


class Looked(BaseModel):
    seen: Revision


class Belongings(BaseModel):
    tables: Annotated[dict[Word, Tokens], Field(max_length=50)] = {}
    name: Name | None = None


class Revocation(BaseModel):
    tokens: Annotated[list[Word], Field(max_length=1500)] = []  # that stay good: this device's


class Profile(BaseModel):
    id: str | None  # None for a browser that the server does not know
    name: str
    devices: int
    signed_out: bool = False  # it has a cookie, which is nobody's


class Landing(BaseModel):
    table: Annotated[str, Field(pattern="^[0-9a-f]{16}$")] | None = None  # or else the home page


class Joining(BaseModel):
    link: Word
    sure: bool  # or else this only asks whose link it is


class ListedSeat(BaseModel):
    name: str
    yours: bool
    away: bool


class Listed(BaseModel):
    id: str
    game: str
    title: str
    stage: Literal["lobby", "playing", "over", "uploaded"]
    seats: list[ListedSeat]
    hosting: bool
    asked: int | None
    since: float
    winners: list[int]
    call: str  # what it awaits from this player, if anything


class Rivalry(BaseModel):
    name: str
    bot: bool
    ahead: int = 0
    level: int = 0
    behind: int = 0


class Listing(BaseModel):
    tables: list[Listed]
    rivals: list[Rivalry]
    partial: bool  # more are being loaded, so ask again
    now: float


class PushKeys(BaseModel):
    p256dh: Annotated[str, Field(pattern="^[A-Za-z0-9_-]{87}=?$")]
    auth: Annotated[str, Field(pattern="^[A-Za-z0-9_-]{22}=?=?$")]


class Subscription(BaseModel):
    endpoint: Annotated[str, Field(max_length=2000)]
    keys: PushKeys


class PushOffer(BaseModel):
    key: str | None  # None if this server sends none
