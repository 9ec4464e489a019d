"""Rides by how they lie and compare, and counts over several of them."""

from __future__ import annotations

from typing import ClassVar, Final, final

from midway.cards.phrases.numbers import Comparison
from midway.cards.runtime.needs import LAST_STEP
from midway.cards.runtime.phrase import Amount, Phrase, Selector
from midway.cards.runtime.scope import NOTHING, Scope
from midway.games.danger_park.phrases.counting import Pieces
from midway.games.danger_park.phrases.qualities import ROW, OneRide, Quality, Rides, position
from midway.games.danger_park.rules.pieces import ANY_HAZARD, COLUMN_STEP, HAZARDS, ROW_STEP
from midway.games.danger_park.rules.ride import CLOSING, Ride
from midway.games.danger_park.rules.state import HAZARD_TOKENS, ParkState

# Sides of a card, as masks.
ACROSS: Final = 0b1010
DOWN: Final = 0b0101


class Joined(Selector[ParkState]):
    def __init__(self, one: OneRide, ride: Rides) -> None:
        self.one = one
        self.rides = ride

    def select(self, state: ParkState, scope: Scope) -> list[int]:
        return sorted({*self.one.select(state, scope), *self.rides.find(state, scope)})

    def includes(self, state: ParkState, scope: Scope, thing: int) -> bool:
        return self.one.includes(state, scope, thing) or self.rides.watched(
            state, scope, None, thing
        )


@final
class OrAnother(Joined):
    sort: ClassVar[str] = "pick"
    pattern: ClassVar[str] = "{one} or a {ride}"
    meaning: ClassVar[str] = "You pick one of them all."
    example: ClassVar[str] = "On success: remove 1 Oil from this ride or an adjacent ride."

    def picks(self) -> int:
        return 1


@final
class AndOthers(Joined):
    sort: ClassVar[str] = "place"
    pattern: ClassVar[str] = "{one} and each {ride}"
    meaning: ClassVar[str] = "All of them, each once."
    example: ClassVar[str] = (
        "Choose a ride. Add 1 Gas to that ride and each ride next to that ride."
    )


@final
class Compared(Quality):
    sort: ClassVar[str] = "qualifier"
    pattern: ClassVar[str] = "with ({relation} {pieces} than | as many {pieces} as) {one}"
    meaning: ClassVar[str] = "Compares what the two rides hold."
    example: ClassVar[str] = "On success: add 1 Oil to each ride with more patrons than this ride."

    def __init__(self, pieces: Pieces, one: OneRide, relation: tuple[int, ...] = (0,)) -> None:
        self.signs = relation
        self.pieces = pieces
        self.one = one

    def fits(self, state: ParkState, scope: Scope, ride: Ride) -> bool:
        slot = self.one.slot(scope)
        if slot == NOTHING:
            return False
        ahead = self.pieces.count(ride) - self.pieces.count(state.rides[slot])
        return max(-1, min(1, ahead)) in self.signs


@final
class InSight(Quality):
    sort: ClassVar[str] = "qualifier"
    pattern: ClassVar[str] = "in line with {one}"
    meaning: ClassVar[str] = "In its row or its column, across any gaps."
    example: ClassVar[str] = "Exiting patrons go to a ride in line with this ride instead."

    def __init__(self, one: OneRide) -> None:
        self.one = one

    def fits(self, state: ParkState, scope: Scope, ride: Ride) -> bool:
        slot = self.one.slot(scope)
        return slot != NOTHING and (
            ride.row == state.rides[slot].row or ride.col == state.rides[slot].col
        )


@final
class Beyond(Quality):
    sort: ClassVar[str] = "qualifier"
    pattern: ClassVar[str] = "anywhere {side:bearing} {one}"
    meaning: ClassVar[str] = "In its column or its row, on that side."
    example: ClassVar[str] = "On failure: add 1 Flood to each ride anywhere under this ride."

    def __init__(self, side: int, one: OneRide) -> None:
        self.side = side
        self.one = one

    def fits(self, state: ParkState, scope: Scope, ride: Ride) -> bool:
        slot = self.one.slot(scope)
        if slot == NOTHING:
            return False
        down, across = ride.row - state.rides[slot].row, ride.col - state.rides[slot].col
        far = abs(down) + abs(across)
        return (
            far > 0 and down == far * ROW_STEP[self.side] and across == far * COLUMN_STEP[self.side]
        )


@final
class InRow(Quality):
    sort: ClassVar[str] = "qualifier"
    pattern: ClassVar[str] = "in row {faces}"
    meaning: ClassVar[str] = "The top row is 1."
    example: ClassVar[str] = "Cash in when you own a ride in row 4 or more."

    def __init__(self, faces: Comparison) -> None:
        self.faces = faces

    def fits(self, state: ParkState, scope: Scope, ride: Ride) -> bool:
        return self.faces.fits(ride.row + 1)


@final
class Spanned(Amount[ParkState]):
    pattern: ClassVar[str] = "({axis} | printed type) with a {ride}"
    meaning: ClassVar[str] = "How many different ones those rides have between them."
    example: ClassVar[str] = "Cash in when there are at least 3 rows with a ride you own."

    def __init__(self, ride: Rides, axis: int = NOTHING) -> None:
        self.rides = ride
        self.axis = axis

    def count(self, state: ParkState, scope: Scope) -> int:
        rides = [state.rides[slot] for slot in self.rides.find(state, scope)]
        if self.axis == NOTHING:
            return len({ride.card.hazard for ride in rides} - {NOTHING})
        return len({position(ride, self.axis) for ride in rides})


@final
class OfOneType(Amount[ParkState]):
    pattern: ClassVar[str] = "{ride} of one printed type"
    meaning: ClassVar[str] = "The most that share a hazard type."
    example: ClassVar[str] = "Cash in when there are at least 2 rides you own of one printed type."

    def __init__(self, ride: Rides) -> None:
        self.rides = ride

    def count(self, state: ParkState, scope: Scope) -> int:
        types = [state.rides[slot].card.hazard for slot in self.rides.find(state, scope)]
        return max([types.count(hazard) for hazard in range(len(HAZARDS))])


@final
class Cornered(Quality):
    sort: ClassVar[str] = "qualifier"
    pattern: ClassVar[str] = "with no way out"
    meaning: ClassVar[str] = "Each of its arrows is blocked, or points at no ride."
    example: ClassVar[str] = "Add 2 singles to each ride with no way out."

    def fits(self, state: ParkState, scope: Scope, ride: Ride) -> bool:
        exits = ride.card.exits if ride.status <= CLOSING else ride.card.closed_exits
        return not state.neighbours(ride, exits & ~ride.blocked)


@final
class Connected(Amount[ParkState]):
    pattern: ClassVar[str] = "{ride} in one unbroken ({axis} | {straight} | cluster)"
    meaning: ClassVar[str] = (
        "The most that are joined side to side: in a straight line, or in any shape."
    )
    example: ClassVar[str] = "Cash in when there are at least 3 rides you own in one unbroken line."

    def __init__(self, ride: Rides, axis: int = NOTHING, straight: bool = False) -> None:
        self.rides = ride
        self.ways = [ACROSS, DOWN] if straight else [ACROSS | DOWN]
        if axis != NOTHING:
            self.ways = [ACROSS if axis == ROW else DOWN]

    def count(self, state: ParkState, scope: Scope) -> int:
        slots, most = self.rides.find(state, scope), 0
        state.scan(8 * len(slots))
        for sides in self.ways:
            left = set(slots)
            while left:
                joined = [left.pop()]
                for slot in joined:
                    for near in state.neighbours(state.rides[slot], sides):
                        if near.slot in left:
                            left.remove(near.slot)
                            joined.append(near.slot)
                most = max(most, len(joined))
        return most


@final
class OnFullest(Amount[ParkState]):
    pattern: ClassVar[str] = "{pieces} on the fullest of {rides:place}"
    meaning: ClassVar[str] = "The most that any one of them holds."
    example: ClassVar[str] = "Gain 1 for each patron on the fullest of your rides."

    def __init__(self, pieces: Pieces, rides: Selector[ParkState]) -> None:
        self.pieces = pieces
        self.rides = rides

    def count(self, state: ParkState, scope: Scope) -> int:
        slots = self.rides.select(state, scope)
        return max([0, *[self.pieces.count(state.rides[slot]) for slot in slots]])


@final
class TypesAmong(Amount[ParkState]):
    pattern: ClassVar[str] = "distinct hazards among {rides:place}"
    meaning: ClassVar[str] = "A type counts once, however many of those rides hold it."
    example: ClassVar[str] = "Gain 1 for each distinct hazard among your rides."
    reads: ClassVar[int] = HAZARD_TOKENS

    def __init__(self, rides: Selector[ParkState]) -> None:
        self.rides = rides

    def count(self, state: ParkState, scope: Scope) -> int:
        slots = self.rides.select(state, scope)
        return len({hazard for slot in slots for hazard in state.rides[slot].held(ANY_HAZARD)})


@final
class Formerly(Amount[ParkState]):
    pattern: ClassVar[str] = "{pieces} that was on it"
    meaning: ClassVar[str] = "On the rides that the step before hit, just before it did."
    example: ClassVar[str] = "Close one of your rides. Gain 2 for each hazard that was on it."
    needs: ClassVar[tuple[str, ...]] = (LAST_STEP,)

    def __init__(self, pieces: Pieces) -> None:
        self.pieces = pieces

    def count(self, state: ParkState, scope: Scope) -> int:
        return sum(self.pieces.count(ride) for ride in state.notes.before.get(scope.card, []))


PHRASES: Final[tuple[type[Phrase], ...]] = (
    OrAnother,
    AndOthers,
    Compared,
    InSight,
    Beyond,
    InRow,
    Cornered,
    Spanned,
    OfOneType,
    Connected,
    OnFullest,
    TypesAmong,
    Formerly,
)
