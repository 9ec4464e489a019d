"""Words that narrow down which rides are meant."""

from __future__ import annotations

from typing import Any, ClassVar, Final, final

from midway.cards.phrases.numbers import Comparison, MoreThan
from midway.cards.phrases.players import Players
from midway.cards.runtime.phrase import Phrase, Selector
from midway.cards.runtime.scope import NOTHING, Scope
from midway.games.danger_park.phrases.counting import Pieces, union
from midway.games.danger_park.rules.ride import (
    CLOSED,
    CLOSING,
    COVERED,
    OPEN,
    THAT_RIDE,
    THIS_RIDE,
    Ride,
)
from midway.games.danger_park.rules.state import PATRON_FIGURES, ParkState

THAT_LINE: Final = "that line"
AXIS: Final = "axis"
ROW: Final = 0
COLUMN: Final = 1

# Which sides of the card count, as a mask of ride statuses.
OPEN_ONES: Final = 1 << OPEN
CLOSED_ONES: Final = 1 << CLOSING | 1 << CLOSED


class Quality(Phrase):
    sort: ClassVar[str] = "adjective"

    def fits(self, state: ParkState, scope: Scope, ride: Ride) -> bool:
        raise NotImplementedError


class OneRide(Selector[ParkState]):
    """A ride that needs no picking."""

    sort: ClassVar[str] = "one"

    def slot(self, scope: Scope) -> int:
        raise NotImplementedError

    def select(self, state: ParkState, scope: Scope) -> list[int]:
        slot = self.slot(scope)
        return [] if slot == NOTHING or state.rides[slot].status == COVERED else [slot]

    def includes(self, state: ParkState, scope: Scope, thing: int) -> bool:
        return thing == self.slot(scope) and state.rides[thing].status != COVERED


@final
class Rides(Phrase):
    sort: ClassVar[str] = "ride"
    pattern: ClassVar[str] = "[{face}] [{before:adjective+}] ride [{after:qualifier+}]"
    meaning: ClassVar[str] = (
        'The rides that fit every word. They are open ones, unless "closed" or "open or closed" '
        "comes first."
    )
    example: ClassVar[str] = "Gain 2 for each closed ride in the top row."

    def __init__(
        self,
        face: int = OPEN_ONES,
        before: tuple[Quality, ...] = (),
        after: tuple[Quality, ...] = (),
    ) -> None:
        self.face = face
        words = [*before, *after]
        self.qualities = [word for word in words if not isinstance(word, Extreme)]
        # "With the most" compares among those that fit the rest.
        self.extremes = [word for word in words if isinstance(word, Extreme)]

    def among(self, state: ParkState) -> list[Ride]:
        rides = state.face_up if self.face == OPEN_ONES else state.rides
        state.scan(len(rides) * (1 + len(self.qualities) + len(self.extremes)))
        return rides

    def fit(self, state: ParkState, scope: Scope, ride: Ride, whose: Quality | None) -> bool:
        if whose is not None and not whose.fits(state, scope, ride):
            return False
        return all(quality.fits(state, scope, ride) for quality in self.qualities)

    def find(
        self, state: ParkState, scope: Scope, whose: Quality | None = None, also: int = NOTHING
    ) -> list[int]:
        """Their slots. The ride in slot `also` counts whichever side is up."""
        slots = [
            ride.slot
            for ride in self.among(state)
            if (self.face >> ride.status & 1 or ride.slot == also)
            and self.fit(state, scope, ride, whose)
        ]
        for extreme in self.extremes:
            slots = extreme.narrow(state, slots)
        return slots

    def count(self, state: ParkState, scope: Scope, whose: Quality | None) -> int:
        if self.extremes:
            return len(self.find(state, scope, whose))
        count = 0
        for ride in self.among(state):
            if self.face >> ride.status & 1 and self.fit(state, scope, ride, whose):
                count += 1
        return count

    def watched(self, state: ParkState, scope: Scope, whose: Quality | None, slot: int) -> bool:
        """Whether a moment at this ride is meant. What happens as it closes still counts."""
        also = slot if slot == state.closing and self.face == OPEN_ONES else NOTHING
        if self.extremes:
            return slot in self.find(state, scope, whose, also)
        ride = state.rides[slot]
        face_up = self.face >> ride.status & 1 == 1 or slot == also
        return face_up and self.fit(state, scope, ride, whose)


def position(ride: Ride, axis: int) -> int:
    return ride.row if axis == ROW else ride.col


def touch(ride: Ride, other: Ride) -> bool:
    return abs(ride.row - other.row) + abs(ride.col - other.col) == 1


@final
class Adjacent(Quality):
    pattern: ClassVar[str] = "adjacent"
    meaning: ClassVar[str] = "Directly above, below, left or right of this ride."
    example: ClassVar[str] = "On failure: add 1 Oil to each adjacent ride."
    needs: ClassVar[tuple[str, ...]] = (THIS_RIDE,)

    def fits(self, state: ParkState, scope: Scope, ride: Ride) -> bool:
        return touch(ride, state.rides[scope.this])


@final
class Other(Quality):
    pattern: ClassVar[str] = "other"
    meaning: ClassVar[str] = "On a ride's card, any ride but that card's. Elsewhere, not that ride."
    example: ClassVar[str] = "Choose a ride. Add 1 Gas to each other ride."

    def fits(self, state: ParkState, scope: Scope, ride: Ride) -> bool:
        return ride.slot != (scope.get(THAT_RIDE) if scope.this == NOTHING else scope.this)


@final
class Opposing(Quality):
    pattern: ClassVar[str] = "opponent's | rival"
    meaning: ClassVar[str] = "Owned by another player."
    example: ClassVar[str] = "Add 1 Trash to an opponent's ride."

    def fits(self, state: ParkState, scope: Scope, ride: Ride) -> bool:
        return ride.owner != scope.seat and ride.owner != NOTHING


@final
class Empty(Quality):
    pattern: ClassVar[str] = "empty"
    meaning: ClassVar[str] = "With no patron on it."
    example: ClassVar[str] = "Add 1 single to each empty ride."
    reads: ClassVar[int] = PATRON_FIGURES

    def fits(self, state: ParkState, scope: Scope, ride: Ride) -> bool:
        return not ride.patrons


@final
class Grey(Quality):
    pattern: ClassVar[str] = "grey"
    meaning: ClassVar[str] = "With no hazard type of its own."
    example: ClassVar[str] = "Add 2 Trash to each grey ride."

    def fits(self, state: ParkState, scope: Scope, ride: Ride) -> bool:
        return ride.card.hazard == NOTHING


@final
class Tagged(Quality):
    pattern: ClassVar[str] = "{tag:quote}"
    meaning: ClassVar[str] = "With this name in its tag column."
    example: ClassVar[str] = 'Add 1 Flood to each "Water" ride.'

    def __init__(self, tag: str) -> None:
        self.tag = tag

    def fits(self, state: ParkState, scope: Scope, ride: Ride) -> bool:
        return self.tag in ride.card.tags


@final
class Yours(Quality):
    sort: ClassVar[str] = "qualifier"
    pattern: ClassVar[str] = "you own"
    meaning: ClassVar[str] = "With your booth on it."
    example: ClassVar[str] = "Gain 1 for each ride you own."

    def fits(self, state: ParkState, scope: Scope, ride: Ride) -> bool:
        return ride.owner == scope.seat


@final
class With(Quality):
    sort: ClassVar[str] = "qualifier"
    pattern: ClassVar[str] = "with [{comparison} | a] {pieces}"
    meaning: ClassVar[str] = "Holding that many such pieces, or at least one."
    example: ClassVar[str] = "Close a ride with Gas."
    synonyms: ClassVar[dict[str, str]] = {"with no": "without [any]"}

    def __init__(self, pieces: Pieces, comparison: Comparison | None = None) -> None:
        self.pieces = pieces
        self.comparison = comparison or MoreThan(0)

    def fits(self, state: ParkState, scope: Scope, ride: Ride) -> bool:
        return self.comparison.fits(self.pieces.count(ride))


@final
class Extreme(Quality):
    sort: ClassVar[str] = "qualifier"
    pattern: ClassVar[str] = "with the {sign:extreme} {pieces}"
    meaning: ClassVar[str] = "Holding the fewest, or the most and at least one. All that tie count."
    example: ClassVar[str] = "Add 1 Gas to each ride with the most patrons."
    synonyms: ClassVar[dict[str, str]] = {
        "a ride with the": "the ride with the",
        "all the rides": "all the rides",  # or the line above would take its "the"
    }

    def __init__(self, sign: int, pieces: Pieces) -> None:
        self.sign = sign
        self.pieces = pieces

    def narrow(self, state: ParkState, slots: list[int]) -> list[int]:
        counts = [self.sign * self.pieces.count(state.rides[slot]) for slot in slots]
        best = max([*counts, 1] if self.sign > 0 or not counts else counts)
        return [slot for at, slot in enumerate(slots) if counts[at] == best]


@final
class NextTo(Quality):
    sort: ClassVar[str] = "qualifier"
    pattern: ClassVar[str] = "(next | adjacent) to {one}"
    meaning: ClassVar[str] = "Directly above, below, left or right of it."
    example: ClassVar[str] = "Choose a ride. Add 1 Gas to each ride next to that ride."

    def __init__(self, one: OneRide) -> None:
        self.one = one

    def fits(self, state: ParkState, scope: Scope, ride: Ride) -> bool:
        slot = self.one.slot(scope)
        return slot != NOTHING and touch(ride, state.rides[slot])


@final
class InTopRow(Quality):
    sort: ClassVar[str] = "qualifier"
    pattern: ClassVar[str] = "in the top row"
    meaning: ClassVar[str] = "Just under the sign."
    example: ClassVar[str] = "Cash in when you own at least 3 rides in the top row."

    def fits(self, state: ParkState, scope: Scope, ride: Ride) -> bool:
        return ride.row == 0


@final
class InThisLine(Quality):
    sort: ClassVar[str] = "qualifier"
    pattern: ClassVar[str] = "in this {axis}"
    meaning: ClassVar[str] = "In this ride's row or column, across any gaps."
    example: ClassVar[str] = "On failure: add 1 Flood to each other ride in this column."
    needs: ClassVar[tuple[str, ...]] = (THIS_RIDE,)

    def __init__(self, axis: int) -> None:
        self.axis = axis

    def fits(self, state: ParkState, scope: Scope, ride: Ride) -> bool:
        return position(ride, self.axis) == position(state.rides[scope.this], self.axis)


@final
class InThatLine(Quality):
    sort: ClassVar[str] = "qualifier"
    pattern: ClassVar[str] = "in that (line | row | column)"
    meaning: ClassVar[str] = "In the line that was chosen, across any gaps."
    example: ClassVar[str] = "Choose a line. Add 1 Oil to each ride in that line."
    needs: ClassVar[tuple[str, ...]] = (THAT_LINE,)

    def fits(self, state: ParkState, scope: Scope, ride: Ride) -> bool:
        axis = scope.get(AXIS)
        return axis != NOTHING and position(ride, axis) == scope.get(THAT_LINE)


@final
class OfType(Quality):
    pattern: ClassVar[str] = "{types:type+or}"
    meaning: ClassVar[str] = "With that hazard type, or colour, printed on it."
    example: ClassVar[str] = "Add 1 single to each Flood ride."

    def __init__(self, types: tuple[int, ...]) -> None:
        self.mask = union(types)

    def fits(self, state: ParkState, scope: Scope, ride: Ride) -> bool:
        return ride.card.hazard != NOTHING and self.mask >> ride.card.hazard & 1 == 1


@final
class OwnedBy(Quality):
    sort: ClassVar[str] = "qualifier"
    pattern: ClassVar[str] = "owned by {players}"
    meaning: ClassVar[str] = "By any of those players."
    example: ClassVar[str] = "Add 1 Trash to a ride owned by the richest player."
    reads: ClassVar[int] = -1

    def __init__(self, players: Players[Any]) -> None:
        self.players = players

    def fits(self, state: ParkState, scope: Scope, ride: Ride) -> bool:
        return self.players.includes(state, scope, ride.owner)


@final
class Beside(Quality):
    sort: ClassVar[str] = "qualifier"
    pattern: ClassVar[str] = "just {side:bearing} {one}"
    meaning: ClassVar[str] = "In the very next cell, on that side."
    example: ClassVar[str] = "On failure: add 1 Flood to each ride just under this ride."

    def __init__(self, side: int, one: OneRide) -> None:
        self.side = side
        self.one = one

    def fits(self, state: ParkState, scope: Scope, ride: Ride) -> bool:
        slot = self.one.slot(scope)
        return slot != NOTHING and state.beside(state.rides[slot], self.side) is ride


@final
class InLineWith(Quality):
    sort: ClassVar[str] = "qualifier"
    pattern: ClassVar[str] = "in the same {axis} as {one} | in the bottom row"
    meaning: ClassVar[str] = "Across any gaps. The bottom row is the lowest with an open ride."
    example: ClassVar[str] = "Choose a ride. Add 1 Oil to each ride in the same row as that ride."

    def __init__(self, axis: int = ROW, one: OneRide | None = None) -> None:
        self.axis = axis
        self.one = one

    def fits(self, state: ParkState, scope: Scope, ride: Ride) -> bool:
        if self.one is None:
            return all(other.row <= ride.row for other in state.face_up)
        slot = self.one.slot(scope)
        return slot != NOTHING and position(ride, self.axis) == position(
            state.rides[slot], self.axis
        )


@final
class Near(Quality):
    sort: ClassVar[str] = "qualifier"
    pattern: ClassVar[str] = "next to ({comparison} | a) {ride}"
    meaning: ClassVar[str] = "With that many such rides beside it, or at least one."
    example: ClassVar[str] = "Add 1 Pests to each ride next to a closed ride."

    def __init__(self, ride: Rides, comparison: Comparison | None = None) -> None:
        self.rides = ride
        self.comparison = comparison or MoreThan(0)

    def fits(self, state: ParkState, scope: Scope, ride: Ride) -> bool:
        state.spend(1)  # nested, these multiply
        near = [
            self.rides.watched(state, scope, None, each.slot) for each in state.neighbours(ride)
        ]
        return self.comparison.fits(sum(near))


PHRASES: Final[tuple[type[Phrase], ...]] = (
    Rides,
    Adjacent,
    Other,
    Opposing,
    Empty,
    Grey,
    Tagged,
    Yours,
    With,
    Extreme,
    NextTo,
    InTopRow,
    InThisLine,
    InThatLine,
    OfType,
    OwnedBy,
    Beside,
    InLineWith,
    Near,
)
