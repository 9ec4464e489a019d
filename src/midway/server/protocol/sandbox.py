"""A table at which a designer tries a card. Only the page uses these."""

from typing import Annotated

from pydantic import BaseModel, StrictBool, StrictInt, StringConstraints
from typing_extensions import TypedDict

from midway.server.protocol.fields import Name, Pictures, Rows, Word

# A path on this server. A browser takes `//` or `/\` for another host, and skips tabs.
OwnPath = Annotated[str, StringConstraints(max_length=4000, pattern=r"^/([!-.0-\[\]-~][!-~]*)?$")]


class NewSandbox(BaseModel):
    game: Word
    card: Word
    pack: Rows | None = None
    options: dict[Word, StrictInt | bool | None] = {}
    pictures: Pictures = {}
    name: Name = "Designer"
    back: OwnPath = "/"


class SandboxMade(BaseModel):
    id: str
    token: str  # of its one seat


class StepBack(BaseModel):
    """It names no revision, since the bot may be moving. The same `id` again counts once."""

    id: Word
    to_start: StrictBool = False


class LuckSwitch(BaseModel):
    lucky: StrictBool


class Possibility(TypedDict):
    action: str
    label: str
    chance: float


class SandboxView(TypedDict):
    card: str
    advice: str  # for the opening position,
    action: str  # where this plays the card
    back: str
    begun: bool  # so there is a step to take back
    lucky: bool  # draws and dice are all left to luck
    outcomes: list[Possibility]  # while chance is to decide
