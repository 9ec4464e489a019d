"""Parkscape's view and events, as `games/common/facts.py` describes."""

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

DERIVED = ["in_force", "known", "top", "turns_left"]
Payment = TypedDict("Payment", {"for": str, "cost": int, "paid": int})


class Card(Printed):
    value: NotRequired[int]
    cost: NotRequired[int]
    capacity: NotRequired[int]
    amenities: NotRequired[list[str]]


class OnSale(Card):
    price: int


class Park(Printed):
    cost: int
    slot: int
    capacity: int  # with its Upgrades and the active Event
    amenities: list[str]
    blocked: bool
    visitors: list[Card]
    upgrades: list[Card]


class Player(TypedDict):
    hand_size: int
    hand: list[Card] | None
    known: list[Card]  # what the viewer can still trace in it
    turns_left: int
    score: int
    parks: list[Park]


class View(TypedDict):
    active: int
    deck: int
    boxed: int
    final_round: bool
    final_turns: int | None
    actions_left: int
    boost_cost: int
    park_limit: int
    event: Card | None
    buried_events: list[Card]
    market: list[OnSale]
    park_deck: int
    under_parks: list[str]
    discards: list[Card]
    playing: Card | None
    paying: Payment | None
    players: list[Player]
    in_force: NotRequired[list[InForce]]
    top: NotRequired[list[Card | None]]


class AtPark(Told):
    park: str
    other: int  # its owner
    slot: int


class Fitted(AtPark):
    capacity: int
    amenities: list[str]


class Turn(BySeat):
    kind: Literal["turn"]
    actions_left: int


class Empty(BySeat):
    kind: Literal["empty"]


class Pay(AboutCard):
    kind: Literal["pay"]
    coins: int


class Boost(BySeat):
    kind: Literal["boost"]
    actions_left: int


class Buy(BySeat, Fitted):
    kind: Literal["buy"]


class Visit(AboutCard, Fitted):
    kind: Literal["visit"]


class Upgrade(AboutCard, Fitted):
    kind: Literal["upgrade"]


class Play(Quoting):
    kind: Literal["play"]


class Text(Quoting):
    """A park, a Visitor or an Upgrade does what it says."""

    kind: Literal["text"]


class DrawEvent(Quoting):
    kind: Literal["event"]


class Active(AboutCard):
    kind: Literal["active"]


class Draw(BySeat):
    kind: Literal["draw"]
    count: str
    drawn: int
    cards: NotRequired[list[str]]


class Discard(AboutCard):
    kind: Literal["discard"]


class Steal(BySeat):
    kind: Literal["steal"]
    other: int
    card: NotRequired[str]


class Spy(BySeat):
    kind: Literal["spy"]
    other: int
    cards: NotRequired[list[str]]


class Recover(AboutCard):
    kind: Literal["recover"]


class Actions(BySeat):
    kind: Literal["actions"]
    count: str
    actions_left: int


class Block(AtPark):
    kind: Literal["block"]


class Unblock(AtPark):
    kind: Literal["unblock"]


class Evict(Fitted):
    kind: Literal["evict"]
    card: str


class Move(AboutCard, AtPark):
    kind: Literal["move"]
    origin: str
    origin_slot: int


class Market(Told):
    kind: Literal["market"]
    card: str
    price: int
    under: int  # how many of the parks that went under the deck are left there


class Refresh(Told):
    kind: Literal["refresh"]


class FinalRound(Told):
    kind: Literal["final_round"]
    boxed: NotRequired[int]  # with equal turns, what is left of the deck joins these


# Notes


class Act(TypedDict):
    kind: Literal["act"]
    actions_left: int


class Charge(TypedDict):
    kind: Literal["charge"]
    purchase: str
    cost: int


class Lay(TypedDict):
    """A card leaves a hand, to be played."""

    kind: Literal["lay"]
    seat: int
    card: str


class Spent(TypedDict):
    kind: Literal["spent"]


class Events(TypedDict):
    kind: Literal["events"]
    pile: list[str]  # the last is active
    deck: int
    boost_cost: int
    prices: list[int]  # in the market's order
    capacities: list[int]  # by slot


class Countdown(TypedDict):
    kind: Literal["countdown"]
    final_turns: int


Event = (
    SharedEvent
    | Turn
    | Empty
    | Pay
    | Boost
    | Buy
    | Visit
    | Upgrade
    | Play
    | Text
    | DrawEvent
    | Active
    | Draw
    | Discard
    | Steal
    | Spy
    | Recover
    | Actions
    | Block
    | Unblock
    | Evict
    | Move
    | Market
    | Refresh
    | FinalRound
    | Act
    | Charge
    | Lay
    | Spent
    | Events
    | Countdown
)
