"""When to stop, under the house rule `banking`."""

from __future__ import annotations

from typing import Final

from midway.cards.runtime.scope import NOTHING
from midway.games.danger_noodle.rules.state import ANIMAL, NOODLE, NoodleState
from midway.games.danger_noodle.rules.view import known_top

IN_REACH: Final = 6  # of the goal, where a higher total is no better
BEST_BANK: Final = 0.4  # what such a total is worth, where a win is 1


def banked_worth(goal: int, total: int) -> float:
    if total > goal:
        return max(0.0, 0.4 * BEST_BANK - 0.02 * (total - goal))
    return 1.0 if total == goal else BEST_BANK * min(1.0, total / max(1, goal - IN_REACH))


def standing(state: NoodleState, seat: int) -> float:
    return banked_worth(state.catalogue.goal, state.totals[seat])


def busts(state: NoodleState, total: int, safe: int, value: int) -> bool:
    """Whether drawing an animal of this value would lose the turn's."""
    goal = state.catalogue.goal
    return total + value > max(goal, safe) or (value < 0 and total < goal)


def worth_drawing(state: NoodleState) -> bool:
    """Whether one more card is expected to beat stopping. What the deck holds is public."""
    catalogue, seat = state.catalogue, state.active
    goal, total = catalogue.goal, state.totals[seat]
    safe = total - state.stake()
    now, lost = banked_worth(goal, total), banked_worth(goal, safe)
    first = known_top(state, seat)[0] if state.peekers else NOTHING
    cards = [first] if first != NOTHING else [*state.deck.bag, *state.deck.top] or state.discards()
    state.ponder(len(cards))
    gain = 0.0
    for card in cards:
        value = catalogue.values[card]
        if catalogue.types[card] == NOODLE and not state.shields[seat]:
            gain += lost - now
        elif catalogue.types[card] == ANIMAL:
            gain += (
                lost if busts(state, total, safe, value) else banked_worth(goal, total + value)
            ) - now
    return gain >= 0
