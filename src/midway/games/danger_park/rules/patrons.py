"""Putting patrons on rides, and hurting them."""

from __future__ import annotations

from midway.engine.state import ActionName
from midway.games.danger_park.rules.pieces import (
    GROUP,
    GROUP_OF,
    NOUNS,
    PATRONS,
    SINGLE,
    count_in,
    crowd_of,
    crowd_words,
    figures,
    only,
)
from midway.games.danger_park.rules.ride import INCOME, INJURY, PATRON_IMMUNITY, Ride
from midway.games.danger_park.rules.state import INCIDENTS, PATRON_FIGURES, ParkState, about


def seat_patrons(state: ParkState, ride: Ride, crowd: int) -> int:
    """Put a crowd on a ride, forming groups. Returns those whom immunity did not remove."""
    refused = only(crowd, state.bent_for(ride, PATRON_IMMUNITY))
    if refused and state.log:
        template = "{ride} is immune: {patrons} removed."
        state.log.tell("immune", template, patrons=crowd_words(refused), **about(ride))
    ride.patrons += crowd - refused
    state.changed |= PATRON_FIGURES
    groups = count_in(ride.patrons, SINGLE) // GROUP_OF
    if groups:
        ride.patrons -= crowd_of(SINGLE, groups * GROUP_OF)
        if state.log:
            state.log.tell("group", "Five singles on {ride} become a group.", **about(ride))
        seat_patrons(state, ride, crowd_of(GROUP, groups))
    return crowd - refused


def lift(state: ParkState, ride: Ride, crowd: int) -> None:
    ride.patrons -= crowd
    state.changed |= PATRON_FIGURES


def notice_each(state: ParkState, moment: int, ride: Ride, crowd: int) -> None:
    for kind in range(3):
        for _ in range(count_in(crowd, kind)):
            state.notice(moment, ride.slot, kind)


def injure(state: ParkState, ride: Ride, lifted: int) -> None:
    for kind in range(3):
        for _ in range(count_in(lifted, kind)):
            state.incidents += 1
            state.injuries += 1
            state.changed |= INCIDENTS
            if state.log:
                state.log.tell(
                    "injury",
                    "A {patron} is injured on {ride}: incident {incidents}.",
                    patron=NOUNS[kind],
                    incidents=state.incidents,
                    **about(ride),
                )
            state.notice(INJURY, ride.slot, kind)


def takings(state: ParkState, ride: Ride) -> int:
    """What a ride pays its owner."""
    groups = count_in(ride.patrons, GROUP)
    others = figures(ride.patrons) - groups
    return max(0, others + groups * state.catalogue.group_income + state.bent_by(ride, INCOME))


def patron_name(kind: int) -> ActionName:
    return ActionName(PATRONS[kind], "A " + NOUNS[kind], patron=PATRONS[kind])
