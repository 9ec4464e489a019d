"""What a card can do to the park's plan: building, turning and handing over rides."""

from __future__ import annotations

from typing import Any, ClassVar, Final, final

from midway.cards.phrases.deck import tell_handling
from midway.cards.phrases.laws import Law
from midway.cards.phrases.players import PlayerEffect, Players
from midway.cards.runtime.lasting import Case, recount
from midway.cards.runtime.moments import STEALING, guarded
from midway.cards.runtime.needs import STAYS
from midway.cards.runtime.phrase import Effect, Phrase, Selector
from midway.cards.runtime.scope import NOTHING, Scope
from midway.engine.chance import Draw
from midway.engine.deck import Deck
from midway.engine.events import Message
from midway.engine.sequences import numbers_below
from midway.engine.state import ActionName, Step
from midway.games.danger_park.phrases.choices import Decide, Decision, plainly
from midway.games.danger_park.phrases.dealings import hand_to
from midway.games.danger_park.phrases.park_effects import WholeRideEffect
from midway.games.danger_park.phrases.qualities import (
    THAT_LINE,
    InThatLine,
    NextTo,
    OneRide,
    Quality,
    Rides,
)
from midway.games.danger_park.rules.building import Siting, site_of
from midway.games.danger_park.rules.closure import SETTLE
from midway.games.danger_park.rules.ride import (
    NO_BUILDING,
    OPEN,
    THAT_RIDE,
    THIS_RIDE,
    Ride,
    RideCard,
)
from midway.games.danger_park.rules.state import THE_REST, ParkState, about
from midway.games.danger_park.rules.turn import BUILD_RIDE


class BuildEffect(Effect[ParkState]):
    gives: ClassVar[tuple[str, ...]] = (THAT_RIDE,)

    def take(self, state: ParkState) -> None:
        raise NotImplementedError

    def run(self, state: ParkState) -> None:
        state.scope = state.scope.bind(THAT_RIDE, NOTHING)
        if self.possible(state, state.scope):
            self.take(state)


def build(state: ParkState, card: int) -> None:
    state.building = card
    state.push(NameRide(len(state.rides)))
    state.plan([BUILD_RIDE, SETTLE])
    recount(state)


@final
class NameRide(Step[ParkState]):
    def __init__(self, slot: int) -> None:
        self.slot = slot

    def run(self, state: ParkState) -> None:
        state.scope = state.scope.bind(THAT_RIDE, self.slot)


@final
class BuildTop(BuildEffect):
    pattern: ClassVar[str] = "build the top ride of the deck"
    meaning: ClassVar[str] = 'As any other, but with no improvement. It becomes "that ride".'
    example: ClassVar[str] = "Pay $5 to build the top ride of the deck."

    def possible(self, state: ParkState, scope: Scope) -> bool:
        return state.building == NOTHING and state.ride_deck.size() > 0

    def take(self, state: ParkState) -> None:
        state.push(DrawRide())


@final
class DrawRide(Draw[ParkState]):
    def deck(self, state: ParkState) -> Deck:
        return state.ride_deck

    def receive(self, state: ParkState, card: int) -> None:
        tell_handling(state, "{seat} reveals {card}.", card)
        build(state, card)


@final
class BuildOffered(BuildEffect):
    pattern: ClassVar[str] = "build a ride on offer"
    meaning: ClassVar[str] = (
        'Its improvement goes under the deck, unplayed. It becomes "that ride".'
    )
    example: ClassVar[str] = "Pay $5 to build a ride on offer."

    def possible(self, state: ParkState, scope: Scope) -> bool:
        return state.building == NOTHING and bool(state.offer)

    def take(self, state: ParkState) -> None:
        state.push(Decide(PickOffered([state.cards[ride].name for ride, _ in state.offer])))


@final
class PickOffered(Decision):
    def __init__(self, names: list[str]) -> None:
        self.names = names

    def options(self, state: ParkState) -> list[int]:
        return numbers_below(len(self.names))

    def prompt(self, state: ParkState) -> Message:
        return Message("Pick a ride on offer to build now. You do not get its improvement.")

    def name(self, action: int) -> ActionName:
        return ActionName(str(action + 1), "{wording}", wording=self.names[action])

    def settle(self, state: ParkState, action: int) -> None:
        ride, improvement = state.offer[action]
        state.offer = state.offer[:action] + state.offer[action + 1 :]
        if improvement != NOTHING:
            state.improvements.put_under(improvement)
        build(state, ride)


@final
class BuiltOnly(Siting):
    pattern: ClassVar[str] = (
        "this ride must [{negated}] be built (in the {top} row | on a closed ride | next to a "
        "{ride})"
    )
    meaning: ClassVar[str] = (
        "If there is no such site, it may go anywhere. A starting ride stays where it is dealt."
    )
    example: ClassVar[str] = "This ride must be built in the top row."
    needs: ClassVar[tuple[str, ...]] = (THIS_RIDE,)

    def __init__(self, top: bool = False, ride: Rides | None = None, negated: bool = False) -> None:
        self.negated = negated
        self.top = top
        self.rides = ride

    def allows(self, state: ParkState, scope: Scope, site: int) -> bool:
        row, col = site_of(state, site)
        return self.fits(state, scope, row, col) != self.negated

    def fits(self, state: ParkState, scope: Scope, row: int, col: int) -> bool:
        if self.rides is None:
            return row == 0 if self.top else state.at(row, col) is not None
        near = [state.rides[slot] for slot in self.rides.find(state, scope)]
        return any(abs(ride.row - row) + abs(ride.col - col) == 1 for ride in near)


class NoBuilding(Law[ParkState]):
    meaning: ClassVar[str] = "Unless there is no other site."

    def __init__(self, quality: Quality) -> None:
        super().__init__(NO_BUILDING)
        self.quality = quality  # which looks only at a ride's cell

    def covers(self, state: ParkState, scope: Scope, case: Case) -> bool:
        row, col = site_of(state, case.detail)
        planned = Ride(NOTHING, state.catalogue.rides[state.building], row, col, case.seat)
        return self.quality.fits(state, scope, planned)


@final
class NoneInLine(NoBuilding):
    pattern: ClassVar[str] = "no ride may be built in that line"
    example: ClassVar[str] = (
        "Choose a column. No ride may be built in that line until your next turn."
    )
    needs: ClassVar[tuple[str, ...]] = (STAYS, THAT_LINE)

    def __init__(self) -> None:
        super().__init__(InThatLine())


@final
class NoneBeside(NoBuilding):
    pattern: ClassVar[str] = "no ride may be built next to {one}"
    example: ClassVar[str] = "No ride may be built next to this ride."

    def __init__(self, one: OneRide) -> None:
        super().__init__(NextTo(one))


@final
class Rotate(WholeRideEffect):
    pattern: ClassVar[str] = "rotate {rides} a {extent} turn [{spin}]"
    meaning: ClassVar[str] = (
        "Its arrows and blocks turn with it, for good. You pick which way, unless it says."
    )
    example: ClassVar[str] = "Rotate a ride a quarter turn."
    asks: ClassVar[str] = "Pick a ride to turn round. Its patrons will leave in other directions."

    def __init__(self, rides: Selector[ParkState], extent: int, spin: int = 0) -> None:
        super().__init__(rides)
        self.ways = [extent * spin % 4] if spin else sorted({extent, 4 - extent})

    def hit(self, state: ParkState, ride: Ride) -> None:
        state.push(Decide(PickTurn(ride.slot, self.ways)))


@final
class PickTurn(Decision):
    """An action is a number of quarter turns clockwise."""

    def __init__(self, slot: int, ways: list[int]) -> None:
        self.slot = slot
        self.ways = ways

    def options(self, state: ParkState) -> list[int]:
        return self.ways.copy()

    def prompt(self, state: ParkState) -> Message:
        template = "Pick the way to turn {ride}. Its arrows and blocks turn with it."
        return Message(template, **about(state.rides[self.slot]))

    def name(self, action: int) -> ActionName:
        return plainly(("clockwise", "right round", "anticlockwise")[action - 1])

    def settle(self, state: ParkState, action: int) -> None:
        ride = state.rides[self.slot]
        card = RideCard(ride.card.kind, state.cards[ride.card.kind])
        card.exits = rotated(ride.card.exits, action)
        card.closed_exits = rotated(ride.card.closed_exits, action)
        ride.card = card
        ride.blocked = rotated(ride.blocked, action)
        state.changed |= THE_REST
        tell_handling(state, f"{{seat}} turns {{card}} {self.name(action).word}.", card.kind)


def rotated(sides: int, quarters: int) -> int:
    return (sides << quarters | sides >> 4 - quarters) & 0b1111


@final
class GiveRide(PlayerEffect[ParkState]):
    pattern: ClassVar[str] = "hand {one} over to {players:player}"
    meaning: ClassVar[str] = "Their booth replaces its owner's. All else on it stays."
    example: ClassVar[str] = "On failure: hand this ride over to the player on your left."

    def __init__(self, one: OneRide, players: Players[Any]) -> None:
        super().__init__(players)
        self.one = one

    def reaches(self, state: ParkState, scope: Scope, seat: int) -> bool:
        return any(
            for_sale(state, scope, state.rides[slot]) and state.rides[slot].owner != seat
            for slot in self.one.select(state, scope)
        )

    def prompt(self, state: ParkState) -> Message:
        return state.quoting("Pick the player who is to own the ride, and be paid for it.")

    def hit(self, state: ParkState, seat: int) -> None:
        hand_to(state, state.rides[self.one.slot(state.scope)], seat, "{seat} now owns {card}.")


def for_sale(state: ParkState, scope: Scope, ride: Ride) -> bool:
    safe = guarded(state, scope, ride.owner, ride.slot, ride.card.kind, STEALING)
    return ride.status == OPEN and not safe


@final
class Exchange(WholeRideEffect):
    pattern: ClassVar[str] = "exchange the owners of {one} and {rides:spot}"
    meaning: ClassVar[str] = "The two booths change places, and all else stays."
    example: ClassVar[str] = (
        "Choose one of your rides. Exchange the owners of that ride and an opponent's ride."
    )
    asks: ClassVar[str] = "Pick the ride to trade for {things}. Each will pay its new owner."

    def __init__(self, one: OneRide, rides: Selector[ParkState]) -> None:
        super().__init__(rides)
        self.one = one

    def harm(self) -> int:
        return STEALING

    def things(self, state: ParkState) -> str:
        return state.rides[self.one.slot(state.scope)].card.name

    def reaches(self, state: ParkState, scope: Scope, ride: Ride) -> bool:
        return any(
            for_sale(state, scope, state.rides[slot]) and state.rides[slot].owner != ride.owner
            for slot in self.one.select(state, scope)
        )

    def hit(self, state: ParkState, ride: Ride) -> None:
        first = state.rides[self.one.slot(state.scope)]
        owner = first.owner
        hand_to(state, first, ride.owner, "{seat} now owns {card}.")
        hand_to(state, ride, owner, "{seat} now owns {card}.")


PHRASES: Final[tuple[type[Phrase], ...]] = (
    BuildTop,
    BuildOffered,
    BuiltOnly,
    NoneInLine,
    NoneBeside,
    Rotate,
    GiveRide,
    Exchange,
)
