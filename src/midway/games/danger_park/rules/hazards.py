"""Putting hazards on rides."""

from __future__ import annotations

from typing import ClassVar, final

from midway.cards.runtime.lasting import Case
from midway.cards.runtime.moments import notice, unless_cancelled
from midway.cards.runtime.scope import NOTHING
from midway.engine.events import Message
from midway.engine.state import ActionName, Question, Step
from midway.games.danger_park.rules.pieces import HAZARDS, members
from midway.games.danger_park.rules.ride import (
    CLOSING,
    HAZARD_ADDED,
    HAZARD_COMING,
    HAZARD_IMMUNITY,
    HAZARD_REMOVED,
    Ride,
)
from midway.games.danger_park.rules.state import HAZARD_TOKENS, ParkState, about


def put_hazard(state: ParkState, ride: Ride, hazard: int, count: int = 1) -> bool:
    """Whether the tokens stay: a closed or an immune ride sends them back to the supply."""
    stays = ride.status <= CLOSING and not state.bent_for(ride, HAZARD_IMMUNITY) >> hazard & 1
    if stays:
        sound = ride.cause == NOTHING
        ride.change_hazard(hazard, count)
        state.tally += count
        state.reprieved &= ~(1 << ride.slot)
        if sound and state.aspects:
            ride.cause = hazard if state.must_close(ride, ride.hazards) else NOTHING
        state.changed |= HAZARD_TOKENS
    if state.log:
        template = "{ride} gains {count} {hazard}."
        if ride.status > CLOSING:
            template = "{count} {hazard} is lost on {ride}, which is closed."
        elif not stays:
            template = "{ride} is immune to {hazard}."
        kind = "hazard" if stays else "immune"
        state.log.tell(kind, template, hazard=HAZARDS[hazard], count=count, **about(ride))
    return stays


def add_hazard(state: ParkState, ride: Ride, hazard: int, count: int = 1) -> None:
    if state.awaits(HAZARD_COMING) and ride.status <= CLOSING:
        state.scan(count)
        for _ in range(count):
            state.push(Incoming(ride.slot, hazard))
    else:
        land_hazard(state, ride, hazard, count)


@final
class Incoming(Step[ParkState]):
    """One token, which a card may yet stop."""

    def __init__(self, slot: int, hazard: int) -> None:
        self.slot = slot
        self.hazard = hazard

    def run(self, state: ParkState) -> None:
        ride, scope = state.rides[self.slot], state.scope
        if not state.bent_for(ride, HAZARD_IMMUNITY) >> self.hazard & 1:
            case = Case(HAZARD_COMING, ride.owner, ride.slot, NOTHING, self.hazard)
            case.by = scope.author()
            case.source = scope.card
            notice(state, case, True)
        unless_cancelled(state, Landing(self.slot, self.hazard))


@final
class Landing(Step[ParkState]):
    def __init__(self, slot: int, hazard: int) -> None:
        self.slot = slot
        self.hazard = hazard

    def run(self, state: ParkState) -> None:
        land_hazard(state, state.rides[self.slot], self.hazard, 1)


def land_hazard(state: ParkState, ride: Ride, hazard: int, count: int) -> None:
    if count and put_hazard(state, ride, hazard, count):
        state.scan(count)
        for _ in range(count):
            state.notice(HAZARD_ADDED, ride.slot, hazard)


def remove_hazard(state: ParkState, ride: Ride, hazard: int) -> None:
    cause = ride.cause
    ride.change_hazard(hazard, -1)
    ride.cause = cause
    state.changed |= HAZARD_TOKENS
    if state.log:
        state.log.tell(
            "clean", "{ride} loses 1 {hazard}.", hazard=HAZARDS[hazard], count=1, **about(ride)
        )
    if state.affairs is not None:
        state.notice(HAZARD_REMOVED, ride.slot, hazard)


def hazard_name(hazard: int) -> ActionName:
    return ActionName(HAZARDS[hazard], "{hazard}", hazard=HAZARDS[hazard])


@final
class Place(Question[ParkState]):
    """Tokens bound for one ride, each as the mask of types that it may be.

    The placer picks the types, and the order too when it decides which hazard closes the ride.
    """

    verb: ClassVar[str] = "place"

    def __init__(self, slot: int, tokens: list[int]) -> None:
        self.slot = slot
        self.tokens = tokens

    def seat(self, state: ParkState) -> int:
        return state.scope.seat

    def options(self, state: ParkState) -> list[int]:
        state.scan(4 * len(self.tokens))
        types = 0
        for token in self.tokens:
            types |= token
        return members(types)

    def matters(self, state: ParkState) -> bool:
        ride = state.rides[self.slot]
        if ride.status > CLOSING:
            return False
        counts = ride.hazards.copy()
        for token in self.tokens:
            types = members(token)
            if len(types) > 1:
                return True
            counts[types[0]] += 1
        return ride.cause == NOTHING and state.must_close(ride, counts)

    def prompt(self, state: ParkState) -> Message:
        template = "Pick the hazard to put on {ride}. Four alike, or four types, close it."
        return Message(template, **about(state.rides[self.slot]))

    def action_name(self, state: ParkState, action: int) -> ActionName:
        return hazard_name(action)

    def answer(self, state: ParkState, action: int) -> None:
        ride = state.rides[self.slot]
        if all(token == 1 << action for token in self.tokens):
            add_hazard(state, ride, action, len(self.tokens))
            return
        rest = self.tokens.copy()
        # The smallest mask that fits is the least flexible token, so no later choice is lost.
        rest.remove(min([token for token in rest if token >> action & 1]))
        if rest:
            state.push(Place(self.slot, rest))
        add_hazard(state, ride, action)
