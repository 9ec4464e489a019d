"""A cheap sense of how to play Danger Park: what each player's rides will go on earning."""

from __future__ import annotations

from typing import Final

from midway.cards.scope import NOTHING
from midway.games.danger_park.building import site_of
from midway.games.danger_park.closure import KEEP, CashInsurance
from midway.games.danger_park.patrons import takings
from midway.games.danger_park.pieces import (
    ANY_HAZARD,
    CLOSES_AT,
    COLUMN_STEP,
    ROW_STEP,
    SICK,
    count_in,
    figures,
)
from midway.games.danger_park.ride import FAILURE, OPEN, Ride
from midway.games.danger_park.roll import MOST_DICE, Reroll, RunRide, threshold
from midway.games.danger_park.setup import KeepStrategy
from midway.games.danger_park.state import ROLL, ParkState
from midway.games.danger_park.turn import BuildRide, TakePair
from midway.games.lookahead import rate_actions

INCIDENTS_A_TURN: Final = 0.8
LONGEST_HORIZON: Final = 4.0  # turns; the park is too unruly to plan further
TOP_ROW: Final = 0.2  # what a share of the entrance is worth to a site
POLICY_ODDS: Final = 0.15  # of being cashed, for each turn that is left


def advise(state: ParkState) -> list[float]:
    question = state.question
    if isinstance(question, KeepStrategy):
        return [float(state.catalogue.values[a - state.catalogue.card_base]) for a in state.legal]
    if isinstance(question, CashInsurance):
        return [float(action != KEEP) for action in state.legal]
    if isinstance(question, Reroll):
        beat = state.rides[state.rolling].threshold
        return [
            0.0 if action == KEEP else 1.0 if action <= beat else -1.0 for action in state.legal
        ]
    if isinstance(question, RunRide):
        return [run_first(state, state.ride_of(action)) for action in state.legal]
    if isinstance(question, TakePair):
        return [rate_pair(state, action) for action in state.legal]
    if isinstance(question, BuildRide):
        return [rate_site(state, action) for action in state.legal]
    return rate_actions(state, evaluate, settled, 2)


def run_first(state: ParkState, ride: Ride) -> float:
    """Patrons who land on a ride already run are safe this turn, so the quiet ones go first."""
    return float(-figures(ride.patrons) * threshold(state, ride))


def rate_pair(state: ParkState, action: int) -> float:
    seat = state.asked
    after = state.copy()
    after.manual = True
    after.apply(action)
    if isinstance(after.question, BuildRide):
        ratings = [rate_site(after, site) for site in after.legal]
        after.apply(after.legal[ratings.index(max(ratings))])
    if after.asked == seat and not settled(after):
        return max(rate_actions(after, evaluate, settled, 1))
    return evaluate(after, seat)


def rate_site(state: ParkState, action: int) -> float:
    """Stand where others' patrons spill in, and where one's own spill onto one's own rides."""
    row, col = site_of(state, action)
    exits = state.catalogue.rides[state.building].exits
    rating = TOP_ROW if row == 0 else 0.0
    for side in range(4):
        near = state.at(row + ROW_STEP[side], col + COLUMN_STEP[side])
        if near is None or near.status != OPEN:
            continue
        mine = near.owner == state.active
        if (near.card.exits & ~near.blocked) >> (side ^ 2) & 1:
            rating += 0.3 * figures(near.patrons) + 0.3 * near.danger
        if exits >> side & 1:
            rating += 0.7 if mine else -0.7
        if near.card.moments >> FAILURE & 1:
            rating -= 0.2
    return rating


def settled(state: ParkState) -> bool:
    return isinstance(state.question, TakePair | RunRide)


def evaluate(state: ParkState, seat: int) -> float:
    left = max(0, state.catalogue.incident_limit - state.incidents)
    rounds = min(LONGEST_HORIZON, left / (INCIDENTS_A_TURN * state.players))
    turns = [rounds + turn_to_come(state, player) for player in range(state.players)]
    worth = [float(money) for money in state.money]
    for player in range(state.players):
        for card in state.insurance[player]:
            worth[player] += state.catalogue.values[card] * POLICY_ODDS * rounds
    gates = [ride for ride in state.open_rides() if ride.row == 0]
    for ride in state.open_rides():
        if ride.owner != NOTHING:
            waiting = figures(state.entrance) / len(gates) if ride.row == 0 else 0.0
            worth[ride.owner] += prospects(state, ride, waiting, turns[ride.owner])
    mine = worth.pop(seat)
    return mine - (max(worth) + sum(worth) / len(worth)) / 2


def turn_to_come(state: ParkState, seat: int) -> float:
    """1 if this seat has yet to be paid this round."""
    mine = (seat - state.first_player) % state.players
    now = (state.active - state.first_player) % state.players
    return float(mine > now or (mine == now and state.phase <= ROLL))


def prospects(state: ParkState, ride: Ride, waiting: float, turns: float) -> float:
    """Roughly what a ride will earn, as its hazards mount and its patrons drift off."""
    sides = state.catalogue.die_sides
    income = takings(state, ride) + 0.7 * waiting + 0.4
    dice = min(MOST_DICE, figures(ride.patrons))
    beat = float(threshold(state, ride))
    worst = max(max(ride.hazards), len(ride.held(ANY_HAZARD)))
    slack = float(0 if ride.due_to_close() else CLOSES_AT - worst)
    total = 0.0
    while turns > 0 and slack > 0:
        fail = min(1.0, beat / sides)
        wear = 0.0 if ride.card.hazard == NOTHING else 1 - (1 - fail) ** dice
        income *= 1 - 0.7 * fail
        wear += count_in(ride.patrons, SICK) * 0.7 + 0.25
        total += income * min(1.0, turns) * min(1.0, slack / (wear + 0.5))
        slack -= wear
        beat += wear
        turns -= 1
    return total
