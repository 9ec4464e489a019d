"""The workshop's balance runs, people's games with a pack, and their ratings."""

from __future__ import annotations

from typing import Annotated, Literal

from pydantic import BaseModel, Field, StrictBool, StrictInt

from midway.cards.sheets.grid import MOST_ROWS
from midway.server.protocol.fields import Said
from midway.server.protocol.workshop import Draft, Typed

MOST_GAMES = 20_000  # in a run
STARS = 5

RunStage = Literal["waiting", "running", "done", "stopped", "failed"]


class NewRun(Draft):
    players: Annotated[StrictInt, Field(ge=1, le=64)]
    games: Annotated[StrictInt, Field(ge=2, le=MOST_GAMES)] | None = None
    seed: Annotated[StrictInt, Field(ge=0, lt=2**48)] | None = None
    changed: Annotated[list[Typed], Field(max_length=MOST_ROWS, default_factory=list)]  # by name
    concentrate: StrictBool = False  # on those
    mark: Annotated[str, Field(max_length=64)] = ""  # by which the page knows this pack again


class Estimate(BaseModel):
    value: float
    interval: list[float]


class CardEffect(BaseModel):
    name: str
    deck: str
    effect: Estimate | None
    flag: Literal["strong", "weak"] | None


class RunResults(BaseModel):
    mark: str
    players: int
    games: int
    planned: int
    verdict: str  # on the leading cards, if there are any
    leading: list[str]  # their names, the most telling first
    concentrated: bool
    cards: list[CardEffect]
    of_cards: list[str]  # findings
    of_play: list[str]


class BalanceRun(BaseModel):
    """A draft's latest. It keeps the results of the one before until it has its own."""

    stage: RunStage | None = None
    message: str = ""
    progress: float = 0
    results: RunResults | None = None
    limits: str = ""


class PackTitle(BaseModel):
    title: Annotated[str, Field(max_length=1000)]


class PlayTotals(BaseModel):
    """Of the games with so many people and bots."""

    people: int
    bots: int
    games: int
    wins: Estimate  # the people's share if there were bots, and else the first player's
    fair: float
    ties: Estimate
    rounds: list[int]  # the fewest, the median and the most


class Rating(BaseModel):
    stars: Annotated[StrictInt, Field(ge=1, le=STARS)]
    note: Said | None = None


class OwnRating(BaseModel):
    wanted: bool  # whether this game can be rated
    rating: Rating | None


class Playtests(BaseModel):
    games: int
    totals: list[PlayTotals]
    stars: list[int]  # how many gave one, two and so on
    notes: list[Rating]  # the latest first


class PackPlaytests(BaseModel):
    current: Playtests
    earlier: Playtests  # with the same draft, before it was edited
