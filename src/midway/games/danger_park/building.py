"""Where a ride may stand, and putting it there."""

from __future__ import annotations

from typing import ClassVar

from midway.cards.scope import NOTHING
from midway.engine.state import Question, Thing
from midway.games.danger_park.hazards import put_hazard
from midway.games.danger_park.patrons import seat_patrons
from midway.games.danger_park.pieces import COLUMN_STEP, DIRECTIONS, ROW_STEP, SINGLE, crowd_of
from midway.games.danger_park.ride import CLOSED, COVERED, Ride
from midway.games.danger_park.state import ParkState, cell


def open_ride(state: ParkState, card: int, row: int, col: int, owner: int) -> Ride:
    ride = Ride(len(state.rides), state.catalogue.rides[card], row, col, owner)
    state.rides.append(ride)
    stand(state, ride, row, col)
    if ride.card.hazard != NOTHING:
        put_hazard(state, ride, ride.card.hazard)
    seat_patrons(state, ride, crowd_of(SINGLE, 2))
    return ride


def stand(state: ParkState, ride: Ride, row: int, col: int) -> None:
    """Put a ride in a cell. A closed ride that was there leaves the game."""
    under = state.at(row, col)
    if under is not None and under.status == CLOSED:
        under.status = COVERED
    ride.row = row
    ride.col = col
    state.grid = {cell(each.row, each.col): each.slot for each in standing_rides(state)}
    state.changed = True


def standing_rides(state: ParkState) -> list[Ride]:
    return [ride for ride in state.rides if ride.status != COVERED]


def sites(state: ParkState, moving: int = NOTHING) -> list[int]:
    """An action for each closed ride, and for each free cell that touches the park."""
    catalogue = state.catalogue
    rides = [ride for ride in standing_rides(state) if ride.slot != moving]
    actions = [catalogue.first_slot + ride.slot for ride in rides if ride.status == CLOSED]
    named = set(state.grid)
    for ride in rides:
        for side in range(4):
            row = ride.row + ROW_STEP[side]
            site = cell(row, ride.col + COLUMN_STEP[side])
            if row >= 0 and site not in named:
                named.add(site)
                actions.append(catalogue.side_action(ride.slot, side))
    return actions


def new_sites(state: ParkState, ride: Ride) -> list[int]:
    """Where a ride could be relocated with the park staying in one piece."""
    parts: list[dict[int, int]] = []
    for near in state.neighbours(ride):
        if not any(near.slot in part for part in parts):
            parts.append(steps_from(state, near, ride.slot))
    actions = sites(state, ride.slot)
    return actions if len(parts) < 2 else [a for a in actions if joins(state, a, parts)]


def joins(state: ParkState, site: int, parts: list[dict[int, int]]) -> bool:
    row, col = site_of(state, site)
    around = [
        state.grid.get(cell(row + ROW_STEP[side], col + COLUMN_STEP[side]), NOTHING)
        for side in range(4)
    ]
    around.append(state.grid.get(cell(row, col), NOTHING))
    return all(any(slot in part for slot in around) for part in parts)


def site_of(state: ParkState, action: int) -> tuple[int, int]:
    if action < state.catalogue.first_side:
        ride = state.ride_of(action)
        return ride.row, ride.col
    slot, side = state.catalogue.side_of(action)
    ride = state.rides[slot]
    return ride.row + ROW_STEP[side], ride.col + COLUMN_STEP[side]


def steps_from(state: ParkState, start: Ride, avoiding: int = NOTHING) -> dict[int, int]:
    """How far each ride is from `start`, going from ride to ride, open or closed."""
    steps = {start.slot: 0}
    frontier = [start]
    for ride in frontier:
        for near in state.neighbours(ride):
            if near.slot not in steps and near.slot != avoiding:
                steps[near.slot] = steps[ride.slot] + 1
                frontier.append(near)
    return steps


class SiteQuestion(Question[ParkState]):
    verb: ClassVar[str] = "build"

    def thing(self, state: ParkState, action: int) -> Thing:
        row, col = site_of(state, action)
        if action < state.catalogue.first_side:
            template = "{row},{col}: over {ride}"
            ride = state.ride_of(action)
        else:
            slot, side = state.catalogue.side_of(action)
            template = "{row},{col}: " + DIRECTIONS[side] + " of {ride}"
            ride = state.rides[slot]
        return Thing(f"{row},{col}", template, ride=ride.card.name, row=row, col=col)
