"""A cheap sense of how to play Danger Noodle, with no card counting."""

from __future__ import annotations

from typing import Final, final

from midway.engine.generator import Generator
from midway.engine.sequences import holds
from midway.games.common.ai.evaluation import Evaluation, best_of, in_favour
from midway.games.danger_noodle.ai import banking
from midway.games.danger_noodle.rules.state import ANIMAL, NOODLE, NoodleState
from midway.games.danger_noodle.rules.turn import DRAW, STOP, DrawOrStop

FEW_CARDS: Final = 12  # in the deck, where counting them starts to pay


@final
class NoodleEvaluation(Evaluation[NoodleState]):
    def worth(self, state: NoodleState, seat: int) -> float:
        state.ponder(len(state.shields[seat]))
        if state.catalogue.banking:
            return banking.standing(state, seat) + 0.03 * (
                state.charges(seat) + in_favour(state, seat)
            )
        return (
            promise(state, state.totals[seat])
            + 0.15 * state.charges(seat)
            + 0.04 * in_favour(state, seat)
        )

    def temperature(self, state: NoodleState) -> float:
        return 0.9 if state.catalogue.banking else 1.6

    def settled(self, state: NoodleState) -> bool:
        return isinstance(state.question, DrawOrStop)

    def advise(self, state: NoodleState) -> list[float]:
        if not self.settled(state):
            return self.look_ahead(state, 2)
        keen = 1.0 if worth_drawing(state, state.active) else -1.0
        ratings = [keen if action == DRAW else 0.0 for action in state.legal]
        if state.legal[-1] > STOP:  # an ability is used if it gains anything, or else left
            now = self.lead(state, state.active)
            for at, action in enumerate(state.legal):
                if action > STOP:
                    after = self.finish(state.preview(action), state.active, 2)
                    ratings[at] = 2.0 + after - now if after > now else -2.0
        return ratings

    def playout_move(self, state: NoodleState, luck: Generator) -> int:
        if not self.settled(state):
            return best_of(state.legal, self.look_ahead(state, 1))
        return DRAW if not holds(state.legal, STOP) or worth_drawing(state, state.active) else STOP

    def horizon(self, state: NoodleState) -> int:
        return state.players * (2 if state.deck.size() <= FEW_CARDS else 1)

    def playouts(self) -> int:
        return 8000

    def stakes(self, state: NoodleState) -> float:
        return 0.0 if is_blind(state) else 1.0


def is_blind(state: NoodleState) -> bool:
    """By the book, unless cards are known or few, stopping only gives away a turn."""
    blind = not state.deck.seers and state.deck.size() > FEW_CARDS
    blind = blind and (state.affairs is None or state.legal[-1] <= STOP)
    return blind and isinstance(state.question, DrawOrStop) and not state.catalogue.banking


def worth_drawing(state: NoodleState, seat: int) -> bool:
    """By the book the next turn must draw too, so only a peek is a reason to stop."""
    if state.catalogue.banking:
        return banking.worth_drawing(state)
    if not state.deck.seers:
        return True
    seen = [card for card in state.deck.known_top(seat) if card >= 0]
    return not seen or welcome(state, seat, seen)


def welcome(state: NoodleState, seat: int, seen: list[int]) -> bool:
    """Whether to draw the first of the cards that this seat has peeked at."""
    total = state.totals[seat]
    for card in seen:
        value = state.catalogue.values[card]
        if state.catalogue.types[card] != ANIMAL:
            break
        total += value
        if total == state.catalogue.goal:
            return True
        if value < 0:
            break
    first = seen[0]
    if state.catalogue.types[first] == NOODLE:
        return bool(state.shields[seat]) or state.totals[seat] > state.catalogue.goal + 10
    total = state.totals[seat]
    return promise(state, total + state.catalogue.values[first]) >= promise(state, total)


def promise(state: NoodleState, total: int) -> float:
    """How near a total is to winning, from 0 to 1. Coming down is harder than going up."""
    goal = state.catalogue.goal
    if total > goal:
        return max(0.05, 0.5 - 0.035 * (total - goal))
    return (min(total, goal - 4) - 0.2 * max(0, total - goal + 4)) / goal
