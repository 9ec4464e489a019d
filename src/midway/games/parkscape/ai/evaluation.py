"""A cheap sense of how to play Parkscape: Visitors now, and room and cards for more."""

from __future__ import annotations

from typing import Final, final

from midway.engine.generator import Generator
from midway.games.common.ai.evaluation import Evaluation, best_of, in_favour
from midway.games.parkscape.ai.heuristics import appeal, boost_pays, rate_options, room, turns_left
from midway.games.parkscape.rules.catalogue import VISITOR
from midway.games.parkscape.rules.draws import DrawCard
from midway.games.parkscape.rules.purchases import Pay
from midway.games.parkscape.rules.state import ScapeState
from midway.games.parkscape.rules.turn import BOOST, END, Act

# In Visitors.
A_CARD: Final = 0.135
A_COIN: Final = 0.033
AN_ACTION: Final = 0.39
A_VISITOR_WITH_A_PLACE: Final = 0.28
A_FREE_PLACE: Final = 0.16


@final
class ScapeEvaluation(Evaluation[ScapeState]):
    def worth(self, state: ScapeState, seat: int) -> float:
        return standing(state, seat, turns_left(state))

    def secret_worth(self, state: ScapeState, seat: int) -> float:
        return hand_worth(state, seat, turns_left(state))

    def lead(self, state: ScapeState, seat: int) -> float:
        """In the middle of a turn, what is left of it counts too."""
        lead = super().lead(state, seat)
        if seat == state.active:
            lead += AN_ACTION * state.actions_left * min(1.0, len(state.hands[seat]) / 3)
        if isinstance(state.question, DrawCard) and state.question.drawer == seat:
            lead += 0.38 * state.question.left
        if isinstance(state.question, Pay):
            lead -= 0.22 * (state.question.cost - state.question.paid)
        return lead

    def temperature(self, state: ScapeState) -> float:
        return 0.75 + 0.3 * turns_left(state)

    def settled(self, state: ScapeState) -> bool:
        return isinstance(state.question, Act)

    def advise(self, state: ScapeState) -> list[float]:
        ratings = self.look_ahead(state, 3)
        if self.settled(state):
            now = self.lead(state, state.active)
            for at, action in enumerate(state.legal):
                if action == END:
                    ratings[at] = now - 0.1 * state.actions_left
                elif action == BOOST:
                    ratings[at] = now + (0.01 if boost_pays(state) else -100.0)
        return ratings

    def playout_move(self, state: ScapeState, luck: Generator) -> int:
        ratings = rate_options(state)
        return best_of(state.legal, ratings) if ratings else super().playout_move(state, luck)

    def horizon(self, state: ScapeState) -> int:
        return state.players + 1

    def playouts(self) -> int:
        return 2000

    def stakes(self, state: ScapeState) -> float:
        return 1.0 if self.settled(state) else 0.3


def standing(state: ScapeState, seat: int, turns: float) -> float:
    places = 0.0
    for park in state.parks:
        if park.owner == seat:
            places += room(state, park) * appeal(park)
    useful = min(places, 1.25 * turns + 0.65)
    # The first few free places are worth more than a surplus.
    return (
        state.score(seat)
        + A_FREE_PLACE * useful
        + 0.22 * min(useful, 2.0)
        + 0.12 * min(4.0, turns) * in_favour(state, seat)
        + A_CARD * min(1.0, turns) * len(state.hands[seat])
    )


def hand_worth(state: ScapeState, seat: int, turns: float) -> float:
    catalogue = state.catalogue
    parks = state.parks_of(seat)
    free = [room(state, park) for park in parks]
    chances = 2 * turns + (state.actions_left + 1 if seat == state.active else 2)
    state.ponder(len(state.hands[seat]) * len(parks))
    worth = A_COIN * state.coins(seat)
    for card in state.hands[seat]:
        if catalogue.types[card] != VISITOR or chances < 1:
            continue
        worth += 0.085 * min(1.0, turns)
        for at, park in enumerate(parks):
            if free[at] and state.welcomes(park, card):
                free[at] -= 1
                chances -= 1
                worth += A_VISITOR_WITH_A_PLACE
                break
    return worth
