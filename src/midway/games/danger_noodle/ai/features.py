"""Danger Noodle as the learned value sees it: how far each seat has to go, and what could come."""

from __future__ import annotations

from typing import Final, final

from midway.cards.runtime.scope import NOTHING
from midway.engine.sequences import holds
from midway.games.common.ai.features import Features, Inputs, Sketch, describe_lasting
from midway.games.danger_noodle.ai.evaluation import FEW_CARDS, is_blind
from midway.games.danger_noodle.rules.cards import goal
from midway.games.danger_noodle.rules.state import ANIMAL, NOODLE, NoodleState
from midway.games.danger_noodle.rules.turn import DRAW, STOP, DrawOrStop

INPUTS: Final = Inputs()
PLAYERS: Final = INPUTS.scale("players", 2, 8)
WAIT: Final = INPUTS.scale("turns before its own", 0, 4)
GAP: Final = INPUTS.scale("gap to the goal", -12, 32)
DISTANCE: Final = INPUTS.fact("distance from the goal")
FALLBACK: Final = INPUTS.scale("gap after a Noodle, in twos", 0, 16)
STAKE: Final = INPUTS.fact("stake")
FREE: Final = INPUTS.fact("may stop")
DARING: Final = INPUTS.fact("must draw")
CHARGES: Final = INPUTS.scale("charges", 0, 3)
ANIMALS: Final = INPUTS.fact("animals")
DECK: Final = INPUTS.scale("deck, in sixes", 0, 4)
SHEDS: Final = INPUTS.fact("wins by losing an animal")
TAKES: Final = INPUTS.fact("wins by taking one")
# Of the next card:
WINS: Final = INPUTS.fact("wins")
BITES: Final = INPUTS.fact("is a Noodle")
BUSTS: Final = INPUTS.fact("overshoots")
DRAWN_WINS: Final = INPUTS.fact("wins, and is drawn")
DRAWN_LOSS: Final = INPUTS.fact("stake by the risk, as it is drawn")
KNOWN: Final = INPUTS.fact("is known")

NEXT: Final = INPUTS.sort("next card")
LASTING: Final = INPUTS.sort("in force")


@final
class NoodleFeatures(Features[NoodleState]):
    def __init__(self, state: NoodleState) -> None:
        weights = "master-banking" if state.catalogue.banking else "master"
        super().__init__(INPUTS, playouts=4000, brisk=True, weights=weights)

    def is_gamble(self, state: NoodleState, action: int) -> bool:
        return action == DRAW and isinstance(state.question, DrawOrStop)

    def is_delicate(self, state: NoodleState) -> bool:
        return state.deck.size() <= FEW_CARDS and isinstance(state.question, DrawOrStop)

    def is_foreseen(self, state: NoodleState) -> bool:
        return bool(state.deck.seers)

    def is_routine(self, state: NoodleState) -> bool:
        peeked = self.is_foreseen(state) and isinstance(state.question, DrawOrStop)
        return peeked or is_blind(state)

    def describe(self, state: NoodleState, daring: bool, sketch: Sketch) -> None:
        first = state.deck.known_top(state.active)[0] if state.deck.seers else NOTHING
        cards = state.could_come()
        state.ponder(len(cards) * state.players)
        for seat in range(state.players):
            gap = goal(state, seat) - state.totals[seat]
            sketch.seat(0.0)
            sketch.mark(PLAYERS, state.players)
            sketch.mark(WAIT, (seat - state.active) % state.players)
            sketch.mark(GAP, gap)
            sketch.put(DISTANCE, min(3.0, abs(gap) / 15))
            sketch.mark(CHARGES, state.charges(seat))
            sketch.put(ANIMALS, min(3.0, len(state.piles[seat]) / 5))
            sketch.grade(DECK, state.deck.size() / 6)
            describe_trades(state, seat, gap, sketch)
            if seat != state.active:
                describe_odds(state, seat, gap, cards, False, sketch)
            else:
                drawing = daring or not holds(state.legal, STOP)
                sketch.put(DARING if drawing else FREE, 1.0)
                if state.catalogue.banking:
                    sketch.grade(FALLBACK, max(0, gap + state.stake()) / 2)
                sketch.put(STAKE, min(3.0, state.stake() / 10))
                sketch.flag(KNOWN, first != NOTHING)
                coming = cards if first == NOTHING else [first]
                describe_odds(state, seat, gap, coming, drawing, sketch)
                if first != NOTHING:
                    sketch.thing(NEXT, first)
            describe_lasting(state, seat, LASTING, sketch)


def describe_trades(state: NoodleState, seat: int, gap: int, sketch: Sketch) -> None:
    sheds = takes = False
    for holder in range(state.players):
        for card in state.piles[holder]:
            value = state.catalogue.values[card]
            sheds = sheds or (holder == seat and value == -gap)
            takes = takes or (holder != seat and value == gap)
    sketch.flag(SHEDS, sheds)
    sketch.flag(TAKES, takes)


def describe_odds(
    state: NoodleState, seat: int, gap: int, cards: list[int], drawing: bool, sketch: Sketch
) -> None:
    catalogue = state.catalogue
    banking = catalogue.banking and seat == state.active
    stake = state.stake() if seat == state.active else 0
    wins = bites = busts = 0
    for card in cards:
        value = catalogue.values[card]
        if catalogue.types[card] == NOODLE:
            bites += 1
        elif catalogue.types[card] == ANIMAL:
            wins += 1 if value == gap else 0
            busts += 1 if (state.would_bust(value, stake) if banking else value > gap) else 0
    each = 1 / max(1, len(cards))
    sketch.put(WINS, min(2.0, 5 * wins * each))
    sketch.put(BITES, min(2.0, 5 * bites * each))
    sketch.put(BUSTS, 2 * busts * each)
    if drawing:
        risk = (0 if state.shields[seat] else bites) + (busts if banking else 0)
        sketch.put(DRAWN_WINS, 4 * wins * each)
        sketch.put(DRAWN_LOSS, min(3.0, stake / 10) * risk * each)
