"""Putting patrons on rides, and hurting them."""

from __future__ import annotations

from midway.engine.state import ActionName
from midway.games.danger_park.rules.pieces import (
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
    only,
)
from midway.games.danger_park.rules.ride import FARE, INCOME, INJURY, PATRON_IMMUNITY, Ride
from midway.games.danger_park.rules.state import (
    ENTRANCE,
    INCIDENTS,
    PATRON_FIGURES,
    ParkState,
    about,
)


def seat_patrons(state: ParkState, ride: Ride, crowd: int) -> int:
    """Put a crowd on a ride, forming groups. Returns those whom immunity did not remove."""
    refused = only(crowd, state.bent_for(ride, PATRON_IMMUNITY))
    if refused and state.log:
        template = "{ride} is immune: {patrons} removed."
        state.log.tell("immune", template, **crowd_facts(refused), **about(ride))
    state.scan(figures(crowd))
    ride.patrons += crowd - refused
    state.changed |= PATRON_FIGURES
    groups = count_in(ride.patrons, SINGLE) // GROUP_OF
    if groups:
        ride.patrons -= crowd_of(SINGLE, groups * GROUP_OF)
        if state.log:
            template = "Five singles on {ride} become a group."
            facts = {"singles": groups * GROUP_OF, "groups": groups, **about(ride)}
            state.log.tell("group", template, **facts)
        seat_patrons(state, ride, crowd_of(GROUP, groups))
    return crowd - refused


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
    for kind in range(3):
        for _ in range(count_in(crowd, kind)):
            state.notice(moment, ride.slot, kind)


def injure(state: ParkState, ride: Ride, lifted: int) -> None:
    for kind in range(3):
        for _ in range(count_in(lifted, kind)):
            state.spend(1)
            state.incidents += 1
            state.injuries += 1
            state.changed |= INCIDENTS
            if state.log:
                state.log.tell(
                    "injury",
                    "A {patron} is injured on {ride}: incident {incidents}.",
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
