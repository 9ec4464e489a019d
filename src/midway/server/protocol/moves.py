"""What changes a game in play."""

from __future__ import annotations

from typing import Annotated

from pydantic import (
    BaseModel,
    Field,
    StrictBool,
    StrictInt,
)

from midway.server.protocol.fields import Revision, Word
from midway.server.protocol.lobby import LONGEST_TIMER

# A timer that is set in mid-game, or a nudge, must leave everyone time to notice it.
SHORTEST_NEW_TIMER = 30


class Step(BaseModel):
    """The same `id` again counts once."""

    id: Word | StrictInt
    revision: Revision


class Undo(Step):
    pass


class Move(Step):
    action: Word


class NewTimer(BaseModel):
    timer: Annotated[StrictInt, Field(ge=SHORTEST_NEW_TIMER, le=LONGEST_TIMER)] | None


class Presence(BaseModel):
    away: StrictBool


class Nudge(BaseModel):
    revision: Revision


class Stored(BaseModel):
    revision: int
