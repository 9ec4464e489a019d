"""Danger Park's rules of thumb: ratings of a move that need no looking ahead."""

from __future__ import annotations

from typing import Final

from midway.games.danger_park.rules.building import site_of
from midway.games.danger_park.rules.closure import KEEP, CashInsurance
from midway.games.danger_park.rules.movement import Share
from midway.games.danger_park.rules.pieces import (
    COLUMN_STEP,
    ROW_STEP,
    SICK,
    count_in,
    figures,
    first_of,
)
from midway.games.danger_park.rules.ride import FAILURE, OPEN, Ride
from midway.games.danger_park.rules.roll import Reroll, RunRide, threshold
from midway.games.danger_park.rules.setup import KeepStrategy
from midway.games.danger_park.rules.state import ParkState
from midway.games.danger_park.rules.strategies import CashStrategy
from midway.games.danger_park.rules.turn import BuildRide

TOP_ROW: Final = 0.15  # what a share of the entrance is worth to a site


def rate_options(state: ParkState) -> list[float]:
    """A rating of each legal action, or nothing if there is no rule for this question."""
    question = state.question
    if isinstance(question, KeepStrategy):
        return [float(state.catalogue.values[a - state.catalogue.card_base]) for a in state.legal]
    if isinstance(question, (CashInsurance, CashStrategy)):
        return [float(action != KEEP) for action in state.legal]
    if isinstance(question, Reroll):
        ride = state.rides[state.rolling]
        wanted = 1.0 if ride.owner == state.asked else -1.0
        return [
            0.0 if action == KEEP else wanted if ride.fails(action) else -wanted
            for action in state.legal
        ]
    if isinstance(question, RunRide):
        return [run_first(state, state.ride_of(action)) for action in state.legal]
    if isinstance(question, BuildRide):
        return [rate_site(state, action) for action in state.legal]
    return []


def rate_route(state: ParkState, share: Share, action: int) -> float:
    """Keep the healthy on one's own safest ride, and send the sick to a rival's worst."""
    ride = state.ride_of(action)
    if ride.status != OPEN:
        return 0.0
    welcome = 5.0 - ride.danger if not count_in(first_of(share.crowd, 1), SICK) else -1.0
    return welcome if ride.owner == state.asked else -welcome


def run_first(state: ParkState, ride: Ride) -> float:
    """Patrons who land on a ride already run are safe this turn, so the quiet ones go first."""
    return float(-figures(ride.patrons) * threshold(state, ride))


def rate_site(state: ParkState, action: int) -> float:
    """Stand where others' patrons spill in, and where one's own spill onto one's own rides."""
    row, col = site_of(state, action)
    exits = state.catalogue.rides[state.building].exits
    rating = TOP_ROW if row == 0 else 0.0
    for side in range(4):
        near = state.at(row + ROW_STEP[side], col + COLUMN_STEP[side])
        if near is None or near.status != OPEN:
            continue
        rating -= 0.08
        mine = near.owner == state.active
        if (near.card.exits & ~near.blocked) >> (side ^ 2) & 1:
            rating += 0.4 * figures(near.patrons) + 0.25 * near.danger
        if exits >> side & 1:
            rating += 0.65 if mine else -0.55
        if near.card.moments >> FAILURE & 1:
            rating -= 0.2
    return rating
