"""Where a ride may stand, and putting it there."""

from __future__ import annotations

from typing import ClassVar, Final

from midway.cards.runtime.phrase import Rule
from midway.cards.runtime.scope import NOTHING, Scope
from midway.engine.state import ActionName, Question
from midway.games.danger_park.rules.grid import Grid
from midway.games.danger_park.rules.hazards import put_hazard
from midway.games.danger_park.rules.patrons import seat_patrons
from midway.games.danger_park.rules.pieces import (
    COLUMN_STEP,
    DIRECTIONS,
    ROW_STEP,
    SINGLE,
    crowd_counts,
    crowd_of,
)
from midway.games.danger_park.rules.ride import CLOSED, COVERED, Ride
from midway.games.danger_park.rules.state import THE_REST, ParkState, about

FIRST_RIDERS: Final = crowd_of(SINGLE, 2)


def open_ride(state: ParkState, card: int, row: int, col: int, owner: int) -> Ride:
    ride = Ride(len(state.rides), state.catalogue.rides[card], row, col, owner)
    state.rides.append(ride)
    state.survey()
    state.refresh()
    stand(state, ride, row, col)
    if state.log:
        seat = None if owner == NOTHING else owner
        state.log.note("stand", seat=seat, covered=covered_rides(state), **about(ride))
    if ride.card.hazard != NOTHING:
        put_hazard(state, ride, ride.card.hazard)
    if state.log:
        state.log.note("board", crowd=crowd_counts(FIRST_RIDERS), row=row, col=col)
    seat_patrons(state, ride, FIRST_RIDERS)
    return ride


def stand(state: ParkState, ride: Ride, row: int, col: int) -> None:
    """Put a ride in a cell. A closed ride that was there leaves the game."""
    under = state.at(row, col)
    if under is not None and under.status == CLOSED:
        under.status = COVERED
    ride.row = row
    ride.col = col
    state.grid = Grid(state.rides)
    state.scan(len(state.grid.slots) // 8)
    state.changed |= THE_REST


def standing_rides(state: ParkState) -> list[Ride]:
    return [ride for ride in state.rides if ride.status != COVERED]


def covered_rides(state: ParkState) -> list[str]:
    return [ride.card.name for ride in state.rides if ride.status == COVERED]


def sites(state: ParkState, moving: int = NOTHING) -> list[int]:
    """An action for each closed ride, and for each free cell that touches the park."""
    catalogue = state.catalogue
    actions = [catalogue.first_slot + ride.slot for ride in state.rides if ride.status == CLOSED]
    grid = state.grid
    state.scan(4 * len(state.rides) + len(grid.slots) // 8)
    named = grid.slots.copy()
    for ride in state.rides:
        if ride.status == COVERED or ride.slot == moving:
            continue
        cell = grid.cell(ride.row, ride.col)
        for side in range(4):
            site = grid.beside(cell, side)
            if site >= 0 and named[site] == NOTHING:
                named[site] = ride.slot
                actions.append(catalogue.side_action(ride.slot, side))
    return actions


class Siting(Rule):
    """Says where its ride must be built. If there is no such site, any will do."""

    def allows(self, state: ParkState, scope: Scope, site: int) -> bool:
        raise NotImplementedError


def may_move(state: ParkState, ride: Ride) -> bool:
    """Whether it has `new_sites`. A ride with one neighbour holds no parts together."""
    if len(state.neighbours(ride)) < 2 and len(state.face_up) > 1:
        return True
    return bool(new_sites(state, ride))


def new_sites(state: ParkState, ride: Ride) -> list[int]:
    """Where a ride could be relocated with the park staying in one piece."""
    parts: list[list[int]] = []
    for near in state.neighbours(ride):
        if all(part[near.slot] == NOTHING for part in parts):
            parts.append(steps_from(state, near, ride.slot))
    actions = sites(state, ride.slot)
    if len(parts) < 2:
        return actions
    return [site for site in actions if all(touches(state, site, part) for part in parts)]


def touches(state: ParkState, site: int, part: list[int]) -> bool:
    row, col = site_of(state, site)
    for side in range(4):
        slot = state.grid.slot_at(row + ROW_STEP[side], col + COLUMN_STEP[side])
        if slot != NOTHING and part[slot] != NOTHING:
            return True
    slot = state.grid.slot_at(row, col)
    return slot != NOTHING and part[slot] != NOTHING


def site_of(state: ParkState, action: int) -> tuple[int, int]:
    if action < state.catalogue.first_side:
        ride = state.ride_of(action)
        return ride.row, ride.col
    slot, side = state.catalogue.side_of(action)
    ride = state.rides[slot]
    return ride.row + ROW_STEP[side], ride.col + COLUMN_STEP[side]


def steps_from(state: ParkState, start: Ride, avoiding: int = NOTHING) -> list[int]:
    """By slot, how far each ride is from `start`, over open and closed rides, or NOTHING."""
    state.scan(4 * len(state.rides))
    steps = [NOTHING] * len(state.rides)
    steps[start.slot] = 0
    frontier = [start]
    for ride in frontier:
        for side in range(4):
            near = state.beside(ride, side)
            if near is not None and steps[near.slot] == NOTHING and near.slot != avoiding:
                steps[near.slot] = steps[ride.slot] + 1
                frontier.append(near)
    return steps


class SiteQuestion(Question[ParkState]):
    verb: ClassVar[str] = "build"

    def action_name(self, state: ParkState, action: int) -> ActionName:
        row, col = site_of(state, action)
        if action < state.catalogue.first_side:
            name = state.ride_of(action).card.name
            return ActionName(f"{row},{col}", "Over {ride}", ride=name, row=row, col=col)
        slot, side = state.catalogue.side_of(action)
        facts = {"ride": state.rides[slot].card.name, "direction": DIRECTIONS[side]}
        template = "To the {direction} of {ride}"
        return ActionName(f"{row},{col}", template, row=row, col=col, **facts)
