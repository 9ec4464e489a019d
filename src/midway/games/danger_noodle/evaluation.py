"""A cheap sense of how to play Danger Noodle, with no card counting."""

from __future__ import annotations

from midway.games.danger_noodle.state import ANIMAL, GOAL, NOODLE, NoodleState
from midway.games.danger_noodle.turn import DRAW, DrawOrStop
from midway.games.danger_noodle.view import known_top
from midway.games.lookahead import rate_actions


def advise(state: NoodleState) -> list[float]:
    if not isinstance(state.question, DrawOrStop):
        return rate_actions(state, evaluate, settled, 2)
    keen = 1.0 if worth_drawing(state, state.active) else -1.0
    return [keen if action == DRAW else 0.0 for action in state.legal]


def worth_drawing(state: NoodleState, seat: int) -> bool:
    """Stopping banks nothing, since the next turn must draw too. So only a peek is a reason to."""
    seen = [card for card in known_top(state, seat) if card >= 0]
    return not seen or welcome(state, seat, seen)


def welcome(state: NoodleState, seat: int, seen: list[int]) -> bool:
    """Whether to draw the first of the cards that this seat has peeked at."""
    total = state.totals[seat]
    for card in seen:
        value = state.catalogue.values[card]
        if state.catalogue.types[card] != ANIMAL:
            break
        total += value
        if total == GOAL:
            return True
        if value < 0:
            break
    first = seen[0]
    if state.catalogue.types[first] == NOODLE:
        return bool(state.shields[seat]) or state.totals[seat] > GOAL + 10
    total = state.totals[seat]
    return promise(total + state.catalogue.values[first]) >= promise(total)


def settled(state: NoodleState) -> bool:
    return isinstance(state.question, DrawOrStop)


def evaluate(state: NoodleState, seat: int) -> float:
    standing = [
        promise(state.totals[player]) + 0.1 * state.charges(player)
        for player in range(state.players)
    ]
    mine = standing.pop(seat)
    return mine - (max(standing) + sum(standing) / len(standing)) / 2


def promise(total: int) -> float:
    """How near a total is to winning, from 0 to 1. Coming down is harder than going up."""
    if total > GOAL:
        return max(0.0, 0.6 - 0.04 * (total - GOAL))
    return min(total, GOAL - 4) / GOAL
