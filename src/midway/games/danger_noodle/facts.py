"""Danger Noodle's view and events, as `games/common/facts.py` describes."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from midway.games.common.facts import (
    AboutCard,
    BySeat,
    InForce,
    Printed,
    Quoting,
    SharedEvent,
    Told,
)

DERIVED = ["in_force"]


class Card(Printed):
    value: NotRequired[int]
    waives: NotRequired[list[Literal["bite", "end"]]]  # of a turn: usual, but for its text


class Player(TypedDict):
    total: int
    cards: list[Card]
    shield: int  # charges
    shields: list[Card]
    peeked: int  # how many of the top cards it has seen


class View(TypedDict):
    active: int
    deck: int
    top: list[Card | None]  # those whose place is fixed, if this seat has seen them
    discards: list[Card]
    resolving: Card | None
    draws: int
    goal: int
    banked: int | None  # with banking, so many of the active player's first cards are safe
    players: list[Player]
    in_force: NotRequired[list[InForce]]


class OfAnimal(AboutCard):
    value: int
    total: int


class BetweenHands(BySeat):
    other: int
    total: int
    other_total: int


class DrawAnimal(OfAnimal):
    kind: Literal["draw"]


class DrawOther(Quoting):
    kind: Literal["draw"]


class Stop(BySeat):
    kind: Literal["stop"]
    total: NotRequired[int]


class Bitten(BySeat):
    kind: Literal["bitten"]
    lost: int


class Bust(BySeat):
    """With banking, this turn's animals are lost."""

    kind: Literal["bust"]
    total: int


class Saved(AboutCard):
    kind: Literal["saved"]
    charges: int
    spent: bool  # whether the shield's card goes to the discards


class Shield(BySeat):
    kind: Literal["shield"]
    noodles: str
    charges: int
    shields: list[str]
    held: bool  # whether the card being resolved has joined them


class Lose(OfAnimal):
    kind: Literal["lose"]


class Take(OfAnimal):
    kind: Literal["take"]


class Pass(OfAnimal, BetweenHands):
    kind: Literal["pass"]


class Trade(OfAnimal):
    """With another player, or else with the discards."""

    kind: Literal["trade"]
    offered: str
    offered_value: int
    other: NotRequired[int]
    other_total: NotRequired[int]


class Swap(BetweenHands):
    kind: Literal["swap"]


class Shuffle(Told):
    kind: Literal["shuffle"]
    deck: int


# Notes


class Turn(TypedDict):
    kind: Literal["turn"]
    seat: int


class Resolved(TypedDict):
    kind: Literal["resolved"]


Event = (
    SharedEvent
    | DrawAnimal
    | DrawOther
    | Stop
    | Bitten
    | Bust
    | Saved
    | Shield
    | Lose
    | Take
    | Pass
    | Trade
    | Swap
    | Shuffle
    | Turn
    | Resolved
)
