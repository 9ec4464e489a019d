"""Parkscape as the learned value sees it: who could be let in where, and how long is left."""

from __future__ import annotations

from typing import Final, final

from midway.games.common.ai.evaluation import in_favour
from midway.games.common.ai.features import Features, Inputs, Sketch, describe_lasting
from midway.games.parkscape.ai.heuristics import count_bits, room
from midway.games.parkscape.rules.catalogue import UPGRADE, VISITOR
from midway.games.parkscape.rules.state import Park, ScapeState
from midway.games.parkscape.rules.turn import END, Act
from midway.games.parkscape.rules.view import turns_left

CLEAR_LEAD: Final = 3.0  # Visitors
MOST_NEEDS: Final = 40  # different ones, by which a park's appeal is measured
MOST_KEPT: Final = 10_000  # answers to one sum

INPUTS: Final = Inputs()
PLAYERS: Final = INPUTS.scale("players", 2, 4)
TURNS: Final = INPUTS.scale("turns left, up to 6", 0, 6)
LONG_RUN: Final = INPUTS.scale("turns left, in fours", 0, 5)
DECK: Final = INPUTS.scale("cards in the deck", 0, 7)
FINAL_ROUND: Final = INPUTS.fact("final round")
WAIT: Final = INPUTS.scale("turns before its own", 0, 3)
ACTIONS: Final = INPUTS.scale("actions left, or ending", -1, 3)
CARDS: Final = INPUTS.scale("cards in hand, in twos", 0, 6)
COINS: Final = INPUTS.scale("coins, in threes", 0, 7)
SPARE_COINS: Final = INPUTS.scale("Boosts that the other cards would pay for", 0, 3)
READY: Final = INPUTS.scale("Visitors with a place", 0, 5)
HOMELESS: Final = INPUTS.fact("Visitors with none")
PLACES: Final = INPUTS.scale("free places, in twos", 0, 5)
REACH: Final = INPUTS.fact("share of Visitors with a place")
LATER_REACH: Final = INPUTS.fact("and once those in hand are placed")
PARKS_LEFT: Final = INPUTS.scale("parks that it may yet buy", 0, 4)
MARKET_LETS_IN: Final = INPUTS.fact("Visitors that a park for sale lets in")
MARKET_BARGAIN: Final = INPUTS.fact("best bargain for sale")

PARK: Final = INPUTS.sort("park")
ROOM: Final = INPUTS.scale("room", 0, 4)
APPEAL: Final = INPUTS.fact("appeal")
USEFUL_ROOM: Final = INPUTS.fact("room by appeal")
BLOCKED: Final = INPUTS.fact("blocked")
BLOCKED_ROOM: Final = INPUTS.fact("blocked room by appeal")
VISITORS: Final = INPUTS.fact("its Visitors")
UPGRADES: Final = INPUTS.fact("its Upgrades")

HELD_VISITOR: Final = INPUTS.sort("Visitor in hand")
HELD_UPGRADE: Final = INPUTS.sort("Upgrade in hand")
HELD_CARD: Final = INPUTS.sort("card in hand")
VALUE: Final = INPUTS.fact("its coins")
PLACED: Final = INPUTS.fact("has a place")
LACKS: Final = INPUTS.scale("amenities lacking", 0, 3)
LETS_IN: Final = INPUTS.fact("Visitors that it lets in")
ADDS_ROOM: Final = INPUTS.fact("room that it adds")
ADDS_AMENITIES: Final = INPUTS.fact("amenities that it adds")
EVENT: Final = INPUTS.sort("Event")
LASTING: Final = INPUTS.sort("in force")


@final
class Plan:
    """Where a seat would put the Visitors in its hand."""

    def __init__(self, state: ScapeState, seat: int) -> None:
        self.parks = state.parks_of(seat)
        self.free = [room(state, park) for park in self.parks]
        self.ready: list[int] = []
        self.homeless: list[int] = []
        state.ponder(len(state.hands[seat]) * len(self.parks))
        for card in state.hands[seat]:
            if state.catalogue.types[card] == VISITOR:
                self.place(state, card)

    def place(self, state: ScapeState, card: int) -> None:
        """In the plainest park that will have it."""
        best = -1
        for at, park in enumerate(self.parks):
            if self.free[at] and state.welcomes(park, card):
                plainest = self.parks[best].amenities
                if best < 0 or count_bits(park.amenities) < count_bits(plainest):
                    best = at
        if best < 0:
            self.homeless.append(card)
        else:
            self.ready.append(card)
            self.free[best] -= 1

    def let_in(self, state: ScapeState, amenities: int, places: int) -> int:
        """Of the homeless, by such a park."""
        suited = 0
        for card in self.homeless:
            suited += 0 if state.catalogue.needs[card] & ~amenities else 1
        return min(places, suited)


@final
class ScapeFeatures(Features[ScapeState]):
    def __init__(self, state: ScapeState) -> None:
        super().__init__(INPUTS, playouts=160)
        self.sureness = 0.87
        copies: dict[int, int] = {}
        for kind, card in enumerate(state.cards):
            if state.catalogue.types[kind] == VISITOR:
                needs = state.catalogue.needs[kind]
                copies[needs] = copies.get(needs, 0) + card.copies
        commonest = sorted([(-count, needs) for needs, count in copies.items()])[:MOST_NEEDS]
        self.needs = [needs for _, needs in commonest]
        self.copies = [-count for count, _ in commonest]
        self.visitors = max(1, sum(self.copies))
        self.suited: dict[int, int] = {}  # by amenities, a bit for each of `needs` that they meet
        self.counted: dict[int, int] = {}  # by such bits, the Visitors

    def score(self, state: ScapeState, seat: int) -> float:
        return state.score(seat) / CLEAR_LEAD

    def is_gamble(self, state: ScapeState, action: int) -> bool:
        return action == END and isinstance(state.question, Act)

    def describe(self, state: ScapeState, daring: bool, sketch: Sketch) -> None:
        for seat in range(state.players):
            turns = turns_left(state, seat) - (1 if seat == state.active else 0)
            favour = 0.12 * min(4, turns) * in_favour(state, seat)
            sketch.seat((state.score(seat) + favour) / CLEAR_LEAD)
            describe_time(state, seat, turns, daring, sketch)
            plan = Plan(state, seat)
            self.describe_means(state, seat, plan, sketch)
            for park in plan.parks:
                self.describe_park(state, park, sketch)
            if turns or (seat == state.active and not daring):
                describe_hand(state, seat, plan, sketch)
            if state.events:
                sketch.thing(EVENT, state.events[-1])
            describe_lasting(state, seat, LASTING, sketch)

    def describe_means(self, state: ScapeState, seat: int, plan: Plan, sketch: Sketch) -> None:
        catalogue, coins = state.catalogue, state.coins(seat)
        spare = coins - sum(catalogue.coins[card] for card in plan.ready)
        places = reach = later = 0
        for at, park in enumerate(plan.parks):
            places += plan.free[at]
            reach |= self.suits(park.amenities) if room(state, park) else 0
            later |= self.suits(park.amenities) if plan.free[at] else 0
        parks_left = state.park_limit(seat) - len(plan.parks)
        sketch.grade(CARDS, len(state.hands[seat]) / 2)
        sketch.grade(COINS, coins / 3)
        sketch.mark(SPARE_COINS, spare // state.boost_cost())
        sketch.mark(READY, len(plan.ready))
        sketch.put(HOMELESS, min(3.0, len(plan.homeless) / 2))
        sketch.grade(PLACES, places / 2)
        sketch.put(REACH, 2 * self.share(reach))
        sketch.put(LATER_REACH, 2 * self.share(later))
        sketch.mark(PARKS_LEFT, parks_left)
        lets_in, bargain = 0, 0.0
        for card in state.market if parks_left > 0 else ():
            amenities, capacity = catalogue.amenities[card], catalogue.capacities[card]
            if catalogue.costs[card] <= spare:
                lets_in = max(lets_in, plan.let_in(state, amenities, capacity))
            worth = capacity * self.share(self.suits(amenities))
            bargain = max(bargain, worth - 0.15 * catalogue.costs[card])
        sketch.put(MARKET_LETS_IN, lets_in / 2)
        sketch.put(MARKET_BARGAIN, min(3.0, bargain))

    def describe_park(self, state: ScapeState, park: Park, sketch: Sketch) -> None:
        appeal = self.share(self.suits(state.amenities(park)))
        places = min(6, max(0, state.capacity(park) - state.crowd(park)))
        sketch.thing(PARK, park.card)
        sketch.mark(ROOM, places)
        sketch.put(APPEAL, 2 * appeal)
        sketch.put(BLOCKED_ROOM if park.blocked else USEFUL_ROOM, places * appeal)
        sketch.flag(BLOCKED, park.blocked)
        sketch.put(VISITORS, min(3.0, len(park.visitors) / 3))
        sketch.put(UPGRADES, min(3.0, len(park.upgrades) / 2))

    def suits(self, amenities: int) -> int:
        bits = self.suited.get(amenities, -1)
        if bits < 0:
            bits = sum(1 << at for at, needs in enumerate(self.needs) if not needs & ~amenities)
            if len(self.suited) < MOST_KEPT:
                self.suited[amenities] = bits
        return bits

    def share(self, bits: int) -> float:
        visitors = self.counted.get(bits, -1)
        if visitors < 0:
            visitors = sum(copies for at, copies in enumerate(self.copies) if bits >> at & 1)
            if len(self.counted) < MOST_KEPT:
                self.counted[bits] = visitors
        return visitors / self.visitors


def describe_time(state: ScapeState, seat: int, turns: int, daring: bool, sketch: Sketch) -> None:
    sketch.mark(PLAYERS, state.players)
    sketch.mark(TURNS, turns)
    sketch.grade(LONG_RUN, turns / 4)
    sketch.mark(DECK, state.deck.size())
    sketch.flag(FINAL_ROUND, state.final_round())
    sketch.mark(WAIT, (seat - state.active) % state.players)
    if seat == state.active:
        sketch.mark(ACTIONS, -1 if daring else state.actions_left)


def describe_hand(state: ScapeState, seat: int, plan: Plan, sketch: Sketch) -> None:
    catalogue = state.catalogue
    for card in plan.ready:
        sketch.thing(HELD_VISITOR, card)
        sketch.put(VALUE, catalogue.coins[card] / 2)
        sketch.put(PLACED, 1.0)
    for card in plan.homeless:
        lacks = count_bits(catalogue.needs[card]) + 1
        for at, park in enumerate(plan.parks):
            if plan.free[at] or park.blocked:
                lacks = min(lacks, count_bits(catalogue.needs[card] & ~park.amenities))
        sketch.thing(HELD_VISITOR, card)
        sketch.put(VALUE, catalogue.coins[card] / 2)
        sketch.mark(LACKS, lacks)
    for card in state.hands[seat]:
        if catalogue.types[card] == VISITOR:
            continue
        upgrade = catalogue.types[card] == UPGRADE
        sketch.thing(HELD_UPGRADE if upgrade else HELD_CARD, card)
        sketch.put(VALUE, catalogue.coins[card] / 2)
        if upgrade:
            amenities, places, lets_in = catalogue.amenities[card], catalogue.capacities[card], 0
            for at, park in enumerate(plan.parks):
                free = 0 if park.blocked else plan.free[at] + places
                lets_in = max(lets_in, plan.let_in(state, park.amenities | amenities, free))
            sketch.put(LETS_IN, lets_in)
            sketch.put(ADDS_ROOM, min(3.0, places / 2))
            sketch.put(ADDS_AMENITIES, min(3.0, count_bits(amenities) / 2))
