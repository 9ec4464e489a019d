"""Danger Park as the learned value sees it: the rides, and how patrons flow between them."""

from __future__ import annotations

from typing import Final, final

from midway.cards.runtime.scope import NOTHING
from midway.games.common.ai.evaluation import in_favour
from midway.games.common.ai.features import Features, Inputs, Sketch, describe_lasting
from midway.games.danger_park.ai.evaluation import prospects, rounds_left, turn_to_come
from midway.games.danger_park.ai.heuristics import rate_site
from midway.games.danger_park.rules.patrons import takings
from midway.games.danger_park.rules.pieces import GROUP, SICK, SINGLE, VOMIT, count_in, figures
from midway.games.danger_park.rules.ride import FAILURE, OPEN, Ride
from midway.games.danger_park.rules.roll import MOST_DICE, Reroll, RunRide, threshold
from midway.games.danger_park.rules.state import ROLL, ParkState
from midway.games.danger_park.rules.turn import BuildRide, TakePair

CLEAR_LEAD: Final = 10.0  # dollars
SITES: Final = 3
CROSSINGS: Final = 3  # of closed rides, through which patrons are followed

INPUTS: Final = Inputs()
PLAYERS: Final = INPUTS.scale("players", 2, 4)
INCIDENTS_EACH: Final = INPUTS.scale("incidents left, in twos for each player", 0, 7)
INCIDENTS_LEFT: Final = INPUTS.scale("incidents left, in twos", 0, 5)
LAST_ROUND: Final = INPUTS.fact("last round")
TURNS_TO_GO: Final = INPUTS.scale("turns to begin this round", 0, 4)
WAIT: Final = INPUTS.scale("turns before its own this round", -1, 3)
NEXT_WAIT: Final = INPUTS.fact("turns before its own next round")
ROLLING: Final = INPUTS.fact("rolling")
MONEY: Final = INPUTS.fact("money")
QUEUE: Final = INPUTS.fact("queue at the entrance")
RIDES: Final = INPUTS.fact("its open rides")
STRAIN: Final = INPUTS.fact("the park's strain")

RIDE: Final = INPUTS.sort("ride")
SINGLES: Final = INPUTS.scale("singles", 0, 4)
GROUPS: Final = INPUTS.fact("groups")
SICK_PATRONS: Final = INPUTS.fact("sick patrons")
TAKINGS: Final = INPUTS.fact("takings")
DUE: Final = INPUTS.fact("takings due this round")
SAFE: Final = INPUTS.fact("takings already rolled for")
OWN_HAZARDS: Final = INPUTS.scale("hazards of its type", -1, 3)
OTHER_HAZARDS: Final = INPUTS.scale("most hazards of another type", 0, 3)
VARIETY: Final = INPUTS.scale("types of hazard", 0, 3)
FOULING: Final = INPUTS.scale("vomit after this round", 0, 4)
FAILS: Final = INPUTS.fact("chance that a die fails")
WEARS: Final = INPUTS.fact("chance that any does")
PROSPECTS: Final = INPUTS.fact("prospects")
GATE: Final = INPUTS.fact("in the top row")
WAITING: Final = INPUTS.fact("share of the queue")
TO_OWN: Final = INPUTS.fact("exits to its owner's")
TO_RIVALS: Final = INPUTS.fact("exits to rivals'")
FROM_OWN: Final = INPUTS.fact("patrons from its owner's")
FROM_RIVALS: Final = INPUTS.fact("patrons from rivals'")
FED: Final = INPUTS.fact("patrons upstream")
SICK_COMING: Final = INPUTS.fact("sick patrons coming")
BESIDE_OWN: Final = INPUTS.fact("beside its owner's")
BESIDE_RIVALS: Final = INPUTS.fact("beside rivals'")
BESIDE_TROUBLE: Final = INPUTS.fact("beside rides that act as they fail")

POLICY: Final = INPUTS.sort("policy")
PAYOUT: Final = INPUTS.fact("payout")
LIKELY_PAYOUT: Final = INPUTS.fact("payout by the risk")
STRATEGY: Final = INPUTS.sort("strategy")
REWARD: Final = INPUTS.fact("reward")
OFFERED_RIDE: Final = INPUTS.sort("ride on offer")
OFFERED_IMPROVEMENT: Final = INPUTS.sort("improvement on offer")
LASTING: Final = INPUTS.sort("in force")


@final
class Traffic:
    """At one ride, over a round."""

    def __init__(self) -> None:
        self.fails = 0.0
        self.leavers = 0.0
        self.to_own = 0.0
        self.to_rivals = 0.0
        self.from_own = 0.0
        self.from_rivals = 0.0
        self.upstream = 0.0
        self.sick = 0.0


NO_TRAFFIC: Final = Traffic()


@final
class ParkFeatures(Features[ParkState]):
    def __init__(self, state: ParkState) -> None:
        super().__init__(INPUTS, playouts=600)

    def score(self, state: ParkState, seat: int) -> float:
        return state.money[seat] / CLEAR_LEAD

    def is_routine(self, state: ParkState) -> bool:
        return isinstance(state.question, (RunRide, Reroll))

    def shortlist(self, state: ParkState) -> list[int]:
        if not isinstance(state.question, BuildRide):
            return state.legal
        ranked = sorted([(-rate_site(state, action), action) for action in state.legal])
        return [action for _, action in ranked[:SITES]]

    def depth(self, state: ParkState) -> int:
        return 1 if isinstance(state.question, TakePair) else 0

    def describe(self, state: ParkState, daring: bool, sketch: Sketch) -> None:
        traffic = traffic_in(state)
        gates, strain, rounds = 0, 0.0, rounds_left(state)
        for ride in state.face_up:
            gates += 1 if ride.row == 0 else 0
            strain += 0.02 * ride.danger * ride.danger
        picker = state.active if state.phase < ROLL else (state.active + 1) % state.players
        for seat in range(state.players):
            turns = rounds + turn_to_come(state, seat)
            promised = state.catalogue.values[state.strategies[seat]] if state.may_cash(seat) else 0
            favour = 0.6 * min(turns, 2.0) * in_favour(state, seat)
            sketch.seat((state.money[seat] + promised + favour) / CLEAR_LEAD)
            describe_time(state, seat, sketch)
            sketch.put(STRAIN, strain)
            sketch.put(MONEY, min(3.0, state.money[seat] / 40))
            sketch.put(QUEUE, min(3.0, figures(state.entrance) / 5))
            rides = state.rides_of(seat)
            sketch.put(RIDES, min(3.0, len(rides) / 4))
            for ride in rides:
                waiting = figures(state.entrance) / gates if ride.row == 0 else 0.0
                describe_ride(state, ride, traffic[ride.slot], sketch)
                sketch.flag(GATE, ride.row == 0)
                sketch.put(WAITING, waiting / 2)
                sketch.put(PROSPECTS, prospects(state, ride, waiting, turns) / CLEAR_LEAD)
            describe_cards(state, seat, sketch)
            if seat == picker:
                for card, improvement in state.offer:
                    sketch.thing(OFFERED_RIDE, card)
                    if improvement != NOTHING:
                        sketch.thing(OFFERED_IMPROVEMENT, improvement)


def describe_time(state: ParkState, seat: int, sketch: Sketch) -> None:
    players = state.players
    left = 0 if state.last_round() else max(0, state.incident_limit() - state.incidents)
    mine = (seat - state.first_player) % players
    now = (state.active - state.first_player) % players
    sketch.mark(PLAYERS, players)
    sketch.grade(INCIDENTS_EACH, left / (2 * players))
    sketch.grade(INCIDENTS_LEFT, left / 2)
    sketch.flag(LAST_ROUND, not left)
    sketch.mark(TURNS_TO_GO, players - 1 - now)
    sketch.mark(WAIT, mine - now)
    sketch.put(NEXT_WAIT, (mine - 1) % players / players)
    sketch.flag(ROLLING, seat == state.active and state.phase == ROLL)


def describe_ride(state: ParkState, ride: Ride, traffic: Traffic, sketch: Sketch) -> None:
    sketch.thing(RIDE, ride.card.kind)
    sick, income = count_in(ride.patrons, SICK), takings(state, ride) / 4
    sketch.mark(SINGLES, count_in(ride.patrons, SINGLE))
    sketch.put(GROUPS, count_in(ride.patrons, GROUP))
    sketch.put(SICK_PATRONS, sick / 2)
    sketch.put(TAKINGS, income)
    sketch.put(SAFE if ride.ran else DUE, income * turn_to_come(state, ride.owner))
    other = variety = 0
    for hazard, count in enumerate(ride.hazards):
        if count:
            variety += 1
            other = other if hazard == ride.card.hazard else max(other, count)
    own = NOTHING if ride.card.hazard == NOTHING else ride.hazards[ride.card.hazard]
    sketch.mark(OWN_HAZARDS, own)
    sketch.mark(OTHER_HAZARDS, other)
    sketch.mark(VARIETY, variety)
    if sick:
        sketch.mark(FOULING, ride.hazards[VOMIT] + sick)
    passes = 1.0
    for _ in range(min(MOST_DICE, figures(ride.patrons))):
        passes *= 1 - traffic.fails
    sketch.put(FAILS, 2 * traffic.fails)
    sketch.put(WEARS, 1 - passes)
    sketch.put(TO_OWN, traffic.to_own)
    sketch.put(TO_RIVALS, traffic.to_rivals)
    sketch.put(FROM_OWN, traffic.from_own)
    sketch.put(FROM_RIVALS, traffic.from_rivals)
    sketch.put(FED, traffic.upstream / 3)
    sketch.put(SICK_COMING, traffic.sick)
    friends = rivals = trouble = 0.0
    for side in range(4):
        near = state.beside(ride, side)
        if near is not None and near.status == OPEN:
            if near.owner == ride.owner:
                friends += 0.5
            else:
                rivals += 0.5
            trouble += 0.5 * (near.card.moments >> FAILURE & 1)
    sketch.put(BESIDE_OWN, friends)
    sketch.put(BESIDE_RIVALS, rivals)
    sketch.put(BESIDE_TROUBLE, trouble)


def describe_cards(state: ParkState, seat: int, sketch: Sketch) -> None:
    values = state.catalogue.values
    for card in state.insurance[seat]:
        risk = 0.0
        for ride in state.face_up:
            if ride.card.hazard != NOTHING and state.catalogue.covers[card] >> ride.card.hazard & 1:
                risk += 0.25 * ride.hazards[ride.card.hazard]
        sketch.thing(POLICY, card)
        sketch.put(PAYOUT, values[card] / 5)
        sketch.put(LIKELY_PAYOUT, values[card] / 5 * min(1.0, risk))
    if state.hopes(seat) and not state.may_cash(seat):
        sketch.thing(STRATEGY, state.strategies[seat])
        sketch.put(REWARD, values[state.strategies[seat]] / CLEAR_LEAD)
    describe_lasting(state, seat, LASTING, sketch)


def traffic_in(state: ParkState) -> list[Traffic]:
    """By slot."""
    state.ponder(16 * len(state.face_up))
    traffic = [Traffic() if ride.status == OPEN else NO_TRAFFIC for ride in state.rides]
    for ride in state.face_up:
        if ride.status == OPEN:
            own = traffic[ride.slot]
            own.fails = min(1.0, threshold(state, ride) / state.catalogue.die_sides)
            own.leavers = own.fails * min(MOST_DICE, figures(ride.patrons))
            follow(state, ride, ride, 1.0, CROSSINGS, traffic)
    return traffic


def follow(
    state: ParkState, source: Ride, at: Ride, share: float, crossings: int, traffic: list[Traffic]
) -> None:
    """Where this share of the source's leavers goes from there, if it is spread evenly."""
    exits = at.card.exits & ~at.blocked if at is source else at.card.closed_exits
    onward = state.neighbours(at, exits)
    leaving = traffic[source.slot]
    for near in onward:
        part = share / len(onward)
        if near.status != OPEN:
            if crossings:
                follow(state, source, near, part, crossings - 1, traffic)
            continue
        coming = traffic[near.slot]
        coming.upstream += part * figures(source.patrons)
        coming.sick += part * count_in(source.patrons, SICK)
        if near.owner == source.owner:
            leaving.to_own += part
            coming.from_own += part * leaving.leavers
        else:
            leaving.to_rivals += part
            coming.from_rivals += part * leaving.leavers
