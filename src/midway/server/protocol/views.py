"""What a client is shown of a table: plain dicts, which are several times as quick as models."""

from typing import Any, NotRequired

from pydantic import (
    ConfigDict,
    with_config,
)
from typing_extensions import TypedDict

from midway.server.protocol.sandbox import SandboxView


class Choice(TypedDict):
    action: str
    label: str
    target: dict[str, Any]


class Shortcut(TypedDict):
    label: str
    action: str
    routine: bool


class Decision(TypedDict):
    seat: int
    prompt: str
    about: dict[str, Any]
    options: list[Choice]
    obstacles: dict[str, str]  # by name, why a card is not among the options
    # Only for the page, and for the seat that is asked:
    kind: NotRequired[str]  # the question's id
    shortcut: NotRequired[Shortcut]


class Outcome(TypedDict):
    scores: list[int]
    winners: list[int]
    reason: str


class Seat(TypedDict):
    name: str
    player: str  # "human", or a bot's name
    taken: bool
    away: bool  # a bot stands in


class Claim(TypedDict):
    """Someone asks for a seat that is held."""

    seat: int
    at: float
    agreed: list[int]
    awaited: list[int]
    ripe_at: float | None  # when it can be granted, once nobody is awaited


class Snapshot(TypedDict):
    game: str
    title: str
    options: dict[str, Any]
    unusual: list[str]  # those of them that change the rules
    own_pack: bool
    expansion: bool
    hints: bool
    timer: int | None
    deadline: float | None  # by the server's clock, in seconds since 1970
    uploaded: bool
    rematch: bool
    next: str | None  # the rematch's table
    series: list[int] | None  # wins by seat, if there were earlier games
    claim: Claim | None
    handovers: list[int]  # the seats of those that were granted
    seats: list[Seat]
    seat: int | None
    version: int  # raised by every change; the revision only by the deal, moves and undos
    revision: int
    undo: bool
    view: dict[str, Any] | None
    decision: Decision | None
    result: Outcome | None
    sandbox: NotRequired[SandboxView]  # only for the page, and at such a table


@with_config(ConfigDict(extra="allow"))
class Happening(TypedDict):
    number: int
    revision: int
    kind: str
    text: NotRequired[str]  # a note has none, and only a board is sent notes


class Update(Snapshot):
    since: int  # the revision after which `events` begin
    events: list[Happening]


class Frame(Update):
    steps: int
