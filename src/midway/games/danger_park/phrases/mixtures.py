"""Effects that are made of several others."""

from __future__ import annotations

from typing import Any, ClassVar, Final, final

from midway.cards.phrases.control import Group, Repeat
from midway.cards.runtime.moments import MOVING, guarded
from midway.cards.runtime.phrase import Amount, Effect, Effects, Phrase, Selector
from midway.cards.runtime.scope import Scope
from midway.games.danger_park.phrases.counting import Patrons
from midway.games.danger_park.phrases.hazard_effects import (
    AddHazards,
    AllLanded,
    Cargo,
    Tokens,
    deliver,
)
from midway.games.danger_park.phrases.park_effects import WholeRideEffect
from midway.games.danger_park.phrases.patron_effects import (
    AddPatrons,
    PatronEffect,
    RemovePatrons,
    Victims,
)
from midway.games.danger_park.phrases.qualities import OneRide
from midway.games.danger_park.phrases.targeting import RideEffect
from midway.games.danger_park.rules.hazards import Place, remove_hazard
from midway.games.danger_park.rules.movement import Destination, Journey, admitting, parted, share
from midway.games.danger_park.rules.patrons import lift, note_setting_out
from midway.games.danger_park.rules.pieces import ALL, ANY_HAZARD, ANY_PATRON, SINGLE, only
from midway.games.danger_park.rules.ride import FOULING, LURING, Ride
from midway.games.danger_park.rules.state import ParkState


@final
class AddBoth(RideEffect):
    pattern: ClassVar[str] = (
        "add ({tokens:tokens+and} and {number} ({kind} [patrons] | patrons) | {number} ({kind} "
        "[patrons] | patrons) and {tokens:tokens+and}) (to | on) {rides}"
    )
    meaning: ClassVar[str] = "As the two steps, with one choice of rides."
    example: ClassVar[str] = "Add 1 sick patron and 1 Vomit to a ride."
    asks: ClassVar[str] = (
        "Pick a ride to add {things} to. Patrons pay its owner, and hazards may close it."
    )

    def __init__(
        self,
        tokens: tuple[Tokens, ...],
        number: int,
        rides: Selector[ParkState],
        kind: int = SINGLE,
    ) -> None:
        super().__init__(rides)
        self.hazards = AddHazards(tokens, rides)
        self.patrons = AddPatrons(number, rides, kind)

    def things(self, state: ParkState) -> str:
        return f"{self.patrons.things(state)} and {self.hazards.things(state)}"

    def strike(self, state: ParkState, slots: list[int]) -> None:
        self.patrons.strike(state, slots)
        self.hazards.strike(state, slots)

    def harm(self) -> int:
        return FOULING


@final
class SwapContents(WholeRideEffect):
    pattern: ClassVar[str] = "swap the {cargo} of {one} and {rides:spot}"
    meaning: ClassVar[str] = "All of them, at once. It counts as moving them."
    example: ClassVar[str] = "Choose a ride. Swap the patrons of that ride and another ride."
    asks: ClassVar[str] = "Pick the ride to swap with {things}. Each gets what the other has."

    def __init__(self, cargo: int, one: OneRide, rides: Selector[ParkState]) -> None:
        super().__init__(rides)
        self.cargo = cargo
        self.one = one

    def harm(self) -> int:
        return self.cargo | (MOVING if self.cargo == LURING else FOULING)

    def things(self, state: ParkState) -> str:
        return state.thing_name(self.one.slot(state.scope))

    def reaches(self, state: ParkState, scope: Scope, ride: Ride) -> bool:
        return any(
            first.slot != ride.slot
            and self.targetable(first)
            and not guarded(state, scope, first.owner, first.slot, first.card.kind, self.harm())
            for first in [state.rides[slot] for slot in self.one.select(state, scope)]
        )

    def hit(self, state: ParkState, ride: Ride) -> None:
        first = state.rides[self.one.slot(state.scope)]
        cargo: Cargo = []
        for source, goal in [(ride, first), (first, ride)]:
            if self.cargo == LURING:
                send(state, source, ANY_PATRON, [goal.slot])
                continue
            state.scan(source.danger)
            for hazard in source.held(ANY_HAZARD):
                for _ in range(source.hazards[hazard]):
                    remove_hazard(state, source, hazard)
                    cargo.append((goal.slot, 1 << hazard))
        if cargo:
            state.in_hand = True
            state.push(AllLanded(state.tally + len(cargo)))
            deliver(state, cargo)


def send(state: ParkState, source: Ride, kinds: int, goals: list[int]) -> None:
    """They are lifted now and arrive later, so that several rides can be emptied at once."""
    for crowd in parted(state, [state.rides[slot] for slot in goals], only(source.patrons, kinds)):
        slots = admitting(state, sorted(goals), crowd)
        if crowd and slots:
            lift(state, source, crowd)
            note_setting_out(state, source.slot, crowd)
            state.push(share(crowd, slots, False, Journey(state.director(), [source.slot])))


@final
class ShiftPatrons(WholeRideEffect):
    pattern: ClassVar[str] = "move all {patrons} (on | from) {rides} {way}"
    meaning: ClassVar[str] = "All at once, so that nobody moves twice."
    example: ClassVar[str] = "Move all patrons from each ride one step south."
    asks: ClassVar[str] = "Pick a ride to move {things} off. They pay whoever owns where they go."

    def __init__(self, patrons: Patrons, rides: Selector[ParkState], way: Destination) -> None:
        super().__init__(rides)
        self.patrons = patrons
        self.way = way

    def harm(self) -> int:
        return MOVING | LURING

    def things(self, state: ParkState) -> str:
        return self.patrons.words(ALL)

    def reaches(self, state: ParkState, scope: Scope, ride: Ride) -> bool:
        return self.patrons.count(ride) > 0 and bool(self.way.slots(state, scope, ride))

    def strike(self, state: ParkState, slots: list[int]) -> None:
        for slot in [slot for slot in reversed(slots) if self.valid(state, state.scope, slot)]:
            ride = state.rides[slot]
            send(state, ride, self.patrons.mask, self.way.slots(state, state.scope, ride))


@final
class TradePatrons(PatronEffect):
    pattern: ClassVar[str] = (
        "trade {count:number} {patrons} on {rides} for {number} {kind} [patrons]"
    )
    meaning: ClassVar[str] = "Only on a ride that has that many."
    example: ClassVar[str] = "Trade 3 singles on one of your rides for 1 group."
    asks: ClassVar[str] = "Pick a ride on which {things} go home, and others take their place."
    which: ClassVar[str] = "Pick who goes home from {ride}. Others take their place."

    def __init__(
        self, count: int, patrons: Patrons, rides: Selector[ParkState], number: int, kind: int
    ) -> None:
        super().__init__(Victims(count, patrons, rides))
        self.newcomers = AddPatrons(number, rides, kind)

    def reaches(self, state: ParkState, scope: Scope, ride: Ride) -> bool:
        return self.victims.patrons.count(ride) >= self.victims.count

    def handle(self, state: ParkState, slot: int, crowd: int) -> None:
        RemovePatrons(self.victims).handle(state, slot, crowd)
        self.newcomers.strike(state, [slot])


@final
class TopUp(RideEffect):
    pattern: ClassVar[str] = "top {rides} up to {tokens}"
    meaning: ClassVar[str] = "Adds as many as it lacks."
    example: ClassVar[str] = "When you build this ride: top this ride up to 3 Mechanical."
    asks: ClassVar[str] = (
        "Pick a ride to fill until it has {things}. Four alike, or four types, close it."
    )

    def __init__(self, rides: Selector[ParkState], tokens: Tokens) -> None:
        super().__init__(rides)
        self.tokens = tokens

    def harm(self) -> int:
        return FOULING

    def things(self, state: ParkState) -> str:
        return self.tokens.hazards.words(self.tokens.number)

    def lacking(self, ride: Ride) -> list[int]:
        masks = self.tokens.hazards.tokens(ride, 1)
        return [mask for mask in masks for _ in range(self.tokens.number - ride.count(mask))]

    def reaches(self, state: ParkState, scope: Scope, ride: Ride) -> bool:
        return bool(self.lacking(ride))

    def hit(self, state: ParkState, ride: Ride) -> None:
        state.push(Place(ride.slot, self.lacking(ride)))


@final
class RepeatAll(Effect[ParkState]):
    sort: ClassVar[str] = "control"
    pattern: ClassVar[str] = "do this for each {per:amount}: {body:steps}"
    meaning: ClassVar[str] = (
        "The rest of the sentence happens that often, each time with its own choices."
    )
    example: ClassVar[str] = "Do this for each of your rides: gain 2, then add 1 Trash to a ride."

    def __init__(self, per: Amount[Any], body: Effects) -> None:
        self.repeat = Repeat(Group(body), 1, per)

    def possible(self, state: ParkState, scope: Scope) -> bool:
        return self.repeat.possible(state, scope)

    def run(self, state: ParkState) -> None:
        self.repeat.run(state)


PHRASES: Final[tuple[type[Phrase], ...]] = (
    AddBoth,
    SwapContents,
    ShiftPatrons,
    TradePatrons,
    TopUp,
    RepeatAll,
)
