"""A cheap sense of how to play Danger Park: what each player's rides will go on earning."""

from __future__ import annotations

import math
from typing import Final, final

from midway.cards.runtime.scope import NOTHING
from midway.engine.generator import Generator
from midway.games.common.ai.evaluation import Evaluation, best_of, in_favour
from midway.games.danger_park.ai.heuristics import rate_options, rate_route
from midway.games.danger_park.rules.movement import Share
from midway.games.danger_park.rules.patrons import takings
from midway.games.danger_park.rules.pieces import CLOSES_AT, SICK, count_in, figures
from midway.games.danger_park.rules.ride import OPEN, Ride
from midway.games.danger_park.rules.roll import MOST_DICE, Reroll, RunRide, threshold
from midway.games.danger_park.rules.state import ROLL, ParkState
from midway.games.danger_park.rules.turn import BuildRide, TakePair

INCIDENTS_A_TURN: Final = 1.8  # more than there are, since later takings are less sure
LONGEST_HORIZON: Final = 4.0  # turns; the park is too unruly to plan further
POLICY_ODDS: Final = 0.1  # of being cashed, for each turn that is left


@final
class ParkEvaluation(Evaluation[ParkState]):
    def worth(self, state: ParkState, seat: int) -> float:
        rounds = rounds_left(state)
        turns = rounds + turn_to_come(state, seat)
        worth = state.money[seat] + 0.6 * min(turns, 2.0) * in_favour(state, seat)
        for card in state.insurance[seat]:
            worth += state.catalogue.values[card] * POLICY_ODDS * rounds
        state.ponder(4 * len(state.face_up))
        gates = sum(ride.row == 0 and ride.status == OPEN for ride in state.face_up)
        for ride in state.face_up:
            if ride.owner == seat and ride.status == OPEN:
                waiting = figures(state.entrance) / gates if ride.row == 0 else 0.0
                worth += prospects(state, ride, waiting, turns)
        return worth

    def secret_worth(self, state: ParkState, seat: int) -> float:
        return state.catalogue.values[state.strategies[seat]] if state.may_cash(seat) else 0.0

    def temperature(self, state: ParkState) -> float:
        return 4 + 8 * rounds_left(state)

    def settled(self, state: ParkState) -> bool:
        return isinstance(state.question, (TakePair, RunRide))

    def advise(self, state: ParkState) -> list[float]:
        if isinstance(state.question, TakePair):
            return [self.rate_pair(state, action) for action in state.legal]
        return rate_options(state) or self.look_ahead(state, 2)

    def rate_pair(self, state: ParkState, action: int) -> float:
        seat = state.asked
        after = state.preview(action)
        if isinstance(after.question, BuildRide):
            after.apply(self.best(after))
        if after.asked == seat and not self.settled(after):
            return max(self.look_ahead(after, 1))
        return self.lead(after, seat)

    def playout_move(self, state: ParkState, luck: Generator) -> int:
        share = state.question
        if isinstance(share, Share):  # where there is time, looking ahead does better
            return best_of(state.legal, [rate_route(state, share, a) for a in state.legal])
        ratings = rate_options(state)
        return best_of(state.legal, ratings) if ratings else super().playout_move(state, luck)

    def horizon(self, state: ParkState) -> int:
        return state.players + 1

    def stakes(self, state: ParkState) -> float:
        return 0.25 if isinstance(state.question, (Share, RunRide, Reroll)) else 1.0


def rounds_left(state: ParkState) -> float:
    """After this one, as far as they are worth planning for."""
    left = max(0, state.catalogue.incident_limit - state.incidents)
    return min(LONGEST_HORIZON, left / (INCIDENTS_A_TURN * state.players))


def turn_to_come(state: ParkState, seat: int) -> float:
    """1 if this seat has yet to be paid this round."""
    mine = (seat - state.first_player) % state.players
    now = (state.active - state.first_player) % state.players
    return float(mine > now or (mine == now and state.phase <= ROLL))


def prospects(state: ParkState, ride: Ride, waiting: float, turns: float) -> float:
    """Roughly what a ride will earn, as its hazards mount and its patrons drift off."""
    sides = state.catalogue.die_sides
    income = takings(state, ride) + 0.7 * waiting + 0.55
    dice = min(MOST_DICE, figures(ride.patrons))
    beat = float(threshold(state, ride))
    worst = sum(count > 0 for count in ride.hazards)
    for count in ride.hazards:
        worst = max(worst, count)
    slack = float(0 if ride.due_to_close() else CLOSES_AT - worst)
    total = 0.0
    while turns > 0 and slack > 0:
        fail = min(1.0, beat / sides)
        wear = 0.0 if ride.card.hazard == NOTHING else 1 - math.pow(1 - fail, dice)
        income *= 1 - 0.7 * fail
        wear += count_in(ride.patrons, SICK) * 0.45 + 0.2
        total += income * min(1.0, turns) * min(1.0, slack / (wear + 0.4))
        slack -= wear
        beat += wear
        turns -= 1
    return total
