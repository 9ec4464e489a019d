"""Putting patrons on rides, and hurting them."""

from __future__ import annotations

from midway.cards.runtime.lasting import Case
from midway.cards.runtime.scope import NOTHING
from midway.engine.state import ActionName
from midway.games.danger_park.rules.pieces import (
    ALL,
    GROUP,
    GROUP_OF,
    NOUNS,
    PATRONS,
    SICK,
    SINGLE,
    count_in,
    crowd_counts,
    crowd_facts,
    crowd_of,
    figures,
    first_of,
    only,
)
from midway.games.danger_park.rules.ride import (
    CAPACITY,
    CLOSURE,
    FARE,
    GROUP_SIZE,
    GROUPING,
    HUSHED,
    INCIDENT,
    INCOME,
    INJURY,
    PATRON_IMMUNITY,
    Ride,
)
from midway.games.danger_park.rules.state import (
    END_OF_ROUND,
    ENTRANCE,
    INCIDENTS,
    PATRON_FIGURES,
    ParkState,
    about,
)


def seat_patrons(state: ParkState, ride: Ride, crowd: int) -> int:
    """Put a crowd on a ride, forming groups. Returns those who stay."""
    refused = only(crowd, state.bent_for(ride, PATRON_IMMUNITY))
    if refused and state.log:
        template = "{ride} is immune: {patrons} removed."
        state.log.tell("immune", template, **crowd_facts(refused), **about(ride))
    state.scan(figures(crowd))
    ride.patrons += crowd - refused
    surplus = turn_away(state, ride, crowd - refused) if state.bends(CAPACITY) else 0
    state.changed |= PATRON_FIGURES
    size = max(1, state.bent_at(ride, GROUP_SIZE, GROUP_OF))
    groups = count_in(ride.patrons, SINGLE) // size
    if groups:
        ride.patrons -= crowd_of(SINGLE, groups * size)
        if state.log:
            template = "Five singles on {ride} become a group."
            if size != GROUP_OF:
                template = "Singles on {ride} become a group."
            facts = {"singles": groups * size, "groups": groups, **about(ride)}
            state.log.tell("group", template, **facts)
        seat_patrons(state, ride, crowd_of(GROUP, groups))
        if state.affairs is not None:
            notice_each(state, GROUPING, ride, crowd_of(GROUP, groups))
    return crowd - refused - surplus


def turn_away(state: ParkState, ride: Ride, newcomers: int) -> int:
    """Those of them for whom it has no room go to the entrance. Returns who they are."""
    room = state.bent_at(ride, CAPACITY, ALL) - figures(ride.patrons - newcomers)
    surplus = newcomers - first_of(newcomers, max(0, room))
    ride.patrons -= surplus
    state.entrance += surplus
    if surplus and state.log:
        facts = crowd_facts(surplus)
        state.log.tell("leave", "{ride} has no room for {patrons}.", **facts, **about(ride))
        state.log.tell("queue", "The queue at the entrance grows by {patrons}.", **facts)
    return surplus


def lift(state: ParkState, ride: Ride, crowd: int) -> None:
    ride.patrons -= crowd
    state.tally += figures(crowd)
    state.changed |= PATRON_FIGURES


def note_setting_out(state: ParkState, source: int, crowd: int) -> None:
    """They have left a ride or the entrance, and have yet to arrive."""
    if state.log:
        state.log.note("set_out", crowd=crowd_counts(crowd), origin_cell=cell_of(state, source))


def cell_of(state: ParkState, slot: int) -> list[int] | None:
    return None if slot == ENTRANCE else [state.rides[slot].row, state.rides[slot].col]


def tell_conversion(state: ParkState, ride: Ride, crowd: int, into: int, template: str) -> None:
    if state.log:
        facts = {**crowd_facts(crowd), "into": crowd_counts(crowd_of(into, figures(crowd)))}
        state.log.tell("sick" if into == SICK else "cured", template, **facts, **about(ride))


def notice_each(state: ParkState, moment: int, ride: Ride, crowd: int) -> None:
    state.scan(figures(crowd))
    for kind in range(3 if state.may_notice(moment, ride) else 0):
        for _ in range(count_in(crowd, kind)):
            state.notice(moment, ride.slot, kind)


def add_incident(state: ParkState, ride: Ride, moment: int) -> bool:
    """For an injury or a closure, unless a card hushes it up. Says if it counted."""
    if state.bent_at(ride, HUSHED, 0, moment):
        return False
    state.incidents += 1
    if state.affairs is not None:
        seat = state.active
        if state.phase == END_OF_ROUND:
            seat = ride.owner if moment == CLOSURE else state.scope.seat
        state.announce(Case(INCIDENT, seat, ride.slot, NOTHING, state.incidents))
    return True


def injure(state: ParkState, ride: Ride, lifted: int) -> None:
    for kind in range(3):
        for _ in range(count_in(lifted, kind)):
            state.spend(1)
            counts = add_incident(state, ride, INJURY)
            state.injuries += 1
            state.changed |= INCIDENTS
            if state.log:
                state.log.tell(
                    "injury",
                    "A {patron} is injured on {ride}: incident {incidents}."
                    if counts
                    else "A {patron} is injured on {ride}, but it is no incident.",
                    patron=NOUNS[kind],
                    crowd=crowd_counts(crowd_of(kind)),
                    incidents=state.incidents,
                    **about(ride),
                )
            state.notice(INJURY, ride.slot, kind)


def takings(state: ParkState, ride: Ride) -> int:
    """What a ride pays its owner."""
    groups = count_in(ride.patrons, GROUP)
    fares = figures(ride.patrons) - groups + groups * state.catalogue.group_income
    if state.bends(FARE):
        usual = [state.catalogue.group_income if kind == GROUP else 1 for kind in range(3)]
        each = [max(0, state.bent_at(ride, FARE, usual[kind], kind)) for kind in range(3)]
        fares = sum(count_in(ride.patrons, kind) * each[kind] for kind in range(3))
    return max(0, state.bent_by(ride, INCOME, fares))


def patron_name(kind: int) -> ActionName:
    return ActionName(
        PATRONS[kind], ("A group", "A single", "A sick patron")[kind], patron=PATRONS[kind]
    )
