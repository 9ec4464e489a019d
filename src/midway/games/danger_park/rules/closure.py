"""Closing rides, and the insurance that follows."""

from __future__ import annotations

from typing import Any, ClassVar, Final, final

from midway.cards.runtime.lasting import AIMED, HARMED, Case, bent, end
from midway.cards.runtime.moments import aim, poll
from midway.cards.runtime.phrase import MOST
from midway.cards.runtime.scope import NO_MARKS, NOTHING, Scope
from midway.engine.events import Message
from midway.engine.sequences import sorted_with, without
from midway.engine.state import ActionName, Question, Step
from midway.games.danger_park.rules.abilities import fire_triggered, firing_of
from midway.games.danger_park.rules.movement import exit_patrons
from midway.games.danger_park.rules.patrons import add_incident
from midway.games.danger_park.rules.pieces import ALL, HAZARDS, side_names
from midway.games.danger_park.rules.ride import (
    BORROWED,
    CLAIM,
    CLOSING,
    CLOSING_DOWN,
    CLOSURE,
    PAYOUT,
    POLICIES,
    Ride,
)
from midway.games.danger_park.rules.state import INSURANCE, THE_REST, ParkState, about

KEEP: Final = 0


@final
class Settle(Step[ParkState]):
    """After an effect has hit all its rides: the abilities it set off, and then closures."""

    def run(self, state: ParkState) -> None:
        if state.affairs is not None:
            state.push(KeepTally(state.tally))
        if state.triggered or (state.affairs is not None and (state.affairs.due or poll(state))):
            state.push(Release(reserve(state, state.face_up)))
            fire_triggered(state)
        else:
            close_those_due(state)


@final
class KeepTally(Step[ParkState]):
    """What an effect only sets off is not among those that it affected."""

    def __init__(self, tally: int) -> None:
        self.tally = tally

    def run(self, state: ParkState) -> None:
        state.tally = self.tally


def close_those_due(state: ParkState) -> None:
    for ride in state.face_up if state.affairs is not None else []:
        # A rule that kept it open, or allowed it more hazards, may have come or gone.
        if state.stays_open(ride):
            ride.cause, ride.condemned = NOTHING, False
        elif (
            ride.cause == NOTHING
            and not state.reprieved >> ride.slot & 1
            and state.must_close(ride, ride.hazards)
        ):
            ride.cause = ride.hazards.index(max(ride.hazards))
    if any(ride.due_to_close() for ride in state.face_up):
        state.push(NEXT_CLOSURE)


def settle_seat_by_seat(state: ParkState) -> None:
    """At the end of a round: one player's abilities and closures, and then the next player's."""
    steps: list[Step[Any]] = []
    for seat in state.turn_order():
        if state.triggered:
            own = [firing for firing in state.triggered if firing.scope.seat == seat]
            steps.append(firing_of(own))
        steps.append(Release(reserve(state, state.rides_of(seat))))
    state.triggered.clear()
    state.plan(steps)
    state.respond()


def reserve(state: ParkState, rides: list[Ride]) -> int:
    """Keep those that are due from being closed by the abilities that come before their turn."""
    slots = sum(1 << ride.slot for ride in rides if ride.due_to_close()) & ~state.reserved
    state.reserved |= slots
    return slots


@final
class Release(Step[ParkState]):
    def __init__(self, slots: int) -> None:
        self.slots = slots

    def run(self, state: ParkState) -> None:
        state.reserved &= ~self.slots
        close_those_due(state)


@final
class NextClosure(Question[ParkState]):
    """Rides close in turn order, and each owner orders their own."""

    verb: ClassVar[str] = "close"

    def due(self, state: ParkState) -> list[Ride]:
        if state.rolling != NOTHING or state.closing != NOTHING:
            return []
        rides = [r for r in state.face_up if r.due_to_close() and not state.reserved >> r.slot & 1]
        if len(rides) > 1:
            for seat in state.turn_order():
                owned = [ride for ride in rides if ride.owner == seat]
                if owned:
                    return owned
        return rides

    def seat(self, state: ParkState) -> int:
        return self.due(state)[0].owner

    def options(self, state: ParkState) -> list[int]:
        return state.ride_actions(self.due(state))

    def prompt(self, state: ParkState) -> Message:
        return Message("Several of your rides must close. Pick the first: its patrons exit first.")

    def answer(self, state: ParkState, action: int) -> None:
        ride = state.ride_of(action)
        state.push(NEXT_CLOSURE)
        # A card that closes a ride was answered as it was aimed, when its player was known.
        if ride.condemned or not (state.awaits(AIMED) or state.awaits(HARMED)):
            Shut(ride.slot).run(state)
            return
        state.enter(Scope(NOTHING, NOTHING, NOTHING, NOTHING, NO_MARKS, state.scope))  # by nobody
        state.closing = ride.slot
        aim(state, ride.owner, ride.slot, ride.card.kind, CLOSING_DOWN, Shut(ride.slot), Reprieve())


@final
class Reprieve(Step[ParkState]):
    """It stays open until it gains another hazard."""

    def run(self, state: ParkState) -> None:
        ride = state.rides[state.closing]
        ride.cause = NOTHING
        state.reprieved |= 1 << ride.slot
        state.closing = NOTHING


@final
class Shut(Step[ParkState]):
    def __init__(self, slot: int) -> None:
        self.slot = slot

    def run(self, state: ParkState) -> None:
        ride = state.rides[self.slot]
        if state.log:
            hazard = None if ride.cause == NOTHING else HAZARDS[ride.cause]
            template = (
                "{seat}'s {ride} closes from {hazard}." if hazard else "{seat}'s {ride} closes."
            )
            state.log.tell("closure", template, seat=ride.owner, hazard=hazard, **about(ride))
        state.enter(Scope(ride.card.kind, ride.owner, ride.slot, NOTHING, NO_MARKS, state.scope))
        state.closing = ride.slot
        state.changed |= THE_REST
        state.notice(CLOSURE, ride.slot, ride.cause)
        ride.status = CLOSING
        state.plan([Evacuate(), Flip(ride.cause)])
        fire_triggered(state)


@final
class Evacuate(Step[ParkState]):
    def run(self, state: ParkState) -> None:
        exit_patrons(state, state.rides[state.closing], ALL)


@final
class Flip(Step[ParkState]):
    def __init__(self, cause: int) -> None:
        self.cause = cause

    def run(self, state: ParkState) -> None:
        ride = state.rides[state.closing]
        for _ in range(min(state.bent_at(ride, POLICIES, 1), MOST)):
            state.push(TakeInsurance(ride.owner))
        if self.cause != NOTHING:
            holders = [seat for seat in state.turn_order() if state.insurance[seat]]
            state.plan([CashInsurance(seat, self.cause) for seat in holders])
        counts = add_incident(state, ride, CLOSURE)
        ride.flip()
        state.survey()
        state.refresh()
        for entry in state.lasting:
            if entry.scope.this == ride.slot and entry.wording.startswith(BORROWED):
                end(state, entry)
        state.closing = NOTHING
        state.closures += 1
        state.changed |= THE_REST
        if state.log:
            template = "{ride} is boarded up: incident {incidents}."
            if not counts:
                template = "{ride} is boarded up, but it is no incident."
            exits = side_names(ride.card.closed_exits)
            state.log.tell("flip", template, incidents=state.incidents, exits=exits, **about(ride))


@final
class CashInsurance(Question[ParkState]):
    verb: ClassVar[str] = "cash"

    def __init__(self, holder: int, cause: int) -> None:
        self.holder = holder
        self.cause = cause

    def seat(self, state: ParkState) -> int:
        return self.holder

    def options(self, state: ParkState) -> list[int]:
        covers = state.catalogue.covers
        held = [card for card in state.insurance[self.holder] if covers[card] >> self.cause & 1]
        return [KEEP, *state.catalogue.card_actions(tuple(held))] if held else []

    def prompt(self, state: ParkState) -> Message:
        template = "A ride closed from {hazard}. Cash in insurance? At the end it is worthless."
        return Message(template, hazard=HAZARDS[self.cause])

    def action_name(self, state: ParkState, action: int) -> ActionName:
        return (
            ActionName("decline", "Keep it for later")
            if action == KEEP
            else state.action_name(action)
        )

    def notation(self, state: ParkState, action: int) -> str:
        return "decline" if action == KEEP else f"{self.verb} {state.action_name(action).word}"

    def answer(self, state: ParkState, action: int) -> None:
        if action == KEEP:
            return
        claim(state, self.holder, action - state.catalogue.card_base)
        state.push(self)


def claim(state: ParkState, seat: int, card: int) -> None:
    state.insurance[seat] = without(state.insurance[seat], card)
    state.policies = sorted_with(state.policies, card)
    state.changed |= INSURANCE
    value = state.catalogue.values[card]
    if state.bends(PAYOUT):
        value = max(0, bent(state, Case(PAYOUT, seat), value))
    coins = state.add_money(seat, value)
    if state.log:
        template = "{seat} cashes in {card} for ${coins}."
        state.log.tell("claim", template, seat=seat, card=state.cards[card].name, coins=coins)
    if state.affairs is not None:
        state.announce(Case(CLAIM, seat))


@final
class TakeInsurance(Question[ParkState]):
    verb: ClassVar[str] = "insure"

    def __init__(self, owner: int, earned: bool = True) -> None:
        self.owner = owner
        self.earned = earned  # by a closure, and not from a card

    def seat(self, state: ParkState) -> int:
        return self.owner

    def options(self, state: ParkState) -> list[int]:
        return state.catalogue.card_actions(state.policies)

    def prompt(self, state: ParkState) -> Message:
        why = " for your closed ride" if self.earned else ""
        return Message(f"Take a policy{why}. It pays when its hazards close any ride.")

    def answer(self, state: ParkState, action: int) -> None:
        card = action - state.catalogue.card_base
        state.policies = without(state.policies, card)
        state.insurance[self.owner] += (card,)
        state.tally += 1
        state.changed |= INSURANCE
        if state.log:
            name = state.cards[card].name
            state.log.tell("insure", "{seat} takes {card}.", seat=self.owner, card=name)


SETTLE: Final = Settle()
NEXT_CLOSURE: Final = NextClosure()
