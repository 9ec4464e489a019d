"""A table as it is stored: a list of entries, each one change. Replaying them rebuilds it.

These classes are a stored format. Add fields with defaults, and never rename or remove one.
"""

from __future__ import annotations

import json
import re
import time
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal

from pydantic import Field, TypeAdapter

from midway.bots import HUMAN

GENERATOR = "[0-9a-f]{32}"
Generator = Annotated[str, Field(pattern=f"^({GENERATOR})?$")]  # an uploaded game may have none


@dataclass(frozen=True)
class Sitter:
    """Who has a seat. A person's seat is free until it has a key."""

    player: str  # HUMAN, or a bot
    name: str = ""
    key: str = ""  # the hash of the seat's token
    away: bool = False  # since the game before, so a bot stands in from the deal
    wins: int = 0  # in the earlier games of the series

    @property
    def free(self) -> bool:
        return self.player == HUMAN and not self.key


@dataclass(frozen=True)
class Trial:
    """What a sandbox is for."""

    card: str
    advice: str  # for the opening position,
    action: str  # where this plays the card
    back: str  # the path of the card in the workshop


@dataclass(frozen=True, kw_only=True)
class Timed:
    at: float = field(default_factory=time.time)


@dataclass(frozen=True)
class Opened(Timed):
    game: str
    rules: int
    pack: list[dict[str, str]]
    options: dict[str, Any]  # as the host gave them: a default may depend on the player count
    seats: list[Sitter]
    hosts: list[str]  # keys, of which a seat's may only deal. An uploaded game has none
    hints: bool = False
    timer: int | None = None
    played: int = 0  # earlier games of the series
    expansion: bool = False  # whether the game's own was laid over the pack, which now holds it
    pictures: dict[str, str] = field(default_factory=dict)  # the id of each, by its name
    sandbox: bool = False  # where a designer tries a card, so its result counts for nothing
    trial: Trial | None = None  # of a sandbox
    retry: bool = False  # begun in the middle of another table's game, so it is no playtest
    kind: Literal["opened"] = "opened"


@dataclass(frozen=True)
class Seated(Timed):
    """After the deal, only names and keys change."""

    seats: list[Sitter]
    kind: Literal["seated"] = "seated"


@dataclass(frozen=True)
class Dealt(Timed):
    moves: list[str]
    generator: Generator
    kind: Literal["dealt"] = "dealt"


@dataclass(frozen=True)
class Moved(Timed):
    seat: int
    id: str | None  # the client's own, or None for a bot's move
    moves: list[str]  # the seat's move, and the chance outcomes that followed it
    generator: Generator
    kind: Literal["moved"] = "moved"


@dataclass(frozen=True)
class Undone(Timed):
    seat: int
    id: str
    kind: Literal["undone"] = "undone"


@dataclass(frozen=True)
class Absent(Timed):
    seat: int
    away: bool
    grace: int = 0  # seconds that a nudged seat has to show that it is not away
    kind: Literal["absent"] = "absent"


@dataclass(frozen=True)
class TimerSet(Timed):
    timer: int | None
    kind: Literal["timer"] = "timer"


@dataclass(frozen=True)
class Rematched(Timed):
    table: str
    host: str  # the key of whoever asked, who may deal there too
    kind: Literal["rematched"] = "rematched"


@dataclass(frozen=True)
class Claimed(Timed):
    seat: int
    key: str  # that the seat is to have
    kind: Literal["claimed"] = "claimed"


@dataclass(frozen=True)
class Vouched(Timed):
    seat: int  # that answers the claim
    agrees: bool
    kind: Literal["vouched"] = "vouched"


@dataclass(frozen=True)
class SteppedBack(Timed):
    """In a sandbox, to the designer's last answer or to their first."""

    id: str
    to_start: bool
    kind: Literal["stepped_back"] = "stepped_back"


@dataclass(frozen=True)
class LuckSet(Timed):
    lucky: bool  # whether a sandbox leaves every draw and die to luck
    kind: Literal["luck"] = "luck"


Entry = (
    (Opened | Seated | Dealt | Moved | Undone | Absent | TimerSet | Rematched | Claimed | Vouched)
    | SteppedBack
    | LuckSet
)
_ENTRY: TypeAdapter[Entry] = TypeAdapter(Annotated[Entry, Field(discriminator="kind")])


def write_entry(entry: Entry) -> str:
    """In ASCII, which a database of any encoding can hold."""
    text = _ENTRY.dump_json(entry).decode()
    if text.isascii():
        return text
    return re.sub(r"[^\x00-\x7f]+", lambda run: json.dumps(run[0])[1:-1], text)


def read_entry(text: str) -> Entry:
    return _ENTRY.validate_json(text)
