"""Danger Park's view and events, as `games/common/facts.py` describes."""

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

DERIVED = ["brink", "closing", "in_force", "last_round", "ready", "threshold", "top"]
Side = Literal["N", "E", "S", "W"]
Place = tuple[int, int] | None  # a row and a column, or the entrance


class Crowd(TypedDict):
    single: int
    sick: int
    group: int


class Card(Printed):
    hazard: NotRequired[str]
    exits: NotRequired[list[Side]]
    closed_exits: NotRequired[list[Side] | str]
    tag: NotRequired[list[str]]
    value: NotRequired[int]


class Cell(TypedDict):
    row: int
    col: int


class Dice(TypedDict):
    dice: list[int]
    threshold: int  # a die must beat it
    turned: NotRequired[list[int]]  # faces with which it is the other way


class Ride(Printed, Cell):
    hazard: str
    exits: list[Side]  # of the side that is up
    closed_exits: list[Side] | str
    tag: list[str]
    open: bool
    closing: bool
    brink: bool  # whether one more hazard could close it
    owner: int | None
    hazards: dict[str, int]
    patrons: Crowd
    blocked: list[Side]
    ran: bool
    threshold: int
    roll: Dice | None


class Pair(TypedDict):
    ride: Card
    improvement: Card | None


class Mishaps(TypedDict):
    closures: int
    injuries: int


class Player(TypedDict):
    money: int
    insurance: list[Card]
    strategy: Card | None
    cashed: bool
    dealt: list[Card] | None
    ready: NotRequired[bool]  # to cash its strategy by choice


class View(TypedDict):
    active: int
    round: int
    first_player: int
    phase: Literal["setup", "build", "improve", "roll", "earn", "round_end", "over"]
    last_round: bool
    incidents: int
    incident_limit: int
    this_turn: Mishaps
    die_sides: int
    entrance: Crowd
    walking: Crowd
    ride_deck: int
    improvement_deck: int
    under_improvements: list[str]
    offer: list[Pair]
    building: Card | None
    playing: list[Card]
    revealed: list[Card]
    insurance: list[Card]
    rides: list[Ride]
    covered: list[str]
    players: list[Player]
    in_force: NotRequired[list[InForce]]
    top: NotRequired[list[Card | None]]


class AtRide(Told, Cell):
    ride: str


class OfPatrons(Told):
    patrons: str
    crowd: Crowd


class OfHazards(AtRide):
    hazard: str
    count: int


class Paid(BySeat):
    coins: int


class Open(AtRide):
    kind: Literal["open"]


class Keep(BySeat):
    kind: Literal["keep"]
    card: NotRequired[str]


class Own(BySeat, AtRide):
    kind: Literal["own"]


class Round(Told):
    kind: Literal["round"]
    round: int
    first_player: int


class Turn(BySeat):
    kind: Literal["turn"]


class RoundEnd(Told):
    kind: Literal["round_end"]
    round: int


class Offer(Told):
    kind: Literal["offer"]
    card: str
    improvement: str
    under: int  # how many of the improvements that went under the deck are left there


class Build(BySeat, AtRide):
    kind: Literal["build"]


class Improve(Quoting):
    kind: Literal["improve"]


class Reveal(Told):
    kind: Literal["reveal"]
    card: str
    under: int


class Line(BySeat):
    kind: Literal["line"]
    rides: list[str]
    row: NotRequired[int]
    col: NotRequired[int]


class Ability(AtRide):
    kind: Literal["ability"]


class Roll(BySeat, AtRide, Dice):
    kind: Literal["roll"]
    needs: int
    failures: int


class Show(AtRide, Dice):
    kind: Literal["show"]


class Reroll(BySeat, AtRide):
    kind: Literal["reroll"]
    thrown: list[int]
    face: int


class Toss(AtRide):
    kind: Literal["toss"]
    face: int
    direction: str | None


class Hazard(OfHazards):
    kind: Literal["hazard"]


class Clean(OfHazards):
    kind: Literal["clean"]


class HazardRefused(OfHazards):
    kind: Literal["immune"]


class PatronsRefused(OfPatrons, AtRide):
    kind: Literal["immune"]


class Arrive(OfPatrons, AtRide):
    kind: Literal["arrive"]


class Leave(OfPatrons, AtRide):
    kind: Literal["leave"]


class Sick(OfPatrons, AtRide):
    kind: Literal["sick"]
    into: Crowd


class Cured(OfPatrons, AtRide):
    kind: Literal["cured"]
    into: Crowd


class Group(AtRide):
    kind: Literal["group"]
    singles: int
    groups: int


class Queue(OfPatrons):
    kind: Literal["queue"]


class Trapped(AtRide):
    kind: Literal["trapped"]


class Walk(OfPatrons):
    kind: Literal["walk"]
    origin: str
    origin_cell: Place
    goal: str
    goal_cell: Place
    onward: bool  # whether they only pass through


class Injury(AtRide):
    kind: Literal["injury"]
    patron: str
    crowd: Crowd
    incidents: int


class OfExit(AtRide):
    side: Side
    direction: str
    blocked: list[Side]


class Block(OfExit):
    kind: Literal["block"]


class Unblock(OfExit):
    kind: Literal["unblock"]


class Relocate(AtRide):
    kind: Literal["relocate"]
    origin_cell: tuple[int, int]
    covered: list[str]


class Swap(AtRide):
    kind: Literal["swap"]
    partner: str
    partner_cell: tuple[int, int]


class Closure(BySeat, AtRide):
    kind: Literal["closure"]
    hazard: str | None


class Flip(AtRide):
    kind: Literal["flip"]
    incidents: int
    exits: list[Side]


class Insure(AboutCard):
    kind: Literal["insure"]


class Claim(Paid, AboutCard):
    kind: Literal["claim"]


class Strategy(Paid, AboutCard):
    kind: Literal["strategy"]


class Earn(Paid):
    kind: Literal["earn"]
    money: int


class Gain(Paid):
    kind: Literal["gain"]
    money: int


class Pay(Paid):
    kind: Literal["pay"]
    money: int


# Notes


class Deal(TypedDict):
    kind: Literal["deal"]
    card: str


class Take(TypedDict):
    kind: Literal["take"]
    pair: int


class Stand(Cell):
    """A new ride is put down, with nothing on it."""

    kind: Literal["stand"]
    ride: str
    seat: int | None
    covered: list[str]


class Board(Cell):
    """A new ride gets its first patrons."""

    kind: Literal["board"]
    crowd: Crowd


class Improving(TypedDict):
    kind: Literal["improving"]


class Pick(TypedDict):
    """One revealed improvement is to be played, and the others go under the deck."""

    kind: Literal["pick"]
    card: str
    extras: list[str]


class PutBack(TypedDict):
    kind: Literal["put_back"]
    card: str


class Rolling(TypedDict):
    kind: Literal["rolling"]
    seat: int


class Run(Cell):
    kind: Literal["run"]


class Thrown(Cell, Dice):
    """Dice that may still be re-rolled."""

    kind: Literal["dice"]
    ride: str


class SetOut(TypedDict):
    kind: Literal["set_out"]
    crowd: Crowd
    origin_cell: Place


Event = (
    SharedEvent
    | Open
    | Keep
    | Own
    | Round
    | Turn
    | RoundEnd
    | Offer
    | Build
    | Improve
    | Reveal
    | Line
    | Ability
    | Roll
    | Show
    | Reroll
    | Toss
    | Hazard
    | Clean
    | HazardRefused
    | PatronsRefused
    | Arrive
    | Leave
    | Sick
    | Cured
    | Group
    | Queue
    | Trapped
    | Walk
    | Injury
    | Block
    | Unblock
    | Relocate
    | Swap
    | Closure
    | Flip
    | Insure
    | Claim
    | Strategy
    | Earn
    | Gain
    | Pay
    | Deal
    | Take
    | Stand
    | Board
    | Improving
    | Pick
    | PutBack
    | Rolling
    | Run
    | Thrown
    | SetOut
)
