"""Ordinary moves for the questions that come many times a turn. They use only public facts."""

from midway.games.common.ai.evaluation import best_of
from midway.games.common.present.shortcut import Shortcut
from midway.games.danger_park.ai.heuristics import rate_route, run_first
from midway.games.danger_park.phrases.targeting import InOrder
from midway.games.danger_park.rules.abilities import FireAbilities
from midway.games.danger_park.rules.movement import Arrivals, Share
from midway.games.danger_park.rules.ride import (
    AFTER_ROLL,
    BEFORE_ROLL,
    FAILURE,
    OPEN,
    SUCCESS,
    Ride,
)
from midway.games.danger_park.rules.roll import KEEP, Reroll, RunRide
from midway.games.danger_park.rules.state import ParkState

RUN, SPREAD, ORDER = "Run them all", "Spread them for me", "In any order"
ROLLS = 1 << BEFORE_ROLL | 1 << FAILURE | 1 << SUCCESS | 1 << AFTER_ROLL


def shortcut(state: ParkState) -> Shortcut | None:
    match question := state.question:
        case RunRide():
            return _run(state)
        case Share():
            ratings = [rate_route(state, question, action) for action in state.legal]
            return Shortcut(SPREAD, best_of(state.legal, ratings))
        case Arrivals():
            return Shortcut(SPREAD, state.legal[0])
        case InOrder() | FireAbilities():
            return Shortcut(ORDER, state.legal[0])
        case Reroll():
            ride = state.rides[state.rolling]
            safe = ride.owner == state.asked and not any(map(ride.fails, ride.dice))
            if safe and not state.awaited(FAILURE, ride.slot):
                return Shortcut("", KEEP, routine=True)
    return None


def _run(state: ParkState) -> Shortcut:
    """Empty rides go first, so that patrons who land there are not rolled for twice."""
    rides = {action: state.ride_of(action) for action in state.legal}
    loaded = [ride for ride in rides.values() if ride.patrons]
    for action, ride in rides.items():
        if not ride.patrons and not _may_gain_by_waiting(state, ride, loaded):
            return Shortcut(RUN, action, routine=True)
    ratings = [run_first(state, ride) if ride.patrons else 1.0 for ride in rides.values()]
    return Shortcut(RUN, best_of(state.legal, ratings))


def _may_gain_by_waiting(state: ParkState, empty: Ride, loaded: list[Ride]) -> bool:
    """Whether it has an ability that needs a roll, and the arrows could bring it someone."""
    reached = loaded.copy() if empty.card.moments & ROLLS else []
    for ride in reached:
        exits = ride.card.exits if ride.status == OPEN else ride.card.closed_exits
        if ride.owner == empty.owner or ride.status != OPEN:
            reached += [near for near in state.neighbours(ride, exits) if near not in reached]
    return empty in reached
