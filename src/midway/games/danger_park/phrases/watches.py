"""Moments that say more than where they came, and those that can be answered in time."""

from __future__ import annotations

from typing import Any, ClassVar, Final, final

from midway.cards.phrases.laws import Culprits
from midway.cards.phrases.numbers import Comparison
from midway.cards.phrases.players import Players, Yourself
from midway.cards.phrases.triggers import HarmWatch
from midway.cards.runtime.lasting import AIMED, Case, Watch
from midway.cards.runtime.needs import THAT_CARD, THAT_PLAYER, THREAT
from midway.cards.runtime.phrase import Amount, Phrase, Selector
from midway.cards.runtime.scope import NOTHING, Scope
from midway.games.danger_park.phrases.choices import THAT_HAZARD
from midway.games.danger_park.phrases.counting import Hazards, Patrons
from midway.games.danger_park.phrases.laws import SomeRides
from midway.games.danger_park.phrases.patron_effects import THAT_PATRON
from midway.games.danger_park.phrases.triggers import AtRide
from midway.games.danger_park.rules import ride as moments
from midway.games.danger_park.rules.ride import DETAIL, SCENE, THAT_RIDE, Ride
from midway.games.danger_park.rules.state import ENTRANCE, ParkState

TAKINGS: Final = "takings"


@final
class WhenHazardComes(Watch[ParkState]):
    pattern: ClassVar[str] = "when [a] {hazards} would be added to {spot} [by {culprits}]"
    meaning: ClassVar[str] = "For each token, in time to cancel it. Not a new ride's own."
    example: ClassVar[str] = (
        "When Flood would be added to an adjacent ride: cancel that, then add 1 Flood to this ride."
    )
    gives: ClassVar[tuple[str, ...]] = (THAT_RIDE, THAT_HAZARD, THREAT)

    def __init__(
        self, hazards: Hazards, spot: Selector[Any], culprits: Culprits | None = None
    ) -> None:
        super().__init__(moments.HAZARD_COMING)
        self.hazards = hazards
        self.spot = spot
        self.culprits = culprits

    def sees(self, state: ParkState, scope: Scope, case: Case) -> bool:
        if self.culprits is not None and (
            case.source == NOTHING or not self.culprits.include(state, scope, case)
        ):
            return False
        types = state.rides[case.thing].types(self.hazards.mask)
        return types >> case.detail & 1 == 1 and self.spot.includes(state, scope, case.thing)

    def marks(self, state: ParkState, case: Case) -> dict[str, int]:
        return {THAT_HAZARD: case.detail}


@final
class WhenHazardRemoved(AtRide):
    pattern: ClassVar[str] = "when [a] {hazards} is removed from {spot}"
    meaning: ClassVar[str] = "For each token that a card takes off, moves away or replaces."
    example: ClassVar[str] = "When a hazard is removed from this ride: gain 2."
    gives: ClassVar[tuple[str, ...]] = (THAT_RIDE, THAT_HAZARD)

    def __init__(self, hazards: Hazards, spot: Selector[Any]) -> None:
        super().__init__(moments.HAZARD_REMOVED, spot, hazards.mask)


@final
class RideWouldBe(HarmWatch):
    pattern: ClassVar[str] = "when {spot} would be {harms:harm+or|,} [by {culprits}]"
    meaning: ClassVar[str] = 'In time to cancel it. It is "that ride".'
    example: ClassVar[str] = (
        "When an adjacent ride would be closed: remove all hazards from that ride."
    )
    gives: ClassVar[tuple[str, ...]] = (THAT_RIDE, THAT_PLAYER, THAT_CARD, THREAT)

    def __init__(
        self, spot: Selector[ParkState], harms: tuple[int, ...], culprits: Culprits | None = None
    ) -> None:
        super().__init__(AIMED, SomeRides(spot), harms, culprits)


@final
class WhenEntersFrom(Watch[ParkState]):
    pattern: ClassVar[str] = "when a {patrons} enters {spot} from ({origin:spot} | the entrance)"
    meaning: ClassVar[str] = 'Where it set out is "that ride", whose owner is "that player".'
    example: ClassVar[str] = (
        "When a patron enters this ride from an opponent's ride: take 1 from that player."
    )
    gives: ClassVar[tuple[str, ...]] = (THAT_RIDE, THAT_PLAYER, THAT_PATRON)

    def __init__(
        self, patrons: Patrons, spot: Selector[Any], origin: Selector[Any] | None = None
    ) -> None:
        super().__init__(moments.ARRIVING)
        self.patrons = patrons
        self.spot = spot
        self.origin = origin

    def sees(self, state: ParkState, scope: Scope, case: Case) -> bool:
        if not self.patrons.mask >> case.detail & 1 or not self.spot.includes(
            state, scope, case.thing
        ):
            return False
        if self.origin is None or case.entry == ENTRANCE:
            return self.origin is None and case.entry == ENTRANCE
        return self.origin.includes(state, scope, case.entry)

    def marks(self, state: ParkState, case: Case) -> dict[str, int]:
        origin = case.thing if case.entry == ENTRANCE else case.entry
        owner = state.rides[origin].owner
        return {SCENE: case.thing, DETAIL: case.detail, THAT_RIDE: origin, THAT_PLAYER: owner}


@final
class WhenPays(AtRide):
    pattern: ClassVar[str] = "when {spot} pays its owner [{comparison}]"
    meaning: ClassVar[str] = "In an Earn phase, if it pays anything."
    example: ClassVar[str] = "When an adjacent ride pays its owner: gain 1 for each coin it paid."
    gives: ClassVar[tuple[str, ...]] = (THAT_RIDE, TAKINGS)

    def __init__(self, spot: Selector[Any], comparison: Comparison | None = None) -> None:
        super().__init__(moments.PAYING, spot)
        self.comparison = comparison

    def accepts(self, detail: int, scene: Ride | None) -> bool:
        return self.comparison is None or self.comparison.fits(detail)


@final
class Takings(Amount[ParkState]):
    pattern: ClassVar[str] = "coin it paid"
    meaning: ClassVar[str] = "What that ride has just paid its owner."
    example: ClassVar[str] = WhenPays.example
    needs: ClassVar[tuple[str, ...]] = (TAKINGS,)

    def count(self, state: ParkState, scope: Scope) -> int:
        return max(0, scope.get(DETAIL))


@final
class WhenIncident(Watch[ParkState]):
    pattern: ClassVar[str] = (
        "when {who} cause (an incident | incident number {number} | the {number:ordinal} incident "
        "| the {last} incident)"
    )
    meaning: ClassVar[str] = (
        "A closure or an injury in their turn, or theirs at the end of a round. The last is the "
        "one that reaches the limit."
    )
    example: ClassVar[str] = "When you cause the last incident: cash in."
    gives: ClassVar[tuple[str, ...]] = (THAT_RIDE, THAT_PLAYER)

    def __init__(self, who: Players[Any], number: int = 0, last: bool = False) -> None:
        super().__init__(moments.INCIDENT)
        self.who = who
        self.yours = isinstance(who, Yourself)
        self.number = number
        self.last = last

    def sees(self, state: ParkState, scope: Scope, case: Case) -> bool:
        wanted = state.incident_limit() if self.last else self.number
        return (not wanted or wanted == case.detail) and self.who.includes(state, scope, case.seat)


@final
class AfterYourRolls(Watch[ParkState]):
    pattern: ClassVar[str] = "after your roll phase"
    meaning: ClassVar[str] = "When all your rides have been run, and before you are paid."
    example: ClassVar[str] = "This turn, after your roll phase, roll at once for one of your rides."

    def __init__(self) -> None:
        super().__init__(moments.ROLLS_DONE)

    def sees(self, state: ParkState, scope: Scope, case: Case) -> bool:
        return case.seat == scope.seat


@final
class WhenCrosses(Watch[ParkState]):
    pattern: ClassVar[str] = "when a {patrons} passes through {spot}"
    meaning: ClassVar[str] = "For each who crosses it while it is closed."
    example: ClassVar[str] = "When a patron passes through a closed ride: gain 1."
    gives: ClassVar[tuple[str, ...]] = (THAT_RIDE,)

    def __init__(self, patrons: Patrons, spot: Selector[Any]) -> None:
        super().__init__(moments.CROSSING)
        self.patrons = patrons
        self.spot = spot

    def sees(self, state: ParkState, scope: Scope, case: Case) -> bool:
        meant = self.patrons.mask >> case.detail & 1 == 1
        return meant and self.spot.includes(state, scope, case.thing)


@final
class WhenGroupForms(AtRide):
    pattern: ClassVar[str] = "when a group forms [on {spot}]"
    meaning: ClassVar[str] = "Out of singles. A group that arrives whole does not."
    example: ClassVar[str] = "When a group forms on this ride: gain 3."

    def __init__(self, spot: Selector[Any] | None = None) -> None:
        super().__init__(moments.GROUPING, spot)


@final
class WhenSickens(AtRide):
    pattern: ClassVar[str] = "when a {patrons} falls sick [on {spot}]"
    meaning: ClassVar[str] = "For each whom a card sickens."
    example: ClassVar[str] = "When a patron falls sick: gain 1."

    def __init__(self, patrons: Patrons, spot: Selector[Any] | None = None) -> None:
        super().__init__(moments.SICKENING, spot, patrons.mask)


PHRASES: Final[tuple[type[Phrase], ...]] = (
    WhenHazardComes,
    WhenHazardRemoved,
    RideWouldBe,
    WhenEntersFrom,
    WhenCrosses,
    WhenGroupForms,
    WhenSickens,
    WhenPays,
    Takings,
    WhenIncident,
    AfterYourRolls,
)
